package rank

import (
	"math"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/boost"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
)

// A scored query holds the raw scores of its candidates.
type scored struct {
	scores  []float32
	classes []uint8
	kind    int
	right   int
	weight  float32
}

func score(forest boost.Forest, d described) scored {
	return scored{forest.Scores(d.Rows, features.Width, nil), d.classes, d.kind, d.Right, d.Weight}
}

// chances gives the candidates' probabilities and that of no match.
func (w *Weights) chances(s scored, to []float32) ([]float32, float32) {
	for i, score := range s.scores {
		to = append(to, w.calibrated(score)+w.Priors[s.kind][s.classes[i]])
	}
	return to, boost.Softmax(to)
}

func (w *Weights) loss(queries []scored) float64 {
	// A little pull towards no change, for wikis with few examples.
	const scalePull, shiftPull = 20, 2
	loss := float64(scalePull*(w.Scale-1)*(w.Scale-1) + shiftPull*w.Shift*w.Shift)
	var chances []float32
	for _, q := range queries {
		var p float32
		chances, p = w.chances(q, chances[:0])
		if q.right >= 0 {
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
				moved := *w
				moved.Scale += move[0]
				moved.Shift += move[1]
				if loss := moved.loss(queries); loss < best {
					*w, best, improved = moved, loss, true
				}
			}
		}
	}
}
