package matcher

import (
	"context"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search/spelling"
)

// A Subgraph matches red links among a few pages fetched through the API. It is not
// safe for concurrent use.
type Subgraph struct {
	trained  *Matcher // or nil
	language *language.Model
	known    knowledge.Base
	reading  language.Reading
	gatherer features.Gatherer
}

// NewSubgraph uses the model of a matcher, which may be nil, if it has one for the
// two wikis. Otherwise it has the built-in starter weights, and learns what it
// can from the interlanguage links of the pages that it is given.
func NewSubgraph(source, target string, m *Matcher) *Subgraph {
	if m != nil && m.language() != nil && m.Index.Source.Wiki == source && m.Index.Target.Wiki == target {
		return &Subgraph{trained: m, language: m.model.Language, known: m.model.Known}
	}
	return &Subgraph{language: language.Learn(graph.Language(source), nil)}
}

// Trained reports whether a trained model is in use.
func (l *Subgraph) Trained() bool { return l.trained != nil }

// Spellings guesses a title's form in the target, to search the wiki for.
func (l *Subgraph) Spellings(title string) []string {
	l.reading.Read(l.language, title)
	return l.reading.Spellings()
}

// Candidates gives target titles that the index has and that are worth
// fetching for a title, and the local article that the title may misspell. It
// gives nothing without a trained model.
func (l *Subgraph) Candidates(title string) (target, local []string) {
	m := l.trained
	if m == nil {
		return nil, nil
	}
	world := m.world
	world.Language = l.language
	q := queryOf(world.Pair, title, l.known)
	candidates, _ := l.gatherer.Gather(&world, &q)
	for i := range candidates {
		target = append(target, strings.Clone(candidates[i].Title))
	}
	if id, spelling, _ := m.spellings.Find(world.Source, title); id != graph.None {
		local = append(local, strings.Clone(spelling))
	}
	return target, local
}

func (l *Subgraph) world(ctx context.Context, pages graph.Pair) (_ *features.World, err error) {
	w := &features.World{Pair: pages, Language: l.language, Translated: graph.Anchors(pages.Target)}
	if l.trained == nil {
		w.Language = rank.LearnLanguage(w, titlePairs(pages, examples.Anchors(pages), l.known), nil)
	}
	w.Search, err = search.Build(ctx, pages.Target)
	return w, err
}

// Match gives explained answers for those of the titles that are red in the
// pages and have a candidate, in their order.
func (l *Subgraph) Match(ctx context.Context, pages graph.Pair, titles []string) ([]answer.Answer, error) {
	world, err := l.world(ctx, pages)
	if err != nil {
		return nil, err
	}
	r, known := &rank.Ranker{World: world, Weights: rank.Untrained()}, l.known
	if l.trained != nil {
		r.Weights = &l.trained.model.Subgraph
	}
	spellings, none := spelling.Build(pages.Source), &Answers{pair: pages}
	var answers []answer.Answer
	for _, title := range titles {
		if id := pages.Source.Lookup(title); int(id) >= pages.Source.Articles() && ctx.Err() == nil {
			q := queryOf(pages, title, known)
			ranking := r.Rank(&q)
			answers = append(answers, explained(pages, spellings, none.findOr(id, spellings, title, ranking), r, &q, ranking))
		}
	}
	return slices.DeleteFunc(answers, func(a answer.Answer) bool { return a.Match == "" && a.Local == "" }), ctx.Err()
}
