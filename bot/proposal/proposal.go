// Package proposal defines what the bot asks editors, and what became of it.
//
// A proposal starts Open. An editor makes it Approved or Rejected, and any
// doubt about an approval makes it Held until somebody confirms it. Only an
// Approved one may be carried out. The wiki closes it: its articles are changed
// (Done, or Fixed if nobody had approved), or it stops being true (Obsolete).
// No status is final, since every decision can be taken back.
//
// The JSON names are a stored format: add fields, but never rename one.
package proposal

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// A Status is a proposal's place in its life.
type Status string

const (
	Open     Status = "open"
	Approved Status = "approved"
	Held     Status = "held"
	Rejected Status = "rejected"
	Done     Status = "done"
	Fixed    Status = "fixed"
	Obsolete Status = "obsolete"
	Expired  Status = "expired" // nobody decided in time
	// Reverted is a rejection by a revert in an article, as schema 1 stored it.
	Reverted Status = "reverted"
)

// The kinds of proposal that do not come from the matcher.
const (
	Upkeep answer.Kind = "upkeep" // repair a link template that has gone stale
	Batch  answer.Kind = "batch"  // release a batch whose sample has passed
)

const (
	day = 24 * time.Hour
	// Patience is how long a row waits for a decision, or for the last of its edits.
	Patience = 60 * day
	// UndoPeriod is how long a closed row stays on its page after editors last
	// wrote there, so that they see the answer and can take a slip back.
	UndoPeriod = 3 * day
)

// A Proposal is one row of a review page.
type Proposal struct {
	ID          int64       `json:"id"`
	Kind        answer.Kind `json:"kind"`
	Title       string      `json:"title"`
	Match       string      `json:"match"` // in the target wiki; for the kind Local, in this one
	Probability float64     `json:"probability"`
	Created     time.Time   `json:"created"`
	Pair        string      `json:"pair,omitempty"` // the match as an editor listed it, if one did

	Articles []Article `json:"articles,omitempty"` // an approval covers these alone
	Navboxes []string  `json:"navboxes,omitempty"` // templates that hold the link
	Linking  int       `json:"linking,omitempty"`  // articles that gain, listed or not
	Evidence Evidence  `json:"evidence,omitzero"`
	// NavboxChanges are offered by the gadget. The bot never edits a navbox.
	NavboxChanges map[string][]Change `json:"navbox_changes,omitempty"`
	// ChangesFor is the match that the articles' Changes were worked out for.
	ChangesFor string `json:"changes_for,omitempty"`

	Status   Status    `json:"status"`
	Updated  time.Time `json:"updated"`           // when Status last changed
	Cause    Cause     `json:"cause,omitempty"`   // why it is Obsolete
	Decision *Decision `json:"decision,omitzero"` // the one in force, or on hold
	Hold     *Note     `json:"hold,omitzero"`     // why it is Held
	Note     *Note     `json:"note,omitzero"`     // why the last words did not count
	// Objectors are the trusted editors whose "no" stands.
	Objectors []string `json:"objectors,omitempty"`
	Remarks   Remarks  `json:"remarks,omitempty"`

	// The kind Upkeep has these. Without a Repair, the row only reports.
	Repair  *rewrite.Repair `json:"repair,omitempty"`
	Finding json.RawMessage `json:"finding,omitempty"` // as package upkeep gave it
	Subject string          `json:"subject,omitempty"` // tells apart the findings for one title
	Wait    time.Time       `json:"wait,omitzero"`     // while it is set, the finding is too young to act on

	Batch  int   `json:"batch,omitempty"`  // the batch that it belongs to
	Sample bool  `json:"sample,omitempty"` // it is in that batch's sample
	Plan   *Plan `json:"plan,omitempty"`   // of the kind Batch

	Page    string    `json:"page,omitempty"`    // the review page, while the row is on it
	Archive int       `json:"archive,omitempty"` // the archive's number, afterwards
	Settled bool      `json:"settled,omitempty"` // nights no longer look at it
	Retry   time.Time `json:"retry,omitzero"`    // when the title may be proposed anew; zero for never
}

// From starts a proposal from an explained answer, with no facts from the wiki.
func From(a answer.Answer, now time.Time) *Proposal {
	p := &Proposal{
		Kind: a.Kind, Title: a.Title, Match: a.Match, Probability: a.Probability, Linking: a.Linking,
		Evidence: Evidence{Reasons: a.Reasons, Flags: a.Flags},
		Status:   Open, Created: now, Updated: now,
	}
	if a.Kind == answer.Local {
		p.Match, p.Evidence.Foreign = a.Local, a.Match
	}
	// Beside a confident match, even a small chance is worth a look.
	const closeRival = 0.01
	if len(a.Rivals) > 0 && a.Rivals[0].Probability >= closeRival {
		p.Evidence.Rival, p.Evidence.RivalChance = a.Rivals[0].Match, a.Rivals[0].Probability
	}
	return p
}

