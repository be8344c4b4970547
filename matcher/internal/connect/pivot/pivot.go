// Package pivot reads what third wikis know: the titles that source articles
// have in other editions, and which target articles link to the same ones.
package pivot

import (
	"context"
	"errors"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// A Link is an interlanguage link.
type Link struct{ Language, Title string }

// Editions holds articles' links to third wikis.
type Editions struct{ Source, Target map[graph.ID][]Link }

// Titles gives each source article's titles in third wikis.
func (e Editions) Titles() map[graph.ID][]string {
	titles := map[graph.ID][]string{}
	for id, links := range e.Source {
		for _, l := range links {
			titles[id] = append(titles[id], l.Title)
		}
		slices.Sort(titles[id])
	}
	return titles
}

// Bridges gives, for source articles, the target articles that share a link
// with them. A link to a section shares only a page, not a subject.
func (e Editions) Bridges() map[graph.ID][]graph.ID {
	targets := map[Link][]graph.ID{}
	for id, links := range e.Target {
		for _, l := range links {
			if !strings.Contains(l.Title, "#") {
				targets[l] = append(targets[l], id)
			}
		}
	}
	bridges := map[graph.ID][]graph.ID{}
	for id, links := range e.Source {
		var ids []graph.ID
		for _, l := range links {
			ids = append(ids, targets[l]...)
		}
		slices.Sort(ids)
		if ids != nil {
			bridges[id] = slices.Compact(ids)
		}
	}
	return bridges
}

// Read takes from SQL dumps the links of the given source articles, which are in
// ascending order, and the target's links to the same pages. A wiki whose
// langlinks are not in the folder has none.
func Read(ctx context.Context, dumps string, p graph.Pair, articles []graph.ID) (e Editions, err error) {
	source, target := graph.Language(p.Source.Name()), graph.Language(p.Target.Name())
	e.Source, err = read(ctx, dumps, p.Source, func(l Link) bool {
		return l.Language != target
	}, func(id graph.ID) bool {
		_, wanted := slices.BinarySearch(articles, id)
		return wanted
	})
	if err != nil || len(e.Source) == 0 {
		return e, err
	}
	wanted := map[Link]bool{}
	for _, links := range e.Source {
		for _, l := range links {
			wanted[l] = true
		}
	}
	e.Target, err = read(ctx, dumps, p.Target, func(l Link) bool {
		return l.Language != source && wanted[l]
	}, func(id graph.ID) bool { return !p.Target.Connected(id) })
	return e, err
}

func read(ctx context.Context, dumps string, w graph.Wiki, keepLink func(Link) bool,
	keepArticle func(graph.ID) bool) (map[graph.ID][]Link, error) {
	set, err := dump.Find(dumps, w.Name())
	if errors.Is(err, dump.ErrNone) || err == nil && !set.Has(dump.Langlinks) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	articles, err := articlesByPage(ctx, set, w, keepArticle)
	if err != nil {
		return nil, err
	}
	r, err := set.Open(ctx, dump.Langlinks)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	links := map[graph.ID][]Link{}
	for from, language, title := r.Int("ll_from"), r.Text("ll_lang"), r.Text("ll_title"); r.Next(); {
		if id, ok := articles[uint32(from.Int())]; ok && keepLink(Link{language.Text(), title.Text()}) {
			links[id] = append(links[id], Link{strings.Clone(language.Text()), strings.Clone(title.Text())})
		}
	}
	return links, r.Err()
}

func articlesByPage(ctx context.Context, set *dump.Set, w graph.Wiki,
	keep func(graph.ID) bool) (map[uint32]graph.ID, error) {
	r, err := set.Open(ctx, dump.Page)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	articles := map[uint32]graph.ID{}
	for page, namespace, title, redirect := r.Int("page_id"), r.Int("page_namespace"), r.Text("page_title"),
		r.Int("page_is_redirect"); r.Next(); {
		if namespace.Int() != 0 || redirect.Int() != 0 {
			continue
		}
		if id := w.Lookup(title.Title()); int(id) < w.Articles() && keep(id) {
			articles[uint32(page.Int())] = id
		}
	}
	return articles, r.Err()
}
