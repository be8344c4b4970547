package night

import (
	"context"
	"errors"
	"iter"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/wanted"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

const (
	// checkedAtOnce is how many answers fit one request. Fewer are taken as the queue fills.
	checkedAtOnce, leastAtOnce = 50, 10
	// checksPerRow and leastChecks bound a night's requests where most answers are out of date.
	checksPerRow, leastChecks = 4, 200
)

// propose fills the queues. A failure in one keeps no other back.
func (n *night) propose(ctx context.Context, readChanges bool) {
	if readChanges {
		n.survive(ctx, proposing, n.Feed.ReadChanges(ctx))
	}
	n.survive(ctx, proposing, n.proposePairs(ctx))
	n.survive(ctx, proposing, n.proposeAnswers(ctx))
	n.survive(ctx, upkeeping, n.proposeRepairs(ctx))
	n.survive(ctx, listing, n.listWanted(ctx))
}

func (n *night) proposeAnswers(ctx context.Context) error {
	if err := n.Store.Prune(ctx, n.Now()); err != nil {
		return err
	}
	known, err := n.Store.Known(ctx, n.Now())
	if err != nil {
		return err
	}
	checker := n.checker()
	wanted := func(a answer.Answer) bool {
		return a.Probability >= n.Config.Review.MinProbability && len(a.Flags) == 0 &&
			!known[proposal.KeyOf(a.Kind, a.Title)] && !checker.Exclusions.Has(a.Title) && !checker.IsDate(a)
	}
	if n.Config.Batch.Enabled {
		// A batch comes first, since the queue would take its best titles.
		if _, err := n.batches().Freeze(ctx, n.candidates, wanted); err != nil {
			return err
		}
		if err := n.drawSample(ctx); err != nil {
			return err
		}
		if known, err = n.Store.Known(ctx, n.Now()); err != nil {
			return err
		}
	}
	var failures []error
	for _, queue := range []proposal.Queue{proposal.RedLinks, proposal.Connections} {
		answers := n.Feed.RedLinks
		if queue == proposal.Connections {
			answers = n.Feed.Unconnected
		}
		room, err := n.room(ctx, queue)
		failures = append(failures, err, n.fill(ctx, answers(ctx, wanted), room, known))
	}
	return errors.Join(failures...)
}

func (n *night) drawSample(ctx context.Context) error {
	added, err := n.batches().Draw(ctx)
	n.Proposed += added
	return errors.Join(err, n.batches().Judge(ctx))
}

// room is how many more proposals a queue takes. Approved rows that nobody
// applies may fill as much again before they hold up new ones.
func (n *night) room(ctx context.Context, queue proposal.Queue) (int, error) {
	live, err := n.Store.Live(ctx)
	if err != nil {
		return 0, err
	}
	queued := proposal.Where(live, func(p *proposal.Proposal) bool { return p.Key().Queue == queue && p.Batch == 0 })
	tally := proposal.TallyOf(queued)
	most := n.Config.Review.MaxOpen
	return max(0, min(most, 2*most-tally[proposal.Approved])-tally[proposal.Open]-tally[proposal.Held]), nil
}

// fill stores as many answers as pass the live check, up to the room.
func (n *night) fill(
	ctx context.Context, answers iter.Seq2[answer.Answer, error], room int, known map[proposal.Key]bool,
) error {
	if room == 0 {
		return nil
	}
	checks := max(checksPerRow*n.Config.Review.MaxOpen, leastChecks)
	task := progress.Start(ctx, "checking new proposals", int64(room))
	defer task.Done()
	var group []answer.Answer
	admit := func() error {
		admission, err := n.answerChecker().Admit(ctx, group)
		admitted := admission.Proposals[:min(room, len(admission.Proposals))]
		room, checks, group = room-len(admitted), checks-len(group), nil
		task.Add(int64(len(admitted)))
		n.Proposed, n.Dropped = n.Proposed+len(admitted), n.Dropped+len(admission.Dropped)
		admission.Update.Add(proposal.Update{Proposals: admitted})
		return errors.Join(err, n.Store.Save(ctx, admission.Update))
	}
	for a, err := range answers {
		if err != nil {
			return errors.Join(err, admit())
		}
		known[proposal.KeyOf(a.Kind, a.Title)] = true
		group = append(group, a)
		if len(group) < min(checkedAtOnce, max(room, leastAtOnce)) {
			continue
		}
		if err := admit(); err != nil || room == 0 || checks <= 0 {
			return err
		}
	}
	return admit()
}

// listWanted works out the lists of the most wanted articles.
func (n *night) listWanted(ctx context.Context) error {
	verdicts, err := n.Store.Verdicts(ctx)
	if err != nil {
		return err
	}
	m, _ := n.Feed.Stored()
	lists, err := wanted.Pages(ctx, wanted.Options{
		Config: n.Config, Source: n.Source, Target: n.Target, Matcher: m, Verdicts: verdicts, DryRun: n.DryRun != nil,
	})
	n.lists = nil
	for _, list := range lists {
		n.lists = append(n.lists, pagesync.Page{Name: list.Name, Text: list.Text,
			Summary: n.Style.Messages.Text("wanted-summary")})
	}
	return err
}
