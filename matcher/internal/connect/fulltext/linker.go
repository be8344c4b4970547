package fulltext

import (
	"math"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/boost"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/svm"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

const (
	minPairs = 8
	// Negatives are down-sampled to this many for a pair: its nearest rivals.
	negatives = 6
	folds     = 4
	oddsSteps = 300 // of gradient descent, from scores to odds
)

// A Linker scores pairs of articles of its corpus.
type Linker struct {
	corpus    *Corpus
	weighting Weighting
	weights   svm.Weights
	odds      [3]float32 // on the score, its margin over the best rival, and one
	// Thresholds is the result on training pairs, each scored by a machine that
	// did not see it, with the range of scores cut in ten.
	Thresholds quality.Thresholds
}

// Train fits a linker to the corpus's linked articles. It returns nil if there
// are too few.
func (c *Corpus) Train(weighting Weighting) *Linker {
	var groups [][]svm.Example // the right pair first
	for _, id := range c.Sources() {
		right := c.world.Source.Counterpart(id)
		if c.target[right] == nil {
			continue
		}
		var group []svm.Example
		source := c.vector(c.source[id], weighting)
		for _, target := range append([]graph.ID{right},
			c.Similar(id, negatives, func(other graph.ID) bool { return other != right })...) {
			group = append(group, svm.Example{Features: product(source, c.vector(c.target[target], weighting)),
				Positive: target == right})
		}
		groups = append(groups, group)
	}
	if len(groups) < minPairs {
		return nil
	}
	unseen := make([][]float32, len(groups))
	for fold := range folds {
		var fitted []svm.Example
		for i, group := range groups {
			if i%folds != fold {
				fitted = append(fitted, group...)
			}
		}
		weights := svm.Train(fitted, dimensions)
		for i := fold; i < len(groups); i += folds {
			for _, e := range groups[i] {
				unseen[i] = append(unseen[i], weights.Score(e.Features))
			}
		}
	}
	return &Linker{c, weighting, svm.Train(slices.Concat(groups...), dimensions), fitOdds(unseen),
		thresholds(weighting, unseen)}
}

// Odds gives, for each target, the log odds that it is the source article's
// version rather than none of them, or NaN where a text is missing.
func (l *Linker) Odds(source graph.ID, targets []graph.ID) []float32 {
	c := l.corpus
	odds := slices.Repeat([]float32{float32(math.NaN())}, len(targets))
	vector := c.vector(c.source[source], l.weighting)
	var scores []float32
	var places []int
	for i, id := range targets {
		if len(vector) > 0 && c.target[id] != nil {
			scores, places = append(scores, l.weights.Score(product(vector, c.vector(c.target[id], l.weighting)))),
				append(places, i)
		}
	}
	for n, i := range places {
		odds[i] = dot(l.odds, standing(scores, n))
	}
	return odds
}

// standing describes one of a source article's scores among the others.
func standing(scores []float32, i int) [3]float32 {
	rival := float32(-1) // where the SVM puts plain negatives
	for j, s := range scores {
		if j != i {
			rival = max(rival, s)
		}
	}
	// Beyond the margin, the SVM's scores were never fitted.
	return [3]float32{min(scores[i], 2), min(max(scores[i]-rival, -2), 2), 1}
}

func dot(a, b [3]float32) float32 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

// fitOdds fits a softmax with a "none" outcome to each group, posed with its
// right pair and without.
func fitOdds(groups [][]float32) (odds [3]float32) {
	for range oddsSteps {
		var slope [3]float32
		pose := func(scores []float32, right int, weight float32) {
			chances := make([]float32, len(scores))
			for i := range scores {
				chances[i] = dot(odds, standing(scores, i))
			}
			boost.Softmax(chances)
			for i, p := range chances {
				if i == right {
					p--
				}
				for f, value := range standing(scores, i) {
					slope[f] -= weight * p * value
				}
			}
		}
		for _, scores := range groups {
			pose(scores, 0, 1-examples.NoMatch)
			pose(scores[1:], -1, examples.NoMatch)
		}
		for f := range odds {
			odds[f] += (slope[f] - odds[f]/2) / float32(len(groups))
		}
	}
	return odds
}

func thresholds(weighting Weighting, groups [][]float32) quality.Thresholds {
	all := slices.Concat(groups...)
	low, high := slices.Min(all), slices.Max(all)
	table := quality.Thresholds{Name: weighting.String()}
	for step := range 10 {
		threshold := low + (high-low)*float32(step)/10
		var proposed, right float64
		for _, scores := range groups {
			for i, s := range scores {
				if s >= threshold {
					proposed++
					if i == 0 {
						right++
					}
				}
			}
		}
		table.Cuts = append(table.Cuts, quality.Cut{Threshold: float64(threshold), Precision: right / proposed,
			Recall: right / float64(len(groups))})
	}
	return table
}
