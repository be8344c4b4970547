package matcher

import (
	"iter"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
)

// A record is an answer as it is stored.
type record struct {
	Title, Match, Local graph.ID
	Probability         float32
	Flags               uint32
}

const (
	ambiguous = 1 << iota
	disambiguation
	mixedScript
	localTwin
)

var flagNames = []answer.Flag{answer.Ambiguous, answer.Disambiguation, answer.MixedScript, answer.LocalTwin}

// flaggedAtMost keeps a flagged answer from being confident.
const flaggedAtMost = 0.9

func (r record) found() bool { return r.Match != graph.None || r.Local != graph.None }

func (r record) probability() float32 {
	if r.Flags != 0 {
		return min(r.Probability, flaggedAtMost)
	}
	return r.Probability
}

func (r record) answer(p graph.Pair) answer.Answer {
	a := answer.Answer{Probability: float64(r.probability()), Kind: answer.Template}
	if r.Title != graph.None {
		a.Title, a.Linking = strings.Clone(p.Source.Title(r.Title)), p.Source.Degree(r.Title).In
	}
	if r.Match != graph.None {
		a.Match = strings.Clone(p.Target.Title(r.Match))
	}
	if int(r.Title) < p.Source.Articles() {
		a.Kind = answer.Connect
	} else if r.Local != graph.None {
		a.Kind, a.Local = answer.Local, strings.Clone(p.Source.Title(r.Local))
	}
	for bit, name := range flagNames {
		if r.Flags>>bit&1 != 0 {
			a.Flags = append(a.Flags, name)
		}
	}
	return a
}

// Answers are the stored answers of one job. They hold until the matcher is closed.
type Answers struct {
	matcher *Matcher
	pair    graph.Pair
	records []record // by Title
	// notes holds, by title, the reasons that titles and links cannot give again.
	notes map[graph.ID][]answer.Reason
	// written holds the target articles that seem to have an unconnected local version.
	written map[graph.ID]bool
}

func (a *Answers) layout(s sections) { section(s, "records", &a.records) }

// Given gives the same answers, but flags those whose match has, by the
// connections, a likely local version. Nil connections flag nothing.
func (a *Answers) Given(c *Connections) *Answers {
	given := *a
	if c != nil {
		given.written = map[graph.ID]bool{}
		for _, r := range c.records {
			if r.Probability >= answer.Likely {
				given.written[r.Match] = true
			}
		}
	}
	return &given
}

// Len counts the answers.
func (a *Answers) Len() int { return len(a.records) }

func (a *Answers) record(i int) record { return a.flagged(a.records[i]) }

func (a *Answers) flagged(r record) record {
	if r.Local == graph.None && a.written[r.Match] {
		r.Flags |= localTwin
	}
	return r
}

func (a *Answers) find(title graph.ID) (record, bool) {
	i, ok := slices.BinarySearchFunc(a.records, title, func(r record, id graph.ID) int {
		return int(r.Title) - int(id)
	})
	if !ok {
		return record{}, false
	}
	return a.record(i), true
}

// Of gives the answer for one title.
func (a *Answers) Of(title string) (answer.Answer, bool) {
	r, ok := a.find(a.pair.Source.Lookup(title))
	if !ok {
		return answer.Answer{}, false
	}
	return r.answer(a.pair), true
}

// All yields the answers from some probability up, in the order of titles.
func (a *Answers) All(least float64) iter.Seq[answer.Answer] {
	return func(yield func(answer.Answer) bool) {
		for i := range a.records {
			if r := a.record(i); r.probability() >= float32(least) && !yield(r.answer(a.pair)) {
				return
			}
		}
	}
}

// Best is All, ordered by probability times the articles that link to the title.
func (a *Answers) Best(least float64) iter.Seq[answer.Answer] {
	return func(yield func(answer.Answer) bool) {
		var items []topk.Item
		for i := range a.records {
			if r := a.record(i); r.probability() >= float32(least) {
				items = append(items, topk.Of(r.probability()*float32(max(a.pair.Source.Degree(r.Title).In, 1)),
					uint32(i)))
			}
		}
		slices.Sort(items)
		for _, item := range items {
			if !yield(a.record(int(item.ID())).answer(a.pair)) {
				return
			}
		}
	}
}
