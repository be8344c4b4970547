// Package bot puts the bot's parts together from its settings. Each job has
// clients and a store of its own, so nothing is carried from one to the next.
package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/apply"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/feed"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify/wikidata"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

// Options are all optional.
type Options struct {
	// DryRun, if set, gets the pages or the diffs, and neither the wiki nor the
	// store is changed.
	DryRun io.Writer
	Now    func() time.Time
	Log    *slog.Logger
}

// Night does one night's work.
func Night(ctx context.Context, c *config.Config, o Options) (night.Summary, error) {
	parts, err := open(ctx, c, o)
	if err != nil {
		return night.Summary{}, err
	}
	defer parts.Store.Close()
	supplier := feed.New(c, parts.Source, parts.Target)
	defer supplier.Close()
	if supplier.DryRun = o.DryRun != nil; o.Now != nil {
		supplier.Now = o.Now
	}
	summary, err := night.Run(ctx, night.Options{Options: parts, Supply: supplier.Prepare, Wikidata: wikidata.New(c)})
	return summary, errors.Join(err, supplier.Err())
}

// Apply makes the approved edits, and reports on each article.
func Apply(ctx context.Context, c *config.Config, o Options, report func(apply.Outcome)) error {
	if !c.Apply.Enabled && o.DryRun == nil {
		return fmt.Errorf("%w: apply is off; set enabled = true under [apply] once the wiki has approved this bot to edit articles, or try --dry-run", config.ErrInvalid)
	}
	parts, err := open(ctx, c, o)
	if err != nil {
		return err
	}
	defer parts.Store.Close()
	return apply.Run(ctx, parts, report)
}

func open(ctx context.Context, c *config.Config, o Options) (parts pagesync.Options, err error) {
	openStore := store.OpenLocked
	if o.DryRun != nil {
		openStore = store.OpenCopy
	} else if err := config.RequireCredentials(); err != nil {
		return parts, err
	}
	parts = pagesync.Options{Config: c, DryRun: o.DryRun, Now: o.Now, Log: o.Log}
	if parts.Source, parts.Target, err = c.Clients(); err != nil {
		return parts, err
	}
	parts.Store, err = openStore(ctx, c)
	return parts, err
}

// An Outcome is what became of one article.
type Outcome = apply.Outcome
