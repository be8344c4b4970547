package verify

import (
	"context"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// How long a closed proposal's title rests before it may be proposed anew.
const (
	day         = 24 * time.Hour
	restClosed  = 30 * day
	restExpired = 365 * day
	restBrief   = day / 2 // the next night may have something else to propose
	// unlistedPatience is how long a batch's title waits for an article that refuses its edit.
	unlistedPatience = 7 * day
	// recheckedAtOnce is how many proposals' titles fit one request of a bot.
	recheckedAtOnce = 500
)

// A round is one look at some proposals.
type round struct {
	Checker
	now    time.Time
	update proposal.Update
}

// Recheck brings the proposals that still matter up to date. It closes those that
// are done or no longer true, notices reverts, and works out the edits. With an
// error, the update holds those that were completed.
func (c Checker) Recheck(ctx context.Context, proposals []*proposal.Proposal) (u proposal.Update, _ error) {
	proposals = slices.DeleteFunc(slices.Clone(proposals), func(p *proposal.Proposal) bool {
		return !p.Watched(c.Now()) || p.Kind == proposal.Batch
	})
	task := progress.Start(ctx, "checking proposals", int64(len(proposals)))
	defer task.Done()
	for chunk := range slices.Chunk(proposals, recheckedAtOnce) {
		r := round{Checker: c, now: c.Now(), update: proposal.Update{Proposals: chunk}}
		if err := r.check(ctx, chunk); err != nil {
			return u, err
		}
		u.Add(r.update)
		task.Add(int64(len(chunk)))
	}
	return u, nil
}

func (r *round) check(ctx context.Context, chunk []*proposal.Proposal) error {
	pending := proposal.Where(chunk, (*proposal.Proposal).Pending)
	// A row that is back from the archive, or recovered, has lost what it showed.
	bare := func(p *proposal.Proposal) bool { return p.ChangesFor == "" && p.Kind != proposal.Upkeep }
	found, err := r.look(ctx, pending, slices.ContainsFunc(pending, bare))
	if err != nil {
		return err
	}
	if err := r.lookAtFindings(ctx, pending, found); err != nil {
		return err
	}
	for _, p := range pending {
		if bare(p) && p.Target() == p.Match {
			r.describe(p, found[p])
		}
		r.checkMatch(p, found[p])
	}
	if err := r.checkArticles(ctx, chunk); err != nil {
		return err
	}
	for _, p := range pending {
		if p.Pending() {
			r.conclude(p, found[p])
		}
	}
	return nil
}

// checkMatch follows a match that has moved, and sends an approval back to the
// editors if what they approved cannot be used.
func (r *round) checkMatch(p *proposal.Proposal, f facts) {
	d, corrected := p.Decision, p.Target() != p.Match
	switch {
	case f.cause == proposal.Exists || f.cause == proposal.Excluded:
	case f.cause != "" && corrected:
		r.void(p, f.cause)
	case f.cause != "" || p.Kind == proposal.Upkeep:
	case corrected && (!d.Checked || f.match.Title == d.Correction):
		// An editor may well name a redirect.
		d.Correction, d.CorrectionItem, d.Checked = f.match.Title, f.match.Item(), true
		if d.Correction == p.Match {
			d.Correction = ""
		}
	default:
		if d != nil && f.match.Title != p.Target() {
			r.void(p, proposal.Moved)
		}
		if !corrected {
			if f.match.Title != p.Match || f.match.Item() != "" {
				p.Evidence.MatchItem = f.match.Item()
			}
			p.Match = f.match.Title
		}
	}
	if p.Kind == answer.Connect {
		p.Evidence.TitleItem = f.title.Item()
	}
}

func (r *round) void(p *proposal.Proposal, cause proposal.Cause) {
	note := proposal.Note{Cause: cause, User: p.Decision.User, Revision: p.Decision.Revision, Text: p.Target()}
	r.log(p.Decide(proposal.Decision{Verdict: proposal.Void, Reason: string(cause), User: r.Me, Time: r.now}, r.now))
	p.Remind(note, r.now)
	if note.Text != p.Match { // whoever names another article has refused this one
		p.Object(note.User)
	}
}

func (r *round) log(d proposal.Decision) { r.update.Decisions = append(r.update.Decisions, d) }

// conclude closes a pending proposal that leaves nothing to do.
func (r *round) conclude(p *proposal.Proposal, f facts) {
	count := func(is func(proposal.Article) bool) int {
		return len(p.Articles) - len(slices.DeleteFunc(slices.Clone(p.Articles), is))
	}
	edited := count(func(a proposal.Article) bool { return a.Edited && a.Spared == "" })
	retracting := count(func(a proposal.Article) bool { return a.Retract != "" }) > 0
	waiting := p.Kind == answer.Connect || count(proposal.Article.Waiting)+len(p.Navboxes) > 0 || retracting
	finished := f.cause == proposal.Exists || !waiting && (edited > 0 || len(p.Articles) == 0)
	age := r.now.Sub(p.Updated)
	overdue := age > proposal.Patience || p.Unlisted() && age > unlistedPatience
	// On these rows there is nothing to carry out, so an approval ends them.
	reportOnly := p.Kind == answer.Template && r.Style.Profile.ReportOnly() || p.ReportOnly()
	// A voided correction's facts are not those of the bot's own match.
	voided := p.Note != nil && p.Note.Cause == f.cause && p.Note.Time.Equal(r.now)

	obsolete := func(cause proposal.Cause, rest time.Duration) {
		p.Close(proposal.Obsolete, r.now, rest)
		p.Cause = cause
	}
	reopened := p.Decision == nil && p.Updated.After(p.Created) && age < proposal.UndoPeriod
	excluded := f.cause == proposal.Excluded ||
		!waiting && edited == 0 && count(func(a proposal.Article) bool { return a.Spared == proposal.Excluded }) > 0
	switch {
	// The list may be wrong for a day, so it costs no approval.
	case excluded && p.Status == proposal.Approved:
		r.log(p.PutOnHold(proposal.Note{Cause: proposal.Excluded}, r.now))
	case excluded && p.Status == proposal.Open:
		obsolete(proposal.Excluded, restBrief)
	case (excluded || p.Sample && p.Status == proposal.Open && f.cause == "") && !overdue:
		// A sample's row needs a verdict, whatever editors have done in its articles.
	case p.Status == proposal.Approved && (finished || reportOnly || overdue && edited > 0):
		p.Close(proposal.Done, r.now, restClosed)
	case f.cause == proposal.Exists || finished && p.Status == proposal.Open:
		p.Close(proposal.Fixed, r.now, restClosed)
	case voided:
	case f.cause == proposal.Translated:
		obsolete(f.cause, restBrief)
	case f.cause != "":
		obsolete(f.cause, restClosed)
	case p.Unlisted() && (overdue || p.Status == proposal.Held && !retracting):
		p.Close(proposal.Expired, r.now, restClosed)
	case !waiting && p.Status != proposal.Held:
		obsolete(proposal.Unlinked, restClosed)
	case overdue && p.Status != proposal.Approved:
		p.Close(proposal.Expired, r.now, restExpired)
	}
	if !p.Pending() && len(p.Objectors) > 0 {
		p.Retry = time.Time{} // their "no" outlasts the row
	}
	if reopened && f.cause == proposal.Exists {
		p.Remind(proposal.Note{Cause: proposal.Stays}, r.now)
	} else if reopened && p.Status == proposal.Obsolete {
		p.Remind(proposal.Note{Cause: p.Cause, Text: p.Match}, r.now)
	}
}
