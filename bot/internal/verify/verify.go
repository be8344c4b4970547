// Package verify checks proposals against the two wikis as they are now. It
// closes those that are done or no longer true, notices reverts, and keeps the
// edits for the gadget current.
//
// It believes the wikis and not its own memory, so an edit counts the same
// whether an editor made it, or the bot just before it was killed.
package verify

import (
	"context"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

const (
	day = 24 * time.Hour
	// patience is how long a row waits for a decision, or for the last of its
	// edits, such as one in an article that excludes bots.
	patience = 60 * day
	// How long a closed proposal's title rests before it may be proposed anew.
	restClosed     = 30 * day
	restExpired    = 365 * day
	restTranslated = day / 2 // the link can now be mended instead
)

// A round is one look at some proposals.
type round struct {
	*pagesync.Desk
	now    time.Time
	change store.Change
}

// Proposals checks those of the proposals that still matter, and saves them.
func Proposals(ctx context.Context, d *pagesync.Desk, proposals []*proposal.Proposal) error {
	proposals = slices.DeleteFunc(slices.Clone(proposals), func(p *proposal.Proposal) bool { return !p.Watched(d.Now()) })
	for batch := range slices.Chunk(proposals, 100) {
		r := round{Desk: d, now: d.Now(), change: store.Change{Proposals: batch}}
		if err := r.check(ctx, batch); err != nil {
			return err
		}
		d.Counts.Decided += len(r.change.Decisions)
		if err := d.Store.Save(ctx, r.change); err != nil {
			return err
		}
	}
	return nil
}

func (r *round) check(ctx context.Context, batch []*proposal.Proposal) error {
	pending := slices.DeleteFunc(slices.Clone(batch), func(p *proposal.Proposal) bool { return !p.Pending() })
	facts, err := Look(ctx, r.Desk, pending, false)
	if err != nil {
		return err
	}
	for _, p := range pending {
		r.checkMatch(p, facts[p])
	}
	if err := r.checkArticles(ctx, batch); err != nil {
		return err
	}
	for _, p := range pending {
		r.conclude(p, facts[p])
	}
	return nil
}

// checkMatch follows a match that has moved, and sends an approval back to the
// editors if what they approved cannot be used.
func (r *round) checkMatch(p *proposal.Proposal, f Facts) {
	d := p.Decision
	corrected := p.Target() != p.Match
	switch {
	case f.Achieved:
	case f.Cause != "" && corrected:
		r.void(p, f.Cause)
	case f.Cause == proposal.Translated:
		p.Close(proposal.Obsolete, r.now, restTranslated)
		p.Cause = f.Cause
	case f.Cause != "":
		p.Close(proposal.Obsolete, r.now, restClosed)
		p.Cause = f.Cause
	case corrected && (!d.Checked || f.Match.Title == d.Correction):
		// An editor may well name a redirect.
		d.Correction, d.CorrectionItem, d.Checked = f.Match.Title, f.Match.Item(), true
		if d.Correction == p.Match {
			d.Correction = ""
		}
	default:
		if d != nil && f.Match.Title != p.Target() {
			r.void(p, proposal.Moved)
		}
		if !corrected {
			if f.Match.Title != p.Match || f.Match.Item() != "" {
				p.Evidence.MatchItem = f.Match.Item()
			}
			p.Match = f.Match.Title
		}
	}
	if p.Kind == answer.Connect {
		p.Evidence.TitleItem = f.Title.Item()
	}
}

func (r *round) void(p *proposal.Proposal, cause proposal.Cause) {
	note := &proposal.Note{Cause: cause, User: p.Decision.User, Revision: p.Decision.Revision, Text: p.Target()}
	r.decide(p, proposal.Decision{Verdict: proposal.Void, Reason: string(cause), User: r.Me, Time: r.now})
	p.Note = note
}

func (r *round) decide(p *proposal.Proposal, d proposal.Decision) {
	d.Proposal = p.ID
	p.Decide(d, r.now)
	r.change.Decisions = append(r.change.Decisions, d)
}

// conclude closes a proposal that leaves nothing to do.
func (r *round) conclude(p *proposal.Proposal, f Facts) {
	var red, byHand, mended int
	for _, a := range p.Articles {
		switch {
		case !p.Covers(a) || a.Gone:
		case a.Mended:
			mended++
		case a.Previewed && len(a.Changes) == 0:
			byHand++
		default:
			red++
		}
	}
	waiting := p.Kind == answer.Connect || red+len(p.Navboxes) > 0 || byHand > 0 && mended == 0
	finished := !waiting && (mended > 0 || len(p.Articles) == 0)
	overdue := r.now.Sub(p.Updated) > patience
	listed := p.Kind == answer.Template && r.Style.Profile.ReportOnly()
	switch {
	case !p.Pending():
	case p.Status == proposal.Approved && (f.Achieved || finished || listed || overdue && mended > 0):
		p.Close(proposal.Done, r.now, restClosed)
	case f.Achieved || finished:
		p.Close(proposal.Fixed, r.now, restClosed)
	case !waiting:
		p.Close(proposal.Obsolete, r.now, restClosed)
		p.Cause = proposal.Unlinked
	case p.Status == proposal.Open && overdue:
		p.Close(proposal.Expired, r.now, restExpired)
	}
}

// Facts are the two pages of a proposal, as they are now.
type Facts struct {
	Title, Match mwapi.Page // Match is past any redirect
	// Achieved means that the link is blue, or that the articles are connected.
	Achieved bool
	Cause    proposal.Cause // why the proposal cannot be used, if it cannot
}

// Look fetches the facts of proposals; in full, also what a new row shows.
func Look(ctx context.Context, d *pagesync.Desk, proposals []*proposal.Proposal, full bool) (map[*proposal.Proposal]Facts, error) {
	var titles, local, foreign []string
	for _, p := range proposals {
		titles = append(titles, p.Title)
		if p.Kind == answer.Local {
			local = append(local, p.Target())
		} else {
			foreign = append(foreign, p.Target())
		}
	}
	here, err := d.Source.Pages(ctx, titles, mwapi.PageQuery{Langlink: d.Style.Target, Text: full, Protection: full})
	if err != nil {
		return nil, err
	}
	query := mwapi.PageQuery{Follow: true, Text: full, Description: full}
	locals, err := d.Source.Pages(ctx, local, query)
	if err != nil {
		return nil, err
	}
	query.Langlink = d.Style.Profile.Site().Language()
	foreigners, err := d.Target.Pages(ctx, foreign, query)
	if err != nil {
		return nil, err
	}
	facts := map[*proposal.Proposal]Facts{}
	for _, p := range proposals {
		match := foreigners[p.Target()]
		if p.Kind == answer.Local {
			match = locals[p.Target()]
		}
		facts[p] = judge(p, here[p.Title], match)
	}
	return facts, nil
}

func judge(p *proposal.Proposal, title, match mwapi.Page) Facts {
	f := Facts{Title: title, Match: match, Achieved: !title.Missing}
	connect := p.Kind == answer.Connect
	if connect {
		f.Achieved = title.Langlink() == match.Title || match.Langlink() == p.Title
	}
	switch {
	case title.Invalid || title.Namespace != 0, connect && (title.Missing || title.Redirect || title.Langlink() != ""):
		f.Cause = proposal.Unlinked
	case match.Missing:
		f.Cause = proposal.Missing
	case match.Fragment != "" || match.Namespace != 0 || match.Redirect:
		f.Cause = proposal.Section
	case match.Disambiguation() != (connect && title.Disambiguation()):
		f.Cause = proposal.Disambiguation
	case match.Langlink() != "" && match.Langlink() != p.Title:
		f.Cause = proposal.Translated
	}
	return f
}
