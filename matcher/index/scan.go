package index

import (
	"context"
	"sync"
	"sync/atomic"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/extsort"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/idmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/strset"
)

const batchSize, batchesAhead = 8192, 16

// A scan reads one wiki's links into a sorter. Links end at an article's id or,
// in the source, at the number of articles plus that of a missing title.
type scan struct {
	set     tables
	titles  *titles
	missing *strset.Set // nil in the target
	linked  []bool      // by missing title
	sorter  *extsort.Sorter
}

// end gives what a link to a title ends at, or None. The name is the title's
// number, if it has a page.
func (s *scan) end(r *sqldump.Reader, title string, name uint32) uint32 {
	if name != strset.None {
		if article := s.titles.resolve(name); article != graph.None {
			return article &^ toSection
		}
		return graph.None
	}
	if article := s.titles.variants.find(title); article != graph.None {
		return article
	}
	if s.missing == nil || !validTitle(title) {
		return graph.None
	}
	n, err := s.missing.Intern(title)
	if err != nil {
		r.Fail(err)
		return graph.None
	}
	if int(n) == len(s.linked) {
		s.linked = append(s.linked, false)
	}
	return uint32(s.titles.articles) + n
}

func (s *scan) readLinktarget(ctx context.Context) (*idmap.Map, error) {
	var ends idmap.Builder
	if !s.set.Has(dump.Linktarget) {
		return ends.Map(), nil
	}
	err := s.set.read(ctx, dump.Linktarget, func(r *sqldump.Reader) {
		id, namespace, title := r.Int("lt_id"), r.Int("lt_namespace"), r.Text("lt_title")
		queue := lookups[int64]{in: s.titles.names, found: func(id int64, title string, name uint32) {
			if end := s.end(r, title, name); end != graph.None {
				ends.Add(uint64(id), end)
			}
		}}
		for r.Next() {
			if namespace.Int() == 0 {
				queue.add(id.Int(), title.Title())
			}
		}
		queue.flush()
	})
	return ends.Map(), err
}

// A batch holds links as the dump has them, to be translated all at once.
type batch struct {
	from, to []uint64
}

func (b *batch) add(from, to int64) (full bool) {
	b.from, b.to = append(b.from, uint64(from)), append(b.to, uint64(to))
	return len(b.from) == batchSize
}

// flush sorts a batch whose ends are translated already.
func (s *scan) flush(b *batch, pages *idmap.Map) error {
	pages.Translate(b.from)
	articles := uint64(s.titles.articles)
	for i, from := range b.from {
		to := b.to[i]
		if from == uint64(idmap.None) || to == uint64(idmap.None) || from == to {
			continue
		}
		if to >= articles {
			s.linked[to-articles] = true
		}
		s.sorter.Add(uint32(from), uint32(to))
	}
	b.from, b.to = b.from[:0], b.to[:0]
	return s.sorter.Err()
}

func (s *scan) readPagelinks(ctx context.Context, ends *idmap.Map, titlesDone func()) error {
	pages := byPageID(s.titles.pages)
	var writeErr error
	err := s.set.read(ctx, dump.Pagelinks, func(r *sqldump.Reader) {
		if r.Has("pl_title") {
			writeErr = s.linksByTitle(r, pages, ends)
		} else {
			titlesDone()
			writeErr = s.linksByID(r, pages, ends)
		}
	})
	if writeErr != nil {
		return writeErr
	}
	return err
}

// linksByID reads the schema of 2024 and later. The page table has the last
// word on a page's namespace, but asking the row first saves half the work.
func (s *scan) linksByID(r *sqldump.Reader, pages, ends *idmap.Map) error {
	from, namespace, target := r.Int("pl_from"), optional(r, r.Int, "pl_from_namespace"), r.Int("pl_target_id")
	// Parsing alone keeps one processor busy, so another translates and sorts.
	full, free := make(chan *batch, batchesAhead), make(chan *batch, batchesAhead)
	for range batchesAhead - 1 {
		free <- new(batch)
	}
	var err error
	var failed atomic.Bool
	var sorting sync.WaitGroup
	sorting.Go(func() {
		for b := range full {
			if err == nil {
				ends.Translate(b.to)
				err = s.flush(b, pages)
				failed.Store(err != nil)
			}
			free <- b
		}
	})
	b := new(batch)
	for r.Next() {
		if namespace.Int() == 0 && b.add(from.Int(), target.Int()) {
			if failed.Load() {
				break
			}
			full <- b
			b = <-free
		}
	}
	full <- b
	close(full)
	sorting.Wait()
	return err
}

// linksByTitle reads the old schema, and the transitional one, in which a row
// has a title, a target id or both.
func (s *scan) linksByTitle(r *sqldump.Reader, pages, ends *idmap.Map) error {
	from, namespace, title := r.Int("pl_from"), r.Int("pl_namespace"), r.Text("pl_title")
	fromNamespace, target := optional(r, r.Int, "pl_from_namespace"), optional(r, r.Int, "pl_target_id")
	var b batch
	var lastTitle []byte // rows often come grouped by title
	lastEnd := graph.None
	for r.Next() {
		if namespace.Int() != 0 || fromNamespace.Int() != 0 {
			continue
		}
		if title.Text() == "" {
			if target.Int() != 0 && !s.set.Has(dump.Linktarget) {
				return s.set.Missing(dump.Linktarget)
			}
			lastTitle, lastEnd = lastTitle[:0], ends.Get(uint64(target.Int()))
		} else if title.Text() != string(lastTitle) {
			lastTitle = append(lastTitle[:0], title.Text()...)
			spaced := title.Title()
			lastEnd = s.end(r, spaced, s.titles.names.Find(spaced))
		}
		if b.add(from.Int(), int64(lastEnd)) {
			if err := s.flush(&b, pages); err != nil {
				return err
			}
		}
	}
	return s.flush(&b, pages)
}
