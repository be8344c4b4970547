// Package scope lists the articles of a WikiProject: those in some categories,
// or whose talk pages are, and those in a file of titles.
package scope

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

const (
	categoryNamespace = 14
	// A category tree that is larger has wandered off its subject.
	maxCategories = 2_000
	maxArticles   = 200_000
)

// Articles lists a scope's articles in order. A mistake in the scope is a
// [config.ErrInvalid] that names its setting after a prefix such as "fresh.".
func Articles(
	ctx context.Context, source *mwapi.Client, site *wikitext.Site, s config.Scope, prefix string,
) ([]string, error) {
	w := walk{source, prefix, map[string]bool{}}
	if s.Articles != "" {
		if err := w.addListed(ctx, site, s.Articles); err != nil {
			return nil, err
		}
	}
	if len(s.Categories) > 0 {
		if err := w.addCategories(ctx, s.Categories, s.Depth); err != nil {
			return nil, err
		}
	}
	return slices.Sorted(maps.Keys(w.articles)), nil
}

type walk struct {
	source   *mwapi.Client
	prefix   string
	articles map[string]bool
}

func (w walk) mistake(format string, args ...any) error {
	return fmt.Errorf("%w: %s%w", config.ErrInvalid, w.prefix, fmt.Errorf(format, args...))
}

// addListed follows redirects, since a list outlives the titles in it.
func (w walk) addListed(ctx context.Context, site *wikitext.Site, path string) error {
	titles, err := table.ReadTitles(path, site)
	if err != nil {
		return w.mistake("articles: %w", err)
	}
	pages, err := w.source.Pages(ctx, titles, mwapi.PageQuery{Follow: true})
	if err != nil {
		return err
	}
	var missing []string
	for _, title := range titles {
		if p := pages[title]; p.Missing {
			missing = append(missing, title)
		} else {
			w.articles[p.Title] = true
		}
	}
	if len(w.articles) == 0 {
		return w.mistake("articles: %s names no article of the wiki", path)
	}
	if len(missing) > 0 {
		slog.WarnContext(ctx, "the list names missing articles",
			"file", path, "count", len(missing), "first", missing[0])
	}
	return nil
}

// addCategories goes breadth first, so that each category is met at its least depth.
func (w walk) addCategories(ctx context.Context, categories []string, maxDepth int) error {
	site, err := w.source.Siteinfo(ctx)
	if err != nil {
		return err
	}
	depths, queue := map[string]int{}, []string{}
	visit := func(category string, depth int) {
		if namespace, name := site.Split(category); namespace == categoryNamespace {
			category = name
		}
		if _, seen := depths[category]; !seen && depth <= maxDepth {
			depths[category], queue = depth, append(queue, category)
		}
	}
	for _, category := range categories {
		visit(category, 0)
	}
	task := progress.Start(ctx, "listing the categories' articles", 0)
	defer task.Done()
	for i := 0; i < len(queue); i++ {
		members, err := w.source.CategoryMembers(ctx, "Category:"+queue[i], maxArticles+1)
		if err != nil {
			return err
		}
		task.Add(int64(len(members)))
		if len(members) == 0 && depths[queue[i]] == 0 {
			return w.mistake("categories: %q holds no articles; check its spelling", queue[i])
		}
		for _, member := range members {
			if member.Namespace == categoryNamespace {
				visit(member.Title, depths[queue[i]]+1)
			} else {
				_, article := site.Split(member.Title) // a WikiProject marks talk pages
				w.articles[article] = true
			}
		}
		if len(queue) > maxCategories || len(w.articles) > maxArticles {
			return w.mistake("categories holds over %d categories or %d articles; lower %sdepth",
				maxCategories, maxArticles, w.prefix)
		}
	}
	return nil
}
