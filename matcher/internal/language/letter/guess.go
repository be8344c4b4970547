package letter

import (
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/approx"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/trie"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Vocabulary knows the target's words.
type Vocabulary interface {
	Beginnings() trie.Trie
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
	node     trie.Node
	log      float32 // of its probability as a spelling
	surprise float32 // of its letters by chance
	rank     float32 // log, with a gain if its words are commoner than their letters suggest
	history  Chunk
	size     uint8
	language uint8 // of a name in Han characters
}

// A Beam is how many beginnings of words are followed at once.
type Beam int

// The beams. A language that is close to the source's leaves few spellings in doubt.
const Wide, Narrow Beam = 40, 16

const (
	innerBeam  = 6 // for a word that begins within one of the source
	beamDepth  = 8 // log odds between the best prefix and the worst
	maxRegret  = 13
	maxGuesses = 12 // for one stretch of the title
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
func (l *Lattice) Guess(v Vocabulary, width Beam, wanted func(word int) bool, to []Guess) []Guess {
	first := len(to)
	for start := range l.places {
		if p := &l.places[start]; p.begin < never && wanted(int(p.word)) {
			to = l.guessFrom(start, v, width, to)
		}
	}
	to = l.guessNames(v, wanted, to)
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

func (l *Lattice) guessFrom(start int, v Vocabulary, width Beam, to []Guess) []Guess {
	words := v.Beginnings()
	l.beam = append(l.beam[:0], prefix{log: -l.places[start].begin, node: words.Root()})
	if l.places[start].begin >= cutCompound {
		width = innerBeam
	}
	for i := start; i < len(l.places) && len(l.beam) > 0; i++ {
		p := &l.places[i]
		if i > start && p.join > 0 {
			break
		}
		l.extend(p, words, width, l.likely[i+1]-l.likely[start]-maxRegret)
		if p.end < cutSuffix {
			to = l.collect(start, i+1, v, to)
		}
	}
	return to
}

// collect appends the words in the beam, which has spelt a stretch of the places.
func (l *Lattice) collect(start, end int, v Vocabulary, to []Guess) []Guess {
	last, most := &l.places[end-1], len(to)+maxGuesses
	for _, b := range l.beam {
		if b.size < 2 || !b.node.Whole() || b.log+b.surprise <= 0 || len(to) == most {
			continue
		}
		if count := v.Count(b.hash.Key()); count > 0 {
			share := float32(count) / float32(v.Size()+smallVocabulary)
			commoner := b.surprise + l.model.surprise(b.history, 0) + approx.Log(share)
			weight := approx.Exp(min(flatten*(b.log-last.end+countWeight*commoner), heaviest))
			to = append(to, Guess{b.hash.Key(), int(l.places[start].word), int(last.word), weight, start, end})
		}
	}
	return to
}

// smallVocabulary is added to a vocabulary's size, since a word of a few pages
// is not common for being one of few.
const smallVocabulary = 50000

// extend moves the beam, which is sorted, over one place. No prefix may be less
// likely a spelling than the floor.
func (l *Lattice) extend(p *place, words trie.Trie, width Beam, floor float32) {
	l.next = l.next[:0]
	l.placeOf.Clear()
	for i := range l.beam {
		l.touched += words.Touch(l.beam[i].node)
	}
	least := float32(-never)
	for i := range l.beam {
		from := &l.beam[i]
		for _, s := range p.spellings {
			if from.log+s.Log < floor {
				break
			}
			if s.Chunk != 0 && from.size < trie.Depth && !from.node.Has(uint32(s.Chunk)) {
				continue
			}
			b := *from
			b.log += s.Log
			if !l.spell(&b, syllables(s.Chunk), words, least) {
				continue
			}
			if at, added := l.placeOf.Put(b.hash.Key()); added {
				*at, l.next = int32(len(l.next)), append(l.next, b)
			} else if b.rank > l.next[*at].rank {
				l.next[*at] = b
			}
			if b.rank-beamDepth > least {
				least = b.rank - beamDepth
			}
		}
	}
	l.prune(width, least)
}

// prune makes the best of the next prefixes the beam.
func (l *Lattice) prune(width Beam, least float32) {
	l.ranks, l.beam = l.ranks[:0], l.beam[:0]
	for i := range l.next {
		if l.next[i].rank >= least {
			l.ranks = append(l.ranks, topk.Of(l.next[i].rank, uint32(i)))
		}
	}
	for _, item := range topk.Sorted(l.ranks, int(width)) {
		l.beam = append(l.beam, l.next[item.ID()])
	}
}

// spell adds letters to a prefix. It fails if no word begins so, or the prefix
// ranks below the least. Past the depth of the trie, any letter will do.
func (l *Lattice) spell(b *prefix, letters syllables, words trie.Trie, least float32) bool {
	for ; letters != 0; letters >>= 5 {
		c := Chunk(letters & 31)
		if b.size < trie.Depth {
			if !b.node.Has(uint32(c)) {
				return false
			}
			b.node = words.Child(b.node, uint32(c))
		}
		b.surprise += l.model.surprise(b.history, c)
		b.hash, b.history, b.size = b.hash.Add(rune(c|0x60)), b.history<<5|c, b.size+1
	}
	b.rank = b.log + countWeight*(b.surprise+b.node.LogCount())
	return b.rank >= least
}
