package matcher

import (
	"slices"
	"strings"
	"sync"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
)

const (
	// maxJudged is the most linking articles of one title that are ranked one by
	// one. Those whose counterparts link to the match need no ranking.
	maxJudged = 100
	// misfitOdds is the share of a match's odds, by the title alone, below which
	// a linking article is taken to speak against it.
	misfitOdds = 0.4
	// fitsAnyway is the probability at which such doubt no longer matters.
	fitsAnyway = answer.Confident
)

// A fitJudge tells whether a page means a given article by a title.
type fitJudge struct {
	ranker ranker
	match  graph.ID
	// byTitle gives the match's probability with no linking article, and whether
	// something else may well have its name. It ranks once, when first needed.
	byTitle func() (probability float32, namesakes bool)
}

func newFitJudge(r ranker, q features.Query, match graph.ID) fitJudge {
	q.Linkers, q.Draft = nil, nil
	j := fitJudge{ranker: r, match: match}
	j.byTitle = sync.OnceValues(func() (float32, bool) {
		ranking := j.rank(&q)
		return ranking.Of(match), ranking.Namesakes
	})
	return j
}

// rank makes sure that the match is among the candidates, and leaves out what
// people said of the title, which they may have said of another page.
func (j fitJudge) rank(q *features.Query) rank.Ranking {
	measured := *q
	measured.Advice = []features.Advice{{Article: j.match}}
	return j.ranker.Rank(&measured)
}

// misfit reports whether the links of the query's one page point at another
// article, or away from a match that may have namesakes.
func (j fitJudge) misfit(q *features.Query) bool {
	ranking := j.rank(q)
	p, best := ranking.Of(j.match), ranking.Best()
	if p >= fitsAnyway {
		return false
	}
	elsewhere := best != j.match && ranking.Of(best) >= answer.Likely
	byTitle, namesakes := j.byTitle()
	return elsewhere && p < byTitle || namesakes && p*(1-byTitle) < misfitOdds*byTitle*(1-p)
}

// misfits lists the linking articles that do not fit a match. A title with one
// has been judged by it already. The ranker's last ranking is lost.
func misfits(p graph.Pair, r ranker, q features.Query, match graph.ID) []string {
	if match == graph.None || len(q.Linkers) < 2 {
		return nil
	}
	var titles []string
	var links []graph.ID
	judge, judged := newFitJudge(r, q, match), 0
	for _, id := range q.Linkers[:min(len(q.Linkers), maxLinkers)] {
		if there := p.Source.Counterpart(id); there != graph.None {
			links = p.Target.Links(there, links[:0])
			if _, agrees := slices.BinarySearch(links, match); agrees {
				continue
			}
		}
		q.Linkers = []graph.ID{id}
		if judge.misfit(&q) {
			titles = append(titles, strings.Clone(p.Source.Title(id)))
		}
		judged++
		if judged == maxJudged {
			break
		}
	}
	return titles
}

// MeansNamesake reports whether the words around a link to a title describe a
// namesake of its match, as "ship" does beside a link that is matched with a village.
// It is false without a model.
func (m *Matcher) MeansNamesake(title, match, around string) bool {
	id := m.world.Target.Lookup(match)
	if m.model == nil || id == graph.None || around == "" {
		return false
	}
	r := m.ranker()
	defer m.idle.Put(r)
	q := titleQuery(m.world.Pair, title, knowledge.Base{})
	q.Draft = &features.Draft{Article: graph.None, Original: graph.None, Around: map[string]string{title: around}}
	return slices.ContainsFunc(fitJudge{ranker: r, match: id}.rank(&q).Choices, func(c rank.Choice) bool {
		return c.Article == id && c.OtherNamed
	})
}
