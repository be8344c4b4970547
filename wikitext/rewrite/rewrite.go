// Package rewrite turns red links into interlanguage-link templates, or points
// them at a local article, without changing the words that a reader sees.
//
// An edit replaces one link and its trail letters, and no other byte. Where
// that cannot be shown to be safe from the text alone, the link is left as it
// is and reported with a [Reason]. Rewriting a result again changes nothing.
package rewrite

import (
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// ExpensiveLimit is how many expensive calls a page is filled up to. MediaWiki
// allows 500; the rest is left to other templates and to later edits.
const ExpensiveLimit = 450

// A Fix says what a red title stands for.
type Fix struct {
	Foreign string // the article in the other wiki
	Item    string // its Wikidata item, if known
	Local   string // an existing article to link to instead; it wins over Foreign
}

// A Rewriter is safe for concurrent use.
type Rewriter struct {
	Profile  *profile.Profile
	Language string         // of the foreign titles
	Fixes    map[string]Fix // by normalised red title

	// Budget is how many expensive calls may be added: a template spends one
	// for each distinct title. If it is 0, it is ExpensiveLimit less the link
	// templates in the page. If it is negative, none may be added.
	Budget int
	// InTemplates also rewrites links in the parameters of templates other than
	// citations. Only the wiki's preview can show that such an edit is safe.
	InTemplates bool
	// Page is the title of the page, if known, so that it never links to itself.
	Page string
}

// An Edit replaces the bytes Old, at a byte offset of the original text.
type Edit struct {
	Offset   int
	Old, New string
	Title    string // the red title
	Template string // the template in whose parameter the link stands, if any
}

// A Skip is a link that has a fix and was left alone.
type Skip struct {
	Offset int
	Title  string
	Reason Reason
}

// A Result lists what was and was not done, each in the order of the text.
type Result struct {
	Edits []Edit
	Skips []Skip
}

// Why gives the reason that no link to a title was changed, or "" if one was.
func (r Result) Why(title string) Reason {
	for _, edit := range r.Edits {
		if edit.Title == title {
			return ""
		}
	}
	for _, skip := range r.Skips {
		if skip.Title == title {
			return skip.Reason
		}
	}
	return NotTyped
}

// Apply makes the edits of a result, or any selection of them, in its text.
func Apply(text string, edits []Edit) string {
	size := len(text)
	for i := range edits {
		size += len(edits[i].New) - len(edits[i].Old)
	}
	var b strings.Builder
	b.Grow(size)
	at := 0
	for i := range edits {
		b.WriteString(text[at:edits[i].Offset])
		b.WriteString(edits[i].New)
		at = edits[i].Offset + len(edits[i].Old)
	}
	b.WriteString(text[at:])
	return b.String()
}

// Rewrite works out the edits for a page.
func (r Rewriter) Rewrite(text string) Result {
	p := pass{Rewriter: r, text: text, page: r.Profile.Site().Scan(text)}
	for link := range p.page.Links() {
		fix, ok := r.Fixes[link.Title.Name]
		if !ok || !link.Title.IsArticle() {
			continue
		}
		if c, reason := p.edit(&link, fix); reason != "" {
			*extend(&p.Skips, link.End, len(text)) = Skip{link.Start, link.Title.Name, reason}
		} else {
			e := extend(&p.Edits, link.End, len(text))
			e.Offset, e.Old, e.New, e.Title, e.Template = link.Start, text[link.Start:c.end], c.text, link.Title.Name, link.Template
		}
	}
	return p.Result
}

// extend adds an item. It makes room for the rest of the page at the rate so
// far, since append's copying would dominate on a long list of links.
func extend[T any](list *[]T, done, total int) *T {
	n, room := len(*list), 1
	if n == cap(*list) && n >= 64 {
		room = min(n*(total-done)/done*9/8, 1<<19) + n/2
	}
	*list = slices.Grow(*list, room)[:n+1]
	return &(*list)[n]
}

// A change replaces the text from the start of a link to end.
type change struct {
	end  int
	text string
}

// A pass is the state of one Rewrite.
type pass struct {
	Rewriter
	Result
	text string
	page *wikitext.Page
	// calls has the titles that already cost the page an expensive call, and
	// the last template written for each, since lists repeat their links.
	calls map[string]written
}

type written struct{ shown, call string }

func (p *pass) edit(link *wikitext.Link, fix Fix) (change, Reason) {
	switch {
	case link.Place == wikitext.InParameter && p.InTemplates:
	case link.Place == wikitext.InHeading && fix.Local != "": // its anchor stays the same
	case link.Place != wikitext.InText:
		return change{}, placeReasons[link.Place]
	}
	old := p.text[link.Start:link.End]
	switch {
	case link.Title.Fragment != "":
		return change{}, Section
	case !strings.HasPrefix(old[2:], link.Target) || link.Label == "" && len(old) != len(link.Target)+4:
		return change{}, LabelMarkup // a comment in the target
	case fix.Local != "":
		return p.mend(link, fix.Local)
	}
	return p.template(link, fix)
}

// mend points a link at another title. The trail stays where it is.
func (p *pass) mend(link *wikitext.Link, local string) (change, Reason) {
	site := p.Profile.Site()
	local, ok := site.Article(local)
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
	if shown == local && !strings.Contains(shown, "''") {
		return change{link.End, "[[" + local + "]]"}, ""
	}
	return change{link.End, "[[" + local + "|" + shown + "]]"}, ""
}

func (p *pass) template(link *wikitext.Link, fix Fix) (change, Reason) {
	trail := p.Profile.Site().Trail(p.text[link.End:])
	before, after := p.text[:link.Start], p.text[link.End+len(trail):]
	shown, ok := labelText(link, trail)
	switch {
	case p.Profile.ReportOnly():
		return change{}, ReportOnly
	case !ok:
		return change{}, LabelMarkup
	case strings.HasSuffix(before, "{") || strings.HasSuffix(before, "["):
		return change{}, Syntax // the brackets would join
	case p.linksAbroad(after, fix.Foreign):
		return change{}, AlreadyLinked
	}
	left, shown, right := moveSpaces(before, shown, after)
	call, reason := p.call(link.Title.Name, shown, fix)
	if left != "" || right != "" {
		call = left + call + right
	}
	return change{link.End + len(trail), call}, reason
}

// call writes a template, and charges a new title to the budget.
func (p *pass) call(title, shown string, fix Fix) (string, Reason) {
	if p.calls == nil {
		p.countCalls()
	}
	last, paid := p.calls[title]
	switch {
	case last.shown == shown:
		return last.call, ""
	case wikitext.MixedScript(title):
		return "", MixedScript
	case !paid && p.Budget <= 0:
		return "", Deferred
	}
	call, err := p.Profile.Write(profile.Call{Title: title, Text: shown, Language: p.Language, Foreign: fix.Foreign, Item: fix.Item})
	if err != nil {
		return "", BadTitle
	}
	if !paid {
		p.Budget--
	}
	p.calls[title] = written{shown, call}
	return call, ""
}

func (p *pass) countCalls() {
	p.calls = map[string]written{}
	for t := range p.page.Templates() {
		if call, ok := p.Profile.Read(t); ok {
			p.calls[call.Title] = written{}
		}
	}
	if p.Budget == 0 {
		p.Budget = ExpensiveLimit - len(p.calls)
	}
}

// linksAbroad reports whether the next link, close by, already leads to another
// language, as in "[[Вельмар]] ([[:en:Velmar|англ.]])".
func (p *pass) linksAbroad(after, foreign string) bool {
	const beside, near = 32, 120 // bytes; only the match itself counts from further off
	gap := strings.IndexByte(after[:min(len(after), near)], '[')
	if gap < 0 || !strings.HasPrefix(after[gap:], "[[:") || strings.Contains(after[:gap], "\n") {
		return false
	}
	target := after[gap+2 : min(len(after), gap+300)]
	title, err := p.Profile.Site().Title(target[:max(0, strings.IndexAny(target, "|]"))])
	if err != nil || !wikitext.IsLanguage(title.Interwiki) && title.Interwiki != "d" && title.Interwiki != "w" {
		return false
	}
	annotation := !strings.ContainsAny(after[:gap], ",;.|") && strings.ContainsAny(after[:gap], "(<&（") || strings.TrimSpace(after[:gap]) == ""
	return gap <= beside && annotation || strings.EqualFold(strings.ReplaceAll(title.Name, "_", " "), foreign)
}
