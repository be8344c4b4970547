package letter

import (
	"math"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/approx"
)

// Bigrams holds how strongly each pair of letters is expected in the target
// title. It scores a title in one pass over its bytes, so it can sift hundreds
// of candidates before any of them is aligned.
type Bigrams struct {
	weight [1 << 10]uint8 // from 0 to fullWeight
	size   float32
}

const fullWeight = math.MaxUint8

// Expect replaces the pairs with those of a title's likely spellings.
func (b *Bigrams) Expect(l *Lattice) {
	*b = Bigrams{}
	var stores [2][8]weighted
	last := stores[0][:0] // the letter that the spelling so far may end in
	for i := range l.places {
		p := &l.places[i]
		if p.begin < cutSyllables {
			last = append(last[:0], weighted{0, 1})
		}
		next := stores[(i+1)&1][:0]
		for _, s := range p.spellings[:min(len(p.spellings), 4)] {
			chance := approx.Exp(s.Log / 2)
			for _, before := range last {
				if s.Chunk != 0 {
					b.raise(before.chunk, s.Chunk&31, chance*before.weight)
				} else if len(next) < 4 {
					next = append(next, weighted{before.chunk, chance * before.weight})
				}
			}
			for c := s.Chunk; c != 0; c >>= 5 {
				if c < 32 {
					next = append(next, weighted{c, chance})
				} else {
					b.raise(c&31, c>>5&31, chance)
				}
			}
		}
		last = next
		b.size += float32(p.spellings[0].Chunk.size())
	}
}

// ExpectWord adds the pairs of a likely translation.
func (b *Bigrams) ExpectWord(word []byte, weight float32) {
	before := Chunk(0)
	for _, c := range word {
		b.raise(before, code(c), weight)
		before = code(c)
	}
}

func (b *Bigrams) raise(first, second Chunk, weight float32) {
	w := &b.weight[first<<5|second]
	*w = max(*w, uint8(fullWeight*min(weight, 1)))
}

// Overlap is like Dice's coefficient, for the letters of an ASCII title up to
// its qualifier.
func (b *Bigrams) Overlap(text string) float32 {
	var sum, letters, before uint32
	for i := 0; i < len(text) && text[i] != '('; i++ {
		c := uint32(codes[text[i]])
		sum, letters, before = sum+uint32(b.weight[(before<<5|c)&1023]), letters+(c+31)>>5, c
	}
	size := float32(letters)
	return 2.0 / fullWeight * float32(sum) / (size + max(b.size, size/2) + 1)
}

// codes numbers the letters of either case from 1, and gives 0 for other bytes.
var codes = func() (codes [256]uint8) {
	for c := 'a'; c <= 'z'; c++ {
		codes[c], codes[c-'a'+'A'] = uint8(c&31), uint8(c&31)
	}
	return codes
}()
