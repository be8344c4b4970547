package wanted

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/apimatch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/draft"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

const (
	// maxRead is how many articles' texts one list reads, where there is an index.
	maxRead = 1_000
	// maxReadWithoutIndex is the largest scope that can do without one.
	maxReadWithoutIndex = 20_000
	// pagesAtOnce is how many pages are asked for in one step.
	pagesAtOnce = 500
	// specialPageRows is all that Wikimedia keeps of Special:WantedPages.
	specialPageRows = 5_000

	templateNamespace = 10
)

// A census counts the links to red titles from one scope, as they are today.
type census struct {
	*Lister
	articles []string // sorted; nil for the whole wiki

	read    map[string]bool
	typedIn map[string][]string // of each title, the read articles that link to it in their own text
	written map[string][]string // of each title, the matches in those articles' link templates
}

func newCensus(l *Lister, articles []string) *census {
	return &census{l, articles, map[string]bool{}, map[string][]string{}, map[string][]string{}}
}

func (c *census) inScope(article string) bool {
	_, found := slices.BinarySearch(c.articles, article)
	return found || c.articles == nil
}

// rank gives the candidates for a list of some size, the most linked first.
func (c *census) rank(ctx context.Context, size int) ([]candidate, error) {
	titles, err := c.shortlist(ctx, size)
	if err != nil {
		return nil, err
	}
	links, err := c.Source.Linkers(ctx, titles, 0, templateNamespace)
	if err != nil {
		return nil, err
	}
	linkers, templates := map[string][]string{}, map[string][]string{}
	for _, title := range titles {
		for _, link := range links[title] {
			if link.Namespace == templateNamespace {
				templates[title] = append(templates[title], link.Title)
			} else if c.inScope(link.Title) {
				linkers[title] = append(linkers[title], link.Title)
			}
		}
	}
	if err := c.readArticles(ctx, c.sample(titles, linkers)); err != nil {
		return nil, err
	}
	users, err := c.Source.TemplateUsers(ctx, slices.Concat(slices.Collect(maps.Values(templates))...))
	if err != nil {
		return nil, err
	}
	var ranked []candidate
	for _, title := range titles {
		var navboxes [][]string
		for _, template := range templates[title] {
			navboxes = append(navboxes, mwapi.Titles(users[template]))
		}
		if n := c.count(title, linkers[title], navboxes); n > 0 {
			ranked = append(ranked, candidate{title, n, commonest(c.written[title])})
		}
	}
	slices.SortFunc(ranked, mostLinkedFirst)
	return ranked, nil
}

// count takes an unread linker to have typed the link, unless it uses a navbox
// that has it. The read linkers that neither typed it nor use such a navbox get
// it from a template that builds its links, and count once together.
func (c *census) count(title string, linkers []string, navboxes [][]string) int {
	typed := map[string]bool{}
	for _, article := range c.typedIn[title] {
		typed[article] = true
	}
	untyped := slices.DeleteFunc(linkers, func(article string) bool { return typed[article] })
	inNavbox := slices.Sorted(slices.Values(slices.Concat(navboxes...)))
	unexplained := slices.DeleteFunc(slices.Clone(untyped), func(article string) bool {
		_, found := slices.BinarySearch(inNavbox, article)
		return found || !c.read[article]
	})
	// Where no article that was read has typed it, the unread ones are the same.
	if len(typed) == 0 && len(unexplained) > 0 {
		unexplained = untyped
	}
	return len(typed) + countOnce(untyped, append(navboxes, unexplained))
}

// shortlist gives titles that are red today, the most promising first.
func (c *census) shortlist(ctx context.Context, size int) ([]string, error) {
	var titles []string
	room := shortlistSize(size)
	switch {
	case c.Matcher != nil:
		// A title that the matcher cannot answer may have its match in a template.
		for _, estimated := range c.estimate(c.articles, room, room/2) {
			titles = append(titles, estimated.title)
		}
	case c.articles == nil:
		listed, err := c.Source.WantedPages(ctx, specialPageRows)
		if err != nil {
			return nil, err
		}
		titles = mwapi.Titles(slices.DeleteFunc(listed, func(l mwapi.Link) bool { return l.Namespace != 0 }))
	case len(c.articles) > maxReadWithoutIndex:
		return nil, fmt.Errorf("%w: a list for over %d articles needs an index", config.ErrInvalid, maxReadWithoutIndex)
	}
	red, err := c.firstRed(ctx, titles, 2*room)
	if err != nil || c.articles == nil || c.Matcher != nil && len(c.articles) > maxRead {
		return red, err
	}
	more, err := c.linkedToday(ctx, room)
	listed := slices.Sorted(slices.Values(red))
	return append(red, slices.DeleteFunc(more, func(title string) bool {
		_, found := slices.BinarySearch(listed, title)
		return found
	})...), err
}

