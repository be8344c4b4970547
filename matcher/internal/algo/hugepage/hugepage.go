// Package hugepage makes large arrays that are read at random. In pages of the
// usual size, nearly every such read must first look its page up in memory.
package hugepage

import "unsafe"

// Size is that of a huge page.
const Size = 2 << 20

// Make is make([]T, n), in huge pages where the system has them to give.
func Make[T any](n int) []T {
	items := make([]T, n)
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), n*int(unsafe.Sizeof(*new(T))))
	if skip := int(-uintptr(unsafe.Pointer(unsafe.SliceData(bytes))) % Size); len(bytes) >= skip+Size {
		collapse(bytes[skip:][:(len(bytes)-skip)/Size*Size])
	}
	return items
}
