package review

import (
	"cmp"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// remark names the author without a link, which would notify them. The words are
// text, so that they can neither break the page nor act in the bot's name.
func (w *pen) remark(k proposal.Remark) string {
	return `<span class="rlb-by">` + w.text(cmp.Or(k.User, "?")) + w.diff(k.Revision) + ":</span> " + w.text(k.Text)
}

func (w *pen) remarks(remarks proposal.Remarks) {
	for _, k := range remarks {
		w.line(w.reply(w.remark(k)))
	}
}

// looseRemarks answers what was typed outside any row.
func (w *pen) looseRemarks(remarks proposal.Remarks) {
	if len(remarks) > 0 {
		w.line()
		w.line(w.heading(2, w.say("section-remarks")))
		w.paragraph(w.say("intro-remarks", w.reopening(), w.link(w.Index+"/"+PairsPage, "")))
		w.remarks(remarks)
	}
}

// findRemarks notes which lines of a text the bot has written the remarks on.
func (s *Style) findRemarks(remarks proposal.Remarks, text string) {
	if len(remarks) == 0 {
		return
	}
	w, present := &pen{Style: s, markup: wikiMarkup{}}, keysOf(s.linesOf(text))
	for i, k := range remarks {
		if key := keyOf(":", w.remark(k)); present[key] {
			remarks[i].Line, remarks[i].Erased = key, false
		}
	}
}
