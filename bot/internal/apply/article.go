package apply

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/edit"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

var articleQuery = mwapi.PageQuery{Text: true, Protection: true, Categories: true}

// A loader gives the proposals that allow an edit, as the store has them now.
type loader func(context.Context) ([]*proposal.Proposal, error)

// due loads those of some proposals that may be carried out in an article now.
func (r *run) due(ctx context.Context, article string, ids []int64) ([]*proposal.Proposal, error) {
	proposals, err := r.Store.ByID(ctx, ids...)
	if err != nil || r.reading.Exclusions.Has(article) {
		return nil, err
	}
	proposals = slices.DeleteFunc(proposals, func(p *proposal.Proposal) bool { return !p.Due(*p.Article(article)) })
	if slices.ContainsFunc(proposals, func(p *proposal.Proposal) bool { return p.Repair == nil }) {
		// Repairs wait for an edit of their own.
		proposals = slices.DeleteFunc(proposals, func(p *proposal.Proposal) bool { return p.Repair != nil })
	}
	return r.permitted(ctx, proposals)
}

func (r *run) editArticle(ctx context.Context, title string, page mwapi.Page, ids []int64) (o Outcome, err error) {
	for attempt := 1; ; attempt++ {
		if o, err = r.attempt(ctx, title, page, ids); !errors.Is(err, mwapi.ErrConflict) || attempt == attempts {
			return o, err
		}
		if err := r.recheckIDs(ctx, ids); err != nil {
			return o, err
		}
		if page, err = r.Source.Page(ctx, title, articleQuery); err != nil {
			return o, err
		}
	}
}

func (r *run) attempt(ctx context.Context, title string, page mwapi.Page, ids []int64) (Outcome, error) {
	o, base := Outcome{Article: title}, page.Latest()
	proposals, err := r.due(ctx, title, ids)
	outdated := func(p *proposal.Proposal) bool { return p.Article(title).Revision != base.ID }
	switch {
	case err != nil || len(proposals) == 0:
		o.Skipped = "the edit is no longer needed, or no longer approved"
		return o, err
	case slices.ContainsFunc(proposals, outdated):
		return o, mwapi.ErrConflict
	}
	if o.Skipped = r.objection(page); o.Skipped != "" {
		return o, nil
	}
	plan := edit.Plan(r.Style, title, base.Text(), proposals...)
	edits, why, err := edit.Checked(ctx, r.Source, title, base.Text(), plan)
	if len(edits) == 0 {
		o.Skipped = why
		return o, err
	}
	proposals = slices.DeleteFunc(proposals, func(p *proposal.Proposal) bool {
		if p.Repair != nil {
			_, own := edit.Inspect(r.Style, p, title, base.Text())
			return !slices.ContainsFunc(own, func(e rewrite.Edit) bool { return slices.Contains(edits, e) })
		}
		return !slices.ContainsFunc(edits, func(e rewrite.Edit) bool { return e.Title == p.Title })
	})
	change := mwapi.Edit{
		Title: title, Text: rewrite.Apply(base.Text(), edits), Summary: summary(r.Style, proposals), BaseRevID: base.ID,
	}
	load := func(ctx context.Context) ([]*proposal.Proposal, error) { return r.due(ctx, title, idsOf(proposals)) }
	o.Links = len(edits)
	if o.Revision, err = r.save(ctx, change, base.Text(), proposals, load); err != nil {
		return o, err
	}
	// They are loaded again, since the last look may have added to their discussion.
	if proposals, err = r.Store.ByID(ctx, idsOf(proposals)...); err != nil {
		return o, err
	}
	u := proposal.Update{Proposals: proposals}
	for _, p := range proposals {
		u.Edits = append(u.Edits, r.checker().NoteEdit(p, title, o.Revision, change.Text))
	}
	if r.DryRun != nil {
		return o, r.noteDryEdit(ctx, u)
	}
	return o, r.Store.Save(ctx, u)
}

// noteDryEdit makes a dry run's edit count towards the day's, under a made-up revision.
func (r *run) noteDryEdit(ctx context.Context, u proposal.Update) error {
	for i := range u.Edits {
		u.Edits[i].Revision = -int64(r.edits + 1)
	}
	return r.Store.Save(ctx, proposal.Update{Edits: u.Edits})
}

func idsOf(proposals []*proposal.Proposal) (ids []int64) {
	for _, p := range proposals {
		ids = append(ids, p.ID)
	}
	return ids
}

