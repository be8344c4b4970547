package apimatch

import (
	"context"
	"maps"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// A gathering is the graph around one batch of red titles.
type gathering struct {
	*Finder
	pages *graph.Builder
	first map[string]bool

	red      []string
	linkers  map[string][]string // of each red title, those in first leading
	voters   map[string]bool     // linkers whose target versions are read
	leading  []string            // one voter for each title
	surveyed map[string]bool     // target articles whose state and links are today's
}

func newGathering(f *Finder, first []string) *gathering {
	g := &gathering{
		Finder: f, pages: graph.NewBuilder(f.sourceName, f.targetName), first: map[string]bool{},
		linkers: map[string][]string{}, voters: map[string]bool{}, surveyed: map[string]bool{},
	}
	for _, title := range first {
		g.first[title] = true
	}
	return g
}

func (g *gathering) sourceQuery() mwapi.PageQuery {
	return mwapi.PageQuery{Follow: true, Langlink: graph.Language(g.targetName)}
}

// fetchRed keeps the titles that are missing and linked, with their linkers.
func (g *gathering) fetchRed(ctx context.Context, titles []string) error {
	pages, err := g.source.Pages(ctx, titles, mwapi.PageQuery{Linkers: true})
	for _, title := range titles {
		p := pages[title]
		if !p.Missing || len(p.Linkers) == 0 || g.linkers[p.Title] != nil {
			continue
		}
		var leading, others []string
		for _, linker := range mwapi.Titles(p.Linkers) {
			if g.first[linker] {
				leading = append(leading, linker)
			} else {
				others = append(others, linker)
			}
		}
		g.red, g.linkers[p.Title] = append(g.red, p.Title), append(leading, others...)
	}
	return err
}

// fetchLinkers chooses each title's voters. A linker whose target version is
// not read stays out of the graph, where it would seem to vote against.
func (g *gathering) fetchLinkers(ctx context.Context) error {
	var asked []string
	for _, linkers := range g.linkers {
		asked = append(asked, linkers[:min(len(linkers), maxLinkers)]...)
	}
	pages, err := g.source.Pages(ctx, asked, g.sourceQuery())
	if err != nil {
		return err
	}
	for _, title := range g.red {
		voters := slices.DeleteFunc(slices.Clone(g.linkers[title]), func(linker string) bool { return pages[linker].Langlink() == "" })
		for _, voter := range voters[:min(len(voters), maxVoters)] {
			g.voters[voter] = true
		}
		g.leading = append(g.leading, voters[:min(len(voters), 1)]...)
	}
	g.addLocals(pages)
	for title, linkers := range g.linkers {
		for _, linker := range linkers {
			if p, ok := pages[linker]; ok && isArticle(p) && (g.voters[linker] || p.Langlink() == "") {
				g.pages.Source.Add(p.Title, title)
			}
		}
	}
	return nil
}

// fetchNeighbours reads the blue links beside the red ones. They show which of
// the target's links are taken, and with no model they teach a little lexicon.
func (g *gathering) fetchNeighbours(ctx context.Context) error {
	linked, err := g.source.Linked(ctx, g.leading, g.sourceQuery())
	if err != nil {
		return err
	}
	g.addLocals(linked)
	pages, err := g.source.Pages(ctx, g.leading, mwapi.PageQuery{Links: true})
	for title, p := range pages {
		blue := slices.DeleteFunc(mwapi.Titles(p.Links), func(link string) bool { return !isArticle(linked[link]) })
		g.pages.Source.Add(title, blue...)
	}
	return err
}

func (g *gathering) addLocals(pages map[string]mwapi.Page) {
	for _, asked := range slices.Sorted(maps.Keys(pages)) {
		if p := pages[asked]; Record(g.pages.Source, p) && p.Langlink() != "" {
			g.pages.Langlinks[p.Title] = p.Langlink()
			if !strings.Contains(p.Langlink(), "#") {
				g.assume(p.Langlink())
			}
		}
	}
}

func isArticle(p mwapi.Page) bool { return p.ID != 0 && p.Namespace == 0 && !p.Redirect }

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
