package strset

import (
	"hash/maphash"
	"math/bits"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/hugepage"
)

const batchSize = 256

var seed = maphash.MakeSeed()

// A Set is a list of distinct strings with a hash table over it. Find may be
// called concurrently while nothing is added.
type Set struct {
	List
	// A slot holds 32 bits of the hash above the string's number plus one. The
	// hash spares nearly every look at a wrong string, and all when growing.
	slots []uint64
}

// NewSet indexes a list of distinct strings.
func NewSet(l List) *Set {
	s := &Set{List: l, slots: hugepage.Make[uint64](l.Len()*3/2 + 16)}
	var batch [batchSize]uint64 // placing apart from hashing overlaps the cache misses
	for first := 0; first < l.Len(); first += batchSize {
		slots := batch[:min(batchSize, l.Len()-first)]
		for i := range slots {
			slots[i] = hash(l.At(uint32(first+i))) | uint64(first+i+1)
		}
		s.place(slots)
	}
	return s
}

func hash(text string) uint64 { return maphash.String(seed, text) &^ 0xffffffff }

func (s *Set) home(slot uint64) int {
	i, _ := bits.Mul64(slot&^0xffffffff, uint64(len(s.slots)))
	return int(i)
}

func (s *Set) place(slots []uint64) {
	for _, slot := range slots {
		if slot == 0 {
			continue
		}
		i := s.home(slot)
		for s.slots[i] != 0 {
			i++
			if i == len(s.slots) {
				i = 0
			}
		}
		s.slots[i] = slot
	}
}

// Find gives the number of text, or None.
func (s *Set) Find(text string) uint32 { return s.find(hash(text), text) }

func (s *Set) find(h uint64, text string) uint32 {
	for i := s.home(h); s.slots[i] != 0; {
		if slot := s.slots[i]; (slot^h)>>32 == 0 && s.At(uint32(slot)-1) == text {
			return uint32(slot) - 1
		}
		i++
		if i == len(s.slots) {
			i = 0
		}
	}
	return None
}

// FindAll appends the number of each string of a list, or None. Finding one
// waits for memory three times in a row. Here each of those loads is made for
// many strings in a loop of its own, where the processor overlaps them.
func (s *Set) FindAll(to []uint32, l *List) []uint32 {
	var hashes, guesses [batchSize]uint64
	for first := 0; first < l.Len(); first += batchSize {
		n := min(batchSize, l.Len()-first)
		for i := range n {
			hashes[i] = hash(l.At(uint32(first + i)))
		}
		for i, h := range hashes[:n] {
			guesses[i] = s.slots[s.home(h)]
		}
		s.warm(s.likely(guesses[:0], hashes[:n]))
		for i, h := range hashes[:n] {
			to = append(to, s.find(h, l.At(uint32(first+i))))
		}
	}
	return to
}

// likely appends the numbers of the strings that have some hashes.
func (s *Set) likely(to, hashes []uint64) []uint64 {
	for _, h := range hashes {
		for _, slot := range s.slots[s.home(h):] {
			if slot == 0 {
				break
			}
			if (slot^h)>>32 == 0 {
				to = append(to, uint64(uint32(slot)-1))
				break
			}
		}
	}
	return to
}

// warm loads some strings into the cache, overwriting their numbers.
func (s *Set) warm(numbers []uint64) {
	for i, n := range numbers {
		numbers[i] = uint64(s.Ends[n])
	}
	for i, end := range numbers {
		if end > 0 {
			numbers[i] = uint64(s.Text[end-1])
		}
	}
}

// Intern gives the number of text, adding it if it is new.
func (s *Set) Intern(text string) (uint32, error) {
	if i := s.Find(text); i != None {
		return i, nil
	}
	if err := s.Add(text); err != nil {
		return None, err
	}
	if old := s.slots; s.Len()*4 > len(old)*3 { // three quarters full
		s.slots = make([]uint64, len(old)*2)
		s.place(old)
	}
	s.place([]uint64{hash(text) | uint64(s.Len())})
	return uint32(s.Len() - 1), nil
}
