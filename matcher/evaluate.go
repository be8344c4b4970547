package matcher

import (
	"context"
	"fmt"
	"slices"

	"redlinkbot/matcher/graph"
	"redlinkbot/matcher/parallel"
	"redlinkbot/matcher/quality"
	"redlinkbot/matcher/rank"
)

// Evaluate reports on the model. With no file of labels, it gives the result on
// the hidden langlinks, and the editors' templates, that training held out.
func (m *Matcher) Evaluate(ctx context.Context, labels string) (*quality.Report, error) {
	if err := m.ready(ctx); err != nil {
		return nil, err
	}
	estimate, err := m.model.estimate()
	if err != nil {
		return nil, err
	}
	report := quality.NewReport(fmt.Sprintf("Red links of %s matched with %s (method: %s)", m.Index.Source.Wiki, m.Index.Target.Wiki, m.model.Method), estimate)
	if labels != "" {
		outcomes, err := m.againstLabels(ctx, labels)
		if err != nil {
			return nil, err
		}
		report.Lead("given labels", outcomes)
	}
	return report, nil
}

// readLabels gives an outcome, not yet answered, for each title of a file.
func (m *Matcher) readLabels(path string) ([]quality.Outcome, error) {
	labels, err := m.readPairs(path)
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

func (m *Matcher) againstLabels(ctx context.Context, path string) ([]quality.Outcome, error) {
	outcomes, err := m.readLabels(path)
	if err != nil {
		return nil, err
	}
	answers, err := m.Match(ctx)
	if err != nil {
		return nil, err
	}
	p, newRanker := m.world.Pair, m.rankers()
	return outcomes, parallel.Each(ctx, "checking labels", len(outcomes), func() func(int) {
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
