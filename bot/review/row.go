package review

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

func (w *pen) row(p *proposal.Proposal) {
	w.line(w.heading(3, w.titleLink(p)+" → "+w.matchLink(p, p.Target())))
	w.line(`<table class="wikitable rlb-row" `, attributes(p), recoveryData(p),
		` style="width:100%;margin:0;table-layout:fixed">`)
	undecided := p.Status == proposal.Open || p.Status == proposal.Held
	if undecided && p.Target() == p.Match {
		w.sideBySide(p)
	}
	w.line(`<tr><td colspan="2">`)
	if p.Hold != nil {
		w.line(`<div class="rlb-hold">⏸ <b>`, w.say("row-held"), "</b> ", w.note(p, p.Hold), ". ",
			w.say("row-confirm", w.words()...), "</div>")
	}
	if undecided && p.Target() == p.Match {
		w.evidence(p)
	}
	if p.Plan != nil {
		w.plan(p)
	}
	if p.Decision != nil {
		w.div(w.decision(p))
	}
	if !p.Pending() && p.Status != proposal.Rejected {
		w.line("<div><b>", w.outcome(p), "</b></div>")
	}
	if p.Pending() {
		w.warnings(p)
	}
	w.terms(p)
	w.leftovers(p)
	if n := p.Note; n != nil && n.Cause == proposal.Alternative {
		w.line(`<div class="rlb-note">`, w.note(p, n), "</div>")
	} else if n != nil {
		w.line(`<div class="rlb-note">⚠ <b>`, w.say("row-note"), "</b> ", w.note(p, n), "</div>")
	}
	w.line("</td></tr></table>")
	word := ""
	if p.Status == proposal.Approved || p.Status == proposal.Rejected {
		word = w.word(cmp.Or(proposal.Verdict(p.Method()), p.Decision.Verdict))
	}
	w.line(w.mark(p.ID, w.say("row-decision"), word))
	w.remarks(slices.DeleteFunc(slices.Clone(p.Remarks), p.Decided))
}

func attributes(p *proposal.Proposal) string {
	text := fmt.Sprintf(`id="rlb-%d" data-kind="%s" data-status="%s"`, p.ID, p.Kind, p.Status)
	if p.Kind == proposal.Upkeep && p.MatchKind() == answer.Template {
		text += ` data-correctable="true"`
	}
	if p.Method() != proposal.Relink {
		text += fmt.Sprintf(` data-method="%s"`, p.Method())
	}
	if p.Decision != nil {
		text += ` data-by="` + wikitext.Escape(p.Decision.User) + `"`
	}
	if len(p.Objectors) > 0 {
		text += ` data-objectors="` + wikitext.Escape(strings.Join(p.Objectors, "|")) + `"`
	}
	if p.Subject != "" {
		text += fmt.Sprintf(` data-subject="%s"`, p.Subject)
	}
	if p.Batch != 0 {
		text += fmt.Sprintf(` data-batch="%d"`, p.Batch)
	}
	return text
}

// recoveryData keeps what a store that is recovered from the page could not work out.
func recoveryData(p *proposal.Proposal) (text string) {
	if p.Finding != nil {
		text = ` data-finding="` + wikitext.Escape(string(p.Finding)) + `"`
	}
	if p.Hold != nil {
		hold, _ := json.Marshal(proposal.Note{Cause: p.Hold.Cause, User: p.Hold.User, Revision: p.Hold.Revision,
			Text: p.Hold.Text})
		text += ` data-hold="` + wikitext.Escape(string(hold)) + `"`
	}
	return text
}

// words gives the arguments of a message that says what to type: the label, yes, no and undo.
func (w *pen) words() []any {
	return []any{w.say("row-decision"), w.typed(proposal.Approve), w.typed(proposal.Reject), w.typed(proposal.Undo)}
}

// note words a cause, and links to the edit that brought it about.
func (w *pen) note(p *proposal.Proposal, n *proposal.Note) string {
	other := w.say("page-other-title")
	if n.Cause == proposal.Alternative {
		other = n.Text
	}
	arguments := slices.Concat(
		[]any{w.text(cmp.Or(n.User, "?")), w.text(n.Text), w.groups(w.Groups)}, w.words(),
		[]any{w.code("[[:" + w.matchTitle(p, other) + "]]")},
	)
	key := "cause-" + string(n.Cause)
	if kind := p.MatchKind(); n.Cause == proposal.Discussion && kind != answer.Template && kind != answer.Local {
		key += "-plain" // the row takes no correction
	}
	return w.say(key, arguments...) + w.diff(n.Revision)
}

func (w *pen) outcome(p *proposal.Proposal) string {
	text := w.say("status-" + string(p.Status))
	if p.Status == proposal.Obsolete {
		text += ": " + w.say("cause-"+string(p.Cause), "", w.text(p.Target()))
	}
	return text
}

