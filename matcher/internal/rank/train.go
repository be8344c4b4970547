package rank

import (
	"context"
	"iter"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/boost"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/lexicon"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

// A TrainingSet is what a model is trained on.
type TrainingSet struct {
	World    features.World // its Language is not used
	Pairs    []Pair         // in random order
	Examples []examples.Example
	// Real is a sample of the queries that the model will get.
	Real []features.Query
	// Without leaves the features of one family out.
	Without features.Family
	// AllUses asks for the model's Subgraph and Senses as well.
	AllUses bool
	Senses  Senses
	// Release, if set, gives back memory. It is called between the stages of training.
	Release func()

	onward []*lexicon.Lexicon // for each edition
}

// A Model is a trained matcher.
type Model struct {
	Language *language.Model
	// The weights for queries on the whole wikis, for pages fetched through the API,
	// and for the unconnected senses of a word.
	Index, Subgraph, Senses Weights
	Estimate                quality.Estimate
}

const (
	trees, subgraphTrees = 500, 200
	// With fewer examples than this, training continues from the starter weights.
	fewExamples = 2000
)

// Train fits a model.
func Train(ctx context.Context, c TrainingSet) (*Model, error) {
	defer c.release()
	folds, whole, err := c.learnInFolds(ctx)
	if err != nil {
		return nil, err
	}
	c.release()
	c.World.Language = whole
	m := &Model{Language: whole}
	if c.AllUses {
		if m.Senses, err = c.trainSenses(ctx, folds); err != nil {
			return nil, err
		}
	}
	samples, err := c.pose(ctx, folds)
	if err != nil {
		return nil, err
	}
	realRows, err := c.describeReal(ctx)
	if err != nil {
		return nil, err
	}
	c.release()
	fitted, held := split(samples)
	task := progress.Start(ctx, "fitting trees", 0)
	defer task.Done()
	// The trial has not seen the held-out samples, so they can calibrate and measure it.
	var trial Weights
	var importance []float32
	group, groupCtx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		m.Index, importance, err = c.fit(groupCtx, samples, nil, trees, false)
		return err
	})
	group.Go(func() (err error) {
		trial, _, err = c.fit(groupCtx, fitted, held, trees, false)
		if err == nil && c.AllUses {
			m.Subgraph, _, err = c.fit(groupCtx, fitted, held, subgraphTrees, true)
		}
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}

	real := scoreEach(trial.Forest, realRows)
	trial.estimatePriors(scoreAll(trial.Forest, held), real)
	m.Index.Calibration = trial.Calibration
	missed := missedShare(samples)
	m.Estimate = quality.Estimate{NoMatch: trial.noMatch(real, missed)}
	// Pages fetched live do not tell a candidate's class.
	m.Subgraph.Shift += noMatchShift(m.Estimate.NoMatch, missed)
	for f, share := range importance {
		m.Estimate.Importance = append(m.Estimate.Importance,
			quality.Share{Name: features.Features[f].Name, Value: share})
	}
	trial.record(&m.Estimate, c.World.Target, held)
	return m, nil
}

func (c *TrainingSet) release() {
	if c.Release != nil {
		c.Release()
	}
}

func (c *TrainingSet) describeReal(ctx context.Context) ([]described, error) {
	real := make([]described, len(c.Real))
	return real, parallel.Each(ctx, "", len(real), func() func(int) {
		var g features.Gatherer
		return func(i int) {
			candidates, rows := g.Gather(&c.World, &c.Real[i])
			real[i] = describe(candidates, rows, examples.Example{Answer: graph.None, Weight: 1}, 1)
		}
	})
}

// record adds the held-out samples to an estimate. One whose answer is of a class
// that real answers are more often of counts for more.
func (w *Weights) record(to *quality.Estimate, target graph.Wiki, held []sample) {
	held = slices.DeleteFunc(slices.Clone(held), func(s sample) bool { return s.Origin == examples.Variant })
	weights := make([]float32, len(held))
	var before, after float32
	for i, s := range held {
		weights[i] = 1
		if d := &s.with; d.Right >= 0 {
			weights[i] = float32(math.Exp(float64(w.Priors[d.kind][d.classes[d.Right]])))
			before, after = before+s.Typical, after+s.Typical*weights[i]
		}
	}
	for i, s := range held {
		if s.with.Right >= 0 {
			s.Typical *= weights[i] * before / after
		}
		s.Record(to, target, w.guess(s.with), w.guess(s.without))
	}
}

func split(samples []sample) (fitted, held []sample) {
	for _, s := range samples {
		if s.HeldOut() {
			held = append(held, s)
		} else {
			fitted = append(fitted, s)
		}
	}
	return fitted, held
}

// posed yields the ways in which samples were posed.
func posed(samples []sample) iter.Seq[described] {
	return func(yield func(described) bool) {
		for _, s := range samples {
			for _, d := range []described{s.with, s.without, s.namesake} {
				if d.Weight > 0 && !yield(d) {
					return
				}
			}
		}
	}
}

func scoreEach(forest boost.Forest, queries []described) []scored {
	all := make([]scored, len(queries))
	for i, d := range queries {
		all[i] = score(forest, d)
	}
	return all
}

func scoreAll(forest boost.Forest, samples []sample) []scored {
	return scoreEach(forest, slices.Collect(posed(samples)))
}

// fit trains on some samples and calibrates on others.
func (c *TrainingSet) fit(
	ctx context.Context, fitted, held []sample, trees int, subgraph bool,
) (Weights, []float32, error) {
	o := boost.Options{Width: features.Width, Trees: trees}
	for f, feature := range features.Features {
		if !feature.In(c.Without) && !(subgraph && feature.Indexed) {
			o.Features = append(o.Features, f)
		}
	}
	if n := len(c.Examples); n < fewExamples && c.Without == "" {
		o.Base, o.Trees = Starter().Forest, o.Trees*n/fewExamples/2
	}
	var queries []boost.Query
	for d := range posed(fitted) {
		queries = append(queries, d.Query)
	}
	forest, importance, err := boost.Train(ctx, queries, o)
	w := Weights{Forest: forest}
	w.calibrate(scoreAll(forest, held))
	return w, importance, err
}

// missedShare is the share of answers that are not among their candidates.
func missedShare(samples []sample) float32 {
	missed, all := float32(0.1), float32(1)
	for _, s := range samples {
		all += s.Typical
		if s.with.Right < 0 {
			missed += s.Typical
		}
	}
	return missed / all
}

func (w *Weights) guess(d described) examples.Guess {
	chances, _ := w.chances(score(w.Forest, d), nil)
	if len(chances) == 0 {
		return examples.Guess{Article: graph.None}
	}
	best := slices.Index(chances, slices.Max(chances))
	return examples.Guess{Article: d.articles[best], Probability: chances[best], Found: d.Right >= 0}
}
