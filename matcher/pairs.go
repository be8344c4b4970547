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

// Pairs visits the ranked candidates of each red title that has at least that
// many linking articles.
func (m *Matcher) Pairs(ctx context.Context, linking int, visit func(Pair) error) error {
	if err := m.ready(ctx); err != nil {
		return err
	}
	p, r := m.world.Pair, m.ranker()
	task := progress.Start(ctx, "describing pairs", int64(p.Source.Reds()))
	defer task.Done()
	for i := 0; i < p.Source.Reds() && ctx.Err() == nil; i++ {
		if task.Add(1); p.Source.Degree(m.red(i)).In < linking {
			continue
		}
		q := redQuery(p, m.red(i), m.model.Known, nil)
		for _, c := range r.Rank(&q).Choices {
			if err := visit(Pair{q.Title, p.Target.Title(c.Article), c.Probability, c.Features}); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}
