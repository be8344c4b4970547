package index

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/extsort"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/strset"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// The two wikis, as indexes of arrays.
const (
	sourceSide = iota
	targetSide
)

var prefixes = [2]string{"source.", "target."}

const stagePrefix = "index-stage-"

// A stage makes one file, at most once, unless an earlier run has made it.
type stage struct {
	path string
	days *calendar
	once sync.Once
	file *datadir.File
	err  error
}

// newStage names the file after all that its content depends on.
func (b *build) newStage(name string, inputs ...any) *stage {
	sum := sha256.Sum256(fmt.Append(nil, format, inputs))
	return &stage{days: &b.days, path: filepath.Join(b.dir, fmt.Sprintf("%s%s-%x", stagePrefix, name, sum[:8]))}
}

func (s *stage) run(ctx context.Context, fill func(*datadir.Writer) error) (*datadir.File, error) {
	s.once.Do(func() {
		if earlier, err := datadir.Open(s.path, format); err == nil {
			if earlier.Verify(ctx) == nil {
				s.file = earlier
				s.days.load(earlier)
				return
			}
			earlier.Close()
		}
		if s.err = ctx.Err(); s.err == nil {
			s.err = datadir.WritePrivate(s.path, format, func(w *datadir.Writer) error {
				defer s.days.store(w)
				return fill(w)
			})
		}
		if s.err == nil {
			s.file, s.err = datadir.Open(s.path, format)
		}
		debug.FreeOSMemory()
	})
	return s.file, s.err
}

// A build is the stages of one index.
type build struct {
	dir             string
	sets            [2]tables
	titles, links   [2]*stage
	pairs, editions *stage
	names           [2]sharedTitles
	days            calendar
	chosen          []Edition
}

func newBuild(dir string, sets [2]*dump.Set) *build {
	b := &build{dir: dir, days: calendar{days: map[string]time.Time{}}}
	var pairInputs []any
	for side, set := range sets {
		b.sets[side] = tables{set, &b.days}
		b.titles[side] = b.newStage(prefixes[side]+"titles",
			set.Files[dump.Page], set.Files[dump.Redirect], set.Files[dump.PageProps])
		pairInputs = append(pairInputs, filepath.Base(b.titles[side].path), set.Files[dump.Langlinks])
	}
	b.pairs = b.newStage("pairs", pairInputs...)
	b.editions = b.newStage("editions", pairInputs...)
	for side, set := range sets {
		b.links[side] = b.newStage(prefixes[side]+"links",
			pairInputs, set.Files[dump.Linktarget], set.Files[dump.Pagelinks])
	}
	return b
}

func (b *build) stages() []*stage {
	return []*stage{b.titles[0], b.titles[1], b.pairs, b.editions, b.links[0], b.links[1]}
}

func (b *build) close() {
	for _, s := range b.stages() {
		if s.file != nil {
			s.file.Close()
			s.file = nil
		}
	}
}

// removeStages deletes all stage files but those given. A failure only wastes space.
func removeStages(dir string, keep ...*stage) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		kept := slices.ContainsFunc(keep, func(s *stage) bool { return s.path == path })
		if strings.HasPrefix(entry.Name(), stagePrefix) && !kept {
			os.Remove(path)
		}
	}
}

func (b *build) run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	for side := range b.sets {
		group.Go(func() error {
			if _, err := b.titlesFile(ctx, side); err != nil {
				return err
			}
			_, err := b.links[side].run(ctx, func(w *datadir.Writer) error { return b.writeLinks(ctx, side, w) })
			return err
		})
	}
	group.Go(func() error {
		pairs, err := b.pairsFile(ctx)
		if err != nil {
			return err
		}
		pairs.JSON("editions", &b.chosen)
		names, err := b.titlesFile(ctx, targetSide)
		if err != nil {
			return err
		}
		_, err = b.editions.run(ctx, func(w *datadir.Writer) error {
			return writeEditions(ctx, b.sets[targetSide], names, b.chosen, w)
		})
		return err
	})
	return group.Wait()
}

func (b *build) titlesFile(ctx context.Context, side int) (*datadir.File, error) {
	return b.titles[side].run(ctx, func(w *datadir.Writer) error { return writeTitles(ctx, b.sets[side], w) })
}

// sharedTitles keeps a wiki's hashed titles in memory while a stage needs them.
type sharedTitles struct {
	sync.Mutex
	titles *titles
	users  int
}

// borrowTitles gives the titles until done is called, which may be called again.
func (b *build) borrowTitles(ctx context.Context, side int) (t *titles, done func(), err error) {
	file, err := b.titlesFile(ctx, side)
	if err != nil {
		return nil, nil, err
	}
	shared := &b.names[side]
	shared.Lock()
	defer shared.Unlock()
	if shared.titles == nil {
		if shared.titles, err = loadTitles(file, b.sets[side].Wiki); err != nil {
			return nil, nil, err
		}
	}
	shared.users++
	return shared.titles, sync.OnceFunc(func() {
		shared.Lock()
		defer shared.Unlock()
		shared.users--
		if shared.users == 0 {
			shared.titles.names, shared.titles = nil, nil
			file.Release()
			debug.FreeOSMemory()
		}
	}), nil
}

