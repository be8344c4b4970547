package apply

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
)

// summaryLimit is MediaWiki's, in letters.
const summaryLimit = 500

// summary names each link with its approval. If that is too long it names only
// the approvals, and as many of those as fit.
func summary(style *review.Style, proposals []*proposal.Proposal) string {
	var links, approvals []string
	key := "summary-apply"
	if proposals[0].Kind == proposal.Upkeep {
		key = "summary-upkeep"
	}
	for _, p := range proposals {
		approval := style.Messages.Text("summary-approval", p.Decision.User, p.Decision.Revision)
		links = append(links, p.Title+" → "+p.Target()+" ("+approval+")")
		if !slices.Contains(approvals, approval) {
			approvals = append(approvals, approval)
		}
	}
	whole := func(parts []string) string {
		return style.Messages.Text(key, style.Index, strings.Join(parts, "; "))
	}
	text := whole(links)
	for n := len(approvals); n > 0 && utf8.RuneCountInString(text) > summaryLimit; n-- {
		if text = whole(approvals[:n]); n < len(approvals) {
			text += "; …"
		}
	}
	return text
}

// undoSummary names the revision whose changes are taken back.
func undoSummary(style *review.Style, revision int64, proposals []*proposal.Proposal) string {
	var titles []string
	for _, p := range proposals {
		titles = append(titles, p.Title)
	}
	const room = summaryLimit / 2 // the message and the index's title take less than the rest
	return style.Messages.Text("summary-undo", style.Index, revision,
		proposal.Shorten(strings.Join(titles, ", "), room))
}
