package gunzip

import "math/bits"

const (
	maxLiterals   = 286 // symbols: bytes, the end of a block, and lengths of matches
	maxDistances  = 30
	maxCodeLength = 15

	tableBits = 11 // longer codes are rare, and are found by search
	tableSize = 1 << tableBits
)

// An entry says what a code means. From the lowest bit up it holds how many bits
// to use up (8 bits), how many of them are the code (4), flags (4) and a value
// (16). The other bits used up are a number to add to the value.
type entry uint32

const (
	isLiteral entry = 1 << (12 + iota)
	isEnd
	isLong
	isInvalid
)

func (e entry) bits() uint { return uint(e & 63) }
func (e entry) value() int { return int(e >> 16) }

// number gives a length or a distance, from input that starts with its code.
func (e entry) number(input uint64) int {
	return e.value() + int(input&^(^uint64(0)<<e.bits())>>(e>>8&15))
}

// The entries of the symbols, still without the lengths of their codes.
var literalEntries, distanceEntries = func() (literals [288]entry, distances [32]entry) {
	for symbol := range entry(256) {
		literals[symbol] = symbol<<16 | isLiteral
	}
	literals[256] = isEnd
	ranges := func(entries []entry, first entry, perWidth int) {
		for i := range entries {
			extra := entry(max(i/perWidth-1, 0))
			entries[i] = first<<16 | extra
			first += 1 << extra
		}
	}
	ranges(literals[257:285], 3, 4)
	literals[285], literals[286], literals[287] = 258<<16, isInvalid, isInvalid
	ranges(distances[:maxDistances], 1, 2)
	distances[30], distances[31] = isInvalid, isInvalid
	return literals, distances
}()

// A code is a canonical Huffman code.
type code struct {
	table  [tableSize]entry // by the next bits of input
	counts [maxCodeLength + 1]int
	sorted [288]entry // in the order of the codes
}

// build takes the length of each symbol's code, and reports whether those make a
// code that the format allows: a whole one, one of a single bit, or none.
func (c *code) build(lengths []byte, entries []entry) bool {
	clear(c.counts[:])
	for _, length := range lengths {
		c.counts[length]++
	}
	var next [maxCodeLength + 1]int
	used, free := 0, 1
	for length := 1; length <= maxCodeLength; length++ {
		next[length] = used
		used, free = used+c.counts[length], 2*free-c.counts[length]
	}
	if free != 0 && used > 0 && (used > 1 || c.counts[1] != 1) {
		return false
	}
	for symbol, length := range lengths {
		if length > 0 {
			c.sorted[next[length]] = entries[symbol] + entry(length)<<8 + entry(length)
			next[length]++
		}
	}
	// The table doubles with each length. Input has a code's first bit lowest.
	c.table[0] = isLong
	if free != 0 {
		c.table[0] = isInvalid
	}
	sorted, word := c.sorted[:], uint16(0)
	for length := 1; length <= tableBits; length++ {
		copy(c.table[1<<(length-1):1<<length], c.table[:])
		word <<= 1
		for _, e := range sorted[:c.counts[length]] {
			c.table[bits.Reverse16(word)>>(16-length)] = e
			word++
		}
		sorted = sorted[c.counts[length]:]
	}
	return true
}

// long finds the entry of the code that input starts with, a bit at a time.
func (c *code) long(input uint64) entry {
	var rank, shorter int
	for _, count := range c.counts[1:] {
		rank, input = 2*rank+int(input&1), input>>1
		if rank < count {
			return c.sorted[shorter+rank]
		}
		rank, shorter = rank-count, shorter+count
	}
	return isInvalid
}
