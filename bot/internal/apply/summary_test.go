package apply

import (
	"strings"
	"testing"
	"unicode/utf8"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
)

func TestSummaryFits(t *testing.T) {
	style := &review.Style{Messages: message.New("en", "en"), Index: "User:Bot/Links"}
	var proposals []*proposal.Proposal
	for i := range int64(100) {
		proposals = append(proposals, &proposal.Proposal{Title: "Вельмар", Match: "Velmar", Decision: &proposal.Decision{User: "Pat", Revision: 7 + i/3}})
		got := summary(style, proposals)
		if utf8.RuneCountInString(got) > summaryLimit || !strings.Contains(got, "[[Special:Diff/7|approved]] by Pat") || strings.Count(got, "[[") != strings.Count(got, "]]") {
			t.Fatalf("%d links: %s", i+1, got)
		}
	}
}
