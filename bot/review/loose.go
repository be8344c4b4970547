package review

import (
	"cmp"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// readLoose keeps the words outside any row, acts on those that name a row, and
// returns the lines that are gone.
func (r *Reader) readLoose(rev Revision, v version) (removed []line) {
	// With the bot's drawing hidden, its own lines cannot be told from editors'.
	if slices.Equal(v.loose, r.last.loose) || len(r.last.loose) == 0 && r.Ledger.Drawn != 0 {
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
		if StampOf(typed.text).Format != 0 {
			continue // an older drawing has been put back
		}
		said, _ := r.Style.said(typed.text, rev.User)
		named := r.named(rev, said)
		for _, p := range named {
			(&step{Reader: r, rev: rev, p: p}).undo(typed, "")
		}
		if len(named) > 0 {
			continue
		}
		kept := slices.ContainsFunc(l.Remarks, func(k proposal.Remark) bool { return k.Line == typed.key })
		if said != "" && !kept && !rev.Undo && !rev.Repeat { // what a revert brings back is not its author's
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
	if meaning != "undo" && !r.Archive {
		return nil
	}
	for _, title := range titles {
		// A title may itself start or end with a quotation mark or a full stop.
		p := cmp.Or(r.titled(title), r.titled(strings.Trim(title, " .,:;")), r.titled(strings.Trim(title, punctuation)))
		if p != nil && !slices.Contains(found, p) {
			found = append(found, p)
		}
	}
	return found
}

// titled prefers the page's own row to a newer proposal for the same title.
func (r *Reader) titled(typed string) *proposal.Proposal {
	title, ok := r.Style.Profile.Site().Article(typed)
	if !ok {
		return nil
	}
	for _, p := range slices.Backward(r.Proposals) {
		if p.Title == title {
			return p
		}
	}
	return r.lookUp(title)
}
