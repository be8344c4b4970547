package night

import (
	"context"
	"errors"
	"iter"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/batch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/upkeep"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// proposeRepairs adds upkeep's findings.
func (n *night) proposeRepairs(ctx context.Context) error {
	room, err := n.room(ctx, proposal.Repairs)
	if room == 0 {
		return err
	}
	known, err := n.Store.Known(ctx, n.Now())
	if err != nil {
		return err
	}
	findings, findErr := n.find(ctx, room, n.DryRun != nil, func(f upkeep.Finding) bool {
		inBatch := f.Cause == upkeep.Created && known[proposal.KeyOf(proposal.Upkeep, f.Title)]
		return inBatch || known[proposal.KeyOf(proposal.Upkeep, verify.Subject(f.Key()))]
	})
	admission, err := n.checker().AdmitFindings(ctx, findings)
	if err != nil {
		return errors.Join(findErr, err)
	}
	n.Proposed += len(admission.Proposals)
	admission.Update.Add(proposal.Update{Proposals: admission.Proposals})
	return errors.Join(findErr, n.Store.Save(ctx, admission.Update))
}

// find runs upkeep. With dryRun set, upkeep remembers nothing of what it has checked.
func (n *night) find(
	ctx context.Context, limit int, dryRun bool, known func(upkeep.Finding) bool,
) ([]upkeep.Finding, error) {
	placed, err := n.Store.Placed(ctx)
	if err != nil {
		return nil, err
	}
	o := n.checker().UpkeepOptions()
	o.Data, o.WholeWiki, o.DryRun, o.Limit, o.Known = n.Config.Data, n.Config.Upkeep.WholeWiki, dryRun, limit, known
	o.Dumps, _ = n.Config.DumpFolder()
	if _, matches := n.Feed.Stored(); matches != nil {
		o.Best = matches.Of
	}
	for _, title := range slices.Sorted(maps.Keys(placed)) {
		o.Placed = append(o.Placed, upkeep.Placed{Title: title, Articles: placed[title]})
	}
	return upkeep.Find(ctx, o)
}

// candidates is a [batch.Candidates]: upkeep gives one class, and the feed the others.
func (n *night) candidates(
	ctx context.Context, class batch.Class, wanted func(answer.Answer) bool,
) iter.Seq2[answer.Answer, error] {
	if class != batch.Created {
		return n.Feed.Strong(ctx, class, wanted)
	}
	return func(yield func(answer.Answer, error) bool) {
		findings, err := n.find(ctx, n.Config.Batch.Size, true, func(f upkeep.Finding) bool {
			return f.Cause != upkeep.Created || !wanted(verify.AnswerOf(f))
		})
		if err != nil {
			yield(answer.Answer{}, err)
			return
		}
		listed := map[string]bool{}
		for _, f := range findings {
			if !f.Wait.IsZero() || listed[f.Title] {
				continue
			}
			if listed[f.Title] = true; !yield(verify.AnswerOf(f), nil) {
				return
			}
		}
	}
}
