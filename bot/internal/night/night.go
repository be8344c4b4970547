// Package night is one run of the bot, in four stages:
//
//  1. Read the editors' decisions from the review pages (package pagesync).
//  2. Verify the proposals in hand against the wikis (package verify).
//  3. Propose new ones, from the feed, from upkeep and for a batch.
//  4. Publish the pages (package pagesync).
//
// Each stage takes what it needs from the store, and what it finds is saved
// before the next begins, so a night may be killed at any moment.
//
// New dumps are indexed only after that, and then stages 3 and 4 run again. So
// editors are served even if indexing fails, or is killed, every night.
package night

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/batch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/status"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify/wikidata"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// The stages that can fail without ending the night. Each has a message for the index.
const (
	checking    = "checking"
	proposing   = "proposing"
	refreshing  = "refreshing"
	interrupted = "interrupted" // the last refresh never ended
	upkeeping   = "upkeep"
	listing     = "wanted"

	// refreshKey holds the stage at which the last refresh failed, or "".
	refreshKey = "refresh"
)

// Options are what a night works with.
type Options struct {
	*job.Job
	Feed     Feed
	Wikidata *wikidata.Checker // may be nil
	// OnlyUpkeep leaves out new red links, batches, wanted lists and new dumps.
	OnlyUpkeep bool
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
	return fmt.Sprintf("%s: decisions read %d, rows archived %d, new proposals %d, "+
		"dropped by the live check %d, pages saved %d, requests %d",
		s.Index, s.Decided, s.Closed, s.Proposed, s.Dropped, s.Saves, s.Requests)
}

// A night is the tally of one run, and what its first stage read.
type night struct {
	Options
	Summary
	reading  pagesync.Reading
	lists    []pagesync.Page
	failed   []string
	failures []error
}

// Run does a night's work. The summary also holds what was done before an error.
func Run(ctx context.Context, o Options) (Summary, error) {
	started, n := time.Now(), &night{Options: o, Summary: Summary{Index: o.Style.Index}}
	record := status.Night{Started: o.Now()}
	if err := n.record(ctx, record); err != nil {
		return n.Summary, err
	}
	fatal := n.run(ctx)
	err := errors.Join(append(n.failures, fatal)...)
	n.Summary.Requests = o.Job.Requests()
	slog.InfoContext(ctx, "night ended", "complete", err == nil, "decided", n.Decided, "archived", n.Closed,
		"proposed", n.Proposed, "dropped", n.Dropped, "saves", n.Saves,
		"requests", n.Summary.Requests, "took", time.Since(started).Round(time.Millisecond))
	record.Ended, record.Worked, record.Failed = o.Now(), err == nil, n.failed
	record.Proposed, record.Decided = n.Proposed, n.Decided
	_, record.Stopped = errors.AsType[*pagesync.StopError](err)
	if err != nil {
		record.Error = err.Error()
	}
	return n.Summary, errors.Join(err, n.record(context.WithoutCancel(ctx), record))
}

func (n *night) record(ctx context.Context, record status.Night) error {
	if n.OnlyUpkeep {
		return nil
	}
	return errors.Join(status.Record(ctx, n.Store, record), status.NoteBacklog(ctx, n.Store, n.Now()))
}

func (n *night) run(ctx context.Context) (err error) {
	if n.reading, err = pagesync.Read(ctx, n.Job); err != nil {
		return err
	}
	n.Decided += n.reading.Decided
	checked := n.survive(ctx, checking, n.verify(ctx))
	ready := n.Feed.Open(ctx)
	if n.OnlyUpkeep {
		n.survive(ctx, upkeeping, n.proposeRepairs(ctx))
		return n.publish(ctx, "")
	}

	var lastRefresh string
	if err := n.Store.Get(ctx, refreshKey, &lastRefresh); err != nil {
		return err
	}
	// A feed that is not ready is worth waiting for, unless the last wait was in vain.
	early := (ready || lastRefresh == interrupted) && n.DryRun == nil
	if early && checked {
		n.propose(ctx, true)
	}
	if n.DryRun == nil {
		err = n.publish(ctx, lastRefresh)
	}
	if err != nil && !pagesync.Refused(err) {
		return err
	}
	changed, outcome, refreshErr := n.refresh(ctx)
	if refreshErr != nil || early && !changed && outcome == lastRefresh {
		return errors.Join(err, refreshErr)
	}
	if checked && (changed || !early) {
		n.propose(ctx, !early)
	}
	return n.publish(ctx, "")
}

// survive notes a failure that the night goes on after, and reports whether there was none.
func (n *night) survive(ctx context.Context, stage string, err error) bool {
	if err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, "going on after a failure", "stage", stage, "cause", err)
		n.failures = append(n.failures, err)
		if !slices.Contains(n.failed, stage) {
			n.failed = append(n.failed, stage)
		}
	}
	return err == nil
}

func (n *night) checker() verify.Checker {
	return verify.Checker{Job: n.Job, Exclusions: n.reading.Exclusions, Wikidata: n.Wikidata}
}

// answerChecker also reads the words around each link. It is for the matcher's
// answers, and never doubts a pair that an editor gave.
func (n *night) answerChecker() verify.Checker {
	c := n.checker()
	if m, _ := n.Feed.Stored(); m != nil {
		c.MeansNamesake = m.MeansNamesake
	}
	return c
}

func (n *night) batches() batch.Keeper {
	return batch.Keeper{Job: n.Job, Admit: n.answerChecker().AdmitExactly}
}

func (n *night) verify(ctx context.Context) error {
	live, err := n.Store.Live(ctx)
	if err != nil {
		return err
	}
	u, err := n.checker().Recheck(ctx, live)
	n.Decided += len(u.Decisions)
	return errors.Join(err, n.Store.Save(ctx, u), n.batches().Judge(ctx))
}

// refresh indexes new dumps, and leaves a note for the next night in case it is killed.
func (n *night) refresh(ctx context.Context) (changed bool, outcome string, _ error) {
	verdicts, err := n.Store.Verdicts(ctx)
	if err := errors.Join(err, n.Store.Set(ctx, refreshKey, interrupted)); err != nil {
		return false, "", err
	}
	changed, err = n.Feed.Refresh(ctx, verdicts)
	if !n.survive(ctx, refreshing, err) {
		outcome = refreshing
	}
	return changed, outcome, n.Store.Set(ctx, refreshKey, outcome)
}

// publish draws the pages. A batch's sample can be drawn only once its list is
// published, so a new batch takes a second round.
func (n *night) publish(ctx context.Context, alsoFailed string) error {
	batchLists, err := n.batches().Pages(ctx)
	if err != nil {
		return err
	}
	report := pagesync.Report{Night: !n.OnlyUpkeep, Pages: slices.Concat(n.lists, batchLists)}
	report.Run.Proposed, report.Run.Decided, report.Run.Closed = n.Proposed, n.Decided, n.Closed
	report.Run.Failed = slices.Concat(n.failed, strings.Fields(alsoFailed))
	slices.Sort(report.Run.Failed)
	if n.OnlyUpkeep {
		report.Only = pagesync.PagePrefix(&proposal.Proposal{Kind: proposal.Upkeep})
	}
	published, err := pagesync.Publish(ctx, n.Job, report)
	n.Decided, n.Closed, n.Saves = n.Decided+published.Decided, n.Closed+published.Closed, n.Saves+published.Saves
	if err != nil || n.DryRun != nil {
		return err
	}
	if seeded, err := n.batches().Seed(ctx); err != nil || !seeded {
		return err
	}
	n.survive(ctx, proposing, n.drawSample(ctx))
	return n.publish(ctx, alsoFailed)
}
