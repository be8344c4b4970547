// Package apimatch matches red links with what the two wikis' APIs say today.
//
// For a batch of red titles it gathers a small graph: some of the articles that
// link to each, their versions in the target wiki, and what those link to. It
// adds candidates from the index or from the target's search, and ranks them.
// Then it fetches the links and redirects of each title's best few, and ranks
// again. An answer is given only if its match has been fetched.
//
// A [Draft] joins each batch's graph as one more linking article, whose version
// in the target wiki is its original.
//
// A context from [mwapi.WithBudget] bounds the requests.
package apimatch

import (
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// BatchSize is how many titles are best matched together.
const BatchSize = 50

// Limits for one title.
const (
	maxLinkers  = 20 // whose interlanguage links are looked up
	maxVoters   = 4  // linkers whose target versions are read
	maxHits     = 5  // of one search
	maxSurveyed = 3  // rivals whose own links are read
	rounds      = 2  // of fetching the best candidates
)

// A Finder is not safe for concurrent use.
type Finder struct {
	source, target *mwapi.Client
	sourceName     string
	targetName     string
	matcher        *matcher.Subgraph
	index          graph.Pair // zero without a trained model
}

// New uses the index and the model of m, which may be nil, if they are for the
// config's wikis.
func New(c *config.Config, source, target *mwapi.Client, m *matcher.Matcher) (*Finder, error) {
	f := &Finder{source: source, target: target, sourceName: c.Source.Name, targetName: c.Target.Name}
	if f.matcher = matcher.NewSubgraph(c.Source.Name, c.Target.Name, m); f.matcher.Trained() {
		f.index = m.Index.Pair
		return f, nil
	}
	return f, f.matcher.UseDictionary(c.Dictionary, c.Source.Name, c.Target.Name)
}

// Trained reports whether a trained model is in use.
func (f *Finder) Trained() bool { return f.matcher.Trained() }

// Match gives explained answers for those of the titles that are red and have
// a candidate. Of the articles that link to a title, those in first are read
// before the others.
func (f *Finder) Match(ctx context.Context, titles, first []string) ([]answer.Answer, error) {
	return newGathering(f, first).match(ctx, titles)
}

func (g *gathering) match(ctx context.Context, titles []string) ([]answer.Answer, error) {
	if err := g.fetchRed(ctx, titles); err != nil || len(g.red) == 0 {
		return nil, err
	}
	steps := []func(context.Context) error{g.fetchLinkers, g.fetchNeighbours, g.fetchVersions, g.fetchCandidates}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	return g.rank(ctx, g.surveyLeaders)
}

// rank alternates between ranking and fetching what the ranking rests on. The
// function fetch reports whether there was anything left to fetch.
func (g *gathering) rank(
	ctx context.Context, fetch func(context.Context, []answer.Answer) (bool, error),
) ([]answer.Answer, error) {
	for round := 0; ; round++ {
		answers, err := g.answers(ctx)
		if err != nil {
			return nil, err
		}
		if round == rounds {
			return g.finish(answers), nil
		}
		fetched, err := fetch(ctx, answers)
		if err != nil {
			return nil, err
		}
		if !fetched {
			return g.finish(answers), nil
		}
	}
}

// surveyLeaders fetches each title's best candidates, with their links and
// their local versions.
func (g *gathering) surveyLeaders(ctx context.Context, answers []answer.Answer) (bool, error) {
	var titles []string
	for _, a := range answers {
		titles = append(titles, a.Match)
		for _, rival := range a.Rivals[:min(len(a.Rivals), maxSurveyed)] {
			titles = append(titles, rival.Match)
		}
	}
	titles = slices.DeleteFunc(titles, func(title string) bool { return title == "" || g.surveyed[title] })
	if err := g.survey(ctx, titles); err != nil {
		return false, err
	}
	locals, err := g.fetchLocalVersions(ctx, answers, titles)
	return len(titles) > 0 || locals, err
}

// answers ranks in the graph as it is.
func (g *gathering) answers(ctx context.Context) ([]answer.Answer, error) {
	if g.draft != nil {
		return g.draftAnswers(ctx)
	}
	return g.matcher.Match(ctx, Pair(g.pages), g.red)
}

// finish keeps the answers whose pages have been seen today, and counts all of
// a title's linkers, of which the graph held a few.
func (g *gathering) finish(answers []answer.Answer) []answer.Answer {
	for i, a := range answers {
		linkers := slices.DeleteFunc(slices.Clone(g.linkers[a.Title]), func(l string) bool { return l == noArticle })
		answers[i].Linking, answers[i].Linkers = len(linkers), linkers[:min(len(linkers), maxLinkers)]
	}
	return slices.DeleteFunc(answers, func(a answer.Answer) bool {
		return a.Match != "" && !g.seenTarget[a.Match] || a.Local != "" && !g.seenSource[a.Local]
	})
}
