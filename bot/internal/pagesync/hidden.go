package pagesync

import (
	"context"
	"html"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
)

// dropHidden forgets the words that an administrator has taken off a page and
// hidden in its history, so that the bot does not post them again. Verdicts stand.
func (s *sync) dropHidden(ctx context.Context, r *review.Reader, page string) error {
	page = html.UnescapeString(page)
	absent := func(text string) bool { return !strings.Contains(page, strings.TrimSuffix(text, "…")) }
	remarks := slices.Clone(r.Ledger.Remarks)
	for _, p := range r.Proposals {
		remarks = append(remarks, p.Remarks...)
		if d := p.Decision; d != nil {
			remarks = append(remarks, proposal.Remark{Revision: d.Revision, Text: d.Reason})
		}
	}
	var ids []int64
	for _, k := range remarks {
		if k.Revision != 0 && (absent(k.Text) || absent(k.User)) {
			ids = append(ids, k.Revision)
		}
	}
	hidden := map[int64]bool{}
	for chunk := range slices.Chunk(slices.Compact(slices.Sorted(slices.Values(ids))), revisionsAtOnce) {
		found, err := s.Source.Revisions(ctx, chunk)
		if err != nil {
			return err
		}
		for _, id := range chunk {
			hidden[id] = found[id].ID == 0 || found[id].TextHidden() || found[id].UserHidden
		}
	}
	if len(hidden) == 0 {
		return nil
	}
	r.Ledger.Remarks = r.Ledger.Remarks.Without(hidden)
	for _, p := range r.Proposals {
		if p.Forget(hidden) && !slices.Contains(r.Update.Proposals, p) {
			r.Update.Proposals = append(r.Update.Proposals, p)
		}
	}
	return nil
}
