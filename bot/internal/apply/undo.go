package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

// A Selection names some of the bot's edits. Its fields narrow each other.
type Selection struct {
	Since    time.Duration
	Proposal string // a row's number or title
	Batch    int
}

// Undo takes back some of the bot's own edits, and puts their rows on hold. That
// is no rejection: an editor may confirm them again.
func Undo(ctx context.Context, j *job.Job, selected Selection, report func(Outcome)) error {
	r, err := start(ctx, j, Options{Report: report})
	if err != nil {
		return err
	}
	j.Source.PermitArticles()
	edits, err := r.selectEdits(ctx, selected)
	if err != nil {
		return err
	}
	if len(edits) == 0 {
		return errors.New("none of the bot's edits is among those named, so nothing was undone")
	}
	articles := map[int64][]string{}
	for _, e := range edits {
		articles[e.Proposal] = append(articles[e.Proposal], e.Article)
	}
	proposals, err := r.withdraw(ctx, articles, selected.Batch)
	if err != nil {
		return err
	}
	return r.finish(ctx, r.retract(ctx, proposals, func(p *proposal.Proposal, article string) bool {
		return slices.ContainsFunc(articles[p.ID], func(title string) bool {
			return p.Article(title) == p.Article(article)
		})
	}))
}

func (r *run) selectEdits(ctx context.Context, selected Selection) (edits []proposal.Edit, err error) {
	q := store.EditQuery{User: r.Me, Batch: selected.Batch}
	if selected.Since > 0 {
		q.Since = r.Now().Add(-selected.Since)
	}
	if selected.Proposal == "" {
		return r.Store.Edits(ctx, q)
	}
	named, err := Named(ctx, r.Job, selected.Proposal)
	for _, p := range named {
		q.Proposal = p.ID
		more, err := r.Store.Edits(ctx, q)
		if err != nil {
			return nil, err
		}
		edits = append(edits, more...)
	}
	return edits, err
}

// Named finds the proposals for a title or, failing that, the one with a number.
func Named(ctx context.Context, j *job.Job, name string) ([]*proposal.Proposal, error) {
	title, ok := j.Style.Profile.Site().Article(strings.Trim(name, "[]"))
	if !ok {
		title = name
	}
	found, err := j.Store.About(ctx, title)
	if id, notNumber := strconv.ParseInt(name, 10, 64); err == nil && len(found) == 0 && notNumber == nil {
		found, err = j.Store.ByID(ctx, id)
	}
	if err == nil && len(found) == 0 {
		err = fmt.Errorf("there is no proposal for %q", name)
	}
	return found, err
}

// withdraw saves, before any is undone, which edits are to go. The next apply then
// completes an undo that was cut short, and never takes one for an editor's revert.
func (r *run) withdraw(ctx context.Context, articles map[int64][]string, batch int) ([]*proposal.Proposal, error) {
	proposals, err := r.Store.ByID(ctx, slices.Collect(maps.Keys(articles))...)
	if err != nil {
		return nil, err
	}
	row, err := r.batches().Active(ctx)
	if err != nil {
		return nil, err
	}
	var u proposal.Update
	hold := func(p *proposal.Proposal) {
		u.Proposals = append(u.Proposals, p)
		p.Settled = false
		if p.Status != proposal.Rejected && (p.Hold == nil || p.Hold.Cause != proposal.Operator) {
			u.Decisions = append(u.Decisions, p.PutOnHold(proposal.Note{Cause: proposal.Operator}, r.Now()))
		}
	}
	halt := row != nil && row.Batch == batch
	for _, p := range proposals {
		undone := false
		for _, title := range articles[p.ID] {
			if a := p.Article(title); a != nil && a.Edited {
				a.Retract, undone = cmp.Or(a.Retract, p.Target()), true
			} else if title == p.Title {
				r.Report(Outcome{Article: title, Undone: true,
					Skipped: "only an administrator can delete the redirect"})
			}
		}
		if undone {
			halt = halt || row != nil && p.Unlisted() && p.Batch == row.Batch
			hold(p)
		}
	}
	if halt && row.Status == proposal.Approved {
		hold(row)
	}
	return proposals, r.Store.Save(ctx, u)
}
