package features

import (
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
)

// Crossed links are weak support: each counts this much, up to a few.
const crossedWeight, maxCrossed = 0.1, 3

// Support is how the query's neighbours point at a target article.
type Support struct {
	// Voters has a bit for each linker whose counterpart links to it, and Shared
	// counts them.
	Voters uint64
	Shared int16
	// fewest is the least number of untranslated articles that one of those
	// linkers links to.
	fewest int16
	// weight is Shared, with less for linkers that link to many.
	weight float32
	// Of the counterparts of the query's own links: the weight of those that it
	// links to, and those that link to it.
	follows float32
	// share sums, over the neighbours of both directions, one over the number of
	// untranslated articles that each could mean.
	share   float32
	crossed int16
	role    role
}

func (s *Support) strength() float32 {
	return s.weight + s.follows + crossedWeight*float32(min(s.crossed, maxCrossed))
}

// A role is what a target article's counterpart is to the query.
type role uint8

const (
	linker role = 1 << iota
	linked
	sibling // linked from one of the query's linkers
)

// supports holds the support of each article that has some. Most articles that
// are asked for have none, which a small filter tells without a search.
type supports struct {
	articles []graph.ID
	of       []Support
	places   flatmap.Table[uint32, int32] // by article + 1
	filter   [1 << 10]uint64
}

// inFilter hashes an article to one of the filter's bits.
func inFilter(article graph.ID) graph.ID { return article * 0x9e3779b1 >> 16 }

func (s *supports) clear() {
	s.articles, s.of = s.articles[:0], s.of[:0]
	s.places.Clear()
	clear(s.filter[:])
}

// at adds an article if need be. The pointer holds until the next call.
func (s *supports) at(article graph.ID) *Support {
	place, added := s.places.Put(article + 1)
	if added {
		*place, s.articles, s.of = int32(len(s.of)), append(s.articles, article), append(s.of, Support{})
		graph.Set(s.filter[:]).Add(inFilter(article))
	}
	return &s.of[*place]
}

// get gives nil for an article that was never added.
func (s *supports) get(article graph.ID) *Support {
	if graph.Set(s.filter[:]).Has(inFilter(article)) {
		if place := s.places.Get(article + 1); place != nil {
			return &s.of[*place]
		}
	}
	return nil
}

// has reports whether the query's neighbours point at an article.
func (s *supports) has(article graph.ID) bool {
	support := s.get(article)
	return support != nil && support.strength() > 0
}
