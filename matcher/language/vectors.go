package language

import (
	"math/rand/v2"

	"redlinkbot/matcher/keyed"
	"redlinkbot/matcher/title"
)

// A Vector places a word of either language among the pairs of titles: it is
// the sum of a random vector for each pair that holds the word.
type Vector [128]float32

func (v *Vector) add(other *Vector, weight float32) {
	for i := range v {
		v[i] += weight * other[i]
	}
}

func (v *Vector) dot(other *Vector) (sum float32) {
	for i := range v {
		sum += v[i] * other[i]
	}
	return sum
}

func learnVectors(pairs []Pair) keyed.Slots[uint32, Vector] {
	var vectors keyed.Table[uint32, Vector]
	var t title.Title
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range pairs {
		var v Vector
		for range 16 {
			v[random.IntN(len(v))] += float32(random.IntN(2)*2 - 1)
		}
		for _, text := range []string{p.Source, p.Target} {
			t.Parse(text)
			for _, w := range t.Words {
				vectors.At(w.Key).add(&v, 1)
			}
		}
	}
	return vectors.Slots
}

func (m *Model) vector(words []title.Word) (sum Vector) {
	for _, w := range words {
		if v := m.Vectors.Get(w.Key); v != nil {
			sum.add(v, 1/sqrt(v.dot(v)+1e-6))
		}
	}
	return sum
}

func (r *Reading) vectorCosine() float32 {
	a, b := r.model.vector(r.source.Words), r.model.vector(r.target.Words)
	return a.dot(&b) / sqrt(a.dot(&a)*b.dot(&b)+1e-6)
}
