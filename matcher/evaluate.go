package matcher

import (
	"context"
	"fmt"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

// EvaluateOptions are all optional.
type EvaluateOptions struct {
	// Labels is a file of right answers, with the columns title and match.
	Labels string
	// Connect evaluates that job instead of red links. So does a file of labels
	// in which most titles are articles.
	Connect bool
	ConnectOptions
}

// Evaluate reports on a job. With no labels, it gives the result on the hidden
// langlinks, and the editors' templates, that training held out.
func (m *Matcher) Evaluate(ctx context.Context, o EvaluateOptions) (*quality.Report, error) {
	outcomes, err := m.readLabels(o.Labels)
	if err != nil {
		return nil, err
	}
	articles := 0
	for _, label := range outcomes {
		if int(m.world.Source.Lookup(label.Title)) < m.world.Source.Articles() {
			articles++
		}
	}
	evaluate := m.evaluateRedLinks
	if o.Connect || 2*articles > len(outcomes) {
		evaluate = m.evaluateConnections
	}
	report, err := evaluate(ctx, o, outcomes)
	if err == nil && outcomes != nil {
		report.Lead("given labels", outcomes)
	}
	return report, err
}

func (m *Matcher) evaluateConnections(ctx context.Context, o EvaluateOptions, outcomes []quality.Outcome) (*quality.Report, error) {
	c, err := m.Connect(ctx, o.ConnectOptions)
	if err != nil {
		return nil, err
	}
	for i := range outcomes {
		o := &outcomes[i]
		a, _ := c.Of(o.Title)
		// The other candidates are not stored, so candidate recall is a floor.
		o.Got, o.Probability, o.Linking, o.Found = a.Match, float32(a.Probability), a.Linking, a.Match == o.Want
	}
	return quality.NewReport(fmt.Sprintf("Unconnected articles of %s matched with %s", m.Index.Source.Wiki, m.Index.Target.Wiki), c.estimate), nil
}

func (m *Matcher) evaluateRedLinks(ctx context.Context, _ EvaluateOptions, outcomes []quality.Outcome) (*quality.Report, error) {
	if err := m.ready(ctx); err != nil {
		return nil, err
	}
	estimate, err := m.model.estimate()
	if err == nil && outcomes != nil {
		err = m.answerLabels(ctx, outcomes)
	}
	return quality.NewReport(fmt.Sprintf("Red links of %s matched with %s (method: %s)", m.Index.Source.Wiki, m.Index.Target.Wiki, m.model.Method), estimate), err
}

// readLabels gives an outcome, not yet answered, for each title of a file.
func (m *Matcher) readLabels(path string) ([]quality.Outcome, error) {
	if path == "" {
		return nil, nil
	}
	labels, err := readPairs(path, m.Index.Source.Wiki, m.Index.Target.Wiki)
	if err != nil {
		return nil, err
	}
	var outcomes []quality.Outcome
	seen := map[string]string{}
	for _, l := range labels {
		if id := m.world.Target.Lookup(l.match); id != graph.None {
			l.match = m.world.Target.Title(id)
		}
		if other, repeated := seen[l.title]; !repeated {
			seen[l.title], outcomes = l.match, append(outcomes, quality.Outcome{Title: l.title, Want: l.match, Weight: 1})
		} else if other != l.match {
			return nil, l.row.Errorf("%q has two labels, %q and %q", l.title, other, l.match)
		}
	}
	if len(outcomes) == 0 {
		return nil, fmt.Errorf("%s: there are no labels", path)
	}
	return outcomes, nil
}

func (m *Matcher) answerLabels(ctx context.Context, outcomes []quality.Outcome) error {
	answers, err := m.Match(ctx)
	if err != nil {
		return err
	}
	p, newRanker := m.world.Pair, m.rankers()
	return parallel.Each(ctx, "checking labels", len(outcomes), func() func(int) {
		r := newRanker()
		return func(i int) {
			o := &outcomes[i]
			id := p.Source.Lookup(o.Title)
			if int(id) < p.Source.Articles() {
				return
			}
			q := queryOf(p, o.Title, m.model.Known)
			ranking := r.Rank(&q)
			a, want := answers.findOr(id, m.twinsInUse(), o.Title, ranking).answer(p), p.Target.Lookup(o.Want)
			o.Got, o.Probability, o.Linking = a.Match, float32(a.Probability), a.Linking
			o.Found = o.Got == o.Want || slices.ContainsFunc(ranking.Choices, func(c rank.Choice) bool { return c.Article == want })
		}
	})
}
