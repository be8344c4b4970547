// Package message holds everything the bot says to editors, in their language.
//
// Messages live in TOML files, one for each subject. English and Ukrainian are built
// in. An operator's file may replace any of them, or translate them for
// another wiki; a key that it lacks falls back to the built-in text.
//
// The syntax is MediaWiki's: $1, $2 ... stand for arguments, and
// {{PLURAL:$1|article|articles}} picks a form by the language's own rules,
// in the order zero, one, two, few, many, other.
package message

import (
	"embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
)

//go:embed */*.toml
var builtin embed.FS

// A Catalog words messages in one language, about one target wiki.
type Catalog struct {
	messages map[string]text
	language string
	target   string
}

// A text remembers its language, so that a fallback keeps its own plurals.
type text struct {
	pattern string
	tag     language.Tag
}

// New returns the built-in messages of a language, or the English ones.
// Both arguments are language codes, such as "uk" and "en".
func New(lang, target string) *Catalog {
	c := &Catalog{messages: map[string]text{}, language: lang, target: target}
	for _, code := range []string{"en", lang} {
		files, _ := builtin.ReadDir(code) // most languages have none
		for _, file := range files {
			var patterns map[string]string
			if _, err := toml.DecodeFS(builtin, code+"/"+file.Name(), &patterns); err != nil {
				panic(err) // the tests read every built-in file
			}
			c.add(code, patterns)
		}
	}
	return c
}

// Languages lists those that are built in.
func Languages() (codes []string) {
	folders, _ := builtin.ReadDir(".")
	for _, folder := range folders {
		codes = append(codes, folder.Name())
	}
	return codes
}

// verdictKeys list words whose first the pages teach, so they cannot be empty.
var verdictKeys = []string{"words-approve", "words-reject", "words-undo", "words-respell", "words-redirect"}

// Load is New with the operator's file laid over it. An empty path means none.
func Load(lang, target, path string) (*Catalog, error) {
	c := New(lang, target)
	if path == "" {
		return c, nil
	}
	data, err := table.ReadText(path)
	if err != nil {
		return nil, fmt.Errorf("messages: %w", err)
	}
	var patterns map[string]string
	// The wiki stores text in NFC, so words in another form would never be found there.
	if err := toml.Unmarshal(norm.NFC.Bytes([]byte(data)), &patterns); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, key := range slices.Sorted(maps.Keys(patterns)) {
		if _, known := c.messages[key]; !known && !strings.HasPrefix(key, wikiPrefix) && !retired(key) {
			return nil, fmt.Errorf("%s: there is no message %q", path, key)
		}
		if strings.Contains(patterns[key], "\n") {
			return nil, fmt.Errorf("%s: the message %q must be one line", path, key)
		}
		if slices.Contains(verdictKeys, key) && len(items(patterns[key])) == 0 {
			return nil, fmt.Errorf("%s: %q must list at least one word", path, key)
		}
	}
	c.add(lang, patterns)
	return c, nil
}

//go:embed retired.txt
var retiredKeys string

// retired reports whether a released version had the key. An operator's file
// that still has it must keep working.
func retired(key string) bool { return slices.Contains(strings.Fields(retiredKeys), key) }

func (c *Catalog) add(lang string, patterns map[string]string) {
	tag := language.Make(lang)
	for key, pattern := range patterns {
		c.messages[key] = text{pattern, tag}
	}
}

var (
	pluralCall = regexp.MustCompile(`\{\{PLURAL:\$([1-9])\|([^{}]*)\}\}`)
	argument   = regexp.MustCompile(`\$[1-9]`)
)

// Text words a message. Arguments are put in as they are, and never read as
// message syntax. An unknown key comes back in angle brackets, as in MediaWiki.
func (c *Catalog) Text(key string, args ...any) string {
	message, ok := c.messages[key]
	if !ok {
		return "⧼" + key + "⧽"
	}
	arg := func(digit byte) any {
		if i := int(digit - '1'); i < len(args) {
			return args[i]
		}
		return ""
	}
	pattern := pluralCall.ReplaceAllStringFunc(message.pattern, func(call string) string {
		parts := pluralCall.FindStringSubmatch(call)
		count, _ := arg(parts[1][0]).(int)
		forms := strings.Split(parts[2], "|")
		return forms[min(pluralIndex(message.tag, count), len(forms)-1)]
	})
	return argument.ReplaceAllStringFunc(pattern, func(name string) string {
		return fmt.Sprint(arg(name[1]))
	})
}

// List returns the items of a comma-separated message.
func (c *Catalog) List(key string) []string { return items(c.Text(key)) }

// items leaves out empty ones, such as after a last comma.
func items(list string) (found []string) {
	for item := range strings.SplitSeq(list, ",") {
		if item = strings.TrimSpace(item); item != "" {
			found = append(found, item)
		}
	}
	return found
}

// Section returns the patterns whose keys start with prefix, without it.
func (c *Catalog) Section(prefix string) map[string]string {
	section := map[string]string{}
	for key, message := range c.messages {
		if name, ok := strings.CutPrefix(key, prefix); ok {
			section[name] = message.pattern
		}
	}
	return section
}

// pluralIndex is the place of n's form among those that whole numbers take in
// the language.
func pluralIndex(tag language.Tag, n int) int {
	form := func(n int) plural.Form { return plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0) }
	var used []plural.Form
	for i := range 101 {
		used = append(used, form(i))
	}
	order := []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other}
	order = slices.DeleteFunc(order, func(f plural.Form) bool { return !slices.Contains(used, f) })
	return max(slices.Index(order, form(n)), 0)
}
