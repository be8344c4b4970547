package idmap

import (
	"math/rand/v2"
	"testing"
)

func TestAgreesWithAMapAtAnyDensity(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, n := range []int{0, 1, 1000, blockSize + 5} {
		for _, step := range []uint64{1, 9, 1 << 32, 1<<63 + 1} {
			var b Builder
			want, keys := map[uint64]uint32{}, []uint64{0, 1<<64 - 1}
			for i := range n {
				key := uint64(rng.IntN(2*n)) * step
				want[key], keys = uint32(i), append(keys, key, key+1)
				b.Add(key, uint32(i))
			}
			m, values := b.Map(), append([]uint64(nil), keys...)
			m.Translate(values)
			for i, key := range keys {
				value, ok := want[key]
				if !ok {
					value = None
				}
				if m.Get(key) != value || values[i] != uint64(value) {
					t.Fatalf("%d keys, %d apart: %d gives %d and %d, want %d", n, step, key, m.Get(key), values[i],
						value)
				}
			}
			if size := 4*len(m.array) + 12*len(m.slots); size > 4*maxSparsity*(n+1) {
				t.Errorf("%d keys, %d apart, take %d bytes", n, step, size)
			}
		}
	}
}
