package night

import (
	"cmp"
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// maxPairs is how many of the editors' new pairs one night takes up.
const maxPairs = 500

// proposePairs gives a row to each pair that editors have listed, even if the
// queue is full. For one that gets none, it stores why, for the index to say.
func (n *night) proposePairs(ctx context.Context) error {
	var earlier []review.Notice
	if err := n.Store.Get(ctx, pagesync.RefusedPairsKey, &earlier); err != nil {
		return err
	}
	var notices []review.Notice
	refuse := func(a answer.Answer, cause proposal.Cause) {
		match := cmp.Or(a.Local, a.Match)
		entry := review.Entry{Text: a.Title + " → " + match}
		notices = append(notices, review.Notice{Page: review.PairsPage, Entry: entry, Cause: cause, Match: match})
	}
	var fresh, retried []answer.Answer
	seen := map[string]bool{}
	for _, a := range slices.Backward(n.reading.Pairs) { // a later line for a title corrects an earlier one
		past, err := n.Store.About(ctx, a.Title)
		if err != nil {
			return err
		}
		past = slices.DeleteFunc(past, func(p *proposal.Proposal) bool { return p.Key().Queue != proposal.RedLinks })
		match := cmp.Or(a.Local, a.Match)
		isPair := func(p *proposal.Proposal) bool { return p.Pair == match || p.Target() == match }
		// A rejection of another match bars the title only until it is archived.
		bars := func(p *proposal.Proposal) bool { return p.Retry.IsZero() && (!p.Refused() || p.Archive == 0) }
		switch {
		case seen[a.Title] || slices.ContainsFunc(past, isPair):
		case slices.ContainsFunc(past, bars):
			refuse(a, proposal.Taken)
		case slices.ContainsFunc(earlier, func(notice review.Notice) bool { return notice.Match == match }):
			retried = append(retried, a)
		default:
			fresh = append(fresh, a)
		}
		seen[a.Title] = true
	}
	pairs := slices.Concat(fresh, retried)
	pairs = pairs[:min(len(pairs), maxPairs)]
	task := progress.Start(ctx, "checking the editors' pairs", int64(len(pairs)))
	defer task.Done()
	for group := range slices.Chunk(pairs, checkedAtOnce) {
		admission, err := n.checker().Admit(ctx, group)
		if err != nil {
			return err
		}
		task.Add(int64(len(group)))
		for _, a := range group {
			i := slices.IndexFunc(admission.Proposals, func(p *proposal.Proposal) bool { return p.Title == a.Title })
			if i >= 0 {
				admission.Proposals[i].Pair = cmp.Or(a.Local, a.Match)
			} else {
				refuse(a, admission.Dropped[a.Title])
			}
		}
		n.Proposed += len(admission.Proposals)
		admission.Update.Skips = nil // they concern an editor's match, not the matcher's
		admission.Update.Add(proposal.Update{Proposals: admission.Proposals})
		if err := n.Store.Save(ctx, admission.Update); err != nil {
			return err
		}
	}
	slices.SortFunc(notices, func(a, b review.Notice) int { return cmp.Compare(a.Entry.Text, b.Entry.Text) })
	return n.Store.Set(ctx, pagesync.RefusedPairsKey, notices)
}
