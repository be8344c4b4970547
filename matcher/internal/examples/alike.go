package examples

import (
	"math"
	"math/rand/v2"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// mostAlike reorders anchors at random, with the kinds of title that are common
// among the real queries tending to come first. A wiki's linked articles may be
// mostly dates and villages while its red links are people and albums.
func mostAlike(source graph.Source, anchors, real []graph.ID, random *rand.Rand) []graph.ID {
	type counts struct{ anchors, real float64 }
	var shapes, qualifiers flatmap.Table[uint32, counts]
	var t title.Title
	for _, id := range real {
		shape, qualifier := kindOf(&t, source.Title(id))
		shapes.At(shape).real++
		qualifiers.At(qualifier).real++
	}
	kinds := make([][2]uint32, len(anchors))
	for i, id := range anchors {
		shape, qualifier := kindOf(&t, source.Title(id))
		shapes.At(shape).anchors++
		qualifiers.At(qualifier).anchors++
		kinds[i] = [2]uint32{shape, qualifier}
	}
	perReal := float64(len(anchors)) / float64(max(len(real), 1))
	order := make([]topk.Item, len(anchors))
	for i, kind := range kinds {
		shape, qualifier := shapes.Get(kind[0]), qualifiers.Get(kind[1])
		// Each ratio is smoothed towards the coarser one before it.
		ratio := (shape.real + 3) / (shape.anchors/perReal + 3)
		if kind[1] != noQualifier {
			ratio = (qualifier.real + 3) / (qualifier.anchors/perReal + 3/ratio)
		}
		order[i] = topk.Of(float32(math.Log(ratio/random.ExpFloat64())), anchors[i])
	}
	slices.Sort(order)
	ordered := make([]graph.ID, len(order))
	for i, item := range order {
		ordered[i] = item.ID()
	}
	return ordered
}

const noQualifier = 1

// kindOf gives the outward form of a title, and the first word of its qualifier.
func kindOf(t *title.Title, text string) (shape, qualifier uint32) {
	t.Parse(text)
	shape, qualifier = 1<<16|uint32(min(t.Length(), 4))<<8, noQualifier
	for i := range t.Words {
		w := &t.Words[i]
		shape |= 1 << w.Part
		if w.Part == title.Qualifier && qualifier == noQualifier {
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
	return shape, qualifier
}
