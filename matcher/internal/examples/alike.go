package examples

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A kind is what a title is like, apart from its meaning.
type kind struct {
	shape, qualifier uint32
	// familiar tells how many other anchors have the title's rarest word: none, a few, some or many.
	familiar uint32
}

const familiarities = 4

// An alike anchor has a weight: how many real queries of its kind there are for each anchor.
type alike struct {
	id     graph.ID
	weight float32
}

// mostAlike reorders anchors at random, with the kinds of title that are common
// among the real queries tending to come first. A wiki's linked articles may be
// mostly dates and villages while its red links are people and albums.
//
// A kind may be too scarce to get its share of the first n. The weights make up for that.
func mostAlike(source graph.Source, anchors, real []graph.ID, n int, random *rand.Rand) []alike {
	ratios := kindRatios(source, anchors, real)
	order := make([]topk.Item, len(anchors))
	for i, ratio := range ratios {
		order[i] = topk.Of(float32(math.Log(ratio/random.ExpFloat64())), uint32(i))
	}
	slices.Sort(order)
	reach := math.Inf(1) // an anchor is among the first n with a chance of 1-exp(-ratio*reach)
	if n < len(order) {
		reach = math.Exp(-float64(order[n].Score()))
	}
	ordered := make([]alike, len(order))
	for i, item := range order {
		ratio := ratios[item.ID()]
		ordered[i] = alike{anchors[item.ID()], float32(math.Pow(ratio/-math.Expm1(-ratio*reach), tempered))}
	}
	return ordered
}

// tempered evens the weights out, since a few heavy examples teach little.
const tempered = 0.5

// kindRatios tells how much commoner each anchor's kind is among the real queries than among the anchors.
func kindRatios(source graph.Source, anchors, real []graph.ID) []float64 {
	var t title.Title
	var words flatmap.Table[uint32, int32]
	sample := anchors[:min(len(anchors), wordSample)]
	for _, id := range sample {
		t.Parse(source.Title(id))
		for i := range t.Words {
			*words.At(t.Words[i].Key)++
		}
	}
	type counts struct{ anchors, real float64 }
	var shapes, familiar, qualifiers flatmap.Table[uint32, counts]
	tallies := func(k kind) [3]*counts {
		return [...]*counts{shapes.At(k.shape), familiar.At(k.shape*familiarities + k.familiar),
			qualifiers.At(k.qualifier)}
	}
	for _, id := range real {
		for _, c := range tallies(kindOf(&t, source.Title(id), &words, false)) {
			c.real++
		}
	}
	kinds := make([]kind, len(anchors))
	for i, id := range anchors {
		kinds[i] = kindOf(&t, source.Title(id), &words, i < len(sample))
		for _, c := range tallies(kinds[i]) {
			c.anchors++
		}
	}
	// Each ratio is smoothed towards a coarser one.
	perReal := float64(len(anchors)) / float64(max(len(real), 1))
	ratio := func(c *counts, coarse float64) float64 { return (c.real + 3) / (c.anchors/perReal + 3/coarse) }
	ratios := make([]float64, len(anchors))
	for i, k := range kinds {
		c := tallies(k)
		shape := ratio(c[0], 1)
		ratios[i] = ratio(c[1], shape)
		if k.qualifier != noQualifier {
			ratios[i] *= ratio(c[2], shape) / shape
		}
	}
	return ratios
}

// wordSample is the most anchors whose words are counted.
const wordSample = 200_000

const noQualifier = 1

// kindOf gives the outward form of a title, the first word of its qualifier, and
// how familiar it is, given the counts of words. Those may include its own.
func kindOf(t *title.Title, text string, words *flatmap.Table[uint32, int32], counted bool) kind {
	t.Parse(text)
	shape, qualifier := 1<<16|uint32(min(t.Length(), 4))<<8, uint32(noQualifier)
	rarest := int32(math.MaxInt32)
	for i := range t.Words {
		w := &t.Words[i]
		shape |= 1 << w.Part
		if w.Part != title.Qualifier {
			rarest = min(rarest, *words.At(w.Key))
		} else if qualifier == noQualifier {
			qualifier = w.Key
			if w.Capital {
				shape |= 1 << 6 // a place, rather than a kind of thing
			}
		}
		for bit, has := range [...]bool{w.Latin, w.Number != title.NoNumber, i > 0 && !w.Capital} {
			if has && w.Part != title.Qualifier {
				shape |= 8 << bit
			}
		}
	}
	if counted {
		rarest--
	}
	// One step for each fourfold.
	return kind{shape, qualifier, min(uint32(bits.Len32(uint32(rarest))+1)/2, familiarities-1)}
}
