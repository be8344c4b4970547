package features

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/letter"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

// How many candidates the search brings.
const (
	searched  = 48 // hits looked at
	byTitle   = 10 // hits kept on their title alone
	bySupport = 8  // more that are kept if links support them
)

const (
	farBehind     = 9   // a hit this far below the best has no chance
	overlapWeight = 8   // of the quick likeness of two titles, beside a hit's score
	worthLikening = 0.3 // the coverage from which a candidate's local title is compared too
)

// A Gatherer answers one query after another. It reuses its memory, and is not
// safe for concurrent use.
type Gatherer struct {
	world   *World
	reading language.Reading
	query   search.Query
	near    neighbourhood
	linked  linkedArticles
	linkers []graph.ID // that near and linked were made from, if from those alone
	bridges []bridge
	facts   facts
	// evident is what findEvident gave for the last query.
	evident graph.ID

	terms      []search.Term
	hits       []hit
	parsed     title.Title
	candidates []Candidate
	rows       []float32
}

// Gather returns a query's candidates and, for each, a row of [Width] features.
// Both hold until the next call.
func (g *Gatherer) Gather(w *World, q *Query) ([]Candidate, []float32) {
	g.surround(w, q)
	g.reading.Read(w.Language, q.Title)
	g.query.Favoured = nil
	if g.near.voters > 0 || len(g.near.links) > 0 {
		g.query.Favoured = g.near.support.has
	}
	for _, neighbours := range [][]topk.Item{g.near.linkers, g.near.links} {
		for _, item := range neighbours[:min(len(neighbours), maxHints)] {
			g.reading.Hint(w.Target.Title(item.ID()))
		}
	}
	g.readLinkers(q)
	if q.Draft != nil {
		g.reading.Around(q.Draft.Around[q.Title])
	}
	g.evident = g.findEvident(q)
	g.openBridges(q)
	if g.evident == graph.None {
		g.search()
	}
	return g.collect(q)
}

// Again is Gather for the last query with another Hidden or Absent. It saves
// reading the title and searching for it, if that has been done.
func (g *Gatherer) Again(q *Query) ([]Candidate, []float32) {
	if g.evident != graph.None {
		return g.Gather(g.world, q)
	}
	g.surround(g.world, q)
	return g.collect(q)
}

// surround reads what the query's neighbours link to. The red titles of one list or
// navbox have the same linkers, so what was read for the last may serve again.
func (g *Gatherer) surround(w *World, q *Query) {
	red := q.Self == graph.None && q.Hidden == graph.None && q.Draft == nil && len(q.Links) == 0
	if !red || w != g.world || len(q.Linkers) == 0 || !slices.Equal(q.Linkers, g.linkers) {
		g.near.gather(w, q)
		g.linked.list(w, q, &g.near)
	}
	g.world, g.linkers, g.linked.order = w, g.linkers[:0], g.linked.order[:0]
	if red {
		g.linkers = append(g.linkers, q.Linkers...)
	}
}

func (g *Gatherer) collect(q *Query) ([]Candidate, []float32) {
	w := g.world
	g.candidates = g.candidates[:0]
	g.facts = factsOf(w, &g.near, g.reading.Shape(), g.evident != graph.None)
	if g.evident == graph.None {
		g.considerHits(q)
		g.considerEditions(q)
		g.considerLinked(q)
	} else {
		g.considerEvident(q)
	}
	for _, advice := range q.Advice {
		g.consider(q, advice.Article, w.Target.Title(advice.Article), 0)
	}
	for i := range g.candidates {
		g.measure(q, &g.candidates[i])
	}
	g.rows = describe(g.candidates, &g.facts, g.rows[:0])
	return g.candidates, g.rows
}

// readLinkers lets the names of the linking articles explain a part of the title.
func (g *Gatherer) readLinkers(q *Query) {
	w := g.world
	read := func(id, there graph.ID) {
		if id != graph.None && there != graph.None && id != q.Self && there != q.Hidden {
			g.reading.Linker(w.Source.Title(id), w.Target.Title(there))
		}
	}
	if q.Draft != nil {
		read(q.Draft.Article, q.Draft.Original)
	}
	for _, id := range q.Linkers[:min(len(q.Linkers), maxSiblings)] {
		read(id, w.counterpart(id))
	}
}

