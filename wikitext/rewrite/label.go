package rewrite

import (
	"strconv"
	"strings"

	"redlinkbot/wikitext"
)

// labelText gives what a link and its trail show, as a template's parameter.
func labelText(link *wikitext.Link, trail string) (text string, ok bool) {
	text = link.Shown()
	for i := range len(text) {
		switch text[i] {
		case '|', '{', '}', '[', ']', '<', '\n':
			return "", false
		case '\'': // in a label they would turn into italics
			if link.Label == "" && strings.HasPrefix(text[i:], "''") {
				return "", false
			}
		case '&': // the trail could complete an entity
			if trail != "" && !strings.ContainsAny(text[i:min(len(text), i+32)], "; ") {
				return "", false
			}
		}
	}
	return text + trail, strings.TrimSpace(text) != ""
}

// moveSpaces takes the spaces at the ends of a label out of the template,
// which would trim them, and guards a first character that would start a list.
func moveSpaces(before, text, after string) (left, label, right string) {
	label = strings.Trim(text, " \t")
	if isBlank(text[0]) && before != "" && !isBlank(before[len(before)-1]) {
		left = " "
		if strings.IndexByte(">}|=]", before[len(before)-1]) >= 0 {
			left = "&#32;" // this may turn out to be the start of a line
		}
	}
	if isBlank(text[len(text)-1]) && after != "" && !isBlank(after[0]) {
		right = " "
	}
	if strings.IndexByte("*#:;", label[0]) >= 0 {
		label = "&#" + strconv.Itoa(int(label[0])) + ";" + label[1:]
	}
	return left, label, right
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' || c == '\n' || c == '\r' }
