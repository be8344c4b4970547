package search

import (
	"cmp"
	"math/bits"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/approx"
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
	probed      []match // of the items
	marks       []Mark  // of the items
	cursors     []cursor
	touched     Posting

	order          []*list
	guesses, spare []guess
	ranks, whole   []topk.Item
}

type list struct {
	Term
	start, size     uint32 // of its postings
	weight, logOdds float32
}

// cost is how many postings are read for each chance of meeting the wanted title.
func (l *list) cost() float32 { return float32(l.size+1) / l.Chance }

type match struct {
	score  float32
	covers uint32
	words  int32
}

// An Effort bounds the work of one search, however large the wiki: the lists of
// rare words are read whole, and those of common words are only probed.
type Effort struct {
	read        int     // postings for each word of the query
	dearestList float32 // the most [list.cost] of one that is read
	probed      int     // documents
	probedLists int
}

// The efforts. Any search is Quick once it has guessed a whole title.
var (
	Quick    = Effort{200, 4000, 48, 6}
	Thorough = Effort{700, 20000, 100, 10}
)

// longestQuery is how many of a query's words add to what is read.
const longestQuery = 7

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
func (q *Query) Search(x *Index, terms []Term, n int, effort Effort) []topk.Item {
	q.gather(x, terms)
	var words uint32
	for i := range q.lists {
		words |= q.lists[i].Covers
	}
	q.guessTitles(x)
	if q.findWhole(x, words) {
		effort = Quick
	}
	q.readLists(x, words, effort)
	q.probeLists(x, effort)
	q.addWhole()
	return topk.Sorted(q.items, n)
}

// readLists scores the documents of the rare terms, and keeps the other terms for probing.
func (q *Query) readLists(x *Index, words uint32, effort Effort) {
	read, rest := q.order[:0], q.rest[:0]
	budget, size := effort.read*min(bits.OnesCount32(words), longestQuery), 0
	for i := range q.lists {
		if l := &q.lists[i]; size+int(l.size) > budget || l.cost() > effort.dearestList {
			rest = append(rest, *l)
		} else {
			read, size = append(read, l), size+int(l.size)
			q.touched += x.Postings[l.start]
		}
	}
	q.matches.Reset(size)
	for _, l := range read {
		for _, posting := range x.Postings[l.start:][:l.size] {
			q.matches.At(posting + 1).add(l)
		}
	}
	q.order, q.rest = read, rest
}

// probeLists completes the scores of the most promising documents.
func (q *Query) probeLists(x *Index, effort Effort) {
	rest := q.rest
	slices.SortFunc(rest, func(a, b list) int {
		return cmp.Or(cmp.Compare(b.Chance*b.weight, a.Chance*a.weight), cmp.Compare(a.Key, b.Key))
	})
	rest = rest[:min(len(rest), effort.probedLists)]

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
	q.items = topk.Select(q.items, effort.probed)
	q.probed, q.marks = q.probed[:0], q.marks[:0]
	for _, item := range q.items {
		q.marks = append(q.marks, x.Marks[Posting(item.ID()).document()])
	}
	for _, item := range q.items {
		q.probed = append(q.probed, *q.matches.At(Posting(item.ID()) + 1))
	}
	q.probe(x.Postings, rest)
	for i, item := range q.items {
		posting := Posting(item.ID())
		q.items[i] = topk.Of(q.probed[i].total(posting)+q.prior(posting), posting.document())
	}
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
			*at, q.lists = int32(len(q.lists)), append(q.lists, list{Term: t})
			continue
		}
		switch l := &q.lists[*at]; {
		case sameSense*t.Chance > l.Chance:
			l.Term = t
		case t.Chance > sameSense*l.Chance:
			l.Covers, l.Chance = l.Covers|t.Covers, max(l.Chance, t.Chance)
		}
	}
	// In a pass of their own, the reads from all over the index overlap in time.
	for i := range q.lists {
		start, _ := x.WordBins.stretch(q.lists[i].Key)
		q.touched += Posting(x.Words[start].Key)
	}
	for i := range q.lists {
		l := &q.lists[i]
		l.start, l.size = x.postings(l.Key)
	}
	q.lists = slices.DeleteFunc(q.lists, func(l list) bool { return l.size == 0 })
	for i := range q.lists {
		l := &q.lists[i]
		l.weight = approx.Log(1 + l.Chance*float32(len(x.Postings))/float32(2*l.size+4))
	}
	slices.SortFunc(q.lists, func(a, b list) int {
		return cmp.Or(cmp.Compare(a.cost(), b.cost()), cmp.Compare(a.Key, b.Key))
	})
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

// probe adds the lists' terms to the items that have them. Their binary searches
// go in step, so that the processor waits for many reads at once.
func (q *Query) probe(postings []Posting, lists []list) {
	cursors, longest := q.cursors[:0], uint32(0)
	for n := range lists {
		l, mark := &lists[n], markOf(lists[n].Key)
		for i, marks := range q.marks {
			posting := Posting(q.items[i].ID())
			if marks&mark == mark && q.probed[i].words < posting.words()+qualifierWords {
				cursors = append(cursors, cursor{posting, l.start, l.size, int16(i), int16(n)})
				longest = max(longest, l.size)
			}
		}
	}
	for ; longest > 1; longest -= longest / 2 {
		for i := range cursors {
			c := &cursors[i]
			half := c.size / 2
			c.at, c.size = c.at+half&^uint32((uint64(c.posting)-uint64(postings[c.at+half]))>>32), c.size-half
		}
	}
	for _, c := range cursors {
		if postings[c.at] == c.posting {
			q.probed[c.item].add(&lists[c.list])
		}
	}
	q.cursors = cursors
}

// qualifierWords is how many words a title is taken to have beyond those that its posting counts.
const qualifierWords = 2

type cursor struct {
	posting    Posting
	at, size   uint32 // the stretch that is left
	item, list int16
}
