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

// A sample is an example, described with its answer and without.
type sample struct {
	examples.Example
	with, without described
}

type described struct {
	boost.Query
	articles []graph.ID
}

// Learning a language model takes time in proportion to its pairs, so larger
// wikis get fewer folds, and need fewer: a fold is a smaller part of them.
const (
	MaxPairs     = 500_000 // learned from
	pairsInFolds = 400_000
	maxFolds     = 6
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
				if e := cases[i]; ctx.Err() == nil {
					samples[i] = sample{e, describe(&gatherer, &world, e, 1-examples.NoMatch), describe(&gatherer, &world, e.WithoutAnswer(), examples.NoMatch)}
				}
			}
		}
	})
	return samples, whole, err
}

func describe(g *features.Gatherer, w *features.World, e examples.Example, weight float32) described {
	candidates, rows := g.Gather(w, &e.Query)
	d := described{Query: boost.Query{Rows: slices.Clone(rows), Weight: weight}}
	for i := range candidates {
		d.articles = append(d.articles, candidates[i].Article)
	}
	d.Right = slices.Index(d.articles, e.Answer)
	return d
}
