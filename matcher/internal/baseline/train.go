package baseline

import (
	"context"
	"math"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

// Weights are a logistic regression on standardised features.
type Weights struct {
	Mean, Deviation, Slope [width]float64
	Intercept              float64
}

func (w *Weights) standard(row [width]float32, f int) float64 {
	return (float64(row[f]) - w.Mean[f]) / w.Deviation[f]
}

func (w *Weights) probability(row [width]float32) float32 {
	sum := w.Intercept
	for f := range row {
		sum += w.Slope[f] * w.standard(row, f)
	}
	return float32(1 / (1 + math.Exp(-sum)))
}

type pair struct {
	row          [width]float32
	right, count float64
}

// A sample is what one example teaches.
type sample struct {
	pairs []pair
	alone [width]bool // the measure picked the answer
	found bool
}

func (r *Ranker) describe(e examples.Example) (l sample) {
	add := func(e examples.Example, count float64) [width]*candidate {
		picks := r.picks(&e.Query)
		for _, c := range distinct(picks) {
			p := pair{row: c.row, count: count}
			if c.article == e.Answer {
				p.right = 1
			}
			l.pairs = append(l.pairs, p)
		}
		return picks
	}
	add(e.WithoutAnswer(), examples.NoMatch)
	for f, c := range add(e, 1-examples.NoMatch) {
		l.alone[f] = c != nil && c.article == e.Answer
	}
	for _, c := range r.candidates {
		l.found = l.found || c.article == e.Answer
	}
	return l
}

// Train fits the regression in a prepared world. The examples are split by red
// link, never by pair.
func Train(ctx context.Context, w *features.World, cases []examples.Example) (*Weights, quality.Estimate, error) {
	samples := make([]sample, len(cases))
	err := parallel.Each(ctx, "describing examples", len(cases), func() func(int) {
		r := &Ranker{World: w}
		return func(i int) { samples[i] = r.describe(cases[i]) }
	})
	if err != nil {
		return nil, quality.Estimate{}, err
	}
	var pairs []pair
	for i, l := range samples {
		if !cases[i].HeldOut() {
			pairs = append(pairs, l.pairs...)
		}
	}
	weights := fit(pairs)

	estimate, r := quality.Estimate{NoMatch: examples.NoMatch}, &Ranker{World: w, Weights: weights}
	var total float64
	for f, name := range Features {
		total += math.Abs(weights.Slope[f])
		estimate.Alone = append(estimate.Alone, quality.Share{Name: name})
	}
	for f, name := range Features {
		estimate.Importance = append(estimate.Importance,
			quality.Share{Name: name, Value: float32(math.Abs(weights.Slope[f]) / max(total, 1e-9))})
	}
	for i, e := range cases {
		for f, right := range samples[i].alone {
			if right {
				estimate.Alone[f].Value += 1 / float32(len(cases))
			}
		}
		if e.HeldOut() {
			e.Record(&estimate, w.Target, r.guess(e, samples[i].found), r.guess(e.WithoutAnswer(), false))
		}
	}
	return weights, estimate, nil
}

func (r *Ranker) guess(e examples.Example, found bool) examples.Guess {
	if choices := r.Rank(&e.Query).Choices; len(choices) > 0 {
		return examples.Guess{Article: choices[0].Article, Probability: choices[0].Probability, Found: found}
	}
	return examples.Guess{Article: graph.None}
}

const sweeps = 40

// fit takes Newton steps along one weight at a time, with a light L2 penalty.
func fit(pairs []pair) *Weights {
	w, n := new(Weights), float64(max(len(pairs), 1))
	for f := range width {
		var squares float64
		for _, p := range pairs {
			w.Mean[f] += float64(p.row[f]) / n
			squares += float64(p.row[f]*p.row[f]) / n
		}
		w.Deviation[f] = math.Sqrt(max(squares-w.Mean[f]*w.Mean[f], 1e-4))
	}
	step := func(weight *float64, value func(pair) float64) {
		slope, curve := -*weight, 1.0
		for _, p := range pairs {
			x, chance := value(p), float64(w.probability(p.row))
			slope, curve = slope+p.count*x*(p.right-chance), curve+p.count*x*x*chance*(1-chance)
		}
		*weight += min(max(slope/curve, -1), 1)
	}
	for range sweeps {
		step(&w.Intercept, func(pair) float64 { return 1 })
		for f := range width {
			step(&w.Slope[f], func(p pair) float64 { return w.standard(p.row, f) })
		}
	}
	return w
}
