package examples

import (
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
)

// sameName is the coverage from which two titles are taken for one name.
const sameName = 0.95

// Doubtful reports whether the other editions contradict an example: they lack
// its answer, and give the query's very title to another article. Its langlink
// then likely leads to a duplicate, or to a neighbouring subject. A few such
// labels in a hundred would keep the trees from ever being sure.
func Doubtful(w *features.World, e Example, candidates []features.Candidate) bool {
	if slices.ContainsFunc(w.Editions, func(edition graph.Edition) bool { return edition.Title(e.Answer) != "" }) {
		return false
	}
	return slices.ContainsFunc(candidates, func(c features.Candidate) bool {
		there := &c.Elsewhere
		// A name that is the same in every language may well be a namesake's.
		return c.Article != e.Answer && c.Local == graph.None && c.Same == 0 &&
			there.Coverage() > sameName && there.Source.QualifierCost+there.Target.QualifierCost < 1-sameName
	})
}
