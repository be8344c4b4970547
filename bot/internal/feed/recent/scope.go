package recent

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

const (
	categoryNamespace = 14
	// A category tree that is larger has wandered off its subject.
	maxCategories = 2_000
	maxScope      = 200_000
)

func (n *Night) scoped() bool { return n.Config.Fresh.Scoped() }

func (n *Night) inScope(article string) bool {
	_, ok := n.Scope[article]
	return ok || !n.scoped()
}

// listScope queues the articles that are new to the scope, or long unread.
// After an error the last night's scope stands.
func (n *Night) listScope(ctx context.Context) error {
	articles, err := Scope(ctx, n.Config, n.Source)
	if err != nil {
		return err
	}
	scope := make(map[string]time.Time, len(articles))
	var due []string
	for _, title := range articles {
		if scope[title] = n.Scope[title]; n.Now.Sub(scope[title]) > retryAfter && len(due)+len(n.Unread) < maxUnread {
			scope[title], due = n.Now, append(due, title)
		}
	}
	n.Scope, n.Unread = scope, append(due, n.Unread...)
	return nil
}

// Scope lists the articles in the config's list and categories.
func Scope(ctx context.Context, c *config.Config, source *mwapi.Client) ([]string, error) {
	articles := map[string]bool{}
	if c.Fresh.Articles != "" {
		if err := addListed(ctx, c, source, articles); err != nil {
			return nil, err
		}
	}
	err := addCategories(ctx, c.Fresh, source, articles)
	return slices.Sorted(maps.Keys(articles)), err
}

// addListed follows redirects, since a list outlives the titles in it.
func addListed(ctx context.Context, c *config.Config, source *mwapi.Client, articles map[string]bool) error {
	titles, err := readList(c.Fresh.Articles, wikitext.BuiltinSite(graph.Language(c.Source.Name)))
	if err != nil {
		return fmt.Errorf("%w: fresh.articles: %w", config.ErrInvalid, err)
	}
	pages, err := source.Pages(ctx, titles, mwapi.PageQuery{Follow: true})
	if err != nil {
		return err
	}
	var missing []string
	for _, title := range titles {
		if p := pages[title]; p.Missing {
			missing = append(missing, title)
		} else {
			articles[p.Title] = true
		}
	}
	if len(articles) == 0 {
		return fmt.Errorf("%w: fresh.articles: %s names no article of %s", config.ErrInvalid, c.Fresh.Articles, c.Source.Name)
	}
	if len(missing) > 0 {
		slog.WarnContext(ctx, "the list names missing articles", "file", c.Fresh.Articles, "count", len(missing), "first", missing[0])
	}
	return nil
}

// readList reads titles, which may be links as in a list on the wiki.
func readList(path string, site *wikitext.Site) (titles []string, _ error) {
	err := table.Each(path, []table.Column{{Name: "title", Aliases: []string{"article", "page"}}}, func(row table.Row) error {
		typed := row.Cells[0]
		if _, link, ok := strings.Cut(typed, "[["); ok {
			typed = link[:strings.IndexAny(link+"]", "|]")]
		}
		title, ok := site.Article(typed)
		if titles = append(titles, title); !ok {
			return row.Errorf("%q is not the title of an article", row.Cells[0])
		}
		return nil
	})
	return titles, err
}

func addCategories(ctx context.Context, f config.Fresh, source *mwapi.Client, articles map[string]bool) error {
	if len(f.Categories) == 0 {
		return nil
	}
	site, err := source.Siteinfo(ctx)
	if err != nil {
		return err
	}
	depths, queue := map[string]int{}, []string{}
	visit := func(category string, depth int) {
		if namespace, name := site.Split(category); namespace == categoryNamespace {
			category = name
		}
		if _, seen := depths[category]; !seen && depth <= f.Depth {
			depths[category], queue = depth, append(queue, category)
		}
	}
	for _, category := range f.Categories {
		visit(category, 0)
	}
	for i := 0; i < len(queue); i++ {
		members, err := source.CategoryMembers(ctx, "Category:"+queue[i], maxScope+1)
		if err != nil {
			return err
		}
		if len(members) == 0 && depths[queue[i]] == 0 {
			return fmt.Errorf("%w: fresh.categories: %q holds no articles; check its spelling", config.ErrInvalid, queue[i])
		}
		for _, member := range members {
			if member.Namespace == categoryNamespace {
				visit(member.Title, depths[queue[i]]+1)
			} else {
				_, article := site.Split(member.Title) // a WikiProject marks talk pages
				articles[article] = true
			}
		}
		if len(queue) > maxCategories || len(articles) > maxScope {
			return fmt.Errorf("%w: fresh.categories holds over %d categories or %d articles; lower fresh.depth", config.ErrInvalid, maxCategories, maxScope)
		}
	}
	return nil
}
