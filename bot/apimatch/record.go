package apimatch

import (
	"maps"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

func isArticle(p mwapi.Page) bool { return p.ID != 0 && p.Namespace == 0 && !p.Redirect }

// RedTitles lists, in order, the missing articles among linked pages. A link to
// a broken redirect is not red.
func RedTitles(linked map[string]mwapi.Page) []string {
	red := map[string]bool{}
	for _, p := range linked {
		if p.Missing && !p.Invalid && p.Namespace == 0 {
			red[p.Title] = true
		}
	}
	for _, p := range linked {
		if p.Via != "" {
			delete(red, p.Title)
		}
	}
	return slices.Sorted(maps.Keys(red))
}

// Record adds a page, and the redirects that lead to it, if it is an article.
func Record(to graph.Pages, p mwapi.Page) bool {
	if !isArticle(p) {
		return false
	}
	to.Add(p.Title)
	to.Disambiguations[p.Title] = p.Disambiguation()
	for _, r := range append(p.Redirects, mwapi.Link{Title: p.Via, Fragment: p.Fragment}) {
		if r.Title != "" && r.Namespace == 0 {
			delete(to.Articles, r.Title)
			to.Redirects[r.Title] = strings.TrimSuffix(p.Title+"#"+r.Fragment, "#")
		}
	}
	return true
}

// recordAbsent makes a title a redirect to nothing, which keeps it from being
// taken for an article again.
func recordAbsent(to graph.Pages, title string) {
	delete(to.Articles, title)
	to.Redirects[title] = ""
}

// Pair freezes recorded pages. A langlink to a source redirect usually leads to
// a broader subject, so it makes no pair; the builder treats the target's alike.
func Pair(pages *graph.Builder) graph.Pair {
	for redirect := range pages.Source.Redirects {
		delete(pages.Langlinks, redirect)
	}
	return pages.Pair()
}
