package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// A pen writes one page.
type pen struct {
	*Style
	markup
	lines []string
}

func (w *pen) line(parts ...string) { w.lines = append(w.lines, strings.Join(parts, "")) }

func (w *pen) paragraph(parts ...string) { w.line("<p>", strings.Join(parts, ""), "</p>") }

func (w *pen) div(parts ...string) { w.line("<div>", strings.Join(parts, ""), "</div>") }

// typed shows the usual word for a verdict or a method, as one would type it.
func (w *pen) typed(v proposal.Verdict) string { return w.code(w.word(v)) }

// reopening shows how to take back an archived decision.
func (w *pen) reopening() string {
	return w.code(w.word(proposal.Undo) + " " + w.say("page-other-title"))
}

// say words a message, which may hold tags. Its arguments are markup already.
func (w *pen) say(key string, args ...any) string { return w.Messages.Text(key, args...) }

func (w *pen) String() string { return strings.Join(w.lines, "\n") }

func (s *Style) wikiPen() *pen {
	w := &pen{Style: s, markup: wikiMarkup{}}
	w.line("__NOTOC__ __NOINDEX__" + unstamped)
	return w
}

// Page writes a review page as wikitext. Each proposal needs an ID of its own.
// The remarks are those typed outside any row.
func (s *Style) Page(proposals []*proposal.Proposal, remarks ...proposal.Remark) string {
	w := s.wikiPen()
	w.page(proposals)
	w.looseRemarks(remarks)
	return w.String()
}

// Report makes a page of wikitext that has no rows, such as a list.
func (s *Style) Report(text string, remarks ...proposal.Remark) string {
	w := s.wikiPen()
	w.line(strings.TrimSpace(text))
	w.looseRemarks(remarks)
	return w.String()
}

// Pointer is what is left on a page when the bot's pages have moved.
func (s *Style) Pointer(title string) string {
	w := &pen{Style: s, markup: wikiMarkup{}}
	return w.say("page-moved", w.link(title, ""))
}

// HTML writes the same page as a document that needs no wiki.
func (s *Style) HTML(proposals []*proposal.Proposal) string {
	language := s.Profile.Site().Language()
	w := &pen{Style: s, markup: htmlMarkup{language}}
	w.page(proposals)
	return fmt.Sprintf(htmlFrame, language, w.say("page-title"), w)
}

// sections are the parts of a page, in order. Open rows go by their kind.
var sections = []string{
	string(proposal.Batch), string(proposal.Held),
	string(answer.Template), string(answer.Local), string(answer.Connect), string(proposal.Upkeep),
	string(proposal.Approved), string(proposal.Rejected), "closed",
}

// isSection reports whether a heading is one of the bot's own.
func (s *Style) isSection(heading string) bool {
	name := strings.Trim(heading, "= ")
	return name == s.Messages.Text("section-remarks") ||
		slices.ContainsFunc(sections, func(section string) bool { return name == s.Messages.Text("section-"+section) })
}

func sectionOf(p *proposal.Proposal) string {
	switch {
	case p.Status == proposal.Open || p.Kind == proposal.Batch:
		return string(p.Kind)
	case p.Pending() || p.Status == proposal.Rejected:
		return string(p.Status)
	}
	return "closed"
}

func (w *pen) page(proposals []*proposal.Proposal) {
	if w.Index != "" {
		w.paragraph(w.say("page-links", w.link(w.Index, w.say("page-index")), w.link(w.Stop, w.say("page-stop"))))
		w.stopBanner()
	}
	if len(proposals) == 0 {
		w.paragraph(w.say("page-empty"))
		return
	}
	if proposals[0].Kind != proposal.Batch { // whose rows say it themselves
		local := slices.ContainsFunc(proposals, func(p *proposal.Proposal) bool { return p.Kind == answer.Local })
		how := w.howToDecide(local)
		if len(w.Groups) > 0 {
			how += " " + w.say("page-who", w.groups(w.Groups))
		}
		w.paragraph(how)
	}
	proposals = slices.SortedFunc(slices.Values(proposals), proposal.ByScore)
	for _, section := range sections {
		rows := proposal.Where(proposals, func(p *proposal.Proposal) bool { return sectionOf(p) == section })
		if len(rows) == 0 {
			continue
		}
		w.line()
		w.line(w.heading(2, w.say("section-"+section)))
		w.paragraph(w.sectionIntro(section))
		for _, p := range rows {
			w.line()
			w.row(p)
		}
	}
}

func (w *pen) sectionIntro(section string) string {
	if section == string(answer.Template) && w.Profile.ReportOnly() {
		section = "report"
	}
	intro := w.say("intro-"+section, w.Messages.InTarget())
	if section == string(answer.Local) {
		intro += " " + w.say("intro-methods", w.typed(proposal.Approve), w.typed(proposal.Verdict(proposal.Respell)),
			w.typed(proposal.Verdict(proposal.Redirect)), w.code("[["+w.say("page-other-title")+"]]"))
	}
	return intro
}

func (w *pen) code(text string) string { return "<code>" + w.text(text) + "</code>" }

// howToDecide teaches the verdicts, and with local set also the correction of a local row.
func (w *pen) howToDecide(local bool) string {
	title := w.say("page-other-title")
	correction := w.code("[[:" + w.Target + ":" + title + "]]")
	if local {
		correction += " " + w.say("page-or-local", w.code("[["+title+"]]"))
	}
	how := w.say("page-how", append(w.words()[:3], correction, w.typed(proposal.Undo))...)
	return how + " " + w.say("page-discussion")
}

// groups names user groups as the wiki does, with links to their members.
func (w *pen) groups(names []string) string {
	var links []string
	for _, group := range names {
		links = append(links, w.link("Special:ListUsers/"+group, w.text(cmp.Or(w.GroupNames[group], group))))
	}
	return strings.Join(links, ", ")
}
