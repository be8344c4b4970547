package examples

import (
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
)

const (
	// namesakeWeight is the weight in training of a namesake with a very common name.
	namesakeWeight = 0.15
	// halfCommon is the number of expected bearers at which a name gets half of that.
	halfCommon = 0.03
	// Someone with no article anywhere is seldom linked more often.
	namesakeLinkers = 2
	// lenders is how many other examples are tried for their linking articles.
	lenders = 20
)

// Namesake poses an example's title in the linking articles of another,
// where it would mean somebody else. The article of that name is still there,
// but it is no match. The weight is 0 if the title is no common name.
func Namesake(w *features.World, e Example, others []Example) (_ Example, weight float32) {
	// An article's own links would tell who it is about.
	if e.Origin != Langlink || len(e.Linkers) == 0 || len(e.Links) > 0 {
		return e, 0
	}
	bearers := w.Bearers(w.Target.Title(e.Answer))
	if bearers < features.CommonName {
		return e, 0
	}
	for _, other := range others[:min(len(others), lenders)] {
		linkers := other.Linkers
		if len(linkers) > 0 && !slices.ContainsFunc(linkers,
			func(id graph.ID) bool { return slices.Contains(e.Linkers, id) }) {
			e.Linkers, e.Answer = linkers[:min(len(linkers), len(e.Linkers), namesakeLinkers)], graph.None
			return e, namesakeWeight * bearers / (bearers + halfCommon)
		}
	}
	return e, 0
}
