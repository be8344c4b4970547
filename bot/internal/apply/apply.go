// Package apply makes approved edits in articles, for a bot that the wiki has
// allowed to.
//
// Everything is checked again for each article, just before it is saved. The
// package records nothing itself: package verify finds each edit in the article's
// history, so one that was saved just before a kill is never made twice, even
// if an editor has reverted it meanwhile.
package apply

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/edit"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

const attempts = 3 // at an article that keeps changing

// An Outcome is what became of one article.
type Outcome struct {
	Article  string
	Revision int64  // 0 if it was skipped, and in a dry run
	Links    int    // that were changed
	Skipped  string // why
}

// Run edits each article that waits for an approved change, and then brings the
// review pages up to date. An article that the wiki refuses keeps no other back.
func Run(ctx context.Context, o pagesync.Options, report func(Outcome)) error {
	d, err := pagesync.Open(ctx, o)
	if err != nil {
		return err
	}
	if err := refresh(ctx, d, d.Live); err != nil {
		return err
	}
	if o.Config.Apply.Enabled {
		d.Source.PermitArticles()
	}
	var refusals []error
	for _, title := range waiting(d.Live) {
		outcome, err := editArticle(ctx, d, title)
		if err != nil && !pagesync.Refused(err) {
			return errors.Join(append(refusals, err)...)
		}
		if refusals = append(refusals, err); err != nil {
			outcome.Skipped = "the wiki refused the edit: " + mwapi.Code(err)
		}
		report(outcome)
	}
	if o.DryRun != nil {
		return nil
	}
	if err := refresh(ctx, d, d.Live); err != nil {
		return err
	}
	return errors.Join(append(refusals, d.Publish(ctx))...)
}

func refresh(ctx context.Context, d *pagesync.Desk, proposals []*proposal.Proposal) error {
	if err := d.Read(ctx); err != nil {
		return err
	}
	return verify.Proposals(ctx, d, proposals)
}

// due lists the articles in which a proposal may be carried out now.
func due(p *proposal.Proposal) []proposal.Article {
	return slices.DeleteFunc(slices.Clone(p.Articles), func(a proposal.Article) bool {
		return p.Status != proposal.Approved || p.ChangesFor != p.Target() || !p.Covers(a) || a.Mended || a.Gone
	})
}

func waiting(proposals []*proposal.Proposal) (titles []string) {
	for _, p := range proposals {
		for _, a := range due(p) {
			titles = append(titles, a.Title)
		}
	}
	slices.Sort(titles)
	return slices.Compact(titles)
}

// dueIn finds the proposals for an article, and the revision that they know.
func dueIn(title string, proposals []*proposal.Proposal) (found []*proposal.Proposal, revision int64) {
	for _, p := range proposals {
		for _, a := range due(p) {
			if a.Title == title {
				found, revision = append(found, p), a.Revision
			}
		}
	}
	return found, revision
}

func editArticle(ctx context.Context, d *pagesync.Desk, title string) (Outcome, error) {
	for range attempts {
		if outcome, err := attempt(ctx, d, title); !errors.Is(err, mwapi.ErrConflict) {
			return outcome, err
		}
	}
	return Outcome{Article: title, Skipped: "it keeps changing"}, nil
}

func attempt(ctx context.Context, d *pagesync.Desk, title string) (Outcome, error) {
	outcome := Outcome{Article: title}
	proposals, _ := dueIn(title, d.Live)
	if err := refresh(ctx, d, proposals); err != nil {
		return outcome, err
	}
	proposals, checked := dueIn(title, proposals)
	if len(proposals) == 0 {
		outcome.Skipped = "the edit is no longer needed, or no longer approved"
		return outcome, nil
	}
	page, err := d.Source.Page(ctx, title, mwapi.PageQuery{Text: true, Protection: true, Categories: true})
	if err != nil {
		return outcome, err
	}
	if page.Latest().ID != checked {
		return outcome, mwapi.ErrConflict
	}
	if outcome.Skipped = objection(d, page); outcome.Skipped != "" {
		return outcome, nil
	}
	text := page.Latest().Text()
	edits, why, err := edit.Previewed(ctx, d.Source, edit.Rewriter(d.Style, title, proposals...), text)
	if outcome.Skipped = why; len(edits) == 0 {
		return outcome, err
	}
	proposals = slices.DeleteFunc(proposals, func(p *proposal.Proposal) bool {
		return !slices.ContainsFunc(edits, func(e rewrite.Edit) bool { return e.Title == p.Title })
	})
	change := mwapi.Edit{Title: title, Text: rewrite.Apply(text, edits), Summary: summary(d.Style, proposals), BaseRevID: checked, Bot: true}
	outcome.Links = len(edits)
	if d.DryRun != nil {
		_, err = io.WriteString(d.DryRun, fmt.Sprintf("# %s\n", change.Summary)+udiff.Unified(title, title, text+"\n", change.Text+"\n"))
		return outcome, err
	}
	outcome.Revision, err = save(ctx, d, change)
	return outcome, err
}

// objection says why an article must be left alone, if it must.
func objection(d *pagesync.Desk, page mwapi.Page) string {
	scanned := d.Style.Profile.Scan(page.Latest().Text())
	switch {
	case !scanned.AllowsBot(d.Me):
		return "it excludes this bot"
	case d.Style.Profile.InUse(scanned):
		return "somebody is working on it"
	case d.Me != "" && !page.Actions.Edit, slices.ContainsFunc(page.Protection, func(p mwapi.Protection) bool { return p.Type == "edit" }):
		return "it is protected"
	}
	for _, category := range page.Categories {
		if _, name, _ := strings.Cut(category.Title, ":"); slices.Contains(d.Config.Apply.SkipCategories, name) ||
			slices.Contains(d.Config.Apply.SkipCategories, category.Title) {
			return "it is in " + category.Title
		}
	}
	return ""
}

// save looks at the article once more after the pause between edits, since the
// wiki would merge our edit with one that has just added {{nobots}}.
func save(ctx context.Context, d *pagesync.Desk, e mwapi.Edit) (int64, error) {
	checkStop := d.Source.BeforeWrite
	defer func() { d.Source.BeforeWrite = checkStop }()
	d.Source.BeforeWrite = func(ctx context.Context) error {
		page, err := d.Source.Page(ctx, e.Title, mwapi.PageQuery{})
		if err != nil {
			return err
		}
		if page.LastRevID != e.BaseRevID {
			return mwapi.ErrConflict
		}
		return checkStop(ctx)
	}
	saved, err := d.Source.Edit(ctx, e)
	return saved.RevID, err
}
