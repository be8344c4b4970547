package matcher

import (
	"context"
	"strings"
	"sync"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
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
func (s *Subgraph) Trained() bool { return s.trained != nil }

// Spellings guesses a title's form in the target, to search the wiki for.
func (s *Subgraph) Spellings(title string) []string {
	s.reading.Read(s.language, title)
	return s.reading.Spellings()
}

// Candidates gives target titles that the index has and that are worth
// fetching for a title, and the local article that the title may misspell. It
// gives nothing without a trained model.
func (s *Subgraph) Candidates(title string) (target, local []string) {
	m := s.trained
	if m == nil {
		return nil, nil
	}
	world := m.world
	world.Language = s.language
	q := scope{Pair: world.Pair, known: s.known}.query(title)
	candidates, _ := s.gatherer.Gather(&world, &q)
	for i := range candidates {
		target = append(target, strings.Clone(candidates[i].Title))
	}
	if id, spelling, _ := m.spellings.Find(world.Source, title); id != graph.None {
		local = append(local, strings.Clone(spelling))
	}
	return target, local
}

func (s *Subgraph) world(ctx context.Context, pages graph.Pair) (*features.World, error) {
	w := &features.World{Pair: pages, Language: s.language}
	if s.trained == nil {
		w.Language = rank.LearnLanguage(w, titlePairs(pages, examples.Anchors(pages), s.known), nil)
	} else {
		w.Editions = editionsOf(pages.Target, s.trained.world.Pair)
	}
	return w, w.Index(ctx)
}

// editionsOf gives the titles that an index has in other editions for some pages.
func editionsOf(pages graph.Wiki, indexed graph.Pair) []graph.Edition {
	var editions []graph.Edition
	for _, whole := range indexed.Editions {
		var text strings.Builder
		ends := make([]uint32, pages.Articles())
		for id := range ends {
			if there := indexed.Target.Lookup(pages.Title(graph.ID(id))); there != graph.None {
				text.WriteString(whole.Title(there))
			}
			ends[id] = uint32(text.Len())
		}
		editions = append(editions, graph.Edition{Language: whole.Language, Text: text.String(), Ends: ends})
	}
	return editions
}

func (s *Subgraph) rankers(ctx context.Context, pages graph.Pair) (*sync.Pool, error) {
	world, err := s.world(ctx, pages)
	weights := rank.Untrained()
	if s.trained != nil {
		weights = &s.trained.model.Subgraph
	}
	return &sync.Pool{New: func() any { return &rank.Ranker{World: world, Weights: weights} }}, err
}

// Match gives explained answers for those of the titles that are red in the
// pages and have a candidate, in their order.
func (s *Subgraph) Match(ctx context.Context, pages graph.Pair, titles []string) ([]answer.Answer, error) {
	rankers, err := s.rankers(ctx, pages)
	if err != nil {
		return nil, err
	}
	within := scope{pages, spelling.Build(pages.Source), s.known}
	r := rankers.Get().(ranker)
	var answers []answer.Answer
	for _, title := range titles {
		if within.redID(title) == graph.None || ctx.Err() != nil {
			continue
		}
		q := within.query(title)
		ranking := r.Rank(&q)
		if rec := within.alone(title, ranking); rec.found() {
			a := within.explained(rec, r, &q, ranking)
			a.Misfits = misfits(pages, r, q, rec.Match)
			answers = append(answers, a)
		}
	}
	return answers, ctx.Err()
}
