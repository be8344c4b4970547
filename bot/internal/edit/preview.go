package edit

import (
	"context"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

const (
	// usedPercent is how much of the wiki's limit of expensive calls a page is
	// filled up to. The rest is left to editors.
	usedPercent = 90
	// maxPlans bounds the tries to fit that share.
	maxPlans = 3
)

// Why a preview refuses edits.
const (
	noLink          = "it no longer holds the link"
	newError        = "the preview shows a new error"
	otherText       = "the preview shows other text"
	otherCategories = "the preview shows other categories"
)

// A Planner works out edits within a budget of expensive calls, which means
// what it does in [rewrite.Rewriter].
type Planner func(budget int) rewrite.Result

// Checked gives the planned edits that the wiki's preview shows to be harmless,
// within its limit of expensive calls. If those inside templates are not, it
// tries the others alone. Where it gives none, why says what stands in the way.
//
// Edits in prose take one request, since the rewriter knows prose. The article
// as it was is previewed too only if an edit is inside a template, which may do
// anything with a parameter, or if the first preview has an error.
func Checked(ctx context.Context, wiki *mwapi.Client, title, text string, plan Planner) (
	edits []rewrite.Edit, why string, err error,
) {
	a := article{wiki, title, text}
	edits, after, why, err := a.fit(ctx, plan)
	if len(edits) == 0 {
		return nil, why, err
	}
	why, err = a.harm(ctx, edits, after)
	if prose := InText(edits); why != "" && len(prose) > 0 && len(prose) < len(edits) {
		edits = prose
		if after, err = a.preview(ctx, edits, true); err == nil {
			why, err = a.harm(ctx, edits, after)
		}
	}
	if why != "" || err != nil {
		return nil, why, err
	}
	return edits, "", nil
}

type article struct {
	wiki        *mwapi.Client
	title, text string
}

// fit plans with the default budget, and with a smaller one while the preview
// counts too many expensive calls.
func (a article) fit(ctx context.Context, plan Planner) (edits []rewrite.Edit, after view, why string, err error) {
	budget := 0
	for range maxPlans {
		result := plan(budget)
		switch {
		case len(result.Edits) == 0 && len(result.Skips) > 0:
			return nil, after, result.Skips[0].Reason.Explain(), nil
		case len(result.Edits) == 0:
			return nil, after, noLink, nil
		case budget < 0 && slices.Equal(result.Edits, edits) && after.ExpensiveCalls <= after.ExpensiveLimit:
			return edits, after, "", nil // the page already pays for these titles
		}
		edits = result.Edits
		if after, err = a.preview(ctx, edits, true); err != nil {
			return nil, after, "", err
		}
		added, excess := titlesWrapped(edits), after.ExpensiveCalls-after.ExpensiveLimit*usedPercent/100
		if added == 0 || excess <= 0 {
			return edits, after, "", nil
		}
		if budget > 0 {
			added = min(added, budget)
		}
		budget = added - excess
		if budget <= 0 {
			budget = -1
		}
	}
	return nil, after, rewrite.Deferred.Explain(), nil
}

// wraps reports whether an edit puts a link into a template.
func wraps(e rewrite.Edit) bool { return strings.Count(e.New, "{{") > strings.Count(e.Old, "{{") }

func titlesWrapped(edits []rewrite.Edit) int {
	titles := map[string]bool{}
	for _, e := range edits {
		if wraps(e) {
			titles[e.Title] = true
		}
	}
	return len(titles)
}

// harm says what is wrong with the article after some edits, or gives "".
func (a article) harm(ctx context.Context, edits []rewrite.Edit, after view) (string, error) {
	if why := after.sampleFault(); why != "" {
		return why, nil
	}
	if len(InText(edits)) == len(edits) && after.errors+len(after.Warnings) == 0 {
		return "", nil
	}
	before, err := a.preview(ctx, edits, false)
	if err != nil {
		return "", err
	}
	return after.changeFrom(before), nil
}

// preview renders the article with or without the edits. Above it, either way,
// stands a sample of each edit: its old and its new wikitext alone. They show
// what the edit is meant to change, categories included, at no further request.
func (a article) preview(ctx context.Context, edits []rewrite.Edit, edited bool) (view, error) {
	var page strings.Builder
	var wrapped []bool
	seen := map[[2]string]bool{}
	for _, e := range edits {
		if seen[[2]string{e.Old, e.New}] {
			continue
		}
		seen[[2]string{e.Old, e.New}] = true
		wrapped = append(wrapped, wraps(e))
		for _, wikitext := range []string{e.Old, e.New} {
			page.WriteString(`<div class="` + sampleClass + `">` + wikitext + "</div>\n")
		}
	}
	if !edited {
		edits = nil
	}
	preview, err := a.wiki.Preview(ctx, a.title, page.String()+rewrite.Apply(a.text, edits))
	if err != nil {
		return view{}, err
	}
	return newView(preview, wrapped)
}
