package pagesync

import (
	"context"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

// Read puts in force the decisions made since the pages were last read.
func (d *Desk) Read(ctx context.Context) error { return d.read(ctx, d.names()...) }

func (d *Desk) read(ctx context.Context, names ...string) error {
	titles := make([]string, len(names))
	for i, name := range names {
		titles[i] = d.title(name)
	}
	pages, err := d.Source.Pages(ctx, titles, mwapi.PageQuery{})
	if err != nil {
		return err
	}
	for i, name := range names {
		d.heads[name] = pages[titles[i]].LastRevID
		if d.heads[name] > d.ledgers[name].Revision {
			if err := d.readHistory(ctx, name); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *Desk) readHistory(ctx context.Context, name string) error {
	reader := review.Reader{Style: d.Style, Ledger: d.ledgers[name], Proposals: d.on(name), Now: d.Now()}
	history, err := d.Source.History(ctx, d.title(name), mwapi.HistoryQuery{After: reader.Ledger.Revision})
	if err != nil {
		return err
	}
	if err := d.meet(ctx, history); err != nil {
		return err
	}
	// A busy page's revisions are too large to hold all at once.
	for chunk := range slices.Chunk(history, 40) {
		ids := make([]int64, len(chunk))
		for i, rev := range chunk {
			ids[i] = rev.ID
		}
		texts, err := d.Source.Revisions(ctx, ids)
		if err != nil {
			return err
		}
		for _, rev := range chunk {
			full, found := texts[rev.ID]
			reader.Read(review.Revision{
				ID: rev.ID, Parent: rev.ParentID, Time: rev.Time, Text: full.Text(), Hidden: !found || full.TextHidden(),
				User: rev.User, Bot: d.Me != "" && rev.User == d.Me, Refusal: d.refusal(rev.User), Revert: isRevert(rev),
			})
			d.heads[name] = rev.ID
		}
	}
	reader.Finish()
	d.Counts.Decided += len(reader.Decisions)
	for _, decision := range reader.Decisions {
		d.Log.Debug("decision", "proposal", decision.Proposal, "verdict", decision.Verdict, "editor", decision.User, "revision", decision.Revision)
	}
	return d.Store.Save(ctx, store.Change{
		Proposals: reader.Proposals, Decisions: reader.Decisions, Settings: map[string]any{ledgerKey(name): reader.Ledger},
	})
}

func isRevert(rev mwapi.Revision) bool {
	return slices.ContainsFunc(rev.Tags, func(tag string) bool {
		return tag == "mw-undo" || tag == "mw-rollback" || tag == "mw-manual-revert"
	})
}

// meet looks up the authors that this run has not yet met.
func (d *Desk) meet(ctx context.Context, revisions []mwapi.Revision) error {
	var names []string
	for _, rev := range revisions {
		if _, met := d.users[rev.User]; !met && rev.User != d.Me && !rev.Anonymous {
			names = append(names, rev.User)
		}
	}
	users, err := d.Source.Users(ctx, names)
	maps.Copy(d.users, users)
	return err
}

// refusal says why the marks of an author whom the desk has met do not count.
func (d *Desk) refusal(name string) proposal.Cause {
	user := d.users[name]
	trusted := func(group string) bool { return slices.Contains(d.Style.Groups, group) }
	switch {
	case name == "":
		return proposal.Hidden
	case user.BlockID != 0:
		return proposal.Blocked
	case !slices.ContainsFunc(user.Groups, trusted) || slices.Contains(user.Groups, "temp"):
		return proposal.Untrusted
	}
	return ""
}
