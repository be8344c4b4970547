// Package apply makes approved edits in articles, for a bot that the wiki has
// allowed to, and takes them back.
//
// The last look comes just before each save, after any wait: one request asks
// whether the article, the red titles, the stop page or any review page has
// changed, and anything new is read before the edit is sent. An edit that was
// saved just before a kill is found in the article's history, so it is never
// made twice, even if an editor has reverted it meanwhile.
package apply

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/batch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify/wikidata"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

const (
	attempts = 3 // at an article that keeps changing
	// articlesAtOnce share one live check. At ten seconds an edit, it is never five minutes old.
	articlesAtOnce = 25
)

// Options narrow a run. Only Report is required.
type Options struct {
	Limit  int    // of edits; 0 for none
	Only   string // a red title or an article
	Report func(Outcome)
}

// An Outcome is what became of one article.
type Outcome struct {
	Article  string
	Revision int64  // 0 if it was skipped, and in a dry run
	Links    int    // that were changed
	Undone   bool   // the edit took an earlier one back
	Created  bool   // the article is a new redirect
	Skipped  string // why
}

// A run is the state of one call. Proposals are loaded anew for each article,
// since a reading may have changed them.
type run struct {
	*job.Job
	Options
	wikidata *wikidata.Checker
	reading  pagesync.Reading
	report   review.Run
	edits    int
	refusals []error
}

// Run takes back the edits that editors no longer approve, makes those that they
// do, and then brings the review pages up to date. An article that the wiki
// refuses keeps no other back.
func Run(ctx context.Context, j *job.Job, o Options) error {
	r, err := start(ctx, j, o)
	if err != nil {
		return err
	}
	if j.Config.Apply.Enabled {
		j.Source.PermitArticles()
	}
	return r.finish(ctx, r.applyAll(ctx))
}

func start(ctx context.Context, j *job.Job, o Options) (_ *run, err error) {
	r := &run{Job: j, Options: o, wikidata: wikidata.New(j.Config)}
	if r.reading, err = pagesync.Read(ctx, j); err != nil {
		return nil, err
	}
	r.report.Decided = r.reading.Decided
	return r, r.recheckAll(ctx)
}

func (r *run) finish(ctx context.Context, err error) error {
	if err == nil && r.DryRun == nil {
		err = r.recheckAll(ctx)
	}
	if err == nil && r.DryRun == nil {
		report := pagesync.Report{Run: r.report}
		if report.Pages, err = r.batches().Pages(ctx); err == nil {
			_, err = pagesync.Publish(ctx, r.Job, report)
		}
	}
	return errors.Join(append(r.refusals, err)...)
}

func (r *run) checker() verify.Checker {
	return verify.Checker{Job: r.Job, Exclusions: r.reading.Exclusions, Wikidata: r.wikidata}
}

func (r *run) batches() batch.Keeper {
	return batch.Keeper{Job: r.Job, Admit: r.checker().AdmitExactly}
}

func (r *run) recheckAll(ctx context.Context) error {
	live, err := r.Store.Live(ctx)
	if err != nil {
		return err
	}
	return r.recheck(ctx, live)
}

func (r *run) recheckIDs(ctx context.Context, ids []int64) error {
	proposals, err := r.Store.ByID(ctx, ids...)
	if err != nil {
		return err
	}
	return r.recheck(ctx, proposals)
}

func (r *run) recheck(ctx context.Context, proposals []*proposal.Proposal) error {
	u, err := r.checker().Recheck(ctx, proposals)
	r.report.Decided += len(u.Decisions)
	if err := errors.Join(err, r.Store.Save(ctx, u)); err != nil {
		return err
	}
	return r.batches().Judge(ctx)
}

func (r *run) full() bool { return r.Limit > 0 && r.edits >= r.Limit }

func (r *run) wanted(p *proposal.Proposal, article string) bool {
	return r.Only == "" || r.Only == p.Title || r.Only == article
}

// note reports an outcome. It fails only if the run cannot go on.
func (r *run) note(o Outcome, err error) error {
	switch {
	case errors.Is(err, mwapi.ErrConflict):
		o.Skipped = "it keeps changing"
	case pagesync.Refused(err):
		o.Skipped, r.refusals = "the wiki refused the edit: "+mwapi.Code(err), append(r.refusals, err)
	case err != nil:
		return err
	case o.Skipped == "":
		r.edits++
	}
	r.Report(o)
	return nil
}

