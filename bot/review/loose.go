package review

import (
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// readLoose keeps the words outside any row, acts on those that name a row, and
// returns the lines that are gone.
func (r *Reader) readLoose(rev Revision, v version) (removed []line) {
	if slices.Equal(v.loose, r.last.loose) {
		return nil
	}
	// Lines are compared as they are first, which is quicker.
	lacking := func(a, b []string) []line {
		return r.Style.linesOf(strings.Join(without(a, b, strings.TrimSpace), "\n"))
	}
	before := lacking(r.last.loose, v.loose)
	now := lacking(without(v.loose, r.drawn.loose, strings.TrimSpace), r.last.loose)
	removed = without(before, now, lineKey)
	gone := keysOf(removed)
	for _, l := range removed {
		if title := ListedTitle(l.text); title != "" && rev.doubts() && !rev.Undo && !rev.Repeat {
			r.Struck = append(r.Struck, title)
		}
	}
	l := r.Ledger
	l.Remarks = slices.DeleteFunc(l.Remarks, func(k proposal.Remark) bool {
		return gone[k.Line] && (rev.Refusal == "" || !k.Trusted)
	})
	added := without(now, before, lineKey)
	for _, typed := range added[max(len(added)-maxLines, 0):] {
		said, _ := r.Style.said(typed.text, rev.User)
		named := r.named(rev, said)
		for _, p := range named {
			(&step{Reader: r, rev: rev, p: p}).undo(typed, "")
		}
		if len(named) > 0 {
			continue
		}
		if said != "" && !slices.ContainsFunc(l.Remarks, func(k proposal.Remark) bool { return k.Line == typed.key }) {
			l.Remarks = l.Remarks.With(remark(rev, typed, said))
		}
		if rev.doubts() && !rev.Undo && ListedTitle(typed.text) == "" {
			r.Spoke = &proposal.Note{Cause: proposal.Questioned, User: rev.User, Revision: rev.ID}
		}
		lower := strings.ToLower(said)
		for _, p := range r.Proposals {
			if v.under[typed.text] == p || strings.Contains(lower, strings.ToLower(p.Title)) {
				(&step{Reader: r, rev: rev, p: p}).doubt(proposal.Questioned)
			}
		}
	}
	return removed
}

// named finds the proposals of a line such as "undo Title", which may go on with a
// reason or with more links. In an archive, a title that stands alone is enough.
func (r *Reader) named(rev Revision, said string) (found []*proposal.Proposal) {
	if rev.Refusal != "" || rev.Undo {
		return nil
	}
	const punctuation = ` .,:;"«»`
	meaning, rest := r.Style.firstWord(said)
	titles := []string{said}
	if meaning == "undo" {
		beforeReason, _, _ := strings.Cut(strings.TrimLeft(rest, punctuation), ",")
		titles = []string{rest, beforeReason}
	}
	if links := linksIn(said); len(links) > 0 {
		words := strings.Trim(wikiLink.ReplaceAllString(said, ""), closers+"→")
		meaning, rest = r.Style.firstWord(words)
		if meaning != "undo" && words != "" || rest != "" && !reasonStart.MatchString(rest) {
			return nil
		}
		titles = links
	}
	for _, title := range titles {
		name, ok := r.Style.Profile.Site().Article(strings.Trim(title, punctuation))
		if !ok || meaning != "undo" && !r.Archive {
			continue
		}
		if p := r.lookUp(name); p != nil && !slices.Contains(found, p) {
			found = append(found, p)
		}
	}
	return found
}
