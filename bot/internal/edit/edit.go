// Package edit works out what proposals change in an article, and asks the
// wiki's own preview whether that harms it.
package edit

import (
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// Rewriter makes the changes of proposals in one article. Its edits include
// those inside templates, which need [Previewed].
func Rewriter(style *review.Style, article string, proposals ...*proposal.Proposal) rewrite.Rewriter {
	r := rewrite.Rewriter{Profile: style.Profile, Language: style.Target, Page: article, InTemplates: true, Fixes: map[string]rewrite.Fix{}}
	for _, p := range proposals {
		if p.Kind == answer.Local {
			r.Fixes[p.Title] = rewrite.Fix{Local: p.Target()}
		} else {
			r.Fixes[p.Title] = rewrite.Fix{Foreign: p.Target(), Item: p.TargetItem()}
		}
	}
	return r
}

// InText keeps the edits that are safe without a preview.
func InText(edits []rewrite.Edit) []rewrite.Edit {
	return slices.DeleteFunc(slices.Clone(edits), func(e rewrite.Edit) bool { return e.Template != "" })
}

// A State is how an article's text stands to a proposal.
type State int

const (
	Absent State = iota // it has no such link, or only where none may be changed
	Red
	Mended
)

// Inspect gives an article's state and, if that is Red, the edits that mend it.
func Inspect(style *review.Style, p *proposal.Proposal, article, text string) (State, []rewrite.Edit) {
	page := style.Profile.Scan(text)
	if slices.ContainsFunc(style.Profile.Calls(page), func(c profile.Call) bool { return c.Title == p.Title }) {
		return Mended, nil
	}
	result := Rewriter(style, article, p).Rewrite(text)
	// A link that stays in an infobox must not hide that the others were mended.
	if p.Kind == answer.Local && len(InText(result.Edits)) == 0 && linksTo(page, p.Target()) {
		return Mended, nil
	}
	if why := result.Why(p.Title); why == "" || why == rewrite.ReportOnly || why == rewrite.Deferred {
		return Red, result.Edits
	}
	return Absent, nil
}

// Holds reports whether a page, such as a navbox, has a plain link to a title.
func Holds(style *review.Style, title, text string) bool {
	return linksTo(style.Profile.Site().Scan(text), title)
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
			changes = append(changes, proposal.Change{Old: strings.Clone(e.Old), New: e.New, Of: strings.Count(text, e.Old)})
		}
		changes[i].At = append(changes[i].At, strings.Count(text[:e.Offset], e.Old))
	}
	return changes
}