func (r *run) applyAll(ctx context.Context) error {
	live, err := r.Store.Live(ctx)
	if err != nil {
		return err
	}
	named := func(p *proposal.Proposal) bool { return p.Title == r.Only || p.Article(r.Only) != nil }
	if r.Only != "" && !slices.ContainsFunc(live, named) {
		return fmt.Errorf("no proposal in hand has the title or the article %q", r.Only)
	}
	if err := r.retract(ctx, live, r.wanted); err != nil {
		return err
	}
	if live, err = r.Store.Live(ctx); err != nil { // an article may now be due for a correction
		return err
	}
	if err := r.redirectAll(ctx, live); err != nil {
		return err
	}
	if err := r.editAll(ctx, live); err != nil || r.Only != "" {
		return err
	}
	return r.applyBatch(ctx)
}

// applyBatch works through a released batch until the day's edits are made.
func (r *run) applyBatch(ctx context.Context) error {
	var edited []int64
	for !r.full() {
		allowance, err := r.batches().Allowance(ctx)
		if err != nil {
			return err
		}
		if r.Limit > 0 {
			allowance = min(allowance, r.Limit-r.edits)
		}
		taken, more, err := r.batches().Take(ctx, allowance)
		if err != nil || !more {
			return err
		}
		for _, p := range taken {
			edited = append(edited, p.ID)
		}
		if err := r.editAll(ctx, taken); err != nil {
			return err
		}
		// Editors may be reverting while it works.
		if err := r.recheckIDs(ctx, edited); err != nil {
			return err
		}
	}
	return nil
}

// editAll edits each article that waits for some of the proposals.
func (r *run) editAll(ctx context.Context, proposals []*proposal.Proposal) error {
	proposals, err := r.permitted(ctx, proposals)
	if err != nil {
		return err
	}
	ids := map[string][]int64{}
	for _, p := range proposals {
		for _, a := range p.Articles {
			if p.Due(a) && r.wanted(p, a.Title) {
				ids[a.Title] = append(ids[a.Title], p.ID)
			}
		}
	}
	task := progress.Start(ctx, "editing articles", int64(len(ids)))
	defer task.Done()
	checked := true
	for titles := range slices.Chunk(slices.Sorted(maps.Keys(ids)), articlesAtOnce) {
		var concerned []int64
		for _, title := range titles {
			concerned = append(concerned, ids[title]...)
		}
		if r.full() {
			return nil
		} else if !checked {
			err = r.recheckIDs(ctx, concerned)
		}
		checked = false
		pages, fetchErr := r.Source.Pages(ctx, titles, articleQuery)
		if err := errors.Join(err, fetchErr); err != nil {
			return err
		}
		for _, title := range titles {
			if r.full() {
				return nil
			}
			if err := r.note(r.editArticle(ctx, title, pages[title], ids[title])); err != nil {
				return err
			}
			task.Add(1)
		}
	}
	return nil
}

// permitted keeps the approved proposals that nothing else bars: the list of what
// to leave alone, a halted batch, or doubt on another row for the same title.
func (r *run) permitted(ctx context.Context, proposals []*proposal.Proposal) (kept []*proposal.Proposal, _ error) {
	released := 0
	if slices.ContainsFunc(proposals, (*proposal.Proposal).Unlisted) {
		row, err := r.batches().Active(ctx)
		allowance, allowanceErr := r.batches().Allowance(ctx)
		if err := errors.Join(err, allowanceErr); err != nil {
			return nil, err
		}
		if row != nil && row.Status == proposal.Approved && allowance > 0 {
			released = row.Batch
		}
	}
	for _, p := range proposals {
		halted := p.Unlisted() && p.Batch != released
		if p.Status != proposal.Approved || p.Kind == proposal.Batch || halted || r.reading.Exclusions.Has(p.Title) {
			continue
		}
		others, err := r.Store.About(ctx, p.Title)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(others, func(o *proposal.Proposal) bool {
			return o.Key() == p.Key() && (o.Status == proposal.Rejected || o.Status == proposal.Held)
		}) {
			kept = append(kept, p)
		}
	}
	return kept, nil
}
