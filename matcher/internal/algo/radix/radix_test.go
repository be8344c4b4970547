package radix

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSortIsAStableSortOfSomeBits(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		low := rng.IntN(65)
		high := low + rng.IntN(65-low)
		keys := make([]uint64, rng.IntN(4*fewKeys))
		for i := range keys {
			keys[i] = rng.Uint64() >> (low % 3 * 20) // some digits are the same in all keys
		}
		digit := func(key uint64) uint64 { return key << (64 - high) >> (64 - high + low) }
		want := slices.Clone(keys)
		slices.SortStableFunc(want, func(a, b uint64) int { return cmp.Compare(digit(a), digit(b)) })
		if Sort(keys, nil, low, high); !slices.Equal(keys, want) {
			t.Fatalf("bits %d to %d of %d keys are out of order", low, high, len(keys))
		}
	}
}

func TestStrings(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	texts, ids := make([]string, 5000), make([]uint32, 5000)
	for i := range texts {
		for range rng.IntN(6) {
			texts[i] += []string{"\x00", "a", "List of ", "ї", "\xff"}[rng.IntN(5)]
		}
		ids[i] = uint32(i)
	}
	Strings(ids, func(id uint32) string { return texts[id] })
	for i, want := range slices.Sorted(slices.Values(texts)) {
		if texts[ids[i]] != want {
			t.Fatalf("place %d has %q, want %q", i, texts[ids[i]], want)
		}
	}
}
