package title

import (
	"strings"
	"unicode"
)

const (
	dashes = "-‐‑‒–—―−"
	quotes = `"«»„“”`
)

// Letters that look the same in the two scripts, pair by pair.
var (
	latinTwins    = []rune("acoixyepïABCEHIKMOPTXÏ")
	cyrillicTwins = []rune("асоіхуерїАВСЕНІКМОРТХЇ")
	toCyrillic    = twins(latinTwins, cyrillicTwins)
	toLatin       = twins(cyrillicTwins, latinTwins)
)

func twins(from, to []rune) map[rune]rune {
	m := map[rune]rune{}
	for i, r := range from {
		m[r] = to[i]
	}
	return m
}

// unmix writes a word in one script if look-alike letters allow it. A word
// that mixes scripts on purpose, like KoЯn, stays as it is.
func unmix(word string) string {
	var latin, cyrillic, onlyLatin, onlyCyrillic int
	for _, r := range word {
		switch {
		case infoOf(r).latin:
			if latin++; toCyrillic[r] == 0 {
				onlyLatin++
			}
		case unicode.Is(unicode.Cyrillic, r):
			if cyrillic++; toLatin[r] == 0 {
				onlyCyrillic++
			}
		}
	}
	swap := toLatin
	switch {
	case latin == 0 || cyrillic == 0 || onlyLatin > 0 && onlyCyrillic > 0:
		return word
	case onlyCyrillic > 0 || onlyLatin == 0 && cyrillic > latin:
		swap = toCyrillic
	}
	return strings.Map(func(r rune) rune {
		if twin := swap[r]; twin != 0 {
			return twin
		}
		return r
	}, word)
}

// Unmix mends each word in which a look-alike letter of another script has
// slipped in.
func Unmix(text string) string {
	done := 0
	for at, r := range text {
		if info := infoOf(r); at >= done && info.class == Alphabetic {
			end, mixed := wordEnd(text, at+len(string(r)), info)
			if mixed {
				return text[:at] + unmix(text[at:end]) + Unmix(text[end:])
			}
			done = end
		}
	}
	return text
}

// Respell gives the form that typographic variants of one title share: it
// unifies apostrophes, dashes, quotation marks, look-alike letters, ё and ґ,
// and drops stress marks. Letter case and other punctuation can tell subjects
// apart, so they stay.
func Respell(text string) string {
	return strings.Map(func(r rune) rune {
		switch class := infoOf(r).class; {
		case r == 'ё':
			return 'е'
		case r == 'ґ':
			return 'г'
		case r == 'Ґ':
			return 'Г'
		case class > ignored || r == ' ':
			return r
		case strings.ContainsRune(apostrophes, r):
			return '\''
		case class == ignored:
			return -1
		case strings.ContainsRune(dashes, r):
			return '-'
		case strings.ContainsRune(quotes, r):
			return '"'
		}
		return r
	}, Unmix(text))
}
