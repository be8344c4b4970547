package strset

import (
	"sort"
	"unsafe"
)

// MaxLen is the longest string of a [Sorted] list, and of a MediaWiki title.
const MaxLen = 255

const blockSize = 16

// Sorted is a list of ascending strings, each stored as the number of bytes
// that it shares with the one before, the number of its own, and those. Every
// sixteenth shares nothing, so that reading can start there.
type Sorted struct {
	Text   []byte
	Blocks []uint32 // where each block starts in Text
	Len    int
}

// Pack builds a list of the n strings that at gives in ascending order.
func Pack(n int, at func(i int) string) Sorted {
	s := Sorted{Len: n}
	var previous string
	for i := range n {
		if i%blockSize == 0 {
			s.Blocks, previous = append(s.Blocks, uint32(len(s.Text))), ""
		}
		text, shared := at(i), 0
		for shared < min(len(text), len(previous)) && text[shared] == previous[shared] {
			shared++
		}
		s.Text = append(append(s.Text, byte(shared), byte(len(text)-shared)), text[shared:]...)
		previous = text
	}
	return s
}

// Sound reports whether the list has the number of blocks that Len calls for.
func (s *Sorted) Sound() bool { return len(s.Blocks) == (s.Len+blockSize-1)/blockSize }

// next turns the previous string, in buffer, into the one that starts at at.
func (s *Sorted) next(buffer *[2 * MaxLen]byte, at int) (length, end int) {
	shared, own := int(s.Text[at]), int(s.Text[at+1])
	end = at + 2 + own
	copy(buffer[shared:], s.Text[at+2:end])
	return shared + own, end
}

// At gives a copy of string number i.
func (s *Sorted) At(i int) string {
	var buffer [2 * MaxLen]byte
	length, at := 0, int(s.Blocks[i/blockSize])
	for range i%blockSize + 1 {
		length, at = s.next(&buffer, at)
	}
	return string(buffer[:length])
}

// Find gives the number of text, or None.
func (s *Sorted) Find(text string) uint32 {
	block := sort.Search(len(s.Blocks), func(b int) bool {
		first := s.Text[s.Blocks[b]+1:]
		first = first[1 : 1+int(first[0])]
		return unsafe.String(unsafe.SliceData(first), len(first)) > text
	}) - 1
	if block < 0 {
		return None
	}
	var buffer [2 * MaxLen]byte
	length, at := 0, int(s.Blocks[block])
	for i := block * blockSize; i < min(s.Len, (block+1)*blockSize); i++ {
		length, at = s.next(&buffer, at)
		if string(buffer[:length]) == text {
			return uint32(i)
		}
	}
	return None
}
