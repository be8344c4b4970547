package matcher

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search/spelling"
)

// ErrNotRed means that a title is an article's, or a redirect's.
var ErrNotRed = errors.New("that is no red link")

const (
	maxRivals  = 5
	maxLinkers = 500
)

// Explain gives the answer for a red title with its evidence, its rivals and
// the articles that link to it. Its Match and Local are empty if it has no
// candidate. A title that nothing links to is matched by itself alone.
//
// Other titles do not compete with it for its match, as they do in
// [Matcher.Match]; [Answers.Explain] gives the result of that.
func (m *Matcher) Explain(ctx context.Context, title string) (answer.Answer, error) {
	return (&Answers{matcher: m, pair: m.world.Pair}).Explain(ctx, title)
}

// Explain is [Matcher.Explain] for one of these answers, of Match or of Connect.
func (a *Answers) Explain(ctx context.Context, title string) (answer.Answer, error) {
	m, id := a.matcher, a.pair.Source.Lookup(title)
	if int(id) < a.pair.Source.Articles() {
		rec, ok := a.find(id)
		if !ok {
			return answer.Answer{}, fmt.Errorf("%w: %s has the article %q", ErrNotRed, m.Index.Source.Wiki,
				a.pair.Source.Title(id))
		}
		world := m.world
		world.Language = m.languageOrPrior()
		return explainConnection(&world, m.known(), rec, a.notes[id]), nil
	}
	if err := m.ready(ctx); err != nil {
		return answer.Answer{}, err
	}
	r := m.ranker()
	defer m.idle.Put(r)
	s := m.scope()
	q := s.query(title)
	ranking := r.Rank(&q)
	rec := a.findOr(id, m.spellingsInUse(), title, ranking)
	explained := s.explained(rec, r, &q, ranking)
	explained.Misfits = misfits(s.Pair, r, q, rec.Match)
	return explained, nil
}

// findOr gives a title's stored answer, or else decides by its ranking alone.
func (a *Answers) findOr(id graph.ID, spellings spelling.Index, title string, ranking rank.Ranking) record {
	rec, ok := a.find(id)
	if !ok {
		rec = scope{Pair: a.pair, spellings: spellings}.alone(title, ranking)
	}
	return a.flagged(rec)
}

// explained words a record, given the ranker's last ranking.
func (s scope) explained(rec record, r ranker, q *features.Query, ranking rank.Ranking) answer.Answer {
	p := s.Pair
	a := rec.answer(p)
	a.Title = strings.Clone(q.Title)
	for _, id := range q.Linkers[:min(len(q.Linkers), maxLinkers)] {
		a.Linkers = append(a.Linkers, strings.Clone(p.Source.Title(id)))
	}
	for _, c := range ranking.Choices {
		if c.Article == rec.Match {
			a.Reasons = cloned(r.Reasons(q, c))
		} else if len(a.Rivals) < maxRivals {
			a.Rivals = append(a.Rivals, answer.Rival{Match: strings.Clone(p.Target.Title(c.Article)),
				Probability: float64(min(c.Probability, rec.Probability, 1-rec.Probability)),
				Reasons:     cloned(r.Reasons(q, c))})
		}
	}
	if id, spelling, _ := s.spellings.Find(p.Source, q.Title); id != graph.None {
		a.Reasons = slices.Insert(a.Reasons, 0, answer.Reason{Code: answer.Respelling, Source: strings.Clone(spelling)})
	}
	return a
}

func cloned(reasons []answer.Reason) []answer.Reason {
	for i := range reasons {
		reasons[i].Source, reasons[i].Target = strings.Clone(reasons[i].Source), strings.Clone(reasons[i].Target)
	}
	return reasons
}
