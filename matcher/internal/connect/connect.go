// Package connect finds the missing interlanguage links between existing
// articles.
//
// An unconnected article is a query like a red link, with outgoing links as
// well, so it is ranked by package rank. Then articles compete, one to one, for
// their candidates. Likely matches serve as anchors in the next round, and sure
// ones teach the language model, until a round adds few. Last, where there is
// text, the linker of package fulltext revises the odds.
package connect

import (
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank/assign"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

const (
	// Each round trains again, with the last one's matches as anchors.
	maxRounds      = 5
	claimsPerTitle = 16
	maxExamples    = 16000
	realSample     = 3000
	likely         = answer.Likely // a match that serves as an anchor
	sure           = 0.9           // one that teaches the language model
	certain        = 0.98          // one whose article is no longer a candidate for others
	// A round must add this share to the anchors for another to be worth its time.
	// The rounds of a small job take seconds, so less will do.
	worthwhile, worthwhileIfSmall = 0.03, 0.004
	smallJob                      = 30_000 // articles
	// examplesIfLarge leaves memory for the files of large wikis.
	examplesIfLarge = 10_000
)

// A Job is the articles to connect, and what to learn from.
type Job struct {
	World    features.World // its Language is used only with Weights
	Anchors  []graph.ID     // in random order
	Pairs    []rank.Pair
	Articles []graph.ID // ascending
	Advice   func(article graph.ID) []features.Advice
	// Extra holds more candidates for some articles.
	Extra map[graph.ID][]graph.ID
	Text  *Text // or nil
	// Weights, if set, are trained ones that go with the world's Language. The articles
	// are then matched in one round, which is quick. Anchors and Pairs are needed only with Text.
	Weights *rank.Weights
	// Release is [rank.TrainingSet.Release].
	Release func()
}

// A Result has the best claim of each of the job's articles.
type Result struct {
	Best []assign.Claim
	// Texts says, by article, what its text shares with that of its match.
	Texts    map[graph.ID]answer.Reason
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
func Query(source graph.Source, id graph.ID) features.Query {
	return features.Query{Title: source.Title(id), Linkers: source.Linkers(id, nil), Links: source.Links(id, nil),
		Self: id, Hidden: graph.None}
}

func claimsOf(claims []assign.Claim, i int) []assign.Claim {
	return claims[i*claimsPerTitle:][:claimsPerTitle]
}

// Run trains and matches.
func (j *Job) Run(ctx context.Context) (Result, error) {
	if len(j.Articles) == 0 {
		return Result{}, nil
	}
	w := j.World
	claims, model, err := j.rounds(ctx, &w)
	if err != nil {
		return Result{}, err
	}
	result := Result{Estimate: model.Estimate, Texts: map[graph.ID]answer.Reason{}}
	var text *reader
	if j.Text != nil {
		if text, result.Estimate.Thresholds, err = j.read(ctx, &w, claims); err != nil {
			return Result{}, err
		}
	}
	if text == nil || text.linker == nil {
		result.Best = j.settle(claims)
		return result, nil
	}
	// The priors were estimated for the articles' titles, not for the names in their text.
	forNames := model.Index
	forNames.Priors = rank.Priors{}
	err = parallel.Each(ctx, "comparing texts", len(j.Articles), func() func(int) {
		r := &rank.Ranker{World: &w, Weights: &forNames}
		return func(i int) { text.revise(r, j.Articles[i], claimsOf(claims, i)) }
	})
	result.Best = j.settle(claims)
	for i, c := range result.Best {
		if reason, telling := text.reason(j.Articles[i], c.Article); telling && c.Probability > likely {
			result.Texts[j.Articles[i]] = reason
		}
	}
	return result, err
}

func (j *Job) trainingSet() rank.TrainingSet {
	w := j.World
	set := rank.TrainingSet{World: w, Pairs: j.Pairs, Release: j.Release}
	count := maxExamples
	if len(j.Articles) > smallJob {
		count = examplesIfLarge
	}
	set.Examples = examples.Articles(w.Pair, j.Anchors, j.Articles, count)
	set.Real = sample(w.Source, j.Articles, realSample)
	return set
}

// sample poses up to n of some articles.
func sample(source graph.Source, articles []graph.ID, n int) (queries []features.Query) {
	for i := 0; i < len(articles); i += len(articles)/n + 1 {
		queries = append(queries, Query(source, articles[i]))
	}
	return queries
}

// rounds gives the articles' claims before they compete, and leaves the world
// as the last round saw it.
func (j *Job) rounds(ctx context.Context, w *features.World) ([]assign.Claim, *rank.Model, error) {
	if j.Weights != nil {
		claims, err := j.match(ctx, w, j.Weights)
		return claims, &rank.Model{Index: *j.Weights}, err
	}
	w.Guesses = slices.Repeat([]graph.ID{graph.None}, w.Source.Articles())
	set := j.trainingSet()
	anchors, guessed, least := w.Translated, 0, worthwhile
	if len(j.Articles) <= smallJob {
		least = worthwhileIfSmall
	}
	for round := 1; ; round++ {
		w.Transpose(anchors)
		set.World = *w
		if err := set.LearnOnward(ctx); err != nil {
			return nil, nil, err
		}
		model, err := rank.Train(ctx, set)
		if err != nil {
			return nil, nil, err
		}
		w.Language = model.Language
		claims, err := j.match(ctx, w, &model.Index)
		if j.Release != nil {
			j.Release() // settling needs room, and little of the files
		}
		before := guessed
		anchors, guessed, set.Pairs = slices.Clone(w.Translated), 0, slices.Clone(j.Pairs)
		w.Taken = make(graph.Set, len(anchors))
		for i, c := range j.settle(claims) {
			id := j.Articles[i]
			w.Guesses[id] = graph.None
			if c.Probability > likely {
				w.Guesses[id], guessed = c.Article, guessed+1
				anchors.Add(c.Article)
			}
			if c.Probability > certain {
				w.Taken.Add(c.Article)
			}
			if c.Probability > sure {
				set.Pairs = append(set.Pairs, rank.NewPair(w.Target, w.Source.Title(id), c.Article))
			}
		}
		if err != nil || round == maxRounds || float64(guessed-before) <= least*float64(len(j.Anchors)+before) {
			w.Taken = nil // text may still overrule
			return claims, model, err
		}
	}
}

func (j *Job) match(ctx context.Context, w *features.World, weights *rank.Weights) ([]assign.Claim, error) {
	claims := make([]assign.Claim, len(j.Articles)*claimsPerTitle)
	return claims, parallel.Each(ctx, "matching unconnected articles", len(j.Articles), func() func(int) {
		r := &rank.Ranker{World: w, Weights: weights}
		return func(i int) { j.claim(r, j.Articles[i], w.Source.Title(j.Articles[i]), claimsOf(claims, i)) }
	})
}

// claim ranks an article under some name.
func (j *Job) claim(r *rank.Ranker, id graph.ID, name string, claims []assign.Claim) {
	q := Query(r.World.Source, id)
	q.Title, q.Advice = name, j.Advice(id)
	for _, other := range j.Extra[id] {
		q.Advice = append(q.Advice, features.Advice{Article: other})
	}
	ranking := r.Rank(&q)
	ranking.Choices = slices.DeleteFunc(ranking.Choices, func(c rank.Choice) bool {
		return r.World.Target.Connected(c.Article)
	})
	ranking.Claim(claims)
}

// settle gives each article its best claim, and no page to two of them.
func (j *Job) settle(claims []assign.Claim) []assign.Claim {
	claims = slices.Clone(claims)
	assign.Compete(claims, claimsPerTitle, 0)
	return assign.OneToOne(claims, claimsPerTitle)
}
