package review

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// archivedLetters bounds a rejection's reason in an archive.
const archivedLetters = 200

// An archive has only two columns, so that it fits a phone. These join the parts of a cell.
const archiveArrow, archiveDot = "<br>→ ", " · "

// ArchivePage writes closed proposals as a table, by date. It does not link the
// red titles, which would keep them on the wiki's list of wanted pages.
func (s *Style) ArchivePage(proposals []*proposal.Proposal, remarks ...proposal.Remark) string {
	w := s.wikiPen()
	w.line(w.heading(2, w.say("archive-reopen")))
	w.paragraph(w.say("archive-how", w.link(s.Index, ""), w.reopening()))
	w.line()
	w.line(w.heading(2, w.say("section-closed")))
	w.line(`<table class="wikitable sortable" style="width:100%;overflow-wrap:anywhere">`)
	w.line(`<tr><th style="width:45%">`, w.say("archive-title"), " → ", w.say("archive-match"), "</th><th>",
		w.say("archive-date"), archiveDot, w.say("archive-outcome"), "</th></tr>")
	byDate := func(a, b *proposal.Proposal) int {
		return cmp.Or(a.Updated.Compare(b.Updated), cmp.Compare(a.ID, b.ID))
	}
	for _, p := range slices.SortedFunc(slices.Values(proposals), byDate) {
		outcome := p.Updated.UTC().Format(time.DateOnly) + archiveDot + w.outcome(p)
		w.line("<tr ", attributes(p), "><td>", w.text(p.Title), archiveArrow, w.matchLink(p, p.Target()), "</td><td>",
			strings.Join(append([]string{outcome}, w.history(p)...), "<br>"), "</td></tr>")
	}
	w.line("</table>")
	w.looseRemarks(remarks)
	return w.String()
}

// archiveCells are the parts of a row in an archive, as markup.
type archiveCells struct{ date, title, match, outcome, history string }

// readArchiveCells takes a line of an archive apart. In format 1, each part had a column.
func readArchiveCells(line string) (c archiveCells, ok bool) {
	cells := strings.Split(line, "<td>")[1:]
	for i, cell := range cells {
		cells[i], _, _ = strings.Cut(cell, "</td>")
	}
	switch {
	case len(cells) >= 5:
		return archiveCells{cells[0], cells[1], cells[2], cells[3], cells[4]}, true
	case len(cells) >= 2:
		c.title, c.match, ok = strings.Cut(cells[0], archiveArrow)
		c.outcome, c.history, _ = strings.Cut(cells[1], "<br>")
		c.date, c.outcome, _ = strings.Cut(c.outcome, archiveDot)
	}
	return c, ok
}

// history is the decision on a closed row, what it left undone, and its discussion.
func (w *pen) history(p *proposal.Proposal) (parts []string) {
	if p.Decision != nil {
		short, decision := *p, *p.Decision
		decision.Reason = proposal.Shorten(decision.Reason, archivedLetters)
		short.Decision = &decision
		parts = append(parts, w.decision(&short))
	}
	parts = append(parts, w.leftoverLists(p)...)
	for _, k := range slices.DeleteFunc(p.Remarks.Archived(), p.Decided) {
		parts = append(parts, w.remark(k))
	}
	return parts
}
