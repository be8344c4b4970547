package search

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
)

// A Term is a word to look for.
type Term struct {
	Key    uint32
	Covers uint32  // a bit for each word of the query that it stands for
	Chance float32 // that the wanted title holds it
	// Fragments is set if those words are single characters, which mean less by themselves.
	Fragments bool
}

// A Query runs searches. It reuses its memory, and is not safe for concurrent
// use.
type Query struct {
	// Favoured, if set, tells the documents that other evidence speaks for.
	Favoured func(doc uint32) bool

	lists, rest []list
	placeOf     flatmap.Table[uint32, int32]
	matches     flatmap.Table[Posting, match] // by posting + 1
	items       []topk.Item

	order          []*list
	guesses, spare []guess
	ranks          []topk.Item
}

type list struct {
	Term
	postings        []Posting
	weight, logOdds float32
}

// cost is how many postings are read for each chance of meeting the wanted title.
func (l *list) cost() float32 { return float32(len(l.postings)+1) / l.Chance }

type match struct {
	score  float32
	covers uint32
	words  int32
}

// The work of one search is bounded, however large the wiki: the lists of rare
// words are read whole, and those of common words are only probed.
const (
	readBudget       = 700   // postings for each word of the query
	longestQuery     = 7     // words that add to it
	dearestList      = 20000 // the most [list.cost] of one that is read
	intersectBudget  = 8000
	intersectedLists = 4
	probed           = 120 // documents
	maxProbedLists   = 10
)

// What counts in a document's score, beside the weights of its terms.
const (
	extraWord = 1.2  // the cost of each word that no term matches
	popular   = 0.25 // the gain of each step of popularity
	favoured  = 3
	// promising is what such a word is worth before the lists of likely terms are probed.
	promising, likelyTerm = 1.5, 0.25
	// rivalReading is the least share of its weight that a second term for one word keeps.
	rivalReading = 0.25
	// A term covers every word that gives it this share of its best chance.
	sameSense = 0.3
)

// Search returns the n best documents, the best first. A match is worth more
// the rarer its word and the likelier its term.
func (q *Query) Search(x *Index, terms []Term, n int) []topk.Item {
	q.gather(x, terms)
	q.matches.Clear()
	var words uint32
	for i := range q.lists {
		words |= q.lists[i].Covers
	}
	rest, budget, best := q.rest[:0], readBudget*min(bits.OnesCount32(words), longestQuery), float32(0)
	for i := range q.lists {
		l := &q.lists[i]
		if len(l.postings) > budget || l.cost() > dearestList {
			rest = append(rest, *l)
			continue
		}
		budget, best = budget-len(l.postings), max(best, l.weight)
		for _, posting := range l.postings {
			q.matches.At(posting + 1).add(l)
		}
	}
	q.rest = rest
	slices.SortFunc(rest, func(a, b list) int {
		return cmp.Or(cmp.Compare(b.Chance*b.weight, a.Chance*a.weight), cmp.Compare(a.Key, b.Key))
	})
	rest = rest[:min(len(rest), maxProbedLists)]

	// A title with words to spare may yet hold the likely terms that were not read.
	var unread int32
	for i := range rest {
		if rest[i].Chance > likelyTerm {
			unread++
		}
	}
	q.items = q.items[:0]
	for key, m := range q.matches.All() {
		posting := key - 1
		promise := promising * float32(max(min(posting.words()-m.words, unread), 0))
		q.items = append(q.items, topk.Of(m.total(posting)+promise+q.prior(posting), uint32(posting)))
	}
	q.items = topk.Select(q.items, probed)
	q.intersect(rest, best)
	for i, item := range q.items {
		posting := Posting(item.ID())
		m := q.matches.At(posting + 1)
		for l := range rest {
			if m.words < posting.words()+2 {
				if _, found := slices.BinarySearch(rest[l].postings, posting); found {
					m.add(&rest[l])
				}
			}
		}
		q.items[i] = topk.Of(m.total(posting)+q.prior(posting), posting.document())
	}
	q.addWhole(x)
	return topk.Sorted(q.items, n)
}

// prior is what a document gains whatever its words.
func (q *Query) prior(p Posting) float32 {
	gain := popular * float32(p.popularity())
	if q.Favoured != nil && q.Favoured(p.document()) {
		gain += favoured
	}
	return gain
}

// gather finds the terms' lists, those best worth reading first.
func (q *Query) gather(x *Index, terms []Term) {
	q.lists = q.lists[:0]
	q.placeOf.Clear()
	for _, t := range terms {
		at, added := q.placeOf.Put(t.Key)
		if added {
			*at, q.lists = int32(len(q.lists)), append(q.lists, list{Term: t, postings: x.postings(t.Key)})
			continue
		}
		switch l := &q.lists[*at]; {
		case sameSense*t.Chance > l.Chance:
			l.Term = t
		case t.Chance > sameSense*l.Chance:
			l.Covers, l.Chance = l.Covers|t.Covers, max(l.Chance, t.Chance)
		}
	}
	q.lists = slices.DeleteFunc(q.lists, func(l list) bool { return l.postings == nil })
	for i := range q.lists {
		l := &q.lists[i]
		l.weight = float32(math.Log1p(float64(l.Chance) * float64(len(x.Postings)) / float64(2*len(l.postings)+4)))
	}
	slices.SortFunc(q.lists, func(a, b list) int {
		return cmp.Or(cmp.Compare(a.cost(), b.cost()), cmp.Compare(a.Key, b.Key))
	})
}

// intersect adds titles made only of common words, such as "John Smith", where
// they could beat a title with the best rare word.
func (q *Query) intersect(common []list, best float32) {
	budget, room := intersectBudget, probed
	for i := range min(len(common), intersectedLists) {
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
				longer = skipTo(longer, posting)
				if len(longer) == 0 || room == 0 {
					break
				}
				if longer[0] == posting {
					if _, added := q.matches.Put(posting + 1); added {
						q.items, room = append(q.items, topk.Of(0, uint32(posting))), room-1
					}
				}
			}
		}
	}
}

// skipTo drops the postings below one, galloping.
func skipTo(postings []Posting, posting Posting) []Posting {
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
		// one word may become two, but more often these are rival readings
		m.score += l.weight * max(rivalReading, l.Chance*l.Chance)
	}
	m.covers, m.words = m.covers|l.Covers, m.words+1
}

func (m *match) total(posting Posting) float32 {
	return m.score - extraWord*float32(max(posting.words()-m.words, 0))
}
