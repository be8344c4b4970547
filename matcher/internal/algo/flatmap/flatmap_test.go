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

func TestAResetTableIsEmptyWhateverItsSize(t *testing.T) {
	var table Table[uint32, int]
	for _, keys := range []int{1000, 3, 5000, 0, 40} {
		table.Reset(keys / 2)
		for key := range uint32(keys) {
			if _, added := table.Put(key + 1); !added {
				t.Fatalf("with %d keys, %d is left over", keys, key+1)
			}
		}
		if table.Len() != keys || table.Get(uint32(keys+1)) != nil {
			t.Errorf("got %d keys, want %d", table.Len(), keys)
		}
	}
}
