package batch

import (
	"context"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// replaced reports whether a row of the sample has left it undecided, for a reason
// that says nothing of the match.
func replaced(p *proposal.Proposal) bool {
	return (p.Status == proposal.Fixed || p.Status == proposal.Obsolete) && p.Decision == nil && !wrong(p)
}

// wrong reports whether editors found anything wrong with a row.
func wrong(p *proposal.Proposal) bool {
	spared := slices.ContainsFunc(p.Articles, func(a proposal.Article) bool {
		// Anyone can revert, so that only holds the row until an editor decides.
		return a.Spared != "" && a.Spared != proposal.TakenBack
	})
	return p.Status == proposal.Rejected || len(p.Objectors) > 0 || p.Target() != p.Match || spared ||
		p.Cause == proposal.Excluded || p.Method() != proposal.Relink
}

// Judge brings the batches' rows up to date. It halts a batch whose sample or
// reverts no longer allow it, and ends one that has failed or is finished.
func (k Keeper) Judge(ctx context.Context) error {
	rows, err := k.Store.BatchRows(ctx)
	for _, row := range rows {
		switch {
		case err != nil:
		case isActive(row):
			err = k.judge(ctx, row)
		case row.Pending(): // it was reopened or recovered, and its list is gone
			err = k.end(ctx, row, proposal.Obsolete, proposal.Ended)
		}
	}
	return err
}

func (k Keeper) judge(ctx context.Context, row *proposal.Proposal) error {
	plan, now := row.Plan, k.Now()
	sample, err := k.Store.Sample(ctx, row.Batch)
	if err != nil {
		return err
	}
	settledErrors, expired := count(plan, sample, now)
	waiting, err := k.Store.NextItems(ctx, row.Batch, 1)
	if err != nil {
		return err
	}
	unapplied, err := k.Store.Unapplied(ctx, row.Batch)
	if err != nil {
		return err
	}
	work, err := k.Store.BatchWork(ctx, row.Batch, time.Time{})
	if err != nil {
		return err
	}
	plan.Edited, plan.Reverted = work.Edited, work.Reverted

	u, age := proposal.Update{Proposals: []*proposal.Proposal{row}}, now.Sub(row.Updated)
	switch {
	// A rejection may be a slip, so it ends the batch only once it has stood for some days.
	case Bound(settledErrors, plan.Sample) > plan.MaxError:
		return k.end(ctx, row, proposal.Obsolete, proposal.SampleFailed)
	case row.Status == proposal.Rejected && age >= proposal.UndoPeriod:
		return k.end(ctx, row, proposal.Rejected, "")
	case expired || row.Status != proposal.Approved && age > patience:
		return k.end(ctx, row, proposal.Expired, "")
	case len(waiting)+len(unapplied) == 0 && row.Status == proposal.Approved:
		return k.end(ctx, row, proposal.Done, "")
	case len(waiting) == 0 && row.Status == proposal.Open && len(unapplied) == 0:
		return k.end(ctx, row, proposal.Obsolete, proposal.Ended)
	case row.Status != proposal.Approved:
	case !plan.Passed:
		u.Decisions = append(u.Decisions, row.PutOnHold(proposal.Note{Cause: proposal.Sample}, now))
	default:
		// Whoever releases it again has seen the reverts so far.
		if work, err = k.Store.BatchWork(ctx, row.Batch, row.Updated); err != nil {
			return err
		}
		if float64(work.Reverted) > plan.Bound*float64(max(work.Edited, plan.Sample)) {
			u.Decisions = append(u.Decisions, row.PutOnHold(proposal.Note{Cause: proposal.Reverts}, now))
		}
	}
	return k.Store.Save(ctx, u)
}

// count notes in the plan how its sample stands. It also returns the errors that
// nobody has taken back in time, and whether a row was never decided.
func count(plan *proposal.Plan, sample []*proposal.Proposal, now time.Time) (settledErrors int, expired bool) {
	plan.Decided, plan.Errors = 0, 0
	for _, p := range slices.DeleteFunc(sample, replaced) {
		switch {
		case wrong(p):
			plan.Decided++
			plan.Errors++
			if now.Sub(p.Updated) >= proposal.UndoPeriod {
				settledErrors++
			}
		case p.Status == proposal.Expired:
			expired = true
		case p.Decision != nil && p.Status != proposal.Held:
			plan.Decided++
		}
	}
	plan.Bound = Bound(plan.Errors, plan.Sample)
	plan.Passed = plan.Decided >= plan.Sample && plan.Bound <= plan.MaxError
	return settledErrors, expired
}

// end closes a batch for good. Its titles may then get rows of their own.
func (k Keeper) end(ctx context.Context, row *proposal.Proposal, status proposal.Status, cause proposal.Cause) error {
	now := k.Now()
	unapplied, err := k.Store.Unapplied(ctx, row.Batch)
	if err != nil {
		return err
	}
	unapplied = slices.DeleteFunc(unapplied, func(p *proposal.Proposal) bool { return !p.Unlisted() })
	for _, p := range unapplied {
		p.Close(proposal.Expired, now, 0)
	}
	if status != proposal.Rejected {
		row.Close(status, now, 0)
	}
	row.Cause = cause
	if row.Plan != nil {
		row.Plan.Ended, row.Plan.Passed = true, false
	}
	return k.Store.EndBatch(ctx, proposal.Update{Proposals: append(unapplied, row)}, row.Batch)
}
