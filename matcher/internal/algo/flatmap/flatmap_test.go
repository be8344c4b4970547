package flatmap

import (
	"maps"
	"testing"

	"pgregory.net/rapid"
)

func TestTableIsLikeAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var table Table[uint32, int]
		for range 3 {
			want := map[uint32]int{}
			for _, key := range rapid.SliceOf(rapid.Uint32Range(1, 300)).Draw(t, "keys") {
				*table.At(key)++
				want[key]++
			}
			got := map[uint32]int{}
			for key, value := range table.All() {
				got[key] = *value
			}
			if !maps.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
			for key := uint32(1); key <= 300; key++ {
				if value := table.Get(key); (value == nil) != (want[key] == 0) || value != nil && *value != want[key] {
					t.Fatalf("Get(%d) = %v, want %d", key, value, want[key])
				}
			}
			table.Clear()
		}
	})
}
