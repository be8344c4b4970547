package matcher

import (
	"context"
	"fmt"
	"runtime/debug"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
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
func (m *Matcher) openOrMake(ctx context.Context, s stored, layout func(sections), make func(context.Context) error) error {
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

func (m *Matcher) openSearch(ctx context.Context) error {
	m.world.Search = new(search.Index)
	layout := func(s sections) {
		x := m.world.Search
		section(s, "prefixes", &x.Prefixes)
		section(s, "directory", &x.Directory)
		section(s, "words", &x.Words)
		section(s, "postings", &x.Postings)
		section(s, "twins", &m.spellings)
		section(s, "translated", &m.world.Translated)
	}
	return m.openOrMake(ctx, stored{name: "search", format: "search 2", from: m.Index.ID}, layout, func(ctx context.Context) (err error) {
		if !m.verified {
			if err := m.Index.Verify(ctx); err != nil {
				return err
			}
		}
		m.spellings, m.world.Translated = spelling.Build(m.world.Source), graph.Anchors(m.world.Target)
		m.world.Search, err = search.Build(ctx, m.world.Target)
		return err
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
	return stored{name: "model", format: fmt.Sprintf("model 1 %08x", rank.Layout()), from: m.Index.Source.Wiki + " " + m.Index.Target.Wiki}
}

func (d *model) layout(s sections) {
	if d.Language == nil {
		d.Language = &language.Model{Letters: new(letter.Model), Lexicon: new(lexicon.Lexicon)}
	}
	letters, words := d.Language.Letters, d.Language.Lexicon
	s.json("facts", &d.modelFacts)
	s.json("numbers", &[]any{&d.Method, &d.Paper, &letters.Language, &words.Pairs, &d.Index.Scale, &d.Index.Shift, &d.Subgraph.Scale, &d.Subgraph.Shift})
	section(s, "letters.contexts", &letters.Contexts)
	section(s, "letters.spellings", &letters.Spellings)
	section(s, "letters.background", &letters.Background)
	section(s, "lexicon.source", &words.Source)
	section(s, "lexicon.target", &words.Target)
	section(s, "lexicon.translations", &words.Translations)
	section(s, "lexicon.text", &words.Text)
	section(s, "lexicon.patterns", &words.Patterns)
	section(s, "trees.index", &d.Index.Forest)
	section(s, "trees.live", &d.Subgraph.Forest)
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
