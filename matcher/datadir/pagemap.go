package datadir

import (
	"encoding/binary"
	"os"
	"unsafe"
)

// blocksRead lists, in ascending order, the blocks of a mapping that have a page
// in this process's page table. Only Linux tells that.
func blocksRead(mapped []byte) (blocks []int, known bool) {
	const (
		entrySize        = 8
		presentOrSwapped = 3 << 62
	)
	pagemap, err := os.Open("/proc/self/pagemap")
	if err != nil {
		return nil, false
	}
	defer pagemap.Close()
	// Reading the first page shows whether the page table is told truly.
	if string(mapped[:len(magic)]) != magic {
		return nil, false
	}
	pageSize := os.Getpagesize()
	first := int64(uintptr(unsafe.Pointer(&mapped[0]))) / int64(pageSize)
	entries := make([]byte, (len(mapped)+pageSize-1)/pageSize*entrySize)
	if _, err := pagemap.ReadAt(entries, first*entrySize); err != nil || pageSize > blockSize {
		return nil, false
	}
	for page := range len(entries) / entrySize {
		block := page * pageSize / blockSize
		read := binary.NativeEndian.Uint64(entries[page*entrySize:])&presentOrSwapped != 0
		if read && (blocks == nil || blocks[len(blocks)-1] != block) {
			blocks = append(blocks, block)
		}
	}
	return blocks, len(blocks) > 0 && blocks[0] == 0
}
