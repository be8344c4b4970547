// Package radix sorts packed integers and large sets of strings several times
// faster than comparison does.
package radix

import (
	"cmp"
	"encoding/binary"
	"slices"
)

const (
	maxDigit = 12  // bits per pass: the counters and write heads stay in cache
	fewKeys  = 160 // below this, clearing the counters costs more than comparing
)

// Sort orders keys by their bits from low up to, but not including, high. It
// is stable, so the other bits can carry a payload. The scratch space is
// allocated if it is shorter than keys.
func Sort[Key ~uint64](keys, scratch []Key, low, high int) {
	if high <= low {
		return
	}
	if len(keys) < fewKeys {
		mask := (^Key(0) >> (64 - (high - low))) << low
		slices.SortStableFunc(keys, func(a, b Key) int { return cmp.Compare(a&mask, b&mask) })
		return
	}
	if len(scratch) < len(keys) {
		scratch = make([]Key, len(keys))
	}
	from, to := keys, scratch[:len(keys)]
	for passes := (high - low + maxDigit - 1) / maxDigit; passes > 0; passes-- {
		width := (high - low) / passes
		if distribute(from, to, uint(low), Key(1)<<width-1) {
			from, to = to, from
		}
		low += width
	}
	if &from[0] != &keys[0] {
		copy(keys, from)
	}
}

// distribute moves the keys into the order of one digit, unless all share it.
func distribute[Key ~uint64](from, to []Key, shift uint, mask Key) (moved bool) {
	var next [1 << maxDigit]uint32
	shift, mask = shift&63, mask&(1<<maxDigit-1)
	for _, key := range from {
		next[key>>shift&mask]++
	}
	if int(next[from[0]>>shift&mask]) == len(from) {
		return false
	}
	var sum uint32
	for digit, count := range next[:mask+1] {
		next[digit] = sum
		sum += count
	}
	for _, key := range from {
		digit := key >> shift & mask
		to[next[digit]] = key
		next[digit]++
	}
	return true
}

// Strings puts ids into the byte order of their texts.
func Strings(ids []uint32, text func(id uint32) string) {
	keys := make([]uint64, len(ids))
	for i, id := range ids {
		keys[i] = uint64(id)
	}
	sortFrom(0, keys, make([]uint64, len(keys)), text)
	for i, key := range keys {
		ids[i] = uint32(key)
	}
}

// sortFrom orders texts that share their first depth bytes: by the next four,
// held above the id in each key, and then each run of equals by the rest.
func sortFrom(depth int, keys, scratch []uint64, text func(uint32) string) {
	for i, key := range keys {
		keys[i] = uint64(fourBytes(text(uint32(key))[depth:]))<<32 | key&0xffffffff
	}
	if len(keys) < fewKeys {
		slices.Sort(keys)
	} else {
		Sort(keys, scratch, 32, 64)
	}
	for len(keys) > 0 {
		n, head := 1, keys[0]>>32
		for n < len(keys) && keys[n]>>32 == head {
			n++
		}
		if ended := byte(head) == 0; n > 1 && ended {
			slices.SortFunc(keys[:n], func(a, b uint64) int { return cmp.Compare(text(uint32(a)), text(uint32(b))) })
		} else if n > 1 {
			sortFrom(depth+4, keys[:n], scratch, text)
		}
		keys = keys[n:]
	}
}

func fourBytes(s string) uint32 {
	if len(s) >= 4 {
		return binary.BigEndian.Uint32([]byte(s[:4]))
	}
	var padded [4]byte
	copy(padded[:], s)
	return binary.BigEndian.Uint32(padded[:])
}
