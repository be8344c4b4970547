package pagesync

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

const (
	// GadgetPage is the name, under the index, at which the gadget is looked for.
	GadgetPage = "gadget.js"

	attempts = 5 // to save a page that editors keep changing
	// heartbeat is the age from which the index notes a run that changed nothing.
	heartbeat = 20 * time.Hour
	runKey    = "last run"
)

// Publish brings every page up to date. One that the wiki refuses does not keep
// the others back.
func (d *Desk) Publish(ctx context.Context) error {
	if err := d.Read(ctx); err != nil {
		return err
	}
	var steps []func(context.Context) error
	for _, name := range d.names() {
		steps = append(steps, func(ctx context.Context) error { return d.publishPage(ctx, name) })
	}
	var failures []error
	for _, step := range append(steps, d.publishArchives, d.publishIndex) {
		err := step(ctx)
		failures = append(failures, err)
		if err != nil && !Refused(err) {
			break
		}
	}
	return errors.Join(failures...)
}

// Refused reports whether an error in saving concerns that page alone.
func Refused(err error) bool {
	refusal, ok := errors.AsType[*mwapi.Error](err)
	return ok && refusal.Code != "blocked" && !errors.Is(err, mwapi.ErrUnavailable) && !errors.Is(err, mwapi.ErrLogin)
}

func (d *Desk) publishPage(ctx context.Context, name string) error {
	title, written := d.title(name), ""
	for attempt := 0; ; attempt++ {
		shown := slices.DeleteFunc(d.on(name), func(p *proposal.Proposal) bool { return !d.shown(p) })
		text := norm.NFC.String(d.Style.Page(shown))
		if d.DryRun != nil {
			return d.print(title, text)
		}
		if ledger := d.ledgers[name]; text == written || d.heads[name] == ledger.Revision && ledger.Holds(text) {
			if err := d.retire(ctx, name, shown); err != nil || strings.HasPrefix(name, connectPrefix) {
				return err
			}
			return d.put(ctx, title+"/edits", d.Style.EditsPage(shown), "summary-edits")
		}
		if attempt == attempts {
			d.Log.Warn("editors keep changing a review page; the next run will redraw it", "page", title)
			return nil
		}
		tally := tallyOf(shown)
		saved, err := d.save(ctx, title, text, d.heads[name], d.Style.Messages.Text("summary-page", tally[proposal.Open], tally[proposal.Approved]))
		if err != nil && !errors.Is(err, mwapi.ErrConflict) {
			return err
		}
		if err == nil && !saved.Merged {
			written = text // even if the wiki has tidied it
		}
		if err := d.read(ctx, name); err != nil {
			return err
		}
	}
}

func tallyOf(proposals []*proposal.Proposal) proposal.Tally {
	tally := proposal.Tally{}
	for _, p := range proposals {
		tally[p.Status]++
	}
	return tally
}

func (d *Desk) print(title, text string) error {
	_, err := fmt.Fprintf(d.DryRun, "<!-- %s -->\n%s\n\n", title, text)
	return err
}

func (d *Desk) save(ctx context.Context, title, text string, base int64, summary string) (mwapi.Saved, error) {
	saved, err := d.Source.Edit(ctx, mwapi.Edit{Title: title, Text: text, Summary: summary, BaseRevID: base, Bot: true})
	if saved.RevID != 0 {
		d.Saves++
		d.Log.Info("saved", "page", title, "revision", saved.RevID)
	}
	return saved, err
}

// put saves a page that holds no marks, unless it has the text already.
func (d *Desk) put(ctx context.Context, title, text, summaryKey string) error {
	text = norm.NFC.String(text)
	for attempt := 1; ; attempt++ {
		page, err := d.Source.Page(ctx, title, mwapi.PageQuery{Text: true})
		if err != nil || page.Latest().Text() == text {
			return err
		}
		_, err = d.save(ctx, title, text, page.Latest().ID, d.Style.Messages.Text(summaryKey))
		if !errors.Is(err, mwapi.ErrConflict) || attempt == attempts {
			return err
		}
	}
}

func (d *Desk) archiveTitle(number int) string { return d.title(fmt.Sprint("Archive ", number)) }

// publishArchives saves the archives that hold an unsettled proposal, and then
// settles those that need no more watching.
func (d *Desk) publishArchives(ctx context.Context) error {
	byNumber := map[int][]*proposal.Proposal{}
	for _, p := range d.Live {
		if p.Archive != 0 && d.DryRun == nil {
			byNumber[p.Archive] = append(byNumber[p.Archive], p)
		}
	}
	for _, number := range slices.Sorted(maps.Keys(byNumber)) {
		all, err := d.Store.Archive(ctx, number)
		if err != nil {
			return err
		}
		if err := d.put(ctx, d.archiveTitle(number), d.Style.ArchivePage(all), "summary-archive"); err != nil {
			return err
		}
		over := slices.DeleteFunc(byNumber[number], func(p *proposal.Proposal) bool { return p.Watched(d.Now()) })
		for _, p := range over {
			p.Settle()
		}
		if err := d.Store.Save(ctx, store.Change{Proposals: over}); err != nil {
			return err
		}
	}
	return nil
}

func (d *Desk) publishIndex(ctx context.Context) error {
	var o review.Overview
	for _, name := range d.names() {
		o.Pages = append(o.Pages, review.Listing{Title: d.title(name), Connect: strings.HasPrefix(name, connectPrefix), Tally: tallyOf(d.on(name))})
	}
	archives, _, err := d.Store.LastArchive(ctx)
	if err != nil {
		return err
	}
	for number := range archives {
		o.Archives = append(o.Archives, d.archiveTitle(number+1))
	}
	if o.Tally, o.Corrected, err = d.Store.Tally(ctx); err != nil {
		return err
	}
	gadget, err := d.Source.Page(ctx, d.title(GadgetPage), mwapi.PageQuery{})
	if err != nil {
		return err
	}
	if !gadget.Missing {
		o.Gadget = d.title(GadgetPage)
	}
	if o.LastRun, err = d.lastRun(ctx); err != nil {
		return err
	}
	if d.DryRun != nil {
		return d.print(d.Style.Index, d.Style.IndexPage(o))
	}
	return d.put(ctx, d.Style.Index, d.Style.IndexPage(o), "summary-index")
}

// lastRun is this run if it has done anything, or if the last one noted is
// nearly a day old. So a repeated run makes no edit, yet editors see each day
// that the bot is alive.
func (d *Desk) lastRun(ctx context.Context) (last review.Run, err error) {
	if err := d.Store.Get(ctx, runKey, &last); err != nil {
		return last, err
	}
	if d.Saves == 0 && d.Counts == (review.Run{}) && d.Now().Sub(last.Time) < heartbeat {
		return last, nil
	}
	last = d.Counts
	last.Time = d.Now()
	return last, d.Store.Set(ctx, runKey, last)
}
