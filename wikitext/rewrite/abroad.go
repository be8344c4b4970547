package rewrite

import (
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// How far from a red link, in bytes, another link is taken to be about it.
const (
	besideBytes = 32  // a link to any article in another language
	nearBytes   = 120 // a link to the match itself
	// longestTarget bounds the search for the end of a link's target.
	longestTarget = 600
)

// linkedAbroad reports whether an editor has already put a link to another
// language by a red link, as in "[[Вельмар]] ([[:en:Velmar|англ.]])".
func (p *pass) linkedAbroad(before, after, match string) bool {
	return p.nextLinkAbroad(after, match) || p.bracketsLinkTo(after, match) || p.lastLinkIs(before, match)
}

func (p *pass) nextLinkAbroad(after, match string) bool {
	at := strings.IndexByte(after[:min(len(after), nearBytes)], '[')
	if at < 0 {
		return false
	}
	gap := after[:at]
	title, abroad := p.foreignTarget(after[at:])
	if !abroad || strings.Contains(gap, "\n") {
		return false
	}
	annotation := strings.TrimSpace(gap) == "" || !strings.ContainsAny(gap, ",;.|") && strings.ContainsAny(gap, "(<&（")
	return len(gap) <= besideBytes && annotation || strings.EqualFold(title, match)
}

// bracketsLinkTo looks through "([[англійська мова|англ.]] [[:en:Velmar]])".
func (p *pass) bracketsLinkTo(after, match string) bool {
	rest := strings.TrimLeft(after, " '»”\u00a0")
	if !strings.HasPrefix(rest, "(") && !strings.HasPrefix(rest, "（") {
		return false
	}
	rest = strings.TrimLeft(rest, "(（")
	for {
		at := strings.IndexAny(rest, "[()（）\n")
		if at < 0 || rest[at] != '[' {
			return false
		}
		if title, abroad := p.foreignTarget(rest[at:]); abroad && strings.EqualFold(title, match) {
			return true
		}
		rest = rest[at+1:]
	}
}

// lastLinkIs looks back, as in "[[:en:Velmar|Velmar]] ([[Вельмар]])".
func (p *pass) lastLinkIs(before, match string) bool {
	rest, bracketed := strings.CutSuffix(strings.TrimRight(before, "'"), "(")
	rest = strings.TrimRight(rest, " '")
	if !bracketed || !strings.HasSuffix(rest, "]]") {
		return false
	}
	rest = rest[max(0, len(rest)-longestTarget):]
	title, abroad := p.foreignTarget(rest[max(0, strings.LastIndex(rest, "[[")):])
	return abroad && strings.EqualFold(title, match)
}

// foreignTarget reads the link at the start of text, if it is shown and leads
// to another Wikipedia or to Wikidata: by any chain of prefixes, or by address.
func (p *pass) foreignTarget(text string) (title string, abroad bool) {
	text = text[:min(len(text), longestTarget)]
	target, internal := strings.CutPrefix(text, "[[")
	if !hasPrefixOrScheme(strings.TrimLeft(target, "[: ")) {
		return "", false
	}
	if internal {
		target = target[:max(0, strings.IndexAny(target, "|]"))]
	} else {
		address := text[:max(0, strings.IndexAny(text, " ]"))]
		host, path, _ := strings.Cut(address, ".wikipedia.org/wiki/")
		target = ":" + strings.TrimSuffix(host[strings.LastIndexByte(host, '/')+1:], ".m") + ":" + path
	}
	site := p.Profile.Site()
	t, err := site.Title(target)
	// Without a colon in front, a language's prefix makes a link in the sidebar.
	if err != nil || wikitext.IsLanguage(t.Interwiki) && !strings.HasPrefix(strings.TrimLeft(target, " "), ":") {
		return "", false
	}
	for t.Interwiki != "" && err == nil {
		abroad = abroad || wikitext.IsLanguage(t.Interwiki) || articleProjects[t.Interwiki]
		title = t.Name
		t, err = site.Title(title)
	}
	return title, abroad
}

var articleProjects = map[string]bool{"w": true, "wikipedia": true, "d": true, "wikidata": true}

// hasPrefixOrScheme is the quick test that most links fail.
func hasPrefixOrScheme(target string) bool {
	for i := range len(target) {
		if c := target[i] | 0x20; (c < 'a' || c > 'z') && c != '-' && c != ' ' {
			return target[i] == ':' || target[i] == '/'
		}
	}
	return false
}
