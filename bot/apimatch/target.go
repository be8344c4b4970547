package apimatch

import (
	"context"
	"maps"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

func (f *Finder) targetQuery() mwapi.PageQuery {
	return mwapi.PageQuery{Follow: true, Langlink: graph.Language(f.sourceName)}
}

// fetchVersions reads the links of the voters' target versions. The index has
// them for nothing, but those of the articles in first must be today's.
func (g *gathering) fetchVersions(ctx context.Context) error {
	var versions []string
	for _, voter := range slices.Sorted(maps.Keys(g.voters)) {
		version := g.pages.Langlinks[voter]
		if strings.Contains(version, "#") || g.surveyed[version] || g.leadsToRedirect(version) {
			continue
		}
		if g.first[voter] || !g.copyLinks(version) {
			versions = append(versions, version)
		}
	}
	if err := g.survey(ctx, versions); err != nil || g.Trained() {
		return err
	}
	versions = slices.DeleteFunc(versions, g.leadsToRedirect)
	// Only the wiki knows which of their links are red, redirects or translated.
	linked, err := g.target.Linked(ctx, versions, g.targetQuery())
	g.addTargets(linked)
	return err
}

// copyLinks takes an article's links from the index, if that has all of them.
func (g *gathering) copyLinks(title string) bool {
	if !g.Trained() {
		return false
	}
	target := g.index.Target
	id := target.Lookup(title)
	if id == graph.None || target.Counterpart(id) == graph.None {
		return false
	}
	for _, link := range target.Links(id, nil) {
		g.assume(target.Title(link))
		g.pages.Target.Add(target.Title(id), target.Title(link))
	}
	return true
}

// fetchCandidates adds what the titles alone suggest.
func (g *gathering) fetchCandidates(ctx context.Context) error {
	var guesses, respelt []string
	for _, title := range g.red {
		respelt = append(respelt, g.addIndexed(title)...)
		spellings := g.matcher.Spellings(title)
		guesses = append(append(guesses, title), spellings...)
		if g.Trained() || len(spellings) == 0 {
			continue
		}
		hits, err := g.target.Search(ctx, spellings[0], maxHits)
		// A wiki may have no search, or refuse these words.
		if err != nil && mwapi.Code(err) == "" {
			return err
		}
		guesses = append(guesses, hits...)
	}
	pages, err := g.target.Pages(ctx, guesses, g.targetQuery())
	if err != nil {
		return err
	}
	g.addTargets(pages)
	pages, err = g.source.Pages(ctx, respelt, g.sourceQuery())
	g.addLocals(pages)
	return err
}

// addIndexed adds the index's candidates for a title, and returns the local
// articles that the title may misspell.
func (g *gathering) addIndexed(title string) (respelt []string) {
	candidates, respelt := g.matcher.Candidates(title)
	for _, candidate := range candidates {
		g.assume(candidate)
	}
	return respelt
}

func (f *Finder) surveyQuery() mwapi.PageQuery {
	q := f.targetQuery()
	q.Links, q.Redirects = true, true
	return q
}

// survey fetches target articles with their links and their other names.
func (g *gathering) survey(ctx context.Context, titles []string) error {
	pages, err := g.target.Pages(ctx, titles, g.surveyQuery())
	g.addSurveyed(pages)
	return err
}

func (g *gathering) addSurveyed(pages map[string]mwapi.Page) {
	g.addTargets(pages)
	for _, p := range pages {
		if !isArticle(p) {
			continue
		}
		g.surveyed[p.Title], g.pages.Target.Articles[p.Title] = true, mwapi.Titles(p.Links)
		for _, link := range p.Links {
			g.assume(link.Title)
		}
	}
}

func (g *gathering) addTargets(pages map[string]mwapi.Page) {
	for _, asked := range slices.Sorted(maps.Keys(pages)) {
		p := pages[asked]
		if Record(g.pages.Target, p) {
			g.seenTarget[p.Title] = true
			g.connect(p.Langlink(), p.Title)
		} else {
			recordAbsent(g.pages.Target, asked)
		}
	}
}

func (g *gathering) leadsToRedirect(title string) bool {
	_, redirect := g.pages.Target.Redirects[title]
	return redirect
}

// assume takes a target title that has not been fetched for what the index
// says, or else for an article.
func (g *gathering) assume(title string) {
	target := g.pages.Target
	if _, article := target.Articles[title]; article || g.leadsToRedirect(title) {
		return
	}
	id := graph.None
	if g.Trained() {
		id = g.index.Target.Lookup(title)
	}
	if id == graph.None {
		target.Add(title)
		return
	}
	if name := g.index.Target.Title(id); name != title {
		g.assume(name)
		target.Redirects[title] = name
		return
	}
	target.Add(title)
	target.Disambiguations[title] = g.index.Target.Disambiguation(id)
	if local := g.index.Target.Counterpart(id); local != graph.None {
		g.connect(g.index.Source.Title(local), title)
	}
}

// connect notes a target article's local version, unless that is a section, a
// redirect, a title that is red after all, or another article's version.
func (g *gathering) connect(local, title string) {
	_, redirect := g.pages.Source.Redirects[local]
	if local == "" || redirect || strings.Contains(local, "#") || g.linkers[local] != nil || g.isDraft(local) {
		return
	}
	if known := g.pages.Langlinks[local]; known == "" || g.leadsToRedirect(known) {
		g.pages.Source.Add(local)
		g.pages.Langlinks[local] = title
	}
}
