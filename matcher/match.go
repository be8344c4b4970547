package matcher

import (
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/radix"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank/assign"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search/spelling"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// claimsPerTitle is how many of a title's candidates compete with those of other titles.
const claimsPerTitle = 3

// Match answers every red title that has a candidate, in the order of titles.
// The answers are stored, so it is quick until the index or the model changes.
func (m *Matcher) Match(ctx context.Context) (*Answers, error) {
	m.dropDamagedModel(ctx)
	if err := m.ready(ctx); err != nil {
		return nil, err
	}
	a, file := &Answers{matcher: m, pair: m.world.Pair}, m.matchesFile()
	file.readWhole = true
	err := m.openOrMake(ctx, file, a.layout, func(ctx context.Context) (err error) {
		a.records, err = m.matchAll(ctx)
		return err
	})
	return a, err
}

func (m *Matcher) matchesFile() stored {
	return stored{name: "matches", format: "matches 2", from: m.Index.ID + " " + m.model.id}
}

func (m *Matcher) matchAll(ctx context.Context) ([]record, error) {
	if err := m.prepare(ctx); err != nil {
		return nil, err
	}
	records := make([]record, m.world.Source.Reds())
	claims := make([]assign.Claim, len(records)*claimsPerTitle)
	s, newRanker, order := m.scope(), m.rankers(), m.byLinker()
	err := parallel.Each(ctx, "matching red titles", len(records), func() func(int) {
		r := newRanker()
		var q features.Query
		return func(n int) {
			i := int(uint32(order[n]))
			q = redQuery(m.world.Pair, m.red(i), m.model.Known, q.Linkers)
			ranking := r.Rank(&q)
			ranking.Claim(claims[i*claimsPerTitle:][:claimsPerTitle])
			records[i] = s.newRecord(m.red(i), q.Title, ranking)
		}
	})
	if err != nil {
		return nil, err
	}
	if m.model.Method != Paper {
		assign.Compete(claims, claimsPerTitle, assign.Leak(claims, m.world.Target.Articles()))
	}
	for i := range records {
		records[i].decide(m.world.Pair, assign.Best(claims[i*claimsPerTitle:][:claimsPerTitle]))
	}
	return slices.DeleteFunc(records, func(r record) bool { return !r.found() }), nil
}

const (
	// linkersOrderedBy is how many of a title's linking articles byLinker looks at.
	linkersOrderedBy = 8
	// sumBits is what an article's id leaves of 32 bits.
	sumBits = 6
)

// byLinker numbers the red titles, in the lower half of each item, so that those
// with the same longest linking article follow each other. What that article
// links to is then in the processor's cache. Those with the very same linking
// articles come together too, mostly.
func (m *Matcher) byLinker() []uint64 {
	source := m.world.Source
	order := make([]uint64, source.Reds())
	var linkers []graph.ID
	for i := range order {
		linkers = source.Linkers(m.red(i), linkers[:0])
		var longest uint64 // its links, then its id
		var sum graph.ID
		for _, id := range linkers[:min(len(linkers), linkersOrderedBy)] {
			longest = max(longest, uint64(source.Degree(id).Out)<<32|uint64(id))
			sum += id
		}
		order[i] = longest<<(32+sumBits) | uint64(sum%(1<<sumBits))<<32 | uint64(i)
	}
	radix.Sort(order, nil, 32, 64)
	return order
}

// spellingsInUse is empty for the baseline, which stays as published.
func (m *Matcher) spellingsInUse() spelling.Index {
	if m.model.Method == Paper {
		return nil
	}
	return m.spellings
}

// newRecord notes what is known of a red title before its candidates compete.
func (s scope) newRecord(id graph.ID, text string, ranking rank.Ranking) record {
	r := record{Title: id, Match: graph.None}
	r.Local, _, r.Probability = s.spellings.Find(s.Source, text)
	if ranking.Ambiguous {
		r.Flags |= ambiguous
	}
	if wikitext.MixedScript(text) {
		r.Flags |= mixedScript
	}
	return r
}

// decide completes a record with the title's best candidate.
func (r *record) decide(p graph.Pair, best assign.Claim) {
	respelt, chance := r.Local, r.Probability
	r.Match, r.Local, r.Probability = best.Article, graph.None, best.Probability
	if r.Match != graph.None {
		r.Local = p.Target.Counterpart(r.Match)
	}
	switch {
	case respelt == graph.None:
	case respelt == r.Local:
		r.Probability = max(r.Probability, chance)
		r.Flags = 0
	case chance > answer.Confident || chance > r.Probability:
		r.Match, r.Local, r.Probability, r.Flags = p.Source.Counterpart(respelt), respelt, chance, 0
	case chance > answer.Likely:
		r.Flags |= localTwin
	}
	if r.Local != graph.None {
		r.Flags &^= mixedScript // mending the link mends that too
	}
	if r.Match != graph.None && p.Target.Disambiguation(r.Match) ||
		r.Local != graph.None && p.Source.Disambiguation(r.Local) {
		r.Flags |= disambiguation
	}
}
