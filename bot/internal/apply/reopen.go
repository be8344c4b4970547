package apply

import (
	"context"
	"fmt"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// Reopen takes back every decision on a title, as an editor's "undo" would, and
// also forgets which articles were spared. It returns the proposal as it then stands.
func Reopen(ctx context.Context, j *job.Job, title string) (*proposal.Proposal, error) {
	r, err := start(ctx, j, Options{})
	if err != nil {
		return nil, err
	}
	named, err := Named(ctx, j, title)
	if err != nil {
		return nil, err
	}
	if last := named[len(named)-1]; len(named) > 1 && last.Kind == proposal.Upkeep && last.Status == proposal.Open {
		named = named[:len(named)-1] // it is about the link that an older row has made
	}
	// An older row matters only if it still bars the title.
	newest := named[len(named)-1]
	named = slices.DeleteFunc(named, func(p *proposal.Proposal) bool {
		barring := p.Refused() || p.Status == proposal.Held
		return p != newest && !barring || p.Status == proposal.Open && len(p.Objectors) == 0
	})
	if len(named) == 0 {
		return nil, fmt.Errorf("%q is open already, on the page %s/%s", newest.Title, j.Style.Index, newest.Page)
	}
	u := proposal.Update{Proposals: named}
	for _, p := range named {
		p.Objectors = nil
		for i, a := range p.Articles {
			if a.SparedByEditor() {
				p.Articles[i] = proposal.Article{Title: a.Title}
			}
		}
		for i := range p.Remarks {
			p.Remarks[i].Verdict = ""
		}
		undo := proposal.Decision{Verdict: proposal.Undo, User: j.Me, Time: j.Now()}
		u.Decisions = append(u.Decisions, p.Decide(undo, j.Now()))
	}
	r.report.Decided += len(named)
	if err := r.finish(ctx, j.Store.Save(ctx, u)); err != nil {
		return nil, err
	}
	named, err = j.Store.ByID(ctx, named[len(named)-1].ID)
	return append(named, nil)[0], err
}
