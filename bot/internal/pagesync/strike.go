package pagesync

import (
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

// maxStruck is how many titles one reading strikes out. More mean the whole batch.
const maxStruck = 50

// strike acts on what editors have done on a batch's list. A title whose line they
// changed is taken out, and taken back if it is edited already. Other words halt the batch.
func (s *sync) strike(ctx context.Context, batch int, r *review.Reader) error {
	halt := r.Spoke
	if len(r.Struck) > maxStruck {
		halt, r.Struck = &proposal.Note{Cause: proposal.Changed}, nil
	}
	log := func(p *proposal.Proposal, d proposal.Decision) {
		r.Update.Add(proposal.Update{Proposals: []*proposal.Proposal{p}, Decisions: []proposal.Decision{d}})
	}
	for _, p := range s.live {
		if halt != nil && p.Kind == proposal.Batch && p.Batch == batch && p.Status == proposal.Approved {
			log(p, p.PutOnHold(*halt, s.Now()))
		}
	}
	for _, title := range r.Struck {
		if p := r.Lookup(title); p != nil && p.Batch == batch &&
			(p.Status == proposal.Approved || p.Status == proposal.Done) {
			log(p, p.Decide(proposal.Decision{Verdict: proposal.Undo, Reason: string(proposal.StruckOut),
				Time: s.Now()}, s.Now()))
			p.PutOnHold(proposal.Note{Cause: proposal.StruckOut}, s.Now())
		}
	}
	items, err := s.Store.Items(ctx, batch)
	if err != nil {
		return err
	}
	items = slices.DeleteFunc(items, func(item store.Item) bool {
		return item.State == store.Sampled || item.State == store.Skipped || !slices.Contains(r.Struck, item.Title)
	})
	for i := range items {
		items[i].State = store.Struck
	}
	return s.Store.SaveItems(ctx, proposal.Update{}, items)
}
