package proposal

import (
	"slices"
	"time"
)

// A Verdict is what an action on a proposal amounts to.
type Verdict string

const (
	Approve Verdict = "approve"
	Reject  Verdict = "reject"
	Undo    Verdict = "undo"   // the decision is taken back
	Hold    Verdict = "hold"   // the approval is in doubt
	Void    Verdict = "void"   // what was approved cannot be used
	Revert  Verdict = "revert" // the edit was taken back in the article named by Reason
)

// A Method is a way to put right a link to an article that has another title.
type Method string

const (
	Relink   Method = ""         // point the links at the article, and keep their words
	Respell  Method = "respell"  // also correct the words, where they are the red title
	Redirect Method = "redirect" // leave the links, and make the red title a redirect
)

// A Decision is one action on a proposal, traced to the revision that made it.
type Decision struct {
	Proposal       int64     `json:"proposal"`
	Verdict        Verdict   `json:"verdict"`
	Method         Method    `json:"method,omitempty"`
	Correction     string    `json:"correction,omitempty"` // approved in place of Match
	CorrectionItem string    `json:"correction_item,omitempty"`
	Checked        bool      `json:"checked,omitempty"` // Correction has been found on its wiki
	Reason         string    `json:"reason,omitempty"`
	User           string    `json:"user"` // empty for the operator, and where it is hidden
	Revision       int64     `json:"revision"`
	Time           time.Time `json:"time"`
}

// A Note tells editors why words did not count, or why a row is on hold.
type Note struct {
	Cause    Cause     `json:"cause"`
	User     string    `json:"user,omitempty"`
	Revision int64     `json:"revision,omitempty"`
	Text     string    `json:"text,omitempty"`
	Time     time.Time `json:"time,omitzero"` // when the bot noted it
}

// A Cause explains a Note, a spared article or an Obsolete proposal. Each has a message.
type Cause string

// Why words do not count.
const (
	Untrusted   Cause = "untrusted"
	Blocked     Cause = "blocked"
	Hidden      Cause = "hidden"      // their author cannot be known
	Restored    Cause = "restored"    // the edit only brought back or touched someone else's
	Discussion  Cause = "discussion"  // they are no plain verdict, or not in its place
	Altered     Cause = "altered"     // the row was not as the bot had written it
	Disputed    Cause = "disputed"    // the "no" of the editors in Text stands
	Closed      Cause = "closed"      // the row no longer takes an approval
	Vague       Cause = "vague"       // they may agree with an objection rather than with the proposal
	Stays       Cause = "stays"       // the page that an undo concerns exists, and the bot cannot delete it
	Unseen      Cause = "unseen"      // the page did not yet show why the row is on hold
	Unreleased  Cause = "unreleased"  // the author may not release the batch, or not yet
	Unmarked    Cause = "unmarked"    // the row was changed, and no verdict given
	Alternative Cause = "alternative" // a rejection names the article in Text
)

// Why a row is on hold.
const (
	Questioned Cause = "questioned" // a trusted editor wrote something other than agreement
	Changed    Cause = "changed"    // the row or its approval was changed or erased
	Corrected  Cause = "corrected"  // two editors approved different things
	Gap        Cause = "gap"        // a part of the page's history cannot be read
	TakenBack  Cause = "taken-back" // the edit was reverted in the article in Text
	Withdrawn  Cause = "withdrawn"  // the approval was taken back after edits were made
	Operator   Cause = "operator"   // the operator had the edits undone
	Sample     Cause = "sample"     // a released batch's sample no longer passes
	Reverts    Cause = "reverts"    // too many of a batch's edits were reverted
)

// Why a batch ends.
const (
	SampleFailed Cause = "sample-failed"
	Ended        Cause = "ended"
)

// Why an article is spared, besides TakenBack.
const (
	StruckOut Cause = "struck-out" // an editor took it off the row
	Misfit    Cause = "misfit"     // the link seems to mean something else there
	Excluded  Cause = "excluded"   // the list of what to leave alone names it
)

