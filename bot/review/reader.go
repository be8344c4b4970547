package review

import (
	"html"
	"maps"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// A Revision is one version of a page.
type Revision struct {
	ID, Parent int64
	Time       time.Time
	Text       string
	Hidden     bool // the text is
	User       string
	Bot        bool           // the bot drew it
	Refusal    proposal.Cause // why User's words do not count, if they do not
	Releaser   bool           // User may release a batch
	Undo       bool           // the wiki tagged it as an undo or a rollback
	Repeat     bool           // the wiki tagged it as the same as an earlier one
}

// doubts reports whether the author's words can put a row on hold. A hidden
// author may well be a trusted one.
func (rev Revision) doubts() bool { return rev.Refusal == "" || rev.Refusal == proposal.Hidden }

// A Ledger is how far a page has been read. Its JSON is a stored format.
type Ledger struct {
	Revision int64  `json:"revision"`          // the last one read
	Text     string `json:"text"`              // a digest of it; empty if it was hidden
	Visible  int64  `json:"visible,omitempty"` // the last one that was not hidden
	Drawn    int64  `json:"drawn,omitempty"`   // the last one that the bot drew

	// Since then: who has changed each row's body, and whether anyone untrusted has edited.
	Altered map[int64][]string `json:"altered,omitempty"`
	Exposed bool               `json:"exposed,omitempty"`

	Remarks proposal.Remarks `json:"remarks,omitempty"` // typed outside any row
	Entries []Entry          `json:"entries,omitempty"` // of a list that editors keep
	// Honoured is the last revision whose new entries count, whoever added them.
	Honoured int64 `json:"honoured,omitempty"`
}

// Holds reports whether the last revision read has this text, its stamp aside.
func (l *Ledger) Holds(text string) bool { return l.Text == digest(Stamp{}.On(text)) }

// LedgerAt is the ledger of a page that has just been given a text.
func LedgerAt(revision int64, text string) Ledger {
	return Ledger{Revision: revision, Text: digest(Stamp{}.On(text))}
}

// A Reader takes the new revisions of one page, oldest first, and puts the
// decisions in them in force.
type Reader struct {
	Style     *Style
	Ledger    *Ledger
	Archive   bool                 // the page is one
	Former    bool                 // the page is no longer kept up to date
	Proposals []*proposal.Proposal // those whose rows the page may show
	// Lookup finds the newest proposal for a title, wherever it is. It may be nil.
	// It gives the same value each time.
	Lookup func(title string) *proposal.Proposal
	Now    time.Time

	Update proposal.Update // what was found
	// Struck are the titles of a batch's list whose lines trusted editors changed or
	// removed, and Spoke is their last other word outside any row.
	Struck []string
	Spoke  *proposal.Note

	drawn, last version
	lookedUp    map[string]bool
	seen        map[*proposal.Proposal]row // each row as it last was, even if it is gone
}

// A version is a revision's rows, and the lines outside them.
type version struct {
	rows  map[*proposal.Proposal]row
	loose []string
	// under gives, for the heading of somebody's own section, the row right above it.
	under map[string]*proposal.Proposal
}

// Resume gives the reader the texts of the ledger's Drawn and Visible revisions.
func (r *Reader) Resume(drawn, visible string) {
	r.lookedUp = map[string]bool{}
	r.drawn, r.last = r.parse(drawn), r.parse(visible)
	r.seen = maps.Clone(r.drawn.rows)
	maps.Copy(r.seen, r.last.rows)
	for p, drawn := range r.drawn.rows {
		if p.Decision != nil && !slices.ContainsFunc(p.Remarks, p.Decided) { // as after a migration
			d := p.Decision
			p.Remarks = p.Remarks.With(proposal.Remark{
				User: d.User, Revision: d.Revision, Time: d.Time, Text: r.Style.word(d.Verdict), Trusted: true,
				Verdict: d.Verdict,
			})
			r.noteLines(p, drawn)
		}
	}
}

// The most rows on a page that are other pages', or copies. More are vandalism.
const maxLookups, maxCopies = 1000, 20

// lookUp finds a proposal that is not the page's, such as one whose row an
// editor has brought back.
func (r *Reader) lookUp(title string) *proposal.Proposal {
	if r.Lookup == nil {
		return nil
	}
	p := r.Lookup(title)
	if p != nil && !slices.Contains(r.Proposals, p) {
		r.Proposals = append(r.Proposals, p)
	}
	return p
}

// parse binds rows to proposals by their titles, and by their numbers only where
// a heading is damaged.
func (r *Reader) parse(text string) version {
	v := version{rows: map[*proposal.Proposal]row{}, under: map[string]*proposal.Proposal{}}
	byID, byTitle := map[int64]*proposal.Proposal{}, map[string]*proposal.Proposal{}
	for _, p := range r.Proposals {
		byID[p.ID], byTitle[p.Title] = p, p
	}
	var unbound []row
	var above *proposal.Proposal
	copies := 0
	for _, part := range splitRows(text, r.Archive) {
		p, title := byID[part.id], ""
		if known, ok := r.last.rows[p]; !ok || known.body != part.body {
			if title, _ = part.heading(); p == nil || p.Title != title {
				p = byTitle[title]
			}
		}
		if p == nil && part.isRow && title != "" && !r.lookedUp[title] && len(r.lookedUp) < maxLookups {
			p, r.lookedUp[title] = r.lookUp(title), true
			byTitle[title] = p
		}
		heading, _, _ := strings.Cut(part.body, "\n")
		switch {
		case p != nil:
			above = p
		case above == nil:
		case len(v.under) > maxLookups || r.Style.isSection(heading):
			above = nil
		default:
			v.under[heading] = above
		}
		if first, copied := v.rows[p]; !part.isRow || p == nil || copies > maxCopies && copied {
			unbound = append(unbound, part)
		} else if copied {
			// Nobody can be sure which copy the bot means, so the row counts as altered.
			v.rows[p], copies = row{body: first.body + "\n…", tail: first.tail + "\n" + part.tail}, copies+1
		} else {
			v.rows[p] = part
		}
	}
	for _, part := range unbound {
		p := byID[part.id]
		if _, taken := v.rows[p]; p != nil && !taken {
			v.rows[p] = part
			continue
		}
		if part.isRow {
			part.body, _, _ = strings.Cut(part.body, "\n")
		}
		v.loose = slices.AppendSeq(slices.AppendSeq(v.loose, strings.Lines(part.body)), strings.Lines(part.tail))
	}
	return v
}

// Read takes the next revision.
func (r *Reader) Read(rev Revision) {
	l := r.Ledger
	// After a hidden or deleted revision, a change may be that one's author's.
	if rev.Hidden || rev.Parent != l.Revision || l.Visible != l.Revision {
		r.Gap(rev.ID)
		rev.User, rev.Refusal = "", proposal.Hidden
	}
	l.Revision, l.Text = rev.ID, ""
	if rev.Hidden {
		return
	}
	l.Visible, l.Text = rev.ID, digest(Stamp{}.On(rev.Text))
	v := r.parse(rev.Text)
	if rev.Bot {
		r.noteDrawing(rev, v)
	} else {
		r.readEdit(rev, v)
		l.Exposed = l.Exposed || rev.Refusal != ""
	}
	r.last = v
	maps.Copy(r.seen, v.rows)
}

// Gap puts the page's approved rows on hold, since an objection may be out of sight.
func (r *Reader) Gap(revision int64) {
	for _, p := range r.Proposals {
		if p.Status == proposal.Approved {
			r.log(p, p.PutOnHold(proposal.Note{Cause: proposal.Gap, Revision: revision}, r.Now))
		}
	}
}

func (r *Reader) noteDrawing(rev Revision, v version) {
	l := r.Ledger
	altered := map[int64][]string{}
	for p, now := range v.rows {
		// The wiki may have merged someone's change into the bot's edit.
		if users := l.Altered[p.ID]; users != nil && now.body == r.last.rows[p].body {
			altered[p.ID] = users
		}
		if len(p.Remarks) > 0 {
			r.noteLines(p, now)
		}
	}
	r.Style.findRemarks(l.Remarks, strings.Join(v.loose, "\n"))
	l.Drawn, l.Altered, l.Exposed, r.drawn = rev.ID, altered, false, v
}

// noteLines notes where the bot has put a row's remarks. The one that decided
// stands as a bare word.
func (r *Reader) noteLines(p *proposal.Proposal, drawn row) {
	r.Style.findRemarks(p.Remarks, drawn.tail)
	lines := r.Style.linesOf(drawn.tail)
	if i := slices.IndexFunc(p.Remarks, p.Decided); i >= 0 && len(lines) > 0 && lines[0].labelled {
		p.Remarks[i].Line = lines[0].key
	}
	r.touch(p)
}

func (r *Reader) readEdit(rev Revision, v version) {
	var steps []*step
	moved := map[string]bool{}
	for p, now := range v.rows {
		if before, had := r.last.rows[p]; !had || before != now {
			s := newStep(r, rev, p, now)
			for _, l := range s.removed {
				moved[l.key] = true
			}
			steps = append(steps, s)
		}
	}
	for _, p := range r.Proposals {
		_, had := r.last.rows[p]
		if _, present := v.rows[p]; present || !had {
			continue
		}
		(&step{Reader: r, rev: rev, p: p}).doubt(proposal.Changed)
		// What was typed in place of a whole row now ends the row above it.
		for _, s := range steps {
			for i, l := range s.added {
				s.added[i].inPlace = l.inPlace && l.labelled
			}
		}
	}
	for _, l := range r.readLoose(rev, v) {
		moved[l.key] = true
	}
	slices.SortFunc(steps, func(a, b *step) int { return int(a.p.ID - b.p.ID) })
	for _, s := range steps {
		s.read(moved)
	}
}

// Finish judges the rows that are still altered. It comes after the last
// revision, so that vandalism already reverted costs nothing.
func (r *Reader) Finish() {
	for _, p := range r.Proposals {
		users, now := r.Ledger.Altered[p.ID], r.last.rows[p]
		if len(users) == 0 || now.body == "" || r.Archive || !now.contradicts(r.drawn.rows[p]) {
			continue
		}
		switch note := (proposal.Note{User: users[len(users)-1]}); {
		case p.Status == proposal.Approved && note.User != p.Decision.User:
			note.Cause = proposal.Changed
			r.log(p, p.PutOnHold(note, r.Now))
		case p.Status == proposal.Open && p.Note == nil:
			note.Cause = proposal.Unmarked
			p.Remind(note, r.Now)
			r.touch(p)
		}
	}
}

// contradicts reports whether a row offers something that the bot's did not.
// Mere damage offers nothing.
func (r row) contradicts(drawn row) bool {
	differs := func(now, then string) bool { return now != "" && now != then }
	title, match := r.heading()
	drawnTitle, drawnMatch := drawn.heading()
	return differs(title, drawnTitle) || differs(match, drawnMatch) ||
		differs(r.lines(readyClass), drawn.lines(readyClass)) ||
		len(without(r.articles(), drawn.articles(), strings.TrimSpace)) > 0
}

func (r *Reader) touch(p *proposal.Proposal) {
	if !slices.Contains(r.Update.Proposals, p) {
		r.Update.Proposals = append(r.Update.Proposals, p)
	}
}

func (r *Reader) log(p *proposal.Proposal, d proposal.Decision) {
	r.touch(p)
	r.Update.Decisions = append(r.Update.Decisions, d)
}

func remark(rev Revision, l line, said string) proposal.Remark {
	return proposal.Remark{
		User: rev.User, Revision: rev.ID, Time: rev.Time, Text: html.UnescapeString(said), Trusted: rev.doubts(),
		Line: l.key,
	}
}

func keysOf(lines []line) map[string]bool {
	keys := map[string]bool{}
	for _, l := range lines {
		keys[l.key] = true
	}
	return keys
}
