package verify

import (
	"context"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/edit"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// historyDepth is how many of an article's new revisions are searched for an
// edit and its revert.
const historyDepth = 50

// checkArticles reads again the articles that have changed, or whose edits must
// be worked out anew, and the navboxes.
func (r *round) checkArticles(ctx context.Context, chunk []*proposal.Proposal) error {
	chunk = slices.DeleteFunc(slices.Clone(chunk), (*proposal.Proposal).ReportOnly)
	var titles []string
	for _, p := range chunk {
		for i, a := range p.Articles {
			r.exclude(&p.Articles[i])
			if followed(p, i) {
				titles = append(titles, a.Title)
			}
		}
	}
	heads, err := r.Source.Pages(ctx, titles, mwapi.PageQuery{})
	if err != nil {
		return err
	}
	if err := r.followMoves(ctx, chunk, heads); err != nil {
		return err
	}
	changed := uses{}
	var navboxes []string
	for _, p := range chunk {
		for i, a := range p.Articles {
			unpreviewed := p.Status == proposal.Approved && a.InTemplate && !a.Previewed && !a.Final
			outdated := p.Pending() && (p.ChangesFor != p.Target() || unpreviewed) || a.Retract != ""
			if followed(p, i) && (heads[a.Title].LastRevID != a.Revision || outdated) {
				changed[a.Title] = append(changed[a.Title], use{p, &p.Articles[i]})
			}
		}
		navboxes = append(navboxes, p.Navboxes...)
	}
	if err := r.readAgain(ctx, changed); err != nil {
		return err
	}
	pages, err := r.Source.Pages(ctx, navboxes, mwapi.PageQuery{Text: true})
	if err != nil {
		return err
	}
	for _, p := range chunk {
		p.ChangesFor = p.Target()
		r.offerNavboxes(p, p.Navboxes, pages)
	}
	return nil
}

// A use is an article as one proposal has it.
type use struct {
	proposal *proposal.Proposal
	article  *proposal.Article
}

// uses are by the article's title.
type uses map[string][]use

// readAgain fetches each article once, and holds only a few texts at a time.
func (r *round) readAgain(ctx context.Context, articles uses) error {
	task := progress.Start(ctx, "checking linking articles", int64(len(articles)))
	defer task.Done()
	for titles := range slices.Chunk(slices.Sorted(maps.Keys(articles)), readAtOnce) {
		pages, err := r.Source.Pages(ctx, titles, mwapi.PageQuery{Text: true})
		if err != nil {
			return err
		}
		for _, title := range titles {
			for _, u := range articles[title] {
				if err := r.checkArticle(ctx, u.proposal, u.article, pages[title].Latest()); err != nil {
					return err
				}
			}
			task.Add(1)
		}
	}
	return nil
}

// followMoves renames the articles that have been moved, and adds them to heads. One
// that was only made a redirect is not followed, since its target is another article.
func (r *round) followMoves(ctx context.Context, chunk []*proposal.Proposal, heads map[string]mwapi.Page) error {
	for _, p := range chunk {
		for i, a := range p.Articles {
			if head := heads[a.Title]; !head.Redirect && !head.Missing || a.Revision == 0 || a.Gone {
				continue
			}
			page, err := r.Source.PageOf(ctx, a.Revision)
			if err != nil {
				return err
			}
			other := p.Article(page.Title)
			if !page.Missing && page.Namespace == 0 && page.Title != a.Title &&
				(other == nil || other == &p.Articles[i]) {
				p.Articles[i].Title, p.Articles[i].Was = page.Title, append(a.Was, a.Title)
				heads[page.Title] = page
			}
		}
	}
	return nil
}

// followed reports whether a proposal's article is looked at. Those of a long
// list wait for an approval.
func followed(p *proposal.Proposal, i int) bool {
	a := p.Articles[i]
	due := p.Status == proposal.Approved || p.Pending() && i < readAtFirst && !a.Gone
	return a.Retract != "" || a.Spared == "" && (a.Revision != 0 || due)
}

// exclude follows the list of what to leave alone, both ways.
func (c Checker) exclude(a *proposal.Article) {
	if excluded := c.Exclusions.Has(a.Title); excluded && a.Spared == "" && !a.Edited {
		a.Spared = proposal.Excluded
	} else if !excluded && a.Spared == proposal.Excluded {
		a.Spared = ""
	}
}

func (c Checker) offerNavboxes(p *proposal.Proposal, titles []string, pages map[string]mwapi.Page) {
	p.Navboxes, p.NavboxChanges = nil, map[string][]proposal.Change{}
	for _, title := range titles {
		changes, linked := edit.InNavbox(c.Style, p, pages[title].Latest().Text())
		if linked && len(p.Navboxes) < maxNavboxes && !c.Exclusions.Has(title) {
			p.Navboxes, p.NavboxChanges[title] = append(p.Navboxes, title), changes
		}
	}
}

func (r *round) checkArticle(
	ctx context.Context, p *proposal.Proposal, a *proposal.Article, latest mwapi.Revision,
) error {
	state, _ := edit.Inspect(r.Style, p, a.Title, latest.Text())
	retracted := a.Retract != "" && !edit.Shows(r.Style, p, a.Retract, a.Title, latest.Text())
	if a.Retract != "" && !retracted {
		state = edit.Edited
	}
	// Between two runs, an edit may have been both made and taken back.
	approved := p.Decision != nil && p.Status != proposal.Rejected
	mayBeReverted := state == edit.Waiting && (a.Edited && !retracted || !a.Edited && approved)
	newlyEdited := state == edit.Edited && (!a.Edited || a.InTemplate)
	if latest.ID != a.Revision && a.Revision != 0 && (mayBeReverted || newlyEdited) {
		if err := r.readHistory(ctx, p, a, latest); err != nil {
			return err
		}
	}
	// To name another foreign article in the template is to take the match back.
	repointed := a.Matches && a.Retract == "" && state == edit.Edited &&
		!edit.Shows(r.Style, p, p.Target(), a.Title, latest.Text())
	if repointed && latest.User != r.Me {
		if err := r.noteRevert(ctx, p, a.Title, latest); err != nil {
			return err
		}
	}
	if retracted {
		a.Retract, a.Edited, a.Final = "", false, false
	}
	r.inspect(p, a, latest)
	if a.Retract != "" {
		a.Edited, a.Gone, a.InTemplate, a.Changes, a.Respelt = true, false, false, nil, nil
	}
	if p.Evidence.Excerpt.Article == "" && p.Pending() {
		r.quote(p, a.Title, latest.Text())
	}
	if !a.InTemplate || a.Final || a.Spared != "" || p.Status != proposal.Approved {
		return nil
	}
	plan := edit.Plan(r.Style, a.Title, latest.Text(), p)
	previewed, _, err := edit.Checked(ctx, r.Source, a.Title, latest.Text(), plan)
	a.Previewed = err == nil
	if len(previewed) > 0 {
		a.Changes = edit.Changes(latest.Text(), previewed)
	}
	if p.Method() == proposal.Respell {
		a.Respelt = a.Changes
	}
	return err
}

// NoteEdit records the bot's own edit, which needs no request.
func (c Checker) NoteEdit(p *proposal.Proposal, article string, revision int64, text string) proposal.Edit {
	saved := mwapi.Revision{ID: revision}
	saved.Slots.Main.Content = text
	a := p.Article(article)
	c.inspect(p, a, saved)
	a.Edited, a.Final = true, true
	return proposal.Edit{Proposal: p.ID, Article: article, Revision: revision, User: c.Me, Time: c.Now()}
}

// inspect notes how an article's newest text stands to a proposal, and the edits
// that are safe without a preview.
func (c Checker) inspect(p *proposal.Proposal, a *proposal.Article, latest mwapi.Revision) edit.State {
	text := latest.Text()
	state, edits := edit.Inspect(c.Style, edit.As(p, "", proposal.Relink), a.Title, text)
	safe := edit.InText(edits)
	// An article that was edited stays so through a blanking, so that a red link
	// that comes back afterwards is still known for a revert.
	a.Edited = state == edit.Edited || a.Edited && state == edit.Absent
	a.Revision, a.Gone, a.InTemplate, a.Previewed = latest.ID, state == edit.Absent, len(safe) < len(edits), false
	a.Final = a.Final || a.Edited && !a.InTemplate
	a.Matches = state == edit.Edited && edit.Shows(c.Style, p, p.Target(), a.Title, text)
	a.Changes, a.Respelt = edit.Changes(text, safe), nil
	if p.Kind == answer.Local && state == edit.Waiting {
		_, respelt := edit.Inspect(c.Style, edit.As(p, "", proposal.Respell), a.Title, text)
		a.Respelt = edit.Changes(text, edit.InText(respelt))
	}
	return state
}

// readHistory finds who edited an article since it was last read, and who took
// that back if the link is red again now.
func (r *round) readHistory(
	ctx context.Context, p *proposal.Proposal, a *proposal.Article, latest mwapi.Revision,
) (err error) {
	var history []mwapi.Revision
	if latest.ParentID != a.Revision {
		history, err = r.Source.History(ctx, a.Title,
			mwapi.HistoryQuery{After: a.Revision, Newest: historyDepth, Text: true})
		if err != nil {
			return err
		}
	}
	history = slices.DeleteFunc(history, func(rev mwapi.Revision) bool { return rev.ID >= latest.ID })
	edited := a.Edited
	var revert *mwapi.Revision
	for _, rev := range append(history, latest) {
		state, _ := edit.Inspect(r.Style, p, a.Title, rev.Text())
		switch {
		case state == edit.Edited:
			if !edited {
				made := proposal.Edit{
					Proposal: p.ID, Article: a.Title, Revision: rev.ID, User: rev.User, Time: rev.Time,
				}
				r.update.Edits = append(r.update.Edits, made)
			}
			edited, revert, a.Final = true, nil, a.Final || rev.User == r.Me
		case state == edit.Waiting && edited && revert == nil:
			revert = &rev
		}
	}
	if revert == nil {
		return nil
	}
	if revert.User == r.Me { // an undo, after which the edit may be approved anew
		a.Final = false
		return nil
	}
	return r.noteRevert(ctx, p, a.Title, *revert)
}

// noteRevert acts on a link that is plain again, unless that is no objection:
// the article has been written, or the match is gone or has moved.
func (r *round) noteRevert(ctx context.Context, p *proposal.Proposal, article string, rev mwapi.Revision) error {
	found, err := r.look(ctx, []*proposal.Proposal{p}, false)
	if f := found[p]; err == nil && f.match.Via == "" && (f.cause == "" || f.cause == proposal.Excluded) {
		r.log(p.NoteRevert(article, rev.User, rev.ID, r.now))
	}
	return err
}
