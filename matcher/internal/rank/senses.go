package rank

import (
	"context"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
)

// Senses is what the weights for the unconnected senses of a word are trained on.
// Those are articles, which have links of their own. Their small forest shares the
// language models of that for red links, so that connecting them needs no training.
type Senses struct {
	Examples []examples.Example
	Real     []features.Query
}

const senseTrees = 200

func (c *TrainingSet) trainSenses(ctx context.Context, folds []fold) (Weights, error) {
	set := *c
	set.Examples, set.Real = c.Senses.Examples, c.Senses.Real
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