func (w *pen) titleLink(p *proposal.Proposal) string {
	if p.Kind == answer.Template || p.Kind == answer.Local {
		return w.redLink(p.Title)
	}
	return w.link(p.Title, "")
}

// matchTitle is a match as a link on this wiki names it.
func (s *Style) matchTitle(p *proposal.Proposal, match string) string {
	if p.MatchKind() == answer.Template {
		return s.Target + ":" + match
	}
	return match
}

func (w *pen) matchLink(p *proposal.Proposal, match string) string {
	if w.matchTitle(p, match) == match {
		return w.link(match, "")
	}
	return w.foreignLink(w.Target, match)
}

// sideBySide puts what the title means here next to what the match is about.
func (w *pen) sideBySide(p *proposal.Proposal) {
	e := p.Evidence
	here := w.text(e.TitleOpening)
	if x := e.Excerpt; x.Article != "" {
		here = w.text(x.Before) + "<b>" + w.text(x.Link) + "</b>" + w.text(x.After)
		// After a tag a space is only a space, and is easier to read as one.
		here = strings.Replace(here, "</b>&#32;", "</b> ", 1) + " <small>" +
			w.say("row-source", w.link(x.Article, "")) + "</small>"
	}
	there := w.text(e.Opening)
	if e.Description != "" {
		there = "<i>" + w.text(e.Description) + "</i><br>" + there
	}
	if p.Kind != answer.Local && there != "" {
		there = `<span lang="` + w.Target + `" dir="auto">` + there + "</span>"
	}
	switch {
	case here != "" && there != "":
		w.line(`<tr style="vertical-align:top"><td style="width:50%">`, here, "</td>")
		w.line("<td>", there, "</td></tr>")
	case here+there != "":
		w.line(`<tr><td colspan="2">`, here, there, "</td></tr>")
	}
}

// percent never rounds up to certainty.
func (w *pen) percent(probability float64) string {
	return w.say("percent", min(int(math.Round(100*probability)), 99))
}

func (w *pen) evidence(p *proposal.Proposal) {
	e := p.Evidence
	var why []string
	// The matcher's reasons speak of the foreign article, so a local row names it first.
	reasons := slices.DeleteFunc(slices.Clone(e.Reasons), func(r answer.Reason) bool {
		return r.Code == answer.Translated
	})
	if e.Foreign != "" {
		why = append(why, w.say("row-foreign", w.foreignLink(w.Target, e.Foreign), w.Messages.InTarget()))
	}
	if text := cmp.Or(w.Messages.Reasons(reasons), e.Worded); text != "" {
		why = append(why, w.text(text))
	}
	if e.Agrees {
		why = append(why, w.say("row-wikidata"))
	}
	var parts []string
	if p.Probability > 0 {
		parts = append(parts, "<b>"+w.say("row-chance", w.percent(p.Probability))+"</b>")
	}
	if len(why) > 0 {
		parts = append(parts, strings.Join(why, "; "))
	}
	if len(parts) > 0 {
		w.div(strings.Join(parts, ": "))
	}
	if e.Rival != "" {
		w.div(w.say("row-rival", w.foreignLink(w.Target, e.Rival), w.percent(e.RivalChance)))
	}
}

func (w *pen) warnings(p *proposal.Proposal) {
	warn := func(text string) { w.line("<div>⚠ <b>", w.say("row-warning"), "</b> ", text, "</div>") }
	for _, flag := range p.Evidence.Flags {
		warn(w.Messages.Flag(flag))
	}
	if p.Evidence.Deleted {
		warn(w.say("row-deleted", w.link("Special:Log/"+p.Title, w.say("row-log"))))
	}
	if !p.Wait.IsZero() {
		warn(w.say("row-waiting", p.Wait.UTC().Format(time.DateOnly)))
	}
	if p.Evidence.Protected {
		warn(w.say("row-protected"))
	}
}

// decision names the editor without a link, which would notify them.
func (w *pen) decision(p *proposal.Proposal) string {
	d := p.Decision
	text := w.say("by-"+string(d.Verdict), w.text(cmp.Or(d.User, "?"))) + w.diff(d.Revision)
	if d.Method != proposal.Relink {
		text += "; " + w.say("row-method-"+string(d.Method))
	}
	if d.Correction != "" {
		text += "; " + w.say("row-corrected", w.matchLink(p, p.Match))
	}
	if d.Reason != "" {
		text += ": <i>" + w.text(d.Reason) + "</i>"
	}
	return text
}

func (w *pen) diff(revision int64) string {
	if revision == 0 {
		return ""
	}
	return " (" + w.link(fmt.Sprint("Special:Diff/", revision), w.say("row-diff")) + ")"
}
