package rewrite

import (
	"cmp"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// Wikidata is the Language of a call that names only an item.
const Wikidata = "d"

// A Subject is what some link templates, or bare links to another language, have in common.
type Subject struct {
	Title    string `json:",omitempty"` // local; of a bare link, the link beside it, if any
	Language string
	Foreign  string // with any "#section"
	Bare     bool   `json:",omitempty"` // "[[:en:…]]" and no template
}

// An Action is what becomes of a subject. Its value is a stable code.
type Action string

const (
	Unlink   Action = "unlink"   // a plain link to Title, which exists
	Redlink  Action = "redlink"  // a plain link to Title, where the call leads to no other wiki
	Relink   Action = "relink"   // a plain link to the local article To
	Retarget Action = "retarget" // the same call, with the foreign title To
	Wrap     Action = "wrap"     // a template with the local title To, for a bare link
)

// A Repair is a change to every use of a subject.
type Repair struct {
	Subject
	Action Action
	To     string `json:",omitempty"`
}

// Name is the local title that a repair is about.
func (r Repair) Name() string { return cmp.Or(r.Title, r.To) }

// Corrected gives the repair with the title that an editor named instead: a
// foreign one where the foreign article has moved or gone, else a local one.
func (r Repair) Corrected(title string) Repair {
	r.To = title
	switch r.Action {
	case Redlink:
		r.Action = Retarget
	case Unlink:
		r.Action = Relink
	}
	return r
}

// local is the title that the result links to.
func (r Repair) local() string {
	if r.Action == Relink || r.Action == Wrap {
		return r.To
	}
	return r.Title
}

func (r Repair) leavesCall() bool { return r.Action == Retarget || r.Action == Wrap }

// result is the call that a Retarget or a Wrap leaves.
func (r Repair) result() Subject {
	if r.Action == Retarget {
		return Subject{Title: r.Title, Language: r.Language, Foreign: r.To}
	}
	return Subject{Title: r.To, Language: r.Language, Foreign: r.Foreign}
}

// Sample gives the result as one line of wikitext, for a use that shows its own
// title. It is empty if the wiki takes no such template.
func (r Repair) Sample(p *profile.Profile) string {
	if !r.leavesCall() {
		return plainLink(p.Site(), r.local(), r.Name())
	}
	s := r.result()
	call, _ := p.Write(profile.Call{Title: s.Title, Language: s.Language, Foreign: s.Foreign})
	return call
}

// A State is how a text stands to a repair.
type State int

const (
	Absent   State = iota // it has nothing that may be changed, and not the result either
	Needed                // it has something to change, now or once the page has room
	Repaired              // it has the result, and nothing left to change
)

// OtherParameters is why a call stays that says more than its replacement could.
const OtherParameters Reason = "other-parameters"

// A use is one call or bare link in a page.
type use struct {
	Subject
	start, end int
	place      wikitext.Place
	outer      string

	call wikitext.Template
	bare *bareLink
}

// uses lists a page's calls and bare links in order. The calls that editors
// have asked to keep are listed apart.
func uses(p *profile.Profile, page *wikitext.Page, text string) (open []use, kept []Subject) {
	for t := range page.LocatedTemplates() {
		c, ok := p.Read(t.Template)
		if !ok {
			continue
		}
		s := Subject{Title: c.Title, Language: c.Language, Foreign: c.Foreign}
		if c.Foreign == "" {
			s.Language, s.Foreign = Wikidata, c.Item
		}
		if preserved(t.Template) {
			kept = append(kept, s)
		} else {
			open = append(open, use{
				Subject: s, start: t.Start, end: t.End, place: t.Place, outer: t.Outer, call: t.Template,
			})
		}
	}
	open = append(open, bareLinks(p.Site(), page, text, open)...)
	slices.SortFunc(open, func(a, b use) int { return a.start - b.start })
	return open, kept
}

// Subjects lists, once each, what a page's link templates and bare links stand
// for, except calls that editors have asked to keep.
func Subjects(p *profile.Profile, text string) (subjects []Subject) {
	seen := map[Subject]bool{}
	open, _ := uses(p, p.Site().Scan(text), text)
	for _, u := range open {
		if !seen[u.Subject] {
			seen[u.Subject], subjects = true, append(subjects, u.Subject)
		}
	}
	return subjects
}

// Repair works out the edits for some repairs, and the state of each. It does not
// read Fixes, Language or Once. Of two repairs of one subject, the first is made.
func (r Rewriter) Repair(text string, repairs []Repair) (result Result, states []State) {
	page := r.Profile.Scan(text)
	open, calls := uses(r.Profile, page, text)
	for _, u := range open {
		if !u.Bare {
			calls = append(calls, u.Subject)
		}
	}
	p := pass{Rewriter: r, text: text, page: page}
	first := map[Subject]int{}
	for i, repair := range slices.Backward(repairs) {
		first[repair.Subject] = i
	}
	states = make([]State, len(repairs))
	done := 0
	for _, u := range open {
		i, ok := first[u.Subject]
		if !ok {
			continue
		}
		replacement, reason := p.repair(u, repairs[i])
		if reason == "" && u.start < done {
			reason = Deferred // it stands inside a call that is replaced
		}
		if reason == "" || reason == Deferred {
			states[i] = Needed
		}
		if reason != "" {
			result.Skips = append(result.Skips, Skip{Offset: u.start, Title: repairs[i].Name(), Reason: reason})
			continue
		}
		result.Edits = append(result.Edits, Edit{
			Offset: u.start, Old: text[u.start:u.end], New: replacement, Title: repairs[i].Name(), Template: u.outer,
		})
		done = u.end
	}
	markRepaired(page, calls, repairs, states)
	return result, states
}

func markRepaired(page *wikitext.Page, calls []Subject, repairs []Repair, states []State) {
	linked := map[string]bool{}
	for link := range page.Links() {
		if link.Title.IsArticle() {
			linked[link.Title.Name] = true
		}
	}
	for i, repair := range repairs {
		there := linked[repair.local()]
		if repair.leavesCall() {
			there = slices.Contains(calls, repair.result())
		}
		if there && states[i] == Absent {
			states[i] = Repaired
		}
	}
}

func (p *pass) repair(u use, repair Repair) (string, Reason) {
	local, valid := p.Profile.Site().Article(repair.local())
	switch {
	case p.Profile.ReportOnly():
		return "", ReportOnly
	case u.place == wikitext.InHeading:
		return "", InHeading
	case u.place > wikitext.InHeading:
		return "", Syntax
	case u.outer != "" && !p.InTemplates:
		return "", InTemplate
	case !valid:
		return "", BadTitle
	case repair.Action == Retarget && !u.Bare:
		return p.retarget(u, repair.To)
	case local == p.Page:
		return "", SelfLink
	case strings.HasSuffix(p.text[:u.start], "[") || strings.HasSuffix(p.text[:u.start], "{"):
		return "", Syntax // the brackets would join
	case u.Bare && (repair.Action == Wrap || repair.Action == Relink):
		return p.replaceBare(u, repair.Action, local)
	case !u.Bare && (repair.Action == Unlink || repair.Action == Redlink || repair.Action == Relink):
		return p.unlink(u, repair.Action, local)
	}
	return "", BadTitle // the action does not suit the subject
}

// plainLink writes a link as editors do: without a label where the title and a
// trail say the same.
func plainLink(site *wikitext.Site, title, shown string) string {
	head := shown[:min(len(shown), len(title))]
	name, _ := site.Article(head)
	trail := shown[len(head):]
	if name == title && site.Trail(trail) == trail && !strings.Contains(head, "''") && head[0] != '/' {
		return "[[" + head + "]]" + trail
	}
	return "[[" + title + "|" + shown + "]]"
}
