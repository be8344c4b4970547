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
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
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
func (c *TrainingSet) learn(keep func(Pair) bool) *language.Model {
	m := LearnLanguage(&c.World, c.Pairs, keep)
	m.Bridges = c.learnBridges(keep)
	switch c.Without {
	case features.Sounds:
		m.Letters = LearnLanguage(&c.World, nil, nil).Letters
	case features.Meanings:
		m.Lexicon = LearnLanguage(&c.World, nil, nil).Lexicon
	}
	return m
}

// describeInFolds describes each example with a language model that has not
// seen it, and learns the model of all pairs.
func (c *TrainingSet) describeInFolds(ctx context.Context) ([]sample, *language.Model, error) {
	if err := c.LearnOnward(ctx); err != nil {
		return nil, nil, err
	}
	w, pairs, cases := c.World, c.Pairs, c.Examples
	folds := min(max(pairsInFolds/(len(pairs)+1), 1), maxFolds)
	task := progress.Start(ctx, "learning the language pair", int64(folds+1))
	defer task.Done()
	samples := make([]sample, len(cases))
	var whole *language.Model
	err := parallel.Each(ctx, "", folds+1, func() func(int) {
		return func(fold int) {
			defer task.Add(1)
			if fold == folds {
				whole = c.learn(nil)
				return
			}
			var members []int
			articles, titles := map[graph.ID]bool{}, map[string]bool{}
			for i, e := range cases {
				// Another spelling goes to the next fold, whose model knows its article.
				respelt := e.Origin == examples.Variant && !e.Renamed
				if respelt && (int(e.Answer)+1)%folds == fold {
					members, titles[e.Title] = append(members, i), true
				} else if !respelt && int(e.Answer)%folds == fold {
					members, articles[e.Answer], titles[e.Title] = append(members, i), true, true
				}
			}
			world := w
			world.Language = c.learn(func(p Pair) bool { return !articles[p.Article] && !titles[p.Source] })
			var gatherer features.Gatherer
			for _, i := range members {
				if ctx.Err() == nil {
					samples[i] = newSample(&gatherer, &world, cases, i)
				}
			}
		}
	})
	return samples, whole, err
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
	d := described{Query: boost.Query{Rows: slices.Clone(rows), Weight: weight}, kind: features.Kind(candidates)}
	for i := range candidates {
		d.articles = append(d.articles, candidates[i].Article)
		d.classes = append(d.classes, candidates[i].Class())
	}
	d.Right = slices.Index(d.articles, e.Answer)
	return d
}
