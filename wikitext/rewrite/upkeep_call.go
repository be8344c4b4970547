package rewrite

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// The parameters, besides a profile's own, that the wikis' link templates take.
var (
	// These keep the foreign link even when the local page exists.
	preserveKeys = []string{"preserve", "display", "force", "redirect"}
	italicKeys   = []string{"italic", "italics"}
	quoteKeys    = []string{"quote", "quotes"}
	// These only shape the small link to the other wiki.
	markerKeys = []string{"nocat", "vertical-align", "valign", "v", "sup", "nobold", "short", "s"}
)

// showsOriginal is ruwiki's template that prints the foreign title as part of the sentence.
var showsOriginal = []string{"Нп2", "Не переведено 2"}

var comments = regexp.MustCompile(`(?s)<!--.*?-->`)

// preserved reports whether a call is meant to stay as it is.
func preserved(t wikitext.Template) bool {
	args := t.Args()
	return slices.Contains(showsOriginal, t.Name) || firstKey(args, preserveKeys) != ""
}

// firstKey gives the first of the keys that has a value.
func firstKey(args map[string]string, keys []string) string {
	for _, key := range keys {
		if args[key] != "" {
			return key
		}
	}
	return ""
}

// unlink replaces a call by a plain link with the same words. Its comments follow the link.
func (p *pass) unlink(u use, action Action, local string) (string, Reason) {
	args, keys := u.call.Args(), p.Profile.Keys(u.call.Name)
	shown := args[firstKey(args, slices.Concat(keys.Text, keys.Title))]
	if strings.ContainsAny(shown, "[]\n") || strings.Contains(shown, "<ref") {
		return "", LabelMarkup
	}
	known := slices.Concat(keys.Title, keys.Text, keys.Language, keys.Foreign, italicKeys, quoteKeys, markerKeys)
	for key, value := range args {
		switch {
		case value == "":
		case slices.Contains(keys.Item, key), isNumber(key) && !slices.Contains(known, key):
			// An article here outdates the links to further wikis; a deletion in one of them does not.
			if action == Redlink {
				return "", OtherParameters
			}
		case !slices.Contains(known, key):
			return "", OtherParameters
		}
	}
	if firstKey(args, italicKeys) != "" {
		shown = "''" + shown + "''"
	}
	link := plainLink(p.Profile.Site(), local, shown)
	if firstKey(args, quoteKeys) != "" {
		link = `"` + link + `"`
	}
	return link + strings.Join(comments.FindAllString(p.text[u.start:u.end], -1), ""), ""
}

func isNumber(key string) bool {
	_, err := strconv.Atoi(key)
	return err == nil
}

// retarget gives a call another foreign title, and leaves the rest as it was typed.
func (p *pass) retarget(u use, foreign string) (string, Reason) {
	args, keys := u.call.Args(), p.Profile.Keys(u.call.Name)
	if len(keys.Foreign) == 0 || strings.ContainsAny(foreign, "|{}[]<>\n") {
		return "", BadTitle
	}
	call := typedCall{site: p.Profile.Site(), text: p.text[u.start:u.end]}
	titleKey, foreignKey := firstKey(args, keys.Title), firstKey(args, keys.Foreign)
	switch foreignKey {
	case titleKey: // one parameter gave both titles
		call.set(keys.Title[0], args[titleKey])
	case "": // the foreign title was the local one
		foreignKey = keys.Foreign[0]
		if i := slices.IndexFunc(keys.Foreign, isNumber); i >= 0 && isNumber(titleKey) {
			foreignKey = keys.Foreign[i]
		}
	}
	call.set(foreignKey, foreign)

	was, _ := p.Profile.Read(u.call)
	now, ok := p.Profile.Read(call.template())
	same := now.Title == was.Title && now.Text == was.Text && now.Language == was.Language
	if !ok || !same || now.Foreign == was.Foreign {
		return "", BadTitle
	}
	return call.text, ""
}

// A typedCall is the text of one template, to be changed a parameter at a time.
type typedCall struct {
	site *wikitext.Site
	text string
}

func (c *typedCall) template() (t wikitext.Template) {
	for t = range c.site.Scan(c.text).Templates() {
		break
	}
	return t
}

// set gives a parameter a value, in its place if it is there.
func (c *typedCall) set(key, value string) {
	params := c.template().Params()
	if strings.Contains(value, "=") {
		// A lone "4=" would shift the unnamed parameters after it.
		for _, param := range slices.Backward(params) {
			if !param.Named {
				c.text = c.text[:param.Start] + param.Key + "=" + c.text[param.Start:]
			}
		}
		params = c.template().Params()
	}
	unnamed, numbered := 0, false
	for _, param := range slices.Backward(params) {
		if param.Key == key {
			c.text = c.text[:param.Start] + withValue(c.text[param.Start:param.End], value) + c.text[param.End:]
			return
		}
		if !param.Named {
			unnamed++
		}
		numbered = numbered || param.Named && isNumber(param.Key)
	}
	added := "|" + key + "=" + value
	if position, _ := strconv.Atoi(key); position > unnamed && !numbered && !strings.Contains(value, "=") {
		added = strings.Repeat("|", position-unnamed) + value
	}
	c.text = strings.TrimSuffix(c.text, "}}") + added + "}}"
}

// withValue replaces a parameter's value, and keeps its comments and outer spaces.
func withValue(typed, value string) string {
	core := strings.TrimSpace(typed)
	before, after, _ := strings.Cut(typed, core)
	return before + value + strings.Join(comments.FindAllString(core, -1), "") + after
}
