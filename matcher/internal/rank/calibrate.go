package rank

import (
	"math"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/boost"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
)

// A scored query holds the raw scores of its candidates.
type scored struct {
	scores []float32
	right  int
	weight float32
}

func score(forest boost.Forest, q boost.Query) scored {
	s := scored{right: q.Right, weight: q.Weight}
	for row := range slices.Chunk(q.Rows, features.Width) {
		s.scores = append(s.scores, forest.Score(row))
	}
	return s
}

// chances gives the candidates' probabilities and that of no match.
func (w *Weights) chances(s scored, to []float32) ([]float32, float32) {
	for _, score := range s.scores {
		to = append(to, w.calibrated(score))
	}
	return to, boost.Softmax(to)
}

func (w *Weights) loss(queries []scored) float64 {
	// A little pull towards no change, for wikis with few examples.
	loss := float64(20*(w.Scale-1)*(w.Scale-1) + 2*w.Shift*w.Shift)
	var chances []float32
	for _, q := range queries {
		var p float32
		if chances, p = w.chances(q, chances[:0]); q.right >= 0 {
			p = chances[q.right]
		}
		loss -= float64(q.weight) * math.Log(float64(p)+1e-6)
	}
	return loss
}

// calibrate fits Scale and Shift to queries that the forest has not seen.
func (w *Weights) calibrate(queries []scored) {
	w.Scale, w.Shift = 1, 0
	best := w.loss(queries)
	for step := float32(0.16); step > 0.01; step /= 2 {
		for improved := true; improved; {
			improved = false
			for _, move := range [][2]float32{{step / 2, 0}, {-step / 2, 0}, {0, step}, {0, -step}} {
				moved := Weights{Forest: w.Forest, Scale: w.Scale + move[0], Shift: w.Shift + move[1]}
				if loss := moved.loss(queries); loss < best {
					*w, best, improved = moved, loss, true
				}
			}
		}
	}
}

// Bounds on the estimate of the share of real queries with no match. Outside
// them it says more about queries unlike any example than about the odds of
// those that are like them.
const (
	leastNoMatch = 0.03
	mostNoMatch  = 0.6
)

// estimateNoMatch finds, by expectation maximisation, the share of real
// queries that have no match. Of those that have one, the share missed has it
// outside their candidates.
func (w *Weights) estimateNoMatch(real []scored, missed float32) float32 {
	share := float32(examples.NoMatch)
	var chances []float32
	for range 30 {
		shifted := Weights{Scale: w.Scale, Shift: w.Shift + noMatchShift(share, missed)}
		const priorQueries = 30
		none := priorQueries * unanswered(examples.NoMatch, missed)
		for _, q := range real {
			var p float32
			chances, p = shifted.chances(q, chances[:0])
			none += p
		}
		share = min(max((none/float32(len(real)+priorQueries)-missed)/(1-missed), leastNoMatch), mostNoMatch)
	}
	return share
}

// unanswered is the share of queries for which no candidate is right.
func unanswered(noMatch, missed float32) float32 { return noMatch + (1-noMatch)*missed }

func noMatchShift(noMatch, missed float32) float32 {
	logit := func(p float32) float32 { return float32(math.Log(float64(p / (1 - p)))) }
	return logit(unanswered(examples.NoMatch, missed)) - logit(unanswered(noMatch, missed))
}
