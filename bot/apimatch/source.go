package apimatch

import (
	"context"
	"maps"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// A gathering is the graph around one batch of red titles.
type gathering struct {
	*Finder
	pages *graph.Builder
	first map[string]bool
	draft *draftPages // or nil

	red      []string
	linkers  map[string][]string // of each red title, those in first leading
	voters   map[string]bool     // linkers whose target versions are read
	leading  []string            // voters whose blue links are read: one for each title
	surveyed map[string]bool     // target articles whose links are today's

	// The articles that have been fetched, and not only named by a link or the index.
	seenSource, seenTarget map[string]bool
}

func newGathering(f *Finder, first []string) *gathering {
	return &gathering{
		Finder: f, pages: graph.NewBuilder(f.sourceName, f.targetName), first: setOf(first),
		linkers: map[string][]string{}, voters: map[string]bool{}, surveyed: map[string]bool{},
		seenSource: map[string]bool{}, seenTarget: map[string]bool{},
	}
}

func (f *Finder) sourceQuery() mwapi.PageQuery {
	return mwapi.PageQuery{Follow: true, Langlink: graph.Language(f.targetName)}
}

// fetchRed keeps the titles that are missing and linked, with their linkers.
func (g *gathering) fetchRed(ctx context.Context, titles []string) error {
	pages, err := g.source.Pages(ctx, titles, mwapi.PageQuery{Linkers: true})
	for _, title := range titles {
		p := pages[title]
		if p.Missing && !p.Invalid && g.linkers[p.Title] == nil {
			g.addRed(p.Title, mwapi.Titles(p.Linkers))
		}
	}
	return err
}

func (g *gathering) addRed(title string, linkers []string) {
	var leading, others []string
	if g.draft != nil {
		leading = append(leading, g.draft.title)
		g.pages.Source.Add(g.draft.title, title)
	}
	for _, linker := range linkers {
		switch {
		case g.isDraft(linker):
		case g.first[linker]:
			leading = append(leading, linker)
		default:
			others = append(others, linker)
		}
	}
	if len(leading)+len(others) > 0 {
		g.red, g.linkers[title] = append(g.red, title), append(leading, others...)
	}
}

// fetchLinkers chooses each title's voters. A linker whose target version is
// not read stays out of the graph, where it would seem to vote against.
func (g *gathering) fetchLinkers(ctx context.Context) error {
	var asked []string
	for _, linkers := range g.linkers {
		asked = append(asked, linkers[:min(len(linkers), maxLinkers)]...)
	}
	pages, err := g.source.Pages(ctx, slices.DeleteFunc(asked, g.isDraft), g.sourceQuery())
	if err != nil {
		return err
	}
	for _, title := range g.red {
		voters := slices.DeleteFunc(slices.Clone(g.linkers[title]), func(linker string) bool {
			return pages[linker].Langlink() == ""
		})
		for _, voter := range voters[:min(len(voters), maxVoters)] {
			g.voters[voter] = true
		}
		if len(voters) > 0 && (g.draft == nil || g.draft.original.Title == "") {
			g.leading = append(g.leading, voters[0])
		}
	}
	g.addLocals(pages)
	for title, linkers := range g.linkers {
		for _, linker := range linkers {
			p := pages[linker]
			if isArticle(p) && (g.voters[linker] || p.Langlink() == "") {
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
		p := pages[asked]
		if !Record(g.pages.Source, p) {
			continue
		}
		g.seenSource[p.Title] = true
		if p.Langlink() == "" || g.isDraft(p.Title) {
			continue
		}
		if !strings.Contains(p.Langlink(), "#") {
			g.assume(p.Langlink())
		}
		// After a move, the target's link back is the one that still holds.
		if !g.leadsToRedirect(p.Langlink()) || g.pages.Langlinks[p.Title] == "" {
			g.pages.Langlinks[p.Title] = p.Langlink()
		}
	}
}

// fetchLocalVersions fetches the local articles that answers name, and those of
// some target articles. A langlink may lead to a redirect, or to nothing.
func (g *gathering) fetchLocalVersions(ctx context.Context, answers []answer.Answer, targets []string) (bool, error) {
	var titles []string
	for _, a := range answers {
		titles = append(titles, a.Local)
	}
	wanted := setOf(targets)
	for local, foreign := range g.pages.Langlinks {
		if wanted[foreign] {
			titles = append(titles, local)
		}
	}
	titles = slices.DeleteFunc(titles, func(title string) bool {
		_, redirect := g.pages.Source.Redirects[title]
		return title == "" || redirect || g.seenSource[title] || g.isDraft(title)
	})
	pages, err := g.source.Pages(ctx, titles, g.sourceQuery())
	g.addLocals(pages)
	for title, p := range pages {
		if !isArticle(p) {
			recordAbsent(g.pages.Source, title)
		}
	}
	return len(titles) > 0, err
}

func setOf(titles []string) map[string]bool {
	set := make(map[string]bool, len(titles))
	for _, title := range titles {
		set[title] = true
	}
	return set
}
