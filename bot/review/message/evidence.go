package message

import (
	"cmp"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// wikiPrefix starts the optional messages that say "in English" and the like,
// where the language's bare name would be bad grammar.
const wikiPrefix = "in-"

// InTarget says "in English", for the target wiki's language.
func (c *Catalog) InTarget() string { return c.inEdition(c.target) }

func (c *Catalog) inEdition(prefix string) string {
	if _, ok := c.messages[wikiPrefix+prefix]; ok {
		return c.Text(wikiPrefix + prefix)
	}
	name := prefix
	tag, err := language.Raw.Parse(prefix)
	if namer := display.Languages(c.messages["language"].tag); err == nil && namer != nil {
		name = cmp.Or(namer.Name(tag), name)
	}
	return c.Text("language", name)
}

// Reason words one piece of evidence, as plain text.
func (c *Catalog) Reason(r answer.Reason) string {
	key := "reason-" + string(r.Code)
	switch {
	case r.Code == answer.SharedLinkers && r.Of == 1 && r.Count == 1:
		key += "-only"
	case r.Code == answer.Unmatched:
		r.Source = cmp.Or(r.Source, r.Target)
	}
	return c.Text(key, r.Count, r.Of, r.Source, r.Target, c.inEdition(cmp.Or(r.Language, c.target)))
}

// Reasons words all the evidence for a match, as plain text on one line.
func (c *Catalog) Reasons(reasons []answer.Reason) string {
	parts := make([]string, len(reasons))
	for i, reason := range reasons {
		parts[i] = c.Reason(reason)
	}
	return strings.Join(parts, "; ")
}

// Flag words a reason for doubt.
func (c *Catalog) Flag(f answer.Flag) string { return c.Text("flag-" + string(f)) }

// Kind says what an answer of this kind asks an editor to do.
func (c *Catalog) Kind(k answer.Kind) string { return c.Text("kind-" + string(k)) }
