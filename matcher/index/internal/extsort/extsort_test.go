package extsort

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

// A collector appends each page's list to one that all collectors share.
type collector struct{ all *[][]uint32 }

func (collector) Prepare(*Lists) {}

func (c collector) Commit(l *Lists) error {
	if int(l.First) != len(*c.all) {
		return errors.New("out of order")
	}
	for i := range l.Len() {
		*c.all = append(*c.all, slices.Clone(l.Of(i)))
	}
	return nil
}

func filled(t *testing.T, dir string, pages, links int) (*Sorter, [][]uint32) {
	s, err := New(dir, pages)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	rng, added := rand.New(rand.NewPCG(1, 0)), make([][]uint32, pages)
	for range links {
		from, to := rng.IntN(1+rng.IntN(pages)), rng.Uint32()>>rng.IntN(33)
		added[from] = append(added[from], to)
		s.Add(uint32(from), to)
	}
	return s, added
}

func TestListsComeBackSortedAndOnce(t *testing.T) {
	for _, size := range [][2]int{{0, 0}, {5, 0}, {1, chunkSize / linkSize}, {1 << bucketBits, 100},
		{5<<bucketBits + 3, 300_000}} {
		dir := t.TempDir()
		s, want := filled(t, dir, size[0], size[1])
		var got [][]uint32
		if err := s.Drain(t.Context(), func() Worker { return collector{&got} }); err != nil || len(got) != len(want) {
			t.Fatalf("%v: %d lists, %v", size, len(got), err)
		}
		for page, ids := range want {
			if slices.Sort(ids); !slices.Equal(got[page], slices.Compact(ids)) {
				t.Fatalf("%v: page %d has %v", size, page, got[page])
			}
		}
		s.Close()
		if left, _ := os.ReadDir(dir); len(left) > 0 {
			t.Errorf("left %v", left)
		}
	}
}

func TestFailuresAreReported(t *testing.T) {
	newWorker := func() Worker { return collector{new([][]uint32)} }
	s, _ := filled(t, t.TempDir(), 3<<bucketBits, 10)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := s.Drain(ctx, newWorker); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	s.file.Close()
	for range chunkSize {
		s.Add(0, 1)
	}
	if err := s.Drain(t.Context(), newWorker); !errors.Is(err, os.ErrClosed) {
		t.Errorf("after a failed write: %v", err)
	}
}
