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

// LearnOnward does a part of training in advance, which saves time if the set is
// trained on more than once.
func (c *TrainingSet) LearnOnward(ctx context.Context) error {
	if c.onward != nil {
		return nil
	}
	return parallel.Do(ctx, "learning other editions", c.onwardJobs())
}

func (c *TrainingSet) editions() []graph.Edition {
	if c.Without == features.Editions {
		return nil
	}
	return c.World.Editions
}

func (c *TrainingSet) onwardJobs() (jobs []func()) {
	c.onward = make([]*lexicon.Lexicon, len(c.editions()))
	for i := range c.onward {
		jobs = append(jobs, func() { c.onward[i] = learnOnward(&c.World, &c.World.Editions[i]) })
	}
	return jobs
}

// learnOnward learns an edition's lexicon for the target, from the articles that
// are most linked. It needs no folds: a red link's answer is known in other
// editions just as a hidden pair's is. Only those posed without are left out.
func learnOnward(w *features.World, e *graph.Edition) *lexicon.Lexicon {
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
	return language.LearnOnward(e.Language, pairs)
}

// learnBridges learns the way to each edition from the pairs that keep accepts.
// The bridges still lack their onward lexicons.
func (c *TrainingSet) learnBridges(keep func(Pair) bool) []language.Bridge {
	var bridges []language.Bridge
	for i := range c.editions() {
		e := &c.World.Editions[i]
		var pairs []language.Pair
		for _, p := range c.Pairs {
			if len(pairs) < maxClosePairs && p.Article != graph.None && e.Title(p.Article) != "" && keep(p) {
				pairs = append(pairs, language.Pair{Source: p.Source, Target: e.Title(p.Article)})
			}
		}
		from := language.LearnClose(graph.Language(c.World.Source.Name()), pairs)
		bridges = append(bridges, language.Bridge{Language: e.Language, From: from})
	}
	return bridges
}
