// Package flatmap is a hash table in one flat slice. Unlike a map, it can be
// stored and used again as it lies, and emptied in time proportional to its
// use, which the matcher's inner loops need.
package flatmap

import (
	"iter"
	"math/bits"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/hugepage"
)

// A Key is any number but zero, which marks a free slot.
type Key interface{ ~uint32 | ~uint64 }

// A Slot is one place of a table.
type Slot[K Key, V any] struct {
	Key   K
	Value V
}

// Slots is a table that is only read: open addressing with linear probing,
// a power of two in length, and never full.
type Slots[K Key, V any] []Slot[K, V]

func (s Slots[K, V]) home(key K) int {
	return int(uint64(key) * 0x9e3779b97f4a7c15 >> (bits.LeadingZeros64(uint64(len(s)-1)) & 63))
}

func (s Slots[K, V]) place(key K) int {
	i := s.home(key)
	for s[i].Key != key && s[i].Key != 0 {
		i = (i + 1) & (len(s) - 1)
	}
	return i
}

// Get returns the value of a key, or nil.
func (s Slots[K, V]) Get(key K) *V {
	if len(s) > 0 {
		if slot := &s[s.place(key)]; slot.Key != 0 {
			return &slot.Value
		}
	}
	return nil
}

// Touch reads the memory of a key. Touching many keys before getting any lets the
// processor wait for them all at once. The caller must keep the result, which means nothing.
func (s Slots[K, V]) Touch(key K) K {
	if len(s) == 0 {
		return 0
	}
	return s[s.home(key)].Key
}

// A Table grows as keys are put. Its zero value is empty.
type Table[K Key, V any] struct {
	Slots[K, V]
	used []int32
}

// Put returns the value of a key, and whether it was just added, as a zero
// value. The pointer holds until the next Put.
func (t *Table[K, V]) Put(key K) (value *V, added bool) {
	if len(t.used)*8 >= len(t.Slots)*5 {
		t.grow()
	}
	i := t.place(key)
	slot := &t.Slots[i]
	added = slot.Key == 0
	if added {
		slot.Key = key
		t.used = append(t.used, int32(i))
	}
	return &slot.Value, added
}

// At is Put for callers that only add to the value.
func (t *Table[K, V]) At(key K) *V {
	value, _ := t.Put(key)
	return value
}

func (t *Table[K, V]) grow() {
	old := t.Slots
	t.Slots = hugepage.Make[Slot[K, V]](max(2*len(old), 16))
	for n, from := range t.used {
		to := t.place(old[from].Key)
		t.Slots[to], t.used[n] = old[from], int32(to)
	}
}

// Len counts the keys.
func (t *Table[K, V]) Len() int { return len(t.used) }

// All yields the entries in the order in which they were added.
func (t *Table[K, V]) All() iter.Seq2[K, *V] {
	return func(yield func(K, *V) bool) {
		for _, i := range t.used {
			if slot := &t.Slots[i]; !yield(slot.Key, &slot.Value) {
				return
			}
		}
	}
}

// Clear empties the table and keeps its memory.
func (t *Table[K, V]) Clear() {
	for _, i := range t.used {
		t.Slots[i] = Slot[K, V]{}
	}
	t.used = t.used[:0]
}

// Reset empties the table and sizes it for n keys, so that a small use after a
// large one still fits the processor's cache.
func (t *Table[K, V]) Reset(n int) {
	t.Clear()
	size := 1 << bits.Len(uint(2*n+15))
	if size > cap(t.Slots) {
		t.Slots = make(Slots[K, V], size)
	}
	t.Slots = t.Slots[:size]
}
