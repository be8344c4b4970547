package review

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

var (
	comment = regexp.MustCompile(`<!--(?:[^-<]|-[^-]|--+[^->])*--+>`)
	// The bot's explanation ends with a digest of itself, so that words typed
	// inside it stop the bot like any others.
	explanation = regexp.MustCompile(`(?m)^(<p>.*</p>)<!-- redlinkbot (\S+) -->`)
)

// StopPage writes a stop page that explains itself, and stops nothing.
func (s *Style) StopPage() string {
	w := &pen{Style: s, markup: wikiMarkup{}}
	text := norm.NFC.String("<p>" + w.say("stop-help", w.link(s.Index, ""), w.groups(s.Groups)) + "</p>")
	return text + "<!-- redlinkbot " + digest(text) + " -->"
}

// RestoredStop writes a stop page that shows a stop which somebody had removed
// without the right to.
func (s *Style) RestoredStop(stop proposal.Remark, remover string) string {
	w := &pen{Style: s, markup: wikiMarkup{}}
	const most = 300 // letters; the history has the rest
	stop.Text = proposal.Shorten(stop.Text, most)
	return s.StopPage() + "\n\n" + w.remark(stop) + " <b>" + w.say("stop-restored", w.text(remover)) + "</b>"
}

// StopWords is what a stop page holds besides comments and the bot's explanation.
// If there is anything, the bot is stopped.
func StopWords(text string) string {
	text = explanation.ReplaceAllStringFunc(text, func(line string) string {
		if m := explanation.FindStringSubmatch(line); digest(m[1]) == m[2] {
			return ""
		}
		return line
	})
	return strings.TrimSpace(comment.ReplaceAllString(text, ""))
}

// stopBanner shows that the bot is stopped, though a stopped bot saves nothing:
// the wiki itself compares the stop page's size with that of the explanation.
func (w *pen) stopBanner() {
	if _, wiki := w.markup.(wikiMarkup); wiki && w.Stop != "" {
		banner := "⛔ <b>" + w.say("stop-banner", w.link(w.Stop, "")) + "</b>"
		w.line(fmt.Sprintf("{{PLURAL:{{PAGESIZE:%s|R}}|0=|%d=|%s}}", w.Stop, cmp.Or(w.StopSize, len(w.StopPage())),
			banner))
	}
}
