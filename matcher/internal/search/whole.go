package search

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/approx"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
)

// A guess is a set of terms that may be a whole title.
type guess struct {
	match
	sum     uint32  // of the terms' keys
	logOdds float32 // that it is the wanted title, roughly
}

const (
	maxGuesses   = 32
	termsPerWord = 8
	pairedTerms  = 4 // of one word's, which may also stand for it two together
	perGuess     = 5 // titles taken, such as namesakes with different qualifiers

	// The log odds that a guess gains by explaining a word of the query or a
	// fragment, and by explaining one twice.
	explainsWord, explainsFragment, explainsTwice = 2.5, 1, -1.2
	// surestTerm bounds a term's chance, so that some guesses go without it.
	surestTerm = 0.85
	// wholeTitle is added to the score of a title that was guessed whole.
	wholeTitle = 1
	// likelyGuess is the log odds, for each word, of a guess that ends the search for better ones.
	likelyGuess = 1.5
)

func (g guess) with(l *list) guess {
	g.logOdds += l.logOdds
	fresh := bits.OnesCount32(l.Covers &^ g.covers)
	g.logOdds += explainsFragment * float32(fresh)
	if fresh > 0 && !l.Fragments {
		g.logOdds += explainsWord - explainsFragment
	}
	if l.Covers&g.covers != 0 {
		g.logOdds += explainsTwice
	}
	g.sum += l.Key
	g.add(l)
	return g
}

// guessTitles finds the likeliest sets of terms, by a beam search over the
// query's words.
func (q *Query) guessTitles(x *Index) {
	q.order = q.order[:0]
	for i := range q.lists {
		if l := &q.lists[i]; !slices.Contains(x.Minor, l.Key) {
			chance := min(l.Chance, surestTerm)
			l.logOdds = approx.Log(chance / (1 - chance))
			q.order = append(q.order, l)
		}
	}
	first := func(l *list) int { return bits.TrailingZeros32(l.Covers) }
	slices.SortFunc(q.order, func(a, b *list) int {
		if first(a) != first(b) {
			return first(a) - first(b)
		}
		return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(a.Key, b.Key))
	})
	q.guesses = append(q.guesses[:0], guess{})
	for rest := q.order; len(rest) > 0; {
		n := 1
		for n < len(rest) && first(rest[n]) == first(rest[0]) {
			n++
		}
		q.extend(rest[:min(n, termsPerWord)])
		rest = rest[n:]
	}
}

// extend offers each guess the terms of one word, and keeps the best.
func (q *Query) extend(terms []*list) {
	all := append(q.spare[:0], q.guesses...)
	// Adding nothing keeps a guess as it is, so the worst of a full beam is a floor.
	floor := float32(math.Inf(-1))
	if len(all) == maxGuesses {
		floor = slices.MinFunc(all, func(a, b guess) int { return cmp.Compare(a.logOdds, b.logOdds) }).logOdds
	}
	for _, g := range q.guesses {
		for i, l := range terms {
			one := g.with(l)
			if one.logOdds <= floor {
				continue
			}
			all = append(all, one)
			for j := i + 1; j < min(len(terms), pairedTerms); j++ {
				all = append(all, one.with(terms[j]))
			}
		}
	}
	q.ranks = q.ranks[:0]
	for i := range all {
		q.ranks = append(q.ranks, topk.Of(all[i].logOdds, uint32(i)))
	}
	q.guesses, q.spare = q.guesses[:0], all
	for _, item := range topk.Select(q.ranks, maxGuesses) {
		q.guesses = append(q.guesses, all[item.ID()])
	}
}

// findWhole looks the guesses up. It reports whether a likely one, which stands for
// all the words, is a title.
func (q *Query) findWhole(x *Index, words uint32) (found bool) {
	// In a pass of their own, the reads from all over the index overlap in time.
	for _, g := range q.guesses {
		if start, end := x.TitleBins.stretch(titleKey(g.sum)); start < end {
			q.touched += Posting(x.Titles[start])
		}
	}
	q.whole = q.whole[:0]
	for _, g := range q.guesses {
		for _, e := range x.titled(g.sum, perGuess) {
			posting := Posting(e)
			q.whole = append(q.whole, topk.Of(g.score+wholeTitle+q.prior(posting), posting.document()))
			found = found || g.covers == words && g.logOdds > likelyGuess*float32(bits.OnesCount32(words))
		}
	}
	return found
}

// addWhole adds to the scored items the titles that are made of terms alone.
func (q *Query) addWhole() {
	q.placeOf.Clear()
	for i, item := range q.items {
		*q.placeOf.At(item.ID() + 1) = int32(i)
	}
	for _, item := range q.whole {
		if at, added := q.placeOf.Put(item.ID() + 1); added {
			*at, q.items = int32(len(q.items)), append(q.items, item)
		} else if item.Score() > q.items[*at].Score() {
			q.items[*at] = item
		}
	}
}
