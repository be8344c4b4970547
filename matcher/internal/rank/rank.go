// Package rank is the default matcher: it scores the candidates of package
// features with boosted trees, and gives calibrated probabilities in which "no
// match" is an outcome like any other.
//
// [Train] needs no labels. It poses hidden interlanguage links as queries, each
// once with its answer and once without, in folds, so that the language model
// which describes an example has never seen it. The share of real queries that
// have no match is then estimated from their scores alone.
package rank

import (
	"cmp"
	"math/bits"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/boost"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank/assign"
)

// Weights turn a row of features into log odds against no match.
type Weights struct {
	Forest       boost.Forest
	Scale, Shift float32

	untrained bool // for this pair of wikis
}

func (w *Weights) calibrated(score float32) float32 { return w.Scale*score + w.Shift }

// A Choice is a ranked candidate.
type Choice struct {
	Article     graph.ID
	Probability float32
	Features    []float32
	candidate   int
}

// A Ranking holds a query's candidates, the best first.
type Ranking struct {
	Choices []Choice
	// Ambiguous: the linkers are split between articles that fit the title.
	Ambiguous bool
}

// Best is the likeliest article, or None.
func (r Ranking) Best() graph.ID {
	if len(r.Choices) == 0 {
		return graph.None
	}
	return r.Choices[0].Article
}

// Of is the probability of an article, which need not be a candidate.
func (r Ranking) Of(article graph.ID) float32 {
	for _, c := range r.Choices {
		if c.Article == article {
			return c.Probability
		}
	}
	return 0
}

// Claim fills claims with the best choices.
func (r Ranking) Claim(claims []assign.Claim) {
	clear(claims)
	for i, c := range r.Choices[:min(len(r.Choices), len(claims))] {
		claims[i] = assign.Claim{Article: c.Article, Probability: c.Probability}
	}
}

// A Ranker ranks one query after another. It is not safe for concurrent use,
// and a ranking holds only until the next.
type Ranker struct {
	World   *features.World
	Weights *Weights

	gatherer   features.Gatherer
	candidates []features.Candidate
	scores     []float32
	choices    []Choice
}

// Most candidates are plainly wrong after the first few trees.
const (
	firstTrees = 40
	outOfReach = -7
)

// Rank scores a query.
func (r *Ranker) Rank(q *features.Query) Ranking {
	var rows []float32
	r.candidates, rows = r.gatherer.Gather(r.World, q)
	forest := r.Weights.Forest
	first := min(firstTrees, len(forest))
	r.scores, r.choices = r.scores[:0], r.choices[:0]
	best := float32(-1e9)
	for row := range slices.Chunk(rows, features.Width) {
		r.scores = append(r.scores, forest[:first].Score(row))
		best = max(best, r.scores[len(r.scores)-1])
	}
	for i := range r.candidates {
		c, row := &r.candidates[i], rows[i*features.Width:][:features.Width]
		if r.scores[i] > best+outOfReach {
			r.scores[i] += forest[first:].Score(row)
		} else {
			r.scores[i] += outOfReach / 2
		}
		r.scores[i] = r.Weights.applyRules(q, c, r.Weights.calibrated(r.scores[i]))
		r.choices = append(r.choices, Choice{Article: c.Article, Features: row, candidate: i})
	}
	boost.Softmax(r.scores)
	for i, p := range r.scores {
		r.choices[i].Probability = p
	}
	slices.SortFunc(r.choices, func(a, b Choice) int {
		return cmp.Or(cmp.Compare(b.Probability, a.Probability), cmp.Compare(a.Article, b.Article))
	})
	return Ranking{r.choices, r.ambiguous()}
}

// inOriginal is the log odds that a candidate gains, beyond what the trees give
// any linking article's links, if the original of a translation links to it.
const inOriginal = 2.5

// applyRules applies what is known without training, and holds even on a wiki with
// too few examples to learn it from.
func (w *Weights) applyRules(q *features.Query, c *features.Candidate, score float32) float32 {
	if c.InOriginal {
		score += inOriginal
	}
	if c.NumbersDiffer() {
		score = min(score, -0.5)
	}
	// With no lexicon, "(альбом)" might as well mean "(band)".
	if w.untrained && min(c.Source.Qualifier, c.Target.Qualifier) >= 0 && max(c.Source.Qualifier, c.Target.Qualifier) < 0.3 {
		score = min(score, 2)
	}
	switch c.Advice {
	case knowledge.Editors, knowledge.Bridge:
		return max(score+4, 4.5)
	case knowledge.Dictionary:
		return max(score+3, 2)
	case knowledge.Rejected:
		return -30
	}
	return score
}

func (r *Ranker) ambiguous() bool {
	if len(r.choices) == 0 {
		return false
	}
	best := &r.candidates[r.choices[0].candidate]
	for i := range r.candidates {
		rival := &r.candidates[i]
		fitsAsWell := rival.Source.Coverage > max(best.Source.Coverage-0.05, 0.6) && rival.Target.Coverage > max(best.Target.Coverage-0.1, 0.55) &&
			rival.Source.Qualifier >= best.Source.Qualifier-0.1 && rival.Source.Numbers+rival.Target.Numbers <= best.Source.Numbers+best.Target.Numbers
		// One stray link among dozens is no second meaning.
		against, only := bits.OnesCount64(rival.Voters&^best.Voters), bits.OnesCount64(best.Voters&^rival.Voters)
		if fitsAsWell && only > 0 && 10*against >= int(best.Shared) {
			return true
		}
	}
	return false
}

// Reasons words the evidence for a choice of the last ranking.
func (r *Ranker) Reasons(q *features.Query, c Choice) []answer.Reason {
	return r.gatherer.Reasons(q, &r.candidates[c.candidate])
}
