// Package senses connects the articles of one ambiguous word through the API. It
// fetches the word's articles in the source, the target's pages for its
// translations, and the connected articles around them, which are both evidence
// and training pairs.
package senses

import (
	"context"
	"maps"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/apimatch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// Limits that keep one word to about a hundred requests.
const (
	maxListed     = 500 // titles that begin "Word ("
	maxNeighbours = 600 // articles that the senses link to
	enoughPairs   = 200 // to train the text linker on
)

// A Wiki is a database name and its client.
type Wiki struct {
	Name   string
	Client *mwapi.Client
}

// Connect finds the target's articles for the unconnected senses of a word.
func Connect(ctx context.Context, m *matcher.Subgraph, source, target Wiki, word string) (matcher.Word, error) {
	c := crawler{graph.NewBuilder(source.Name, target.Name), source, target}
	senses, err := c.fetchSenses(ctx, word)
	if err != nil {
		return matcher.Word{}, err
	}
	var linked, around []string
	for _, p := range senses {
		around = append(around, mwapi.Titles(p.Links)...)
		if p.Langlink() != "" && !p.Disambiguation() {
			linked = append(linked, p.Langlink())
		}
	}
	slices.Sort(around)
	around = slices.Compact(around)
	if _, err := c.fetchSource(ctx, around[:min(len(around), maxNeighbours)], false); err != nil {
		return matcher.Word{}, err
	}
	if err := c.fetchMorePairs(ctx); err != nil {
		return matcher.Word{}, err
	}
	if err := c.fetchTarget(ctx, slices.Sorted(maps.Values(c.pages.Langlinks)), false); err != nil {
		return matcher.Word{}, err
	}
	translations, err := m.Translations(ctx, apimatch.Pair(c.pages), word, linked)
	if err != nil {
		return matcher.Word{}, err
	}
	candidates, err := named(ctx, target.Client, translations)
	if err == nil {
		err = c.fetchTarget(ctx, candidates, true)
	}
	if err != nil {
		return matcher.Word{}, err
	}
	texts := matcher.ConnectOptions{Source: Texts(source.Client), Target: Texts(target.Client)}
	return m.ConnectWord(ctx, apimatch.Pair(c.pages), word, texts)
}

type crawler struct {
	pages          *graph.Builder
	source, target Wiki
}

// named lists the titles that are one of some words, with a qualifier or without.
func named(ctx context.Context, client *mwapi.Client, words []string) ([]string, error) {
	titles := slices.Clone(words)
	for _, word := range words {
		params := mwapi.Params{
			"list": "allpages", "apprefix": word + " (", "apfilterredir": "nonredirects", "aplimit": "max",
		}
		pages, err := mwapi.List[mwapi.Link](ctx, client, params, maxListed)
		if err != nil && mwapi.Code(err) != "invalidtitle" {
			return nil, err
		}
		titles = append(titles, mwapi.Titles(pages)...)
	}
	return titles, nil
}

func (c crawler) fetchSenses(ctx context.Context, word string) ([]mwapi.Page, error) {
	titles, err := named(ctx, c.source.Client, []string{matcher.Head(word)})
	if err != nil {
		return nil, err
	}
	senses, err := c.fetchSource(ctx, titles, true)
	if err != nil {
		return nil, err
	}
	var listed []string
	for _, p := range senses {
		for _, link := range p.Links {
			if p.Disambiguation() && !slices.Contains(titles, link.Title) && matcher.HeadHolds(link.Title, word) {
				listed = append(listed, link.Title)
			}
		}
	}
	more, err := c.fetchSource(ctx, listed, true)
	return append(senses, more...), err
}

// fetchMorePairs adds any linked articles, where the senses link to too few.
func (c crawler) fetchMorePairs(ctx context.Context) error {
	missing := enoughPairs - len(c.pages.Langlinks)
	if missing <= 0 {
		return nil
	}
	params := mwapi.Params{"list": "langbacklinks", "lbllang": graph.Language(c.target.Name), "lbllimit": "max"}
	pages, err := mwapi.List[mwapi.Link](ctx, c.source.Client, params, missing)
	if err == nil {
		_, err = c.fetchSource(ctx, mwapi.Titles(pages), false)
	}
	return err
}

func (c crawler) fetchSource(ctx context.Context, titles []string, links bool) ([]mwapi.Page, error) {
	q := mwapi.PageQuery{Langlink: graph.Language(c.target.Name), Links: links}
	pages, err := fetch(ctx, c.source.Client, c.pages.Source, titles, q)
	for _, p := range pages {
		if p.Langlink() != "" {
			c.pages.Langlinks[p.Title] = p.Langlink()
		}
	}
	return pages, err
}

func (c crawler) fetchTarget(ctx context.Context, titles []string, links bool) error {
	q := mwapi.PageQuery{Langlink: graph.Language(c.source.Name), Links: links}
	pages, err := fetch(ctx, c.target.Client, c.pages.Target, titles, q)
	for _, p := range pages {
		// A candidate that has a local version must be seen to have one.
		if local, _, _ := strings.Cut(p.Langlink(), "#"); local != "" && c.pages.Langlinks[local] == "" {
			c.pages.Source.Add(local)
			c.pages.Langlinks[local] = p.Title
		}
	}
	return err
}

// fetch records the articles among some titles, and returns them.
func fetch(
	ctx context.Context, client *mwapi.Client, to graph.Pages, titles []string, q mwapi.PageQuery,
) ([]mwapi.Page, error) {
	q.Follow = true
	pages, err := client.Pages(ctx, titles, q)
	var articles []mwapi.Page
	for _, title := range slices.Sorted(maps.Keys(pages)) {
		if p := pages[title]; p.Fragment == "" && apimatch.Record(to, p) {
			to.Add(p.Title, mwapi.Titles(p.Links)...)
			articles = append(articles, p)
		}
	}
	return articles, err
}
