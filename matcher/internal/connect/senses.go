package connect

import (
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
)

const (
	senseExamples, senseSample = 4000, 1000
	// senseAnchors is the most anchors that the examples are chosen from.
	senseAnchors = 200_000
	// fewSenses is the number of titles with a qualifier below which any title stands for a sense.
	fewSenses = 100
)

// Senses gathers what a wiki can teach about the unconnected senses of its ambiguous words.
func Senses(p graph.Pair) rank.Senses {
	like := Unconnected(p.Source)
	plain := func(id graph.ID) bool { return !strings.HasSuffix(p.Source.Title(id), ")") }
	if qualified := slices.DeleteFunc(slices.Clone(like), plain); len(qualified) >= fewSenses {
		like = qualified
	}
	anchors := examples.Anchors(p)
	return rank.Senses{
		Examples: examples.Articles(p, anchors[:min(len(anchors), senseAnchors)], like, senseExamples),
		Real:     sample(p.Source, like, senseSample),
	}
}
