// Package features finds the candidates for a title and describes each one as
// a row of numbers. Red links, unconnected articles and the hidden
// interlanguage links of training all pass through it as a [Query].
//
// Candidates come from two places. The query's neighbours are mapped into the
// target wiki, where their links point at candidates; and the title's likely
// words are searched for among the target's titles and redirects, and among
// the titles that its articles have in other editions. Quick scores
// cut both lists to about ten, which are then measured in full. The search is
// skipped where links lead to a title that is evidently the same.
package features

import (
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

// A World is everything that queries are answered from.
type World struct {
	graph.Pair
	Language *language.Model
	Search   *search.Index
	// EditionSearch has an index for each of the Editions.
	EditionSearch []*search.Index
	// Translated holds the anchors of the target.
	Translated graph.Set

	// Backlinks, if set, lets an article's own links lead to candidates. See [World.Transpose].
	Backlinks *graph.Backlinks
	// Guesses, if set, holds for each source article a counterpart that is
	// only likely, or None. It serves as an anchor but is still a candidate.
	Guesses []graph.ID
	// Taken, if set, holds the target articles whose guess is as good as certain.
	// Such an article is a candidate only for the source article that has it.
	Taken graph.Set
}

// closed reports whether an article can be no candidate for a query.
func (w *World) closed(q *Query, article graph.ID) bool {
	if article == q.Hidden {
		return q.Absent
	}
	return w.Taken != nil && w.Taken.Has(article) && (q.Self == graph.None || w.Guesses[q.Self] != article)
}

// reserved gives the article that is open to one query alone, or None.
func (w *World) reserved(q *Query) graph.ID {
	if q.Hidden != graph.None && !q.Absent {
		return q.Hidden
	}
	if w.Taken != nil && q.Self != graph.None {
		if guess := w.Guesses[q.Self]; guess != graph.None && w.Taken.Has(guess) {
			return guess
		}
	}
	return graph.None
}

// MaxBacklinks is the most linkers that are listed of one article.
const MaxBacklinks = 64

// Transpose sets the Backlinks of some articles. It lists only the linkers that
// are still open, so that even a much linked article tells which are left.
func (w *World) Transpose(articles graph.Set) {
	open := slices.Clone(w.Translated)
	for i := range open {
		if w.Taken != nil {
			open[i] |= w.Taken[i]
		}
		open[i] = ^open[i]
	}
	w.Backlinks = graph.Transpose(w.Target, MaxBacklinks, open, articles)
}

// Index makes all that follows from the pair of wikis alone.
func (w *World) Index(ctx context.Context) (err error) {
	w.Translated = graph.Anchors(w.Target)
	w.Search, err = search.Build(ctx, w.Target)
	w.EditionSearch = make([]*search.Index, len(w.Editions))
	for i := 0; i < len(w.Editions) && err == nil; i++ {
		w.EditionSearch[i], err = search.BuildEdition(ctx, w.Target, &w.Editions[i])
	}
	return err
}

func (w *World) counterpart(source graph.ID) graph.ID {
	id := w.Source.Counterpart(source)
	if id == graph.None && w.Guesses != nil {
		return w.Guesses[source]
	}
	return id
}

// A Query is a title and its neighbours in the source wiki.
type Query struct {
	Title          string
	Linkers, Links []graph.ID
	// Advice names target articles to consider whatever the other evidence.
	Advice []Advice

	// Draft is a linking page that the caller has described, or nil.
	Draft *Draft

	// Self is the source article that the query stands for, or None. It is
	// never its own evidence.
	Self graph.ID
	// Hidden is a target article to treat as having no counterpart, or None.
	// With Absent, it is treated as not existing at all.
	Hidden graph.ID
	Absent bool
	// OneEdition hides the titles that Hidden has in other editions.
	OneEdition bool
	// Renamed makes Hidden look translated after all, under a title quite
	// unlike the query's.
	Renamed bool
}

// A Draft is a page that is being written, and the target article that it
// translates. Either article may be None. The links are in ascending order.
type Draft struct {
	Article, Original    graph.ID
	Links, OriginalLinks []graph.ID
	// Around holds the words beside the link to each title.
	Around map[string]string
}

// Advice is what somebody said of an article. With no Origin, it only asks
// that the article be measured.
type Advice struct {
	Article graph.ID
	Origin  knowledge.Origin
}

// A Candidate is a target article, with what speaks for and against it.
type Candidate struct {
	Article graph.ID
	// Title is the article's own, or that of the redirect that matched.
	Title string
	Alias bool
	// Local is the article's counterpart in the source, or None.
	Local  graph.ID
	Advice knowledge.Origin
	// Common is set if the title is a name that others may bear too.
	Common bool
	// InOriginal is set if the original of the query's draft links to the article.
	InOriginal bool
	// Named is set if the words around the link give the qualifier of its title.
	Named bool
	language.Comparison
	Support
	// Elsewhere is the title that fits best among those in other editions.
	Elsewhere Elsewhere

	search         float32
	degree         graph.Degree
	disambiguation bool
	localLikeness  float32
	name           name
	around
}
