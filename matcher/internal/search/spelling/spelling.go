// Package spelling finds the article that a red title only misspells: by another
// apostrophe or dash, a look-alike letter, or letter case.
package spelling

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

// An Index is plain data: the wiki's titles as [search.Document] numbers, in
// the order of the hashes of their folded forms.
type Index []Entry

// An Entry is one title.
type Entry struct{ Key, Document uint32 }

func fold(text string) string { return strings.ToLower(title.Respell(text)) }

func key(folded string) uint32 { return title.Key([]byte(folded)) }

// Build indexes the articles of a wiki and the redirects to them.
func Build(w graph.Wiki) Index {
	x := make(Index, w.Articles()+w.Redirects())
	for doc := range uint32(len(x)) {
		text, _ := search.Document(w, doc)
		x[doc] = Entry{key(fold(text)), doc}
	}
	slices.SortFunc(x, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Document, b.Document))
	})
	return x
}

// How sure each kind of difference is to mean nothing. These are set by rule:
// a wiki has no labels for them.
const (
	typography = 0.99
	letterCase = 0.9 // "Чорна Гора" may be a village, and "Чорна гора" a mountain
	acronym    = 0.4
)

// Find gives the article that a title is a variant of, or None, with the
// variant's spelling and the chance that the two mean the same.
func (x Index) Find(w graph.Wiki, text string) (article graph.ID, spelling string, chance float32) {
	article = graph.None
	folded := fold(text)
	wanted := key(folded)
	at, _ := slices.BinarySearchFunc(x, wanted, func(e Entry, key uint32) int { return cmp.Compare(e.Key, key) })
	for ; at < len(x) && x[at].Key == wanted; at++ {
		other, id := search.Document(w, x[at].Document)
		if other == text || fold(other) != folded {
			continue
		}
		p := float32(letterCase)
		if title.Respell(other) == title.Respell(text) {
			p = typography
		} else if allCapitals(other) != allCapitals(text) {
			p = acronym
		}
		if p > chance {
			article, spelling, chance = id, other, p
		} else if p == chance && id != article {
			chance /= 2
		}
	}
	return article, spelling, chance
}

func allCapitals(text string) bool { return !strings.ContainsFunc(text, unicode.IsLower) }
