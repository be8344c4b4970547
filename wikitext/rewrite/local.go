package rewrite

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// relink points a link at another title. The trail stays where it is.
func (p *pass) relink(link *wikitext.Link, fix Fix) (change, Reason) {
	site := p.Profile.Site()
	local, ok := site.Article(fix.Local)
	_, chained := p.Fixes[local]
	shown := link.Shown()
	switch {
	case !ok || chained:
		return change{}, BadTitle
	case local == p.Page:
		return change{}, SelfLink
	case link.Label == "" && strings.Contains(shown, "''"), strings.ContainsAny(shown, "[]{"):
		return change{}, LabelMarkup
	}
	// A heading's words are its anchor.
	if fix.Respell && link.Place != wikitext.InHeading && !strings.Contains(local, "''") {
		respelled := p.respell(link, local)
		// A small first letter needs no label.
		if title, _ := site.Article(respelled); respelled != shown && title == local {
			return change{link.End, "[[" + respelled + "]]"}, ""
		}
		shown = respelled
	}
	if shown == local && !strings.Contains(shown, "''") {
		return change{link.End, "[[" + local + "]]"}, ""
	}
	return change{link.End, "[[" + local + "|" + shown + "]]"}, ""
}

// respell gives a link's visible words in the spelling of the local title, if
// they are the red title, with or without its qualifier. Italics and a small
// first letter are kept.
func (p *pass) respell(link *wikitext.Link, local string) string {
	shown, red := link.Shown(), link.Title.Name
	words := strings.Trim(shown, " ")
	for strings.HasPrefix(words, "''") && strings.HasSuffix(words[2:], "''") {
		words = strings.Trim(words, "'")
	}
	switch title, _ := p.Profile.Site().Article(words); {
	case title == red && red != withoutQualifier(red):
	case title == withoutQualifier(red):
		local = withoutQualifier(local)
	default:
		return shown
	}
	// An ending after the link fits only a stem that ends as the old one did.
	oldEnd, _ := utf8.DecodeLastRuneInString(words)
	if !strings.HasSuffix(local, string(oldEnd)) && p.page.SplitsWord(words, link.End) {
		return shown
	}
	if first, _ := utf8.DecodeRuneInString(words); unicode.IsLower(first) {
		capital, size := utf8.DecodeRuneInString(local)
		if second, _ := utf8.DecodeRuneInString(local[size:]); !unicode.IsUpper(second) {
			local = string(unicode.ToLower(capital)) + local[size:]
		}
	}
	return strings.Replace(shown, words, local, 1)
}

// withoutQualifier turns "Вельмар (річка)" into "Вельмар".
func withoutQualifier(title string) string {
	if at := strings.LastIndex(title, " ("); at > 0 && strings.HasSuffix(title, ")") {
		return title[:at]
	}
	return title
}
