// Package idmap maps a database's row ids to our own dense ids. It is an array
// where the row ids lie close enough together, and a hash table otherwise, so
// its size follows the number of entries whatever their values.
package idmap

import (
	"math/bits"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/hugepage"
)

// None is the value of an id that was not added.
const None = ^uint32(0)

const (
	maxArray    = 1 << 27 // 512 MiB
	maxSparsity = 32      // array slots per entry
	blockSize   = 1 << 16
)

// An entry splits its key to take 12 bytes. Values are stored inverted, so
// that zeroed memory reads as None.
type entry struct{ low, high, inverted uint32 }

func (e entry) key() uint64 { return uint64(e.high)<<32 | uint64(e.low) }

// A Builder gathers entries. The zero value is ready.
type Builder struct {
	blocks  [][]entry // growing one slice would hold two copies at once
	n       int
	largest uint64
}

// Add records a value other than None.
func (b *Builder) Add(key uint64, value uint32) {
	if b.n%blockSize == 0 {
		b.blocks = append(b.blocks, make([]entry, 0, min(b.n, blockSize)))
	}
	last := &b.blocks[len(b.blocks)-1]
	*last = append(*last, entry{uint32(key), uint32(key >> 32), ^value})
	b.n++
	b.largest = max(b.largest, key)
}

// A Map is immutable.
type Map struct {
	array []uint32
	slots []entry
}

// Map freezes the entries and empties the builder.
func (b *Builder) Map() *Map {
	m := &Map{}
	if b.largest < min(maxArray, uint64(b.n+1)*maxSparsity) {
		m.array = hugepage.Make[uint32](int(b.largest) + 1)
	} else {
		m.slots = make([]entry, b.n*3/2+1)
	}
	for _, block := range b.blocks {
		for _, e := range block {
			if m.array != nil {
				m.array[e.low] = e.inverted
			} else {
				*m.slot(e.key()) = e
			}
		}
	}
	*b = Builder{}
	return m
}

func (m *Map) slot(key uint64) *entry {
	hash := key * 0x9e3779b97f4a7c15
	i, _ := bits.Mul64((hash^hash>>32)*0x9e3779b97f4a7c15, uint64(len(m.slots)))
	for m.slots[i].inverted != 0 && m.slots[i].key() != key {
		i++
		if i == uint64(len(m.slots)) {
			i = 0
		}
	}
	return &m.slots[i]
}

// Get gives a key's value, or None.
func (m *Map) Get(key uint64) uint32 {
	if key < uint64(len(m.array)) {
		return ^m.array[key]
	}
	if m.slots == nil {
		return None
	}
	return ^m.slot(key).inverted
}

// Translate replaces each key by its value. In so tight a loop the processor
// overlaps the cache misses, which makes it several times faster than Get.
func (m *Map) Translate(keys []uint64) {
	array := m.array
	for i, key := range keys {
		if key < uint64(len(array)) {
			keys[i] = uint64(^array[key])
		} else {
			keys[i] = uint64(m.Get(key))
		}
	}
}
