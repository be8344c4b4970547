package rank

import (
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/boost"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/letter"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/lexicon"
)

// A Pair is two titles of one subject. Article is the target article that they
// name, or None.
type Pair struct {
	language.Pair
	Article graph.ID
}

// NewPair pairs a source title with a target article.
func NewPair(target graph.Wiki, source string, article graph.ID) Pair {
	return Pair{language.Pair{Source: source, Target: target.Title(article)}, article}
}

// A sample is an example, described with its answer and without.
type sample struct {
	examples.Example
	with, without described
	// namesake is the same title in unrelated articles, where it means someone else.
	namesake described
}

type described struct {
	boost.Query
	articles []graph.ID
	classes  []uint8
	kind     int
}

// Learning a language model takes time in proportion to its pairs, so larger
// wikis get fewer folds, and need fewer: a fold is a smaller part of them.
const (
	MaxPairs     = 500_000 // learned from
	pairsInFolds = 400_000
	maxFolds     = 5
)

// LearnLanguage learns from the pairs that keep accepts; nil accepts all.
func LearnLanguage(w *features.World, pairs []Pair, keep func(Pair) bool) *language.Model {
	var kept []language.Pair
	for _, p := range pairs {
		if len(kept) < MaxPairs && (keep == nil || keep(p)) {
			kept = append(kept, p.Pair)
		}
	}
	return language.Learn(graph.Language(w.Source.Name()), kept)
}

// learn forgets the part of the language model that the set leaves out,
// since other features are built on it.
func (c *TrainingSet) learn(keep func(Pair) bool) (*letter.Model, *lexicon.Lexicon) {
	m := LearnLanguage(&c.World, c.Pairs, keep)
	switch c.Without {
	case features.Sounds:
		m.Letters = LearnLanguage(&c.World, nil, nil).Letters
	case features.Meanings:
		m.Lexicon = LearnLanguage(&c.World, nil, nil).Lexicon
	}
	return m.Letters, m.Lexicon
}

// A fold is some of the examples, and a language model that has not seen them.
type fold struct {
	articles map[graph.ID]bool
	titles   map[string]bool
	world    features.World
}

// foldOf sends another spelling to the next fold, whose model knows its article.
func foldOf(e examples.Example, folds int) (fold int, respelt bool) {
	if e.Origin == examples.Variant && !e.Renamed {
		return (int(e.Answer) + 1) % folds, true
	}
	return int(e.Answer) % folds, false
}

// learnInFolds learns each fold's language model, and that of all pairs.
func (c *TrainingSet) learnInFolds(ctx context.Context) ([]fold, *language.Model, error) {
	count := min(max(pairsInFolds/(len(c.Pairs)+1), 1), maxFolds)
	folds := make([]fold, count)
	for i := range folds {
		folds[i] = fold{map[graph.ID]bool{}, map[string]bool{}, c.World}
	}
	for _, e := range slices.Concat(c.Examples, c.Senses.Examples) {
		i, respelt := foldOf(e, count)
		folds[i].titles[e.Title] = true
		if !respelt {
			folds[i].articles[e.Answer] = true
		}
	}
	// With more pairs than can be learned from, one fold's model lacks none.
	if len(c.Pairs) < MaxPairs {
		folds = append(folds, fold{})
	}
	var jobs []func()
	for i := range folds {
		f := &folds[i]
		keep := func(p Pair) bool { return !f.articles[p.Article] && !f.titles[p.Source] }
		f.world.Language = new(language.Model)
		m := f.world.Language
		jobs = slices.Insert(jobs, 0, func() { m.Letters, m.Lexicon = c.learn(keep) })
		jobs = append(jobs, func() { m.Bridges = c.learnBridges(keep) })
	}
	if c.onward == nil {
		jobs = append(jobs, c.onwardJobs()...)
	}
	err := parallel.Do(ctx, "learning the language pair", jobs)
	for _, f := range folds {
		for i := range f.world.Language.Bridges {
			f.world.Language.Bridges[i].Onward = c.onward[i]
		}
	}
	whole := folds[len(folds)-1].world.Language
	return folds[:count], whole, err
}

// pose describes each example with a language model that has not seen it.
func (c *TrainingSet) pose(ctx context.Context, folds []fold) ([]sample, error) {
	samples := make([]sample, len(c.Examples))
	return samples, parallel.Each(ctx, "posing hidden langlinks", len(samples), func() func(int) {
		gatherers := make([]features.Gatherer, len(folds)) // each remembers one model's spellings
		return func(i int) {
			n, _ := foldOf(c.Examples[i], len(folds))
			samples[i] = newSample(&gatherers[n], &folds[n].world, c.Examples, i)
		}
	})
}

func newSample(g *features.Gatherer, w *features.World, all []examples.Example, i int) sample {
	e := all[i]
	e.OneEdition = examples.OneEdition(e.Answer)
	s := sample{Example: e}
	candidates, rows := g.Gather(w, &e.Query)
	s.with = describe(candidates, rows, e, 1-examples.NoMatch)
	doubtful := examples.Doubtful(w, e, candidates)
	without := e.WithoutAnswer()
	candidates, rows = g.Again(&without.Query)
	s.without = describe(candidates, rows, without, examples.NoMatch)
	if doubtful {
		// It is still measured, but teaches nothing.
		s.with.Weight, s.without.Weight = 0, 0
	} else if namesake, weight := examples.Namesake(w, e, all[i+1:]); weight > 0 {
		candidates, rows = g.Gather(w, &namesake.Query)
		s.namesake = describe(candidates, rows, namesake, weight)
	}
	return s
}

func describe(candidates []features.Candidate, rows []float32, e examples.Example, weight float32) described {
	d := described{Query: boost.Query{Rows: slices.Clone(rows), Weight: weight * e.Weight},
		kind: features.Kind(candidates)}
	for i := range candidates {
		d.articles = append(d.articles, candidates[i].Article)
		d.classes = append(d.classes, candidates[i].Class())
	}
	d.Right = slices.Index(d.articles, e.Answer)
	return d
}
