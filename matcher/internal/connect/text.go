package connect

import (
	"context"
	"math"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/boost"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/connect/crawl"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/connect/fulltext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank/assign"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

// Text says where the articles' text is, and how much of it to read.
type Text struct {
	Source, Target fulltext.Texts
	// Shortlist is the most unconnected articles to read, if the wikis are not
	// read whole. A quarter as many linked ones are read to train on.
	Shortlist int
	// OtherTitles are source articles' titles in third wikis.
	OtherTitles map[graph.ID][]string
}

const (
	maxTextPairs   = 2000
	similarByText  = 12
	worthReading   = 0.01 // the probability of a candidate that text might decide for
	leastTextPairs = 200
	tellingWords   = 3 // shared ones, from which they are worth a reason
)

// A reader revises the claims of the articles in the light of their text.
type reader struct {
	job    *Job
	world  *features.World
	corpus *fulltext.Corpus
	linker *fulltext.Linker
	whole  bool
}

// read fetches the texts that could change an answer, and trains the linker.
func (j *Job) read(ctx context.Context, w *features.World,
	claims []assign.Claim) (*reader, []quality.Thresholds, error) {
	r := &reader{job: j, world: w, corpus: fulltext.NewCorpus(w), whole: j.Text.Source.Whole() && j.Text.Target.Whole()}
	var sources, targets []graph.ID
	keep := func(graph.ID) bool { return true }
	if r.whole {
		pairs := 0
		keep = func(id graph.ID) bool {
			if w.Source.Counterpart(id) != graph.None {
				pairs++
				return pairs <= maxTextPairs
			}
			_, wanted := slices.BinarySearch(j.Articles, id)
			return wanted
		}
	} else {
		sources, targets = j.shortlist(claims)
		if sources == nil {
			return r, nil, nil
		}
	}
	unaware := func(hidden map[graph.ID]bool) *language.Model {
		return rank.LearnLanguage(w, j.Pairs, func(p rank.Pair) bool { return !hidden[p.Article] })
	}
	if err := r.corpus.ReadSource(ctx, j.Text.Source, fulltext.Selection{Articles: sources, Keep: keep,
		OtherTitles: j.Text.OtherTitles, Unaware: unaware}); err != nil {
		return nil, nil, err
	}
	if err := r.corpus.ReadTarget(ctx, j.Text.Target, targets); err != nil {
		return nil, nil, err
	}
	r.linker = r.corpus.Train(fulltext.TFIDF)
	if r.linker == nil {
		return r, nil, nil
	}
	return r, []quality.Thresholds{r.corpus.Train(fulltext.Binary).Thresholds, r.linker.Thresholds}, nil
}

func (r *reader) similar(id graph.ID) []graph.ID {
	return r.corpus.Similar(id, similarByText, func(graph.ID) bool { return true })
}

// shortlist picks the articles with the likeliest matches, their candidates,
// and linked pairs to train on.
func (j *Job) shortlist(claims []assign.Claim) (sources, targets []graph.ID) {
	var likeliest []topk.Item
	for i := range j.Articles {
		if own := claimsOf(claims, i); own[0].Probability > 0 {
			likeliest = append(likeliest, topk.Of(own[0].Probability, uint32(i)))
		}
	}
	for _, item := range topk.Sorted(likeliest, j.Text.Shortlist) {
		id := j.Articles[item.ID()]
		sources, targets = append(sources, id), append(targets, j.Extra[id]...)
		for _, c := range claimsOf(claims, int(item.ID())) {
			if c.Probability > worthReading {
				targets = append(targets, c.Article)
			}
		}
	}
	if len(targets) == 0 {
		return nil, nil
	}
	for _, id := range j.Anchors[:min(len(j.Anchors), max(j.Text.Shortlist/4, leastTextPairs), maxTextPairs)] {
		sources, targets = append(sources, id), append(targets, j.World.Source.Counterpart(id))
	}
	slices.Sort(targets)
	return sources, slices.Compact(targets)
}

// How far text may move the log odds that titles and links give. Two stubs can
// have one subject and few words in common, so it counts less against.
const (
	textAgainst = -3
	textFor     = 5
	textAlone   = 1  // what its odds lose where it overrules them
	otherName   = 1  // what those of the name in the opening lose
	noEvidence  = -7 // the log odds of a candidate that only text suggests
)

// revise joins the text's odds with an article's claims.
func (r *reader) revise(ranker *rank.Ranker, id graph.ID, claims []assign.Claim) {
	var articles []graph.ID
	var odds []float32
	add := func(claims []assign.Claim, discount float32) {
		for _, c := range claims {
			own := float32(math.Log(float64(c.Probability/assign.None(claims)))) - discount
			i := slices.Index(articles, c.Article)
			if c.Probability > 0 && i >= 0 {
				odds[i] = max(odds[i], own)
			} else if c.Probability > 0 {
				articles, odds = append(articles, c.Article), append(odds, max(own, noEvidence))
			}
		}
	}
	add(claims, 0)
	// The opening may give a fuller or a plainer name than the title does.
	if name := r.corpus.Name(id); name != "" && name != crawl.Head(r.world.Source.Title(id)) {
		var byName [claimsPerTitle]assign.Claim
		r.job.claim(ranker, id, name, byName[:])
		add(byName[:], otherName)
	}
	more := r.job.Extra[id]
	if r.whole {
		more = slices.Concat(more, r.similar(id))
	}
	for _, other := range more {
		if !slices.Contains(articles, other) {
			articles, odds = append(articles, other), append(odds, noEvidence)
		}
	}
	advice := r.job.Advice(id)
	for i, text := range r.linker.Odds(id, articles) {
		switch {
		case r.world.Target.Connected(articles[i]) ||
			slices.Contains(advice, features.Advice{Article: articles[i], Origin: knowledge.Rejected}):
			odds[i] = rank.RuledOut // it was only a rival
		case math.IsNaN(float64(text)):
		case r.whole || slices.Contains(r.job.Extra[id], articles[i]):
			// It has been compared with all its rivals, so text can speak alone.
			odds[i] = max(odds[i]+min(max(text, textAgainst), textFor), text-textAlone)
		default:
			odds[i] += min(max(text, textAgainst), textFor/2)
		}
	}
	boost.Softmax(odds)
	var best []topk.Item
	for i, p := range odds {
		if p > 1e-9 {
			best = append(best, topk.Of(p, articles[i]))
		}
	}
	clear(claims)
	for i, item := range topk.Sorted(best, len(claims)) {
		claims[i] = assign.Claim{Article: item.ID(), Probability: item.Score()}
	}
}

func (r *reader) reason(source, target graph.ID) (answer.Reason, bool) {
	count, telling := r.corpus.Shared(source, target)
	return answer.Reason{Code: answer.SimilarText, Count: count, Target: strings.Join(telling, ", ")},
		count >= tellingWords
}
