package index

import (
	"context"
	"errors"
	"math"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/extsort"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/idlist"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/strset"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/hugepage"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/radix"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// A listSection is a section of packed lists, filled by several workers.
type listSection struct {
	w     *datadir.Writer
	size  int64
	at    []uint32 // by page
	pairs pairs
	ranks []uint32
	task  progress.Task
}

// A packer is the part of a worker that samples and packs lists.
type packer struct {
	*listSection
	sampler sampler
	packed  []byte
}

func (s *listSection) packer() packer {
	return packer{listSection: s, sampler: sampler{ranks: s.ranks}}
}

func (p *packer) pack(page graph.ID, ids []graph.ID, most int) {
	p.at[page] = uint32(len(p.packed))
	p.packed = idlist.Append(p.packed, p.sampler.sample(ids, most), len(p.ranks))
}

func (p *packer) Commit(lists *extsort.Lists) error {
	for i := range lists.Len() {
		p.at[int(lists.First)+i] += uint32(p.size)
	}
	p.size += int64(len(p.packed))
	if p.size > math.MaxUint32 {
		return errors.New("more than 4 GiB of packed links")
	}
	_, err := p.w.Write(p.packed)
	p.packed = p.packed[:0]
	p.task.Add(int64(lists.Len()))
	return err
}

func (s *listSection) isAnchor(id graph.ID) bool { return s.pairs.counterpart[id] != graph.None }

// A linkWorker packs what articles link to, and counts degrees.
type linkWorker struct {
	packer
	out      []uint16 // shared: each page is one worker's
	incoming []uint64 // its own: links from anchors above all links
	reds     *reds    // nil in the target
}

func (w *linkWorker) Prepare(lists *extsort.Lists) {
	for i := range lists.Len() {
		from, ids := lists.First+graph.ID(i), lists.Of(i)
		count, most := uint64(1), TargetSample
		if w.isAnchor(from) {
			count, most = 1<<32|1, math.MaxInt
		}
		if w.reds != nil {
			articles, _ := slices.BinarySearch(ids, uint32(len(w.out)))
			ids, most = ids[:articles], SourceSample
		}
		for _, to := range ids {
			w.incoming[to] += count
		}
		w.out[from] = saturate(len(ids))
		w.pack(from, ids, most)
	}
}

func (w *linkWorker) Commit(lists *extsort.Lists) error {
	if w.reds != nil {
		w.reds.reverse(lists)
	}
	return w.packer.Commit(lists)
}

// writeLinks sorts what a scan has read into the sections links, nodes and titles.
func (s *listSection) writeLinks(
	ctx context.Context, sorter *extsort.Sorter, names *datadir.File, reds *reds,
) (links int64, err error) {
	out := make([]uint16, len(s.ranks))
	s.at, s.size = make([]uint32, len(out)), 0
	var workers []*linkWorker
	s.w.Begin("links")
	err = sorter.Drain(ctx, func() extsort.Worker {
		workers = append(workers, &linkWorker{s.packer(), out, hugepage.Make[uint64](len(out)), reds})
		return workers[len(workers)-1]
	})
	if err != nil {
		return 0, err
	}
	list, ambiguous := namesOf(names), datadir.Slice[bool](names, "disambiguation")
	nodes := make([]node, len(out))
	var titleAt uint32
	for id := range nodes {
		var incoming uint64
		for _, w := range workers {
			incoming += w.incoming[id]
		}
		n := node{title: titleAt, links: s.at[id], counterpart: s.pairs.counterpart[id], out: out[id],
			fromAnchors: saturate(int(incoming >> 32))}
		n.packed = min(uint32(incoming), maxIn)<<inShift | (list.Ends[id] - titleAt)
		if ambiguous[id] {
			n.packed |= disambiguation
		}
		if s.pairs.connected[id] {
			n.packed |= connected
		}
		nodes[id], titleAt, links = n, list.Ends[id], links+int64(uint32(incoming))
	}
	datadir.Put(s.w, "nodes", nodes)
	datadir.Put(s.w, "titles", list.Text[:titleAt])
	return links, nil
}

// reds numbers the missing titles that are linked, and gathers the source's
// links the other way round.
type reds struct {
	titles   strset.Sorted
	articles uint32
	ids      []graph.ID // by missing title
	reversed *extsort.Sorter
}

func newReds(s *scan, dir string) (*reds, error) {
	var order []uint32
	for n, linked := range s.linked {
		if linked {
			order = append(order, uint32(n))
		}
	}
	radix.Strings(order, s.missing.At)
	r := &reds{articles: uint32(s.titles.articles), ids: make([]graph.ID, len(s.linked))}
	for i, n := range order {
		r.ids[n] = r.articles + uint32(i)
	}
	r.titles = strset.Pack(len(order), func(i int) string { return s.missing.At(order[i]) })
	var err error
	r.reversed, err = extsort.New(dir, int(r.articles)+len(order))
	return r, err
}

func (r *reds) reverse(lists *extsort.Lists) {
	for i := range lists.Len() {
		for _, to := range lists.Of(i) {
			if to >= r.articles {
				to = r.ids[to-r.articles]
			}
			r.reversed.Add(to, lists.First+uint32(i))
		}
	}
}

// A linkerWorker packs the articles that link to each page of the source.
type linkerWorker struct {
	packer
	redAnchors []uint16
}

func (w *linkerWorker) Prepare(lists *extsort.Lists) {
	for i := range lists.Len() {
		page, ids := lists.First+graph.ID(i), lists.Of(i)
		red := int(page) - len(w.ranks)
		if red < 0 {
			w.pack(page, ids, SourceSample)
			continue
		}
		anchors := 0
		for _, id := range ids {
			if w.isAnchor(id) {
				anchors++
			}
		}
		w.redAnchors[red] = saturate(anchors)
		w.pack(page, ids, math.MaxInt)
	}
}

// writeLinkers adds the sections that only the source has.
func (s *listSection) writeLinkers(ctx context.Context, r *reds) error {
	redAnchors := make([]uint16, r.titles.Len)
	s.at, s.size = make([]uint32, len(s.ranks)+r.titles.Len), 0
	s.w.Begin("linkers")
	newWorker := func() extsort.Worker { return &linkerWorker{s.packer(), redAnchors} }
	if err := r.reversed.Drain(ctx, newWorker); err != nil {
		return err
	}
	datadir.Put(s.w, "linkers.at", s.at)
	putSorted(s.w, "reds", r.titles)
	datadir.Put(s.w, "reds.anchors", redAnchors)
	return nil
}
