package review

import (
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
	// Among its words there is an approval, and there is something else.
	approving, mixed bool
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
	// "Yes" must stand alone. Beside other words, a link may be an example, or an exception.
	var approvals []Statement
	for _, l := range words {
		said := s.verdict(l.text)
		if said.Verdict == proposal.Approve && l.inPlace {
			approvals = append(approvals, said)
		}
		s.mixed = s.mixed || said.Verdict != proposal.Undo && said != Statement{Verdict: proposal.Approve} &&
			!slices.Contains(approvals, said)
	}
	s.mixed, s.approving = s.mixed || len(slices.Compact(approvals)) > 1, len(approvals) > 0
	for _, l := range words {
		s.hear(l, moved[l.key] && !l.labelled)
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
	if !s.rev.Undo && !s.rev.Repeat {
		s.spare(s.before)
	}
	if s.restoring {
		return nil
	}
	before, now := s.before.body, s.now.body
	if s.shownMatch() != s.p.Target() && !s.Archive { // a new match is a correction, not a remark
		before, now = s.before.evidence(), s.now.evidence()
	}
	text := inserted(struckLinks.ReplaceAllString(before, ""), struckLinks.ReplaceAllString(now, ""))
	if strings.Trim(text, " ·") == "" {
		return nil
	}
	return []line{{text: text, inPlace: s.Archive, key: keyOf("", text)}}
}

// spare leaves alone the articles that a trusted author's row no longer lists, or
// that they have put a note beside.
func (s *step) spare(earlier row) {
	removed := without(earlier.articles(), s.now.articles(), strings.TrimSpace)
	for _, title := range append(removed, without(s.now.annotated(), earlier.annotated(), strings.TrimSpace)...) {
		if a := s.p.Article(title); a != nil && a.Spared == "" && s.rev.Refusal == "" {
			a.Spared, a.SparedBy = proposal.StruckOut, s.rev.User
		}
	}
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
		shared := slices.ContainsFunc(s.p.Remarks, func(k proposal.Remark) bool {
			return k.Line == old.key && k.User != s.rev.User
		})
		continues := verdict == "" || verdict == proposal.Approve && owner != nil && owner.Verdict != proposal.Undo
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
			k.Erased = !trusted && s.verdict(k.Text).Verdict == ""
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
