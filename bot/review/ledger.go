package review

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// A Revision is one version of a review page.
type Revision struct {
	ID, Parent int64
	Time       time.Time
	Text       string
	Hidden     bool // the text is
	User       string
	Bot        bool           // User is this bot
	Refusal    proposal.Cause // why User's marks do not count, if they do not
	Revert     bool           // the wiki tagged it as an undo, a rollback or the like
}

// A Ledger is how far a review page has been read, and who wrote what on it.
// Its JSON is a stored format.
type Ledger struct {
	Revision int64            `json:"revision"` // the last one read
	Text     string           `json:"text"`     // its digest; empty if it was hidden
	Frame    string           `json:"frame"`    // the digest of all but its marks
	Trails   map[int64]*trail `json:"trails"`
}

// A trail is the past of one row. It outlasts the row's absence from the page,
// so that putting a row back says nothing new.
type trail struct {
	Genuine string   `json:"genuine"` // the body that the bot wrote last
	Offered terms    `json:"offered"` // and its terms
	Body    string   `json:"body"`    // the body seen last
	Editors []string `json:"editors"` // who made it differ from Genuine
	Shown   terms    `json:"shown"`   // empty while the row is absent
	Agreed  terms    `json:"agreed"`
	Absent  bool     `json:"absent,omitempty"`
	Veiled  string   `json:"veiled,omitempty"`
	Planted bool     `json:"planted,omitempty"` // an untrusted user had a hand in Veiled

	Marks    []typed           `json:"marks"`
	Standing string            `json:"standing"` // the key of the mark that decided
	Seen     map[string]string `json:"seen"`     // who first wrote a mark under a body
}

type typed struct {
	Line string `json:"line"`
	User string `json:"user"`
}

func (t typed) key() string { return digest(words(t.Line)...) }

func exactDigest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// Holds reports whether the last revision read has exactly this text.
func (l *Ledger) Holds(text string) bool { return l.Text == exactDigest(text) }

// A Reader takes the new revisions of one page, oldest first, and puts the
// decisions in them in force.
type Reader struct {
	Style     *Style
	Ledger    *Ledger
	Proposals []*proposal.Proposal // those assigned to the page
	Now       time.Time

	Decisions []proposal.Decision // what was found
}

// Read takes the next revision.
func (r *Reader) Read(rev Revision) {
	l := r.Ledger
	// After a hidden or deleted revision, a change may be that one's author's.
	if unread := rev.Parent != l.Revision || l.Text == ""; !rev.Bot && (unread || rev.User == "") {
		rev.User, rev.Refusal = "", proposal.Hidden
	}
	l.Revision, l.Text = rev.ID, ""
	if rev.Hidden {
		return
	}
	rows, frame := r.Style.parse(rev.Text)
	tidying := frame != l.Frame || r.removesStrayMarks(rows)
	l.Text, l.Frame = exactDigest(rev.Text), frame

	trails := map[int64]*trail{}
	for _, p := range r.Proposals {
		t := l.Trails[p.ID]
		row, present := rows[p.ID]
		if t == nil && present && rev.Bot {
			t = &trail{Seen: map[string]string{}}
		}
		if t == nil {
			continue
		}
		trails[p.ID], t.Shown = t, row.terms
		if present {
			step{r, rev, p, t, row, t.repairedBy(rev, row)}.read(tidying)
		}
		t.Absent = !present
	}
	l.Trails = trails
}

// repairedBy reports whether a revision clears up after someone else in this
// row, and so may bring to light a mark that they had planted.
func (t *trail) repairedBy(rev Revision, row row) bool {
	return t.Absent || t.Planted && row.veiled != t.Veiled ||
		slices.ContainsFunc(t.Editors, func(user string) bool { return user != rev.User })
}

// removesStrayMarks reports whether marks that decided nothing are gone. One who
// cleans those up may take a good mark with them, and does not mean to.
func (r *Reader) removesStrayMarks(rows map[int64]row) bool {
	for id, t := range r.Ledger.Trails {
		if row, present := rows[id]; present {
			_, _, gone := compare(t.Marks, row.marks)
			if slices.ContainsFunc(gone, func(m typed) bool { return m.key() != t.Standing }) {
				return true
			}
		}
	}
	return false
}

