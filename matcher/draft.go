package matcher

import (
	"context"
	"math"
	"slices"
	"sync"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank/assign"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search/spelling"
)

// A Draft is the page that some red links stand in. All its fields are optional.
type Draft struct {
	// Article is its title, if the source wiki has it.
	Article string
	// Links are the titles of its links that are not red.
	Links []string
	// Original is the target article that it translates. The default is the
	// counterpart of Article.
	Original string
	// OriginalLinks are the titles that the original links to. The default is
	// what the index has, which is only a sample if the original has no local version.
	OriginalLinks []string
	// Around holds, by title, the words beside its link. They may tell namesakes apart.
	Around map[string]string
}

// MatchDraft gives explained answers for those of a draft's red titles that have
// a candidate, in their order. The titles need not be known to the index. What
// the draft's original links to is the strongest evidence, and the titles
// compete for those links.
func (m *Matcher) MatchDraft(ctx context.Context, d Draft, titles []string) ([]answer.Answer, error) {
	if err := m.ready(ctx); err != nil {
		return nil, err
	}
	return matchDraft(ctx, m.scope(), m.idle, d, titles)
}

// MatchDraft is [Matcher.MatchDraft] among pages fetched through the API.
func (s *Subgraph) MatchDraft(ctx context.Context, pages graph.Pair, d Draft,
	titles []string) ([]answer.Answer, error) {
	rankers, err := s.rankers(ctx, pages)
	if err != nil {
		return nil, err
	}
	return matchDraft(ctx, scope{pages, spelling.Build(pages.Source), s.known}, rankers, d, titles)
}

// A claimant is a title of a draft, with what is kept of its ranking.
type claimant struct {
	query    features.Query
	record   record
	evidence []evidence
	claims   [claimsPerTitle]assign.Claim
	fits     [claimsPerTitle]float32
}

func matchDraft(ctx context.Context, s scope, rankers *sync.Pool, d Draft, titles []string) ([]answer.Answer, error) {
	page := d.resolve(s.Pair)
	claimants := make([]claimant, len(titles))
	err := rankEach(ctx, "ranking red links", rankers, len(titles), func(r ranker, i int) {
		claimants[i] = rankInDraft(s, r, page, titles[i])
	})
	if err != nil {
		return nil, err
	}
	bestFit := map[graph.ID]float32{} // of the titles that likely name an article
	for _, c := range claimants {
		for n, claim := range c.claims {
			if fit, claimed := bestFit[claim.Article]; claim.Probability >= answer.Likely &&
				(!claimed || c.fits[n] > fit) {
				bestFit[claim.Article] = c.fits[n]
			}
		}
	}
	var answers []answer.Answer
	for _, c := range claimants {
		c.yield(bestFit)
		c.record.decide(s.Pair, assign.Best(c.claims[:]))
		if c.record.found() {
			answers = append(answers, s.withEvidence(c.record, &c.query, c.evidence))
		}
	}
	return answers, nil
}

const (
	// fitTolerance is how much worse, in log odds, a second spelling of one name may fit.
	fitTolerance = 1
	// secondTitle is the most odds that a title which fits worse than that starts from.
	secondTitle = 10
)

// yield lowers the claims on articles that another title of the draft fits better.
func (c *claimant) yield(bestFit map[graph.ID]float32) {
	none := assign.None(c.claims[:])
	total := none
	for n := range c.claims {
		claim := &c.claims[n]
		if fit, claimed := bestFit[claim.Article]; claimed && c.fits[n] < fit-fitTolerance {
			worse := float32(math.Exp(float64(c.fits[n] - fit + fitTolerance)))
			claim.Probability = min(claim.Probability, secondTitle*none) * worse
		}
		total += claim.Probability
	}
	for n := range c.claims {
		c.claims[n].Probability /= total
	}
}

// rankInDraft uses the title's other linking articles too, unless the draft
// seems to mean something else than they do.
func rankInDraft(s scope, r ranker, page *features.Draft, title string) claimant {
	q := s.query(title)
	q.Draft = page
	q.Linkers = slices.DeleteFunc(q.Linkers, func(id graph.ID) bool { return id == page.Article })
	c, alone := newClaimant(s, r, q), q
	alone.Linkers = nil
	if best := c.claims[0].Article; len(q.Linkers) > 0 && best != graph.None && newFitJudge(r, q, best).misfit(&alone) {
		return newClaimant(s, r, alone)
	}
	return c
}

func newClaimant(s scope, r ranker, q features.Query) claimant {
	ranking := r.Rank(&q)
	c := claimant{query: q, record: s.newRecord(s.redID(q.Title), q.Title, ranking)}
	ranking.Claim(c.claims[:])
	for n, choice := range ranking.Choices[:min(len(ranking.Choices), claimsPerTitle)] {
		c.fits[n] = choice.Fit
	}
	respelt := graph.None // the match, if the title turns out to misspell a local one
	if c.record.Local != graph.None {
		respelt = s.Source.Counterpart(c.record.Local)
	}
	c.evidence = evidenceOf(r, &q, ranking, respelt)
	return c
}

func (d Draft) resolve(p graph.Pair) *features.Draft {
	page := &features.Draft{Article: p.Source.Lookup(d.Article), Original: p.Target.Lookup(d.Original), Around: d.Around}
	if int(page.Article) >= p.Source.Articles() {
		page.Article = graph.None
	} else if d.Original == "" {
		page.Original = p.Source.Counterpart(page.Article)
	}
	page.Links, page.OriginalLinks = articlesNamed(p.Source, d.Links), articlesNamed(p.Target, d.OriginalLinks)
	if d.Links == nil && page.Article != graph.None {
		page.Links = p.Source.Links(page.Article, nil)
	}
	if d.OriginalLinks == nil && page.Original != graph.None {
		page.OriginalLinks = p.Target.Links(page.Original, nil)
	}
	return page
}

func articlesNamed(w graph.Wiki, titles []string) []graph.ID {
	var ids []graph.ID
	for _, title := range titles {
		if id := w.Lookup(title); int(id) < w.Articles() {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
