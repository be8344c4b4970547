package letter

import (
	"math"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Vocabulary knows the target's words. It may rarely find one that it lacks.
type Vocabulary interface {
	// Prefix gives the log of the count of the commonest word that begins so.
	Prefix(title.Hash) (logCount float32, ok bool)
	// Count tells how many titles hold a word, and Size sums that over all words.
	Count(key uint32) int
	Size() int
}

// A Guess is a word of the vocabulary that a part of the title may spell.
type Guess struct {
	Key         uint32
	First, Last int     // the source words
	Chance      float32 // that it is meant, if that part is spelt at all

	start, end int // places
}

type prefix struct {
	hash     title.Hash
	log      float32 // of its probability as a spelling
	surprise float32 // of its letters by chance
	rank     float32 // log, with a gain if its words are commoner than their letters suggest
	history  Chunk
	size     uint8
}

const (
	beamWidth  = 16
	innerBeam  = 4 // for a word that begins within one of the source
	beamDepth  = 8 // log odds between the best prefix and the worst
	maxRegret  = 13
	maxGuesses = 10 // for one stretch of the title
	// countWeight is 1 by Bayes' rule, which trusts the letter model too far.
	countWeight = 0.8
	// unknownWord weighs the chance that a stretch spells no word of the vocabulary.
	unknownWord = 0.05
	// heaviest bounds the log of a guess's weight, which must fit a float32.
	heaviest = 60
	// flatten softens the differences among guesses.
	flatten = 0.8
)

// Guess appends the words that the title may spell, from the source words that
// wanted accepts. It extends only prefixes that some word has.
func (l *Lattice) Guess(v Vocabulary, wanted func(word int) bool, to []Guess) []Guess {
	first := len(to)
	for start := range l.places {
		if p := &l.places[start]; p.begin < never && wanted(int(p.word)) {
			to = l.guessFrom(start, v, to)
		}
	}
	// Guesses compete where they spell the same letters.
	l.claimed = append(l.claimed[:0], make([]float32, len(l.places))...)
	for _, g := range to[first:] {
		for i := g.start; i < g.end; i++ {
			l.claimed[i] += g.Chance
		}
	}
	for i := range to[first:] {
		g := &to[first+i]
		g.Chance /= slices.Max(l.claimed[g.start:g.end]) + unknownWord
	}
	return to
}

func (l *Lattice) guessFrom(start int, v Vocabulary, to []Guess) []Guess {
	l.beam = append(l.beam[:0], prefix{log: -l.places[start].begin})
	width := beamWidth
	if l.places[start].begin >= cutCompound {
		width = innerBeam
	}
	for i := start; i < len(l.places) && len(l.beam) > 0; i++ {
		p := &l.places[i]
		if i > start && p.join > 0 {
			break
		}
		l.extend(p, v, width, l.likely[i+1]-l.likely[start]-maxRegret)
		if p.end >= cutSuffix {
			continue
		}
		found := 0
		for _, b := range l.beam {
			if b.size < 2 || b.log+b.surprise <= 0 || found == maxGuesses {
				continue
			}
			if count := v.Count(b.hash.Key()); count > 0 {
				share := float64(count) / float64(v.Size()+smallVocabulary)
				commoner := b.surprise + l.model.surprise(b.history, 0) + float32(math.Log(share))
				weight := math.Exp(float64(min(flatten*(b.log-p.end+countWeight*commoner), heaviest)))
				to = append(to, Guess{b.hash.Key(), int(l.places[start].word), int(p.word), float32(weight), start,
					i + 1})
				found++
			}
		}
	}
	return to
}

// commonestWord is about how many words there are to each use of the commonest.
const commonestWord = 100

// smallVocabulary is added to a vocabulary's size, since a word of a few pages
// is not common for being one of few.
const smallVocabulary = 50000

// extend moves the beam, which is sorted, over one place. No prefix may be less
// likely a spelling than the floor.
func (l *Lattice) extend(p *place, v Vocabulary, width int, floor float32) {
	next, least := l.next[:0], float32(-never)
	for _, from := range l.beam {
		for _, s := range p.spellings {
			b := from
			b.log += s.Log
			if b.log < floor {
				break
			}
			for c := s.Chunk; c != 0; c >>= 5 {
				b.surprise += l.model.surprise(b.history, c&31)
				b.hash, b.history, b.size = b.hash.Add(rune(c&31|0x60)), b.history<<5|c&31, b.size+1
			}
			// A longer prefix is no commoner, so this is the most that it can rank.
			b.rank += s.Log + countWeight*(b.surprise-from.surprise)
			if from.size > 0 && b.rank < least {
				continue
			}
			if s.Chunk != 0 {
				logCount, ok := v.Prefix(b.hash)
				if !ok {
					continue
				}
				b.rank = b.log + countWeight*(b.surprise+logCount)
			} else if b.size == 0 {
				b.rank = b.log + countWeight*float32(math.Log(float64(v.Size()/commonestWord+1)))
			}
			if b.rank < least {
				continue
			}
			next = insert(next, b, width)
			least = max(least, next[0].rank-beamDepth)
			if len(next) == width {
				least = max(least, next[width-1].rank)
			}
		}
	}
	l.beam, l.next = next, l.beam
}

// insert keeps a beam sorted, short and free of repeats.
func insert(beam []prefix, b prefix, width int) []prefix {
	at := len(beam)
	for i := range beam {
		if at > i && beam[i].rank < b.rank {
			at = i
		}
		if beam[i].hash == b.hash {
			if at > i {
				return beam
			}
			beam = slices.Delete(beam, i, i+1)
			break
		}
	}
	beam = slices.Insert(beam, at, b)
	return beam[:min(len(beam), width)]
}
