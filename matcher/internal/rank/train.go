package rank

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/boost"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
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
	// Subgraph asks for weights for pages fetched through the API as well.
	Subgraph bool
}

// A Model is a trained matcher.
type Model struct {
	Language        *language.Model
	Index, Subgraph Weights
	Estimate        quality.Estimate
}

const (
	trees = 300
	// With fewer examples than this, training continues from the starter weights.
	fewExamples = 2000
)

// Train fits a model.
func Train(ctx context.Context, c TrainingSet) (*Model, error) {
	samples, whole, err := c.describeInFolds(ctx)
	if err != nil {
		return nil, err
	}
	fitted, held := split(samples)
	task := progress.Start(ctx, "fitting trees", 0)
	defer task.Done()
	m := &Model{Language: whole}
	var trial Weights
	var importance []float32
	group, groupCtx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		trial, _, err = c.fit(groupCtx, fitted, held, false)
		return err
	})
	group.Go(func() (err error) {
		m.Index, importance, err = c.fit(groupCtx, samples, nil, false)
		return err
	})
	if c.Subgraph {
		group.Go(func() (err error) {
			m.Subgraph, _, err = c.fit(groupCtx, fitted, held, true)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	m.Index.Scale, m.Index.Shift = trial.Scale, trial.Shift

	c.World.Language = whole
	real := make([]scored, len(c.Real))
	err = parallel.Each(ctx, "", len(real), func() func(int) {
		var g features.Gatherer
		return func(i int) {
			_, rows := g.Gather(&c.World, &c.Real[i])
			real[i] = score(m.Index.Forest, boost.Query{Rows: rows})
		}
	})
	missed := missedShare(samples)
	noMatch := m.Index.estimateNoMatch(real, missed)
	for _, w := range []*Weights{&m.Index, &m.Subgraph, &trial} {
		w.Shift += noMatchShift(noMatch, missed)
	}
	m.Estimate = quality.Estimate{NoMatch: noMatch}
	for f, share := range importance {
		m.Estimate.Importance = append(m.Estimate.Importance, quality.Share{Name: features.Features[f].Name, Value: share})
	}
	for _, l := range held {
		if l.Origin != examples.Variant {
			l.Record(&m.Estimate, c.World.Target, trial.guess(l.with), trial.guess(l.without))
		}
	}
	return m, err
}

func split(samples []sample) (fitted, held []sample) {
	for _, l := range samples {
		if l.HeldOut() {
			held = append(held, l)
		} else {
			fitted = append(fitted, l)
		}
	}
	return fitted, held
}

func queriesOf(samples []sample) []boost.Query {
	var queries []boost.Query
	for _, l := range samples {
		queries = append(queries, l.with.Query, l.without.Query)
	}
	return queries
}

// fit trains on some samples and calibrates on others.
func (c *TrainingSet) fit(ctx context.Context, fitted, held []sample, subgraph bool) (Weights, []float32, error) {
	o := boost.Options{Width: features.Width, Trees: trees}
	for f, feature := range features.Features {
		if !feature.In(c.Without) && !(subgraph && feature.Indexed) {
			o.Features = append(o.Features, f)
		}
	}
	if subgraph {
		o.Trees /= 2
	}
	if n := len(c.Examples); n < fewExamples && c.Without == "" {
		o.Base, o.Trees = Starter().Forest, o.Trees*n/fewExamples/2
	}
	forest, importance, err := boost.Train(ctx, queriesOf(fitted), o)
	w := Weights{Forest: forest}
	var unseen []scored
	for _, q := range queriesOf(held) {
		unseen = append(unseen, score(forest, q))
	}
	w.calibrate(unseen)
	return w, importance, err
}

// missedShare is the share of answers that are not among their candidates.
func missedShare(samples []sample) float32 {
	missed, all := float32(0.1), float32(1)
	for _, l := range samples {
		if all += l.Typical; l.with.Right < 0 {
			missed += l.Typical
		}
	}
	return missed / all
}

func (w *Weights) guess(d described) examples.Guess {
	chances, _ := w.chances(score(w.Forest, d.Query), nil)
	if len(chances) == 0 {
		return examples.Guess{Article: graph.None}
	}
	best := slices.Index(chances, slices.Max(chances))
	return examples.Guess{Article: d.articles[best], Probability: chances[best], Found: d.Right >= 0}
}
