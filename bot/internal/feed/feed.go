// Package feed gives a night its answers: those of the newest dumps, and those
// for the red links that have appeared since.
//
// After any failure it goes on with the last good index and model, or through
// the API alone.
package feed

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/feed/recent"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

// A Feed serves one night. Close it afterwards.
type Feed struct {
	Config         *config.Config
	Source, Target *mwapi.Client
	Now            time.Time
	// DryRun keeps the place in the wiki's recent changes where it is.
	DryRun bool

	matcher     *matcher.Matcher // nil with no index
	matches     *matcher.Answers
	connections *matcher.Connections
	recent      recent.Result
}

// Open takes up the stored answers, and makes none. It reports whether they are
// there, or there are no dumps to make them from.
func (f *Feed) Open(ctx context.Context) bool {
	dumps, _ := f.Config.DumpFolder()
	var err error
	if f.matcher, err = matcher.OpenReadOnly(ctx, f.Config.Data); err == nil {
		err = f.checkWikis()
	}
	if err == nil {
		err = f.answer(ctx, dumps)
	}
	if f.matches == nil {
		f.Close()
	}
	return f.matches != nil || dumps == "" && errors.Is(err, index.ErrNoIndex)
}

// Close releases the index.
func (f *Feed) Close() error {
	m := f.matcher
	f.matcher, f.matches, f.connections = nil, nil, nil
	if m == nil {
		return nil
	}
	return m.Close()
}

// Stored gives the matcher and its answers, or nil for both.
func (f *Feed) Stored() (*matcher.Matcher, *matcher.Answers) { return f.matcher, f.matches }

// ReadChanges matches the red links that the dumps do not have.
func (f *Feed) ReadChanges(ctx context.Context) (err error) {
	n := recent.Night{
		Config: f.Config, Source: f.Source, Target: f.Target,
		Matcher: f.matcher, Matches: f.matches, Now: f.Now, DryRun: f.DryRun,
	}
	if f.recent, err = n.Run(ctx); err != nil {
		return fmt.Errorf("reading the wiki's changes: %w", err)
	}
	return nil
}

// RedLinks takes turns between new red links and the dump's, so that neither
// waits behind the other's backlog.
func (f *Feed) RedLinks(ctx context.Context, wanted func(answer.Answer) bool) iter.Seq2[answer.Answer, error] {
	return func(yield func(answer.Answer, error) bool) {
		newer := slices.DeleteFunc(slices.Clone(f.recent.Answers), func(a answer.Answer) bool { return !wanted(a) })
		superseded := map[string]bool{}
		for _, a := range f.recent.Answers {
			superseded[a.Title] = true
		}
		stillWanted := func(a answer.Answer) bool { return !superseded[a.Title] && wanted(a) }
		for a, err := range f.explained(ctx, f.matches, stillWanted) {
			if len(newer) > 0 && !yield(newer[0], nil) || !yield(a, err) || err != nil {
				return
			}
			newer = newer[min(len(newer), 1):]
		}
		for _, a := range newer {
			if !yield(a, nil) {
				return
			}
		}
	}
}

// Unconnected needs an index.
func (f *Feed) Unconnected(ctx context.Context, wanted func(answer.Answer) bool) iter.Seq2[answer.Answer, error] {
	if f.connections == nil {
		return f.explained(ctx, nil, wanted)
	}
	return f.explained(ctx, &f.connections.Answers, wanted)
}

func (f *Feed) explained(
	ctx context.Context, answers *matcher.Answers, wanted func(answer.Answer) bool,
) iter.Seq2[answer.Answer, error] {
	return func(yield func(answer.Answer, error) bool) {
		if answers == nil {
			return
		}
		for best := range f.inScope(answers.Best(f.Config.Review.MinProbability)) {
			if !wanted(best) {
				continue
			}
			a, err := answers.Explain(ctx, best.Title)
			if best.Linkers != nil {
				a.Linkers = best.Linkers
			}
			if !yield(a, err) || err != nil {
				return
			}
		}
	}
}

// inScope keeps the answers that concern the scope, if there is one. It gives them
// the scope's linking articles, and ranks them by those.
func (f *Feed) inScope(answers iter.Seq[answer.Answer]) iter.Seq[answer.Answer] {
	scope, source := f.recent.Scope, f.matcher.Index.Pair.Source
	if scope == nil {
		return answers
	}
	var kept []answer.Answer
	var ids []graph.ID
	for a := range answers {
		if a.Kind != answer.Connect {
			ids = source.Linkers(source.Lookup(a.Title), ids[:0])
		}
		for _, id := range ids {
			if title := source.Title(id); scope[title] {
				a.Linkers = append(a.Linkers, strings.Clone(title))
			}
		}
		if len(a.Linkers) > 0 || a.Kind == answer.Connect && scope[a.Title] {
			kept = append(kept, a)
		}
	}
	gain := func(a answer.Answer) float64 { return a.Probability * float64(len(a.Linkers)) }
	slices.SortStableFunc(kept, func(a, b answer.Answer) int { return cmp.Compare(gain(b), gain(a)) })
	return slices.Values(kept)
}
