package review

import (
	"fmt"
	"regexp"
	"strconv"
)

const (
	format    = 2
	unstamped = "<!-- redlinkbot format 2 -->"
)

var stampComment = regexp.MustCompile(`\A(__NOTOC__ __NOINDEX__)<!-- redlinkbot format (\d+)(?: (\S+) (\w+) (\d+))? -->`)

// A Stamp says which store drew a revision, so that no other overwrites it.
type Stamp struct {
	Format int
	Wikis  string // as "ukwiki:enwiki"
	Store  string // a random name
	Serial int64  // how many pages that store had saved
}

// StampOf reads a page's stamp. One of format 1 has only its Format.
func StampOf(text string) (s Stamp) {
	if m := stampComment.FindStringSubmatch(text); m != nil {
		s.Format, _ = strconv.Atoi(m[2])
		s.Wikis, s.Store = m[3], m[4]
		s.Serial, _ = strconv.ParseInt(m[5], 10, 64)
	}
	return s
}

// TooNew reports whether a later release wrote the page.
func (s Stamp) TooNew() bool { return s.Format > format }

// On replaces a page's stamp. The zero Stamp removes it.
func (s Stamp) On(text string) string {
	at := stampComment.FindStringSubmatchIndex(text)
	switch {
	case at == nil:
		return text
	case s.Store == "":
		return fmt.Sprintf("%s -->%s", text[:at[5]], text[at[1]:])
	}
	return fmt.Sprintf("%s %s %s %d -->%s", text[:at[5]], s.Wikis, s.Store, s.Serial, text[at[1]:])
}
