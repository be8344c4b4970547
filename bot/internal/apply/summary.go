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
	for _, p := range proposals {
		approval := style.Messages.Text("summary-approval", p.Decision.User, p.Decision.Revision)
		links = append(links, p.Title+" → "+p.Target()+" ("+approval+")")
		if !slices.Contains(approvals, approval) {
			approvals = append(approvals, approval)
		}
	}
	whole := func(parts []string) string {
		return style.Messages.Text("summary-apply", style.Index, strings.Join(parts, "; "))
	}
	text := whole(links)
	for n := len(approvals); n > 0 && utf8.RuneCountInString(text) > summaryLimit; n-- {
		if text = whole(approvals[:n]); n < len(approvals) {
			text += "; …"
		}
	}
	return text
}
