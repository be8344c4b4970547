package apply

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/edit"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

type articleTest func(p *proposal.Proposal, article string) bool

// A retraction is one of the bot's revisions, and the proposals whose changes are
// to be taken out of it.
type retraction struct {
	proposal.Edit
	ids           []int64
	before, after string // the article around that revision; "" if unknown
}

// retract takes the bot's changes out of the articles that link to a match which
// nobody approves any more. What editors put there themselves, it leaves to them.
func (r *run) retract(ctx context.Context, proposals []*proposal.Proposal, wanted articleTest) error {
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
			if a := p.Article(e.Article); a != nil {
				e.Article = a.Title // it may have been moved since
			}
			last[e.Article] = e
		}
		for _, a := range p.Misled() {
			if e := last[a.Title]; e.User == r.Me && e.Revision != 0 && wanted(p, a.Title) {
				byRevision[e.Revision] = cmp.Or(byRevision[e.Revision], &retraction{Edit: e})
				byRevision[e.Revision].ids = append(byRevision[e.Revision].ids, p.ID)
			}
		}
	}
	task := progress.Start(ctx, "taking edits back", int64(len(byRevision)))
	defer task.Done()
	var ids []int64
	newestFirst := slices.SortedFunc(maps.Values(byRevision), func(a, b *retraction) int {
		return cmp.Compare(b.Revision, a.Revision)
	})
	for group := range slices.Chunk(newestFirst, articlesAtOnce) {
		if r.full() {
			break
		}
		pages, err := r.fetchRetractions(ctx, group)
		if err != nil {
			return err
		}
		for _, x := range group {
			if r.full() {
				break
			}
			o, err := r.retractOne(ctx, x, pages)
			for attempt := 1; errors.Is(err, mwapi.ErrConflict) && attempt < attempts; attempt++ {
				o, err = r.retractOne(ctx, x, pages)
			}
			if err := r.note(o, err); err != nil {
				return err
			}
			ids, x.before, x.after = append(ids, x.ids...), "", ""
			task.Add(1)
		}
	}
	return r.recheckIDs(ctx, ids)
}

// fetchRetractions gives some retractions their texts, and returns their articles as they are now.
func (r *run) fetchRetractions(ctx context.Context, group []*retraction) (map[string]mwapi.Page, error) {
	var titles []string
	var ids, parentIDs []int64
	for _, x := range group {
		titles, ids = append(titles, x.Article), append(ids, x.Revision)
	}
	made, err := r.Source.Revisions(ctx, ids)
	if err != nil {
		return nil, err
	}
	for _, revision := range made {
		if revision.ParentID != 0 {
			parentIDs = append(parentIDs, revision.ParentID)
		}
	}
	parents, err := r.Source.Revisions(ctx, parentIDs)
	if err != nil {
		return nil, err
	}
	for _, x := range group {
		x.before, x.after = parents[made[x.Revision].ParentID].Text(), made[x.Revision].Text()
	}
	return r.Source.Pages(ctx, titles, articleQuery)
}

// retractOne takes its article out of pages, so a second edit or attempt fetches it anew.
func (r *run) retractOne(ctx context.Context, x *retraction, pages map[string]mwapi.Page) (Outcome, error) {
	o := Outcome{Article: x.Article, Undone: true}
	load := func(ctx context.Context) ([]*proposal.Proposal, error) {
		found, err := r.Store.ByID(ctx, x.ids...)
		return proposal.Where(found, func(p *proposal.Proposal) bool { return p.Article(x.Article).Retract != "" }), err
	}
	proposals, err := load(ctx)
	if err != nil || len(proposals) == 0 {
		o.Skipped = "the edit is approved again"
		return o, err
	}
	page, fetched := pages[x.Article]
	delete(pages, x.Article)
	if !fetched {
		if page, err = r.Source.Page(ctx, x.Article, articleQuery); err != nil {
			return o, err
		}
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
	change := mwapi.Edit{
		Title: page.Title, Text: text, Summary: undoSummary(r.Style, x.Revision, proposals),
		BaseRevID: page.Latest().ID,
	}
	o.Revision, err = r.save(ctx, change, current, proposals, load)
	return o, err
}

// changeOf gives an article before a revision, and after just those of its
// changes that some proposals asked for. Both are "" if that cannot be known.
func (r *run) changeOf(
	ctx context.Context, x *retraction, proposals []*proposal.Proposal,
) (before, after string, _ error) {
	served, err := r.Store.Edits(ctx, store.EditQuery{Revision: x.Revision})
	before, after = x.before, x.after
	if err != nil || before == "" || after == "" {
		return "", "", err
	}
	if len(served) == len(proposals) {
		return before, after, nil
	}
	unmade := func(e rewrite.Edit) bool { return strings.Count(after, e.New) <= strings.Count(before, e.New) }
	var edits []rewrite.Edit
	for _, p := range proposals {
		for _, method := range []proposal.Method{proposal.Relink, proposal.Respell} {
			_, own := edit.Inspect(r.Style, edit.As(p, p.Article(x.Article).Retract, method), x.Article, before)
			edits = append(edits, slices.DeleteFunc(own, unmade)...)
		}
	}
	slices.SortStableFunc(edits, func(a, b rewrite.Edit) int { return a.Offset - b.Offset })
	edits = slices.CompactFunc(edits, func(a, b rewrite.Edit) bool { return a.Offset == b.Offset })
	return before, rewrite.Apply(before, edits), nil
}
