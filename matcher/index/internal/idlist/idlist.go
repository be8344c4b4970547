// Package idlist packs ascending lists of ids in the Elias-Fano code, which
// spends about 2 + log2(universe/n) bits on each of n ids.
//
// A list is its length as a varint, the low bits of every id side by side, and
// then a bitmap in which id number i sets bit i + (its high bits).
package idlist

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// Slack is how many bytes past a list [Decode] may load.
const Slack = 8

func lowBits(n, universe int) uint { return uint(max(bits.Len(uint(universe/n)), 1) - 1) }

// Append packs ids, which ascend and are below universe.
func Append(to []byte, ids []uint32, universe int) []byte {
	to = binary.AppendUvarint(to, uint64(len(ids)))
	if len(ids) == 0 {
		return to
	}
	low := lowBits(len(ids), universe)
	upper := uint(len(ids)) * low
	size := int(upper+uint(len(ids))+uint(ids[len(ids)-1]>>low)+7) / 8
	to = slices.Grow(to, size+Slack)
	packed := to[len(to) : len(to)+size+Slack]
	clear(packed)

	var word uint64
	var used, at uint
	for _, id := range ids {
		word |= uint64(id) & (1<<low - 1) << used
		used += low
		binary.LittleEndian.PutUint64(packed[at:], word)
		at, word, used = at+used/8, word>>(used&^7), used%8
	}
	for i, id := range ids {
		bit := upper + uint(i) + uint(id>>low)
		packed[bit/8] |= 1 << (bit % 8)
	}
	return to[:len(to)+size]
}

// Len gives the length of the list that packed starts with.
func Len(packed []byte) int {
	n, _ := binary.Uvarint(packed)
	return int(n)
}

// Decode appends the list that packed starts with. At least [Slack] bytes
// must follow the list.
func Decode(to []uint32, packed []byte, universe int) []uint32 {
	n, header := binary.Uvarint(packed)
	if n == 0 || n > uint64(universe) {
		return to
	}
	packed = packed[header:]
	start := len(to)
	to = slices.Grow(to, int(n))[:start+int(n)]
	low := lowBits(int(n), universe) & 31
	mask, upper := uint32(1)<<low-1, uint(n)*low

	at := upper / 8
	word := binary.LittleEndian.Uint64(packed[at:]) &^ (1<<(upper%8) - 1)
	zeros := at*8 - upper // the place of word's first bit, less the ids decoded
	var bit uint
	ids := to[start:]
	for i := range ids {
		for word == 0 {
			at, zeros = at+8, zeros+64
			word = binary.LittleEndian.Uint64(packed[at:])
		}
		high := uint32(zeros + uint(bits.TrailingZeros64(word)))
		ids[i] = high<<low | uint32(binary.LittleEndian.Uint64(packed[bit/8:bit/8+8])>>(bit%8))&mask
		word, zeros, bit = word&(word-1), zeros-1, bit+low
	}
	return to
}
