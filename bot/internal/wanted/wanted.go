// Package wanted lists the missing articles that a wiki, or a part of it, links
// to most and that the target wiki has.
//
// A list is made in three steps.
//
//  1. A shortlist of red titles comes from the index, from the text of a small
//     scope's articles, or from Special:WantedPages.
//  2. Their links are counted on the wiki: one for each article that holds a red
//     link or a link template, and one for each navbox.
//  3. From the top down, titles get their matches, which are checked and
//     described on the target wiki, until the list is full.
//
// With no wiki to ask, the index's estimate of the count stands, and the rows
// have no description.
package wanted

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/apimatch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/draft"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/scope"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verdict"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// Options say what lists are made from: the wikis, an index, or both.
type Options struct {
	Config         *config.Config
	Source, Target *mwapi.Client    // nil to ask no wiki
	Matcher        *matcher.Matcher // nil with no index
	Verdicts       []answer.Verdict
	// DryRun keeps [Pages] from saving the lists in the data folder.
	DryRun bool
}

// A Row is one missing article.
type Row struct {
	Title       string  `json:"title"`
	Match       string  `json:"match"`
	Probability float64 `json:"probability"`
	Links       int     `json:"links"`
	// Confirmed means that editors wrote the match in a template, or approved it.
	Confirmed bool `json:"confirmed"`

	// What the target wiki says of the match, if it was asked.
	Description string `json:"description,omitempty"`
	Size        int    `json:"size,omitempty"` // in bytes
	Languages   int    `json:"languages,omitempty"`

	// Translate opens the match in Content Translation.
	Translate string `json:"translate"`
}

// A Lister makes lists, one at a time.
type Lister struct {
	Options
	profile  *profile.Profile
	verdicts verdict.Set
	answers  *matcher.Answers // nil with no model
	navboxes navboxes         // found on first use

	// requests is how many more the matching of titles through the API may take.
	requests int
	// earlier has the last night's rows, whose matches need not be searched for again.
	earlier map[string]Row
}

// NewLister reads the index's answers, which takes long if they are not stored.
func NewLister(ctx context.Context, o Options) (_ *Lister, err error) {
	l := &Lister{Options: o, verdicts: verdict.NewSet(o.Verdicts), requests: o.Config.Fresh.Requests}
	if l.online() {
		l.profile, err = o.Config.Profile(ctx, o.Source)
	} else {
		l.profile, err = o.Config.BuiltinProfile()
	}
	if err != nil {
		return nil, err
	}
	if o.Matcher != nil {
		l.answers, err = o.Matcher.Match(ctx)
	}
	if errors.Is(err, matcher.ErrNoModel) && l.online() {
		err = nil
	}
	return l, err
}

func (l *Lister) online() bool { return l.Source != nil }

// List gives the first rows for a scope. The prefix is that of [scope.Articles].
func (l *Lister) List(ctx context.Context, s config.Scope, prefix string, size int) ([]Row, error) {
	articles, err := l.articles(ctx, s, prefix)
	if err != nil {
		return nil, err
	}
	var ranked []candidate
	if l.online() {
		ranked, err = newCensus(l, articles).rank(ctx, size)
	} else {
		ranked = l.estimate(articles, shortlistSize(size), 0)
	}
	if err != nil {
		return nil, err
	}
	task := progress.Start(ctx, "describing wanted articles", int64(size))
	defer task.Done()
	rows, listed := []Row{}, map[string]bool{}
	for batch := range slices.Chunk(ranked, apimatch.BatchSize) {
		more, err := l.rows(ctx, batch)
		if err != nil {
			return nil, err
		}
		for _, row := range more {
			// Two spellings of a title are still one article to write.
			if !listed[row.Match] && len(rows) < size {
				listed[row.Match], rows = true, append(rows, row)
				task.Add(1)
			}
		}
		if len(rows) == size {
			break
		}
	}
	return rows, nil
}

// articles gives nil for the whole wiki.
func (l *Lister) articles(ctx context.Context, s config.Scope, prefix string) ([]string, error) {
	switch {
	case s.Whole():
		return nil, nil
	case l.online():
		articles, err := scope.Articles(ctx, l.Source, l.profile.Site(), s, prefix)
		return append([]string{}, articles...), err
	case len(s.Categories) > 0:
		return nil, fmt.Errorf("%w: listing categories needs the wiki, and so a contact", config.ErrInvalid)
	}
	articles, err := table.ReadTitles(s.Articles, l.profile.Site())
	if err != nil {
		return nil, err
	}
	_, missing := draft.Split(l.Matcher.Index.Pair.Source, articles)
	if len(missing) == len(articles) {
		return nil, fmt.Errorf("%s names no article of the index", s.Articles)
	}
	if len(missing) > 0 {
		slog.WarnContext(ctx, "the list names articles that the index lacks",
			"file", s.Articles, "count", len(missing), "first", missing[0])
	}
	return articles, nil
}

// A candidate is a red title that may get a row.
type candidate struct {
	title   string
	links   int
	written string // the match that most of its link templates give, if known
}

func mostLinkedFirst(a, b candidate) int {
	return cmp.Or(cmp.Compare(b.links, a.links), cmp.Compare(a.title, b.title))
}

// shortlistSize allows for the titles that an exact count moves down, and for
// the matches that fail their check.
func shortlistSize(rows int) int {
	const spare, least = 3, 200
	return max(spare*rows, least)
}