// Finish voids the approvals whose rows now state other terms. It comes after
// the last revision, so that vandalism already reverted costs nothing.
func (r *Reader) Finish() {
	for _, p := range r.Proposals {
		t := r.Ledger.Trails[p.ID]
		if t == nil || len(t.Editors) == 0 {
			continue
		}
		by := t.Editors[len(t.Editors)-1]
		switch {
		case p.Status == proposal.Approved && t.Shown.contradict(t.Agreed):
			r.decide(p, proposal.Decision{Verdict: proposal.Void, User: by, Revision: r.Ledger.Revision, Time: r.Now})
			p.Note, t.Standing = &proposal.Note{Cause: proposal.Voided, User: by}, ""
		case p.Status == proposal.Open && p.Note == nil && t.Shown.contradict(t.Offered):
			p.Note = &proposal.Note{Cause: proposal.Unmarked, User: by}
		}
	}
}

func (r *Reader) decide(p *proposal.Proposal, d proposal.Decision) {
	d.Proposal = p.ID
	p.Decide(d, r.Now)
	r.Decisions = append(r.Decisions, d)
}

// compare sorts lines into those that were there and those that are new, and
// finds the old ones that are gone.
func compare(old []typed, lines []string) (kept []typed, fresh []string, gone []typed) {
	gone = slices.Clone(old)
	keys := make([]string, len(old))
	for i, m := range old {
		keys[i] = m.key()
	}
	for _, line := range lines {
		line = strings.ToValidUTF8(line[:min(len(line), maxMark)], "")
		if i := slices.Index(keys, typed{Line: line}.key()); i >= 0 {
			kept = append(kept, gone[i])
			gone, keys = slices.Delete(gone, i, i+1), slices.Delete(keys, i, i+1)
		} else {
			fresh = append(fresh, line)
		}
	}
	return kept, fresh, gone
}

// A step is one revision's effect on one row.
type step struct {
	*Reader
	rev      Revision
	p        *proposal.Proposal
	t        *trail
	row      row
	repaired bool
}

func (s step) read(tidying bool) {
	s.readBody()
	kept, fresh, gone := compare(s.t.Marks, s.row.marks)
	s.t.Marks = kept
	for _, line := range fresh {
		s.t.Marks = append(s.t.Marks, s.readLine(line, kept, gone))
	}
	// Taking the deciding mark away undoes the decision, unless it went along
	// with other things, as when a page is restored after vandalism.
	d := s.p.Decision
	removed := slices.ContainsFunc(gone, func(m typed) bool { return m.key() == s.t.Standing })
	if !removed || d == nil || d.Revision == s.rev.ID || s.rev.Bot || s.rev.Refusal != "" || d.User != s.rev.User && tidying {
		return
	}
	// Words that are not understood cast doubt on a yes, but may explain a no.
	if note := s.p.Note; len(fresh) == 0 {
		s.count(mark{verdict: proposal.Undo}, "")
	} else if d.Verdict == proposal.Approve {
		s.count(mark{verdict: proposal.Undo}, "")
		s.p.Note = note
	}
}

func (s step) readBody() {
	t := s.t
	switch {
	case s.row.body == t.Body:
		// So also where the wiki merged someone's change into the bot's edit.
	case s.rev.Bot:
		t.Genuine, t.Offered, t.Agreed, t.Editors = s.row.body, s.row.terms, s.row.terms, nil
	case s.row.body == t.Genuine:
		t.Editors = nil
	default:
		t.Editors = append(slices.DeleteFunc(t.Editors, func(user string) bool { return user == s.rev.User }), s.rev.User)
	}
	if s.row.veiled != t.Veiled {
		t.Planted = s.row.veiled != "" && (t.Planted || s.rev.Refusal != "")
	}
	t.Body, t.Veiled = s.row.body, s.row.veiled
}

// readLine acts on a line that the last revision lacked, and says whose it is.
func (s step) readLine(line string, kept, gone []typed) typed {
	m := typed{line, s.rev.User}
	if s.rev.Bot && s.p.Decision != nil {
		m.User = s.p.Decision.User
	}
	seenAs := digest(s.row.body, m.key())
	first, seen := s.t.Seen[seenAs]
	if !seen {
		s.t.Seen[seenAs] = m.User
	}
	seconds := slices.ContainsFunc(kept, func(k typed) bool { return k.key() == m.key() })
	switch {
	case s.rev.Bot:
		s.t.Standing = m.key()
		return m
	case seen && first != m.User && !seconds, !seen && s.rev.Revert:
		if m.key() != s.t.Standing {
			s.refuse(cmp.Or(s.rev.Refusal, proposal.Restored), "")
		}
		s.t.Seen[seenAs] = first
		return typed{line, first}
	}
	said := s.Style.readMark(line, s.p.Kind == answer.Local)
	if i := slices.IndexFunc(gone, func(old typed) bool { return old.User != m.User && startAlike(old.Line, line) }); i >= 0 {
		if said = s.amendment(gone[i].Line, line, said); said.verdict == "" {
			if gone[i].key() == s.t.Standing {
				s.t.Standing = m.key()
			} else if s.p.Note == nil {
				s.refuse(proposal.Restored, "")
			}
			return typed{line, gone[i].User}
		}
	}
	if said.verdict == proposal.Approve && s.rev.Refusal == "" && s.keepsSignature(line, gone) {
		s.refuse(proposal.Restored, "")
		return m
	}
	s.judge(said, m)
	return m
}

