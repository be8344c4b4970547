package letter

import (
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Vocabulary knows the target's words. It may rarely say yes in error.
type Vocabulary interface {
	HasPrefix(title.Hash) bool
	HasWord(title.Hash) bool
}

// A Guess is a word of the vocabulary that a part of the title may spell.
type Guess struct {
	Key         uint32
	First, Last int // the source words
	Log         float32
}

type prefix struct {
	hash    title.Hash
	log     float32
	gain    float32
	history Chunk
	size    uint8
}

const (
	beamWidth  = 24
	beamDepth  = 8 // log odds between the best prefix and the worst
	maxRegret  = 11
	maxGuesses = 8 // for one stretch of the title
)

// Guess appends the words that the title may spell, from the source words that
// wanted accepts. It extends only prefixes that some word has.
func (l *Lattice) Guess(v Vocabulary, wanted func(word int) bool, to []Guess) []Guess {
	for start := range l.places {
		if p := &l.places[start]; p.begin < never && wanted(int(p.word)) {
			to = l.guessFrom(start, v, to)
		}
	}
	return to
}

func (l *Lattice) guessFrom(start int, v Vocabulary, to []Guess) []Guess {
	l.beam = append(l.beam[:0], prefix{log: -l.places[start].begin})
	for i := start; i < len(l.places) && len(l.beam) > 0; i++ {
		p := &l.places[i]
		if i > start && p.join > 0 {
			break
		}
		l.extend(p, v, l.likely[i+1]-l.likely[start]-maxRegret)
		if p.end >= cutSuffix {
			continue
		}
		found := 0
		for _, b := range l.beam {
			if b.size > 1 && b.gain > 0 && v.HasWord(b.hash) {
				to = append(to, Guess{b.hash.Key(), int(l.places[start].word), int(p.word), b.log - p.end})
				if found++; found == maxGuesses {
					break
				}
			}
		}
	}
	return to
}

// extend moves the beam, which is sorted, over one place.
func (l *Lattice) extend(p *place, v Vocabulary, floor float32) {
	next := l.next[:0]
	for _, from := range l.beam {
		for _, s := range p.spellings {
			b := from
			if b.log += s.Log; b.log < floor {
				break
			}
			b.gain += s.Log
			for c := s.Chunk; c != 0; c >>= 5 {
				b.gain += l.model.surprise(b.history, c&31)
				b.hash, b.history, b.size = b.hash.Add(rune(c&31|0x60)), b.history<<5|c&31, b.size+1
			}
			if s.Chunk != 0 && !v.HasPrefix(b.hash) {
				continue
			}
			next = insert(next, b)
			if floor = max(floor, next[0].log-beamDepth); len(next) == beamWidth {
				floor = max(floor, next[beamWidth-1].log)
			}
		}
	}
	l.beam, l.next = next, l.beam
}

// insert keeps a beam sorted, short and free of repeats.
func insert(beam []prefix, b prefix) []prefix {
	at := len(beam)
	for i := range beam {
		if at > i && beam[i].log < b.log {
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
	return beam[:min(len(beam), beamWidth)]
}
