// Package matcher finds the articles of a target wiki that a source wiki's red
// links, and its unconnected articles, stand for. It uses no network.
//
// It works in a data folder that package index has filled:
//
//	index        both wikis' titles and links
//	search       the target's titles, in each edition, by word, and the source's by folded spelling
//	templates    the matches that editors wrote, from the source's XML dump
//	model        what [Train] learned; it holds no ids, so it outlives an index
//	matches      the answers of [Matcher.Match]
//	connections  the answers of [Matcher.Connect]
//
// Each file is immutable, replaced by rename, and names what it was made from.
// One that is stale, damaged or of another version is made again when needed.
package matcher

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"sync"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/baseline"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search/spelling"
)

var (
	// ErrNoModel means that the data folder has not been trained for its wikis.
	ErrNoModel = errors.New("no model")
	// ErrNotMade means that a read-only matcher needs a file that is missing or out of date.
	ErrNotMade = errors.New("not made yet")
)

// A Matcher answers from one data folder. The strings that it gives are copies.
//
// Once it has a model, Explain, MatchDraft and all methods of its [Answers] are
// safe for concurrent use. Train, Match, Connect and Close are not.
type Matcher struct {
	Index *index.Index

	dir       string
	world     features.World
	spellings spelling.Index
	model     *model // nil until trained
	files     []*datadir.File

	readOnly, verified bool
	// idle holds rankers for the model, since explanations come one title at a time.
	idle *sync.Pool
}

// Open opens a data folder and checks its files. A damaged index or search file
// is made again.
func Open(ctx context.Context, dir string) (*Matcher, error) {
	x, err := index.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	return (&Matcher{Index: x, dir: dir, verified: true}).start(ctx)
}

// OpenUnchecked is Open for one quick lookup, whose result may be used only if
// [Matcher.VerifyRead] then passes.
func OpenUnchecked(ctx context.Context, dir string) (*Matcher, error) {
	x, err := index.Open(dir)
	if err != nil {
		return nil, err
	}
	return (&Matcher{Index: x, dir: dir}).start(ctx)
}

// OpenReadOnly opens a trained data folder and checks its files. It never writes
// there, locks it or trains: where a file would have to be made, the error is
// [ErrNotMade].
func OpenReadOnly(ctx context.Context, dir string) (*Matcher, error) {
	x, err := index.Open(dir)
	if err != nil {
		return nil, err
	}
	if err := x.Verify(ctx); err != nil {
		return nil, errors.Join(err, x.Close())
	}
	return (&Matcher{Index: x, dir: dir, verified: true, readOnly: true}).start(ctx)
}

