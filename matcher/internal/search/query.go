package search

import (
	"cmp"
	"math"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
)

// A Term is a word to look for.
type Term struct {
	Key    uint32
	Covers uint32  // a bit for each word of the query that it stands for
	Chance float32 // that the wanted title holds it
}

// A Query runs searches. It reuses its memory, and is not safe for concurrent
// use.
type Query struct {
	lists   []list
	listOf  flatmap.Table[uint32, int32]
	matches flatmap.Table[uint32, match]
	items   []topk.Item
}

type list struct {
	Term
	postings []uint32
	weight   float32
}

type match struct {
	score  float32
	covers uint32
	words  int32
}

// The work of one search is bounded, however large the wiki: the lists of rare
// words are read whole, and those of common words are only probed.
const (
	readBudget      = 2500
	intersectBudget = 30000
	probed          = 100 // documents
	maxProbedLists  = 12
	extraWord       = 1.2 // the cost of each word of a title that no term matches
)

// Search returns the n best documents, the best first. A match is worth more
// the rarer its word and the likelier its term.
func (q *Query) Search(x *Index, terms []Term, n int) []topk.Item {
	q.gather(x, terms)
	q.matches.Clear()
	rest, budget, best := q.lists, readBudget, float32(0)
	for ; len(rest) > 0 && len(rest[0].postings) <= budget; rest = rest[1:] {
		budget, best = budget-len(rest[0].postings), max(best, rest[0].weight)
		for _, posting := range rest[0].postings {
			q.matches.At(posting + 1).add(&rest[0])
		}
	}
	slices.SortFunc(rest, func(a, b list) int { return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.Key, b.Key)) })
	rest = rest[:min(len(rest), maxProbedLists)]

	q.items = q.items[:0]
	for key, m := range q.matches.All() {
		q.items = append(q.items, topk.Of(m.total(key-1), key-1))
	}
	q.items = topk.Select(q.items, probed)
	q.intersect(rest, best)
	for i, item := range q.items {
		posting := item.ID()
		m := q.matches.At(posting + 1)
		for l := range rest {
			if m.words < int32(posting&longest)+2 {
				if _, found := slices.BinarySearch(rest[l].postings, posting); found {
					m.add(&rest[l])
				}
			}
		}
		q.items[i] = topk.Of(m.total(posting), posting>>lengthBits)
	}
	return topk.Sorted(q.items, n)
}

// gather finds the terms' lists, the most telling for their length first.
func (q *Query) gather(x *Index, terms []Term) {
	q.lists = q.lists[:0]
	q.listOf.Clear()
	for _, t := range terms {
		at, added := q.listOf.Put(t.Key)
		if added {
			*at, q.lists = int32(len(q.lists)), append(q.lists, list{Term: t, postings: x.postings(t.Key)})
		} else if l := &q.lists[*at]; t.Chance > l.Chance {
			l.Term = t
		}
	}
	q.lists = slices.DeleteFunc(q.lists, func(l list) bool { return l.postings == nil })
	for i := range q.lists {
		l := &q.lists[i]
		l.weight = float32(math.Log1p(float64(l.Chance) * float64(len(x.Postings)) / float64(2*len(l.postings)+4)))
	}
	slices.SortFunc(q.lists, func(a, b list) int {
		return cmp.Or(cmp.Compare(float32(len(a.postings))/a.weight, float32(len(b.postings))/b.weight), cmp.Compare(a.Key, b.Key))
	})
}

// intersect adds titles made only of common words, such as "John Smith", where
// they could beat a title with the best rare word.
func (q *Query) intersect(common []list, best float32) {
	budget, room := intersectBudget, probed
	for i := range min(len(common), 4) {
		for j := range i {
			a, b := &common[i], &common[j]
			if len(a.postings) > len(b.postings) {
				a, b = b, a
			}
			if a.Covers&b.Covers != 0 || a.weight+b.weight < best || len(a.postings) > budget {
				continue
			}
			budget -= len(a.postings)
			longer := b.postings
			for _, posting := range a.postings {
				if longer = skipTo(longer, posting); len(longer) == 0 || room == 0 {
					break
				}
				if longer[0] == posting {
					if _, added := q.matches.Put(posting + 1); added {
						q.items, room = append(q.items, topk.Of(0, posting)), room-1
					}
				}
			}
		}
	}
}

// skipTo drops the postings below one, galloping.
func skipTo(postings []uint32, posting uint32) []uint32 {
	step := 1
	for step < len(postings) && postings[step-1] < posting {
		postings, step = postings[step:], 2*step
	}
	at, _ := slices.BinarySearch(postings[:min(step, len(postings))], posting)
	return postings[at:]
}

func (m *match) add(l *list) {
	if m.covers&l.Covers == 0 {
		m.score += l.weight
	} else {
		m.score += l.weight / 4 // one word may become two, but more often these are rival readings
	}
	m.covers, m.words = m.covers|l.Covers, m.words+1
}

func (m *match) total(posting uint32) float32 {
	return m.score - extraWord*float32(max(int32(posting&longest)-m.words, 0))
}