// A hit is a title that the search found.
type hit struct {
	text         string
	article      graph.ID
	score, order float32
}

// search orders its hits by their letters too, since a word that was not guessed
// may still be plain to see.
func (g *Gatherer) search() {
	w := g.world
	g.terms = g.reading.Terms(w.Search, letter.Wide, g.terms[:0])
	g.hits = g.hits[:0]
	for _, item := range g.query.Search(w.Search, g.terms, searched, search.Thorough) {
		text, article := search.Document(w.Target, item.ID())
		g.hits = append(g.hits, hit{text: text, article: article, score: item.Score()})
	}
	for i := range g.hits {
		h := &g.hits[i]
		h.order = h.score + overlapWeight*g.reading.Overlap(h.text)
	}
	slices.SortStableFunc(g.hits, func(a, b hit) int { return cmp.Compare(b.order, a.order) })
}

func (g *Gatherer) considerHits(q *Query) {
	w := g.world
	var best hit
	for _, h := range g.hits {
		if w.closed(q, h.article) {
			continue
		}
		if len(g.candidates) == 0 {
			best = h
		}
		room := byTitle
		if g.near.support.has(h.article) {
			room += bySupport
		} else if h.order < best.order-farBehind {
			continue
		}
		if len(g.candidates) < room {
			g.consider(q, h.article, h.text, h.score)
		}
	}
	// The very same title may have no word to search by, or only common ones.
	if g.facts.Latin > 0 || g.facts.Capitals == 0 {
		if same := w.Target.Lookup(q.Title); same != graph.None && w.Target.Title(same) == q.Title {
			g.consider(q, same, q.Title, best.score)
		}
	}
}

// consider adds an article under one of its titles, or keeps the better title
// if it is there already.
func (g *Gatherer) consider(q *Query, article graph.ID, text string, score float32) {
	if g.world.closed(q, article) {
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
	g.candidates = append(g.candidates, Candidate{Article: article, Title: text, Comparison: g.reading.Compare(text),
		search: score})
}

func (g *Gatherer) measure(q *Query, c *Candidate) {
	w := g.world
	c.Alias, c.Local = c.Title != w.Target.Title(c.Article), w.Target.Counterpart(c.Article)
	c.degree, c.disambiguation = w.Target.Degree(c.Article), w.Target.Disambiguation(c.Article)
	if s := g.near.support.get(c.Article); s != nil {
		c.Support = *s
	}
	if q.Draft != nil {
		_, c.InOriginal = slices.BinarySearch(q.Draft.OriginalLinks, c.Article)
		said, _ := g.reading.Named(c.Title)
		c.Named = said != "" && c.Source.Coverage > partFit
	}
	for _, advice := range q.Advice {
		if advice.Article == c.Article {
			c.Advice = max(c.Advice, advice.Origin)
		}
	}
	g.compareElsewhere(q, c)
	c.name = g.nameOf(c)
	c.Common = c.name.bearers(w.Target.Articles()) > float32(math.Log(CommonName))
	c.around, c.localLikeness = g.near.survey(w, c.Article), -1
	if c.Article == q.Hidden && !q.Renamed {
		c.Local = graph.None
	}
	if c.Local != graph.None {
		c.localLikeness = unlike
		if c.Source.Coverage > worthLikening && c.Article != q.Hidden {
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
		reasons = append(reasons, answer.Reason{Code: answer.SharedLinkers, Count: shared,
			Of: len(q.Linkers) - unasked})
	}
	if c.Named {
		said, word := g.reading.Named(c.Title)
		reasons = append(reasons, answer.Reason{Code: answer.NamedNearby, Source: said, Target: word})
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
	words := g.reading.Reasons(c.Title)
	if e := &c.Elsewhere; e.tells() && c.Same < language.SameWords {
		reasons = append(reasons, answer.Reason{Code: answer.OtherEdition, Language: e.Language, Target: e.Title})
		if e.Source.Weakest > goodWord && e.Target.Weakest > goodWord {
			// The other title answers to every word, so none is left unexplained.
			words = slices.DeleteFunc(words, func(r answer.Reason) bool { return r.Code == answer.Unmatched })
		}
	}
	return append(reasons, words...)
}
