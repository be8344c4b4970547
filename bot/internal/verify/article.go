package verify

import (
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/edit"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// checkArticles reads again the articles that have changed, or whose edits must
// be worked out anew, and the navboxes.
func (r *round) checkArticles(ctx context.Context, batch []*proposal.Proposal) error {
	batch = slices.DeleteFunc(slices.Clone(batch), func(p *proposal.Proposal) bool { return !p.Watched(r.now) })
	var titles, wanted []string
	for _, p := range batch {
		for _, a := range p.Articles {
			titles = append(titles, a.Title)
		}
	}
	heads, err := r.Source.Pages(ctx, titles, mwapi.PageQuery{})
	if err != nil {
		return err
	}
	stale := func(p *proposal.Proposal, a proposal.Article) bool {
		unpreviewed := p.Status == proposal.Approved && a.InTemplate && !a.Previewed
		return heads[a.Title].LastRevID != a.Revision || p.Pending() && (p.ChangesFor != p.Target() || unpreviewed)
	}
	for _, p := range batch {
		for _, a := range p.Articles {
			if stale(p, a) {
				wanted = append(wanted, a.Title)
			}
		}
		wanted = append(wanted, p.Navboxes...)
	}
	pages, err := r.Source.Pages(ctx, wanted, mwapi.PageQuery{Text: true})
	if err != nil {
		return err
	}
	for _, p := range batch {
		for i, a := range p.Articles {
			if stale(p, a) && p.Status != proposal.Reverted {
				if err := r.checkArticle(ctx, p, &p.Articles[i], pages[a.Title].Latest()); err != nil {
					return err
				}
			}
		}
		p.ChangesFor = p.Target()
		p.Navboxes = slices.DeleteFunc(p.Navboxes, func(title string) bool { return !edit.Holds(r.Style, p.Title, pages[title].Latest().Text()) })
	}
	return nil
}

func (r *round) checkArticle(ctx context.Context, p *proposal.Proposal, a *proposal.Article, latest mwapi.Revision) error {
	state, edits := edit.Inspect(r.Style, p, a.Title, latest.Text())
	// Between two runs, an edit may have been both made and taken back.
	changed := latest.ID != a.Revision && (state == edit.Red && (a.Mended || p.Status == proposal.Approved) || state == edit.Mended && !a.Mended)
	if changed && p.Covers(*a) {
		if err := r.readHistory(ctx, p, a, latest); err != nil {
			return err
		}
	}
	// An article that was mended stays so through a blanking, so that a red link
	// that comes back afterwards is still known for a revert.
	*a = proposal.Article{Title: a.Title, Revision: latest.ID, Mended: state == edit.Mended || a.Mended && state == edit.Absent, Gone: state == edit.Absent}
	safe := edit.InText(edits)
	a.InTemplate = len(safe) < len(edits)
	if a.InTemplate && p.Status == proposal.Approved {
		previewed, _, err := edit.Previewed(ctx, r.Source, edit.Rewriter(r.Style, a.Title, p), latest.Text())
		if err != nil {
			return err
		}
		if a.Previewed = true; len(previewed) > 0 {
			safe = previewed
		}
	}
	a.Changes = edit.Changes(latest.Text(), safe)
	return nil
}

// readHistory finds who mended an article since it was last read, and who took
// that back if the link is red again now.
func (r *round) readHistory(ctx context.Context, p *proposal.Proposal, a *proposal.Article, latest mwapi.Revision) error {
	var history []mwapi.Revision
	if latest.ParentID != a.Revision {
		var err error
		if history, err = r.Source.History(ctx, a.Title, mwapi.HistoryQuery{After: a.Revision, Newest: 50, Text: true}); err != nil {
			return err
		}
	}
	history = slices.DeleteFunc(history, func(rev mwapi.Revision) bool { return rev.ID >= latest.ID })
	mended := a.Mended
	var revert *mwapi.Revision
	for _, rev := range append(history, latest) {
		switch state, _ := edit.Inspect(r.Style, p, a.Title, rev.Text()); {
		case state == edit.Mended:
			if !mended {
				r.change.Edits = append(r.change.Edits, proposal.Edit{Proposal: p.ID, Article: a.Title, Revision: rev.ID, User: rev.User, Time: rev.Time})
			}
			mended, revert = true, nil
		case state == edit.Red && mended && revert == nil:
			revert = &rev
		}
	}
	if revert != nil {
		r.decide(p, p.Reversal(a.Title, revert.User, revert.ID, revert.Time))
	}
	return nil
}
