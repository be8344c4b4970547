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
	// Respell, with Local, also corrects the visible words where they are the
	// red title. It is the one case in which the reader sees a change.
	Respell bool
}

// A Rewriter is safe for concurrent use.
type Rewriter struct {
	Profile  *profile.Profile
	Language string         // of the foreign titles
	Fixes    map[string]Fix // by normalised red title

	// Budget is how many expensive calls may be added: a template spends one
	// for each distinct title. If it is 0, it is ExpensiveLimit less those
	// that the page's text shows. If it is negative, none may be added.
	Budget int
	// InTemplates also rewrites links in the parameters of templates other than
	// citations. Only the wiki's preview can show that such an edit is safe.
	InTemplates bool
	// Once gives a title only one template in each section, counting any that
	// is there. Links in infoboxes and other templates count apart from the prose.
	Once bool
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
	p := pass{Rewriter: r, text: text, page: r.Profile.Scan(text)}
	for link := range p.page.Links() {
		fix, ok := r.Fixes[link.Title.Name]
		if !ok || !link.Title.IsArticle() {
			continue
		}
		if c, reason := p.edit(&link, fix); reason != "" {
			*extend(&p.Skips, link.End, len(text)) = Skip{link.Start, link.Title.Name, reason}
		} else {
			e := extend(&p.Edits, link.End, len(text))
			e.Offset, e.Old, e.New = link.Start, text[link.Start:c.end], c.text
			e.Title, e.Template = link.Title.Name, link.Template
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
	// marked holds, for Once, where a title has its link to another language.
	marked map[mention]bool
}

type mention struct {
	title   string
	section int
	place   wikitext.Place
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
		return p.relink(link, fix)
	}
	return p.template(link, fix)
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
	}
	if p.calls == nil {
		p.readCalls()
	}
	here := mention{link.Title.Name, p.page.Section(link.Start), link.Place}
	switch {
	case p.linkedAbroad(before, after, fix.Foreign):
		p.mark(here)
		return change{}, AlreadyLinked
	case p.marked[here]:
		return change{}, Repeated
	case p.page.SplitsWord(shown, link.End+len(trail)), isHangingStem(link, shown, after):
		return change{}, InsideWord
	}
	left, shown, right := moveSpaces(before, shown, after)
	call, reason := p.call(link.Title.Name, shown, fix)
	if reason == "" {
		p.mark(here)
	}
	if left != "" || right != "" {
		call = left + call + right
	}
	return change{link.End + len(trail), call}, reason
}

// call writes a template, and charges a new title to the budget.
func (p *pass) call(title, shown string, fix Fix) (string, Reason) {
	last, paid := p.calls[title]
	switch {
	case last.shown == shown:
		return last.call, ""
	case wikitext.MixedScript(title):
		return "", MixedScript
	case !paid && p.Budget <= 0:
		return "", Deferred
	}
	call, err := p.Profile.Write(profile.Call{
		Title: title, Text: shown, Language: p.Language, Foreign: fix.Foreign, Item: fix.Item,
	})
	if err != nil {
		return "", BadTitle
	}
	if !paid {
		p.Budget--
	}
	p.calls[title] = written{shown, call}
	return call, ""
}

func (p *pass) mark(m mention) {
	if p.Once {
		p.marked[m] = true
	}
}

// readCalls notes the link templates that the page has, and what they leave of
// the default budget.
func (p *pass) readCalls() {
	p.calls = map[string]written{}
	others := strings.Count(p.text, "#ifexist:")
	for t := range p.page.Templates() {
		if call, ok := p.Profile.Read(t); ok {
			p.calls[call.Title] = written{}
		} else if p.Profile.Expensive(t.Name) {
			others++
		}
	}
	if p.Budget == 0 {
		p.Budget = ExpensiveLimit - len(p.calls) - others
	}
	if !p.Once {
		return
	}
	p.marked = map[mention]bool{}
	for t := range p.page.LocatedTemplates() {
		if call, ok := p.Profile.Read(t.Template); ok {
			p.mark(mention{call.Title, p.page.Section(t.Start), t.Place})
		}
	}
}
