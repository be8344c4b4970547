package matcher

import (
	"context"
	"slices"
	"strings"

	"redlinkbot/matcher/answer"
	"redlinkbot/matcher/evidence"
	"redlinkbot/matcher/graph"
	"redlinkbot/matcher/hidden"
	"redlinkbot/matcher/knowledge"
	"redlinkbot/matcher/language"
	"redlinkbot/matcher/rank"
	"redlinkbot/matcher/search"
	"redlinkbot/matcher/twin"
)

// Live matches red links among a few pages fetched through the API. It is not
// safe for concurrent use.
type Live struct {
	trained  *Matcher // or nil
	language *language.Model
	known    knowledge.Base
	reading  language.Reading
	gatherer evidence.Gatherer
}

// NewLive uses the model of a matcher, which may be nil, if it has one for the
// two wikis. Otherwise it has the built-in starter weights, and learns what it
// can from the interlanguage links of the pages that it is given.
func NewLive(source, target string, m *Matcher) *Live {
	if m != nil && m.language() != nil && m.Index.Source.Wiki == source && m.Index.Target.Wiki == target {
		return &Live{trained: m, language: m.model.Language, known: m.model.Known}
	}
	return &Live{language: language.Learn(graph.Language(source), nil)}
}

// Trained reports whether a trained model is in use.
func (l *Live) Trained() bool { return l.trained != nil }

// Spellings guesses a title's form in the target, to search the wiki for.
func (l *Live) Spellings(title string) []string {
	l.reading.Read(l.language, title)
	return l.reading.Spellings()
}

// Candidates gives target titles that the index has and that are worth
// fetching for a title, and the local article that the title may misspell. It
// gives nothing without a trained model.
func (l *Live) Candidates(title string) (target, local []string) {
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
	if id, spelling, _ := m.twins.Find(world.Source, title); id != graph.None {
		local = append(local, strings.Clone(spelling))
	}
	return target, local
}

func (l *Live) world(ctx context.Context, pages graph.Pair) (_ *evidence.World, err error) {
	w := &evidence.World{Pair: pages, Language: l.language, Translated: graph.Anchors(pages.Target)}
	if l.trained == nil {
		w.Language = rank.LearnLanguage(w, titlePairs(pages, hidden.Anchors(pages), l.known), nil)
	}
	w.Search, err = search.Build(ctx, pages.Target)
	return w, err
}

// Match gives explained answers for those of the titles that are red in the
// pages and have a candidate, in their order.
func (l *Live) Match(ctx context.Context, pages graph.Pair, titles []string) ([]answer.Answer, error) {
	world, err := l.world(ctx, pages)
	if err != nil {
		return nil, err
	}
	r, known := &rank.Ranker{World: world, Weights: rank.Untrained()}, l.known
	if l.trained != nil {
		r.Weights = &l.trained.model.Live
	}
	twins, none := twin.Build(pages.Source), &Answers{pair: pages}
	var answers []answer.Answer
	for _, title := range titles {
		if id := pages.Source.Lookup(title); int(id) >= pages.Source.Articles() && ctx.Err() == nil {
			q := queryOf(pages, title, known)
			ranking := r.Rank(&q)
			answers = append(answers, explained(pages, twins, none.findOr(id, twins, title, ranking), r, &q, ranking))
		}
	}
	return slices.DeleteFunc(answers, func(a answer.Answer) bool { return a.Match == "" && a.Local == "" }), ctx.Err()
}
