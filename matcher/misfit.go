package matcher

import (
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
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
	ranker    ranker
	match     graph.ID
	byTitle   float32 // the match's probability with no linking article
	namesakes bool    // something else may well have its name
}

func newFitJudge(r ranker, q features.Query, match graph.ID) fitJudge {
	q.Linkers, q.Draft = nil, nil
	j := fitJudge{ranker: r, match: match}
	ranking := j.rank(&q)
	j.byTitle, j.namesakes = ranking.Of(match), ranking.Namesakes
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
	p := ranking.Of(j.match)
	if best := ranking.Best(); best != j.match && ranking.Of(best) >= answer.Likely && p < j.byTitle {
		return true
	}
	return j.namesakes && p < fitsAnyway && p*(1-j.byTitle) < misfitOdds*j.byTitle*(1-p)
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
