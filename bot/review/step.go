package review

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// maxLines bounds the lines that one revision adds to a row or removes from it.
// No discussion has more, and a flood would be slow to compare.
const maxLines = 100

// A step is one revision's effect on one row.
type step struct {
	*Reader
	rev         Revision
	p           *proposal.Proposal
	before, now row

	added, removed []line
	present        map[string]bool // the keys of the lines that it leaves
	// restoring means that the revision puts an earlier state back, so the lines
	// that it adds may be someone else's.
	restoring bool
	borrowed  string // the words of others that it removes
}

func newStep(r *Reader, rev Revision, p *proposal.Proposal, now row) *step {
	s := &step{Reader: r, rev: rev, p: p, before: r.seen[p], now: now}
	old, new := r.Style.linesOf(s.before.tail), r.Style.linesOf(now.tail)
	s.added, s.removed = without(new, old, lineKey), without(old, new, lineKey)
	s.present = keysOf(new)
	_, had := r.last.rows[p]
	othersAltered := slices.ContainsFunc(r.Ledger.Altered[p.ID], func(user string) bool { return user != rev.User })
	s.restoring = !had || rev.Undo || rev.Repeat && r.Ledger.Exposed || othersAltered && now.body != s.before.body
	return s
}

// read acts on the changes. moved holds the lines that left any part of the page.
func (s *step) read(moved map[string]bool) {
	s.touch(s.p)
	if len(s.added)+len(s.removed) > maxLines {
		s.doubt(proposal.Questioned)
		s.added, s.removed = s.added[max(len(s.added)-maxLines, 0):], s.removed[:min(len(s.removed), maxLines)]
	}
	words := s.readBody()
	for _, l := range s.added {
		if s.uncovered(l) {
			continue
		}
		l = s.typedPart(l)
		if !s.restoring || s.owner(l) == nil {
			words = append(words, l)
		}
	}
	words = slices.DeleteFunc(words, func(l line) bool {
		said, _ := s.Style.said(l.text, s.rev.User)
		return said == ""
	})
	for _, l := range s.removed {
		s.erase(l, len(words) == 0)
	}
	// Verdicts come first, so that any reservation beside a "yes" holds it.
	for _, inPlace := range []bool{true, false} {
		for _, l := range words {
			if l.inPlace == inPlace {
				s.hear(l, moved[l.key] && !l.labelled)
			}
		}
	}
}

// readBody notes who has changed the bot's part, and returns any words put in it.
func (s *step) readBody() []line {
	l, drawn := s.Ledger, s.drawn.rows[s.p]
	if s.now.body == drawn.body {
		delete(l.Altered, s.p.ID)
	}
	if s.now.body == drawn.body || s.now.body == s.before.body {
		return nil
	}
	if l.Altered == nil {
		l.Altered = map[int64][]string{}
	}
	users := slices.DeleteFunc(l.Altered[s.p.ID], func(user string) bool { return user == s.rev.User })
	l.Altered[s.p.ID] = append(users[max(len(users)-1, 0):], s.rev.User) // two names tell all that matters
	s.doubt(proposal.Changed)
	if s.restoring {
		return nil
	}
	for _, title := range without(s.before.articles(), s.now.articles(), strings.TrimSpace) {
		if a := s.p.Article(title); a != nil && s.rev.Refusal == "" {
			a.Spared = cmp.Or(a.Spared, proposal.StruckOut)
		}
	}
	before, now := s.before.body, s.now.body
	if s.shownMatch() != s.p.Target() && !s.Archive { // a new match is a correction, not a remark
		before, now = s.before.evidence(), s.now.evidence()
	}
	text := inserted(struckLinks.ReplaceAllString(before, ""), struckLinks.ReplaceAllString(now, ""))
	if !strings.ContainsFunc(text, inWord) {
		return nil
	}
	return []line{{text: text, inPlace: s.Archive, key: keyOf("", text)}}
}

