package review

import (
	"cmp"
	"fmt"
	"math"
	"net/url"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

const wikidata = "https://www.wikidata.org/wiki/"

func (w *pen) row(p *proposal.Proposal) {
	w.line(w.heading(3, w.titleLink(p)+" → "+w.matchLink(p, p.Target())))
	w.line(fmt.Sprintf(`<table class="wikitable rlb-row" id="rlb-%d" data-kind="%s" data-status="%s" `, p.ID, p.Kind, p.Status),
		`style="width:100%;margin:0;table-layout:fixed">`)
	if p.Status == proposal.Open {
		w.sideBySide(p)
	}
	w.line(`<tr><td colspan="2">`)
	word := ""
	if p.Status == proposal.Open {
		w.evidence(p)
	} else {
		word = w.word(p.Decision.Verdict)
		w.line("<div>", w.decision(p), "</div>")
	}
	if p.Status != proposal.Rejected {
		w.warnings(p)
	}
	w.terms(p)
	if n := p.Note; n != nil {
		note := w.say("cause-"+string(n.Cause), w.text(n.User), w.text(n.Text), w.text(strings.Join(w.Groups, ", ")))
		w.line(`<div class="rlb-note">⚠ <b>`, w.say("row-note"), "</b> ", note, w.diff(n.Revision), "</div>")
	}
	w.line("</td></tr></table>")
	w.line(w.mark(p.ID, w.say("row-decision"), word))
}

func (w *pen) titleLink(p *proposal.Proposal) string {
	if p.Kind == answer.Connect {
		return w.link(p.Title, "")
	}
	return w.redLink(p.Title)
}

func (w *pen) matchLink(p *proposal.Proposal, match string) string {
	if p.Kind == answer.Local {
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
		here = strings.Replace(here, "</b>&#32;", "</b> ", 1) + " <small>" + w.say("row-source", w.link(x.Article, "")) + "</small>"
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
		w.line(`<tr style="vertical-align:top"><td>`, here, "</td>")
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
	if len(e.Reasons) > 0 {
		why = append(why, w.text(w.Messages.Reasons(e.Reasons)))
	}
	if e.Agrees {
		why = append(why, w.say("row-wikidata"))
	}
	chance := "<b>" + w.say("row-chance", w.percent(p.Probability)) + "</b>"
	if len(why) > 0 {
		chance += ": " + strings.Join(why, "; ")
	}
	w.line("<div>", chance, "</div>")
	if e.Rival != "" {
		w.line("<div>", w.say("row-rival", w.foreignLink(w.Target, e.Rival), w.percent(e.RivalChance)), "</div>")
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
	if p.Evidence.Protected {
		warn(w.say("row-protected"))
	}
}

// decision names the editor without a link, which would notify them.
func (w *pen) decision(p *proposal.Proposal) string {
	d := p.Decision
	text := w.say("by-"+string(d.Verdict), w.text(cmp.Or(d.User, "?"))) + w.diff(d.Revision)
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

// terms writes what is to be done, and where.
func (w *pen) terms(p *proposal.Proposal) {
	if p.Kind == answer.Connect {
		w.line("<div>", w.connectLink(p), "</div>")
		return
	}
	var articles, navboxes []string
	for _, a := range p.Articles {
		switch link := w.link(a.Title, ""); {
		case !p.Covers(a):
		case a.Mended || a.Gone:
			articles = append(articles, "<s>"+link+"</s>")
		default:
			articles = append(articles, link)
		}
	}
	if len(articles) > 0 {
		w.line(`<div class="`+articlesClass+`">`, w.say("row-articles", len(articles)), " ", strings.Join(articles, " · "), "</div>")
	}
	for _, title := range p.Navboxes {
		navboxes = append(navboxes, w.link(title, ""))
	}
	if len(navboxes) > 0 {
		w.line("<div>", w.say("row-navboxes", len(navboxes), strings.Join(navboxes, " · ")), "</div>")
	}
	if p.Linking > len(p.Articles) {
		key := "row-linking"
		if len(articles) > 0 && len(navboxes) == 0 {
			key = "row-linking-more"
		}
		w.line("<div>", w.say(key, w.link("Special:WhatLinksHere/"+p.Title, w.say("row-count", p.Linking))), "</div>")
	}
	if ready := w.ready(p); ready != "" {
		w.line(`<div class="`+readyClass+`">`, w.say("row-ready"), " <code>", w.literal(ready), "</code></div>")
	}
}

// literal keeps wikitext readable in the page's source, where editors copy it.
func (w *pen) literal(text string) string {
	if _, wiki := w.markup.(wikiMarkup); wiki && !strings.ContainsAny(text, "<&\n") && !strings.Contains(text, "~~~") {
		return "<nowiki>" + text + "</nowiki>"
	}
	return w.text(text)
}

// ready is the wikitext that takes the red link's place, if the wiki allows one.
func (s *Style) ready(p *proposal.Proposal) string {
	if p.Kind == answer.Local {
		return "[[" + p.Target() + "|" + p.Title + "]]"
	}
	call, _ := s.Profile.Write(profile.Call{Title: p.Title, Language: s.Target, Foreign: p.Target(), Item: p.TargetItem()})
	return call
}

// connectLink opens Wikidata's form for the items that the two pages have.
func (w *pen) connectLink(p *proposal.Proposal) string {
	here, there := p.Evidence.TitleItem, p.TargetItem()
	form := func(page, label string, query url.Values) string {
		// QueryEscape leaves "~" alone, and three of them would be a signature.
		return w.external(wikidata+"Special:"+page+"?"+strings.ReplaceAll(query.Encode(), "~", "%7E"), w.say(label))
	}
	switch {
	case here != "" && there != "":
		return form("MergeItems", "row-merge", url.Values{"fromid": {here}, "toid": {there}})
	case there != "":
		return form("SetSiteLink", "row-connect", url.Values{"id": {there}, "site": {w.SourceWiki}, "page": {p.Title}})
	case here != "":
		return form("SetSiteLink", "row-connect", url.Values{"id": {here}, "site": {w.TargetWiki}, "page": {p.Target()}})
	}
	return form("NewItem", "row-new-item", url.Values{"site": {w.TargetWiki}, "page": {p.Target()}, "lang": {w.Target}, "label": {p.Target()}})
}