// objection says why an article must be left alone, if it must.
func (r *run) objection(page mwapi.Page) string {
	scanned := r.Style.Profile.Scan(page.Latest().Text())
	protected := slices.ContainsFunc(page.Protection, func(p mwapi.Protection) bool { return p.Type == "edit" })
	switch {
	case !scanned.AllowsBot(r.Me):
		return "it excludes this bot"
	case r.Style.Profile.InUse(scanned):
		return "somebody is working on it"
	case protected || r.DryRun == nil && !page.Actions.Edit:
		return "it is protected"
	}
	skipped := r.Config.Apply.SkipCategories
	for _, category := range page.Categories {
		_, name, _ := strings.Cut(category.Title, ":")
		if slices.Contains(skipped, name) || slices.Contains(skipped, category.Title) {
			return "it is in " + category.Title
		}
	}
	return ""
}

// save makes an edit for some proposals, or prints it in a dry run. It fails with
// a conflict unless, at the last moment, the page is unchanged and load gives the
// same proposals on the same terms.
func (r *run) save(
	ctx context.Context, e mwapi.Edit, old string, proposals []*proposal.Proposal, load loader,
) (int64, error) {
	if r.DryRun != nil {
		_, err := fmt.Fprintf(r.DryRun, "# %s\n%s", e.Summary, udiff.Unified(e.Title, e.Title, old+"\n", e.Text+"\n"))
		return 0, err
	}
	var red []string
	for _, p := range proposals {
		if p.Repair == nil && p.Status == proposal.Approved && len(p.Misled()) == 0 {
			red = append(red, p.Title)
		}
	}
	e.Bot = true
	e.Check = func(ctx context.Context) error {
		reading, pages, err := pagesync.Poll(ctx, r.Job, r.reading, append(red, e.Title)...)
		if err != nil {
			return err
		}
		r.reading = reading
		if reading.Decided > 0 {
			r.report.Decided, r.reading.Decided = r.report.Decided+reading.Decided, 0
			err = r.batches().Judge(ctx)
		}
		now, loadErr := load(ctx)
		if err := errors.Join(err, loadErr); err != nil {
			return err
		}
		// The wiki would merge our edit with one that has just added {{nobots}}.
		written := slices.ContainsFunc(red, func(title string) bool { return !pages[title].Missing })
		if pages[e.Title].LastRevID != e.BaseRevID || written || !slices.EqualFunc(now, proposals, sameTerms) {
			return mwapi.ErrConflict
		}
		return nil
	}
	saved, err := r.Source.Edit(ctx, e)
	return saved.RevID, err
}

func sameTerms(a, b *proposal.Proposal) bool {
	return a.ID == b.ID && a.Target() == b.Target() && a.Method() == b.Method()
}

// redirectAll makes the redirects that editors have chosen.
func (r *run) redirectAll(ctx context.Context, proposals []*proposal.Proposal) error {
	for _, p := range proposals {
		load := func(ctx context.Context) ([]*proposal.Proposal, error) {
			found, err := r.Store.ByID(ctx, p.ID)
			if err != nil {
				return nil, err
			}
			return r.permitted(ctx, found)
		}
		if p.Method() != proposal.Redirect || p.ChangesFor != p.Target() || !r.wanted(p, p.Title) || r.full() {
			continue
		}
		allowed, err := load(ctx)
		if err == nil && len(allowed) > 0 && sameTerms(allowed[0], p) {
			err = r.note(r.redirect(ctx, p, load))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *run) redirect(ctx context.Context, p *proposal.Proposal, load loader) (Outcome, error) {
	o := Outcome{Article: p.Title, Links: p.Linking, Created: true}
	deleted, err := r.Source.Deleted(ctx, []string{p.Title})
	if err != nil || deleted[p.Title] || p.Evidence.Protected {
		o.Skipped = "a page of this title was deleted or is barred, so only an editor may make the redirect"
		return o, err
	}
	proposals := []*proposal.Proposal{p}
	change := mwapi.Edit{
		Title: p.Title, Text: r.Style.Profile.Site().Redirect(p.Target()), Summary: summary(r.Style, proposals),
		Redirect: true,
	}
	if o.Revision, err = r.save(ctx, change, "", proposals, load); err != nil {
		return o, err
	}
	made := proposal.Edit{Proposal: p.ID, Article: p.Title, Revision: o.Revision, User: r.Me, Time: r.Now()}
	return o, r.Store.Save(ctx, proposal.Update{Edits: []proposal.Edit{made}})
}
