package pagesync

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

const (
	// articlesPerPage keeps a page of much-linked titles quick to open and save.
	articlesPerPage = 3000
	archiveRows     = 500
)

// PagePrefix starts the names of the pages that a proposal may go on.
func PagePrefix(p *proposal.Proposal) string {
	switch {
	case p.Sample:
		return fmt.Sprintf("Sample %d-", p.Batch)
	case p.Key().Queue == proposal.Connections:
		return "Wikidata "
	case p.Kind == proposal.Upkeep:
		return "Upkeep "
	}
	return ""
}

// place gives the rows that have no page the first with room, best first. A row
// then stays there until it is archived.
func (s *sync) place(ctx context.Context) error {
	rows, articles := map[string]int{}, map[string]int{}
	var unplaced, closed []*proposal.Proposal
	for _, p := range s.live {
		switch {
		case !p.Shown(s.Now()):
			if p.Page == "" && p.Archive == 0 && !p.Unlisted() { // it closed on its way back from the archive
				closed = append(closed, p)
			}
		case p.Page == "":
			unplaced = append(unplaced, p)
		default:
			rows[p.Page]++
			articles[p.Page] += len(p.Articles)
		}
	}
	slices.SortStableFunc(unplaced, proposal.ByScore)
	for _, p := range unplaced {
		p.Page, p.Archive = BatchesPage, 0
		for n := 1; p.Kind != proposal.Batch; n++ {
			p.Page = fmt.Sprint(PagePrefix(p), n)
			if rows[p.Page] < s.Config.Review.RowsPerPage && articles[p.Page] < articlesPerPage {
				break
			}
		}
		rows[p.Page]++
		articles[p.Page] += len(p.Articles)
	}
	return errors.Join(s.Store.Save(ctx, proposal.Update{Proposals: unplaced}), s.retire(ctx, closed))
}

// retire moves closed proposals, which their page no longer shows, to the newest archive.
func (s *sync) retire(ctx context.Context, closed []*proposal.Proposal) error {
	if len(closed) == 0 {
		return nil
	}
	sizes, err := s.Store.ArchiveSizes(ctx)
	if err != nil {
		return err
	}
	number := 1
	for n := range sizes {
		number = max(number, n)
	}
	slices.SortStableFunc(closed, func(a, b *proposal.Proposal) int { return a.Updated.Compare(b.Updated) })
	for _, p := range closed {
		if sizes[number] >= archiveRows {
			number++
		}
		p.Page, p.Archive, p.Note = "", number, nil
		sizes[number]++
	}
	s.closed += len(closed)
	return s.Store.Save(ctx, proposal.Update{Proposals: closed})
}

// settle stores, in their small form, the proposals that need no more watching.
func (s *sync) settle(ctx context.Context, over func(*proposal.Proposal) bool) error {
	var u proposal.Update
	for _, p := range s.live {
		if !p.Settled && over(p) && !p.Watched(s.Now()) {
			p.Settle()
			u.Proposals = append(u.Proposals, p)
		}
	}
	return s.Store.Save(ctx, u)
}
