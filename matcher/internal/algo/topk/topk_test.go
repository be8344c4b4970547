package topk

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestSortedGivesTheBest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scores := rapid.SliceOf(rapid.SampledFrom([]float32{-7.5, -1, 0, 0.25, 3, 1e9})).Draw(t, "scores")
		n := rapid.IntRange(0, 12).Draw(t, "n")
		var items []Item
		var want []uint32
		for id, score := range scores {
			items, want = append(items, Of(score, uint32(id))), append(want, uint32(id))
		}
		slices.SortStableFunc(want, func(a, b uint32) int { return cmp.Compare(scores[b], scores[a]) })
		got := Sorted(items, n)
		if len(got) != min(n, len(scores)) {
			t.Fatalf("got %d items", len(got))
		}
		for i, item := range got {
			if item.ID() != want[i] || item.Score() != scores[want[i]] {
				t.Fatalf("place %d has %d with %v, want %d", i, item.ID(), item.Score(), want[i])
			}
		}
	})
}
