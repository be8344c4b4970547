// Package connect finds the missing interlanguage links between existing
// articles.
//
// An unconnected article is a query like a red link, with outgoing links as
// well, so it is ranked by package rank. Then articles compete, one to one, for
// their candidates. Likely matches serve as anchors in the next round, and sure
// ones teach the language model, until a round adds few.
package connect

import (
	"context"
	"slices"

	"redlinkbot/matcher/contest"
	"redlinkbot/matcher/evidence"
	"redlinkbot/matcher/graph"
	"redlinkbot/matcher/hidden"
	"redlinkbot/matcher/language"
	"redlinkbot/matcher/parallel"
	"redlinkbot/matcher/quality"
	"redlinkbot/matcher/rank"
)

const (
	maxRounds      = 4
	maxExamples    = 8000
	realSample     = 3000
	claimsPerTitle = 8
	maxBacklinks   = 64
	likely         = 0.5
	sure           = 0.9
	// A round must add this share to the anchors for another to be worth its time.
	worthwhile = 0.02
)

// A Job is the articles to connect, and what to learn from.
type Job struct {
	World    evidence.World // its Language is not used
	Anchors  []graph.ID     // in random order
	Pairs    []rank.Pair
	Articles []graph.ID
	Advice   func(title string) []evidence.Advice
}

// A Result has the best claim of each of the job's articles.
type Result struct {
	Best     []contest.Claim
	Estimate quality.Estimate
}

// Unconnected lists the source's articles that have no link to the target wiki.
func Unconnected(source graph.Source) []graph.ID {
	var articles []graph.ID
	for id := range graph.ID(source.Articles()) {
		if !source.Connected(id) {
			articles = append(articles, id)
		}
	}
	return articles
}

// Query poses an article.
func Query(source graph.Source, id graph.ID) evidence.Query {
	return evidence.Query{Title: source.Title(id), Linkers: source.Linkers(id, nil), Links: source.Links(id, nil), Self: id, Hidden: graph.None}
}

// Run trains and matches, in rounds.
func (j Job) Run(ctx context.Context) (Result, error) {
	w := j.World
	w.Guesses = slices.Repeat([]graph.ID{graph.None}, w.Source.Articles())
	course := rank.Course{Pairs: j.Pairs, Examples: hidden.Articles(w.Pair, j.Anchors, j.Articles, maxExamples)}
	for i := 0; i < len(j.Articles); i += len(j.Articles)/realSample + 1 {
		course.Real = append(course.Real, Query(w.Source, j.Articles[i]))
	}
	anchors, guessed := w.Translated, 0
	for round := 1; ; round++ {
		w.Backlinks = graph.Transpose(w.Target, maxBacklinks, nil, anchors)
		course.World = w
		model, err := rank.Train(ctx, course)
		if err != nil {
			return Result{}, err
		}
		w.Language = model.Language
		best, err := j.match(ctx, &w, &model.Index)
		if err != nil {
			return Result{}, err
		}
		before := guessed
		anchors, guessed = slices.Clone(w.Translated), 0
		course.Pairs = slices.Clone(j.Pairs)
		for i, c := range best {
			id := j.Articles[i]
			if w.Guesses[id] = graph.None; c.Probability > likely {
				w.Guesses[id], guessed = c.Article, guessed+1
				anchors.Add(c.Article)
			}
			if c.Probability > sure {
				course.Pairs = append(course.Pairs, rank.Pair{Pair: language.Pair{Source: w.Source.Title(id), Target: w.Target.Title(c.Article)}, Article: c.Article})
			}
		}
		if round == maxRounds || float64(guessed-before) <= worthwhile*float64(len(j.Anchors)+before) {
			return Result{best, model.Estimate}, nil
		}
	}
}

func (j Job) match(ctx context.Context, w *evidence.World, weights *rank.Weights) ([]contest.Claim, error) {
	claims := make([]contest.Claim, len(j.Articles)*claimsPerTitle)
	err := parallel.Each(ctx, "matching unconnected articles", len(j.Articles), func() func(int) {
		r := &rank.Ranker{World: w, Weights: weights}
		return func(i int) {
			q := Query(w.Source, j.Articles[i])
			q.Advice = j.Advice(q.Title)
			ranking := r.Rank(&q)
			ranking.Choices = slices.DeleteFunc(ranking.Choices, func(c rank.Choice) bool { return w.Target.Connected(c.Article) })
			ranking.Claim(claims[i*claimsPerTitle:][:claimsPerTitle])
		}
	})
	contest.Settle(claims, claimsPerTitle, w.Target.Articles(), 0)
	var best []contest.Claim
	for own := range slices.Chunk(claims, claimsPerTitle) {
		best = append(best, contest.Best(own))
	}
	return best, err
}
