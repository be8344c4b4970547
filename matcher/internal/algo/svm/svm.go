// Package svm is a linear support vector machine for sparse examples, trained
// by dual coordinate descent on the squared hinge loss.
package svm

import "math/rand/v2"

// A Feature is one coordinate that is not zero.
type Feature struct {
	Index uint32
	Value float32
}

// An Example is a labelled vector.
type Example struct {
	Features []Feature
	Positive bool
}

// Weights score vectors; the last is the intercept.
type Weights []float32

// Score is positive on the positive side of the boundary.
func (w Weights) Score(features []Feature) float32 {
	sum := w[len(w)-1]
	for _, f := range features {
		sum += w[f.Index] * f.Value
	}
	return sum
}

const (
	cost   = 1 // of a margin violation, against the size of the weights
	epochs = 40
)

// Train fits weights to examples whose indexes are below dimensions.
func Train(examples []Example, dimensions int) Weights {
	const ridge = 1 / (2.0 * cost)
	w, duals := make(Weights, dimensions+1), make([]float32, len(examples))
	random := rand.New(rand.NewPCG(1, 1))
	for range epochs {
		for _, i := range random.Perm(len(examples)) {
			e, sign, norm := examples[i], float32(-1), float32(1+ridge)
			if e.Positive {
				sign = 1
			}
			for _, f := range e.Features {
				norm += f.Value * f.Value
			}
			dual := max(duals[i]-(sign*w.Score(e.Features)-1+ridge*duals[i])/norm, 0)
			step := sign * (dual - duals[i])
			duals[i] = dual
			w[dimensions] += step
			for _, f := range e.Features {
				w[f.Index] += step * f.Value
			}
		}
	}
	return w
}
