package features

import (
	"math"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
)

// Limits that keep a query's cost bounded whatever its neighbours are.
const (
	maxNeighbours = 48   // of each direction; those with fewest links tell most
	linkBudget    = 6000 // links read for one direction
	maxSiblings   = 4    // linkers whose other source links are read
	maxHints      = 6
)

// Crossed links are weak support: each counts this much, up to a few.
const crossedWeight, maxCrossed = 0.1, 3

// Support is how the query's neighbours point at a target article.
type Support struct {
	// Shared counts the linkers whose counterparts link to it, and Voters has
	// a bit for each.
	Shared int16
	Voters uint64
	// weight is Shared, with less for linkers that link to many.
	weight float32
	// fewest is the least number of untranslated articles that one of those
	// linkers links to.
	fewest int16
	// Of the counterparts of the query's own links: those that link to it, and
	// the weight of those that it links to.
	crossed int16
	follows float32
	role    role
}

// A role is what a target article's counterpart is to the query.
type role uint8

const (
	linker role = 1 << iota
	linked
	sibling // linked from one of the query's linkers
)

// around is how a candidate's own links fall among the query's neighbours.
type around struct {
	LinksBack, SharedLinks int16
	sharedWeight           float32
	anchored               float32 // links to articles that have a counterpart
	topic, siblings        float32 // shares of its links that the linkers have too, there and here
	topicWeight            float32
}

type neighbourhood struct {
	support        flatmap.Table[uint32, Support] // by article + 1
	linkers, links []topk.Item                    // counterparts
	// All the query's linkers and links that have a counterpart.
	mappedLinkers, mappedLinks int
	siblings                   int // the source links of linkers that have a counterpart
	voters                     int // the linkers whose links were read
	open                       int // untranslated articles that the linkers link to

	ids    []graph.ID
	sample []topk.Item
}

func damped(degree int) float32 { return 1 / float32(math.Log(float64(degree+2))) }

func (n *neighbourhood) gather(w *World, q *Query) {
	n.support.Clear()
	n.open = 0
	n.linkers, n.mappedLinkers = n.mapped(w, q, q.Linkers, linker, n.linkers[:0])
	n.links, n.mappedLinks = n.mapped(w, q, q.Links, linked, n.links[:0])
	n.voters, n.siblings = 0, 0
	if q.Draft != nil {
		n.addDraft(w, q)
	}
	budget := linkBudget
	for i, item := range n.linkers {
		if budget <= 0 {
			n.linkers = n.linkers[:i]
			break
		}
		n.ids = w.Target.Links(item.ID(), n.ids[:0])
		n.vote(w, q, n.ids)
		budget -= len(n.ids)
	}
	budget = linkBudget
	for _, item := range n.links {
		if budget > 0 {
			budget -= n.follow(w, item.ID())
		}
	}
	for _, from := range q.Linkers[:min(len(q.Linkers), maxSiblings)] {
		n.ids = w.Source.Links(from, n.ids[:0])
		n.addSiblings(w, q, n.ids)
	}
}

func (n *neighbourhood) addDraft(w *World, q *Query) {
	n.addSiblings(w, q, q.Draft.Links)
	if q.Draft.Original != graph.None {
		n.support.At(q.Draft.Original + 1).role |= linker
	}
	if len(q.Draft.OriginalLinks) > 0 {
		n.mappedLinkers++
		n.vote(w, q, q.Draft.OriginalLinks)
	}
}

func (n *neighbourhood) addSiblings(w *World, q *Query, links []graph.ID) {
	for _, id := range links {
		if there := w.counterpart(id); there != graph.None && id != q.Self {
			n.siblings++
			n.support.At(there + 1).role |= sibling
		}
	}
}

