package pagesync

import (
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

// strike takes out of a batch the titles whose lines editors have changed.
func (s *sync) strike(ctx context.Context, batch int, r *review.Reader) error {
	items, err := s.Store.Items(ctx, batch)
	if err != nil {
		return err
	}
	titles := map[string]bool{}
	for _, line := range r.Struck {
		titles[review.ListedTitle(line)] = true
	}
	for _, p := range s.live {
		if p.Batch == batch && titles[p.Title] && p.Status == proposal.Approved {
			r.Update.Proposals = append(r.Update.Proposals, p)
			r.Update.Decisions = append(r.Update.Decisions,
				p.PutOnHold(proposal.Note{Cause: proposal.StruckOut}, s.Now()))
		}
	}
	items = slices.DeleteFunc(items, func(item store.Item) bool {
		return !titles[item.Title] || item.State != store.Waiting
	})
	for i := range items {
		items[i].State = store.Struck
	}
	return s.Store.SaveItems(ctx, proposal.Update{}, items)
}
