package datadir

import (
	"bufio"
	"context"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"io"
	"unsafe"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/hugepage"
)

// A Writer adds sections one after another. It remembers its first error, and
// [Write] returns that, so the calls in between need no checks.
type Writer struct {
	out    *bufio.Writer
	offset int64
	blocks []uint32 // checksums
	table
	err error
}

// WritePrivate is [Write] without generations, for a file that only the holder
// of the folder's lock reads.
func WritePrivate(path, format string, fill func(*Writer) error) error {
	return Replace(path, func(file io.Writer) error {
		// Linux can map a file in huge pages only if it was written in pieces as large.
		w := &Writer{out: bufio.NewWriterSize(file, hugepage.Size), table: table{Format: format}}
		w.raw([]byte(magic))
		if err := fill(w); err != nil {
			return err
		}
		return w.finish()
	})
}

func (w *Writer) raw(b []byte) {
	for len(b) > 0 && w.err == nil {
		used := int(w.offset % blockSize)
		if used == 0 {
			w.blocks = append(w.blocks, 0)
		}
		n, sum := min(len(b), blockSize-used), &w.blocks[len(w.blocks)-1]
		*sum = crc32.Update(*sum, castagnoli, b[:n])
		_, w.err = w.out.Write(b[:n])
		w.offset, b = w.offset+int64(n), b[n:]
	}
}

func (w *Writer) pad() {
	w.raw(make([]byte, padding+(-(w.offset+padding))&(alignment-1)))
}

// Begin starts a section, to be filled by [Writer.Write] or [Append].
func (w *Writer) Begin(name string) {
	w.pad()
	w.Sections = append(w.Sections, section{Name: name, Offset: w.offset})
}

// Write adds bytes to the section last begun.
func (w *Writer) Write(b []byte) (int, error) {
	s := &w.Sections[len(w.Sections)-1]
	s.Size += int64(len(b))
	s.CRC = crc32.Update(s.CRC, castagnoli, b)
	w.raw(b)
	if w.err != nil {
		return 0, w.err
	}
	return len(b), nil
}

// Append adds items to the section last begun. T must hold no pointers.
func Append[T any](w *Writer, items []T) {
	w.Write(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(*new(T)))))
}

// Put adds a whole section.
func Put[T any](w *Writer, name string, items []T) {
	w.Begin(name)
	Append(w, items)
}

// JSON adds a small section that holds any value.
func (w *Writer) JSON(name string, v any) {
	text, err := json.Marshal(v)
	if w.err == nil {
		w.err = err
	}
	Put(w, name, text)
}

// Copy adds a section of another file under a new name, checking it on the way.
func (w *Writer) Copy(ctx context.Context, name string, from *File, section string) {
	s := from.find(section)
	w.Begin(name)
	if w.err == nil {
		w.err = from.Err()
	}
	if w.err == nil {
		w.err = from.copySection(ctx, w, s)
	}
}

func (w *Writer) finish() error {
	w.pad()
	sums, _ := binary.Append(nil, binary.LittleEndian, w.blocks) // it takes any slice of numbers
	w.Blocks = section{Offset: w.offset, Size: int64(len(sums))}
	w.raw(sums)
	w.pad()
	text, err := json.Marshal(w.table)
	if err != nil {
		return err
	}
	footer := binary.LittleEndian.AppendUint32(nil, uint32(len(text)))
	footer = binary.LittleEndian.AppendUint32(footer, crc32.Checksum(text, castagnoli))
	w.raw(text)
	w.raw(append(footer, magic...))
	if w.err != nil {
		return w.err
	}
	return w.out.Flush()
}
