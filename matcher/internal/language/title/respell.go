package title

import (
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

const (
	dashes = "-‐‑‒–—―−"
	quotes = `"«»„“”`
)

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
	}, wikitext.Unmix(text))
}
