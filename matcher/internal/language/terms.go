package language

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/letter"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

// wellKnown is how often the lexicon must have seen a word for its spellings
// there to be enough.
const wellKnown = 30

// Terms appends the target words that the title's words may become.
func (r *Reading) Terms(v letter.Vocabulary, to []search.Term) []search.Term {
	add := func(key uint32, first, last int, chance float32) {
		if r.source.Words[first].Part == title.Qualifier {
			chance /= 4
		}
		to = append(to, search.Term{Key: key, Covers: 1<<(last+1) - 1<<first, Chance: chance})
	}
	for i := range r.source.Words {
		if w := &r.source.Words[i]; w.Latin || w.Class == title.Digits {
			add(w.Sound, i, i, 0.9)
		}
		var run title.Hash
		for last, w := range r.source.Words[i:min(i+4, len(r.source.Words))] {
			if w.Class != title.Ideograph {
				break
			}
			for _, c := range w.Roman {
				run = run.Add(rune(c))
			}
			add(run.Key(), i, i+last, 0.1)
		}
	}
	for _, s := range r.senses {
		if s.chance > 0.03 {
			add(s.target, s.word, s.word, s.chance)
		}
	}
	r.guesses = r.lattice.Guess(v, func(i int) bool { return r.words[i].count < wellKnown || r.source.Words[i].Class != title.Alphabetic }, r.guesses[:0])
	for _, g := range r.guesses {
		// Spellings that exist are far likelier than the letter model thinks.
		add(g.Key, g.First, g.Last, float32(math.Exp(float64(g.Log)*0.7)))
	}
	return to
}

// A Shape is what a title is like by itself, outside its qualifier.
type Shape struct {
	Letters   float32
	Latin     float32 // shares of its words
	Capitals  float32
	Unknown   float32 // to the lexicon
	Commonest float32 // the surprise of its least rare word
}

// Shape describes the title.
func (r *Reading) Shape() Shape {
	s, each := Shape{Commonest: 20}, 1/float32(max(r.source.Length(), 1))
	for i := range r.source.Words {
		w := &r.source.Words[i]
		if w.Part == title.Qualifier {
			continue
		}
		s.Letters, s.Commonest = s.Letters+float32(len(w.Roman)), min(s.Commonest, r.words[i].surprise)
		if w.Latin {
			s.Latin += each
		}
		if w.Capital {
			s.Capitals += each
		}
		if r.words[i].count == 0 {
			s.Unknown += each
		}
	}
	return s
}

// Spellings guesses whole target titles, for a wiki's own search box: word by
// word translated where the lexicon is sure, and all transliterated.
func (r *Reading) Spellings() []string {
	var translated, spelt []string
	for i, w := range r.source.Words {
		if w.Part == title.Qualifier || r.isPatronymic(i) {
			continue
		}
		text := w.Text
		if !w.Latin && w.Class != title.Digits {
			text = capitalised(r.lattice.Likeliest(i, nil))
		}
		spelt = append(spelt, text)
		best := float32(0.3)
		for _, s := range r.senses {
			if s.word == i && s.chance > best {
				best, text = s.chance, r.written(s)
			}
		}
		translated = append(translated, text)
	}
	spellings := slices.Compact([]string{strings.Join(slices.Compact(translated), " "), strings.Join(spelt, " ")})
	return slices.DeleteFunc(spellings, func(s string) bool { return strings.TrimSpace(s) == "" })
}

func (r *Reading) written(s sense) string {
	_, written := r.model.Lexicon.Spelling(s.target)
	return capitalised(written)
}

func capitalised(word []byte) string {
	_, size := utf8.DecodeRune(word)
	return strings.ToUpper(string(word[:size])) + string(word[size:])
}

// Transliteration is the likeliest spelling of the whole title, in lower case.
func (r *Reading) Transliteration() string {
	r.spelt = r.spelt[:0]
	for i := range r.source.Words {
		w := &r.source.Words[i]
		if i > 0 && !w.Glued {
			r.spelt = append(r.spelt, ' ')
		}
		if w.Latin || w.Class == title.Digits {
			r.spelt = append(r.spelt, w.Roman...)
		} else {
			r.spelt = r.lattice.Likeliest(i, r.spelt)
		}
	}
	return string(r.spelt)
}

// Translations lists the lexicon's likely words for any of the title's.
func (r *Reading) Translations() []string {
	var words []string
	for _, s := range r.senses {
		if s.whole && s.chance > 0.05 || r.words[s.word].count == 0 && s.chance > 0.3 {
			words = append(words, r.written(s))
		}
	}
	return words
}
