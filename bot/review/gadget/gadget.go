// Package gadget holds the user script that puts buttons and keys on the review
// pages. The script writes the same marks as an editor would type, and parses
// no article: its edits come from the bot's page of edits.
package gadget

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

var (
	//go:embed gadget.js
	script string
	//go:embed gadget.css
	css string
)

// Script writes the gadget for a wiki's settings. It believes only the edits
// that the account bot has posted; with no name, those of the user under whose
// page the review pages are.
func Script(c *config.Config, bot string) (string, error) {
	target := graph.Language(c.Target.Name)
	messages, err := message.Load(cmp.Or(c.Review.Language, graph.Language(c.Source.Name)), target, c.Review.Messages)
	if err != nil {
		return "", fmt.Errorf("%w: review.messages: %w", config.ErrInvalid, err)
	}
	words := map[proposal.Verdict]string{}
	for _, verdict := range []proposal.Verdict{proposal.Approve, proposal.Reject, proposal.Undo} {
		words[verdict] = messages.List("words-" + string(verdict))[0]
	}
	settings, err := json.MarshalIndent(map[string]any{
		"bot": bot, "target": target, "groups": c.Review.TrustedGroups, "words": words,
		"messages": messages.Section("gadget-"), "css": strings.ReplaceAll(css, "\n", " "),
	}, "", "\t")
	return strings.Replace(script, "SETTINGS", string(settings), 1), err
}