func (b *build) pairsFile(ctx context.Context) (*datadir.File, error) {
	return b.pairs.run(ctx, func(w *datadir.Writer) error {
		var names [2]*titles
		for _, side := range []int{targetSide, sourceSide} {
			t, done, err := b.borrowTitles(ctx, side)
			if err != nil {
				return err
			}
			defer done()
			names[side] = t
		}
		return writePairs(ctx, b.sets, names, w)
	})
}

// scanLinks reads linktarget and pagelinks. The caller closes the sorters.
func (b *build) scanLinks(ctx context.Context, side int) (sorter *extsort.Sorter, r *reds, err error) {
	t, done, err := b.borrowTitles(ctx, side)
	if err != nil {
		return nil, nil, err
	}
	defer done()
	s := &scan{set: b.sets[side], titles: t}
	if side == sourceSide {
		s.missing = strset.NewSet(strset.List{})
	}
	if s.sorter, err = extsort.New(b.dir, t.articles); err != nil {
		return nil, nil, err
	}
	ends, err := s.readLinktarget(ctx)
	if err == nil {
		err = s.readPagelinks(ctx, ends, done)
	}
	if err == nil && side == sourceSide {
		r, err = newReds(s, b.dir)
	}
	if err != nil {
		s.sorter.Close()
		return nil, nil, err
	}
	return s.sorter, r, nil
}

// writeLinks is the stage that reads a wiki's links.
func (b *build) writeLinks(ctx context.Context, side int, w *datadir.Writer) error {
	sorter, reds, err := b.scanLinks(ctx, side)
	if err != nil {
		return err
	}
	defer sorter.Close()
	if reds != nil {
		defer reds.reversed.Close()
	}
	debug.FreeOSMemory()
	pairsFile, err := b.pairsFile(ctx)
	if err != nil {
		return err
	}
	lists, names := &listSection{w: w, pairs: loadPairs(pairsFile, prefixes[side])}, b.titles[side].file
	defer names.Release()
	lists.ranks = sampleRanks(lists.pairs.counterpart, side == sourceSide)
	counts := Counts{Articles: len(lists.ranks), Redirects: len(datadir.Slice[uint32](names, "redirects.to"))}
	for _, counterpart := range lists.pairs.counterpart {
		if counterpart != graph.None {
			counts.Anchors++
		}
	}
	pages := counts.Articles
	if reds != nil {
		counts.Reds = reds.titles.Len
		pages += counts.Articles + counts.Reds
	}
	lists.task = progress.Start(ctx, "sorting the links of "+b.sets[side].Wiki, int64(pages))
	defer lists.task.Done()
	if counts.Links, err = lists.writeLinks(ctx, sorter, names, reds); err != nil {
		return err
	}
	w.JSON("counts", counts)
	if reds != nil {
		return lists.writeLinkers(ctx, reds)
	}
	return nil
}

func (b *build) about() (About, error) {
	var dumps [2]Dump
	for side, set := range b.sets {
		if err := set.checkOneDate(); err != nil {
			return About{}, err
		}
		dumps[side].Set = *set.Set
		b.links[side].file.JSON("counts", &dumps[side].Counts)
		if err := b.links[side].file.Err(); err != nil {
			return About{}, err
		}
	}
	return About{Source: dumps[sourceSide], Target: dumps[targetSide], Editions: b.chosen}, nil
}

// assemble copies the stages' results into the index.
func (b *build) assemble(ctx context.Context, about About) error {
	task := progress.Start(ctx, "writing the index", 0)
	defer task.Done()
	return datadir.Write(filepath.Join(b.dir, FileName), format, func(w *datadir.Writer) error {
		w.JSON("about", about)
		w.JSON("wikis", []string{about.Source.Wiki, about.Target.Wiki}) // for the ID
		for side, prefix := range prefixes {
			for _, name := range []string{
				"redirects.text", "redirects.blocks", "redirects.to", "variants.text", "variants.blocks", "variants.to",
			} {
				w.Copy(ctx, prefix+name, b.titles[side].file, name)
			}
			names := []string{"nodes", "titles", "links"}
			if side == sourceSide {
				names = append(names, "reds.text", "reds.blocks", "reds.anchors", "linkers", "linkers.at")
			}
			for _, name := range names {
				w.Copy(ctx, prefix+name, b.links[side].file, name)
			}
		}
		for _, e := range about.Editions {
			for _, name := range []string{editionPrefix(e) + "text", editionPrefix(e) + "ends"} {
				w.Copy(ctx, name, b.editions.file, name)
			}
		}
		return nil
	})
}
