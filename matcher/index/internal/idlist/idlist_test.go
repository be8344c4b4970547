package idlist

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomList(rng *rand.Rand, n, below int) []uint32 {
	ids := make([]uint32, n)
	for i := range ids {
		ids[i] = uint32(rng.IntN(below))
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func TestRoundTripBetweenOtherBytes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 3000 {
		universe := []int{1, 2, 100, 7_000_000, math.MaxInt32}[rng.IntN(5)]
		ids := randomList(rng, rng.IntN(1+rng.IntN(300)), 1+rng.IntN(universe))
		if rng.IntN(2) == 0 {
			ids = slices.Compact(append(ids, uint32(universe-1)))
		}
		packed := append(Append([]byte{0xff}, ids, universe), bytes.Repeat([]byte{0xff}, Slack)...)
		packed = slices.Clip(packed[1:])
		if got := Decode([]uint32{9}, packed, universe); got[0] != 9 || !slices.Equal(got[1:], ids) ||
			Len(packed) != len(ids) {
			t.Fatalf("below %d: got %v, want %v", universe, got[1:], ids)
		}
	}
}

func BenchmarkDecode(b *testing.B) {
	const universe = 7_200_000
	ids := randomList(rand.New(rand.NewPCG(1, 0)), 120, universe)
	packed := append(Append(nil, ids, universe), make([]byte, Slack)...)
	for b.Loop() {
		ids = Decode(ids[:0], packed, universe)
	}
	b.ReportMetric(float64(len(packed)*8)/float64(len(ids)), "bits/id")
}