// uncovered reports whether a line is only an older remark, from which what others
// had added has been cut.
func (s *step) uncovered(l line) (found bool) {
	for _, old := range s.removed {
		for i, k := range s.p.Remarks {
			if k.Line != old.key || !strings.HasPrefix(old.text, l.text) {
				continue
			}
			said, _ := s.Style.said(l.text, k.User)
			if html.UnescapeString(said) == k.Text || s.p.Decided(k) && l.labelled && said == s.Style.word(k.Verdict) {
				s.p.Remarks[i].Line, found = l.key, true
			}
		}
	}
	return found
}

// typedPart is what the author put before or after an older line, or else the
// whole line. To add only one's signature is to adopt the line.
func (s *step) typedPart(l line) line {
	for i, old := range s.removed {
		after, extends := strings.CutPrefix(l.text, old.text)
		before, precedes := strings.CutSuffix(l.text, " "+old.text)
		extends = extends && strings.IndexAny(after, " .,:;") == 0
		if !extends && !precedes {
			continue
		}
		part := before
		if extends {
			part = strings.TrimLeft(after, " .,:;")
		}
		said, signed := s.Style.said(part, s.rev.User)
		owner, verdict := s.owner(old), s.verdict(part).Verdict
		shared := slices.ContainsFunc(s.p.Remarks, func(k proposal.Remark) bool { return k.Line == old.key && k.User != s.rev.User })
		continues := verdict == "" || verdict == proposal.Approve && owner != nil && owner.Verdict == ""
		if said == "" && signed || owner != nil && !shared && continues {
			return l // they have reworded their own line
		}
		for j := range s.p.Remarks {
			if s.p.Remarks[j].Line == old.key {
				s.p.Remarks[j].Line = l.key
			}
		}
		s.removed = slices.Delete(s.removed, i, i+1)
		l.text, l.inPlace = part, l.inPlace && old.inPlace
		return l
	}
	return l
}

func (s *step) verdict(text string) Statement {
	return s.Style.ReadVerdict(text, s.rev.User, s.p.MatchKind())
}

// owner finds the remark that a line holds. Of several, the author's own is
// likeliest to be meant, and then an untrusted user's.
func (s *step) owner(l line) (found *proposal.Remark) {
	for i, k := range s.p.Remarks {
		if k.Line == l.key && (found == nil || found.User != s.rev.User && (k.User == s.rev.User || found.Trusted)) {
			found = &s.p.Remarks[i]
		}
	}
	return found
}

// erase acts on a line that is gone. With silent set, no words came in its place.
func (s *step) erase(l line, silent bool) {
	trusted, owner := s.rev.Refusal == "", s.owner(l)
	if owner == nil {
		s.borrowed += strings.ToLower(l.text)
		return
	}
	var kept, erased proposal.Remarks
	for i, k := range s.p.Remarks {
		// A line that others added to holds several remarks; of equal lines, each holds one.
		if k.Line == l.key && (owner == &s.p.Remarks[i] || !s.present[l.key]) {
			erased = append(erased, k)
			own := k.User == s.rev.User
			if !k.Trusted || trusted && (own && silent || k.Verdict == "" && (own || !s.restoring)) {
				continue
			} else if trusted {
				k.Line = ""
			}
		}
		kept = append(kept, k)
	}
	s.p.Remarks = kept
	for _, k := range erased {
		if s.p.Note != nil && s.p.Note.Revision == k.Revision && !k.Trusted {
			s.p.Note = nil // junk that is gone needs no answer
		}
		if k.User != s.rev.User {
			s.borrowed += strings.ToLower(l.text)
		}
		s.withdraw(k, k.User == s.rev.User, silent)
	}
}

