// Package night is one run of the bot: it reads the editors' decisions, checks
// the proposals on the pages against the wikis, fills the queues with new ones,
// and publishes. Package pagesync says why it may be killed at any moment.
package night

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify/wikidata"
)

// Options are what a night works with.
type Options struct {
	pagesync.Options
	Supply   Supplier
	Wikidata *wikidata.Checker // may be nil
}

// A Summary is what a night did.
type Summary struct {
	Index    string // the page's title
	Decided  int    // decisions read
	Closed   int    // rows archived
	Proposed int
	Dropped  int // answers that failed the live check
	Saves    int // of review pages
	Requests int // to the two wikis
}

func (s Summary) String() string {
	return fmt.Sprintf("%s: decisions read %d, rows archived %d, new proposals %d, dropped by the live check %d, pages saved %d, requests %d",
		s.Index, s.Decided, s.Closed, s.Proposed, s.Dropped, s.Saves, s.Requests)
}

// Run does a night's work. The summary also holds what was done before an error.
func Run(ctx context.Context, o Options) (Summary, error) {
	started, requests := time.Now(), o.Source.Requests()+o.Target.Requests()
	d, err := pagesync.Open(ctx, o.Options)
	if err != nil {
		return Summary{}, err
	}
	n := &night{Desk: d, supply: o.Supply, wikidata: o.Wikidata}
	err = n.run(ctx)
	s := Summary{
		Index: d.Style.Index, Decided: d.Counts.Decided, Closed: d.Counts.Closed, Proposed: d.Counts.Proposed,
		Dropped: n.dropped, Saves: d.Saves, Requests: o.Source.Requests() + o.Target.Requests() - requests,
	}
	d.Log.Info("night ended", "complete", err == nil, "decided", s.Decided, "archived", s.Closed, "proposed", s.Proposed,
		"dropped", s.Dropped, "saves", s.Saves, "requests", s.Requests, "took", time.Since(started).Round(time.Millisecond))
	return s, err
}

type night struct {
	*pagesync.Desk
	supply   Supplier
	wikidata *wikidata.Checker
	dropped  int
}

func (n *night) run(ctx context.Context) error {
	if err := n.Read(ctx); err != nil {
		return err
	}
	if err := verify.Proposals(ctx, n.Desk, n.Live); err != nil {
		return err
	}
	// Editors should see their decisions even if there is nothing new to be had.
	err := n.propose(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return errors.Join(err, n.Publish(ctx))
}
