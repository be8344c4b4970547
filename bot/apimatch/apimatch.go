// Package apimatch matches red links with what the two wikis' APIs say today.
//
// For a batch of red titles it gathers a small graph: some of the articles that
// link to each, their versions in the target wiki, and what those link to. It
// adds candidates from the index or from the target's search, and ranks them.
// Then it fetches the links and redirects of each title's best few, and ranks
// again. An answer is given only if its match has been fetched.
//
// A context from [mwapi.WithBudget] bounds the requests.
package apimatch

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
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

// Article matches an article's red links, the likeliest first, and counts them.
// With an error, it gives the answers that it has.
func (f *Finder) Article(ctx context.Context, title string) (answers []answer.Answer, red int, _ error) {
	page, err := f.source.Page(ctx, title, mwapi.PageQuery{Follow: true})
	if err != nil {
		return nil, 0, err
	}
	if !isArticle(page) {
		return nil, 0, fmt.Errorf("%s has no article %q", f.sourceName, title)
	}
	linked, err := f.source.Linked(ctx, []string{page.Title}, mwapi.PageQuery{})
	maps.DeleteFunc(linked, func(_ string, p mwapi.Page) bool { return !p.Missing || p.Invalid })
	task := progress.Start(ctx, "matching red links", int64(len(linked)))
	defer task.Done()
	for batch := range slices.Chunk(slices.Sorted(maps.Keys(linked)), BatchSize) {
		if err == nil {
			var more []answer.Answer
			more, err = f.Match(ctx, batch, []string{page.Title})
			answers = append(answers, more...)
			task.Add(int64(len(batch)))
		}
	}
	slices.SortStableFunc(answers, func(a, b answer.Answer) int { return cmp.Compare(b.Probability, a.Probability) })
	return answers, len(linked), err
}

// Match gives explained answers for those of the titles that are red and have
// a candidate. Of the articles that link to a title, those in first are read
// before the others.
func (f *Finder) Match(ctx context.Context, titles, first []string) ([]answer.Answer, error) {
	g := newGathering(f, first)
	if err := g.fetchRed(ctx, titles); err != nil || len(g.red) == 0 {
		return nil, err
	}
	for _, step := range []func(context.Context) error{g.fetchLinkers, g.fetchNeighbours, g.fetchVersions, g.fetchCandidates} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	for round := 0; ; round++ {
		answers, err := f.matcher.Match(ctx, g.pages.Pair(), g.red)
		if err != nil {
			return nil, err
		}
		unseen := g.unsurveyed(answers)
		if len(unseen) == 0 || round == rounds {
			return g.finish(answers), nil
		}
		if err := g.survey(ctx, unseen); err != nil {
			return nil, err
		}
	}
}

// unsurveyed lists the leading candidates that have not been fetched.
func (g *gathering) unsurveyed(answers []answer.Answer) (titles []string) {
	for _, a := range answers {
		titles = append(titles, a.Match)
		for _, rival := range a.Rivals[:min(len(a.Rivals), maxSurveyed)] {
			titles = append(titles, rival.Match)
		}
	}
	return slices.DeleteFunc(titles, func(title string) bool { return title == "" || g.surveyed[title] })
}

// finish counts all of a title's linkers, of which the graph held a few.
func (g *gathering) finish(answers []answer.Answer) []answer.Answer {
	for i, a := range answers {
		linkers := g.linkers[a.Title]
		answers[i].Linking, answers[i].Linkers = len(linkers), linkers[:min(len(linkers), maxLinkers)]
	}
	return slices.DeleteFunc(answers, func(a answer.Answer) bool { return a.Match != "" && !g.surveyed[a.Match] })
}
