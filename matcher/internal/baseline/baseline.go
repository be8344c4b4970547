// Package baseline is the method of Liubonko and Sáez-Trumper,
// "Matching Ukrainian Wikipedia Red Links with English Wikipedia's Articles"
// (WWW 2020).
//
// The candidates are the untranslated articles that the counterparts of a red
// link's linkers link to. The best by each of three measures (Jaccard of
// incoming links, Jaccard of concurrent links, Levenshtein distance of the
// transliterated titles) goes to a logistic regression, with a fourth feature:
// whether a knowledge base, here the operator's dictionary, gives the pair.
//
// It departs from the paper in two ways. The titles are searched as well, since
// most red links share no link with their answer. And concurrent links, which
// cost most, are compared for a shortlist, on a sample of each page's linkers.
package baseline

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/letter"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

// The columns of a row.
const (
	incoming = iota
	concurrent
	distance
	dictionary
	width
)

// Features names the columns of a row.
var Features = []string{"incoming Jaccard", "concurrent Jaccard", "Levenshtein distance", "dictionary"}

const (
	sampledLinkers = 16
	shortlist      = 20
	maxCandidates  = 1000
	searched       = 20
	closeSpelling  = 0.5 // the distance below which it is given as a reason
)

// Prepare completes a world for this method, which learns nothing about the
// language pair.
func Prepare(w features.World) *features.World {
	w.Language = language.Learn(graph.Language(w.Source.Name()), nil)
	w.Backlinks = graph.Transpose(w.Target, sampledLinkers, w.Translated, nil)
	return &w
}

type candidate struct {
	article graph.ID
	shared  int
	row     [width]float32
}

// A Ranker ranks one query after another, in a prepared world. It is not safe
// for concurrent use, and a ranking holds only until the next.
type Ranker struct {
	World   *features.World
	Weights *Weights

	reading    language.Reading
	query      search.Query
	title      title.Title
	spelt      string
	shared     flatmap.Table[uint32, int]      // by article + 1
	own, other flatmap.Table[uint32, struct{}] // concurrent links
	ids        []graph.ID
	items      []topk.Item
	terms      []search.Term
	candidates []candidate
	choices    []rank.Choice
}

// Rank gives the three picks, each with a probability of its own.
func (r *Ranker) Rank(q *features.Query) rank.Ranking {
	r.choices = r.choices[:0]
	for _, c := range distinct(r.picks(q)) {
		r.choices = append(r.choices, rank.Choice{Article: c.article, Probability: r.Weights.probability(c.row),
			Features: c.row[:]})
	}
	slices.SortStableFunc(r.choices, func(a, b rank.Choice) int { return cmp.Compare(b.Probability, a.Probability) })
	return rank.Ranking{Choices: r.choices}
}

// Reasons words the evidence for a choice of the last ranking.
func (r *Ranker) Reasons(q *features.Query, c rank.Choice) []answer.Reason {
	var reasons []answer.Reason
	if shared := r.shared.Get(c.Article + 1); shared != nil && *shared > 0 {
		reasons = append(reasons, answer.Reason{Code: answer.SharedLinkers, Count: *shared, Of: len(q.Linkers)})
	}
	if match := r.World.Target.Title(c.Article); match == q.Title {
		reasons = append(reasons, answer.Reason{Code: answer.SameTitle})
	} else if c.Features[distance] < closeSpelling {
		reasons = append(reasons, answer.Reason{Code: answer.SoundsLike, Source: q.Title, Target: match})
	}
	return reasons
}

// picks gives the best candidate by each measure, or nil where none scores.
func (r *Ranker) picks(q *features.Query) (best [width]*candidate) {
	linkers := r.gather(q)
	r.concurrentLinks(q, linkers)
	for f := range best {
		for i := range r.candidates {
			c := &r.candidates[i]
			better := c.row[f] > 0 && (best[f] == nil || c.row[f] > best[f].row[f])
			if f == distance {
				better = best[f] == nil || c.row[f] < best[f].row[f]
			}
			if better {
				best[f] = c
			}
		}
	}
	return best
}

func distinct(picks [width]*candidate) []*candidate {
	var list []*candidate
	for _, c := range picks {
		if c != nil && !slices.Contains(list, c) {
			list = append(list, c)
		}
	}
	return list
}