// mapped gives the most telling counterparts of source articles, and the
// number of all.
func (n *neighbourhood) mapped(w *World, q *Query, ids []graph.ID, r role, to []topk.Item) ([]topk.Item, int) {
	for _, id := range ids {
		if there := w.counterpart(id); there != graph.None && id != q.Self && there != q.Hidden {
			degree := w.Target.Degree(there)
			size := degree.In
			if r == linker {
				size = degree.Out
			}
			if size == 0 {
				size = math.MaxInt32
			}
			to = append(to, topk.Of(-float32(size), there))
		}
	}
	for _, item := range topk.Select(to, 8*maxNeighbours) {
		n.support.At(item.ID() + 1).role |= r
	}
	return topk.Sorted(to, maxNeighbours), len(to)
}

// vote spreads one linker's support over what its counterpart links to.
func (n *neighbourhood) vote(w *World, q *Query, links []graph.ID) {
	open, size := 0, len(links)
	for _, id := range links {
		if id == q.Hidden && q.Absent {
			size--
		} else if id == q.Hidden || !w.Translated.Has(id) && !w.closed(q, id) {
			open++
		}
	}
	n.open += open
	weight, fewest := damped(size), int16(min(open, math.MaxInt16))
	for _, id := range links {
		s := n.support.At(id + 1)
		if s.Shared == 0 || fewest < s.fewest {
			s.fewest = fewest
		}
		s.Shared, s.Voters, s.weight = s.Shared+1, s.Voters|1<<n.voters, s.weight+weight
	}
	n.voters++
}

// follow spreads the support of one of the query's own links.
func (n *neighbourhood) follow(w *World, to graph.ID) int {
	n.ids = w.Target.Links(to, n.ids[:0])
	for _, id := range n.ids {
		n.support.At(id+1).crossed++
	}
	if w.Backlinks == nil {
		return len(n.ids)
	}
	weight, linkers := damped(w.Target.Degree(to).In), w.Backlinks.Of(to)
	for _, id := range linkers {
		n.support.At(id + 1).follows += weight
	}
	return len(n.ids) + len(linkers)
}

// supports reports whether the query's neighbours point at an article.
func (n *neighbourhood) supports(article graph.ID) bool {
	s := n.support.Get(article + 1)
	return s != nil && s.strength() > 0
}

func (s *Support) strength() float32 {
	return s.weight + s.follows + crossedWeight*float32(min(s.crossed, maxCrossed))
}

// survey looks at a candidate's own links.
func (n *neighbourhood) survey(w *World, article graph.ID) around {
	n.ids = w.Target.Links(article, n.ids[:0])
	if len(n.ids) > graph.SampledLinks {
		n.thin(w, article)
	}
	var a around
	for _, id := range n.ids {
		s := n.support.Get(id + 1)
		if s == nil {
			continue
		}
		if s.role&linker != 0 {
			a.LinksBack++
		}
		if s.role&linked != 0 {
			a.SharedLinks++
			a.sharedWeight += damped(w.Target.Degree(id).In)
		}
		if s.role&sibling != 0 {
			a.siblings += 1 / float32(len(n.ids))
		}
		if s.Shared > 0 || s.crossed > 0 {
			a.topic += 1 / float32(len(n.ids))
			a.topicWeight += damped(w.Target.Degree(id).In)
		}
	}
	a.anchored = float32(len(n.ids))
	return a
}

// thin samples a list of links as the index does: anchors first, then at random.
// A hidden article has all its links, and must not look different for that.
func (n *neighbourhood) thin(w *World, article graph.ID) {
	n.sample = n.sample[:0]
	for _, id := range n.ids {
		rank := float32((id ^ article*0x9e3779b1) * 0x85ebca6b >> 12)
		if w.Translated.Has(id) {
			rank += 1 << 20
		}
		n.sample = append(n.sample, topk.Of(rank, id))
	}
	n.ids = n.ids[:0]
	for _, item := range topk.Select(n.sample, graph.SampledLinks) {
		n.ids = append(n.ids, item.ID())
	}
}
