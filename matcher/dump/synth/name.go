package synth

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sounds, as each language spells them.
var (
	onsets = [...][]string{
		english:   strings.Fields("b v d zh z k l m n p r s t f kh ts ch sh br dr kr st tr nd"),
		ukrainian: strings.Fields("б в д ж з к л м н п р с т ф х ц ч ш бр др кр ст тр нд"),
	}
	vowels = [...][]string{english: strings.Fields("a e i o u"), ukrainian: strings.Fields("а е і о у")}
)

const (
	namesakes  = 4    // things that share a rare word
	vocabulary = 5000 // common words for each of them
)

// appendWord spells a number in syllables, so no two numbers sound alike.
func appendWord(to []byte, l language, n int, capital bool) []byte {
	start, syllables := len(to), len(onsets[l])*len(vowels[l])
	for n += syllables; n > 0; n /= syllables {
		syllable := n % syllables * 7 % syllables
		to = append(append(to, onsets[l][syllable/len(vowels[l])]...), vowels[l][syllable%len(vowels[l])]...)
	}
	if capital { // in both alphabets a capital has as many bytes
		first, _ := utf8.DecodeRune(to[start:])
		utf8.EncodeRune(to[start:], unicode.ToUpper(first))
	}
	return to
}

// appendName gives a distinct title for each number, also past the things. It
// has a rare word, which is transliterated, and a common one that tells the
// namesakes apart: a given name, or a noun that is translated and changes place.
func (w *world) appendName(to []byte, l language, number int, space byte) []byte {
	d := w.ask(askName, number)
	slot := number * 0x2545f491 & (1<<30 - 1) // one to one, and parts neighbours
	rare, common := namesakes*vocabulary*2+slot/namesakes, slot%namesakes+namesakes*d.skewed(vocabulary)
	isNoun := common/namesakes%2 == 1
	switch {
	case !isNoun:
		to = appendWord(append(appendWord(to, l, common, true), space), l, rare, true)
	case l == english:
		to = appendWord(append(appendWord(to, l, rare, true), space), l, common, false)
	default:
		to = appendWord(append(appendWord(to, l, common+namesakes*vocabulary, true), space), l, rare, true)
	}
	switch d.below(12) {
	case 0:
		to = strconv.AppendInt(append(to, space), int64(1900+d.below(126)), 10)
	case 1, 2:
		to = append(appendWord(append(to, space, '('), l, 2*d.skewed(150)+int(l), false), ')')
	}
	return to
}
