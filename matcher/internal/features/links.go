package features

import (
	"math"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/approx"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
)

// Limits that keep a query's cost bounded whatever its neighbours are.
const (
	maxNeighbours = 48   // of each direction; those with fewest links tell most
	linkBudget    = 6000 // links read; half for each direction, if there are both
	maxSiblings   = 4    // linkers whose other source links are read
	maxHints      = 6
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
	support        supports
	linkers, links []topk.Item // counterparts
	// All the query's linkers and links that have a counterpart.
	mappedLinkers, mappedLinks int
	siblings                   int // the source links of linkers that have a counterpart
	voters                     int // the linkers whose links were read
	open                       int // untranslated articles that the linkers link to

	own        []graph.ID // the links of the article that is reserved for the query
	ids, there []graph.ID
	sample     []topk.Item
}

func damped(degree int) float32 { return 1 / approx.Log(float32(degree+2)) }

func (n *neighbourhood) gather(w *World, q *Query) {
	n.support.clear()
	n.open = 0
	n.linkers, n.mappedLinkers = n.mapped(w, q, q.Linkers, linker, n.linkers[:0])
	n.links, n.mappedLinks = n.mapped(w, q, q.Links, linked, n.links[:0])
	n.voters, n.siblings = 0, 0
	if q.Draft != nil {
		n.addDraft(w, q)
	}
	each := linkBudget
	if len(n.links) > 0 {
		each /= 2
	}
	budget := each
	for i, item := range n.linkers {
		if budget <= 0 {
			n.linkers = n.linkers[:i]
			break
		}
		n.ids = w.Target.Links(item.ID(), n.ids[:0])
		n.vote(w, q, n.ids)
		budget -= len(n.ids)
	}
	budget, n.own = each, n.own[:0]
	own := w.reserved(q)
	if own != graph.None && len(n.links) > 0 {
		n.own = append(n.own, n.sampledLinks(w, own)...)
	}
	for _, item := range n.links {
		if budget > 0 {
			budget -= n.follow(w, item.ID(), own)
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
		n.support.at(q.Draft.Original).role |= linker
	}
	if len(q.Draft.OriginalLinks) > 0 {
		n.mappedLinkers++
		n.vote(w, q, q.Draft.OriginalLinks)
	}
}

func (n *neighbourhood) addSiblings(w *World, q *Query, links []graph.ID) {
	// In a pass of their own, the reads from all over the index overlap in time.
	n.there = n.there[:0]
	for _, id := range links {
		if id != q.Self {
			n.there = append(n.there, w.counterpart(id))
		}
	}
	for _, there := range n.there {
		if there != graph.None {
			n.siblings++
			n.support.at(there).role |= sibling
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
		n.support.at(item.ID()).role |= r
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
		s := n.support.at(id)
		if s.Shared == 0 || fewest < s.fewest {
			s.fewest = fewest
		}
		s.Shared, s.Voters, s.weight = s.Shared+1, s.Voters|1<<n.voters, s.weight+weight
		s.share += 1 / float32(max(open, 1))
	}
	n.voters++
}

// follow spreads the support of one of the query's own links.
func (n *neighbourhood) follow(w *World, to, own graph.ID) int {
	n.ids = w.Target.Links(to, n.ids[:0])
	for _, id := range n.ids {
		n.support.at(id).crossed++
	}
	if w.Backlinks == nil {
		return len(n.ids)
	}
	linkers := append(n.there[:0], w.Backlinks.Of(to)...)
	if len(linkers) < MaxBacklinks && slices.Contains(n.own, to) && !slices.Contains(linkers, own) {
		linkers = append(linkers, own)
	}
	weight, share := damped(w.Target.Degree(to).In), 1/float32(max(len(linkers), 1))
	for _, id := range linkers {
		s := n.support.at(id)
		s.follows, s.share = s.follows+weight, s.share+share
	}
	n.there = linkers
	return len(n.ids) + len(linkers)
}

// survey looks at a candidate's own links.
func (n *neighbourhood) survey(w *World, article graph.ID) around {
	var a around
	for _, id := range n.sampledLinks(w, article) {
		s := n.support.get(id)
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

// sampledLinks gives an article's links as the index samples them: anchors first, then at random.
// A hidden article has all its links, and must not look different for that.
func (n *neighbourhood) sampledLinks(w *World, article graph.ID) []graph.ID {
	n.ids = w.Target.Links(article, n.ids[:0])
	if len(n.ids) <= graph.SampledLinks {
		return n.ids
	}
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
	return n.ids
}
