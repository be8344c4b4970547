package language

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/letter"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

// wellKnown is how often the lexicon must have seen a word for its spellings
// there to be enough.
const wellKnown = 30

// Chances of terms.
const (
	unchanged       = 0.95      // a Latin word or a number, as it is
	plainReading    = 0.2       // ideographs, in their plain romanisation
	inQualifier     = 0.25      // the share of its chance that a term of the qualifier keeps
	offered, usable = 0.05, 0.3 // a translation that is listed for a word, and one that a whole title is made of
	rarelySpelt     = 0.06      // the least that is assumed of any word
	leastSense      = 0.03      // a translation worth searching for
	leastGuess      = 0.0005
)

// Terms appends the target words that the title's words may become.
func (r *Reading) Terms(v letter.Vocabulary, width letter.Beam, to []search.Term) []search.Term {
	add := func(key uint32, first, last int, chance float32) {
		if r.source.Words[first].Part == title.Qualifier {
			chance *= inQualifier
		}
		to = append(to, search.Term{Key: key, Covers: 1<<(last+1) - 1<<first, Chance: chance,
			Fragments: r.source.Words[last].Class == title.Ideograph || r.source.Words[last].Class == title.Hiragana})
	}
	for i := range r.source.Words {
		if w := &r.source.Words[i]; w.Latin || w.Class == title.Digits {
			add(w.Sound, i, i, unchanged*max(r.words[i].spelt, rarelySpelt))
		}
		var run title.Hash
		for last, w := range r.source.Words[i:min(i+4, len(r.source.Words))] {
			if w.Class != title.Ideograph {
				break
			}
			for _, c := range w.Roman {
				run = run.Add(rune(c))
			}
			add(run.Key(), i, i+last, plainReading*r.chanceSpelt(i, i+last))
		}
	}
	for _, s := range r.senses {
		if s.chance > leastSense {
			add(s.target, s.first, s.last, s.chance)
		}
	}
	r.guess(v, width)
	for _, g := range r.guesses {
		if chance := g.Chance * r.chanceSpelt(g.First, g.Last); chance > leastGuess {
			add(g.Key, g.First, g.Last, chance)
		}
	}
	return to
}

// Heard appends the words of one target title that the title's words become. It
// is a quick stand-in for Terms, where that title is known to be the one.
func (r *Reading) Heard(text string, to []search.Term) []search.Term {
	var a alignment
	r.align(text, &a)
	for j := range r.target.Words {
		to = append(to, search.Term{Key: r.target.Words[j].Sound, Covers: 1 << a.partner[j].word,
			Chance: a.target[j] * a.target[j]})
	}
	return to
}

// A guessCache remembers how words may be spelt, since titles share most of theirs.
type guessCache struct {
	model      *Model
	vocabulary letter.Vocabulary
	stretch    flatmap.Table[uint32, [2]int32] // of known, by the word's key
	known      []knownGuess
}

type knownGuess struct {
	key    uint32
	chance float32
}

// maxCached is the most guesses, and words, that a reading remembers.
const maxCached = 1 << 20

// guess spells ideographs together, and any other word by itself.
func (r *Reading) guess(v letter.Vocabulary, width letter.Beam) {
	c, words := &r.cache, r.source.Words
	if c.model != r.model || c.vocabulary != v || len(c.known)+c.stretch.Len() > maxCached {
		c.model, c.vocabulary, c.known = r.model, v, c.known[:0]
		c.stretch.Clear()
	}
	r.guesses = r.guesses[:0]
	for i := range words {
		if words[i].Class == title.Ideograph || words[i].Class == title.Digits || !r.worthSpelling(i) {
			continue
		}
		at, added := c.stretch.Put(words[i].Key)
		if added {
			at[0] = int32(len(c.known))
			alone := func(word int) bool { return word == i }
			for _, g := range r.lattice.Guess(v, width, alone, r.guesses[len(r.guesses):]) {
				if g.Chance > leastGuess {
					c.known = append(c.known, knownGuess{g.Key, g.Chance})
				}
			}
			at[1] = int32(len(c.known))
		}
		for _, g := range c.known[at[0]:at[1]] {
			r.guesses = append(r.guesses, letter.Guess{Key: g.key, First: i, Last: i, Chance: g.chance})
		}
	}
	r.guesses = r.lattice.Guess(v, width, func(i int) bool {
		return words[i].Class == title.Ideograph && r.worthSpelling(i)
	}, r.guesses)
}

func (r *Reading) worthSpelling(i int) bool {
	w := &r.words[i]
	return w.count < wellKnown || r.source.Words[i].Class != title.Alphabetic && w.spelt > rarelySpelt
}

// chanceSpelt is the chance that some words, together, are spelt and not translated.
func (r *Reading) chanceSpelt(first, last int) float32 {
	var sum float32
	for _, w := range r.words[first : last+1] {
		sum += w.spelt
	}
	return max(sum/float32(last+1-first), rarelySpelt)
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
		best := float32(usable)
		for _, s := range r.senses {
			if s.first == i && s.last == i && s.chance > best && s.kind <= ofPiece {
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
		if s.kind == ofWord && s.chance > offered ||
			s.kind == ofPiece && r.words[s.first].count == 0 && s.chance > usable {
			words = append(words, r.written(s))
		}
	}
	return words
}
