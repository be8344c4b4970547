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

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/edit"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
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
	proposals, err := r.withdraw(ctx, edits, selected.Batch)
	if err != nil {
		return err
	}
	chosen := map[proposal.Edit]bool{}
	for _, e := range edits {
		chosen[proposal.Edit{Proposal: e.Proposal, Article: e.Article}] = true
	}
	return r.finish(ctx, r.retract(ctx, proposals, func(p *proposal.Proposal, a proposal.Article) bool {
		return chosen[proposal.Edit{Proposal: p.ID, Article: a.Title}]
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
func (r *run) withdraw(ctx context.Context, edits []proposal.Edit, batch int) ([]*proposal.Proposal, error) {
	articles := map[int64][]string{}
	for _, e := range edits {
		articles[e.Proposal] = append(articles[e.Proposal], e.Article)
	}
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
				r.Report(Outcome{Article: title, Undone: true, Skipped: "only an administrator can delete the redirect"})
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

// A retraction is one of the bot's revisions, and the proposals whose changes are
// to be taken out of it.
type retraction struct {
	proposal.Edit
	ids []int64
}

// retract takes the bot's changes out of the articles that link to a match which
// nobody approves any more. What editors put there themselves, it leaves to them.
func (r *run) retract(ctx context.Context, proposals []*proposal.Proposal, wanted func(*proposal.Proposal, proposal.Article) bool) error {
	byRevision := map[int64]*retraction{}
	for _, p := range proposals {
		if len(p.Misled()) == 0 {
			continue
		}
		edits, err := r.Store.Edits(ctx, store.EditQuery{Proposal: p.ID})
		if err != nil {
			return err
		}
		last := map[string]proposal.Edit{}
		for _, e := range edits {
			last[e.Article] = e
		}
		for _, a := range p.Misled() {
			if e := last[a.Title]; e.User == r.Me && e.Revision != 0 && wanted(p, a) {
				byRevision[e.Revision] = cmp.Or(byRevision[e.Revision], &retraction{Edit: e})
				byRevision[e.Revision].ids = append(byRevision[e.Revision].ids, p.ID)
			}
		}
	}
	task := progress.Start(ctx, "taking edits back", int64(len(byRevision)))
	defer task.Done()
	var ids []int64
	for _, revision := range slices.Backward(slices.Sorted(maps.Keys(byRevision))) {
		if r.full() {
			break
		}
		o, err := r.retractOne(ctx, byRevision[revision])
		for attempt := 1; errors.Is(err, mwapi.ErrConflict) && attempt < attempts; attempt++ {
			o, err = r.retractOne(ctx, byRevision[revision])
		}
		if err := r.note(o, err); err != nil {
			return err
		}
		ids = append(ids, byRevision[revision].ids...)
		task.Add(1)
	}
	return r.recheckIDs(ctx, ids)
}

func (r *run) retractOne(ctx context.Context, x *retraction) (Outcome, error) {
	o := Outcome{Article: x.Article, Undone: true}
	load := func(ctx context.Context) ([]*proposal.Proposal, error) {
		found, err := r.Store.ByID(ctx, x.ids...)
		return slices.DeleteFunc(found, func(p *proposal.Proposal) bool { return p.Article(x.Article).Retract == "" }), err
	}
	proposals, err := load(ctx)
	if err != nil || len(proposals) == 0 {
		o.Skipped = "the edit is approved again"
		return o, err
	}
	page, err := r.Source.Page(ctx, x.Article, mwapi.PageQuery{Follow: true, Text: true, Protection: true, Categories: true})
	if err != nil {
		return o, err
	}
	if o.Skipped = r.objection(page); o.Skipped != "" {
		return o, nil
	}
	before, after, err := r.changeOf(ctx, x, proposals)
	if err != nil {
		return o, err
	}
	current := page.Latest().Text()
	text, ok := rewrite.Revert(before, after, current)
	if !ok || text == current {
		o.Skipped = "the bot's change is gone, or an editor has changed it since"
		return o, nil
	}
	change := mwapi.Edit{Title: page.Title, Text: text, Summary: undoSummary(r.Style, x.Revision, proposals), BaseRevID: page.Latest().ID}
	o.Revision, err = r.save(ctx, change, current, proposals, load)
	return o, err
}

// changeOf gives an article before a revision, and after just those of its
// changes that some proposals asked for. Both are "" if that cannot be known.
func (r *run) changeOf(ctx context.Context, x *retraction, proposals []*proposal.Proposal) (before, after string, _ error) {
	made, err := r.Source.Revisions(ctx, []int64{x.Revision})
	parent := made[x.Revision].ParentID
	if err != nil || parent == 0 {
		return "", "", err
	}
	parents, err := r.Source.Revisions(ctx, []int64{parent})
	served, servedErr := r.Store.Edits(ctx, store.EditQuery{Revision: x.Revision})
	before, after = parents[parent].Text(), made[x.Revision].Text()
	if err := errors.Join(err, servedErr); err != nil || before == "" || after == "" {
		return "", "", err
	}
	if len(served) == len(proposals) {
		return before, after, nil
	}
	var edits []rewrite.Edit
	for _, p := range proposals {
		for _, method := range []proposal.Method{proposal.Relink, proposal.Respell} {
			_, own := edit.Inspect(r.Style, edit.As(p, p.Article(x.Article).Retract, method), x.Article, before)
			own = slices.DeleteFunc(own, func(e rewrite.Edit) bool { return strings.Count(after, e.New) <= strings.Count(before, e.New) })
			edits = append(edits, own...)
		}
	}
	slices.SortStableFunc(edits, func(a, b rewrite.Edit) int { return a.Offset - b.Offset })
	return before, rewrite.Apply(before, slices.CompactFunc(edits, func(a, b rewrite.Edit) bool { return a.Offset == b.Offset })), nil
}
