package proposal

import (
	"slices"
	"time"
)

// The bounds of what is kept of a discussion. The page's history has the rest,
// and every remark links to it.
const (
	maxTrusted, maxTrustedLetters     = 40, 2000
	maxUntrusted, maxUntrustedLetters = 5, 300
	maxArchived, maxArchivedLetters   = 4, 200
)

// A Remark is what somebody typed on a review page, as plain text.
type Remark struct {
	User     string    `json:"user"`
	Revision int64     `json:"revision"`
	Time     time.Time `json:"time"`
	Text     string    `json:"text"`
	Trusted  bool      `json:"trusted,omitempty"`
	Verdict  Verdict   `json:"verdict,omitempty"` // while it counts as one
	Line     string    `json:"line,omitempty"`    // a digest of the line that holds it now
	Erased   bool      `json:"erased,omitempty"`  // by someone untrusted, and not yet drawn again
}

// Remarks are a discussion, oldest first.
type Remarks []Remark

// With adds a remark. Untrusted users never crowd out trusted ones.
func (rs Remarks) With(r Remark) Remarks {
	most, letters := maxUntrusted, maxUntrustedLetters
	if r.Trusted {
		most, letters = maxTrusted, maxTrustedLetters
	}
	r.Text = Shorten(r.Text, letters)
	alike := func(other Remark) bool { return other.Trusted == r.Trusted }
	if count := len(rs) - len(slices.DeleteFunc(slices.Clone(rs), alike)); count >= most {
		oldest := slices.IndexFunc(rs, alike)
		rs = slices.Delete(rs, oldest, oldest+1)
	}
	return append(rs, r)
}

// Archived is the part of a discussion that an archive shows: the start of the
// trusted editors' last remarks.
func (rs Remarks) Archived() (kept Remarks) {
	for _, r := range rs {
		if r.Trusted {
			r.Text = Shorten(r.Text, maxArchivedLetters)
			kept = append(kept, r)
		}
	}
	return kept[max(len(kept)-maxArchived, 0):]
}

// Shorten cuts a text to some letters, and marks the cut.
func Shorten(text string, letters int) string {
	for i := range text {
		if letters--; letters < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// Decided reports whether a remark is the one that made the decision in force.
func (p *Proposal) Decided(r Remark) bool {
	return p.Decision != nil && r.Revision == p.Decision.Revision && r.Verdict == p.Decision.Verdict
}

// Without drops the words of some revisions. A verdict stays, with no words.
func (rs Remarks) Without(revisions map[int64]bool) (kept Remarks) {
	for _, r := range rs {
		if revisions[r.Revision] {
			r.Text = "…"
		}
		if !revisions[r.Revision] || r.Verdict != "" {
			kept = append(kept, r)
		}
	}
	return kept
}

// Forget drops the words of some revisions, and reports whether it had any.
func (p *Proposal) Forget(revisions map[int64]bool) bool {
	had := slices.ContainsFunc(p.Remarks, func(r Remark) bool { return revisions[r.Revision] })
	p.Remarks = p.Remarks.Without(revisions)
	if p.Decision != nil && revisions[p.Decision.Revision] {
		p.Decision.Reason, had = "", true
	}
	if p.Note != nil && revisions[p.Note.Revision] {
		p.Note, had = nil, true
	}
	return had
}