// linkedToday reads the whole scope, and gives up to n of its red titles.
func (c *census) linkedToday(ctx context.Context, n int) ([]string, error) {
	if err := c.readArticles(ctx, c.articles); err != nil {
		return nil, err
	}
	titles := slices.SortedFunc(maps.Keys(c.typedIn), func(a, b string) int {
		return cmp.Or(cmp.Compare(len(c.typedIn[b]), len(c.typedIn[a])), cmp.Compare(a, b))
	})
	if c.Matcher != nil {
		_, titles = draft.Split(c.Matcher.Index.Pair.Source, titles)
	}
	red, err := c.firstRed(ctx, titles, n)
	if err != nil || len(red) == n || c.Matcher != nil {
		return red, err
	}
	// There is room for the titles that only navboxes have.
	linked, err := c.Source.Linked(ctx, c.articles, mwapi.PageQuery{})
	untyped := slices.DeleteFunc(apimatch.RedTitles(linked), func(title string) bool { return c.typedIn[title] != nil })
	return append(red, untyped[:min(len(untyped), n-len(red))]...), err
}

// firstRed gives the first n of some titles that have no page.
func (c *census) firstRed(ctx context.Context, titles []string, n int) (red []string, _ error) {
	task := progress.Start(ctx, "finding red titles", int64(n))
	defer task.Done()
	for batch := range slices.Chunk(titles, pagesAtOnce) {
		pages, err := c.Source.Pages(ctx, batch, mwapi.PageQuery{})
		if err != nil {
			return nil, err
		}
		for _, title := range batch {
			if p := pages[title]; p.Missing && !p.Invalid {
				red = append(red, title)
				task.Add(1)
			}
		}
		if len(red) >= n {
			return red[:n], nil
		}
	}
	return red, nil
}

// sample chooses the linkers to read: the first of each title, then the second,
// and so on.
func (c *census) sample(titles []string, linkers map[string][]string) []string {
	chosen := map[string]bool{}
	for i := range maxRead {
		for _, title := range titles {
			if i < len(linkers[title]) && !c.read[linkers[title][i]] && len(c.read)+len(chosen) < maxRead {
				chosen[linkers[title][i]] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(chosen))
}

func (c *census) readArticles(ctx context.Context, articles []string) error {
	task := progress.Start(ctx, "reading articles", int64(len(articles)))
	defer task.Done()
	for batch := range slices.Chunk(articles, pagesAtOnce) {
		pages, err := c.Source.Pages(ctx, batch, mwapi.PageQuery{Text: true})
		if err != nil {
			return err
		}
		for _, article := range batch {
			c.note(article, pages[article].Latest().Text())
		}
		task.Add(int64(len(batch)))
	}
	return nil
}

func (c *census) note(article, text string) {
	site := c.profile.Site()
	titles := draft.Links(site, text)
	for _, call := range c.profile.Calls(site.Scan(text)) {
		titles = append(titles, call.Title)
		wholeArticle := call.Language == graph.Language(c.Config.Target.Name) && !strings.Contains(call.Foreign, "#")
		if wholeArticle && !c.verdicts.Rejected(call.Title, call.Foreign) {
			title := strings.Clone(call.Title)
			c.written[title] = append(c.written[title], strings.Clone(call.Foreign))
		}
	}
	slices.Sort(titles)
	for _, title := range slices.Compact(titles) {
		c.typedIn[strings.Clone(title)] = append(c.typedIn[title], article)
	}
	c.read[article] = true
}

// commonest gives the value that occurs most, the first in order on a tie.
func commonest(values []string) (best string) {
	counts := map[string]int{}
	for _, value := range slices.Sorted(slices.Values(values)) {
		counts[value]++
		if counts[value] > counts[best] {
			best = value
		}
	}
	return best
}
