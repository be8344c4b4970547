// Package topk picks the best few of many scored numbers, with ties broken by
// the number, so that results never depend on order.
package topk

import (
	"math"
	"slices"
)

// An Item packs a score and an id so that better items are smaller.
type Item uint64

// Of packs an item.
func Of(score float32, id uint32) Item {
	bits := math.Float32bits(score)
	if bits>>31 == 0 {
		bits ^= 1<<31 - 1
	}
	return Item(bits)<<32 | Item(id)
}

// ID unpacks the id.
func (it Item) ID() uint32 { return uint32(it) }

// Score unpacks the score.
func (it Item) Score() float32 {
	bits := uint32(it >> 32)
	if bits>>31 == 0 {
		bits ^= 1<<31 - 1
	}
	return math.Float32frombits(bits)
}

// Select moves the n best items to the front, in any order, and returns them.
func Select(items []Item, n int) []Item {
	if n >= len(items) {
		return items
	}
	for low, high := 0, len(items)-1; low < high; {
		a, b, c := items[low], items[(low+high)/2], items[high]
		pivot := max(min(a, b), min(max(a, b), c))
		i, j := low, high
		for i <= j {
			for items[i] < pivot {
				i++
			}
			for items[j] > pivot {
				j--
			}
			if i <= j {
				items[i], items[j] = items[j], items[i]
				i, j = i+1, j-1
			}
		}
		switch {
		case n <= j:
			high = j
		case n >= i:
			low = i
		default:
			return items[:n]
		}
	}
	return items[:n]
}

// Sorted is Select with the best item first.
func Sorted(items []Item, n int) []Item {
	items = Select(items, n)
	slices.Sort(items)
	return items
}
