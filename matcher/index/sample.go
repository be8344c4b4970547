package index

import (
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/hugepage"
)

// sampleRanks orders a wiki's articles for sampling: anchors first, and then by
// a hash. An anchor is hashed by its id in the target in both wikis, so the
// samples of two counterparts' links overlap as much as they can. No two
// articles have the same rank.
func sampleRanks(counterparts []graph.ID, isSource bool) []uint32 {
	ranks := hugepage.Make[uint32](len(counterparts))
	for id, counterpart := range counterparts {
		switch {
		case counterpart == graph.None:
			ranks[id] = 1<<31 | scramble(uint32(id))
		case isSource:
			ranks[id] = scramble(counterpart)
		default:
			ranks[id] = scramble(uint32(id))
		}
	}
	return ranks
}

// scramble is a one-to-one hash of 31 bits.
func scramble(x uint32) uint32 {
	const mask = 1<<31 - 1
	x = (x + 0x3c6ef372) * 0x7feb352d & mask
	x = (x ^ x>>15) * 0x846ca68b & mask
	return x ^ x>>16
}

// A sampler cuts lists down to their best ranked articles.
type sampler struct {
	ranks             []uint32
	listed, work, ids []uint32
}

// sample keeps the order of ids. The result is valid until the next call.
func (s *sampler) sample(ids []graph.ID, size int) []graph.ID {
	if len(ids) <= size {
		return ids
	}
	s.listed = slices.Grow(s.listed[:0], len(ids))[:len(ids)]
	for i, id := range ids {
		s.listed[i] = s.ranks[id]
	}
	s.work = append(s.work[:0], s.listed...)
	last := nthSmallest(s.work, size-1)
	s.ids = slices.Grow(s.ids[:0], size+1)[:size+1]
	n := 0
	for i, rank := range s.listed {
		s.ids[n] = ids[i]
		if rank <= last {
			n++
		}
	}
	return s.ids[:size]
}

// nthSmallest is quickselect on distinct values. They are hashes, so any pivot
// will do, and the partition has no branch to mispredict.
func nthSmallest(values []uint32, n int) uint32 {
	for {
		pivot, rest := values[0], values[1:]
		below := 0
		for i, value := range rest {
			rest[i], rest[below] = rest[below], value
			below += int((uint64(value) - uint64(pivot)) >> 63)
		}
		switch {
		case n == below:
			return pivot
		case n < below:
			values = rest[:below]
		default:
			values, n = rest[below:], n-below-1
		}
	}
}
