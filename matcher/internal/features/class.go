package features

import "gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"

// Candidates fall into classes, and queries into kinds, whose shares differ
// between the examples of training and a wiki's real queries.
const (
	Classes = 7
	Kinds   = 3
)

// Incoming links from which an article is known, and well known.
const known, wellKnown = 3, 24

// Class tells a candidate by how much linked it is, and whether other editions
// have it. Those with a local version are a class of their own.
func (c *Candidate) Class() uint8 {
	if c.Local != graph.None {
		return Classes - 1
	}
	return uint8(2*(flag(c.degree.In >= known)+flag(c.degree.In >= wellKnown)) + flag(c.Elsewhere.Title != ""))
}

// The coverage from which a title fits in part, and in full.
const partFit, fullFit = 0.6, 0.9

// Kind tells a query by how well its best candidate's title fits.
func Kind(candidates []Candidate) int {
	var best float32
	for i := range candidates {
		best = max(best, candidates[i].bestCoverage())
	}
	return int(flag(best > partFit) + flag(best > fullFit))
}
