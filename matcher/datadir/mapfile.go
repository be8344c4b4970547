package datadir

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/edsrzf/mmap-go"
	"github.com/gofrs/flock"
)

const (
	magic        = "RLBMAP\x00\x01"
	footerSize   = 8 + len(magic)
	alignment    = 64
	padding      = 8
	maxTableSize = 1 << 24
)

var (
	// ErrFormat means that the file is sound but of another format or version.
	ErrFormat = errors.New("written by another version of the program")
	// ErrDamaged means that the file was cut or changed after it was written.
	ErrDamaged = errors.New("the file is damaged")

	castagnoli = crc32.MakeTable(crc32.Castagnoli)
)

type table struct {
	Format   string
	Sections []section
	Blocks   section
}

type section struct {
	Name         string
	Offset, Size int64
	CRC          uint32
}

// A File is open for reading. Views of it are valid until Close, and may be
// read concurrently; making them is not concurrent.
type File struct {
	path string
	file *os.File
	lock *flock.Flock
	data mmap.MMap
	table
	err error

	verified, released atomic.Bool
}

// Open maps a file that was created with the same format name. The error is
// [os.ErrNotExist], [ErrFormat] or [ErrDamaged] where one of them applies.
func Open(path, format string) (*File, error) {
	file, lock, err := hold(path)
	if err != nil {
		return nil, err
	}
	f := &File{path: path, file: file, lock: lock}
	if err = f.readTable(); err == nil && format != anyFormat && f.Format != format {
		err = ErrFormat
	}
	if err == nil {
		f.data, err = mmap.Map(file, mmap.RDONLY, 0)
	}
	if err != nil {
		file.Close()
		lock.Unlock()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

const anyFormat = ""

// Peek decodes one JSON section of a file of any format. It tells what a file
// that is otherwise unusable was made from.
func Peek(path, section string, v any) error {
	f, err := Open(path, anyFormat)
	if err != nil {
		return err
	}
	defer f.Close()
	f.JSON(section, v)
	return f.Err()
}

func (f *File) readTable() error {
	end, err := f.file.Seek(-int64(footerSize), io.SeekEnd)
	if err != nil {
		return ErrDamaged
	}
	var footer [footerSize]byte
	if _, err := io.ReadFull(f.file, footer[:]); err != nil {
		return err
	}
	start := end - int64(binary.LittleEndian.Uint32(footer[:]))
	if string(footer[8:]) != magic || start < 0 || end-start > maxTableSize {
		return ErrDamaged
	}
	text := make([]byte, end-start)
	if _, err := f.file.ReadAt(text, start); err != nil {
		return err
	}
	sum := binary.LittleEndian.Uint32(footer[4:])
	if crc32.Checksum(text, castagnoli) != sum || json.Unmarshal(text, &f.table) != nil {
		return ErrDamaged
	}
	for _, s := range append(f.Sections, f.Blocks) {
		if s.Offset < 0 || s.Size < 0 || s.Offset%alignment != 0 || s.Size > start-padding-s.Offset {
			return ErrDamaged
		}
	}
	return nil
}

// Close unmaps the file.
func (f *File) Close() error { return errors.Join(f.data.Unmap(), f.file.Close(), f.lock.Unlock()) }

// Err reports the first section that was asked for and is missing or malformed.
func (f *File) Err() error { return f.err }

func (f *File) fail(name string) {
	if f.err == nil {
		f.err = f.damaged(name)
	}
}

func (f *File) damaged(name string) error {
	return fmt.Errorf("%s: section %s: %w", f.path, name, ErrDamaged)
}

func (f *File) find(name string) section {
	i := slices.IndexFunc(f.Sections, func(s section) bool { return s.Name == name })
	if i < 0 {
		f.fail(name)
		return section{}
	}
	return f.Sections[i]
}

// Bytes views a section. Its capacity has 8 more bytes, for decoders that load
// a word at a time. A missing section is empty, and sets [File.Err].
func (f *File) Bytes(name string) []byte {
	s := f.find(name)
	return f.data[s.Offset : s.Offset+s.Size : s.Offset+s.Size+padding]
}

// String views a section as text.
func (f *File) String(name string) string {
	b := f.Bytes(name)
	return unsafe.String(unsafe.SliceData(b), len(b))
}

// Slice views a section written by [Put]. T must hold no pointers.
func Slice[T any](f *File, name string) []T {
	b, size := f.Bytes(name), int(unsafe.Sizeof(*new(T)))
	if len(b)%size != 0 {
		f.fail(name)
	}
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(b))), len(b)/size)
}

// JSON checks and decodes a section written by [Writer.JSON].
func (f *File) JSON(name string, v any) {
	if b := f.Bytes(name); crc32.Checksum(b, castagnoli) != f.find(name).CRC || json.Unmarshal(b, v) != nil {
		f.fail(name)
	}
}

// Checksum identifies the content of all sections but the named ones.
func (f *File) Checksum(except ...string) string {
	sum := sha256.New()
	for _, s := range f.Sections {
		if !slices.Contains(except, s.Name) {
			fmt.Fprintln(sum, f.Format, s.Name, s.Size, s.CRC)
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:12])
}

// Release takes the file's pages out of this process's resident memory. Views
// stay valid, even during the call: pages come back as they are touched.
func (f *File) Release() {
	f.released.Store(true)
	release(f.data)
}
