// Package gunzip reads gzip (RFC 1952, and RFC 1951 inside it) about twice as
// fast as the Go libraries do. With one of those, unpacking is three fifths of
// all that indexing does: see BenchmarkRead.
//
// The speed comes from reading ahead, which a general library may not do. Input
// is taken eight bytes at a time, one table lookup gives all that a symbol
// means, and a match is copied in whole words, past its end.
//
// Every member's checksum is checked, and the tests compare it with the standard
// library on sound and damaged input.
package gunzip

import (
	"compress/gzip"
	"errors"
	"hash/crc32"
	"io"
)

const (
	inSize     = 1 << 17
	outSize    = 1 << 18
	windowSize = 1 << 15 // how far back a match may reach
	// margin is kept free at the end of both buffers. It holds a few literals and
	// the longest match, copied in whole words.
	margin = 512
	// wordRoom follows both buffers, so that the compiler can see that a masked
	// index needs no bounds check.
	wordRoom = 32
)

// ErrCorrupt means that the data breaks the rules of the format.
var ErrCorrupt = errors.New("gzip: corrupt input")

// A Reader unpacks one member or several. Input that ends too soon gives
// [io.ErrUnexpectedEOF], and other faults [ErrCorrupt], [gzip.ErrHeader] or
// [gzip.ErrChecksum].
type Reader struct {
	literals, distances code
	in                  [inSize + wordRoom]byte
	out                 [outSize + wordRoom]byte

	from          io.Reader
	inPos, inEnd  int
	fromErr       error  // what follows inEnd
	bits          uint64 // taken from in, and not yet used; fewer than 8 between steps
	bitCount      uint
	outPos, given int // the end of what is unpacked, and of what Read has given
	memberStart   int // in out; no match may reach before it

	step      func(*Reader) // what comes next in the input
	lastBlock bool
	stored    int // bytes left of a stored block
	crc, size uint32
	err       error
}

// NewReader reads ahead in from, as far as it likes.
func NewReader(from io.Reader) *Reader { return &Reader{from: from, step: (*Reader).header} }

func (r *Reader) Read(p []byte) (int, error) {
	for r.given == r.outPos {
		if r.err != nil {
			return 0, r.err
		}
		if r.outPos >= outSize-margin {
			r.memberStart = max(0, r.memberStart-(r.outPos-windowSize))
			r.outPos = copy(r.out[:], r.out[r.outPos-windowSize:r.outPos])
			r.given = r.outPos
		}
		r.step(r)
		if r.err != nil {
			r.outPos = r.given
		}
		r.crc = crc32.Update(r.crc, crc32.IEEETable, r.out[r.given:r.outPos])
		r.size += uint32(r.outPos - r.given)
	}
	n := copy(p, r.out[r.given:r.outPos])
	r.given += n
	return n, nil
}

func (r *Reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *Reader) failAtEnd() {
	if r.fromErr == io.EOF {
		r.fail(io.ErrUnexpectedEOF)
	}
	r.fail(r.fromErr)
}

// fill leaves at least a margin of input unread, if there is as much, and
// reports whether there is any.
func (r *Reader) fill() bool {
	if r.inEnd-r.inPos < margin && r.fromErr == nil {
		r.inPos, r.inEnd = 0, copy(r.in[:], r.in[r.inPos:r.inEnd])
		for r.inEnd < margin && r.fromErr == nil {
			var n int
			n, r.fromErr = r.from.Read(r.in[r.inEnd : inSize-margin])
			r.inEnd += n
		}
		clear(r.in[r.inEnd:][:margin])
	}
	return r.inPos < r.inEnd
}

// take gives the next bits, the first lowest. Past the end they are zero.
func (r *Reader) take(count uint) int {
	for ; r.bitCount < count; r.bitCount += 8 {
		if r.inPos >= r.inEnd && !r.fill() {
			r.failAtEnd()
			return 0
		}
		r.bits |= uint64(r.in[r.inPos]) << r.bitCount
		r.inPos++
	}
	taken := r.bits & (1<<count - 1)
	r.bits, r.bitCount = r.bits>>count, r.bitCount-count
	return int(taken)
}

func (r *Reader) skipToByte() { r.bits, r.bitCount = 0, 0 }

func (r *Reader) header() {
	const (
		magicAndMethod = 0x088b1f
		hasCRC         = 1 << 1
		hasExtra       = 1 << 2
		hasName        = 1 << 3
		hasComment     = 1 << 4
	)
	if r.take(24) != magicAndMethod {
		r.fail(gzip.ErrHeader)
	}
	flags := r.take(8)
	skip := func(bytes int) {
		for range bytes {
			r.take(8)
		}
	}
	skip(6) // time, level and system
	if flags&hasExtra != 0 {
		skip(r.take(16))
	}
	for _, text := range []int{hasName, hasComment} {
		for flags&text != 0 && r.take(8) != 0 {
		}
	}
	if flags&hasCRC != 0 {
		skip(2)
	}
	r.crc, r.size, r.memberStart, r.lastBlock = 0, 0, r.outPos, false
	r.step = (*Reader).blockHeader
}

func (r *Reader) trailer() {
	r.skipToByte()
	word := func() uint32 { return uint32(r.take(16)) | uint32(r.take(16))<<16 }
	if word() != r.crc || word() != r.size {
		r.fail(gzip.ErrChecksum)
	}
	if !r.fill() {
		r.fail(r.fromErr)
	}
	r.step = (*Reader).header
}
