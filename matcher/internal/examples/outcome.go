package examples

import (
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

// NoMatch is the weight in training of an example posed without its answer;
// the rest goes to the example with it.
const NoMatch = 0.35

// HeldOut reports whether the example is among the fifth that is kept for
// measuring. All examples of one article fall on the same side.
func (e *Example) HeldOut() bool { return e.Answer*0x9e3779b1>>16%5 == 0 }

// oneEditionShare is the percentage of answers that are posed without their titles
// in other editions. What two wikis both have is nearly always in a third as well,
// and the trees must not come to count on that.
const oneEditionShare = 30

// OneEdition reports whether an article is among those.
func OneEdition(answer graph.ID) bool { return answer*0x85ebca6b>>16%100 < oneEditionShare }

// A Guess is a matcher's best candidate for an example, or None.
type Guess struct {
	Article     graph.ID
	Probability float32
	Found       bool // the answer was among the candidates
}

// Record adds to an estimate the guesses made with the answer and without it.
func (e *Example) Record(to *quality.Estimate, target graph.Wiki, with, without Guess) {
	name := func(id graph.ID) string {
		if id == graph.None {
			return ""
		}
		return strings.Clone(target.Title(id))
	}
	outcome := func(g Guess, want graph.ID, weight float32) quality.Outcome {
		return quality.Outcome{Title: strings.Clone(e.Title), Want: name(want), Got: name(g.Article),
			Probability: g.Probability,
			Weight:      weight * e.Typical, Linking: len(e.Linkers), Found: g.Found, ByEditors: e.Origin == Editors}
	}
	to.Outcomes = append(to.Outcomes, outcome(with, e.Answer, 1-to.NoMatch), outcome(without, graph.None, to.NoMatch))
}
