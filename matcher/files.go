package matcher

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/baseline"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/letter"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/lexicon"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search/spelling"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

// sections moves a set of arrays to a file, or views them in one, so that each
// file's layout is written down once.
type sections struct {
	to   *datadir.Writer
	from *datadir.File
}

func section[S ~[]T, T any](s sections, name string, items *S) {
	if s.to != nil {
		datadir.Put(s.to, name, *items)
	} else {
		*items = datadir.Slice[T](s.from, name)
	}
}

func (s sections) json(name string, v any) {
	if s.to != nil {
		s.to.JSON(name, v)
	} else {
		s.from.JSON(name, v)
	}
}

// openOrMake opens a file, having made it first if need be.
func (m *Matcher) openOrMake(ctx context.Context, s stored, layout func(sections),
	make func(context.Context) error) error {
	open := func() error { return m.open(ctx, s, func(f *datadir.File) { layout(sections{from: f}) }) }
	if err := open(); !rebuildable(err) {
		return err
	}
	locked, release, err := m.lock(ctx, s.name)
	if err != nil {
		return err
	}
	defer release()
	// Whoever held the lock may have made it.
	if err := open(); !rebuildable(err) {
		return err
	}
	if err := make(locked); err != nil {
		return err
	}
	if err := m.write(s, func(w *datadir.Writer) { layout(sections{to: w}) }); err != nil {
		return err
	}
	err = open()
	m.release()
	return err
}

// release gives back the memory of a finished stage.
func (m *Matcher) release() {
	m.Index.Release()
	for _, f := range m.files {
		f.Release()
	}
	debug.FreeOSMemory()
}

func searchLayout(s sections, name string, x *search.Index) {
	section(s, name+".words", &x.Words)
	section(s, name+".words.bins", &x.WordBins)
	section(s, name+".postings", &x.Postings)
	section(s, name+".marks", &x.Marks)
	section(s, name+".titles", &x.Titles)
	section(s, name+".titles.bins", &x.TitleBins)
	section(s, name+".minor", &x.Minor)
	section(s, name+".prefixes", &x.Prefixes)
}

func (m *Matcher) openSearch(ctx context.Context) error {
	w := &m.world
	w.Search, w.EditionSearch = new(search.Index), nil
	for range w.Editions {
		w.EditionSearch = append(w.EditionSearch, new(search.Index))
	}
	layout := func(s sections) {
		searchLayout(s, "target", w.Search)
		for i, e := range w.Editions {
			searchLayout(s, "edition."+e.Language, w.EditionSearch[i])
		}
		section(s, "spellings", &m.spellings)
		section(s, "translated", &w.Translated)
	}
	file := stored{name: "search", format: "search 5", from: m.Index.ID}
	return m.openOrMake(ctx, file, layout, func(ctx context.Context) error {
		if err := m.Index.Verify(ctx); err != nil {
			return err
		}
		var spellings sync.WaitGroup
		spellings.Go(func() { m.spellings = spelling.Build(w.Source) })
		defer spellings.Wait()
		return w.Index(ctx)
	})
}

// A model is what Train leaves.
type model struct {
	modelFacts
	Method Method
	Paper  baseline.Weights
	rank.Model
	Known  knowledge.Base
	recipe recipe // only while it is saved

	id   string
	file *datadir.File
}

type modelFacts struct {
	// IndexID is the last index that training was done on.
	IndexID string
	Quality float64 // F1 on held-out langlinks
}

func (m *Matcher) modelFile() stored {
	return stored{name: "model", format: fmt.Sprintf("model 3 %08x", rank.Version()),
		from: m.Index.Source.Wiki + " " + m.Index.Target.Wiki}
}

func lexiconLayout(s sections, name string, x **lexicon.Lexicon) {
	if *x == nil {
		*x = new(lexicon.Lexicon)
	}
	words := *x
	s.json(name+".pairs", &words.Pairs)
	section(s, name+".source", &words.Source)
	section(s, name+".target", &words.Target)
	section(s, name+".translations", &words.Translations)
	section(s, name+".text", &words.Text)
	section(s, name+".patterns", &words.Patterns)
	section(s, name+".suffixes", &words.Suffixes)
}

func languageLayout(s sections, name string, model **language.Model) {
	if *model == nil {
		*model = &language.Model{Letters: new(letter.Model)}
	}
	m := *model
	var bridges []string
	for _, b := range m.Bridges {
		bridges = append(bridges, b.Language)
	}
	s.json(name+".names", &[]any{&m.Letters.Language, &bridges})
	section(s, name+".contexts", &m.Letters.Contexts)
	section(s, name+".spellings", &m.Letters.Spellings)
	section(s, name+".background", &m.Letters.Background)
	section(s, name+".characters", &m.Letters.Characters)
	section(s, name+".readings", &m.Letters.Readings)
	section(s, name+".languages", &m.Letters.Languages)
	lexiconLayout(s, name+".lexicon", &m.Lexicon)
	for i, edition := range bridges {
		if i == len(m.Bridges) {
			m.Bridges = append(m.Bridges, language.Bridge{Language: edition})
		}
		languageLayout(s, edition+".from", &m.Bridges[i].From)
		lexiconLayout(s, edition+".onward", &m.Bridges[i].Onward)
	}
}

func (d *model) layout(s sections) {
	s.json("facts", &d.modelFacts)
	s.json("numbers", &[]any{&d.Method, &d.Paper, &d.Index.Calibration, &d.Subgraph.Calibration, &d.Senses.Calibration})
	languageLayout(s, "language", &d.Language)
	section(s, "trees.index", &d.Index.Forest)
	section(s, "trees.subgraph", &d.Subgraph.Forest)
	section(s, "trees.senses", &d.Senses.Forest)
	section(s, "known.text", &d.Known.Text)
	section(s, "known.starts", &d.Known.Starts)
}

func (m *Matcher) openModel(ctx context.Context) error {
	m.model = nil
	d := new(model)
	err := m.open(ctx, m.modelFile(), func(f *datadir.File) {
		d.layout(sections{from: f})
		d.id, d.file = f.Checksum("facts", recipeSection), f
	})
	if err == nil {
		m.useModel(d)
	}
	return err
}

func (m *Matcher) saveModel(ctx context.Context, d *model) error {
	err := m.write(m.modelFile(), func(w *datadir.Writer) {
		d.layout(sections{to: w})
		w.JSON("estimate", d.Estimate)
		w.JSON(recipeSection, d.recipe)
	})
	if err != nil {
		return err
	}
	return m.openModel(ctx)
}

// estimate is read apart from the rest, since few commands need it.
func (d *model) estimate() (e quality.Estimate, err error) {
	d.file.JSON("estimate", &e)
	return e, d.file.Err()
}
