package matcher

import (
	"context"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/baseline"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// A Pair is a red title and one of its candidates. Its fields hold only while
// it is visited.
type Pair struct {
	Title, Candidate string
	Probability      float32 // before titles compete
	Features         []float32
}

// Features names the features of the model's pairs.
func (m *Matcher) Features(ctx context.Context) ([]string, error) {
	if err := m.ready(ctx); err != nil {
		return nil, err
	}
	if m.model.Method == Paper {
		return baseline.Features, nil
	}
	var names []string
	for _, f := range features.Features {
		names = append(names, f.Name)
	}
	return names, nil
}

// Pairs visits the ranked candidates of each red title that is wanted, given
// the number of articles that link to it.
func (m *Matcher) Pairs(
	ctx context.Context, wanted func(title string, linking int) bool, visit func(Pair) error,
) error {
	if err := m.ready(ctx); err != nil {
		return err
	}
	s, r := m.scope(), m.rankers()()
	task := progress.Start(ctx, "describing pairs", int64(s.Source.Reds()))
	defer task.Done()
	for i := 0; i < s.Source.Reds() && ctx.Err() == nil; i++ {
		task.Add(1)
		title := s.Source.Title(m.red(i))
		if !wanted(title, s.Source.Degree(m.red(i)).In) {
			continue
		}
		q := s.query(title)
		for _, c := range r.Rank(&q).Choices {
			if err := visit(Pair{title, s.Target.Title(c.Article), c.Probability, c.Features}); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}
