package features

import "gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"

// Candidates fall into classes, and queries into kinds, whose shares differ
// between the examples of training and a wiki's real queries.
const (
	Classes = 2*3*3 + 1
	Kinds   = 3
)

// Incoming links from which an article is known, and well known.
const known, wellKnown = 3, 24

// Class tells a candidate by whether other editions have it, how much linked it
// is, and how near the query: not at all, in its topic, or linked from its
// neighbours. Those with a local version are a class of their own.
func (c *Candidate) Class() uint8 {
	if c.Local != graph.None {
		return Classes - 1
	}
	fame := flag(c.degree.In >= known) + flag(c.degree.In >= wellKnown)
	nearness := flag(c.strength() > 0) + flag(c.strength()+c.siblings+c.topic > 0 || c.LinksBack > 0)
	if !c.Fits() {
		nearness = 0 // or else a wiki whose titles are well linked would be trusted on links alone
	}
	return uint8(flag(c.Elsewhere.Title != "") + 2*(fame+3*nearness))
}

// The coverage from which a title fits in part, and in full.
const partFit, fullFit = 0.6, 0.9

// Fits reports whether the candidate's title, or one in another edition, answers to most of the query's.
func (c *Candidate) Fits() bool { return c.bestCoverage() > partFit }

// Kind tells a query by how well its best candidate's title fits.
func Kind(candidates []Candidate) int {
	var best float32
	for i := range candidates {
		best = max(best, candidates[i].bestCoverage())
	}
	return int(flag(best > partFit) + flag(best > fullFit))
}
