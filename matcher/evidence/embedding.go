package evidence

import (
	"math"
	"sync"

	"redlinkbot/matcher/graph"
)

// An embedding is the sum of the random vectors of the linked pairs within two
// links of a page, in either direction.
type embedding [256]float32

func (e *embedding) add(pair graph.ID, weight float32) {
	h := uint64(pair+1) * 0x9e3779b97f4a7c15
	for range 4 {
		h = (h ^ h>>31) * 0xbf58476d1ce4e5b9
		e[h>>56] += weight * (float32(h>>55&1)*2 - 1)
	}
}

func (e *embedding) cosine(other *embedding) float32 {
	var dot, a, b float32
	for i := range e {
		dot, a, b = dot+e[i]*other[i], a+e[i]*e[i], b+other[i]*other[i]
	}
	return dot / float32(math.Sqrt(float64(a*b)+1e-9))
}

func embed(first []graph.ID, self graph.ID, neighbours func(graph.ID) []graph.ID, pairOf func(graph.ID) graph.ID) *embedding {
	e := new(embedding)
	for _, n := range first[:min(len(first), 32)] {
		if pair := pairOf(n); pair != graph.None {
			next := neighbours(n)
			e.add(pair, damped(len(next)))
			for _, m := range next {
				if pair := pairOf(m); pair != graph.None && m != self {
					e.add(pair, 1/float32(len(next)))
				}
			}
		}
	}
	return e
}

var transposed sync.Map

func (g *Gatherer) embedCandidates(q *Query) {
	w := g.world
	back, ok := transposed.Load(w.Target)
	if !ok {
		back, _ = transposed.LoadOrStore(w.Target, graph.Transpose(w.Target, 64, nil, nil))
	}
	there := func(id graph.ID) []graph.ID {
		return append(w.Target.Links(id, nil), back.(*graph.Backlinks).Of(id)...)
	}
	own := embed(q.Linkers, q.Self, func(id graph.ID) []graph.ID { return w.Source.Linkers(id, w.Source.Links(id, nil)) }, w.counterpart)
	for i := range g.candidates {
		c := &g.candidates[i]
		c.embedded = own.cosine(embed(there(c.Article), c.Article, there, func(id graph.ID) graph.ID {
			if w.Translated.Has(id) && id != q.Hidden {
				return id
			}
			return graph.None
		}))
	}
}
