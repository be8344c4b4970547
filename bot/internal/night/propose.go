package night

import (
	"context"
	"errors"
	"iter"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

const (
	batchSize = 50
	// recheck is how long a title rests after it has failed the live check.
	recheck = 14 * 24 * time.Hour
	// Links that are already templates, or stand in citations, stay red in every
	// dump and rank high. Checked often, they would use up each night's checks.
	recheckLasting = 180 * 24 * time.Hour
	// checksPerRow bounds a night's requests where most answers are out of date.
	checksPerRow, leastChecks = 4, 200
)

// propose fills both queues.
func (n *night) propose(ctx context.Context) error {
	if err := n.Store.Prune(ctx, n.Now()); err != nil {
		return err
	}
	verdicts, err := n.Store.Verdicts(ctx)
	if err != nil {
		return err
	}
	known, err := n.Store.Known(ctx, n.Now())
	if err != nil {
		return err
	}
	source, err := n.supply(ctx, verdicts)
	if err != nil {
		return err
	}
	return errors.Join(n.fill(ctx, source.RedLinks, n.Room(false), known), n.fill(ctx, source.Unconnected, n.Room(true), known))
}

// An intake is what the live check has found so far.
type intake struct {
	fresh  []*proposal.Proposal
	change store.Change
}

func (n *night) fill(ctx context.Context, answers func(context.Context, Filter) iter.Seq2[answer.Answer, error], room int, known map[proposal.Key]bool) error {
	if room == 0 {
		return nil
	}
	wanted := func(a answer.Answer) bool {
		return a.Probability >= n.Config.Review.MinProbability && len(a.Flags) == 0 && !known[proposal.KeyOf(a.Kind, a.Title)]
	}
	in := &intake{change: store.Change{Skips: map[proposal.Key]time.Time{}}}
	checks := max(checksPerRow*n.Config.Review.MaxOpen, leastChecks)
	var batch []answer.Answer
	var sourceErr, checkErr error
	for a, err := range answers(ctx, wanted) {
		if sourceErr = err; err != nil {
			break
		}
		if !wanted(a) {
			continue
		}
		known[proposal.KeyOf(a.Kind, a.Title)] = true
		if batch = append(batch, a); len(batch) < min(batchSize, max(room-len(in.fresh), batchSize/5)) {
			continue
		}
		checks -= len(batch)
		checkErr, batch = n.check(ctx, batch, in), nil
		if checkErr != nil || len(in.fresh) >= room || checks <= 0 {
			break
		}
	}
	if len(batch) > 0 {
		checkErr = n.check(ctx, batch, in)
	}
	return errors.Join(sourceErr, checkErr, n.Add(ctx, in.fresh[:min(room, len(in.fresh))], in.change))
}
