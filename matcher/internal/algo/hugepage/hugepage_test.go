package hugepage

import (
	"slices"
	"testing"
)

func TestAnArrayOfAnySizeIsZero(t *testing.T) {
	for _, n := range []int{0, 1, Size/4 - 1, Size / 4, Size + 1} {
		if items := Make[uint32](n); len(items) != n || slices.ContainsFunc(items, func(v uint32) bool { return v != 0 }) {
			t.Errorf("an array of %d has %d items, or is not zero", n, len(items))
		}
	}
}
