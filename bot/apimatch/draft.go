package apimatch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

const (
	// longDraft is the number of red links from which those that the first
	// ranking is confident of get no second one.
	longDraft = 4 * BatchSize
	// noArticle names a draft in the graph, where it is no article. No page can
	// have this title.
	noArticle = "<draft>"
)

// A Draft is one text whose red links are matched together.
type Draft struct {
	// Page is the wiki's page, of any namespace, as [Finder.Page] gives it. It
	// is zero for a text from elsewhere, whose Links are then needed.
	Page  mwapi.Page
	Links []string
	// Original is the target's article that the text translates. By default it
	// is the page's own version there.
	Original string
	// Around holds, by title, the words beside its link.
	Around map[string]string
}

// DraftAnswers are what was found for a draft.
type DraftAnswers struct {
	Answers []answer.Answer
	Red     []string // all its red titles
	// Unfinished counts the titles of a long draft that got only the first
	// ranking, since the budget of requests ran out.
	Unfinished int
}

// Page fetches a source page with its text, through a redirect.
func (f *Finder) Page(ctx context.Context, title string) (mwapi.Page, error) {
	q := f.sourceQuery()
	q.Text = true
	page, err := f.source.Page(ctx, title, q)
	if err == nil && page.Missing {
		err = fmt.Errorf("%s has no article %q, and no other page of that title", f.sourceName, title)
	}
	return page, err
}

// MatchDraft matches a draft's red links. If they fill several batches, all get
// a first ranking together, which needs almost no requests. With an error, it
// gives the answers that it has.
func (f *Finder) MatchDraft(ctx context.Context, d Draft) (found DraftAnswers, _ error) {
	pages, err := f.fetchDraft(ctx, d)
	if err != nil {
		return found, err
	}
	found.Red = pages.red
	answers := map[string]answer.Answer{}
	keep := func(more []answer.Answer) {
		for _, a := range more {
			answers[a.Title] = a
			if a.Probability > max(answer.Likely, pages.claims[a.Match].Probability) && a.Match != "" {
				pages.claims[a.Match] = a
			}
		}
	}
	long, doubtful := len(pages.red) >= longDraft, slices.Clone(pages.red)
	if len(pages.red) > BatchSize {
		first, err := pages.gathering(f).matchByDraftAlone(ctx)
		if err != nil {
			return found, err
		}
		keep(first)
	}
	if long {
		doubtful = slices.DeleteFunc(doubtful, func(title string) bool {
			return answers[title].Probability >= answer.Confident
		})
	}
	task := progress.Start(ctx, "matching red links", int64(len(doubtful)))
	defer task.Done()
	found.Unfinished = len(doubtful)
	for batch := range slices.Chunk(doubtful, BatchSize) {
		var more []answer.Answer
		if more, err = pages.gathering(f).match(ctx, batch); err != nil {
			break
		}
		keep(more)
		found.Unfinished -= len(batch)
		task.Add(int64(len(batch)))
	}
	if long && errors.Is(err, mwapi.ErrBudget) {
		err = nil
	}
	found.Answers = slices.SortedFunc(maps.Values(answers), func(a, b answer.Answer) int {
		return cmp.Compare(a.Title, b.Title)
	})
	return found, err
}

// draftPages are the pages around a draft. They are fetched once for all batches.
type draftPages struct {
	title         string
	red           []string
	around        map[string]string
	blue          map[string]mwapi.Page
	original      mwapi.Page // or zero
	originalLinks map[string]mwapi.Page
	// claims has, for a target article, the likeliest answer so far that names it.
	claims map[string]answer.Answer
}

func (f *Finder) fetchDraft(ctx context.Context, d Draft) (_ *draftPages, err error) {
	p := &draftPages{title: noArticle, around: d.Around, claims: map[string]answer.Answer{}}
	if isArticle(d.Page) {
		p.title = d.Page.Title
	}
	if p.original, err = f.fetchOriginal(ctx, d); err != nil {
		return nil, err
	}
	if d.Page.ID != 0 {
		p.blue, err = f.source.Linked(ctx, []string{d.Page.Title}, f.sourceQuery())
	} else {
		p.blue, err = f.source.Pages(ctx, d.Links, f.sourceQuery())
	}
	if err != nil {
		return nil, err
	}
	p.red = RedTitles(p.blue)
	maps.DeleteFunc(p.blue, func(_ string, page mwapi.Page) bool { return !isArticle(page) })
	if len(p.red) > 0 {
		p.originalLinks, err = f.target.Linked(ctx, []string{p.original.Title}, f.targetQuery())
	}
	return p, err
}

