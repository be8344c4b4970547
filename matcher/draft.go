package matcher

import (
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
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
}

// MatchDraft gives explained answers for those of a draft's red titles that have
// a candidate, in their order. The titles need not be known to the index. What
// the draft's original links to is the strongest evidence, and the titles
// compete for those links.
func (m *Matcher) MatchDraft(ctx context.Context, d Draft, titles []string) ([]answer.Answer, error) {
	if err := m.ready(ctx); err != nil {
		return nil, err
	}
	r := m.ranker()
	defer m.idle.Put(r)
	return matchDraft(ctx, m.scope(), r, d, titles)
}

// MatchDraft is [Matcher.MatchDraft] among pages fetched through the API.
func (s *Subgraph) MatchDraft(ctx context.Context, pages graph.Pair, d Draft, titles []string) ([]answer.Answer, error) {
	r, err := s.ranker(ctx, pages)
	if err != nil {
		return nil, err
	}
	return matchDraft(ctx, scope{pages, spelling.Build(pages.Source), s.known}, r, d, titles)
}

// draftLeak is the share of its odds that a title keeps on an article that
// another title of the same draft surely names.
const draftLeak = 0.2

func matchDraft(ctx context.Context, s scope, r ranker, d Draft, titles []string) ([]answer.Answer, error) {
	page := d.resolve(s.Pair)
	queries := make([]features.Query, len(titles))
	claims := make([]assign.Claim, len(titles)*claimsPerTitle)
	for i, title := range titles {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var ranking rank.Ranking
		queries[i], ranking = rankInDraft(s, r, page, title)
		ranking.Claim(claims[i*claimsPerTitle:][:claimsPerTitle])
	}
	assign.Settle(claims, claimsPerTitle, draftLeak)
	var answers []answer.Answer
	for i := range queries {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		q := &queries[i]
		ranking := r.Rank(q)
		rec := s.newRecord(s.redID(q.Title), q.Title, ranking)
		rec.decide(s.Pair, assign.Best(claims[i*claimsPerTitle:][:claimsPerTitle]))
		if rec.found() {
			answers = append(answers, s.explained(rec, r, q, ranking))
		}
	}
	return answers, nil
}

// rankInDraft uses the title's other linking articles too, unless the draft
// seems to mean something else than they do.
func rankInDraft(s scope, r ranker, page *features.Draft, title string) (features.Query, rank.Ranking) {
	q := s.query(title)
	q.Draft = page
	q.Linkers = slices.DeleteFunc(q.Linkers, func(id graph.ID) bool { return id == page.Article })
	if len(q.Linkers) > 0 {
		alone := q
		alone.Linkers = nil
		if best := r.Rank(&q).Best(); best != graph.None && newFitJudge(r, q, best).misfit(&alone) {
			q = alone
		}
	}
	return q, r.Rank(&q)
}

func (d Draft) resolve(p graph.Pair) *features.Draft {
	page := &features.Draft{Article: p.Source.Lookup(d.Article), Original: p.Target.Lookup(d.Original)}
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
