package gunzip

import (
	"encoding/binary"
	"slices"
)

// The kinds of block.
const (
	storedBlock = iota
	fixedBlock
	dynamicBlock
)

func (r *Reader) blockHeader() {
	if r.lastBlock {
		r.trailer()
		return
	}
	r.lastBlock = r.take(1) == 1
	r.step = (*Reader).symbols
	switch r.take(2) {
	case storedBlock:
		r.skipToByte()
		r.stored, r.step = r.take(16), (*Reader).copyStored
		if r.take(16) != r.stored^0xffff {
			r.fail(ErrCorrupt)
		}
	case fixedBlock:
		r.useCodes(fixedLiterals, fixedDistances)
	case dynamicBlock:
		r.readCodes()
	default:
		r.fail(ErrCorrupt)
	}
}

func (r *Reader) copyStored() {
	if r.stored == 0 {
		r.step = (*Reader).blockHeader
		return
	}
	if !r.fill() {
		r.failAtEnd()
	}
	n := copy(r.out[r.outPos:outSize-margin], r.in[r.inPos:min(r.inPos+r.stored, r.inEnd)])
	r.inPos, r.outPos, r.stored = r.inPos+n, r.outPos+n, r.stored-n
}

func repeat(length byte, times int) []byte { return slices.Repeat([]byte{length}, times) }

var (
	fixedLiterals  = slices.Concat(repeat(8, 144), repeat(9, 112), repeat(7, 24), repeat(8, 8))
	fixedDistances = repeat(5, 32)
)

func (r *Reader) useCodes(literals, distances []byte) {
	if !r.literals.build(literals, literalEntries[:]) || !r.distances.build(distances, distanceEntries[:]) {
		r.fail(ErrCorrupt)
	}
}

// readCodes reads the lengths of a block's two codes, which a third code packs.
func (r *Reader) readCodes() {
	literals, distances, given := 257+r.take(5), 1+r.take(5), 4+r.take(4)
	order := [...]int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}
	var thirdLengths [len(order)]byte
	for _, symbol := range order[:given] {
		thirdLengths[symbol] = byte(r.take(3))
	}
	third := &r.literals
	if literals > maxLiterals || distances > maxDistances || !third.build(thirdLengths[:], literalEntries[:]) {
		r.fail(ErrCorrupt)
	}
	lengths := make([]byte, 0, 512)
	for len(lengths) < literals+distances && r.err == nil {
		r.fill()
		e := third.table[(r.bits|load(&r.in, r.inPos)<<r.bitCount)%tableSize]
		r.take(e.bits())
		length, times := byte(e.value()), 1
		switch {
		case e&isLiteral == 0, length == 16 && len(lengths) == 0:
			r.fail(ErrCorrupt)
		case length == 16:
			length, times = lengths[len(lengths)-1], 3+r.take(2)
		case length == 17:
			length, times = 0, 3+r.take(3)
		case length == 18:
			length, times = 0, 11+r.take(7)
		}
		for range times {
			lengths = append(lengths, length)
		}
	}
	if r.err != nil || len(lengths) != literals+distances {
		r.fail(ErrCorrupt)
		return
	}
	r.useCodes(lengths[:literals], lengths[literals:])
}

// symbols unpacks a block up to its end, or that of a buffer.
func (r *Reader) symbols() {
	r.fill()
	// One round reads two words, and the bits at hand may be a word behind.
	inLimit := r.inEnd - 16
	if r.fromErr != nil {
		inLimit = r.inEnd + 8
	}
	stop := r.decode(inLimit)
	r.inPos -= int(r.bitCount / 8)
	r.bitCount %= 8
	r.bits &= 1<<r.bitCount - 1
	switch {
	case r.inPos > r.inEnd:
		r.failAtEnd()
	case stop&isEnd != 0:
		r.step = (*Reader).blockHeader
	case stop&isInvalid != 0:
		r.fail(ErrCorrupt)
	}
}

func load(in *[inSize + wordRoom]byte, at int) uint64 {
	at &= inSize - 1
	return binary.LittleEndian.Uint64(in[at : at+8])
}

// decode is the hot loop. Topping up leaves 56 bits or more, which is enough for
// three short literals, or for a length and a distance. It gives the entry that
// stopped it, or 0 at the end of a buffer.
func (r *Reader) decode(inLimit int) (stop entry) {
	const outMask = outSize - 1
	bits, count, in, out := r.bits, r.bitCount, r.inPos, r.outPos
	for in <= inLimit && out < outSize-margin {
		bits |= load(&r.in, in) << (count & 63)
		in, count = in+int((63-count)>>3), count|56
		e := r.literals.table[bits%tableSize]
		if e&isLiteral != 0 {
			r.out[out&outMask] = byte(e.value())
			out, bits, count = out+1, bits>>e.bits(), count-e.bits()
			e = r.literals.table[bits%tableSize]
			if e&isLiteral != 0 {
				r.out[out&outMask] = byte(e.value())
				out, bits, count = out+1, bits>>e.bits(), count-e.bits()
				e = r.literals.table[bits%tableSize]
				if e&isLiteral != 0 {
					r.out[out&outMask] = byte(e.value())
					out, bits, count = out+1, bits>>e.bits(), count-e.bits()
					continue
				}
			}
			bits |= load(&r.in, in) << (count & 63)
			in, count = in+int((63-count)>>3), count|56
		}
		if e&(isLong|isEnd|isInvalid) != 0 {
			if e&isLong != 0 {
				e = r.literals.long(bits)
			}
			if e&isLiteral != 0 {
				r.out[out&outMask] = byte(e.value())
				out, bits, count = out+1, bits>>e.bits(), count-e.bits()
				continue
			}
			if e&(isEnd|isInvalid) != 0 {
				stop, bits, count = e, bits>>e.bits(), count-e.bits()
				break
			}
		}
		length := e.number(bits)
		bits, count = bits>>e.bits(), count-e.bits()

		e = r.distances.table[bits%tableSize]
		if e&isLong != 0 {
			e = r.distances.long(bits)
		}
		from := out - e.number(bits)
		bits, count = bits>>e.bits(), count-e.bits()
		if e&isInvalid != 0 || from < r.memberStart {
			stop = isInvalid
			break
		}

		end := out + length
		if out-from >= 16 {
			for {
				*(*[16]byte)(r.out[out&outMask:]) = *(*[16]byte)(r.out[from&outMask:])
				out, from = out+16, from+16
				if out >= end {
					break
				}
			}
		} else {
			for ; out < end; out, from = out+1, from+1 {
				r.out[out&outMask] = r.out[from&outMask]
			}
		}
		out = end
	}
	r.bits, r.bitCount, r.inPos, r.outPos = bits, count, in, out
	return stop
}
