// Package lexicon learns which words translate which, from pairs of titles.
//
// The aligner is IBM model 1 in both directions at once, with two changes that
// matter when most words occur once. Words that sound alike start out linked.
// And a pair's own counts are left out while it is aligned, so a rare word
// cannot explain everything around it. What then finds no partner tells how
// loose a word is: how often a true pair of titles leaves it unmatched.
//
// Besides whole words, the lexicon knows pieces (a stem, an ending, a word
// next to a given neighbour), which cover inflection, compounds and phrases,
// known titles and what other titles add to them, and patterns such as "X (округ)" → "Arrondissement of X".
package lexicon

import (
	"bytes"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/approx"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Lexicon is plain data, safe for concurrent use. Source words are known by
// their Key, and target words by their Sound.
type Lexicon struct {
	Pairs          int
	Source, Target flatmap.Slots[uint32, Term]
	Translations   []Translation
	Text           []byte
	// Patterns counts source patterns, and their pairs with target patterns.
	Patterns flatmap.Slots[uint32, float32]
	// Suffixes are the commonest ways in which a target word turns into another form.
	Suffixes []Suffix
}

// A Term is a word or a piece of one.
type Term struct {
	Count      float32
	Loose      float32 // times that it had no partner
	Translated float32 // times that its partner did not sound like it
	// A source term's stretch of Translations, or a target word's of Text.
	Start, End uint32
}

// A Translation is a target word, and how often a source term was linked to it.
type Translation struct {
	Target uint32
	Count  float32
}

// Spelling gives a target word in a-z, and as it is written, if it is known.
func (x *Lexicon) Spelling(target uint32) (roman, written []byte) {
	term := x.Target.Get(target)
	if term == nil {
		return nil, nil
	}
	roman, written, differs := bytes.Cut(x.Text[term.Start:term.End], []byte(" "))
	if !differs {
		written = roman
	}
	return roman, written
}

// Surprise is -log of the share of titles that hold the term, which may be nil.
func (x *Lexicon) Surprise(t *Term) float32 {
	count := float32(0)
	if t != nil {
		count = t.Count
	}
	return approx.Log(float32(x.Pairs+200) / (count + 0.5))
}

// Looseness is the chance that a true pair leaves the term unmatched.
func (t *Term) Looseness(prior float32) float32 {
	if t == nil {
		return prior
	}
	return (t.Loose + 3*prior) / (t.Count + 3)
}

// Spelt is the chance that a true pair has a word that sounds like the term.
func (t *Term) Spelt(prior float32) float32 {
	if t == nil {
		return prior
	}
	return max(t.Count-t.Loose-t.Translated+2*prior, 0) / (t.Count + 2)
}

// Of lists a source term's translations, the commonest first.
func (x *Lexicon) Of(t *Term) []Translation { return x.Translations[t.Start:t.End] }

// The kinds of piece.
const (
	leftContext title.Hash = iota + 1
	rightContext
	stem
	ending
	gram
	phrase
)

func piece(kind title.Hash, letters []rune) uint32 { return kind.Add(rune(title.Key(letters))).Key() }

// Ending is the piece that stands in for a word that was never seen, or 0.
func Ending(w *title.Word) uint32 {
	if w.Class != title.Alphabetic || len(w.Letters) < 7 {
		return 0
	}
	return piece(ending, w.Letters[len(w.Letters)-4:])
}

// Contexts counts the first of a word's [Pieces], which hold the whole word.
func Contexts(words []title.Word, i int) int { return 1 + min(i, 1) + min(len(words)-1-i, 1) }

// Pieces appends the keys of the i-th word: its own first, then its pieces'.
func Pieces(words []title.Word, i int, to []uint32) []uint32 {
	w := &words[i]
	to = append(to, w.Key)
	// Sounds, so that simplified and traditional characters meet.
	if i > 0 {
		to = append(to, leftContext.Add(rune(words[i-1].Sound)).Add(rune(w.Sound)).Key())
	}
	if i+1 < len(words) {
		to = append(to, rightContext.Add(rune(w.Sound)).Add(rune(words[i+1].Sound)).Key())
	}
	switch n := len(w.Letters); w.Class {
	case title.Alphabetic:
		for _, size := range []int{4, 6, 9} {
			if n >= size {
				to = append(to, piece(stem, w.Letters[:size]))
			}
		}
		if n >= 7 {
			to = append(to, Ending(w), piece(ending, w.Letters[n-6:]))
		}
	case title.Syllabic, title.Hiragana:
		for start := 0; n > 2 && start+2 <= min(n, 12); start++ {
			to = append(to, piece(gram, w.Letters[start:start+2]))
		}
	}
	return to
}

// pattern hashes a title with its names and numbers blanked out.
func pattern(words []title.Word, termOf func(i int) *Term) uint32 {
	const name, number = 1, 2
	var h title.Hash
	last := rune(0)
	for i := range words {
		w, symbol := &words[i], rune(name)
		if w.Number != title.NoNumber && w.Class != title.Ideograph {
			symbol = number
		} else if t := termOf(i); t != nil && t.Count >= 5 && 2*(t.Translated+t.Loose) > t.Count {
			symbol = rune(w.Sound)
		}
		symbol ^= rune(w.Part) << 2
		if symbol != last {
			h, last = h.Add(symbol), symbol
		}
	}
	return h.Key()
}

// SourcePattern is the pattern of a source title.
func (x *Lexicon) SourcePattern(words []title.Word) uint32 {
	return pattern(words, func(i int) *Term { return x.Source.Get(words[i].Key) })
}

// PatternPair joins a source pattern with that of a target title, whose terms
// the caller has already looked up.
func PatternPair(source uint32, target []title.Word, termOf func(i int) *Term) uint32 {
	return title.Hash(source).Add(0).Add(rune(pattern(target, termOf))).Key()
}
