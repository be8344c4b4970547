package pagesync

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// merge lays the wiki's rows over the store's. It returns all that is to be saved,
// and the stored proposals that must go.
func merge(rows, stored []*proposal.Proposal, now time.Time) (u proposal.Update, removed []int64) {
	old, newest, last := map[int64]*proposal.Proposal{}, map[proposal.Key]*proposal.Proposal{}, int64(0)
	for _, p := range slices.Concat(rows, stored) {
		last = max(last, p.ID)
	}
	for _, p := range stored {
		old[p.ID], newest[p.Key()] = p, p
	}
	taken, known := map[int64]*proposal.Proposal{}, map[proposal.Key]bool{}
	add := func(p, was *proposal.Proposal) {
		if p.ID == 0 || taken[p.ID] != nil {
			last++
			p.ID = last
		}
		if d := p.Decision; d != nil {
			d.Proposal = p.ID
			if was == nil || was.Decision == nil || was.Decision.Revision != d.Revision {
				u.Decisions = append(u.Decisions, *d)
			}
		}
		taken[p.ID], known[p.Key()], u.Proposals = p, true, append(u.Proposals, p)
	}
	for _, p := range rows {
		if was := newest[p.Key()]; p.ID == 0 && was != nil && taken[was.ID] == nil {
			p.ID = was.ID
		}
		if other := taken[p.ID]; other != nil && other.Title == p.Title {
			continue // it is back from the archive
		}
		was := old[p.ID]
		if was == nil || was.Title != p.Title {
			add(p, nil)
			continue
		}
		delete(old, p.ID)
		add(overlay(p, was), was)
	}
	for _, id := range slices.Sorted(maps.Keys(old)) {
		p := old[id]
		switch {
		case taken[id] != nil || p.Pending() || p.Page != "" && known[p.Key()]:
			removed = append(removed, id)
			if p.Refused() && !known[p.Key()] {
				p.Page, p.Archive, p.Settled, p.Updated = "", 0, false, now
				add(p, nil)
			}
		default:
			taken[id] = p
		}
	}
	slices.SortStableFunc(u.Decisions, func(a, b proposal.Decision) int { return cmp.Compare(a.Revision, b.Revision) })
	return u, removed
}

// overlay keeps what a stored proposal knows beyond its row.
func overlay(p, was *proposal.Proposal) *proposal.Proposal {
	p.Created, p.Sample = was.Created, was.Sample
	if p.Match == was.Match && !was.Settled {
		p.Evidence, p.Probability, p.Linking = was.Evidence, was.Probability, was.Linking
	}
	if p.Status == was.Status {
		p.Updated, p.Retry, p.Cause = was.Updated, was.Retry, was.Cause
	}
	for _, a := range was.Articles {
		if p.Archive != 0 && p.Article(a.Title) == nil {
			p.Articles = append(p.Articles, a)
		}
	}
	return p
}
