package examples

import (
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
)

// FromEditors draws up to n real red links whose match editors have given.
func FromEditors(p graph.Pair, known knowledge.Base, n int) []Example {
	var examples []Example
	for _, i := range newRandom().Perm(known.Len()) {
		f := known.At(i)
		if f.Origin != knowledge.Editors || len(examples) == n {
			continue
		}
		id, answer := p.Source.Lookup(f.Title), p.Target.Lookup(f.Match)
		if answer == graph.None || id != graph.None && int(id) < p.Source.Articles() {
			continue
		}
		q := features.Query{Title: f.Title, Self: graph.None, Hidden: graph.None}
		if id != graph.None {
			q.Linkers = p.Source.Linkers(id, nil)
		}
		examples = append(examples, Example{q, answer, Editors, 1, 1})
	}
	return examples
}
