package upkeep

import (
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

const (
	// minReplacement is the probability from which the matcher's answer is offered
	// in place of a lost article: it is then more likely right than wrong.
	minReplacement = 0.5
	// recentMove is how long a move explains what became of a title that leads
	// elsewhere now. An older one may well be of a page that the template never meant.
	recentMove = 90 * day
)

// isArticle reports whether a title leads to an article, or a section of one.
func isArticle(page mwapi.Page) bool {
	return !page.Missing && page.Title != "" && page.Namespace == 0 && !page.Redirect && !page.Disambiguation()
}

func isWholeArticle(page mwapi.Page) bool { return isArticle(page) && page.Fragment == "" }

// sameSubject reports whether an interlanguage link or an item joins two pages.
func sameSubject(local, foreign mwapi.Page) bool {
	return local.Langlink() == foreign.Title || foreign.Langlink() == local.Title ||
		local.Item() != "" && local.Item() == foreign.Item()
}

func (q question) finding(cause Cause, action rewrite.Action, to string, e Evidence) Finding {
	f := Finding{Cause: cause, Evidence: e}
	f.Evidence.Move, f.Evidence.Displaced = q.move, q.displaced
	if action != "" {
		f.Repair = &rewrite.Repair{Subject: q.Subject, Action: action, To: to}
	}
	return f
}

func localEvidence(page mwapi.Page) Evidence { return Evidence{Local: page.Title, LocalID: page.ID} }

func (p pages) judge(q question) Finding {
	switch {
	case q.Language != p.Language:
		return p.judgeOtherLanguage(q)
	case q.Bare:
		return p.judgeBare(q)
	}
	local := p.local[q.Title]
	foreign, moved := p.follow(q)
	whole := foreign.Fragment == "" && article(q.Foreign) == q.Foreign
	e := Evidence{}
	if moved || foreign.Via != "" {
		e.Foreign, e.Redirect = foreign.Title, !moved
	}
	translation := p.local[foreign.Langlink()]
	if linked := p.local[q.translation]; foreign.Langlink() == "" && linked.Langlink() == foreign.Title {
		translation = linked
	}
	named := p.foreign[article(q.Foreign)]
	joined := local.Langlink() == q.Foreign && (named.Missing || named.ID == foreign.ID) ||
		whole && !foreign.Missing && sameSubject(local, foreign)
	switch {
	case !local.Missing && local.Fragment == "" && joined && local.Disambiguation() == foreign.Disambiguation():
		return q.finding(Created, rewrite.Unlink, "", localEvidence(local))
	case whole && isArticle(foreign) && isWholeArticle(translation) && (local.Missing || local.Via != ""):
		e.Local, e.LocalID = translation.Title, translation.ID
		return q.finding(Translated, rewrite.Relink, translation.Title, e)
	case !isArticle(foreign):
		return p.judgeLost(q, foreign)
	case !local.Missing:
		return judgeTaken(q, local, foreign)
	case moved:
		return q.finding(Moved, rewrite.Retarget, foreign.Title+strings.TrimPrefix(q.Foreign, article(q.Foreign)), e)
	case !whole:
		return Finding{}
	}
	if f := p.judgeRivals(q, foreign); f.Cause != "" || !e.Redirect {
		return f
	}
	return q.finding(Redirected, rewrite.Retarget, foreign.Title, e)
}

// follow gives the foreign page that a template meant, and whether it has moved.
func (p pages) follow(q question) (page mwapi.Page, moved bool) {
	page = p.foreign[article(q.Foreign)]
	if q.move == nil {
		return page, false
	}
	to := p.foreign[q.move.To]
	recent := p.Now.Sub(q.move.Time) < recentMove
	switch {
	case !isWholeArticle(to) || to.Title == article(q.Foreign):
		return page, false
	case to.Title == page.Title, page.Missing && (recent || !q.move.Deleted), isArticle(page) && q.displaced:
		return to, true
	}
	return page, false
}

// judgeLost is for a foreign title that leads to no article.
func (p pages) judgeLost(q question, foreign mwapi.Page) Finding {
	cause := Deleted
	switch {
	case foreign.Disambiguation() && strings.HasSuffix(q.Foreign, "(disambiguation)"):
		return Finding{} // the template means it
	case foreign.Disambiguation():
		cause = Disambiguation
	case !foreign.Missing && foreign.Via == "":
		return Finding{} // a page of another namespace, named on purpose
	}
	if !p.local[q.Title].Missing { // a plain link would be blue, to a subject that nothing confirms
		return q.finding(cause, "", "", Evidence{})
	}
	replace := func(page mwapi.Page, e Evidence) Finding {
		if translation := p.local[page.Langlink()]; isWholeArticle(translation) {
			e.Local = translation.Title
			return q.finding(cause, rewrite.Relink, translation.Title, e)
		}
		return q.finding(cause, rewrite.Retarget, page.Title, e)
	}
	if q.move != nil && isWholeArticle(p.foreign[q.move.To]) && p.Now.Sub(q.move.Time) < recentMove {
		return replace(p.foreign[q.move.To], Evidence{Foreign: p.foreign[q.move.To].Title})
	}
	for _, g := range q.guesses {
		if page := p.foreign[g.title]; isWholeArticle(page) {
			return replace(page, Evidence{Match: page.Title, Probability: g.probability})
		}
	}
	return q.finding(cause, rewrite.Redlink, "", Evidence{})
}

// judgeTaken is for a local title that exists, and is not joined to the foreign article.
func judgeTaken(q question, local, foreign mwapi.Page) Finding {
	e := localEvidence(local)
	if isWholeArticle(local) && local.Langlink() == "" && foreign.Langlink() == "" {
		return q.finding(Unconnected, "", "", e)
	}
	e.Foreign = local.Langlink()
	return q.finding(Occupied, "", "", e)
}

// judgeRivals compares a sound template with other templates and with the matcher.
func (p pages) judgeRivals(q question, foreign mwapi.Page) Finding {
	differs := func(title string) bool { return isWholeArticle(p.foreign[title]) && p.foreign[title].ID != foreign.ID }
	for _, r := range q.rivals {
		if differs(r.foreign) {
			e := Evidence{Foreign: p.foreign[r.foreign].Title, Rival: r.foreign, Articles: r.articles}
			return q.finding(Disagree, "", "", e)
		}
	}
	for _, g := range q.guesses {
		if g.probability >= answer.Confident && differs(g.title) {
			title := p.foreign[g.title].Title
			return q.finding(Doubted, "", "", Evidence{Foreign: title, Match: title, Probability: g.probability})
		}
	}
	return Finding{}
}

// judgeOtherLanguage can ask only the local wiki, so it finds only local articles.
func (p pages) judgeOtherLanguage(q question) Finding {
	local := p.local[q.Title]
	byItem := q.Language == rewrite.Wikidata && local.Item() != ""
	switch {
	case local.Missing || local.Fragment != "":
	case p.connected[q.Subject] || byItem && local.Item() == q.Foreign:
		return q.finding(Created, rewrite.Unlink, "", localEvidence(local))
	case byItem || local.Disambiguation():
		return q.finding(Occupied, "", "", localEvidence(local))
	}
	return Finding{}
}

func (p pages) judgeBare(q question) Finding {
	foreign := p.foreign[q.Foreign]
	translation := p.local[foreign.Langlink()]
	switch {
	case !isArticle(foreign) || foreign.Via != "" || q.Title != "" && !p.local[q.Title].Missing:
	case isWholeArticle(translation):
		return q.finding(Translated, rewrite.Relink, translation.Title, localEvidence(translation))
	case q.localTitle != "" && p.local[q.localTitle].Missing:
		return q.finding(Bare, rewrite.Wrap, q.localTitle, Evidence{Local: q.localTitle})
	}
	return Finding{}
}

// possible reports whether the title that a repair names can be used.
func (p pages) possible(r rewrite.Repair) bool {
	switch r.Action {
	case rewrite.Retarget:
		return isWholeArticle(p.foreign[article(r.To)])
	case rewrite.Relink:
		return isWholeArticle(p.local[r.To])
	case rewrite.Wrap:
		return p.local[r.To].Missing && !p.local[r.To].Invalid
	case rewrite.Redlink:
		return p.local[r.Title].Missing
	}
	return true
}
