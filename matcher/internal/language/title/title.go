// Package title splits article titles into folded words, for matching only.
//
// Folding removes what writers vary without meaning anything: letter case,
// Latin and Greek diacritics, apostrophes, stress marks, and look-alike letters
// of another script. Digits of any script, Roman and Han numerals and the short
// year of a season ("2019–20") become numbers. Each ideograph is a word.
package title

import (
	"unicode"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// MaxWords is the number of words of a title that count.
const MaxWords = 32

// A Part is the place of a word in a title.
type Part uint8

const (
	Head      Part = iota
	Tail           // after a comma: a given name or a region
	Qualifier      // in parentheses
)

// A Word is a run of letters or of digits.
type Word struct {
	Text    string // as written
	Letters []rune // folded
	Roman   []byte // in a-z or 0-9
	Key     uint32 // of Letters
	Sound   uint32 // of Roman
	Number  int32  // its value, or NoNumber
	Class   Class
	Part    Part
	Glued   bool // nothing stands between it and the word before
	Capital bool
	Latin   bool
}

// NoNumber is the Number of an ordinary word.
const NoNumber = -1

// A Title holds the words of the last title parsed, and reuses its memory.
type Title struct {
	Text  string
	Words []Word

	letters []rune
	roman   []byte
}

// Parse replaces the title. It returns what is left after [MaxWords] words.
func (t *Title) Parse(text string) (rest string) {
	t.Text, t.Words, t.letters, t.roman = text, t.Words[:0], t.letters[:0], t.roman[:0]
	part, outside, lastEnd := Head, Head, -1
	at := 0
	for at < len(text) && len(t.Words) < MaxWords {
		info, size := infoAt(text, at)
		if info.class > ignored {
			t.Words = append(t.Words, Word{Class: info.class, Part: part, Glued: at == lastEnd, Capital: info.upper})
			end := at + t.read(&t.Words[len(t.Words)-1], text[at:])
			if lastEnd >= 0 {
				t.expandSeason(text[lastEnd:at])
			}
			at, lastEnd = end, end
			continue
		}
		switch r := info.folded; {
		case (r == '(' || r == '（') && at > 0:
			part = Qualifier
		case r == ')' || r == '）':
			part = outside
		case r == ',' && part == Head:
			part, outside = Tail, Tail
		}
		at += size
	}
	t.readHanNumerals()
	return text[at:]
}

// Length counts the words outside the qualifier.
func (t *Title) Length() int {
	n := 0
	for i := range t.Words {
		if t.Words[i].Part != Qualifier {
			n++
		}
	}
	return n
}

// read fills in the word that a text begins with, and gives its length in bytes.
func (t *Title) read(w *Word, text string) int {
	letters, roman := len(t.letters), len(t.roman)
	end, mixed := t.scan(w, text)
	w.Text, w.Number = text[:end], NoNumber
	plain := w.Text
	if mixed {
		plain = wikitext.Unmix(plain)
	}
	if w.Capital {
		plain, w.Number = romanNumeral(plain)
	}
	if plain != w.Text {
		t.letters, t.roman = t.letters[:letters], t.roman[:roman]
		for _, r := range plain {
			if info := infoOf(r); info.class != ignored {
				t.put(info)
				w.Latin = info.latin
			}
		}
	}
	w.Letters, w.Roman = t.letters[letters:], t.roman[roman:]
	switch w.Class {
	case Syllabic:
		sayVowelsLater(w.Letters)
	case Digits:
		w.Number = decimal(w.Roman)
	}
	w.Sound = Key(w.Roman)
	if w.Key = w.Sound; mixed || !w.Latin {
		w.Key = Key(w.Letters)
	}
	return end
}

// scan puts the letters of a word. It also reports whether the word mixes Latin
// letters with others.
func (t *Title) scan(w *Word, text string) (end int, mixed bool) {
	first, second := infoAt(text, 0)
	t.put(first)
	end, w.Latin = second, first.latin
	for at := second; at < len(text) && first.class != Ideograph; {
		info, size := infoAt(text, at)
		if elided := at > end && end == second && (info.upper || first.latin); elided {
			break // d'Arc, l'eau, О'Браєн
		}
		at += size
		if info.class == first.class {
			t.put(info)
			end, mixed, w.Latin = at, mixed || info.latin != first.latin, info.latin
		} else if info.class != ignored {
			break
		}
	}
	return end, mixed
}

func (t *Title) put(info *runeInfo) {
	spelt := info.latin || info.class == Digits
	if !spelt {
		t.letters = append(t.letters, info.folded)
	}
	for i := range len(info.roman) {
		t.roman = append(t.roman, info.roman[i])
		if spelt {
			t.letters = append(t.letters, rune(info.roman[i]))
		}
	}
}

// sayVowelsLater moves the Thai and Lao vowels that are written before their
// consonant to where they are heard.
func sayVowelsLater(letters []rune) {
	for i := 0; i+1 < len(letters); i++ {
		if unicode.Is(unicode.Logical_Order_Exception, letters[i]) {
			letters[i], letters[i+1] = letters[i+1], letters[i]
			i++
		}
	}
}

// A Hash is the state of [Key] after some letters.
type Hash uint64

// Add gives the state after one more letter.
func (h Hash) Add(letter rune) Hash {
	h = (h + Hash(letter) + 1) * 0x9e3779b97f4a7c15
	return h ^ h>>29
}

// Key is never zero.
func (h Hash) Key() uint32 { return max(uint32(h>>32), 1) }

// Key hashes letters. Models and search files store keys, so a change here
// needs a new version of their formats.
func Key[Letter rune | byte](letters []Letter) uint32 {
	var h Hash
	for _, letter := range letters {
		h = h.Add(rune(letter))
	}
	return h.Key()
}
