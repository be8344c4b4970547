package rank

import (
	"context"
	"math/rand/v2"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/lexicon"
)

// The most pairs that a bridge is learned from.
const (
	maxClosePairs  = 30_000
	maxOnwardPairs = 100_000
)

// LearnOnward learns each edition's lexicon for the target, from the articles
// that are most linked. It needs no folds: a red link's answer is known in other
// editions just as a hidden pair's is. Only those posed without are left out.
// Training calls it; a set that is trained on several times saves time by calling it first.
func (c *TrainingSet) LearnOnward(ctx context.Context) error {
	w := &c.World
	if c.Without == features.Editions || c.onward != nil {
		return nil
	}
	c.onward = make([]*lexicon.Lexicon, len(w.Editions))
	return parallel.Each(ctx, "learning other editions", len(w.Editions), func() func(int) {
		return func(i int) {
			e := &w.Editions[i]
			var linked []topk.Item
			for id := range graph.ID(w.Target.Articles()) {
				if e.Title(id) != "" && !(w.Translated.Has(id) && examples.OneEdition(id)) {
					linked = append(linked, topk.Of(float32(w.Target.Degree(id).In), id))
				}
			}
			var pairs []language.Pair
			for _, item := range topk.Sorted(linked, maxOnwardPairs) {
				pairs = append(pairs, language.Pair{Source: e.Title(item.ID()), Target: w.Target.Title(item.ID())})
			}
			rand.New(rand.NewPCG(3, 5)).Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
			c.onward[i] = language.LearnOnward(e.Language, pairs)
		}
	})
}

// learnBridges learns the way to each edition from the pairs that keep accepts.
func (c *TrainingSet) learnBridges(keep func(Pair) bool) []language.Bridge {
	var bridges []language.Bridge
	for i, onward := range c.onward {
		e := &c.World.Editions[i]
		var pairs []language.Pair
		for _, p := range c.Pairs {
			if len(pairs) < maxClosePairs && p.Article != graph.None && e.Title(p.Article) != "" &&
				(keep == nil || keep(p)) {
				pairs = append(pairs, language.Pair{Source: p.Source, Target: e.Title(p.Article)})
			}
		}
		from := language.LearnClose(graph.Language(c.World.Source.Name()), pairs)
		bridges = append(bridges, language.Bridge{Language: e.Language, From: from, Onward: onward})
	}
	return bridges
}
