// Package bot does the work that touches a wiki: a night, the approved edits and
// their undoing, and the care of the store. Each call has clients and a store of
// its own, so nothing is carried from one to the next.
package bot

import (
	"context"
	"fmt"
	"io"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/apply"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/feed"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/status"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify/wikidata"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

// Options are all optional.
type Options struct {
	// DryRun, if set, gets the pages or the diffs, and neither the wiki nor the
	// store is changed.
	DryRun io.Writer
	Now    func() time.Time // in place of the wiki's clock
}

// The values that the calls take and give.
type (
	Summary      = night.Summary
	ApplyOptions = apply.Options
	Outcome      = apply.Outcome
	Selection    = apply.Selection
	Recovered    = pagesync.Recovered
	Status       = status.Status
)

// Night does one night's work.
func Night(ctx context.Context, c *config.Config, o Options) (Summary, error) {
	return runNight(ctx, c, o, false)
}

// Upkeep is a night that looks only for link templates that have gone stale.
func Upkeep(ctx context.Context, c *config.Config, o Options) (Summary, error) {
	return runNight(ctx, c, o, true)
}

func runNight(ctx context.Context, c *config.Config, o Options, onlyUpkeep bool) (summary Summary, _ error) {
	err := with(ctx, c, o, !onlyUpkeep, func(j *job.Job) (err error) {
		f := &feed.Feed{Config: c, Source: j.Source, Target: j.Target, Now: j.Now(), DryRun: o.DryRun != nil}
		defer f.Close()
		summary, err = night.Run(ctx, night.Options{Job: j, Feed: f, Wikidata: wikidata.New(c), OnlyUpkeep: onlyUpkeep})
		return err
	})
	return summary, err
}

// Apply makes the approved edits, and reports on each article.
func Apply(ctx context.Context, c *config.Config, o Options, a ApplyOptions) error {
	if !c.Apply.Enabled && o.DryRun == nil {
		return fmt.Errorf("%w: apply is off; set enabled = true under [apply] "+
			"once the wiki has approved this bot to edit articles, or try --dry-run", config.ErrInvalid)
	}
	return with(ctx, c, o, false, func(j *job.Job) error {
		if title, ok := j.Style.Profile.Site().Article(a.Only); ok {
			a.Only = title
		}
		return apply.Run(ctx, j, a)
	})
}

// Undo takes back some of the bot's edits, even if apply has been switched off since.
func Undo(ctx context.Context, c *config.Config, o Options, edits Selection, report func(Outcome)) error {
	return with(ctx, c, o, false, func(j *job.Job) error { return apply.Undo(ctx, j, edits, report) })
}

// Reopen takes back the decision on a title, and returns its proposal as it then stands.
func Reopen(ctx context.Context, c *config.Config, o Options, title string) (p *proposal.Proposal, _ error) {
	err := with(ctx, c, o, false, func(j *job.Job) (err error) {
		p, err = apply.Reopen(ctx, j, title)
		return err
	})
	return p, err
}

// Recover rebuilds the store from the review pages' histories. It edits no page.
func Recover(ctx context.Context, c *config.Config, o Options) (found Recovered, _ error) {
	if err := config.RequireCredentials(); err != nil { // they say whose revisions to believe
		return found, err
	}
	err := with(ctx, c, o, false, func(j *job.Job) (err error) {
		found, err = pagesync.Recover(ctx, j)
		return err
	})
	return found, err
}

// ReadStatus tells how the bot stands. It needs no network, and takes no lock.
func ReadStatus(ctx context.Context, c *config.Config) (*Status, error) {
	s, err := store.OpenExisting(ctx, c)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	return status.Read(ctx, s, time.Now())
}

// with makes a job for some work. A night that cannot even begin is recorded as failed.
func with(ctx context.Context, c *config.Config, o Options, isNight bool, work func(*job.Job) error) (err error) {
	open := store.OpenLocked
	if o.DryRun != nil {
		open = store.OpenCopy
	} else if err := config.RequireCredentials(); err != nil {
		return err
	}
	parts := job.Job{Config: c, DryRun: o.DryRun, Now: o.Now}
	if parts.Source, parts.Target, err = c.Clients(); err != nil {
		return err
	}
	if parts.Store, err = open(ctx, c); err != nil {
		return err
	}
	defer parts.Store.Close()
	j, err := job.New(ctx, parts)
	if err == nil {
		return work(j)
	}
	if now := time.Now(); isNight {
		// The first error is the one to tell.
		_ = status.Record(ctx, parts.Store, status.Night{Started: now, Ended: now, Error: err.Error()})
	}
	return err
}
