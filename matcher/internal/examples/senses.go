package examples

import (
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// Senses poses up to n of the examples again as articles, with all their links.
// Those with a qualifier come first, as most senses of an ambiguous word have one.
func Senses(p graph.Pair, from []Example, n int) []Example {
	var qualified, plain []Example
	for _, e := range from {
		if e.Origin == Langlink && strings.HasSuffix(e.Title, ")") {
			qualified = append(qualified, e)
		} else if e.Origin == Langlink {
			plain = append(plain, e)
		}
	}
	// A third are plain: a word's main sense has no qualifier.
	senses := slices.Concat(qualified[:min(len(qualified), n-min(len(plain), n/3))], plain)
	senses = senses[:min(len(senses), n)]
	for i := range senses {
		e := &senses[i]
		e.Linkers, e.Links, e.Weight = p.Source.Linkers(e.Self, nil), p.Source.Links(e.Self, nil), 1
	}
	return senses
}
