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
		if rev.doubts() {
			r.Struck = append(r.Struck, l.text)
		}
	}
	l := r.Ledger
	l.Remarks = slices.DeleteFunc(l.Remarks, func(k proposal.Remark) bool {
		return gone[k.Line] && (rev.Refusal == "" || !k.Trusted)
	})
	added := without(now, before, lineKey)
	for _, typed := range added[max(len(added)-maxLines, 0):] {
		said, _ := r.Style.said(typed.text, rev.User)
		if p := r.named(rev, said); p != nil {
			(&step{Reader: r, rev: rev, p: p}).undo(typed, "")
			continue
		}
		if said != "" && !slices.ContainsFunc(l.Remarks, func(k proposal.Remark) bool { return k.Line == typed.key }) {
			l.Remarks = l.Remarks.With(remark(rev, typed, said))
		}
		for _, p := range r.Proposals {
			if strings.Contains(said, p.Title) {
				(&step{Reader: r, rev: rev, p: p}).doubt(proposal.Questioned)
			}
		}
	}
	return removed
}

// named finds the proposal of a line such as "undo Title". In an archive, the
// title is enough.
func (r *Reader) named(rev Revision, said string) *proposal.Proposal {
	if rev.Refusal != "" || rev.Undo {
		return nil
	}
	meaning, title := r.Style.firstWord(said)
	if meaning != "undo" {
		title = said
	}
	if links := linksIn(title); len(links) > 0 {
		meaning, _ = r.Style.firstWord(strings.Trim(wikiLink.ReplaceAllString(said, ""), closers+"→"))
		title = links[0]
	}
	name, ok := r.Style.Profile.Site().Article(strings.Trim(title, ` .,:;"«»`))
	if !ok || meaning != "undo" && (!r.Archive || meaning != "") {
		return nil
	}
	return r.lookUp(name)
}