// withdraw acts on the erasure of a remark that counted as a verdict.
func (s *step) withdraw(k proposal.Remark, own, silent bool) {
	switch {
	case k.Verdict == proposal.Approve && own && silent && s.rev.Refusal == "" && s.p.Status != proposal.Rejected:
		s.decide(Statement{Verdict: proposal.Undo}, "")
	case k.Verdict == proposal.Approve:
		s.doubt(proposal.Changed)
	case k.Verdict != proposal.Reject || !silent || s.rev.Refusal != "":
	case !own:
		s.answer(proposal.Disputed, k.User)
	case s.dropObjection() && s.p.Status == proposal.Rejected:
		s.decide(Statement{Verdict: proposal.Undo}, "")
	}
}

// dropObjection takes the author's "no" back, and reports whether none is left.
func (s *step) dropObjection() bool {
	p := s.p
	p.Objectors = p.ObjectorsBesides(s.rev.User)
	for _, k := range p.Remarks {
		if p.Status == proposal.Rejected && p.Decision.User == s.rev.User && k.Verdict == proposal.Reject && slices.Contains(p.Objectors, k.User) {
			p.Decision = &proposal.Decision{Proposal: p.ID, Verdict: proposal.Reject, User: k.User, Revision: k.Revision, Time: k.Time}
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
	case said.Verdict == proposal.Approve && l.inPlace:
		s.approve(l, said, borrowed)
	case said.Verdict == proposal.Reject && !s.rev.Undo: // as a reply it rejects nothing, but bars an approval
		p.Object(s.rev.User)
		s.refuse(l, proposal.Reject, proposal.Discussion, "")
	default:
		s.refuse(l, "", proposal.Discussion, "")
	}
}

// undo takes back the author's own verdict or, if they have none, everyone's.
func (s *step) undo(l line, reason string) {
	p := s.p
	objected := slices.Contains(p.Objectors, s.rev.User)
	approved := p.Decision != nil && p.Decision.Verdict == proposal.Approve && p.Decision.User == s.rev.User
	if !objected && !approved {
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
	if standing != nil && said.Method == "" && match == p.Target() {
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
		if !unsure || !disagrees {
			s.decide(said, match)
		}
		s.keep(l, proposal.Approve)
		if disagrees {
			s.log(p, p.PutOnHold(s.note(proposal.Corrected, ""), s.Now))
		}
	}
}

// obstacle says why the author's "yes" cannot count on this row, if it cannot.
func (s *step) obstacle(borrowed bool) proposal.Cause {
	p, drawn := s.p, s.drawn.rows[s.p]
	title, match := s.now.heading()
	_, drawnMatch := drawn.heading()
	unseen := p.Hold != nil && !strings.Contains(s.now.body, `data-status="held"`) &&
		!slices.Contains([]proposal.Cause{proposal.Questioned, proposal.Changed, proposal.Corrected, proposal.Withdrawn}, p.Hold.Cause)
	switch {
	case s.Archive || !p.Pending() && p.Status != proposal.Rejected && p.Status != proposal.Done:
		return proposal.Closed
	case slices.ContainsFunc(s.Ledger.Altered[p.ID], func(user string) bool { return user != s.rev.User }),
		title != p.Title, s.now.id != p.ID, s.shownMatch() == "", s.now.evidence() != drawn.evidence(),
		match == drawnMatch && s.now.contradicts(drawn), s.Former && p.Status != proposal.Open:
		return proposal.Altered
	case s.restoring || borrowed:
		return proposal.Restored
	case unseen:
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
		Verdict: said.Verdict, Method: said.Method, Reason: said.Reason, User: s.rev.User, Revision: s.rev.ID, Time: s.rev.Time,
	}
	if match != p.Match {
		d.Correction = match
	}
	for i, k := range p.Remarks {
		if k.Verdict == proposal.Approve && said.Verdict != proposal.Approve ||
			k.Verdict == proposal.Reject && !slices.Contains(p.Objectors, k.User) {
			p.Remarks[i].Verdict = ""
		}
	}
	s.log(p, p.Decide(d, s.Now))
}
