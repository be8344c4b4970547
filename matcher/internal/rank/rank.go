// Package rank is the default matcher: it scores the candidates of package
// features with boosted trees, and gives calibrated probabilities in which "no
// match" is an outcome like any other.
//
// [Train] needs no labels. It poses hidden interlanguage links as queries, each
// once with its answer and once without, in folds, so that the language model
// which describes an example has never seen it. The share of real queries that
// have no match is then estimated from their scores alone, as [Priors].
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
	Forest boost.Forest
	Calibration

	untrained bool // for this pair of wikis
}

// A Calibration turns the trees' scores into log odds for one wiki's queries.
type Calibration struct {
	Scale, Shift float32
	Priors       Priors
}

func (w *Weights) calibrated(score float32) float32 { return w.Scale*score + w.Shift }

// A Choice is a ranked candidate.
type Choice struct {
	Article     graph.ID
	Probability float32
	Fit         float32 // of the titles alone, as rough log odds, with more weight on their sound
	Features    []float32
	// OtherNamed is set if the words around the link give a namesake's qualifier, and not this one's.
	OtherNamed bool

	candidate int
	fits      bool
}

// A Ranking holds a query's candidates, the best first.
type Ranking struct {
	Choices []Choice
	// Ambiguous: the linkers are split between articles that fit the title.
	Ambiguous bool
	// Namesakes: the best choice has a common name, or a rival has the same.
	Namesakes bool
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
		claims[i] = assign.Claim{Article: c.Article, Probability: c.Probability, Fits: c.fits}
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

// Rank scores a query.
func (r *Ranker) Rank(q *features.Query) Ranking {
	var rows []float32
	r.candidates, rows = r.gatherer.Gather(r.World, q)
	r.scores, r.choices = r.Weights.Forest.Scores(rows, features.Width, r.scores[:0]), r.choices[:0]
	priors := &r.Weights.Priors[features.Kind(r.candidates)]
	for i := range r.candidates {
		c, row := &r.candidates[i], rows[i*features.Width:][:features.Width]
		byText := r.byText(c)
		r.scores[i] = r.Weights.applyRules(c, r.Weights.calibrated(r.scores[i])+priors[c.Class()]+byText)
		r.choices = append(r.choices, Choice{Article: c.Article, Fit: c.BestFit() + c.SoundGain/2, Features: row,
			OtherNamed: byText < 0, candidate: i, fits: c.Fits()})
	}
	boost.Softmax(r.scores)
	for i, p := range r.scores {
		r.choices[i].Probability = p
	}
	slices.SortFunc(r.choices, func(a, b Choice) int {
		return cmp.Or(cmp.Compare(b.Probability, a.Probability), cmp.Compare(a.Article, b.Article))
	})
	ranking := Ranking{Choices: r.choices}
	ranking.Ambiguous, ranking.Namesakes = r.rivalry()
	return ranking
}

// The log odds that are set by rule.
const (
	// inOriginal is gained, beyond what the trees give any linking article's links,
	// if the original of a translation links to the candidate.
	inOriginal = 2.2
	// named is gained if the words around the link give the candidate's qualifier,
	// and lost if they give a namesake's instead.
	named = 1.4

	// The most for titles with different numbers, and with qualifiers that no
	// lexicon has confirmed.
	otherNumbers, otherQualifier = -0.5, 2
	// qualifierFits is the coverage from which a qualifier is confirmed.
	qualifierFits = 0.3

	// What editors' or a third wiki's word adds, and the least that it leaves; the
	// same for the dictionary's.
	editorsGain, editorsLeast       = 4, 4.5
	dictionaryGain, dictionaryLeast = 3, 2

	// RuledOut is as good as impossible.
	RuledOut = -30
)

// applyRules applies what is known without training, and holds even on a wiki with
// too few examples to learn it from.
func (w *Weights) applyRules(c *features.Candidate, score float32) float32 {
	if c.InOriginal {
		score += inOriginal
	}
	if c.NumbersDiffer() {
		score = min(score, otherNumbers)
	}
	// With no lexicon, "(альбом)" might as well mean "(band)".
	source, target := c.Source.Qualifier, c.Target.Qualifier
	if w.untrained && min(source, target) >= 0 && max(source, target) < qualifierFits {
		score = min(score, otherQualifier)
	}
	switch c.Advice {
	case knowledge.Editors, knowledge.Bridge:
		return max(score+editorsGain, editorsLeast)
	case knowledge.Dictionary:
		return max(score+dictionaryGain, dictionaryLeast)
	case knowledge.Rejected:
		return RuledOut
	}
	return score
}

// byText is what the words around the link say of a candidate.
func (r *Ranker) byText(c *features.Candidate) float32 {
	if c.Named {
		return named
	}
	for i := range r.candidates {
		if rival := &r.candidates[i]; rival.Named && fitsAsWell(rival, c) {
			return -named
		}
	}
	return 0
}

// strayLinks is how many linkers of the best choice outweigh one of a rival's:
// one stray link among dozens is no second meaning.
const strayLinks = 10

// rivalry looks for candidates whose titles fit as well as the best choice's.
func (r *Ranker) rivalry() (ambiguous, namesakes bool) {
	if len(r.choices) == 0 {
		return false, false
	}
	best := &r.candidates[r.choices[0].candidate]
	for i := range r.candidates {
		rival := &r.candidates[i]
		if rival == best || !fitsAsWell(rival, best) {
			continue
		}
		against, only := bits.OnesCount64(rival.Voters&^best.Voters), rival.Voters&best.Voters != best.Voters
		if only && strayLinks*against >= int(best.Shared) {
			return true, true
		}
		namesakes = true
	}
	return false, namesakes || best.Common
}

// A rival's title fits as well if it covers this much of each title, and falls
// short of the best by no more than that.
const (
	sourceCovered, sourceShort = 0.6, 0.05
	targetCovered, targetShort = 0.55, 0.1
	qualifierShort             = 0.1
)

func fitsAsWell(rival, best *features.Candidate) bool {
	return rival.Source.Coverage > max(best.Source.Coverage-sourceShort, sourceCovered) &&
		rival.Target.Coverage > max(best.Target.Coverage-targetShort, targetCovered) &&
		rival.Source.Qualifier >= best.Source.Qualifier-qualifierShort &&
		rival.Source.Numbers+rival.Target.Numbers <= best.Source.Numbers+best.Target.Numbers
}

// Reasons words the evidence for a choice of the last ranking.
func (r *Ranker) Reasons(q *features.Query, c Choice) []answer.Reason {
	return r.gatherer.Reasons(q, &r.candidates[c.candidate])
}
