package recent

import (
	"context"
	"maps"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

const (
	firstLookBack = 7 * day // with no dump to start from
	wantedEvery   = 7 * day
	maxWanted     = 5000
	// overlap allows for changes that are listed later than their time.
	overlap = 5 * time.Minute
)

// start is where reading the changes goes on, or first begins.
func (n *Night) start() time.Time {
	if !n.Since.IsZero() {
		return n.Since.Add(-overlap)
	}
	if n.Matcher != nil {
		if date, err := time.Parse("20060102", n.Matcher.Index.Source.Date); err == nil {
			return date
		}
	}
	return n.Now.Add(-firstLookBack)
}

func (n *Night) readChanges(ctx context.Context) error {
	since := n.start()
	changes, err := n.Source.RecentChanges(ctx, since, 0)
	if n.Since.IsZero() {
		n.Since = since
	}
	known := n.LastChange
	for _, c := range changes {
		if c.ID > known {
			n.note(c)
		}
		n.Since, n.LastChange = c.Time, max(n.LastChange, c.ID)
	}
	return err
}

func (n *Night) note(c mwapi.Change) {
	switch {
	case c.Type == "edit" && c.Bot: // these come by the thousand, and seldom add a link
	case c.Type != "log" || c.LogAction == "restore":
		delete(n.Found, c.Title)
		if n.inScope(c.Title) {
			n.Unread = append(n.Unread, c.Title)
		}
	case c.LogType == "delete" || c.LogType == "move":
		// The links to it may have turned red.
		delete(n.Tried, c.Title)
		n.Waiting = append(n.Waiting, redTitle{Title: c.Title})
		if moved := c.LogParams.Target; moved != "" {
			n.note(mwapi.Change{Type: "new", Title: moved})
		}
	}
}

// readWanted puts the most linked red titles behind all that is new.
func (n *Night) readWanted(ctx context.Context) error {
	if n.Matcher != nil || n.scoped() || n.Now.Sub(n.Wanted) < wantedEvery {
		return nil
	}
	links, err := n.Source.WantedPages(ctx, maxWanted)
	var wanted []redTitle
	for _, link := range slices.Backward(links) {
		if r := (redTitle{Title: link.Title}); link.Namespace == 0 && n.due(r) {
			wanted = append(wanted, r)
		}
	}
	n.Waiting = append(wanted, n.Waiting...)
	if err == nil || len(links) > 0 {
		n.Wanted = n.Now
	}
	return err
}

func (n *Night) readArticles(ctx context.Context) error {
	// The newest articles are read first, and their titles must be served first.
	var read [][]redTitle
	err := serve(ctx, "reading changed articles", &n.Unread, n.batchSize(), func(articles []string) error {
		red, err := n.newRedLinks(ctx, articles)
		read = append(read, red)
		return err
	})
	for _, red := range slices.Backward(read) {
		n.Waiting = append(n.Waiting, red...)
	}
	return err
}

func (n *Night) newRedLinks(ctx context.Context, articles []string) ([]redTitle, error) {
	pages, err := n.Source.Pages(ctx, articles, mwapi.PageQuery{Links: true})
	if err != nil {
		return nil, err
	}
	var links []redTitle
	unknown := map[string]bool{}
	for _, article := range articles {
		for _, link := range pages[article].Links {
			if r := (redTitle{link.Title, article}); !pages[article].Redirect && n.due(r) && !n.indexed(r) {
				links, unknown[r.Title] = append(links, r), true
			}
		}
	}
	linked, err := n.Source.Pages(ctx, slices.Collect(maps.Keys(unknown)), mwapi.PageQuery{})
	return slices.DeleteFunc(links, func(r redTitle) bool { return !linked[r.Title].Missing }), err
}

// indexed reports whether the dump has said all there is to say about a link:
// it was blue, or it was there already, or its title has a good answer.
func (n *Night) indexed(r redTitle) bool {
	if n.Matcher == nil {
		return false
	}
	source := n.Matcher.Index.Pair.Source
	id := source.Lookup(r.Title)
	if id == graph.None || int(id) < source.Articles() {
		return id != graph.None
	}
	if a, ok := n.Matches.Of(r.Title); ok && a.Probability >= n.Config.Review.MinProbability && !n.scoped() {
		return true
	}
	_, linked := slices.BinarySearch(source.Linkers(id, nil), source.Lookup(r.Article))
	return linked
}
