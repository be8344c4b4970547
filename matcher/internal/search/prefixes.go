package search

import (
	"math"
	"math/bits"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// Prefixes is a hash table with linear probing. A slot holds a few bits of a
// prefix's hash and a rounded log count, so it may rarely find what it lacks.
type Prefixes []uint16

const (
	levelBits    = 5
	levelMask    = 1<<levelBits - 1
	levelsPerLog = 2
)

// newPrefixes has room for words of that many letters in all, even if no two
// begin alike.
func newPrefixes(letters int) Prefixes { return make(Prefixes, letters+letters/4+1) }

// slot finds a prefix's slot, or the free one where it belongs.
func (p Prefixes) slot(h title.Hash) *uint16 {
	at, _ := bits.Mul64(uint64(h), uint64(len(p)))
	for p[at] != 0 && (p[at]^uint16(h))>>levelBits != 0 {
		at++
		if int(at) == len(p) {
			at = 0
		}
	}
	return &p[at]
}

func (p Prefixes) add(word []byte, count int) {
	level := uint16(min(1.5+levelsPerLog*math.Log(float64(count)), levelMask))
	var h title.Hash
	for _, c := range word {
		h = h.Add(rune(c))
		slot := p.slot(h)
		*slot = uint16(h)&^levelMask | max(*slot&levelMask, level)
	}
}

func (p Prefixes) get(h title.Hash) (logCount float32, ok bool) {
	level := *p.slot(h) & levelMask
	return (float32(level) - 1) / levelsPerLog, level != 0
}
