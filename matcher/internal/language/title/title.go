// Package title splits article titles into folded words, for matching only.
//
// Folding removes what writers vary without meaning anything: letter case,
// Latin and Greek diacritics, apostrophes, stress marks, and look-alike letters
// of another script. Digits of any script, Roman and Han numerals and the short
// year of a season ("2019–20") become numbers. Each ideograph is a word.
package title

import (
	"unicode"
	"unicode/utf8"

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
		r, size := utf8.DecodeRuneInString(text[at:])
		info := infoOf(r)
		if info.class > ignored {
			end, mixed := wordEnd(text, at+size, info)
			t.add(text[at:end], mixed, Word{Class: info.class, Part: part, Glued: at == lastEnd, Capital: info.upper})
			if lastEnd >= 0 {
				t.expandSeason(text[lastEnd:at])
			}
			at, lastEnd = end, end
			continue
		}
		switch {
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

// wordEnd also reports whether the word mixes Latin letters with others.
func wordEnd(text string, at int, first *runeInfo) (end int, mixed bool) {
	second := at
	for end = at; at < len(text) && first.class != Ideograph; {
		r, size := utf8.DecodeRuneInString(text[at:])
		info := infoOf(r)
		if elided := at > end && end == second && (info.upper || first.latin); elided {
			break // d'Arc, l'eau, О'Браєн
		}
		at += size
		if info.class == first.class {
			end, mixed = at, mixed || info.latin != first.latin
		} else if info.class != ignored {
			break
		}
	}
	return end, mixed
}

func (t *Title) add(text string, mixed bool, w Word) {
	w.Text, w.Number = text, NoNumber
	if mixed {
		text = wikitext.Unmix(text)
	}
	if w.Capital {
		text, w.Number = romanNumeral(text)
	}
	letters, roman := len(t.letters), len(t.roman)
	for _, r := range text {
		info := infoOf(r)
		switch {
		case info.class == ignored:
			continue
		case info.latin || info.class == Digits:
			for i := range len(info.roman) {
				t.letters, t.roman = append(t.letters, rune(info.roman[i])), append(t.roman, info.roman[i])
			}
		default:
			t.letters, t.roman = append(t.letters, info.folded), append(t.roman, info.roman...)
		}
		w.Latin = info.latin
	}
	w.Letters, w.Roman = t.letters[letters:], t.roman[roman:]
	if w.Class == Syllabic {
		sayVowelsLater(w.Letters)
	}
	if w.Class == Digits {
		w.Number = decimal(w.Roman)
	}
	w.Key, w.Sound = Key(w.Letters), Key(w.Roman)
	t.Words = append(t.Words, w)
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
