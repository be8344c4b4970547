// Package recent matches the red links that the dumps do not have.
//
// A night's work is a pipeline of two queues. Recent changes and the scope (the
// config's categories and list of articles) give articles to read. Their links
// give red titles, as do deletions and, with no index, Wantedpages. Those are
// matched through package apimatch.
//
// Each stage has a share of the night's requests, and what is left over waits
// in the data folder. The answers stay there too, so a night that is killed,
// or has no room for them, loses none.
package recent

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/apimatch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// A Night reads one night's changes.
type Night struct {
	Config         *config.Config
	Source, Target *mwapi.Client
	// Matcher and its Matches are both nil if there are no dumps.
	Matcher *matcher.Matcher
	Matches *matcher.Answers
	Now     time.Time
	DryRun  bool // leaves the data folder as it is

	*state
}

// A Result holds what is known, even after an error.
type Result struct {
	// Answers are explained, and the best come first.
	Answers []answer.Answer
	// Scope holds the articles that proposals are limited to; nil means all.
	Scope map[string]bool
}

// Run works until the queues are empty or the budget is spent.
func (n *Night) Run(ctx context.Context) (Result, error) {
	c := n.Config
	n.state = load(c.Data, c.Source.Name+" "+c.Target.Name)
	n.trim(n.Now)
	before := n.Source.Requests() + n.Target.Requests()
	// The scope's list is outside the budget: a part of it would be another scope.
	err := n.listScope(ctx)
	if budget := c.Fresh.Requests; err == nil && budget > 0 {
		err = n.work(mwapi.WithBudget(ctx, budget), budget)
	}
	n.trim(n.Now)
	slog.InfoContext(ctx, "read the wiki's changes", "requests", n.Source.Requests()+n.Target.Requests()-before,
		"answers", len(n.Found), "articles_left", len(n.Unread), "titles_left", len(n.Waiting))
	if !n.DryRun {
		err = errors.Join(err, n.save(c.Data))
	}
	return n.result(), err
}

func (n *Night) work(ctx context.Context, budget int) error {
	for _, stage := range []struct {
		run      func(context.Context) error
		requests int
	}{{n.readChanges, budget / 5}, {n.readWanted, budget / 10}, {n.readArticles, budget / 3}, {n.matchTitles, budget}} {
		err := stage.run(mwapi.WithBudget(ctx, max(stage.requests, 2)))
		n.trim(n.Now)
		if err != nil && !errors.Is(err, mwapi.ErrBudget) {
			return err
		}
	}
	return nil
}

// serve hands the end of a queue to do, batch by batch. A batch that fails goes
// to the other end, so that one too large for the budget blocks no other.
func serve[T any](ctx context.Context, label string, queue *[]T, size int, do func([]T) error) error {
	task := progress.Start(ctx, label, int64(len(*queue)))
	defer task.Done()
	for served := 0; len(*queue) > 0; served++ {
		at := max(0, len(*queue)-size)
		rest, batch := (*queue)[:at], (*queue)[at:]
		if err := do(batch); err != nil {
			if served == 0 {
				*queue = slices.Concat(batch, rest)
			}
			return err
		}
		*queue = rest
		task.Add(int64(len(batch)))
	}
	return nil
}

// batchSize keeps a batch to a small part of the budget, since one that is cut
// short is done again.
func (n *Night) batchSize() int {
	const budgetPerTitle = 20 // several times what a title takes
	return min(apimatch.BatchSize, 1+n.Config.Fresh.Requests/budgetPerTitle)
}

func (n *Night) matchTitles(ctx context.Context) error {
	finder, err := apimatch.New(n.Config, n.Source, n.Target, n.Matcher)
	if err != nil {
		return err
	}
	return serve(ctx, "matching new red links", &n.Waiting, n.batchSize(), func(batch []redTitle) error {
		var titles, articles []string
		for _, r := range batch {
			if n.due(r) {
				titles, articles = append(titles, r.Title), append(articles, r.Article)
			}
		}
		answers, err := finder.Match(ctx, titles, articles)
		if err != nil {
			return err
		}
		for _, r := range batch {
			n.noteTry(r, n.Now)
		}
		n.keep(titles, answers)
		return nil
	})
}

// keep replaces what was known of some titles.
func (n *Night) keep(titles []string, answers []answer.Answer) {
	for _, title := range titles {
		delete(n.Found, title)
	}
	for _, a := range answers {
		if a.Probability >= n.Config.Review.MinProbability {
			a.Rivals = a.Rivals[:min(len(a.Rivals), 1)]
			n.Found[a.Title] = found{n.Now, a}
		}
	}
}

func (n *Night) result() (r Result) {
	if n.scoped() {
		r.Scope = map[string]bool{}
		for title := range n.Scope {
			r.Scope[title] = true
		}
	}
	for _, f := range n.Found {
		if slices.ContainsFunc(f.Answer.Linkers, n.inScope) {
			r.Answers = append(r.Answers, f.Answer)
		}
	}
	worth := func(a answer.Answer) float64 { return a.Probability * float64(a.Linking) }
	slices.SortFunc(r.Answers, func(a, b answer.Answer) int {
		return cmp.Or(cmp.Compare(worth(b), worth(a)), cmp.Compare(a.Title, b.Title))
	})
	return r
}
