package matcher

import (
	"context"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank/assign"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search/spelling"
)

const (
	maxRivals  = 5
	maxLinkers = 500
)

// Explain gives the answer for a red title with its evidence, its rivals and
// the articles that link to it. Its Match and Local are empty if it has no
// candidate. A title that nothing links to is matched by itself alone. Explain
// is not safe for concurrent use.
//
// If Match has been run, the answer is the stored one, in which titles have
// competed for articles. If Connect has, an unconnected article can be
// explained too.
func (m *Matcher) Explain(ctx context.Context, title string) (answer.Answer, error) {
	p := m.world.Pair
	id := p.Source.Lookup(title)
	if int(id) < p.Source.Articles() {
		return m.explainConnection(ctx, id)
	}
	if err := m.ready(ctx); err != nil {
		return answer.Answer{}, err
	}
	q, r := queryOf(p, title, m.model.Known), m.ranker()
	ranking := r.Rank(&q)
	rec := m.storedMatches(ctx).findOr(id, m.twinsInUse(), title, ranking)
	return explained(p, m.twinsInUse(), rec, r, &q, ranking), nil
}

func queryOf(p graph.Pair, title string, known knowledge.Base) features.Query {
	if id := p.Source.Lookup(title); id != graph.None {
		return redQuery(p, id, known, nil)
	}
	return titleQuery(p, title, known)
}

// storedMatches gives the answers of Match if they are at hand, and else none.
func (m *Matcher) storedMatches(ctx context.Context) *Answers {
	if m.matches == nil {
		a := &Answers{pair: m.world.Pair, twins: m.twinned(ctx)}
		if m.open(ctx, m.matchesFile(), func(f *datadir.File) { a.layout(sections{from: f}) }) != nil {
			a.records = nil // they may view a file that is closed again
		}
		m.matches = a
	}
	return m.matches
}

// findOr gives a title's stored answer, or else decides by its ranking alone.
func (a *Answers) findOr(id graph.ID, twins spelling.Index, title string, ranking rank.Ranking) record {
	rec, ok := a.find(id)
	if !ok {
		var claims [1]assign.Claim
		ranking.Claim(claims[:])
		rec = newRecord(a.pair, twins, id, title, ranking)
		rec.decide(a.pair, assign.Best(claims[:]))
	}
	return a.withTwin(rec)
}

// explained words a record, given the ranker's last ranking.
func explained(p graph.Pair, twins spelling.Index, rec record, r ranker, q *features.Query, ranking rank.Ranking) answer.Answer {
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
				Probability: float64(min(c.Probability, rec.Probability, 1-rec.Probability)), Reasons: cloned(r.Reasons(q, c))})
		}
	}
	if id, spelling, _ := twins.Find(p.Source, q.Title); id != graph.None {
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
