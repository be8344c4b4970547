// Package bunzip decodes bzip2 on all cores with the standard library's decoder.
//
// The blocks of a bzip2 file are independent, but start at any bit and have no
// length, only a 48-bit signature. The file is cut at each signature, and each
// block is wrapped as a stream of its own, whose checksum is the block's. Where
// a signature occurs by chance, the pieces fail alone and are tried together.
//
// The library pbzip2 does the same, but builds its tables when the program
// starts, which would add 25 ms to every command.
package bunzip

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/bzip2"
	"encoding/binary"
	"errors"
	"io"
	"runtime"
	"slices"
)

const (
	blockSignature = 0x314159265359
	endSignature   = 0x177245385090
	signatureBits  = 48
	checksumBits   = 32
	headerBits     = 32

	maxPieceBytes = 4 << 20 // a block holds at most 900 kB
)

var errDamaged = errors.New("bad bzip2 data")

// A piece runs from one signature to the next.
type piece struct {
	data       []byte
	start, end int // in bits of data
	isBlock    bool

	done    chan struct{}
	decoded []byte
	err     error
}

// A Reader must be closed, to end its goroutines.
type Reader struct {
	pieces  chan *piece
	stop    chan struct{}
	readErr error // set before pieces is closed
	pending []byte
	err     error
}

// NewReader starts decoding a file of one stream or many.
func NewReader(file io.Reader) *Reader {
	r := &Reader{pieces: make(chan *piece, 2*runtime.GOMAXPROCS(0)), stop: make(chan struct{})}
	go func() {
		defer close(r.pieces)
		r.readErr = split(bufio.NewReaderSize(file, 1<<18), func(p *piece) bool {
			p.done = make(chan struct{})
			select {
			case r.pieces <- p:
			case <-r.stop:
				return false
			}
			go func() {
				defer close(p.done)
				p.decoded, p.err = p.decode()
			}()
			return true
		})
	}()
	return r
}

func (r *Reader) Read(to []byte) (int, error) {
	for len(r.pending) == 0 {
		if r.err != nil {
			return 0, r.err
		}
		r.pending, r.err = r.next()
	}
	n := copy(to, r.pending)
	r.pending = r.pending[n:]
	return n, nil
}

func (r *Reader) next() ([]byte, error) {
	p, ok := <-r.pieces
	if !ok {
		return nil, cmp.Or(r.readErr, io.EOF)
	}
	if <-p.done; p.err == nil {
		return p.decoded, nil
	}
	rest, ok := <-r.pieces
	if !ok {
		return nil, cmp.Or(r.readErr, p.err)
	}
	kept := p.end / 8
	joined := piece{data: slices.Concat(p.data[:kept], rest.data), start: p.start, end: 8*kept + rest.end, isBlock: p.isBlock}
	return joined.decode()
}

// Close waits until the file is no longer read.
func (r *Reader) Close() error {
	close(r.stop)
	for p := range r.pieces {
		<-p.done
	}
	return nil
}

// split yields the pieces of a file, which must finish with the end of a stream.
func split(file *bufio.Reader, yield func(*piece) bool) error {
	if header, err := file.Peek(3); string(header) != "BZh" {
		return cmp.Or(unexpected(err), errDamaged)
	}
	p := &piece{}
	var window uint64
	for {
		b, err := file.ReadByte()
		if err != nil {
			if p.end = 8 * len(p.data); err != io.EOF || p.isBlock || p.end-p.start < signatureBits+checksumBits {
				return unexpected(err)
			}
			yield(p)
			return nil
		}
		if p.data, window = append(p.data, b), window<<8|uint64(b); len(p.data) > maxPieceBytes {
			return errDamaged
		}
		for shift := range 8 {
			if bits := window >> shift & (1<<signatureBits - 1); bits == blockSignature || bits == endSignature {
				p.end = 8*len(p.data) - shift - signatureBits
				next := &piece{data: slices.Clone(p.data[p.end/8:]), start: p.end % 8, isBlock: bits == blockSignature}
				if !yield(p) {
					return nil
				}
				p = next
			}
		}
	}
}

func unexpected(err error) error {
	if err == io.EOF {
		return io.ErrUnexpectedEOF
	}
	return err
}

func (p *piece) decode() ([]byte, error) {
	size := p.end - p.start
	if !p.isBlock && size <= signatureBits+checksumBits+7+headerBits {
		return nil, nil // the end of a stream, and the start of the next
	}
	if !p.isBlock || size < signatureBits+checksumBits {
		return nil, errDamaged
	}
	stream := bitWriter{data: append(make([]byte, 0, len(p.data)+16), "BZh9"...)}
	stream.copy(p.data, p.start, p.end)
	stream.copy(binary.BigEndian.AppendUint64(nil, endSignature), 64-signatureBits, 64)
	stream.copy(p.data, p.start+signatureBits, p.start+signatureBits+checksumBits)
	stream.copy([]byte{0}, 0, (8-stream.count)%8)
	decoded := bytes.NewBuffer(make([]byte, 0, min(8*len(p.data), 1<<20)))
	if _, err := decoded.ReadFrom(bzip2.NewReader(bytes.NewReader(stream.data))); err != nil {
		return nil, err
	}
	return decoded.Bytes(), nil
}

type bitWriter struct {
	data  []byte
	bits  uint // the last count of them are not yet in data
	count int
}

// copy appends a range of bits.
func (w *bitWriter) copy(from []byte, start, end int) {
	for start < end {
		n := min(8-start%8, end-start)
		w.bits = w.bits<<n | uint(from[start/8]<<(start%8)>>(8-n))
		if start, w.count = start+n, w.count+n; w.count >= 8 {
			w.count -= 8
			w.data = append(w.data, byte(w.bits>>w.count))
		}
	}
}