// fetchOriginal follows a redirect that the user has named, but not a langlink's.
func (f *Finder) fetchOriginal(ctx context.Context, d Draft) (mwapi.Page, error) {
	page, err := f.target.Page(ctx, cmp.Or(d.Original, d.Page.Langlink()), f.surveyQuery())
	switch {
	case err != nil:
		return page, err
	case d.Original != "" && !isArticle(page):
		return page, fmt.Errorf("%s has no article %q", f.targetName, d.Original)
	case d.Original == "" && (!isArticle(page) || page.Title != d.Page.Langlink()):
		return mwapi.Page{}, nil
	}
	return page, nil
}

// gathering starts a graph with the draft, its original and what both link to.
func (p *draftPages) gathering(f *Finder) *gathering {
	g := newGathering(f, nil)
	g.draft = p
	g.addLocals(p.blue)
	g.pages.Source.Add(p.title, slices.Collect(maps.Keys(p.blue))...)
	if p.original.Title != "" {
		g.pages.Langlinks[p.title] = p.original.Title
		g.addTargets(p.originalLinks)
		g.addSurveyed(map[string]mwapi.Page{p.original.Title: p.original})
	}
	return g
}

func (g *gathering) isDraft(title string) bool { return g.draft != nil && title == g.draft.title }

// unpaired is a langlink that names no article, but shows that there is a link.
const unpaired = "#"

// draftAnswers ranks with the original paired to the draft alone. A title of
// another batch that claims the same article joins in, so that the two compete.
func (g *gathering) draftAnswers(ctx context.Context) ([]answer.Answer, error) {
	for local, foreign := range g.pages.Langlinks {
		if foreign == g.draft.original.Title && !g.isDraft(local) {
			g.pages.Langlinks[local] = unpaired
		}
	}
	pair, d := Pair(g.pages), matcher.Draft{Article: g.draft.title, Around: g.draft.around}
	answers, err := g.matcher.MatchDraft(ctx, pair, d, g.red)
	claimants := map[string]bool{}
	for _, a := range answers {
		if claim, ok := g.draft.claims[a.Match]; ok && g.linkers[claim.Title] == nil {
			claimants[claim.Title] = true
		}
	}
	if err != nil || len(claimants) == 0 {
		return answers, err
	}
	answers, err = g.matcher.MatchDraft(ctx, pair, d, slices.Concat(g.red, slices.Sorted(maps.Keys(claimants))))
	return slices.DeleteFunc(answers, func(a answer.Answer) bool { return claimants[a.Title] }), err
}

// matchByDraftAlone ranks all the draft's red titles among its original's links
// and the index's candidates. It reads no other linking article, and searches
// for nothing.
func (g *gathering) matchByDraftAlone(ctx context.Context) ([]answer.Answer, error) {
	task := progress.Start(ctx, "finding candidates", int64(len(g.draft.red)))
	for _, title := range g.draft.red {
		g.addRed(title, nil)
		g.addIndexed(title)
		task.Add(1)
	}
	task.Done()
	return g.rank(ctx, func(ctx context.Context, answers []answer.Answer) (bool, error) {
		likely := slices.DeleteFunc(slices.Clone(answers), func(a answer.Answer) bool {
			return a.Probability < answer.Likely
		})
		var unseen []string
		for _, a := range likely {
			if a.Match != "" && !g.seenTarget[a.Match] {
				unseen = append(unseen, a.Match)
			}
		}
		pages, err := g.target.Pages(ctx, unseen, g.targetQuery())
		if err != nil {
			return false, err
		}
		g.addTargets(pages)
		locals, err := g.fetchLocalVersions(ctx, likely, unseen)
		return len(unseen) > 0 || locals, err
	})
}
