package wikitext

import (
	"strconv"
	"strings"
	"unicode"
)

// Escape writes any text so that it stays text: in a paragraph, a heading, a
// list item, a table cell, a link's label, a template's parameter or a quoted
// attribute. Line breaks and other control characters become spaces.
//
// Characters that are markup only in company, such as the apostrophe in
// "Кам'янка", are left readable where they stand alone.
func Escape(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	var b strings.Builder
	for i := range len(text) {
		if isMarkup(text, i) {
			b.WriteString("&#" + strconv.Itoa(int(text[i])) + ";")
		} else {
			b.WriteByte(text[i])
		}
	}
	return b.String()
}

func isMarkup(text string, i int) bool {
	first, last := i == 0, i == len(text)-1
	switch c := text[i]; c {
	case '&', '<', '>', '[', ']', '{', '}', '|', '=', '"':
		return true
	case '\'', '_', '~', '!':
		return first || last || text[i-1] == c || text[i+1] == c
	case '*', '#', ';', '+':
		return first
	case '-':
		return first || last
	case ':': // a bare address would become a link
		return first || last || text[i+1] != ' '
	case ' ':
		return first
	case 'N', 'C', 'D': // so would "ISBN 0306406152"
		word := text[:i+1]
		return strings.HasSuffix(word, "ISBN") || strings.HasSuffix(word, "RFC") || strings.HasSuffix(word, "PMID")
	}
	return false
}