// gather finds the candidates, and returns the linkers that have a counterpart.
func (r *Ranker) gather(q *features.Query) []graph.ID {
	w := r.World
	linkers := slices.DeleteFunc(slices.Clone(q.Linkers), func(id graph.ID) bool {
		return w.Source.Counterpart(id) == graph.None
	})
	open := func(id graph.ID) bool {
		if id == q.Hidden {
			return !q.Absent
		}
		return !w.Translated.Has(id)
	}
	r.shared.Clear()
	for _, from := range linkers {
		r.ids = w.Target.Links(w.Source.Counterpart(from), r.ids[:0])
		for _, id := range r.ids {
			if open(id) {
				*r.shared.At(id + 1)++
			}
		}
	}
	jaccard := func(id graph.ID, shared int) float32 {
		return float32(shared) / float32(max(len(linkers)+w.Target.Degree(id).FromAnchors-shared, shared, 1))
	}
	r.items = r.items[:0]
	for key, shared := range r.shared.All() {
		r.items = append(r.items, topk.Of(jaccard(key-1, *shared), key-1))
	}
	r.ids = r.ids[:0]
	for _, item := range topk.Sorted(r.items, maxCandidates) {
		r.ids = append(r.ids, item.ID())
	}
	r.reading.Read(w.Language, q.Title)
	r.terms = r.reading.Terms(w.Search, letter.Wide, r.terms[:0])
	for _, hit := range r.query.Search(w.Search, r.terms, searched, search.Thorough) {
		_, id := search.Document(w.Target, hit.ID())
		r.ids = append(r.ids, id)
	}
	r.spelt, r.candidates = r.reading.Transliteration(), r.candidates[:0]
	for _, advice := range q.Advice {
		r.ids = append(r.ids, advice.Article)
	}
	for _, id := range r.ids {
		if open(id) {
			c := candidate{article: id, shared: *r.shared.At(id + 1)}
			c.row[incoming], c.row[distance] = jaccard(id, c.shared), r.distance(w.Target.Title(id))
			if slices.Contains(q.Advice, features.Advice{Article: id, Origin: knowledge.Dictionary}) {
				c.row[dictionary] = 1
			}
			r.candidates = append(r.candidates, c)
		}
	}
	return linkers
}

func (r *Ranker) distance(text string) float32 {
	r.title.Parse(text)
	folded := make([]byte, 0, utf8.RuneCountInString(text)+1)
	for i := range r.title.Words {
		folded = append(append(folded, r.title.Words[i].Roman...), ' ')
	}
	return 1 - features.Likeness(r.spelt, string(folded[:max(len(folded)-1, 0)]))
}

// concurrentLinks compares all that is linked from a candidate's linkers with
// all that is linked from the red link's.
func (r *Ranker) concurrentLinks(q *features.Query, linkers []graph.ID) {
	w := r.World
	r.own.Clear()
	for _, from := range linkers[:min(len(linkers), sampledLinkers)] {
		r.ids = w.Source.Links(from, r.ids[:0])
		for _, id := range r.ids {
			if there := w.Source.Counterpart(id); there != graph.None && there != q.Hidden {
				r.own.Put(there + 1)
			}
		}
	}
	closest := 0
	for i, c := range r.candidates {
		if c.row[distance] < r.candidates[closest].row[distance] {
			closest = i
		}
	}
	for i := range r.candidates {
		if c := &r.candidates[i]; r.own.Len() > 0 && (i < shortlist || i == closest) {
			c.row[concurrent] = r.concurrentJaccard(q, c.article)
		}
	}
}

func (r *Ranker) concurrentJaccard(q *features.Query, article graph.ID) float32 {
	w, both := r.World, 0
	r.other.Clear()
	for _, from := range w.Backlinks.Of(article) {
		if from == q.Hidden {
			continue
		}
		r.ids = w.Target.Links(from, r.ids[:0])
		for _, id := range r.ids {
			if id != q.Hidden && w.Translated.Has(id) {
				if _, added := r.other.Put(id + 1); added && r.own.Get(id+1) != nil {
					both++
				}
			}
		}
	}
	return float32(both) / float32(r.own.Len()+r.other.Len()-both)
}
