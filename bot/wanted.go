package bot

import (
	"context"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verdict"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/wanted"
)

// A WantedRow is a missing article that the target wiki has.
type WantedRow = wanted.Row

// A WantedList is the most wanted articles of a scope, the most linked first.
type WantedList struct {
	Rows     []WantedRow
	Wikitext string // a sortable table of the rows
}

// Wanted makes a list of up to some rows. Offline it asks no wiki, and needs an index.
func Wanted(ctx context.Context, c *config.Config, scope config.Scope, rows int, offline bool) (*WantedList, error) {
	words, err := c.Messages()
	if err != nil {
		return nil, err
	}
	o := wanted.Options{Config: c}
	if o.Verdicts, err = verdict.Load(ctx, c); err != nil {
		return nil, err
	}
	if !offline {
		if o.Source, o.Target, err = c.Clients(); err != nil {
			return nil, err
		}
	}
	if o.Matcher, err = openIndex(ctx, c, offline); err != nil {
		return nil, err
	}
	if o.Matcher != nil {
		defer o.Matcher.Close()
	}
	lister, err := wanted.NewLister(ctx, o)
	if err != nil {
		return nil, err
	}
	listed, err := lister.List(ctx, scope, "", rows)
	if err != nil {
		return nil, err
	}
	return &WantedList{listed, lister.Wikitable(words, listed)}, nil
}
