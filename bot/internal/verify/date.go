package verify

import (
	"regexp"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// dateToken is a number or a word. The signs for year, month and day in Chinese,
// Japanese and Korean count as parts of the number.
var dateToken = regexp.MustCompile(`(\pN+[年月日代년월일대]*)|[\pL\pM]+`)

// IsDate reports whether a red title or its match is a bare year or date. Nobody
// wants a mark beside those.
func (c Checker) IsDate(a answer.Answer) bool {
	if a.Kind == answer.Connect {
		return false
	}
	return isDate(a.Title, slices.Concat(c.Months, c.Style.Messages.List("words-date"))) ||
		c.Style.Target == "en" && strings.ContainsAny(a.Title, "0123456789") && isDate(a.Match, englishDateWords)
}

var englishDateWords = message.New("en", "en").List("words-date")

func isDate(title string, words []string) bool {
	numbered := false
	for _, token := range dateToken.FindAllStringSubmatch(title, -1) {
		if token[1] != "" {
			numbered = true
		} else if !slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, token[0]) }) {
			return false
		}
	}
	return numbered
}
