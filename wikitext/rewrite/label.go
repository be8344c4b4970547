package rewrite

import (
	"strconv"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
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

// isHangingStem recognises the first link of "[[Австрія|австро]]- та угорсько-".
func isHangingStem(link *wikitext.Link, shown, after string) bool {
	return strings.HasPrefix(after, "-") && !strings.HasPrefix(after, "--") && !isBlank(shown[len(shown)-1]) &&
		link.Label != "" && !strings.HasPrefix(link.Title.Name, shown)
}

// moveSpaces takes the spaces at the ends of a label out of the template, which
// would trim them. They stay inside, as entities, where outside they might start
// a preformatted line, bind to punctuation, or be swallowed by a category. A
// first character that would start a list becomes an entity too.
func moveSpaces(before, text, after string) (left, label, right string) {
	const space = "&#32;"
	label = text
	if isBlank(text[0]) || isBlank(text[len(text)-1]) {
		label = strings.Trim(text, " \t")
	}
	if isBlank(text[0]) && before != "" && !isBlank(before[len(before)-1]) {
		if strings.ContainsAny(before[len(before)-1:], ">}|=]:") || wikitext.EndsInJoiner(before) {
			label = space + label
		} else {
			left = " "
		}
	}
	if isBlank(text[len(text)-1]) && after != "" {
		if strings.ContainsAny(after[:1], "?:;!%") || startsWithPrefixedLink(after) {
			label += space
		} else if !isBlank(after[0]) {
			right = " "
		}
	}
	if c := label[0]; c == '*' || c == '#' || c == ':' || c == ';' {
		label = "&#" + strconv.Itoa(int(c)) + ";" + label[1:]
	}
	return left, label, right
}

func startsWithPrefixedLink(text string) bool {
	text, isLink := strings.CutPrefix(strings.TrimSpace(text[:min(len(text), 64)]), "[[")
	target, _, _ := strings.Cut(text, "]")
	return isLink && strings.Contains(target, ":")
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' || c == '\n' || c == '\r' }
