package rank

import (
	"context"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
)

// The senses of one word are a few articles, which have links of their own. A small
// forest for them is fitted along with that for red links, on the same language
// models, so that connecting them needs no training.
const senseExamples, senseTrees = 3000, 150

func (c *TrainingSet) trainSenses(ctx context.Context, folds []fold) (Weights, error) {
	set := *c
	set.Examples, set.Real = examples.Senses(c.World.Pair, c.Examples, senseExamples), c.Unconnected
	samples, err := set.pose(ctx, folds)
	if err != nil {
		return Weights{}, err
	}
	real, err := set.describeReal(ctx)
	if err != nil {
		return Weights{}, err
	}
	fitted, held := split(samples)
	w, _, err := set.fit(ctx, fitted, held, senseTrees, false)
	w.estimatePriors(scoreAll(w.Forest, held), scoreEach(w.Forest, real))
	return w, err
}
