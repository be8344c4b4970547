package pagesync

import (
	"context"
	"fmt"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

const (
	connectPrefix = "Wikidata "
	// articlesPerPage keeps a page of much-linked titles quick to open and save.
	articlesPerPage = 3000
	// undoPeriod is how long a rejected row stays, so that it can be taken back.
	undoPeriod = 3 * 24 * time.Hour
)

// shown reports whether a proposal belongs on its review page.
func (d *Desk) shown(p *proposal.Proposal) bool {
	return p.Pending() || p.Status == proposal.Rejected && d.Now().Sub(p.Updated) < undoPeriod
}

// Room is how many more proposals one of the two queues takes. Approved rows
// that nobody applies may fill as much again before they hold up new ones.
func (d *Desk) Room(connect bool) int {
	tally := proposal.Tally{}
	for _, p := range d.Live {
		if (p.Kind == answer.Connect) == connect {
			tally[p.Status]++
		}
	}
	most := d.Config.Review.MaxOpen
	return max(0, min(most, 2*most-tally[proposal.Approved])-tally[proposal.Open])
}

// Add gives new proposals the first pages that have room, best first, and
// saves them along with the rest of the change.
func (d *Desk) Add(ctx context.Context, fresh []*proposal.Proposal, change store.Change) error {
	rows, articles := map[string]int{}, map[string]int{}
	for _, p := range d.Live {
		if d.shown(p) {
			rows[p.Page]++
			articles[p.Page] += len(p.Articles)
		}
	}
	slices.SortStableFunc(fresh, proposal.ByScore)
	for _, p := range fresh {
		prefix := ""
		if p.Kind == answer.Connect {
			prefix = connectPrefix
		}
		for n := 1; p.Page == "" || rows[p.Page] >= d.Config.Review.RowsPerPage || articles[p.Page] >= articlesPerPage; n++ {
			p.Page = fmt.Sprint(prefix, n)
		}
		rows[p.Page]++
		articles[p.Page] += len(p.Articles)
		if err := d.start(ctx, p.Page); err != nil {
			return err
		}
	}
	change.Proposals = append(change.Proposals, fresh...)
	if err := d.Store.Save(ctx, change); err != nil {
		return err
	}
	d.Live = append(d.Live, fresh...)
	d.Counts.Proposed += len(fresh)
	return nil
}

// start takes a page into use. Its past is not read: rows that another store
// numbered must not be taken for ours.
func (d *Desk) start(ctx context.Context, name string) error {
	if d.ledgers[name] != nil {
		return nil
	}
	page, err := d.Source.Page(ctx, d.title(name), mwapi.PageQuery{})
	if err != nil {
		return err
	}
	if !page.Missing {
		d.Log.Warn("a review page exists that this store does not know; its rows will be replaced", "page", d.title(name))
	}
	d.ledgers[name] = &review.Ledger{Revision: page.LastRevID}
	return d.Store.Save(ctx, store.Change{Settings: map[string]any{ledgerKey(name): d.ledgers[name], pagesKey: d.names()}})
}

// retire moves the closed proposals of a page, which no longer shows them, to
// the newest archive.
func (d *Desk) retire(ctx context.Context, name string, shown []*proposal.Proposal) error {
	const archiveRows = 500
	closed := slices.DeleteFunc(d.on(name), func(p *proposal.Proposal) bool { return slices.Contains(shown, p) })
	if len(closed) == 0 {
		return nil
	}
	number, rows, err := d.Store.LastArchive(ctx)
	if err != nil {
		return err
	}
	for _, p := range closed {
		if number == 0 || rows >= archiveRows {
			number, rows = number+1, 0
		}
		p.Page, p.Archive = "", number
		rows++
	}
	d.Counts.Closed += len(closed)
	return d.Store.Save(ctx, store.Change{Proposals: closed})
}
