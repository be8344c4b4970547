package matcher

import (
	"context"
	"fmt"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

// EvaluateOptions are all optional.
type EvaluateOptions struct {
	// Labels is a file of right answers, as [quality.ReadLabels] reads it.
	Labels string
	// Connect evaluates that job instead of red links. So does a file of labels
	// in which most titles are articles.
	Connect bool
	ConnectOptions
}

// Evaluate reports on a job. With no labels, it gives the result on the hidden
// langlinks, and the editors' templates, that training held out.
func (m *Matcher) Evaluate(ctx context.Context, o EvaluateOptions) (report *quality.Report, err error) {
	var labels []quality.Label
	if o.Labels != "" {
		if labels, err = quality.ReadLabels(o.Labels, m.world.Pair); err != nil {
			return nil, err
		}
	}
	counts := m.countLabels(labels)
	if o.Connect || 2*counts.articles > len(labels) {
		report, err = m.evaluateConnections(ctx, o.ConnectOptions, labels)
		counts.articles = 0 // as they should be
	} else {
		report, err = m.evaluateRedLinks(ctx, labels)
	}
	if err != nil {
		return nil, err
	}
	report.Notes = counts.notes(m.Index.Source.Wiki, m.Index.Target.Wiki)
	return report, nil
}

const givenLabels = "given labels"

// labelCounts counts the labels that the index cannot bear out.
type labelCounts struct{ articles, unknownTitles, unknownMatches int }

func (m *Matcher) countLabels(labels []quality.Label) (c labelCounts) {
	exists := func(title string) bool { return m.world.Target.Lookup(title) != graph.None }
	for _, label := range labels {
		switch id := m.world.Source.Lookup(label.Title); {
		case id == graph.None:
			c.unknownTitles++
		case int(id) < m.world.Source.Articles():
			c.articles++
		}
		if len(label.Right) > 0 && !slices.ContainsFunc(label.Right, exists) {
			c.unknownMatches++
		}
	}
	return c
}

func (c labelCounts) notes(source, target string) (notes []string) {
	note := func(count int, what string) {
		if count > 0 {
			notes = append(notes, fmt.Sprintf("Labels whose %s: %d.", what, count))
		}
	}
	note(c.articles, "title is an article of "+source+", and so gets no answer")
	note(c.unknownTitles, "title is neither an article nor a red link in "+source)
	note(c.unknownMatches, "match is not in the index of "+target+", and so cannot be found")
	return notes
}

func outcomeOf(label quality.Label, a answer.Answer) quality.Outcome {
	o := label.Outcome(a.Match, a.Probability)
	o.Linking = a.Linking
	return o
}

func (m *Matcher) evaluateConnections(
	ctx context.Context, o ConnectOptions, labels []quality.Label,
) (*quality.Report, error) {
	c, err := m.Connect(ctx, o)
	if err != nil {
		return nil, err
	}
	heading := fmt.Sprintf("Unconnected articles of %s matched with %s", m.Index.Source.Wiki, m.Index.Target.Wiki)
	report := quality.NewReport(heading, c.estimate)
	if labels == nil {
		return report, nil
	}
	var outcomes []quality.Outcome
	for _, label := range labels {
		a, _ := c.Of(label.Title)
		// The other candidates are not stored, so candidate recall is a floor.
		outcomes = append(outcomes, outcomeOf(label, a))
	}
	report.Lead(givenLabels, outcomes)
	return report, nil
}

func (m *Matcher) evaluateRedLinks(ctx context.Context, labels []quality.Label) (*quality.Report, error) {
	if err := m.ready(ctx); err != nil {
		return nil, err
	}
	estimate, err := m.model.estimate()
	if err != nil {
		return nil, err
	}
	heading := fmt.Sprintf("Red links of %s matched with %s (method: %s)",
		m.Index.Source.Wiki, m.Index.Target.Wiki, m.model.Method)
	report := quality.NewReport(heading, estimate)
	if labels == nil {
		return report, nil
	}
	outcomes, err := m.answerLabels(ctx, labels)
	report.Lead(givenLabels, outcomes)
	return report, err
}

func (m *Matcher) answerLabels(ctx context.Context, labels []quality.Label) ([]quality.Outcome, error) {
	answers, err := m.Match(ctx)
	if err != nil {
		return nil, err
	}
	s, newRanker := m.scope(), m.rankers()
	outcomes := make([]quality.Outcome, len(labels))
	return outcomes, parallel.Each(ctx, "checking labels", len(labels), func() func(int) {
		r := newRanker()
		return func(i int) {
			label := labels[i]
			if int(s.Source.Lookup(label.Title)) < s.Source.Articles() {
				outcomes[i] = label.Outcome("", 0)
				return
			}
			q := s.query(label.Title)
			ranking := r.Rank(&q)
			a, stored := answers.Of(label.Title)
			if !stored {
				a = s.alone(label.Title, ranking).answer(s.Pair)
			}
			outcomes[i] = outcomeOf(label, a)
			outcomes[i].Found = outcomes[i].Found || slices.ContainsFunc(ranking.Choices, func(c rank.Choice) bool {
				return slices.Contains(label.Right, s.Target.Title(c.Article))
			})
		}
	})
}
