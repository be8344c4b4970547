package draft

import (
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

const (
	wordsAround = 3   // on each side of a link
	bytesAround = 120 // which those words lie within
	// phraseEnds part a link from words that are about something else.
	phraseEnds = "\n.;!?[]{}|<>。、"
)

// Around gives the words beside the first link to each article, in its own phrase.
func Around(site *wikitext.Site, text string) map[string]string {
	around := map[string]string{}
	for link := range site.Scan(text).Links() {
		if _, seen := around[link.Title.Name]; seen || !link.Title.IsArticle() {
			continue
		}
		before, after := text[max(link.Start-bytesAround, 0):link.Start], text[link.End:min(link.End+bytesAround, len(text))]
		if at := strings.LastIndexAny(before, phraseEnds); at >= 0 {
			before = strings.TrimLeft(before[at:], phraseEnds)
		}
		if at := strings.IndexAny(after, phraseEnds); at >= 0 {
			after = after[:at]
		}
		first, last := strings.Fields(before), strings.Fields(after)
		words := append(first[max(len(first)-wordsAround, 0):], last[:min(len(last), wordsAround)]...)
		around[link.Title.Name] = strings.ToValidUTF8(strings.Join(words, " "), "")
	}
	return around
}
