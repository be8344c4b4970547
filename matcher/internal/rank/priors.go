package rank

import (
	"math"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/boost"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
)

// Hidden langlinks are not quite like a wiki's red links: their answers are
// better known, or less, and none of them lacks an answer by itself. So the odds
// that the trees give are moved to suit the real queries, by the expectation
// maximisation of Saerens, Latinne and Decaestecker (2002). It needs no labels.
//
// One share of "no match" for the whole wiki would let a mass of hopeless titles
// drag down the clear ones. The odds are thus estimated for each class of
// candidate, and for each kind of query.

// Priors holds log odds to add, by kind of query and class of candidate.
type Priors [features.Kinds]classOdds

type classOdds [features.Classes]float32

const (
	// Bounds on those log odds. Outside them an estimate says more about queries
	// unlike any example than about those that are like them.
	leastPrior, mostPrior = -2, 2.5
	// priorQueries is how many queries the coarser estimate counts as, in a finer one.
	priorQueries = 50
	// priorAnswers is the same for a class that is seldom the answer.
	priorAnswers = 3
	priorRounds  = 40
)

// shares are the mean probabilities of each class of candidate, and of no match.
type shares struct {
	class [features.Classes]float64
	none  float64
}

func (w *Weights) shares(queries []scored, odds classOdds) (s shares) {
	var chances []float32
	var total float64
	for _, q := range queries {
		chances = chances[:0]
		for i, score := range q.scores {
			chances = append(chances, w.calibrated(score)+odds[q.classes[i]])
		}
		total += float64(q.weight)
		s.none += float64(q.weight * boost.Softmax(chances))
		for i, p := range chances {
			s.class[q.classes[i]] += float64(q.weight * p)
		}
	}
	for class := range s.class {
		s.class[class] /= total
	}
	s.none /= total
	return s
}

// estimateOdds compares real queries with examples, starting from a coarser estimate.
func (w *Weights) estimateOdds(posed, real []scored, coarse classOdds) classOdds {
	if len(posed) == 0 || len(real) == 0 {
		return coarse
	}
	trained, assumed := w.shares(posed, classOdds{}), w.shares(posed, coarse)
	n, odds := float64(len(real)), coarse
	growth := func(seen, assumed, trained float64, coarse float32) float64 {
		expected := seen*n + assumed*priorQueries + priorAnswers*math.Exp(float64(coarse))
		return math.Log(expected / (trained*(n+priorQueries) + priorAnswers))
	}
	for range priorRounds {
		seen := w.shares(real, odds)
		none := growth(seen.none, assumed.none, trained.none, 0)
		for c := range odds {
			class := growth(seen.class[c], assumed.class[c], trained.class[c], coarse[c])
			odds[c] = float32(min(max(class-none, leastPrior), mostPrior))
		}
	}
	return odds
}

// estimatePriors sets the priors, given examples that the forest has not seen.
func (w *Weights) estimatePriors(posed, real []scored) {
	whole := w.estimateOdds(posed, real, classOdds{})
	for kind := range w.Priors {
		ofKind := func(queries []scored) []scored {
			return slices.DeleteFunc(slices.Clone(queries), func(q scored) bool { return q.kind != kind })
		}
		w.Priors[kind] = w.estimateOdds(ofKind(posed), ofKind(real), whole)
	}
}

// Bounds on the estimate of the share of real queries with no match.
const (
	leastNoMatch = 0.03
	mostNoMatch  = 0.6
)

// noMatch estimates the share of real queries that have no match. Of those that
// have one, the share missed has it outside their candidates.
func (w *Weights) noMatch(real []scored, missed float32) float32 {
	none := priorQueries * unanswered(examples.NoMatch, missed)
	for _, q := range real {
		_, p := w.chances(q, nil)
		none += p
	}
	share := (none/float32(len(real)+priorQueries) - missed) / (1 - missed)
	return min(max(share, leastNoMatch), mostNoMatch)
}

// unanswered is the share of queries for which no candidate is right.
func unanswered(noMatch, missed float32) float32 { return noMatch + (1-noMatch)*missed }

// noMatchShift is the log odds to add, for all candidates alike, to suit a share of no match.
func noMatchShift(noMatch, missed float32) float32 {
	logit := func(p float32) float32 { return float32(math.Log(float64(p / (1 - p)))) }
	return logit(unanswered(examples.NoMatch, missed)) - logit(unanswered(noMatch, missed))
}
