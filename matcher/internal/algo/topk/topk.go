// Package topk picks the best few of many scored numbers, with ties broken by
// the number, so that results never depend on order.
package topk

import (
	"math"
	"math/bits"
	"slices"
)

// An Item packs a score and an id so that better items are smaller.
type Item uint64

// Of packs an item.
func Of(score float32, id uint32) Item {
	packed := math.Float32bits(score)
	if packed>>31 == 0 {
		packed ^= 1<<31 - 1
	}
	return Item(packed)<<32 | Item(id)
}

// ID unpacks the id.
func (it Item) ID() uint32 { return uint32(it) }

// Score unpacks the score.
func (it Item) Score() float32 {
	packed := uint32(it >> 32)
	if packed>>31 == 0 {
		packed ^= 1<<31 - 1
	}
	return math.Float32frombits(packed)
}

// Select moves the n best items to the front, in any order, and returns them.
func Select(items []Item, n int) []Item {
	if n >= len(items) {
		return items
	}
	for rest, wanted := items, n; wanted > 0 && wanted < len(rest); {
		if at := partition(rest); at >= wanted {
			rest = rest[:at]
		} else {
			rest, wanted = rest[at+1:], wanted-at-1
		}
	}
	return items[:n]
}

// partition puts one item in its place, with the better ones before it. Its loop
// has no branch, since the processor could not predict one.
func partition(items []Item) (at int) {
	last := len(items) - 1
	// The pivot is the median of three, and waits at the end.
	a, b, c := &items[last/4], &items[last/2], &items[last]
	if *a > *b {
		a, b = b, a
	}
	if *c < *a {
		*a, *c = *c, *a
	} else if *c > *b {
		*b, *c = *c, *b
	}
	pivot := *c
	for i, item := range items[:last] {
		items[i], items[at] = items[at], item
		_, better := bits.Sub64(uint64(item), uint64(pivot), 0)
		at += int(better)
	}
	items[at], items[last] = pivot, items[at]
	return at
}

// Sorted is Select with the best item first.
func Sorted(items []Item, n int) []Item {
	items = Select(items, n)
	slices.Sort(items)
	return items
}