// keepsSignature reports whether a line still has the signature of someone
// else's line that it replaces: the editor has only mended their words.
func (s step) keepsSignature(line string, gone []typed) bool {
	_, signer := s.Style.splitSignature(line)
	return signer != "" && signer != s.rev.User && slices.ContainsFunc(gone, func(old typed) bool {
		_, oldSigner := s.Style.splitSignature(old.Line)
		return old.User != s.rev.User && oldSigner == signer
	})
}

func startAlike(a, b string) bool {
	x, y := words(a), words(b)
	return len(x) > 0 && len(y) > 0 && x[0] == y[0]
}

// amendment is what an editor says by changing someone else's line and leaving
// its first word. That word is theirs only if they sign it, and nothing but it.
func (s step) amendment(old, line string, whole mark) mark {
	local := s.p.Kind == answer.Local
	if added, ok := strings.CutPrefix(line, old); ok {
		if said := s.Style.readMark(strings.TrimLeft(added, " .,:;"), local); said.verdict != "" {
			return said
		}
	}
	_, signer := s.Style.splitSignature(line)
	_, oldSigner := s.Style.splitSignature(old)
	before := s.Style.readMark(old, local)
	signed := signer == s.rev.User && signer != oldSigner && whole.reason == ""
	if signed || whole.correction != before.correction {
		return whole
	}
	return mark{}
}

func (s step) judge(said mark, m typed) {
	switch {
	case s.rev.Refusal != "":
		s.refuse(s.rev.Refusal, "")
	case said.verdict == "":
		text, _ := s.Style.splitSignature(m.Line)
		s.refuse(proposal.Unclear, shorten(text))
	case said.verdict != proposal.Undo && !s.intact(said):
		s.refuse(proposal.Altered, "")
	default:
		s.count(said, m.key())
	}
}

// intact reports whether the editor decided on the bot's own proposal. They
// may themselves have changed the match in the heading, or dropped articles.
func (s step) intact(said mark) bool {
	t, now := s.t, s.row.terms
	if s.repaired {
		return false
	}
	return said.verdict == proposal.Reject || now.Title == s.p.Title && s.shownMatch() != "" &&
		(now.Ready == t.Offered.Ready || now.Match != t.Offered.Match || said.correction != "") &&
		(len(now.Articles) > 0 || len(t.Offered.Articles) == 0)
}

func (s step) shownMatch() string {
	if match := s.row.Match; match == s.p.Match && s.p.Kind == answer.Local || match == s.Style.Target+":"+s.p.Match {
		return s.p.Match
	}
	return s.Style.article(s.row.Match, s.p.Kind == answer.Local, true)
}

func (s step) refuse(cause proposal.Cause, text string) {
	s.p.Note = &proposal.Note{Cause: cause, User: s.rev.User, Revision: s.rev.ID, Text: text}
}

func (s step) count(said mark, key string) {
	p := s.p
	if p.Status == proposal.Done || p.Status == proposal.Fixed || p.Status == proposal.Reverted ||
		said.verdict == proposal.Undo && p.Decision == nil {
		return
	}
	d := proposal.Decision{Verdict: said.verdict, Reason: said.reason, User: s.rev.User, Revision: s.rev.ID, Time: s.rev.Time}
	if said.verdict == proposal.Approve {
		if d.Correction = said.correction; d.Correction == "" {
			d.Correction = s.shownMatch()
		}
		if d.Correction == p.Match {
			d.Correction = ""
		}
		for _, a := range p.Articles {
			if !slices.Contains(s.row.Articles, a.Title) {
				d.Except = append(d.Except, a.Title)
			}
		}
	}
	s.t.Standing, s.t.Agreed = key, s.row.terms
	s.decide(p, d)
}
