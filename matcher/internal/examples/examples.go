// Package examples makes labelled examples out of a wiki's own interlanguage
// links, so that nobody has to label anything.
//
// A linked article is posed as a query, and its counterpart is treated as
// untranslated. Articles are better connected than red links, so they are
// chosen, and their linkers thinned, to look like the wiki's real queries.
package examples

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
)

// An Example is a query with its answer.
type Example struct {
	features.Query
	Answer graph.ID
	Origin Origin
	// Weight is the example's weight in training, which is 1 on average.
	Weight float32
	// Typical is the example's weight in an estimate for the real queries.
	Typical float32
}

// maxWeight is the most that one example counts for in training.
const maxWeight = 6

// The bounds of Typical: the weight of an example unlike any real query, and
// the most that one may stand for.
const minTypical, maxTypical = 0.001, 20

// An Origin says where a label comes from.
type Origin uint8

const (
	Langlink Origin = iota
	Editors         // a link template or an approval
	Variant         // another title of an article that stays translated
)

// WithoutAnswer gives the same query in a world that lacks its answer.
func (e Example) WithoutAnswer() Example {
	e.Hidden, e.Absent, e.Answer = e.Answer, true, graph.None
	return e
}

// Anchors lists the source articles that have a counterpart, in a fixed random
// order.
func Anchors(p graph.Pair) []graph.ID {
	var anchors []graph.ID
	for id := range graph.ID(p.Source.Articles()) {
		if p.Source.Counterpart(id) != graph.None {
			anchors = append(anchors, id)
		}
	}
	shuffle(newRandom(), anchors)
	return anchors
}

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(7, 11)) }

func shuffle[T any](random *rand.Rand, list []T) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

// Pages are grouped by their number of linking anchors: 0, 1, 2-3, 4-7, ...
const groups = 8

func groupOf(linkers int) int { return min(bits.Len(uint(linkers)), groups-1) }

// RedLinks draws up to n anchors posed as red links, in random order.
func RedLinks(p graph.Pair, anchors []graph.ID, n int) []Example {
	reds := make([]graph.ID, 0, n)
	for i := 0; i < p.Source.Reds(); i += p.Source.Reds()/n + 1 {
		reds = append(reds, graph.ID(p.Source.Articles()+i))
	}
	return draw(p, anchors, reds, n, true)
}

// Articles draws up to n anchors posed as the given unconnected articles are.
func Articles(p graph.Pair, anchors, like []graph.ID, n int) []Example {
	examples := draw(p, anchors, like, n, false)
	for i := range examples {
		examples[i].Links = p.Source.Links(examples[i].Self, nil)
	}
	return examples
}

func draw(p graph.Pair, anchors, like []graph.ID, n int, thinned bool) []Example {
	random := newRandom()
	size := func(id graph.ID) int {
		d := p.Source.Degree(id)
		if thinned {
			return d.FromAnchors
		}
		return d.In + d.Out
	}
	var pool [groups][]alike
	for _, a := range mostAlike(p.Source, anchors, like, n, random) {
		g := groupOf(size(a.id))
		pool[g] = append(pool[g], a)
	}
	var real [groups][]int
	for _, id := range like {
		g := groupOf(size(id))
		real[g] = append(real[g], size(id))
	}
	var weights float32 // of those taken
	take := func(from, count int, linkers func() int) (taken []Example) {
		count = min(count, len(pool[from]))
		for _, a := range pool[from][:count] {
			taken, weights = append(taken, pose(p, a, linkers(), random)), weights+a.weight
		}
		pool[from] = pool[from][count:]
		return taken
	}
	all := func() int { return -1 }
	wanted := func(g int) int { return n * len(real[g]) / max(len(like), 1) }
	var drawn [groups][]Example
	for g := range groups {
		drawn[g] = take(g, wanted(g), all)
	}
	var examples []Example
	for g := range groups {
		// Better-linked articles stand in where too few are like the real queries.
		for from := g + 1; from < groups && thinned; from++ {
			drawn[g] = append(drawn[g], take(from, wanted(g)-len(drawn[g]), func() int {
				return real[g][random.IntN(len(real[g]))]
			})...)
		}
		for _, e := range drawn[g] {
			e.Typical = min(float32(wanted(g))/float32(len(drawn[g])), maxTypical)
			examples = append(examples, e)
		}
	}
	// The rest still teach how titles fit.
	for from := range groups {
		examples = append(examples, take(from, n-len(examples), all)...)
	}
	for i := range examples {
		examples[i].Weight = min(examples[i].Weight*float32(len(examples))/weights, maxWeight)
	}
	shuffle(random, examples)
	return examples
}

// pose keeps that many of an article's linking anchors, or all linkers for -1.
func pose(p graph.Pair, a alike, linkers int, random *rand.Rand) Example {
	id, answer := a.id, p.Source.Counterpart(a.id)
	q := features.Query{Title: p.Source.Title(id), Linkers: p.Source.Linkers(id, nil), Self: id, Hidden: answer}
	if linkers >= 0 {
		q.Linkers = slices.DeleteFunc(q.Linkers, func(from graph.ID) bool {
			return p.Source.Counterpart(from) == graph.None
		})
		shuffle(random, q.Linkers)
		q.Linkers = slices.Clone(q.Linkers[:min(linkers, len(q.Linkers))])
	}
	return Example{Query: q, Answer: answer, Weight: a.weight, Typical: minTypical}
}
