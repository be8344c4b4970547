// Package batch lets one sample of decisions approve many proposals.
//
// A batch goes through these steps, each saved before the next:
//
//  1. Freeze: a list of answers of one class is fixed, and published with its digest.
//  2. Draw: the revision that published it seeds a sample, which gets ordinary rows.
//  3. Judge: once editors have decided all of it, its errors bound the error rate.
//  4. Release: a member of the release groups approves the batch's own row.
//  5. Take: its titles become approved proposals, a day's worth at a time.
//
// The batch's row is a proposal like any other, so doubt about it holds it, and a
// batch on hold is halted. One batch runs at a time, and no title is ever in two.
package batch

import (
	"context"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

const (
	// patience is how long a batch may wait for its sample, or for a release.
	patience = 2 * proposal.Patience
	// checkedAtOnce is how many titles go through the live check together.
	checkedAtOnce = 50
)

// A Keeper takes batches through their steps.
type Keeper struct {
	*job.Job
	// Admit is the live check.
	Admit func(context.Context, []answer.Answer) (verify.Admission, error)
}

// Active returns the row of the batch that has not ended, or nil.
func (k Keeper) Active(ctx context.Context) (*proposal.Proposal, error) {
	rows, err := k.Store.BatchRows(ctx)
	i := slices.IndexFunc(rows, isActive)
	if i < 0 {
		return nil, err
	}
	return rows[i], err
}

func isActive(row *proposal.Proposal) bool { return row.Plan != nil && !row.Plan.Ended }

// Seed reads the revision that published the active batch's list, and reports
// whether its sample can now be drawn for the first time.
func (k Keeper) Seed(ctx context.Context) (bool, error) {
	row, err := k.Active(ctx)
	if err != nil || row == nil || row.Plan.Seed != 0 {
		return false, err
	}
	list := k.Style.Index + "/" + review.ListName(row.Batch, 1)
	history, err := k.Source.History(ctx, list, mwapi.HistoryQuery{User: k.Me})
	if err != nil || len(history) == 0 {
		return false, err
	}
	row.Plan.Seed = history[0].ID
	return true, k.Store.Save(ctx, proposal.Update{Proposals: []*proposal.Proposal{row}})
}

// Draw fills the active batch's sample, and returns how many rows it added. A
// title that fails the live check would never be edited, so the next takes its place.
func (k Keeper) Draw(ctx context.Context) (added int, _ error) {
	row, err := k.Active(ctx)
	if err != nil || row == nil || row.Plan.Seed == 0 || !row.Pending() {
		return 0, err
	}
	sample, err := k.Store.Sample(ctx, row.Batch)
	lacking := row.Plan.Sample - len(slices.DeleteFunc(sample, replaced))
	if err != nil || lacking <= 0 {
		return 0, err
	}
	items, err := k.Store.NextItems(ctx, row.Batch, row.Plan.Size)
	items = shuffled(items, review.SeedText(row.Plan))
	task := progress.Start(ctx, "drawing a batch's sample", int64(lacking))
	defer task.Done()
	for err == nil && added < lacking && len(items) > 0 {
		n := min(lacking-added, checkedAtOnce, len(items))
		var admitted []*proposal.Proposal
		admitted, err = k.admit(ctx, items[:n], store.Sampled, store.Skipped,
			func(p *proposal.Proposal) { p.Sample = true })
		added, items = added+len(admitted), items[n:]
		task.Add(int64(len(admitted)))
	}
	return added, err
}

// admit makes proposals of the items that pass the live check, and saves them all.
func (k Keeper) admit(
	ctx context.Context, items []store.Item, passed, failed store.ItemState, complete func(*proposal.Proposal),
) ([]*proposal.Proposal, error) {
	answers := make([]answer.Answer, len(items))
	for i, item := range items {
		answers[i] = item.Answer
	}
	admission, err := k.Admit(ctx, answers)
	if err != nil {
		return nil, err
	}
	for i, item := range items {
		items[i].State = passed
		if admission.Dropped[item.Title] != "" {
			items[i].State = failed
		}
	}
	for _, p := range admission.Proposals {
		p.Batch = items[0].Batch
		complete(p)
	}
	admission.Update.Add(proposal.Update{Proposals: admission.Proposals})
	return admission.Proposals, k.Store.SaveItems(ctx, admission.Update, items)
}

// Allowance is how many more edits batches may make now.
func (k Keeper) Allowance(ctx context.Context) (int, error) {
	if !k.Config.Batch.Enabled {
		return 0, nil
	}
	made, err := k.Store.BatchEdits(ctx, k.Now().Add(-24*time.Hour))
	return max(k.Config.Batch.DailyEdits-made, 0), err
}

// Take approves the next titles of a released batch, for about some number of
// edits. more is false if there was none to take.
func (k Keeper) Take(ctx context.Context, edits int) (taken []*proposal.Proposal, more bool, _ error) {
	row, err := k.Active(ctx)
	if err != nil || row == nil || row.Status != proposal.Approved {
		return nil, false, err
	}
	items, err := k.Store.NextItems(ctx, row.Batch, checkedAtOnce)
	n := 0
	for ; n < len(items) && edits > 0; n++ {
		edits -= len(items[n].Linkers)
	}
	if err != nil || n == 0 {
		return nil, false, err
	}
	taken, err = k.admit(ctx, items[:n], store.Taken, store.Dropped, func(p *proposal.Proposal) {
		p.Decide(*row.Decision, k.Now())
		p.Evidence.Opening, p.Evidence.Excerpt = "", proposal.Excerpt{} // nobody reads them, and there are many
	})
	return taken, true, err
}