// Why an entry of a list does not work as it looks.
const (
	Erased     Cause = "erased"
	Unreadable Cause = "unreadable"
	Taken      Cause = "taken" // the title has another proposal
)

// Why a match cannot be used.
const (
	Missing        Cause = "missing"
	Disambiguation Cause = "disambiguation"
	Section        Cause = "section" // it redirects to a section, or out of the articles
	Moved          Cause = "moved"
	Translated     Cause = "translated"
	Exists         Cause = "exists"       // the link is blue, or the articles are connected
	Contradicted   Cause = "contradicted" // by Wikidata, or by an earlier decision
	Date           Cause = "date"         // the title is a bare year or date
	Untrue         Cause = "untrue"       // an upkeep finding no longer holds
	Unlinked       Cause = "unlinked"     // no article needs the change any more
)

// Decide puts an approval, a rejection, an undo or a voiding in force, and
// returns it for the log.
func (p *Proposal) Decide(d Decision, now time.Time) Decision {
	d.Proposal = p.ID
	was, target := p.Status, p.Target()
	p.Decision, p.Hold, p.Note = &d, nil, nil
	p.enter(Open, now)
	switch d.Verdict {
	case Approve:
		p.Status = Approved
	case Reject:
		p.Status = Rejected
		p.Object(d.User)
	case Undo, Void:
		p.Decision = nil
	}
	for i := range p.Articles {
		a := &p.Articles[i]
		switch {
		case d.Verdict == Approve && a.Retract == p.Target():
			a.Retract = ""
		case d.Verdict == Void, d.Verdict == Approve && target == p.Target():
		case d.Verdict == Undo && (was == Open || was == Fixed), a.Retract != "", a.Revision == 0:
		default:
			a.Retract = target
		}
		if d.Verdict == Undo && a.Spared == StruckOut && a.SparedBy == d.User {
			a.Spared, a.SparedBy = "", ""
		}
	}
	if d.Verdict == Undo && was != Rejected && len(p.Misled()) > 0 {
		p.Status, p.Hold = Held, &Note{Cause: Withdrawn, User: d.User, Revision: d.Revision, Time: now}
	}
	return d
}

// PutOnHold stops the proposal's edits until somebody confirms it, and returns
// the entry for the log.
func (p *Proposal) PutOnHold(why Note, now time.Time) Decision {
	why.Time = now
	p.Hold, p.Note = &why, nil
	p.enter(Held, now)
	return Decision{
		Proposal: p.ID, Verdict: Hold, Reason: string(why.Cause), User: why.User, Revision: why.Revision, Time: now,
	}
}

// NoteRevert spares an article whose edit was taken back, puts the proposal on
// hold, and returns the entry for the log. The user and revision may be unknown.
func (p *Proposal) NoteRevert(article, user string, revision int64, now time.Time) Decision {
	p.Article(article).Spared = TakenBack
	if p.Status != Rejected {
		p.PutOnHold(Note{Cause: TakenBack, User: user, Revision: revision, Text: article}, now)
	}
	return Decision{Proposal: p.ID, Verdict: Revert, Reason: article, User: user, Revision: revision, Time: now}
}

// Object notes that an editor's "no" stands.
func (p *Proposal) Object(user string) {
	if !slices.Contains(p.Objectors, user) {
		p.Objectors = append(p.Objectors, user)
	}
}

// ObjectorsBesides lists the other editors whose "no" stands.
func (p *Proposal) ObjectorsBesides(user string) []string {
	return slices.DeleteFunc(slices.Clone(p.Objectors), func(objector string) bool { return objector == user })
}

// Remind brings the row back before the editors, with a note.
func (p *Proposal) Remind(note Note, now time.Time) {
	note.Time = now
	p.Note, p.Archive, p.Settled = &note, 0, false
}

// enter gives the proposal a status that belongs on a review page.
func (p *Proposal) enter(status Status, now time.Time) {
	p.Status, p.Cause, p.Updated, p.Retry, p.Archive, p.Settled = status, "", now, time.Time{}, 0, false
}
