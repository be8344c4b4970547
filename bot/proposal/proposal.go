// Package proposal defines what the bot asks editors, and what became of it.
//
// A proposal starts Open. An editor makes it Approved or Rejected, and may
// take that back while its row is on a review page. The wiki closes it: its
// articles are mended (Done, or Fixed if nobody had approved), a mended article
// is changed back (Reverted), or it stops being true (Obsolete).
//
// The JSON names are a stored format: add fields, but never rename one.
package proposal

import (
	"cmp"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// A Status is a proposal's place in its life.
type Status string

const (
	Open     Status = "open"
	Approved Status = "approved"
	Rejected Status = "rejected"
	Done     Status = "done"
	Fixed    Status = "fixed"
	Reverted Status = "reverted"
	Obsolete Status = "obsolete"
	Expired  Status = "expired" // nobody decided in time
)

// A Proposal is one row of a review page.
type Proposal struct {
	ID          int64       `json:"id"`
	Kind        answer.Kind `json:"kind"`
	Title       string      `json:"title"`
	Match       string      `json:"match"` // in the target wiki; for the kind Local, in this one
	Probability float64     `json:"probability"`
	Created     time.Time   `json:"created"`

	Articles []Article `json:"articles,omitempty"` // an approval covers these alone
	Navboxes []string  `json:"navboxes,omitempty"` // templates that hold the link
	Linking  int       `json:"linking,omitempty"`  // articles that gain, shown or not
	Evidence Evidence  `json:"evidence,omitzero"`
	// ChangesFor is the match that the articles' Changes were worked out for.
	ChangesFor string `json:"changes_for,omitempty"`

	Status   Status    `json:"status"`
	Updated  time.Time `json:"updated"`           // when Status last changed
	Cause    Cause     `json:"cause,omitempty"`   // why it is Obsolete
	Decision *Decision `json:"decision,omitzero"` // the one in force
	Note     *Note     `json:"note,omitzero"`

	Page    string    `json:"page,omitempty"`    // the review page, while the row is on it
	Archive int       `json:"archive,omitempty"` // the archive's number, afterwards
	Settled bool      `json:"settled,omitempty"` // nights no longer look at it
	Retry   time.Time `json:"retry,omitzero"`    // when the title may be proposed anew; zero for never
}

// An Article holds the red link in its own wikitext.
type Article struct {
	Title    string   `json:"title"`
	Revision int64    `json:"revision"` // the last one that the bot has read
	Mended   bool     `json:"mended,omitempty"`
	Gone     bool     `json:"gone,omitempty"` // the link or the article was removed
	Changes  []Change `json:"changes,omitempty"`
	// A link in a template's parameter is among Changes only once the wiki's
	// preview has passed it, which is asked for after an approval.
	InTemplate bool `json:"in_template,omitempty"`
	Previewed  bool `json:"previewed,omitempty"`
}

// A Change is an edit that needs no parser to apply: Old occurs Of times in the
// article, and the occurrences numbered in At, from 0, become New.
type Change struct {
	Old string `json:"old"`
	New string `json:"new"`
	At  []int  `json:"at"`
	Of  int    `json:"of"`
}

// Evidence is what an editor decides by. All of it is plain text.
type Evidence struct {
	Excerpt      Excerpt         `json:"excerpt,omitzero"`
	Description  string          `json:"description,omitempty"`   // of Match
	Opening      string          `json:"opening,omitempty"`       // of Match
	TitleOpening string          `json:"title_opening,omitempty"` // of Title, for the kind Connect
	Reasons      []answer.Reason `json:"reasons,omitempty"`
	Flags        []answer.Flag   `json:"flags,omitempty"`
	Rival        string          `json:"rival,omitempty"` // the runner-up, where it is close
	RivalChance  float64         `json:"rival_chance,omitempty"`
	Deleted      bool            `json:"deleted,omitempty"`   // an article of this title was deleted
	Protected    bool            `json:"protected,omitempty"` // the title is protected from creation
	Agrees       bool            `json:"agrees,omitempty"`    // Wikidata has Title as a name of Match
	TitleItem    string          `json:"title_item,omitempty"`
	MatchItem    string          `json:"match_item,omitempty"`
}

// An Excerpt is the sentence around the red link in one article.
type Excerpt struct {
	Article string `json:"article"`
	Before  string `json:"before"`
	Link    string `json:"link"`
	After   string `json:"after"`
}

// A Verdict is what an editor's action amounts to.
type Verdict string

const (
	Approve Verdict = "approve"
	Reject  Verdict = "reject"
	Undo    Verdict = "undo"
	Void    Verdict = "void"   // the approved row was changed, or its approval cannot stand
	Revert  Verdict = "revert" // the edit was taken back in an article
)

// A Decision is one action on a proposal, traced to the revision that made it.
type Decision struct {
	Proposal       int64     `json:"proposal"`
	Verdict        Verdict   `json:"verdict"`
	Correction     string    `json:"correction,omitempty"` // approved in place of Match
	CorrectionItem string    `json:"correction_item,omitempty"`
	Checked        bool      `json:"checked,omitempty"` // Correction has been found on its wiki
	Reason         string    `json:"reason,omitempty"`
	Except         []string  `json:"except,omitempty"` // articles that the approver took off the row
	User           string    `json:"user"`
	Revision       int64     `json:"revision"`
	Time           time.Time `json:"time"`
}

// An Edit is a revision that mended an article, by the bot or by anyone else.
type Edit struct {
	Proposal int64
	Article  string
	Revision int64
	User     string
	Time     time.Time
}

// A Note tells editors why a mark did not count, or no longer does.
type Note struct {
	Cause    Cause  `json:"cause"`
	User     string `json:"user,omitempty"`
	Revision int64  `json:"revision,omitempty"`
	Text     string `json:"text,omitempty"`
}

// A Cause explains a Note or an Obsolete proposal. Each has a message.
type Cause string

// Why a mark does not count.
const (
	Untrusted Cause = "untrusted"
	Blocked   Cause = "blocked"
	Hidden    Cause = "hidden"   // its author cannot be known
	Restored  Cause = "restored" // the edit only brought back someone else's mark
	Unclear   Cause = "unclear"
	Altered   Cause = "altered"  // the row was not as the bot had written it
	Voided    Cause = "voided"   // the row was changed after its approval
	Unmarked  Cause = "unmarked" // the row was changed, and no mark made
)

// Why a match cannot be used.
const (
	Missing        Cause = "missing"
	Disambiguation Cause = "disambiguation"
	Section        Cause = "section" // it redirects to a section, or out of the articles
	Moved          Cause = "moved"
	Translated     Cause = "translated"
	Unlinked       Cause = "unlinked" // no article needs the change any more
)

// Score orders proposals: the probability times the articles that gain.
func (p *Proposal) Score() float64 { return p.Probability * float64(max(p.Linking, 1)) }

// ByScore sorts the best proposals first.
func ByScore(a, b *Proposal) int {
	return cmp.Or(cmp.Compare(b.Score(), a.Score()), cmp.Compare(a.ID, b.ID))
}

// Target is the match in force: an editor's correction, or else the bot's.
func (p *Proposal) Target() string {
	if p.Decision != nil && p.Decision.Correction != "" {
		return p.Decision.Correction
	}
	return p.Match
}

// Covers reports whether the article is one of those that the row now shows.
func (p *Proposal) Covers(a Article) bool {
	return p.Decision == nil || !slices.Contains(p.Decision.Except, a.Title)
}

// Pending reports whether the proposal waits for a decision or for its edits.
func (p *Proposal) Pending() bool { return p.Status == Open || p.Status == Approved }

// Watched reports whether the wikis may still change the proposal's status. A
// done one is watched for a revert until its title may return.
func (p *Proposal) Watched(now time.Time) bool {
	return p.Pending() || p.Status == Done && len(p.Articles) > 0 && now.Before(p.Retry)
}

// Reversal is the decision that taking an edit back in an article amounts to.
// Its user and revision may be unknown.
func (p *Proposal) Reversal(article, user string, revision int64, made time.Time) Decision {
	d := Decision{Proposal: p.ID, Verdict: Revert, Reason: article, User: user, Revision: revision, Time: made}
	if p.Target() != p.Match {
		d.Correction = p.Target()
	}
	return d
}

// Decide puts a decision in force.
func (p *Proposal) Decide(d Decision, now time.Time) {
	p.Decision, p.Note, p.Updated, p.Retry = &d, nil, now, time.Time{}
	switch d.Verdict {
	case Approve:
		p.Status = Approved
	case Reject:
		p.Status = Rejected
	case Revert:
		p.Status = Reverted
	case Undo, Void:
		p.Status, p.Decision = Open, nil
	}
}

// Close ends a proposal without a decision. Its title may return after rest.
func (p *Proposal) Close(status Status, now time.Time, rest time.Duration) {
	p.Status, p.Note, p.Updated, p.Retry = status, nil, now, now.Add(rest)
}

// Settle drops what only a live row needs, which keeps the store small.
func (p *Proposal) Settle() {
	p.Settled, p.Evidence, p.Navboxes = true, Evidence{}, nil
	for i := range p.Articles {
		p.Articles[i].Changes = nil
	}
}

// A Key names what a proposal is about. Red links of both kinds share one.
type Key struct {
	Connect bool
	Title   string
}

// KeyOf returns the key of an answer or a proposal.
func KeyOf(kind answer.Kind, title string) Key { return Key{kind == answer.Connect, title} }

// From starts a proposal from an explained answer, with no facts from the wiki.
func From(a answer.Answer, now time.Time) *Proposal {
	p := &Proposal{
		Kind: a.Kind, Title: a.Title, Match: a.Match, Probability: a.Probability, Linking: a.Linking,
		Evidence: Evidence{Reasons: a.Reasons, Flags: a.Flags},
		Status:   Open, Created: now, Updated: now,
	}
	if a.Kind == answer.Local {
		p.Match = a.Local
	}
	// Beside a confident match, even a small chance is worth a look.
	const closeRival = 0.01
	if len(a.Rivals) > 0 && a.Rivals[0].Probability >= closeRival {
		p.Evidence.Rival, p.Evidence.RivalChance = a.Rivals[0].Match, a.Rivals[0].Probability
	}
	return p
}

// A Tally counts proposals by status.
type Tally map[Status]int

// Acceptance returns how many proposals editors accepted, of those decided.
// The corrected ones were approved, but the bot's match was wrong.
func (t Tally) Acceptance(corrected int) (accepted, decided int) {
	approved := t[Approved] + t[Done]
	return approved - corrected, approved + t[Rejected] + t[Reverted]
}

// TargetItem is the Wikidata item of Target, where it is known.
func (p *Proposal) TargetItem() string {
	if p.Target() != p.Match {
		return p.Decision.CorrectionItem
	}
	return p.Evidence.MatchItem
}
