// Package edit works out what proposals change in an article, and asks the
// wiki's own preview whether that harms it.
package edit

import (
	"cmp"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// Plan gives the edits of some proposals in an article, for a budget of expensive
// calls. They include those inside templates, which need [Checked].
func Plan(style *review.Style, article, text string, proposals ...*proposal.Proposal) Planner {
	r, repairs := rewriter(style, article, proposals)
	return func(budget int) rewrite.Result {
		r.Budget = budget
		if len(r.Fixes) > 0 { // repairs then wait for an edit of their own
			return remaining(style, text, r.Rewrite(text))
		}
		result, _ := r.Repair(text, repairs)
		return result
	}
}

// remaining drops the edits in the text for a title that is marked there already:
// where an editor has left a link as it was, so does the bot.
func remaining(style *review.Style, text string, result rewrite.Result) rewrite.Result {
	marked := markedIn(style, text)
	result.Edits = slices.DeleteFunc(result.Edits, func(e rewrite.Edit) bool {
		return e.Template == "" && marked[e.Title]
	})
	return result
}

func markedIn(style *review.Style, text string) map[string]bool {
	marked := map[string]bool{}
	for _, call := range style.Profile.Calls(style.Profile.Scan(text)) {
		marked[call.Title] = true
	}
	return marked
}

func rewriter(style *review.Style, article string, proposals []*proposal.Proposal) (
	r rewrite.Rewriter, repairs []rewrite.Repair,
) {
	r = rewrite.Rewriter{
		Profile: style.Profile, Language: style.Target, Page: article, InTemplates: true, Once: true,
		Fixes: map[string]rewrite.Fix{},
	}
	for _, p := range proposals {
		switch {
		case p.Repair != nil:
			repairs = append(repairs, RepairOf(p))
		case p.Kind == answer.Local:
			r.Fixes[p.Title] = rewrite.Fix{Local: p.Target(), Respell: p.Method() == proposal.Respell}
		case p.Kind == answer.Template:
			r.Fixes[p.Title] = rewrite.Fix{Foreign: p.Target(), Item: p.TargetItem()}
		}
	}
	return r, repairs
}

// RepairOf is a proposal's repair, with any correction by an editor.
func RepairOf(p *proposal.Proposal) rewrite.Repair {
	if p.Target() != p.Match {
		return p.Repair.Corrected(p.Target())
	}
	return *p.Repair
}

// InText keeps the edits that are safe without a preview.
func InText(edits []rewrite.Edit) []rewrite.Edit {
	return slices.DeleteFunc(slices.Clone(edits), func(e rewrite.Edit) bool { return e.Template != "" })
}

// A State is how an article's text stands to a proposal.
type State int

const (
	Absent State = iota // it has no such link, or only where none may be changed
	Waiting
	Edited
)

// Inspect gives an article's state and the edits that it still needs. An edited
// one may need some inside templates.
func Inspect(style *review.Style, p *proposal.Proposal, article, text string) (State, []rewrite.Edit) {
	r, repairs := rewriter(style, article, []*proposal.Proposal{p})
	if p.Repair != nil {
		result, states := r.Repair(text, repairs)
		return map[rewrite.State]State{rewrite.Needed: Waiting, rewrite.Repaired: Edited}[states[0]], result.Edits
	}
	result := remaining(style, text, r.Rewrite(text))
	relinked := p.Kind == answer.Local && len(InText(result.Edits)) == 0 &&
		linksTo(style.Profile.Scan(text), p.Target())
	if relinked || markedIn(style, text)[p.Title] {
		return Edited, result.Edits
	}
	if why := result.Why(p.Title); why == "" || why == rewrite.ReportOnly || why == rewrite.Deferred {
		return Waiting, result.Edits
	}
	return Absent, nil
}

// As is a proposal as it would be with some other match, or method, approved.
func As(p *proposal.Proposal, match string, method proposal.Method) *proposal.Proposal {
	other := *p
	other.Decision = &proposal.Decision{Method: method, Correction: cmp.Or(match, p.Target())}
	if p.Decision != nil && other.Target() == p.Target() {
		other.Decision.CorrectionItem = p.Decision.CorrectionItem
	}
	return &other
}

// Shows reports whether an article holds a proposal's change, made for some match.
func Shows(style *review.Style, p *proposal.Proposal, match, article, text string) bool {
	if p.Kind == answer.Template {
		return slices.ContainsFunc(style.Profile.Calls(style.Profile.Scan(text)), func(c profile.Call) bool {
			return c.Title == p.Title && (c.Foreign == match || c.Foreign == "")
		})
	}
	state, _ := Inspect(style, As(p, match, proposal.Relink), article, text)
	return state == Edited
}

// InNavbox gives the changes to a template that supplies the link, and reports
// whether it has a plain link to the title at all.
func InNavbox(style *review.Style, p *proposal.Proposal, text string) ([]proposal.Change, bool) {
	r, _ := rewriter(style, "", []*proposal.Proposal{As(p, "", proposal.Relink)})
	r.Once = false
	return Changes(text, r.Rewrite(text).Edits), linksTo(style.Profile.Site().Scan(text), p.Title)
}

func linksTo(page *wikitext.Page, title string) bool {
	for link := range page.Links() {
		if link.Title.IsArticle() && link.Title.Name == title {
			return true
		}
	}
	return false
}

// Changes restates edits without offsets, so that they outlast changes to
// other parts of the article.
func Changes(text string, edits []rewrite.Edit) (changes []proposal.Change) {
	const most = 20 // kinds of link to one title; more would only bloat the pages
	for _, e := range edits {
		i := slices.IndexFunc(changes, func(c proposal.Change) bool { return c.Old == e.Old && c.New == e.New })
		if i < 0 {
			if i = len(changes); i == most {
				continue
			}
			change := proposal.Change{Old: strings.Clone(e.Old), New: e.New, Of: strings.Count(text, e.Old)}
			changes = append(changes, change)
		}
		changes[i].At = append(changes[i].At, strings.Count(text[:e.Offset], e.Old))
	}
	return changes
}
