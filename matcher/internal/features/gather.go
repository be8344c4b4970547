package features

import (
	"slices"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

// How many candidates each route brings.
const (
	searched  = 40  // hits looked at; those that links support are kept
	byTitle   = 10  // hits kept on their title alone
	glanced   = 256 // supported articles whose titles get a quick look
	byBoth    = 8   // kept for links and title together
	byLinks   = 4   // kept for links alone
	farBehind = 9   // a hit this far below the best has no chance
)

// A Gatherer answers one query after another. It reuses its memory, and is not
// safe for concurrent use.
type Gatherer struct {
	world   *World
	reading language.Reading
	query   search.Query
	near    neighbourhood
	facts   facts

	terms      []search.Term
	items      []topk.Item
	titles     []string
	touched    byte
	candidates []Candidate
	rows       []float32
}

// Gather returns a query's candidates and, for each, a row of [Width] features.
// Both hold until the next call.
func (g *Gatherer) Gather(w *World, q *Query) ([]Candidate, []float32) {
	g.world, g.candidates = w, g.candidates[:0]
	g.reading.Read(w.Language, q.Title)
	g.near.gather(w, q)
	g.facts = factsOf(&g.near, g.reading.Shape())
	for _, neighbours := range [][]topk.Item{g.near.linkers, g.near.links} {
		for _, item := range neighbours[:min(len(neighbours), maxHints)] {
			g.reading.Hint(w.Target.Title(item.ID()))
		}
	}
	g.searchTitles(q)
	g.followLinks(q)
	for _, advice := range q.Advice {
		g.consider(q, advice.Article, w.Target.Title(advice.Article), 0)
	}
	for i := range g.candidates {
		g.measure(q, &g.candidates[i])
	}
	g.rows = describe(g.candidates, &g.facts, g.rows[:0])
	return g.candidates, g.rows
}

func (g *Gatherer) searchTitles(q *Query) {
	w := g.world
	g.terms = g.reading.Terms(w.Search, g.terms[:0])
	var best float32
	for _, hit := range g.query.Search(w.Search, g.terms, searched) {
		text, article := search.Document(w.Target, hit.ID())
		if article == q.Hidden && q.Absent {
			continue
		}
		if len(g.candidates) == 0 {
			best = hit.Score()
		}
		s := g.near.support.Get(article + 1)
		if s != nil && s.strength() > 0 || len(g.candidates) < byTitle && hit.Score() > best-farBehind {
			g.consider(q, article, text, hit.Score())
		}
	}
	// The very same title may have no word to search by, or only common ones.
	if g.facts.Latin > 0 || g.facts.Capitals == 0 {
		if same := w.Target.Lookup(q.Title); same != graph.None && w.Target.Title(same) == q.Title {
			g.consider(q, same, q.Title, best)
		}
	}
}

func (g *Gatherer) followLinks(q *Query) {
	target := g.world.Target
	g.items = g.items[:0]
	for key, s := range g.near.support.All() {
		// A linker that also links to an article's local version means something else.
		if id := key - 1; s.strength() > 0 && s.role == 0 && (id != q.Hidden || !q.Absent) {
			strength := s.strength()
			if id != q.Hidden && g.world.Translated.Has(id) {
				strength /= 2
			}
			g.items = append(g.items, topk.Of(strength, id))
		}
	}
	g.items = topk.Select(g.items, glanced)
	strongest := float32(0)
	for _, item := range topk.Sorted(g.items, byLinks) {
		strongest = max(strongest, item.Score())
		g.consider(q, item.ID(), target.Title(item.ID()), 0)
	}
	// In passes of their own, the reads from all over the index overlap in time.
	g.titles = g.titles[:0]
	for _, item := range g.items {
		g.titles = append(g.titles, target.Title(item.ID()))
	}
	for _, text := range g.titles {
		if text != "" {
			g.touched += text[0]
		}
	}
	for i, item := range g.items {
		g.items[i] = topk.Of(g.reading.Overlap(g.titles[i])+0.3*item.Score()/strongest, item.ID())
	}
	for _, item := range topk.Sorted(g.items, byBoth) {
		g.consider(q, item.ID(), target.Title(item.ID()), 0)
	}
}

// consider adds an article under one of its titles, or keeps the better title
// if it is there already.
func (g *Gatherer) consider(q *Query, article graph.ID, text string, score float32) {
	if article == q.Hidden && q.Absent {
		return
	}
	for i := range g.candidates {
		if c := &g.candidates[i]; c.Article == article {
			if c.Title != text {
				if other := g.reading.Compare(text); other.Fit() > c.Fit() {
					c.Title, c.Comparison = text, other
				}
			}
			return
		}
	}
	g.candidates = append(g.candidates, Candidate{Article: article, Title: text, Comparison: g.reading.Compare(text), search: score})
}

func (g *Gatherer) measure(q *Query, c *Candidate) {
	w := g.world
	c.Alias, c.Local = c.Title != w.Target.Title(c.Article), w.Target.Counterpart(c.Article)
	c.degree, c.disambiguation = w.Target.Degree(c.Article), w.Target.Disambiguation(c.Article)
	if s := g.near.support.Get(c.Article + 1); s != nil {
		c.Support = *s
	}
	if q.Draft != nil {
		_, c.InOriginal = slices.BinarySearch(q.Draft.OriginalLinks, c.Article)
	}
	for _, advice := range q.Advice {
		if advice.Article == c.Article {
			c.Advice = max(c.Advice, advice.Origin)
		}
	}
	c.around, c.localLikeness = g.near.survey(w, c.Article), -1
	if c.Article == q.Hidden && !q.Renamed {
		c.Local = graph.None
	}
	if c.Local != graph.None {
		c.localLikeness = unlike
		if c.Source.Coverage > 0.3 && c.Article != q.Hidden {
			c.localLikeness = max(Likeness(q.Title, w.Source.Title(c.Local)), unlike)
		}
	}
}

// unlike is the likeness below which two titles have nothing to do with each other.
const unlike = 0.35

// Likeness is one less the edit distance as a share of the longer text.
func Likeness(a, b string) float32 {
	longer := max(utf8.RuneCountInString(a), utf8.RuneCountInString(b), 1)
	return 1 - float32(levenshtein.ComputeDistance(a, b))/float32(longer)
}

// Reasons words the evidence for a candidate of the last query.
func (g *Gatherer) Reasons(q *Query, c *Candidate) []answer.Reason {
	var reasons []answer.Reason
	switch c.Advice {
	case knowledge.Editors:
		reasons = append(reasons, answer.Reason{Code: answer.EditorsWrote})
	case knowledge.Dictionary:
		reasons = append(reasons, answer.Reason{Code: answer.Dictionary})
	}
	shared := int(c.Shared)
	if c.InOriginal {
		shared--
		reasons = append(reasons, answer.Reason{Code: answer.OriginalLinks})
	}
	if shared > 0 {
		unasked := g.near.mappedLinkers - g.near.voters
		reasons = append(reasons, answer.Reason{Code: answer.SharedLinkers, Count: shared, Of: len(q.Linkers) - unasked})
	}
	if c.LinksBack > 0 {
		reasons = append(reasons, answer.Reason{Code: answer.LinksBack, Count: int(c.LinksBack)})
	}
	if c.SharedLinks > 0 {
		reasons = append(reasons, answer.Reason{Code: answer.SharedLinks, Count: int(c.SharedLinks)})
	}
	if c.Alias {
		reasons = append(reasons, answer.Reason{Code: answer.Alias, Target: c.Title})
	}
	if c.Local != graph.None {
		reasons = append(reasons, answer.Reason{Code: answer.Translated, Source: g.world.Source.Title(c.Local)})
	}
	return append(reasons, g.reading.Reasons(c.Title)...)
}
