// Package feed gives a night its answers: those of the newest dumps, and
// those for the red links that have appeared since.
//
// Nothing that fails here stops the night. It goes on with the last good index
// and model, or through the API alone, and [Supply.Err] tells afterwards.
package feed

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/feed/recent"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// A Supply serves one night.
type Supply struct {
	// DryRun keeps the place in the wiki's recent changes where it is.
	DryRun bool
	Now    func() time.Time

	config         *config.Config
	source, target *mwapi.Client

	matcher     *matcher.Matcher // nil with no index
	matches     *matcher.Answers
	connections *matcher.Connections
	fresh       recent.Result
	failures    []error
}

// New does no work yet.
func New(c *config.Config, source, target *mwapi.Client) *Supply {
	return &Supply{Now: time.Now, config: c, source: source, target: target}
}

// Prepare is a [night.Supplier]. It fails only if the context ends.
func (s *Supply) Prepare(ctx context.Context, verdicts []answer.Verdict) (night.Source, error) {
	s.refresh(ctx, verdicts)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	n := recent.Night{Config: s.config, Source: s.source, Target: s.target, Matcher: s.matcher, Matches: s.matches, Now: s.Now(), DryRun: s.DryRun}
	var err error
	s.fresh, err = n.Run(ctx)
	s.survive(ctx, "reading the wiki's changes", err)
	return s, ctx.Err()
}

// survive notes a failure that the night goes on after.
func (s *Supply) survive(ctx context.Context, doing string, err error) {
	if err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, "going on after a failure", "doing", doing, "cause", err)
		s.failures = append(s.failures, fmt.Errorf("%s: %w", doing, err))
	}
}

// Err joins the failures that the night went on after.
func (s *Supply) Err() error { return errors.Join(s.failures...) }

// Close releases the index.
func (s *Supply) Close() error {
	m := s.matcher
	if s.matcher, s.matches, s.connections = nil, nil, nil; m == nil {
		return nil
	}
	return m.Close()
}

// RedLinks takes turns between new red links and the dump's, so that neither
// waits behind the other's backlog.
func (s *Supply) RedLinks(ctx context.Context, wanted night.Filter) iter.Seq2[answer.Answer, error] {
	return func(yield func(answer.Answer, error) bool) {
		recent := slices.DeleteFunc(slices.Clone(s.fresh.Answers), func(a answer.Answer) bool { return !wanted(a) })
		superseded := map[string]bool{}
		for _, a := range s.fresh.Answers {
			superseded[a.Title] = true
		}
		for a, err := range s.explained(ctx, s.matches, func(a answer.Answer) bool { return !superseded[a.Title] && wanted(a) }) {
			if len(recent) > 0 && !yield(recent[0], nil) || !yield(a, err) || err != nil {
				return
			}
			recent = recent[min(len(recent), 1):]
		}
		for _, a := range recent {
			if !yield(a, nil) {
				return
			}
		}
	}
}

// Unconnected needs an index.
func (s *Supply) Unconnected(ctx context.Context, wanted night.Filter) iter.Seq2[answer.Answer, error] {
	if s.connections == nil {
		return s.explained(ctx, nil, wanted)
	}
	return s.explained(ctx, &s.connections.Answers, wanted)
}

func (s *Supply) explained(ctx context.Context, answers *matcher.Answers, wanted night.Filter) iter.Seq2[answer.Answer, error] {
	return func(yield func(answer.Answer, error) bool) {
		if answers == nil {
			return
		}
		for a := range answers.Best(s.config.Review.MinProbability) {
			scoped, ok := s.inScope(a)
			if !ok || !wanted(a) {
				continue
			}
			a, err := s.matcher.Explain(ctx, a.Title)
			if scoped != nil {
				a.Linkers = scoped
			}
			if !yield(a, err) || err != nil {
				return
			}
		}
	}
}

// inScope tells whether an answer concerns the scope, and which of its articles
// hold the red link.
func (s *Supply) inScope(a answer.Answer) (linkers []string, ok bool) {
	scope, source := s.fresh.Scope, s.matcher.Index.Pair.Source
	if scope == nil || a.Kind == answer.Connect {
		return nil, scope == nil || scope[a.Title]
	}
	for _, id := range source.Linkers(source.Lookup(a.Title), nil) {
		if title := source.Title(id); scope[title] {
			linkers = append(linkers, strings.Clone(title))
		}
	}
	return linkers, len(linkers) > 0
}
