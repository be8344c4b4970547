package matcher

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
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
	explained, match := a.explain(r, title)
	explained.Misfits = misfits(m.world.Pair, r, m.scope().query(title), match)
	return explained, nil
}

// ExplainAll is [Answers.Explain] for many red titles, on all processors. It
// leaves out the misfits, which take a ranking for each linking article.
func (a *Answers) ExplainAll(ctx context.Context, titles []string) ([]answer.Answer, error) {
	if err := a.matcher.ready(ctx); err != nil {
		return nil, err
	}
	answers := make([]answer.Answer, len(titles))
	return answers, rankEach(ctx, "", a.matcher.idle, len(titles), func(r ranker, i int) {
		answers[i], _ = a.explain(r, titles[i])
	})
}

func (a *Answers) explain(r ranker, title string) (_ answer.Answer, match graph.ID) {
	s := a.matcher.scope()
	q := s.query(title)
	ranking := r.Rank(&q)
	rec := a.findOr(a.pair.Source.Lookup(title), s.spellings, title, ranking)
	return s.explained(rec, r, &q, ranking), rec.Match
}

// rankEach does some work for every i below n, with rankers from a pool. A crash,
// even on reading a mapped file, becomes a panic in the caller's goroutine, so
// that a server can survive it.
func rankEach(ctx context.Context, label string, rankers *sync.Pool, n int, work func(r ranker, i int)) error {
	var crashed atomic.Pointer[any]
	one := func(i int) {
		defer func() {
			switch cause := recover().(type) {
			case nil:
			case runtime.Error:
				crashed.Store(new(any(crash{cause, debug.Stack()})))
			default:
				crashed.Store(&cause)
			}
		}()
		r := rankers.Get().(ranker)
		work(r, i)
		rankers.Put(r)
	}
	err := parallel.Each(ctx, label, n, func() func(int) {
		debug.SetPanicOnFault(true)
		return one
	})
	if cause := crashed.Load(); cause != nil {
		panic(*cause)
	}
	return err
}

// A crash is a [runtime.Error] with the stack of the goroutine that met it.
type crash struct {
	cause runtime.Error
	stack []byte
}

func (c crash) Error() string { return fmt.Sprintf("%v\n%s", c.cause, c.stack) }
func (crash) RuntimeError()   {}

// findOr gives a title's stored answer, or else decides by its ranking alone.
func (a *Answers) findOr(id graph.ID, spellings spelling.Index, title string, ranking rank.Ranking) record {
	rec, ok := a.find(id)
	if !ok {
		rec = scope{Pair: a.pair, spellings: spellings}.alone(title, ranking)
	}
	return a.flagged(rec)
}

// evidence is a ranked candidate with its reasons, in a form that outlasts the ranking.
type evidence struct {
	article     graph.ID
	probability float32
	reasons     []answer.Reason
}

// evidenceOf words the best choices of the ranker's last ranking, and one more
// article wherever it stands.
func evidenceOf(r ranker, q *features.Query, ranking rank.Ranking, article graph.ID) (all []evidence) {
	for i, c := range ranking.Choices {
		if i <= maxRivals || c.Article == article {
			all = append(all, evidence{c.Article, c.Probability, cloned(r.Reasons(q, c))})
		}
	}
	return all
}

// explained words a record, given the ranker's last ranking.
func (s scope) explained(rec record, r ranker, q *features.Query, ranking rank.Ranking) answer.Answer {
	return s.withEvidence(rec, q, evidenceOf(r, q, ranking, rec.Match))
}

func (s scope) withEvidence(rec record, q *features.Query, candidates []evidence) answer.Answer {
	p := s.Pair
	a := rec.answer(p)
	a.Title = strings.Clone(q.Title)
	for _, id := range q.Linkers[:min(len(q.Linkers), maxLinkers)] {
		a.Linkers = append(a.Linkers, strings.Clone(p.Source.Title(id)))
	}
	for _, c := range candidates {
		if c.article == rec.Match {
			a.Reasons = c.reasons
		} else if len(a.Rivals) < maxRivals {
			a.Rivals = append(a.Rivals, answer.Rival{Match: strings.Clone(p.Target.Title(c.article)),
				Probability: float64(min(c.probability, rec.Probability, 1-rec.Probability)), Reasons: c.reasons})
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
