package synth

import (
	"math/bits"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sounds, as each alphabet spells them. English has a second way for some.
var (
	latinOnsets    = strings.Fields("b v d zh z k l m n p r s t f kh ts ch sh br dr kr st tr nd")
	otherOnsets    = strings.Fields("bb w dd j x c ll mm nn pp rh ss th ph h tz tch sch br dr cr st thr nd")
	cyrillicOnsets = strings.Fields("б в д ж з к л м н п р с т ф х ц ч ш бр др кр ст тр нд")
	latinVowels    = strings.Fields("a e i o u")
	otherVowels    = strings.Fields("aa ee y ou oo")
	cyrillicVowels = strings.Fields("а е і о у")
)

// The shares of words, in percent.
const (
	speltOtherwise   = 25 // of English syllables
	commonTranslated = 50 // of the words below commonWords
	rareTranslated   = 15
	inflected        = 15 // get an ending in Cyrillic
	unlikeUkrainian  = 35 // of the translated words of a related language

	commonWords = 1 << 14
)

// appendWord spells a word's number in syllables, so no two words are alike. A
// translated word has other syllables, and an ending that no other has.
func (w *world) appendWord(to []byte, l language, word int, capital bool) []byte {
	d, start := w.ask(askWord, word), len(to)
	translated := d.below(100) < rareTranslated || word < commonWords && d.below(100) < commonTranslated
	ending := ""
	if l.cyrillic() && translated {
		ending = "ння"
		if own := w.ask(askOwnWord+question(l), word); l != ukrainian && own.below(100) < unlikeUkrainian {
			word, ending = word+commonWords*int(l), "ие"
		}
	} else if l.cyrillic() && d.below(100) < inflected {
		ending = "ський"
	}
	syllables := len(latinOnsets) * len(latinVowels)
	for n := word + syllables; n > 0; n /= syllables {
		syllable := n % syllables * 7 % syllables
		if l.cyrillic() && translated {
			syllable = (syllable*11 + 1) % syllables
		}
		onsets, vowels := latinOnsets, latinVowels
		switch spelling := d.below(200); {
		case l.cyrillic():
			onsets, vowels = cyrillicOnsets, cyrillicVowels
		case spelling < speltOtherwise:
			onsets = otherOnsets
		case spelling < 2*speltOtherwise:
			vowels = otherVowels
		}
		to = append(append(to, onsets[syllable/len(vowels)]...), vowels[syllable%len(vowels)]...)
	}
	if capital { // in both alphabets a capital has as many bytes
		first, _ := utf8.DecodeRune(to[start:])
		utf8.EncodeRune(to[start:], unicode.ToUpper(first))
	}
	return append(to, ending...)
}

// appendName gives a distinct title for each number below 1<<w.nameBits.
//
// It cuts the number's bits into one to four words, at random places. A word of
// few bits is short and common, and each length is about as likely, so the words
// follow Zipf's law: the commonest is in several titles of a hundred, most are in
// one, and many titles differ in one syllable only.
func (w *world) appendName(to []byte, l language, number int, space byte) []byte {
	const mostWords = 4
	d := w.ask(askName, number)
	rest := 1<<w.nameBits | number*0x2545f491&(1<<w.nameBits-1) // one to one, and parts neighbours
	count := [...]int{1, 2, 2, 2, 2, 2, 3, 3, 3, 4}[d.below(10)]
	var words [mostWords]int
	for place := range count {
		word := rest
		if place < count-1 {
			width := d.below(bits.Len(uint(rest)))
			word, rest = 1<<width|rest&(1<<width-1), rest>>width
		}
		words[place] = word*mostWords + place // so that no order of words is another title
	}
	reversed, joined := d.below(4) == 0, d.below(8) == 0
	for place := range count {
		word := words[place]
		if reversed && l.cyrillic() {
			word = words[count-1-place]
		}
		if place > 0 {
			to = append(to, space)
		}
		if place == 1 && joined && !l.cyrillic() {
			to = append(append(to, "of"...), space)
		}
		to = w.appendWord(to, l, word, place == 0 || word >= commonWords)
	}
	switch kind := d.below(12); {
	case kind == 0:
		to = strconv.AppendInt(append(to, space), int64(1900+d.below(126)), 10)
	case kind == 1, kind == 2 && l == english:
		to = append(w.appendWord(append(to, space, '('), l, d.skewed(150), false), ')')
	}
	return to
}
