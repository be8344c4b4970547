package review

import (
	"fmt"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// A Style is all that a wiki's pages are written and read with.
type Style struct {
	Messages *message.Catalog
	Profile  *profile.Profile // of the source wiki
	Target   string           // the target wiki's language, such as "en"

	// The rest may be empty where there is no wiki.
	SourceWiki, TargetWiki string // database names, for Wikidata's forms
	Index, Stop            string // page titles
	Groups                 []string
	Applies                bool // the bot itself makes approved edits
}

// A pen writes one page.
type pen struct {
	*Style
	markup
	lines []string
}

func (w *pen) line(parts ...string) { w.lines = append(w.lines, strings.Join(parts, "")) }

// say words a message, which may hold tags. Its arguments are markup already.
func (w *pen) say(key string, args ...any) string { return w.Messages.Text(key, args...) }

func (w *pen) String() string { return strings.Join(w.lines, "\n") }

func (s *Style) wikiPen() *pen {
	w := &pen{Style: s, markup: wikiMarkup{}}
	w.line("__NOTOC__ __NOINDEX__<!-- redlinkbot format 1 -->")
	return w
}

// Page writes a review page as wikitext. Each proposal needs an ID of its own.
func (s *Style) Page(proposals []*proposal.Proposal) string {
	w := s.wikiPen()
	w.page(proposals)
	return w.String()
}

// HTML writes the same page as a document that needs no wiki.
func (s *Style) HTML(proposals []*proposal.Proposal) string {
	language := s.Profile.Site().Language()
	w := &pen{Style: s, markup: htmlMarkup{language}}
	w.page(proposals)
	return fmt.Sprintf(htmlFrame, language, w.say("page-title"), w)
}

var sections = []string{string(answer.Template), string(answer.Local), string(answer.Connect), string(proposal.Approved), string(proposal.Rejected)}

func sectionOf(p *proposal.Proposal) string {
	if p.Status == proposal.Open {
		return string(p.Kind)
	}
	return string(p.Status)
}

func (w *pen) page(proposals []*proposal.Proposal) {
	if w.Index != "" {
		w.line("<p>", w.say("page-links", w.link(w.Index, w.say("page-index")), w.link(w.Stop, w.say("page-stop"))), "</p>")
	}
	if len(proposals) == 0 {
		w.line("<p>", w.say("page-empty"), "</p>")
		return
	}
	w.line("<p>", w.howToDecide(), "</p>")
	proposals = slices.SortedFunc(slices.Values(proposals), proposal.ByScore)
	for _, section := range sections {
		rows := slices.DeleteFunc(slices.Clone(proposals), func(p *proposal.Proposal) bool { return sectionOf(p) != section })
		if len(rows) == 0 {
			continue
		}
		w.line()
		w.line(w.heading(2, w.say("section-"+section)))
		w.line("<p>", w.sectionIntro(section), "</p>")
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
	return w.say("intro-"+section, w.Messages.InTarget())
}

// word is the usual way to write a verdict.
func (s *Style) word(v proposal.Verdict) string { return s.Messages.List("words-" + string(v))[0] }

func (w *pen) howToDecide() string {
	code := func(s string) string { return "<code>" + w.text(s) + "</code>" }
	return w.say("page-how", w.say("row-decision"), code(w.word(proposal.Approve)), code(w.word(proposal.Reject)),
		code("[[:"+w.Target+":"+w.say("page-other-title")+"]]"), code(w.word(proposal.Undo)))
}
