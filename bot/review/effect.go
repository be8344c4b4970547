package review

import (
	"cmp"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// dropObjection takes the author's "no" back, and reports whether none is left.
func (s *step) dropObjection() bool {
	p := s.p
	p.Objectors = p.ObjectorsBesides(s.rev.User)
	for _, k := range p.Remarks {
		stands := k.Verdict == proposal.Reject && slices.Contains(p.Objectors, k.User)
		if stands && p.Status == proposal.Rejected && p.Decision.User == s.rev.User { // another's "no" takes its place
			p.Decision = &proposal.Decision{
				Proposal: p.ID, Verdict: proposal.Reject, User: k.User, Revision: k.Revision, Time: k.Time,
			}
		}
	}
	return len(p.Objectors) == 0
}

// hear acts on some words, and keeps them.
func (s *step) hear(l line, moved bool) {
	p, said := s.p, s.verdict(l.text)
	text, signed := s.Style.said(l.text, s.rev.User)
	agrees := said == Statement{Verdict: proposal.Approve}
	borrowed := !signed && (moved || strings.Contains(s.borrowed, strings.ToLower(strings.Trim(text, closers))))
	opening, _, _ := s.Style.opening(l.text, s.rev.User)
	switch {
	case s.rev.Refusal != "" && p.Archive != 0: // only trusted editors bring a row back
		s.Ledger.Remarks = s.Ledger.Remarks.With(remark(s.rev, l, p.Title+": "+text))
	case s.rev.Refusal != "":
		s.refuse(l, "", s.rev.Refusal, "")
	case agrees && (p.Status == proposal.Approved || p.Status == proposal.Done) && (!l.inPlace || s.Archive):
		s.keep(l, "")
	case said.Verdict == proposal.Reject && l.inPlace && !s.rev.Undo:
		s.decide(said, "")
		s.keep(l, proposal.Reject)
		for _, link := range linksIn(text) {
			if title := s.Style.article(link, p.MatchKind()); title != "" && title != p.Match {
				s.answer(proposal.Alternative, title)
			}
		}
	case said.Verdict == proposal.Undo && l.inPlace && !s.rev.Undo:
		s.undo(l, said.Reason)
	case said == Statement{Verdict: proposal.Approve} && l.inPlace && !s.Style.firm(text) && s.debated():
		s.refuse(l, "", proposal.Vague, "")
	case said.Verdict == proposal.Approve && l.inPlace && !s.mixed && !s.listing(said):
		s.approve(l, said, borrowed)
	case opening == "reject" && !s.rev.Undo: // in a reply or a sentence, "no" rejects nothing but bars an approval
		p.Object(s.rev.User)
		s.refuse(l, proposal.Reject, proposal.Discussion, "")
	default:
		s.refuse(l, "", proposal.Discussion, "")
	}
}

// debated reports whether another editor has had something to say since the last approval.
func (s *step) debated() bool {
	for _, k := range slices.Backward(s.p.Remarks) {
		if k.Verdict == proposal.Approve || k.Verdict == proposal.Undo {
			return false
		}
		if k.Trusted && k.User != s.rev.User {
			return s.p.Status != proposal.Approved
		}
	}
	return false
}

// listing reports whether a link is rather an item of a list than a correction: it
// names one of the row's own articles, or follows its author's colon.
func (s *step) listing(said Statement) bool {
	last := append(proposal.Remarks{{}}, s.p.Remarks...)[len(s.p.Remarks)]
	announced := last.User == s.rev.User && strings.HasSuffix(last.Text, ":")
	return said.Correction != "" && (announced || s.p.Kind == answer.Local && s.p.Article(said.Correction) != nil)
}

// undo takes back the author's own verdict. If they have none, or approve in the
// same edit, it takes back everyone's.
func (s *step) undo(l line, reason string) {
	p := s.p
	hasVerdict := slices.Contains(p.Objectors, s.rev.User) ||
		slices.ContainsFunc(p.Remarks, func(k proposal.Remark) bool {
			return k.User == s.rev.User && k.Verdict == proposal.Approve
		})
	if !hasVerdict || s.approving && !s.mixed {
		p.Objectors = nil
	}
	if !s.dropObjection() && p.Status == proposal.Rejected {
		s.answer(proposal.Disputed, strings.Join(p.Objectors, ", "))
	} else {
		s.decide(Statement{Verdict: proposal.Undo, Reason: reason}, "")
	}
	s.keep(l, proposal.Undo)
}

func (s *step) approve(l line, said Statement, borrowed bool) {
	p, standing := s.p, s.p.Decision
	match := cmp.Or(said.Correction, s.shownMatch())
	if standing != nil && standing.Verdict != proposal.Approve {
		standing = nil
	}
	// A plain "yes" confirms or joins the method in force. From its own author, or in its place, it changes it.
	if standing != nil && said.Method == "" && match == p.Target() && !s.replaces(standing) {
		said.Method = standing.Method
	}
	agrees := standing != nil && match == p.Target() && said.Method == standing.Method
	cause, others := s.obstacle(borrowed), p.ObjectorsBesides(s.rev.User)
	switch {
	case agrees && (p.Status == proposal.Done || p.Status == proposal.Approved && cause != ""):
		s.keep(l, "")
	case cause != "":
		s.refuse(l, "", cause, "")
	case len(others) > 0:
		s.dropObjection()
		s.refuse(l, "", proposal.Disputed, strings.Join(others, ", "))
	case agrees && p.Status == proposal.Approved:
		s.keep(l, proposal.Approve)
	default:
		// A plain "yes" beside a correction that the row does not show yet could mean either.
		unsure := standing != nil && said.Correction == "" && match != p.Target() && s.now.body == s.drawn.rows[p].body
		disagrees := standing != nil && !agrees && slices.ContainsFunc(p.Remarks, func(k proposal.Remark) bool {
			return k.Verdict == proposal.Approve && k.User != s.rev.User
		})
		p.Objectors = nil
		s.spare(s.drawn.rows[p])
		if !unsure || !disagrees {
			s.decide(said, match)
		}
		s.keep(l, proposal.Approve)
		if disagrees {
			s.log(p, p.PutOnHold(s.note(proposal.Corrected, ""), s.Now))
		}
	}
}

func (s *step) replaces(standing *proposal.Decision) bool {
	p := s.p
	return p.Hold != nil && p.Hold.Revision == s.rev.ID || p.Status == proposal.Approved && standing.User == s.rev.User
}

// plainToSee are the holds whose cause an editor sees before the bot has redrawn the row.
var plainToSee = []proposal.Cause{proposal.Questioned, proposal.Changed, proposal.Corrected, proposal.Withdrawn}

// obstacle says why the author's "yes" cannot count on this row, if it cannot.
func (s *step) obstacle(borrowed bool) proposal.Cause {
	p, drawn := s.p, s.drawn.rows[s.p]
	title, match := s.now.heading()
	_, drawnMatch := drawn.heading()
	unseen := p.Hold != nil && !slices.Contains(plainToSee, p.Hold.Cause) &&
		!strings.Contains(s.now.body, `data-status="held"`)
	erased := slices.ContainsFunc(p.Remarks, func(k proposal.Remark) bool {
		return k.Erased && k.User != s.rev.User && !s.present[k.Line]
	})
	switch {
	case s.Archive || !p.Pending() && p.Status != proposal.Rejected && p.Status != proposal.Done:
		return proposal.Closed
	case slices.ContainsFunc(s.Ledger.Altered[p.ID], func(user string) bool { return user != s.rev.User }),
		title != p.Title, s.now.id != p.ID, s.shownMatch() == "", s.now.evidence() != drawn.evidence(),
		match == drawnMatch && s.now.contradicts(drawn), s.Former && p.Status != proposal.Open:
		return proposal.Altered
	case s.restoring || borrowed:
		return proposal.Restored
	case unseen || erased:
		return proposal.Unseen
	case p.Kind == proposal.Batch && (p.Plan == nil || !p.Plan.Passed || !s.rev.Releaser):
		return proposal.Unreleased
	}
	return ""
}

// shownMatch is the match in the row's heading, or "" if it names no usable one.
func (s *step) shownMatch() string {
	_, match := s.now.heading()
	for _, known := range []string{s.p.Target(), s.p.Match} {
		if match == s.Style.matchTitle(s.p, known) {
			return known
		}
	}
	return s.Style.article(match, s.p.MatchKind())
}

// refuse keeps words that decide nothing, and says so.
func (s *step) refuse(l line, counts proposal.Verdict, cause proposal.Cause, text string) {
	s.keep(l, counts)
	s.doubt(proposal.Questioned)
	if s.p.Hold == nil || s.p.Hold.Revision != s.rev.ID || cause != proposal.Discussion {
		s.answer(cause, text)
	}
}

// keep adds the words to the row's discussion. A verdict supersedes its author's earlier ones.
func (s *step) keep(l line, counts proposal.Verdict) {
	for i, k := range s.p.Remarks {
		if counts != "" && k.User == s.rev.User {
			s.p.Remarks[i].Verdict = ""
		}
	}
	text, _ := s.Style.said(l.text, s.rev.User)
	k := remark(s.rev, l, text)
	k.Verdict = counts
	s.p.Remarks = s.p.Remarks.With(k)
	s.touch(s.p)
}

func (s *step) note(cause proposal.Cause, text string) proposal.Note {
	return proposal.Note{Cause: cause, User: s.rev.User, Revision: s.rev.ID, Text: text}
}

func (s *step) answer(cause proposal.Cause, text string) { s.p.Remind(s.note(cause, text), s.Now) }

// doubt puts an approved row on hold, if the author has the standing to.
func (s *step) doubt(cause proposal.Cause) {
	if s.p.Status == proposal.Approved && s.rev.doubts() {
		s.log(s.p, s.p.PutOnHold(s.note(cause, ""), s.Now))
	}
}

func (s *step) decide(said Statement, match string) {
	p := s.p
	d := proposal.Decision{
		Verdict: said.Verdict, Method: said.Method, Reason: said.Reason, User: s.rev.User, Revision: s.rev.ID,
		Time: s.rev.Time,
	}
	if match != p.Match {
		d.Correction = match
	}
	for i, k := range p.Remarks {
		if k.Verdict == proposal.Approve && said.Verdict == proposal.Undo ||
			k.Verdict == proposal.Reject && !slices.Contains(p.Objectors, k.User) {
			p.Remarks[i].Verdict = ""
		}
	}
	s.log(p, p.Decide(d, s.Now))
}