// Where gives the proposals that pass a test, in a new slice.
func Where(proposals []*Proposal, test func(*Proposal) bool) []*Proposal {
	return slices.DeleteFunc(slices.Clone(proposals), func(p *Proposal) bool { return !test(p) })
}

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

// TargetItem is the Wikidata item of Target, where it is known.
func (p *Proposal) TargetItem() string {
	if p.Target() != p.Match {
		return p.Decision.CorrectionItem
	}
	return p.Evidence.MatchItem
}

// MatchKind says where the match lives, and so what a correction names: Local for
// this wiki, Template for the target wiki, and anything else if it takes none.
func (p *Proposal) MatchKind() answer.Kind {
	// A repair's match has a language prefix unless it is the target wiki's and can be corrected.
	correctable := p.Repair != nil && p.Repair.Corrected(p.Title).Action == rewrite.Retarget &&
		p.Match == cmp.Or(p.Repair.To, p.Repair.Foreign)
	if p.Kind == answer.Connect || correctable {
		return answer.Template
	}
	return p.Kind
}

// Method is how the approval in force wants a local link put right.
func (p *Proposal) Method() Method {
	if p.Decision == nil {
		return Relink
	}
	return p.Decision.Method
}

// Pending reports whether the proposal waits for a decision or for its edits.
func (p *Proposal) Pending() bool {
	return p.Status == Open || p.Status == Approved || p.Status == Held
}

// Refused reports whether editors have rejected the proposal, in any release.
func (p *Proposal) Refused() bool { return p.Status == Rejected || p.Status == Reverted }

// ReportOnly reports whether the proposal is a finding with no repair.
func (p *Proposal) ReportOnly() bool { return p.Kind == Upkeep && p.Repair == nil }

// Watched reports whether the wikis may still change the proposal. A done one
// is watched for a revert until its title may return.
func (p *Proposal) Watched(now time.Time) bool {
	retracting := slices.ContainsFunc(p.Articles, func(a Article) bool { return a.Retract != "" })
	return p.Pending() || retracting && now.Sub(p.Updated) < Patience ||
		p.Status == Done && len(p.Articles) > 0 && now.Before(p.Retry)
}

// Shown reports whether the proposal belongs on a review page.
func (p *Proposal) Shown(now time.Time) bool {
	age := now.Sub(p.Updated)
	switch {
	case p.Note != nil && now.Sub(p.Note.Time) < UndoPeriod,
		(p.Status == Rejected || p.Kind == Batch) && age < UndoPeriod:
		return true
	case p.Unlisted():
		return false
	}
	return p.Pending() || len(p.Misled()) > 0 && age < Patience
}

// Unlisted reports whether only a batch's list names the proposal. It gets a
// row of its own as soon as anything is in doubt.
func (p *Proposal) Unlisted() bool {
	doubted := p.Status == Open || p.Status == Rejected || p.Status == Held && p.Hold.Cause != Operator
	return p.Batch != 0 && !p.Sample && p.Kind != Batch && p.Page == "" && p.Archive == 0 && !doubted
}

// Close ends a proposal without a decision. Its title may return after rest.
func (p *Proposal) Close(status Status, now time.Time, rest time.Duration) {
	p.Status, p.Hold, p.Updated, p.Retry = status, nil, now, now.Add(rest)
}

// Settle drops what only a live row needs, which keeps the store small.
func (p *Proposal) Settle() {
	p.Settled, p.Evidence, p.Navboxes, p.NavboxChanges, p.ChangesFor = true, Evidence{}, nil, nil, ""
	p.Remarks = p.Remarks.Archived()
	for i := range p.Articles {
		p.Articles[i].Changes, p.Articles[i].Respelt = nil, nil
	}
}

// A Queue is a kind of work with review pages and a bound of its own.
type Queue string

const (
	RedLinks    Queue = "template" // of the kinds Template and Local
	Connections Queue = "connect"
	Repairs     Queue = "upkeep"
	Batches     Queue = "batch"
)

// A Key names what a proposal is about.
type Key struct {
	Queue Queue
	Title string
}

// KeyOf returns the key of an answer or a proposal.
func KeyOf(kind answer.Kind, title string) Key {
	if kind == answer.Local {
		kind = answer.Template
	}
	return Key{Queue(kind), title}
}

// Key names what the proposal is about.
func (p *Proposal) Key() Key { return KeyOf(p.Kind, cmp.Or(p.Subject, p.Title)) }

// A Tally counts proposals by status.
type Tally map[Status]int

// TallyOf counts some proposals.
func TallyOf(proposals []*Proposal) Tally {
	tally := Tally{}
	for _, p := range proposals {
		tally[p.Status]++
	}
	return tally
}

// Acceptance returns how many proposals editors accepted, of those decided.
// The corrected ones were approved, but the bot's match was wrong.
func (t Tally) Acceptance(corrected int) (accepted, decided int) {
	approved := t[Approved] + t[Done]
	return approved - corrected, approved + t[Rejected] + t[Reverted]
}
