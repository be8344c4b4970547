package features

import (
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/letter"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

const (
	editionSearched = 16 // hits looked at in each edition; those that links support are kept
	byEdition       = 4  // hits kept on their title alone
	// goodWord is the match from which a word counts as answered, in a reason.
	goodWord = 0.5
)

// A bridge is the query as it reads in another edition.
type bridge struct {
	edition *graph.Edition
	index   *search.Index
	reading language.Reading
	terms   []search.Term
	hits    []topk.Item
}

// Elsewhere is a candidate's title in another edition, and how the query fits it.
// With no such title it is zero.
type Elsewhere struct {
	Language, Title string
	language.Comparison
	search float32
}

// tells reports whether the title is like enough to the query to be shown.
func (e *Elsewhere) tells() bool { return e.Source.Coverage > goodWord && e.Target.Coverage > goodWord }

// noTitle is less than any fit, as the feature of a candidate with no title elsewhere.
const noTitle = -60

func (e *Elsewhere) or(value float32) float32 {
	if e.Title == "" {
		return noTitle
	}
	return value
}

// openBridges reads the title for each edition that both the model and the
// pages have, and borrows the editions' translations of its words. With an
// evident candidate, only its titles there are of interest.
func (g *Gatherer) openBridges(q *Query) {
	w := g.world
	g.bridges = slices.Grow(g.bridges[:0], len(w.Language.Bridges))
	for _, model := range w.Language.Bridges {
		i := slices.IndexFunc(w.Editions, func(e graph.Edition) bool { return e.Language == model.Language })
		if i < 0 || g.evident != graph.None && w.Editions[i].Title(g.evident) == "" {
			continue
		}
		g.bridges = g.bridges[:len(g.bridges)+1] // with the memory of the last query's
		b := &g.bridges[len(g.bridges)-1]
		b.edition, b.index = &w.Editions[i], w.EditionSearch[i]
		b.reading.Read(model.From, q.Title)
		if g.evident != graph.None {
			b.terms, b.hits = b.reading.Heard(b.edition.Title(g.evident), b.terms[:0]), b.hits[:0]
		} else {
			b.terms = b.reading.Terms(b.index, letter.Narrow, b.terms[:0])
			b.hits = append(b.hits[:0], g.query.Search(b.index, b.terms, editionSearched, search.Quick)...)
		}
		g.reading.Borrow(model.Onward, b.terms)
	}
}

func (g *Gatherer) considerEditions(q *Query) {
	for i := range g.bridges {
		b := &g.bridges[i]
		b.hits = slices.DeleteFunc(b.hits, func(hit topk.Item) bool {
			return hit.ID() == q.Hidden && (q.Absent || q.OneEdition)
		})
		for n, hit := range b.hits {
			if hit.Score() > b.hits[0].Score()-farBehind && (n < byEdition || g.near.support.has(hit.ID())) {
				g.consider(q, hit.ID(), g.world.Target.Title(hit.ID()), 0)
			}
		}
	}
}

func (g *Gatherer) compareElsewhere(q *Query, c *Candidate) {
	if c.Article == q.Hidden && q.OneEdition {
		return
	}
	for i := range g.bridges {
		b := &g.bridges[i]
		text := b.edition.Title(c.Article)
		if text == "" {
			continue
		}
		e := Elsewhere{Language: b.edition.Language, Title: text, Comparison: b.reading.Compare(text)}
		if at := slices.IndexFunc(b.hits, func(hit topk.Item) bool { return hit.ID() == c.Article }); at >= 0 {
			e.search = b.hits[at].Score()
		}
		if c.Elsewhere.Title == "" || e.Fit() > c.Elsewhere.Fit() {
			c.Elsewhere = e
		}
	}
}
