package edit

import (
	"context"
	"html"
	"regexp"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// Previewed gives the edits that the wiki shows to be harmless, within its limit
// of expensive calls. If those inside templates are not, it tries the others
// alone. Where it gives none, why says what stands in the way.
func Previewed(ctx context.Context, wiki *mwapi.Client, r rewrite.Rewriter, text string) (edits []rewrite.Edit, why string, err error) {
	before, err := wiki.Preview(ctx, r.Page, text)
	if err != nil {
		return nil, "", err
	}
	if before.ExpensiveLimit > 0 {
		// A tenth of the limit is left to editors. To a Rewriter, 0 means unknown.
		if r.Budget = before.ExpensiveLimit*9/10 - before.ExpensiveCalls; r.Budget == 0 {
			r.Budget = -1
		}
	}
	result := r.Rewrite(text)
	if why = "it no longer holds the link"; len(result.Skips) > 0 {
		why = result.Skips[0].Reason.Explain()
	}
	tries := slices.CompactFunc([][]rewrite.Edit{result.Edits, InText(result.Edits)}, slices.Equal)
	for _, edits := range tries {
		if len(edits) == 0 {
			break
		}
		after, err := wiki.Preview(ctx, r.Page, rewrite.Apply(text, edits))
		if err != nil {
			return nil, "", err
		}
		var calls strings.Builder
		for _, e := range edits {
			calls.WriteString(e.New + " ")
		}
		alone, err := wiki.Preview(ctx, r.Page, calls.String())
		if err != nil {
			return nil, "", err
		}
		if why = harm(before, after, alone); why == "" {
			return edits, "", nil
		}
	}
	return nil, why, nil
}

var (
	unseen     = regexp.MustCompile(`(?s)<style\b.*?</style>|<!--.*?-->|<[^<>]*>|\s+`)
	errorClass = regexp.MustCompile(`class="[^"]*\berror\b`)
)

func visible(p mwapi.Preview) string { return html.UnescapeString(unseen.ReplaceAllString(p.HTML, "")) }

// harm compares an article before and after. A link template may add a marker
// and categories of its own, which it also shows when it stands alone.
func harm(before, after, alone mwapi.Preview) string {
	was, is := visible(before), visible(after)
	grew := func(count func(mwapi.Preview) int) bool { return count(after) > count(before) }
	lacks := func(list []string) func(string) bool {
		return func(item string) bool { return !slices.Contains(list, item) }
	}
	switch {
	case after.ExpensiveCalls > after.ExpensiveLimit && after.ExpensiveLimit > 0:
		return rewrite.Deferred.Explain()
	case grew(func(p mwapi.Preview) int { return len(errorClass.FindAllString(p.HTML, -1)) + len(p.Warnings) }):
		return "the preview shows a new error"
	case !within(was, is) || len(is) > len(was)+len(visible(alone)),
		strings.Count(is, "[[")+strings.Count(is, "{{") > strings.Count(was, "[[")+strings.Count(was, "{{"),
		strings.Count(after.HTML, "<img") < strings.Count(before.HTML, "<img"):
		return "the preview shows other text"
	case slices.ContainsFunc(after.Categories, lacks(slices.Concat(before.Categories, alone.Categories))),
		slices.ContainsFunc(before.Categories, lacks(after.Categories)):
		return "the preview shows other categories"
	}
	return ""
}

// within reports whether whole is part with some letters put in.
func within(part, whole string) (found bool) {
	for _, letter := range part {
		if _, whole, found = strings.Cut(whole, string(letter)); !found {
			return false
		}
	}
	return true
}
