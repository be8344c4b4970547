package features

import (
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

// A quota is how many candidates the links bring.
type quota struct {
	glanced int // supported articles whose titles get a quick look
	byBoth  int // kept for links and title together
	byLinks int // kept for links alone
}

// manyNeighbours is the number from which few articles are supported nearly as well as the best.
const manyNeighbours = 30

func quotaOf(w *World, q *Query, neighbours int) quota {
	switch {
	case q.Draft != nil && len(q.Draft.OriginalLinks) > 0:
		// A translation's answer is most likely among its original's links.
		return quota{4000, 24, 3}
	case w.Guesses != nil && neighbours >= manyNeighbours:
		return quota{256, 5, 6}
	case w.Guesses != nil:
		// Links say more of an unconnected article than of a red title.
		return quota{512, 8, 24}
	}
	return quota{512, 5, 2}
}

// supportWeight is the worth of the strongest support, beside the quick likeness of two titles.
const supportWeight = 0.3

// linkedArticles are those that the query's neighbours support most.
type linkedArticles struct {
	quota
	articles []topk.Item // scored by support
	titles   []string
	order    []topk.Item // places in articles, as glance left them
	spare    []topk.Item
	touched  byte
}

func (l *linkedArticles) list(w *World, q *Query, near *neighbourhood) {
	l.quota, l.articles = quotaOf(w, q, near.mappedLinkers+near.mappedLinks), l.articles[:0]
	for i, id := range near.support.articles {
		s := &near.support.of[i]
		strength := s.strength()
		if strength == 0 || w.closed(q, id) {
			continue
		}
		if id != q.Hidden && w.Translated.Has(id) {
			// A linker that also links to an article's local version means something
			// else, and an unconnected article's match is never translated.
			if s.role != 0 || w.Guesses != nil {
				continue
			}
			strength /= 2
		}
		l.articles = append(l.articles, topk.Of(strength, id))
	}
	l.articles = topk.Select(l.articles, l.glanced)
	// In passes of their own, the reads from all over the index overlap in time.
	l.titles = l.titles[:0]
	for _, item := range l.articles {
		l.titles = append(l.titles, w.Target.Title(item.ID()))
	}
	for _, text := range l.titles {
		if text != "" {
			l.touched += text[0] + text[len(text)-1]
		}
	}
}

// glance puts the places of the articles that fit best, by a quick look, in order.
func (l *linkedArticles) glance(r *language.Reading) {
	l.order = l.order[:0]
	if len(l.articles) == 0 {
		return
	}
	perSupport := supportWeight / slices.Min(l.articles).Score()
	for i, item := range l.articles {
		l.order = append(l.order, topk.Of(r.Overlap(l.titles[i])+perSupport*item.Score(), uint32(i)))
	}
	l.order = topk.Sorted(l.order, l.byBoth)
}

func (g *Gatherer) considerLinked(q *Query) {
	l := &g.linked
	// Other editions may have taught the reading more words since the first glance.
	if len(l.order) == 0 || len(g.bridges) > 0 {
		l.glance(&g.reading)
	}
	for _, item := range l.order {
		g.consider(q, l.articles[item.ID()].ID(), l.titles[item.ID()], 0)
	}
	l.spare = append(l.spare[:0], l.articles...)
	for _, item := range topk.Sorted(l.spare, l.byLinks) {
		g.consider(q, item.ID(), g.world.Target.Title(item.ID()), 0)
	}
}

// What makes a candidate evident.
const (
	evidentTries    = 2
	evidentOverlap  = 0.4 // by the quick look
	evidentCoverage = 0.7 // of each title
	evidentFit      = 3
	evidentCost     = 0.6 // the most, of the two titles' worst matched words together
	// evidentRival is the share of its overlap that keeps another linked article a candidate.
	evidentRival = 0.75
)

// findEvident looks for a linked article whose title answers to the query's word
// for word. No search would find a better one, and searching is most of the work.
func (g *Gatherer) findEvident(q *Query) graph.ID {
	l := &g.linked
	l.glance(&g.reading)
	for _, item := range l.order[:min(len(l.order), evidentTries)] {
		article, text := l.articles[item.ID()].ID(), l.titles[item.ID()]
		if g.reading.Overlap(text) < evidentOverlap || slices.Contains(q.Advice, Advice{article, knowledge.Rejected}) {
			continue
		}
		c := g.reading.Compare(text)
		if min(c.Source.Coverage, c.Target.Coverage) > evidentCoverage && c.Fit() > evidentFit &&
			c.Source.WorstCost+c.Target.WorstCost < evidentCost && c.Source.Numbers+c.Target.Numbers == 0 {
			return article
		}
	}
	return graph.None
}

// considerEvident adds the evident candidate, and the only rivals that it can
// have: linked articles of a like title, and its namesakes.
func (g *Gatherer) considerEvident(q *Query) {
	w, l := g.world, &g.linked
	name := w.Target.Title(g.evident)
	least := evidentRival * g.reading.Overlap(name)
	for _, item := range l.order {
		if text := l.titles[item.ID()]; g.reading.Overlap(text) >= least {
			g.consider(q, l.articles[item.ID()].ID(), text, 0)
		}
	}
	g.parsed.Parse(name)
	for doc := range w.Search.Namesakes(&g.parsed) {
		text, article := search.Document(w.Target, doc)
		g.consider(q, article, text, 0)
	}
}
