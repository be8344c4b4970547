package pagesync

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// publishArchives saves the archives that have changed, and then settles the
// proposals that need no more watching.
func (s *sync) publishArchives(ctx context.Context) error {
	if s.DryRun != nil {
		return nil
	}
	sizes, err := s.Store.ArchiveSizes(ctx)
	if err != nil {
		return err
	}
	changed := map[int]bool{}
	for number := range sizes {
		changed[number] = true
	}
	for _, l := range s.ledgers {
		if number := archiveNumber(l.Name); number != 0 && l.Left.IsZero() {
			changed[number] = l.Revision != l.Drawn || l.Rows != sizes[number] || len(l.Remarks) > 0
		}
	}
	for _, p := range s.live {
		changed[p.Archive] = true
	}
	for _, number := range slices.Sorted(maps.Keys(changed)) {
		if number != 0 && changed[number] {
			if err := s.publishArchive(ctx, number); err != nil {
				return err
			}
		}
	}
	return s.settle(ctx, (*proposal.Proposal).Unlisted)
}

func (s *sync) publishArchive(ctx context.Context, number int) error {
	name := fmt.Sprint(archivePrefix, number)
	var all []*proposal.Proposal
	held, err := s.draw(ctx, name, func(l *ledger) (text, summary string, err error) {
		all, err = s.Store.Archive(ctx, number)
		return s.Style.ArchivePage(all, l.Remarks...), s.Style.Messages.Text("summary-archive"), err
	})
	if err != nil || !held {
		return err
	}
	l := s.current(name)
	l.Rows = len(all)
	archived := func(p *proposal.Proposal) bool { return p.Archive == number }
	return errors.Join(s.save(ctx, proposal.Update{}, l), s.settle(ctx, archived))
}
