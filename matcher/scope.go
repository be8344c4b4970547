package matcher

import (
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank/assign"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search/spelling"
)

// A scope is the pages that titles are answered among, be they an index or a
// subgraph, and what people have said about titles.
type scope struct {
	graph.Pair
	spellings spelling.Index
	known     knowledge.Base
}

func (m *Matcher) scope() scope { return scope{m.world.Pair, m.spellingsInUse(), m.known()} }

// redID is None for a title that is not red in the source.
func (s scope) redID(title string) graph.ID {
	if id := s.Source.Lookup(title); int(id) >= s.Source.Articles() {
		return id
	}
	return graph.None
}

// query poses a title, with its linking articles if it is red.
func (s scope) query(title string) features.Query {
	if id := s.redID(title); id != graph.None {
		return redQuery(s.Pair, id, s.known, nil)
	}
	return titleQuery(s.Pair, title, s.known)
}

// alone decides on a title by its ranking, with no other title competing.
func (s scope) alone(title string, ranking rank.Ranking) record {
	var claims [1]assign.Claim
	ranking.Claim(claims[:])
	rec := s.newRecord(s.redID(title), title, ranking)
	rec.decide(s.Pair, assign.Best(claims[:]))
	return rec
}
