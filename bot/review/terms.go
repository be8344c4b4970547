package review

import (
	"net/url"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

const (
	wikidata = "https://www.wikidata.org/wiki/"
	// unfolded is how many of a row's articles are in sight. The rest open on a click.
	unfolded = 50
)

// terms writes what is to be done, and where.
func (w *pen) terms(p *proposal.Proposal) {
	if p.Kind == answer.Connect {
		w.div(w.connectLink(p))
		return
	}
	var articles, navboxes []string
	for _, a := range p.Articles {
		if a.Waiting() {
			articles = append(articles, w.link(a.Title, ""))
		} else if a.Spared == "" {
			articles = append(articles, "<s>"+w.link(a.Title, "")+"</s>")
		}
	}
	if n := len(articles); n > 0 {
		w.line("<div ", articlesClass, `">`, w.say("row-articles", n), " ",
			strings.Join(articles[:min(n, unfolded)], " · "), "</div>")
	}
	if n := len(articles) - unfolded; n > 0 {
		w.line("<div ", articlesClass, ` mw-collapsible mw-collapsed">`, w.say("row-articles-more", n),
			`<div class="mw-collapsible-content">`, strings.Join(articles[unfolded:], " · "), "</div></div>")
	}
	for _, title := range p.Navboxes {
		navboxes = append(navboxes, w.link(title, ""))
	}
	if len(navboxes) > 0 {
		w.div(w.say("row-navboxes", len(navboxes),
			`<span class="rlb-navboxes">`+strings.Join(navboxes, " · ")+"</span>"))
	}
	if p.Linking > len(p.Articles) && p.Kind != proposal.Upkeep {
		key := "row-linking"
		if len(articles) > 0 && len(navboxes) == 0 {
			key = "row-linking-more"
		}
		w.div(w.say(key, w.link("Special:WhatLinksHere/"+p.Title, w.say("row-count", p.Linking))))
	}
	if ready := w.ready(p); ready != "" && p.Pending() {
		w.line("<div ", readyClass, `">`, w.say("row-ready"), " <code>", w.literal(ready), "</code></div>")
	}
}

// leftovers names the articles that the row's edits will not put right.
func (w *pen) leftovers(p *proposal.Proposal) {
	for _, text := range w.leftoverLists(p) {
		w.div(text)
	}
}

func (w *pen) leftoverLists(p *proposal.Proposal) (texts []string) {
	list := func(class, key string, wanted func(proposal.Article) bool, more ...any) {
		var links []string
		for _, a := range p.Articles {
			if wanted(a) {
				links = append(links, w.link(a.Title, ""))
			}
		}
		if len(links) > 0 {
			titles := `<span class="rlb-` + class + `">` + strings.Join(links, " · ") + "</span>"
			texts = append(texts, w.say(key, append([]any{titles}, more...)...))
		}
	}
	for _, cause := range sparing {
		list(string(cause), "row-spared-"+string(cause), func(a proposal.Article) bool { return a.Spared == cause })
	}
	if misled := p.Misled(); len(misled) > 0 {
		list("misled", "row-misled", func(a proposal.Article) bool {
			return slices.ContainsFunc(misled, func(b proposal.Article) bool { return a.Title == b.Title })
		},
			w.text(misled[0].Retract))
	}
	list("by-hand", "row-by-hand", func(a proposal.Article) bool {
		return a.Waiting() && a.InTemplate && (a.Final || a.Previewed && len(a.Changes) == 0)
	})
	return texts
}

// sparing lists the reasons to leave an article alone.
var sparing = []proposal.Cause{proposal.TakenBack, proposal.StruckOut, proposal.Misfit, proposal.Excluded}

// literal keeps wikitext readable in the page's source, where editors copy it.
func (w *pen) literal(text string) string {
	if _, wiki := w.markup.(wikiMarkup); wiki && !strings.ContainsAny(text, "<&\n") && !strings.Contains(text, "~~~") {
		return "<nowiki>" + text + "</nowiki>"
	}
	return w.text(text)
}

// ready is the wikitext that takes the red link's place, if the wiki allows one.
func (s *Style) ready(p *proposal.Proposal) string {
	switch {
	case p.Repair != nil && p.Target() != p.Match:
		return p.Repair.Corrected(p.Target()).Sample(s.Profile)
	case p.Repair != nil:
		return p.Repair.Sample(s.Profile)
	case p.Kind == proposal.Upkeep || p.Kind == proposal.Batch:
		return ""
	case p.Method() == proposal.Redirect:
		return s.Profile.Site().Redirect(p.Target())
	case p.Method() == proposal.Respell:
		return "[[" + p.Target() + "]]"
	case p.Kind == answer.Local:
		return "[[" + p.Target() + "|" + p.Title + "]]"
	}
	call, _ := s.Profile.Write(profile.Call{Title: p.Title, Language: s.Target, Foreign: p.Target(),
		Item: p.TargetItem()})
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
		// With both ids the form would try to merge at once, and ask for a token.
		return form("MergeItems", "row-merge", url.Values{"fromid": {here}}) + " " +
			w.say("row-merge-into", w.code(there))
	case there != "":
		return form("SetSiteLink", "row-connect", url.Values{"id": {there}, "site": {w.SourceWiki}, "page": {p.Title}})
	case here != "":
		return form("SetSiteLink", "row-connect",
			url.Values{"id": {here}, "site": {w.TargetWiki}, "page": {p.Target()}})
	}
	return form("NewItem", "row-new-item", url.Values{"site": {w.TargetWiki}, "page": {p.Target()}, "lang": {w.Target},
		"label": {p.Target()}})
}