// start opens the files beside the index. If that fails, it closes the matcher.
func (m *Matcher) start(ctx context.Context) (*Matcher, error) {
	m.world.Pair = m.Index.Pair
	err := m.openSearch(ctx)
	if err == nil {
		if err = m.openModel(ctx); rebuildable(err) {
			err = nil
		}
	}
	if err == nil && m.readOnly {
		err = m.ready(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

// Close releases the folder's files.
func (m *Matcher) Close() error {
	err := m.Index.Close()
	for _, f := range m.files {
		err = errors.Join(err, f.Close())
	}
	return err
}

func (m *Matcher) path(name string) string { return filepath.Join(m.dir, name) }

var errStale = errors.New("made from other data")

func rebuildable(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, errStale) || errors.Is(err, datadir.ErrFormat) ||
		errors.Is(err, datadir.ErrDamaged)
}

// A stored file is one of the folder's, apart from the index.
type stored struct {
	name      string
	format    string
	from      string // what it must have been made from
	with      string // and with, if that matters to the caller
	readWhole bool   // by whoever opens it, so it is always checked
}

func (m *Matcher) write(s stored, fill func(*datadir.Writer)) error {
	return datadir.Write(m.path(s.name), s.format, func(w *datadir.Writer) error {
		w.JSON("from", [2]string{s.from, s.with})
		fill(w)
		return nil
	})
}

// open maps a file until the matcher is closed. Its content is checked
// only in a long job, since explaining one title reads so little of it.
func (m *Matcher) open(ctx context.Context, s stored, view func(*datadir.File)) error {
	f, err := datadir.Open(m.path(s.name), s.format)
	if err != nil {
		return err
	}
	var from [2]string
	f.JSON("from", &from)
	if f.Err() == nil && (from[0] != s.from || s.with != "" && from[1] != s.with) {
		err = errStale
	} else if m.verified || s.readWhole {
		err = f.Verify(ctx)
	}
	if err == nil {
		view(f)
		err = f.Err()
	}
	if err != nil {
		return errors.Join(err, f.Close())
	}
	m.files = append(m.files, f)
	return nil
}

// VerifyRead checks all that has been read from the folder's files.
func (m *Matcher) VerifyRead(ctx context.Context) error {
	err := m.Index.VerifyRead(ctx)
	for _, f := range m.files {
		err = cmp.Or(err, f.VerifyRead(ctx))
	}
	return err
}

// prepare checks the files before a long job, and makes a damaged search file again.
func (m *Matcher) prepare(ctx context.Context) error {
	if m.verified {
		return nil
	}
	if err := m.Index.Verify(ctx); err != nil {
		return err
	}
	m.verified = true
	m.dropDamagedModel(ctx)
	return m.openSearch(ctx)
}

func (m *Matcher) dropDamagedModel(ctx context.Context) {
	if m.model != nil && errors.Is(m.model.file.Verify(ctx), datadir.ErrDamaged) {
		m.model = nil
	}
}

// ready makes sure of a model. One that is damaged, or that another version
// wrote, is trained again from its recipe.
func (m *Matcher) ready(ctx context.Context) error {
	if m.model != nil {
		return nil
	}
	if err := m.openModel(ctx); errors.Is(err, fs.ErrNotExist) || errors.Is(err, errStale) {
		return fmt.Errorf("%s: %w for %s and %s; run \"redlinkbot train\" first", m.dir, ErrNoModel,
			m.Index.Source.Wiki, m.Index.Target.Wiki)
	}
	r, err := readRecipe(m.path(m.modelFile().name))
	if err != nil {
		const advice = `run "redlinkbot train" again, with the same options`
		return fmt.Errorf("%w: what it was trained with cannot be read (%v); %s", ErrNoModel, err, advice)
	}
	_, err = m.train(ctx, r, false)
	return err
}

// A ranker is either method's. It is not safe for concurrent use.
type ranker interface {
	Rank(*features.Query) rank.Ranking
	Reasons(*features.Query, rank.Choice) []answer.Reason
}

// rankers returns a maker of rankers for the model's method.
func (m *Matcher) rankers() func() ranker {
	if m.model.Method == Paper {
		world := baseline.Prepare(m.world)
		return func() ranker { return &baseline.Ranker{World: world, Weights: &m.model.Paper} }
	}
	world := m.world
	world.Language = m.model.Language
	return func() ranker { return &rank.Ranker{World: &world, Weights: &m.model.Index} }
}

func (m *Matcher) useModel(model *model) {
	m.model = model
	rankers := sync.OnceValue(m.rankers)
	m.idle = &sync.Pool{New: func() any { return rankers()() }}
}

// ranker gives a ranker for the caller alone, who may put it back among the idle.
func (m *Matcher) ranker() ranker { return m.idle.Get().(ranker) }

// lock takes the folder's lock, for writing.
func (m *Matcher) lock(ctx context.Context, file string) (context.Context, func(), error) {
	if m.readOnly {
		return nil, nil, fmt.Errorf("%s: %w", m.path(file), ErrNotMade)
	}
	return datadir.Acquire(ctx, m.dir)
}

func (m *Matcher) red(i int) graph.ID { return graph.ID(m.world.Source.Articles() + i) }
