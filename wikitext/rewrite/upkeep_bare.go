package rewrite

import (
	"regexp"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// A bareLink is a "[[:en:…]]" in prose, or a local link with one beside it.
type bareLink struct {
	label, trail string // what the link that is kept shows
	rest         string // what stays of the text after that link
}

// maxGap is how many bytes may part a local link from the bare link beside it.
const maxGap = 48

// How editors name a language: by its code or an abbreviation, or in a word.
const (
	shortName = `[a-z]{2,3}|\p{Ll}{2,6}\.`
	wordName  = `\p{Ll}+(?:ькою|ски)|(?:in )?English|英語版?`
)

var (
	markerWrapping = regexp.MustCompile(`''|</?(?:su[pb]|small)>|[()\[\]（）]|&#9[13];`)
	shortMarker    = regexp.MustCompile(`^(?:` + shortName + `)$`)
	wordMarker     = regexp.MustCompile(`^(?:` + wordName + `)$`)
	// gapPattern matches what opens a note on a link: the end of its italics,
	// spaces, brackets or tags, and perhaps the name of the language.
	gapPattern = regexp.MustCompile(`^('{2,5}|[»”"])?(?:[ \x{A0}]|&nbsp;)*((?:[(（]|&#91;|<sup>|<small>)*)` +
		`((?:` + shortName + `|` + wordName + `):? )?$`)
	openers = regexp.MustCompile(`[(（]|&#91;|<sup>|<small>`)
	closers = map[string]string{"(": ")", "（": "）", "&#91;": "&#93;", "<sup>": "</sup>", "<small>": "</small>"}
)

// isMarker reports whether a link shows nothing but its language or its address.
// A whole word counts only in brackets, since elsewhere it is part of the sentence.
func isMarker(link wikitext.Link, bracketed bool) bool {
	name := markerWrapping.ReplaceAllString(link.Label, "")
	if wordMarker.MatchString(name) {
		return bracketed || name != link.Label
	}
	abbreviated := strings.HasSuffix(name, ".") || strings.HasPrefix(name, link.Title.Interwiki)
	return link.Label == "" || abbreviated && shortMarker.MatchString(name)
}

// bareLinks finds the links to articles in other languages that could be templates.
func bareLinks(site *wikitext.Site, page *wikitext.Page, text string, calls []use) (found []use) {
	if !strings.Contains(text, "[[:") {
		return nil
	}
	var previous wikitext.Link
	for link := range page.Links() {
		before := previous
		previous = link
		s, ok := bareSubject(site, link)
		if !ok || link.Place > wikitext.InParameter {
			continue
		}
		for len(calls) > 1 && calls[1].end <= link.Start {
			calls = calls[1:]
		}
		u := use{Subject: s, start: link.Start, end: link.End, place: link.Place, outer: link.Template}
		switch {
		case u.pairWith(site, text, before, link):
		case isMarker(link, true):
			continue // its words are no name for a local article
		case len(calls) > 0 && isNote(text, calls[0].end, link.Start):
			continue // the template beside it does its job already
		default:
			u.bare = &bareLink{label: link.Label, trail: site.Trail(text[link.End:])}
			u.end += len(u.bare.trail)
		}
		found = append(found, u)
	}
	return found
}

// otherWiki has the rules for titles that all Wikipedias share.
var otherWiki = wikitext.BuiltinSite("en")

func bareSubject(site *wikitext.Site, link wikitext.Link) (Subject, bool) {
	language := link.Title.Interwiki
	if !strings.HasPrefix(link.Target, ":") || !wikitext.IsLanguage(language) || language == site.Language() {
		return Subject{}, false
	}
	foreign, ok := otherWiki.Article(link.Title.Name)
	return Subject{Language: language, Foreign: foreign, Bare: true}, ok && link.Title.Fragment == ""
}

// isNote reports whether the text between two offsets opens a note on what stands before it.
func isNote(text string, from, to int) bool {
	return from <= to && to-from <= maxGap && gapPattern.MatchString(text[from:to])
}

// pairWith extends a bare link's use to the local link that it is a note on, if it is one.
func (u *use) pairWith(site *wikitext.Site, text string, local, link wikitext.Link) bool {
	trail := site.Trail(text[local.End:])
	from := local.End + len(trail)
	if !local.Title.IsArticle() || local.Title.Fragment != "" || !isNote(text, from, link.Start) {
		return false
	}
	gap := gapPattern.FindStringSubmatch(text[from:link.Start])
	quote, opened, language := gap[1], gap[2], gap[3]
	closing := ""
	for _, opener := range slices.Backward(openers.FindAllString(opened, -1)) {
		closing += closers[opener]
	}
	closed := strings.HasPrefix(text[link.End:], closing)
	onlyMarker := isMarker(link, opened != "")
	name := strings.Trim(link.Label, "'")
	bare := &bareLink{label: local.Shown(), trail: trail}
	switch {
	case onlyMarker && closed && language == "":
		// The template shows a marker of its own.
		bare.rest, u.end = quote, link.End+len(closing)
	case !onlyMarker && opened != "" && (strings.EqualFold(name, u.Foreign) || strings.HasPrefix(u.Foreign, name+" (")):
		bare.rest = text[from:link.Start] + link.Label
	default:
		return false
	}
	u.Title, u.start, u.bare = local.Title.Name, local.Start, bare
	return true
}

// replaceBare writes a template or a local link in a bare link's place.
func (p *pass) replaceBare(u use, action Action, local string) (string, Reason) {
	b := u.bare
	if strings.TrimSpace(b.label) != b.label || strings.ContainsAny(b.label, "[]\n") ||
		comments.MatchString(p.text[u.start:u.end]) {
		return "", LabelMarkup
	}
	if action == Relink {
		return plainLink(p.Profile.Site(), local, b.label) + b.trail + b.rest, ""
	}
	link := &wikitext.Link{Title: wikitext.Title{Name: local}, Label: b.label}
	shown, ok := labelText(link, b.trail)
	switch {
	case !ok:
		return "", LabelMarkup
	case u.Title == "" && (p.page.SplitsWord(shown, u.end) || isHangingStem(link, shown, p.text[u.end:])):
		return "", InsideWord
	}
	if p.calls == nil {
		p.readCalls()
	}
	if _, paid := p.calls[local]; paid {
		p.calls[local] = written{} // the last call for this title may name another foreign article
	}
	p.Language = u.Language
	left, shown, right := moveSpaces(p.text[:u.start], shown, p.text[u.end:])
	call, reason := p.call(local, shown, Fix{Foreign: u.Foreign})
	return left + call + right + b.rest, reason
}
