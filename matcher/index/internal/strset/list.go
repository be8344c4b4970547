// Package strset holds tens of millions of short strings without a pointer or
// an allocation for each: a [List] numbers them, a [Set] finds them again, and
// a [Sorted] list shrinks them for a file.
package strset

import (
	"errors"
	"math"
	"unsafe"
)

// None is the number of a string that is absent.
const None = ^uint32(0)

// ErrFull means that a list has reached the 4 GiB that its offsets can address.
var ErrFull = errors.New("more than 4 GiB of titles")

// A List numbers strings in the order of adding. The zero value is ready.
type List struct {
	Text []byte
	Ends []uint32
}

// Len counts the strings.
func (l *List) Len() int { return len(l.Ends) }

// Add appends a copy of s.
func (l *List) Add(s string) error {
	if int64(len(l.Text))+int64(len(s)) > math.MaxUint32 {
		return ErrFull
	}
	if len(l.Text)+len(s) > cap(l.Text) { // append would grow it by a quarter, and copy five times as much
		l.Text = append(make([]byte, 0, 2*len(l.Text)+len(s)), l.Text...)
	}
	l.Text = append(l.Text, s...)
	l.Ends = append(l.Ends, uint32(len(l.Text)))
	return nil
}

// Reset empties the list, and keeps its memory.
func (l *List) Reset() { l.Text, l.Ends = l.Text[:0], l.Ends[:0] }

// At gives string number i, without copying it.
func (l *List) At(i uint32) string {
	var start uint32
	if i > 0 {
		start = l.Ends[i-1]
	}
	b := l.Text[start:l.Ends[i]]
	return unsafe.String(unsafe.SliceData(b), len(b))
}
