package title

import (
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/mozillazg/go-unidecode"
	"golang.org/x/text/unicode/norm"
)

// A Class is the kind of characters that a word is made of. A change of class
// ends a word.
type Class uint8

const (
	separator Class = iota
	ignored         // apostrophes and stress marks, which do not end a word
	Digits
	Alphabetic
	Ideograph // each is a word of its own
	Syllabic  // katakana, Hangul, Thai and the like: one run may hold several words
	Hiragana
)

type runeInfo struct {
	folded rune
	class  Class
	upper  bool
	latin  bool
	roman  string // a-z or 0-9
}

// blocks caches runeInfo, 256 code points at a time: a wiki uses few blocks.
var blocks [unicode.MaxRune>>8 + 1]atomic.Pointer[[256]runeInfo]

func infoOf(r rune) *runeInfo {
	if block := blocks[r>>8].Load(); block != nil {
		return &block[r&255]
	}
	return describeBlock(r)
}

func describeBlock(r rune) *runeInfo {
	block := new([256]runeInfo)
	for i := range block {
		block[i] = describe(r&^255 + rune(i))
	}
	blocks[r>>8].Store(block)
	return &block[r&255]
}

// ascii spares the commonest characters their decoding.
var ascii = func() (infos [utf8.RuneSelf]runeInfo) {
	for c := range infos {
		infos[c] = describe(rune(c))
	}
	return infos
}()

// infoAt describes the character that a text has at some byte, and gives its size.
func infoAt(text string, at int) (*runeInfo, int) {
	if c := text[at]; c < utf8.RuneSelf {
		return &ascii[c], 1
	}
	return decode(text[at:])
}

func decode(text string) (*runeInfo, int) {
	r, size := utf8.DecodeRuneInString(text)
	return infoOf(r), size
}

// Roman gives the context-free Latin spelling of a letter, in a-z.
func Roman(r rune) string { return infoOf(r).roman }

const apostrophes = "'’ʼ‘`´ʻ′"

func describe(r rune) runeInfo {
	info := runeInfo{folded: unicode.ToLower(r), upper: unicode.IsUpper(r), class: classOf(r),
		latin: unicode.Is(unicode.Latin, r)}
	if unicode.Is(unicode.Greek, r) || info.folded == 'ё' {
		info.folded = []rune(norm.NFD.String(string(info.folded)))[0]
	}
	info.roman = strings.Map(func(c rune) rune {
		c = unicode.ToLower(c)
		if 'a' <= c && c <= 'z' && info.class != Digits || '0' <= c && c <= '9' && info.class == Digits {
			return c
		}
		return -1
	}, unidecode.Unidecode(string(info.folded)))
	return info
}

func classOf(r rune) Class {
	switch {
	case strings.ContainsRune(apostrophes, r), 0x300 <= r && r <= 0x36f, unicode.Is(unicode.Cf, r),
		0x591 <= r && r <= 0x5c7 && unicode.IsMark(r), 0x64b <= r && r <= 0x652, // Hebrew and Arabic vowel points
		0xe47 <= r && r <= 0xe4c: // Thai tone marks and the like
		return ignored
	case unicode.IsDigit(r):
		return Digits
	case unicode.Is(unicode.Han, r):
		return Ideograph
	case unicode.Is(unicode.Hiragana, r):
		return Hiragana
	case r == 'ー' || unicode.In(r, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer,
		unicode.Myanmar):
		return Syllabic
	case unicode.IsLetter(r) || unicode.IsMark(r) || unicode.Is(unicode.Nl, r):
		return Alphabetic
	}
	return separator
}

var scripts = []string{"Latin", "Cyrillic", "Han", "Katakana", "Hiragana", "Hangul", "Arabic", "Greek", "Hebrew",
	"Devanagari", "Bengali", "Tamil", "Thai", "Armenian", "Georgian"}

// Script names the script of most of a title's letters: "Other" for a rare
// one, and "None" if it has no letters.
func Script(title string) string {
	var counts [32]int
	for _, r := range title {
		if !unicode.IsLetter(r) {
			continue
		}
		i := 0
		for i < len(scripts) && !unicode.Is(unicode.Scripts[scripts[i]], r) {
			i++
		}
		counts[i]++
	}
	best, most := "None", 0
	for i, name := range append(scripts[:len(scripts):len(scripts)], "Other") {
		if counts[i] > most {
			best, most = name, counts[i]
		}
	}
	return best
}
