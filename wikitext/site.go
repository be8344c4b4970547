package wikitext

import (
	"cmp"
	"fmt"
	"maps"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// The namespaces that have the same number on every wiki and matter here.
const (
	NamespaceMedia    = -2
	NamespaceArticle  = 0
	NamespaceFile     = 6
	NamespaceTemplate = 10
	NamespaceCategory = 14
	namespaceProject  = 4
	namespaceHelp     = 12
)

// SiteInfo is what a wiki says about itself, in the API's siteinfo or at the
// top of an XML dump. It adds to what is built in for the language.
type SiteInfo struct {
	Language      string         // the wiki's own prefix, such as "uk"
	Namespaces    map[string]int // names and aliases, in any letter case
	Interwiki     []string       // prefixes that lead to another wiki
	LinkTrail     string         // PHP's pattern: /^([a-z]+)(.*)$/sD
	CaseSensitive bool           // the first letter of a title is left as typed
	// LocalPrefixes are the interwiki prefixes that lead to this wiki itself.
	LocalPrefixes []string
	// MagicWords are the spellings of MediaWiki's keywords, by its names for
	// them, such as "redirect" and "img_thumbnail". The usual one comes first.
	MagicWords map[string][]string
}

// A Site holds one wiki's rules for titles and links. It is immutable.
type Site struct {
	language      string
	namespaces    map[string]int // by lower-case name
	interwiki     map[string]bool
	local         map[string]bool // prefixes that lead nowhere else
	trail         []rune          // pairs of first and last letter
	caseSensitive bool
	redirectWords []string
	imageWords    imageWords
}

// builtinSites holds those made so far, by language. A Site never changes.
var builtinSites sync.Map

// BuiltinSite gives the rules of a Wikipedia without asking it. For a language
// that MediaWiki does not have, it knows the English names and keywords, and
// takes lower-case letters for the link trail.
func BuiltinSite(language string) *Site {
	if site, made := builtinSites.Load(language); made {
		return site.(*Site)
	}
	site, err := NewSite(SiteInfo{Language: language, CaseSensitive: IsCaseSensitive(language)})
	if err != nil {
		panic(err) // the built-in trails are constants
	}
	builtinSites.Store(language, site)
	return site
}

// NewSite lays a wiki's own description over the built-in one.
func NewSite(info SiteInfo) (*Site, error) {
	s := &Site{
		language:      info.Language,
		namespaces:    map[string]int{},
		interwiki:     map[string]bool{},
		local:         map[string]bool{},
		imageWords:    imageWords{},
		caseSensitive: info.CaseSensitive,
	}
	builtin := defaults(info.Language)
	for _, source := range []SiteInfo{info, builtin} {
		for name, number := range source.Namespaces {
			key := prefixKey(name)
			if _, known := s.namespaces[key]; !known && key != "" {
				s.namespaces[key] = number
			}
		}
		s.redirectWords = append(s.redirectWords, source.MagicWords["redirect"]...)
		s.imageWords.add(source.MagicWords)
	}
	local := append(LanguageCodes(info.Language), info.LocalPrefixes...)
	if info.Language == "en" {
		local = append(local, "w") // which leads there from every Wikipedia
	}
	for _, prefix := range local {
		if prefix != "" {
			s.local[prefixKey(prefix)], s.interwiki[prefixKey(prefix)] = true, true
		}
	}
	for _, prefix := range append(strings.Fields(projectPrefixes+languagePrefixes), info.Interwiki...) {
		s.interwiki[prefixKey(prefix)] = true
	}
	var err error
	s.trail, err = parseTrail(cmp.Or(info.LinkTrail, builtin.LinkTrail))
	return s, err
}

func parseTrail(php string) ([]rune, error) {
	letters, _, _ := strings.Cut(strings.TrimPrefix(php, "/^"), "(.*)$")
	// Go has no look-ahead; wikis use it only for apostrophes, which are no letters.
	pattern, err := syntax.Parse(strings.ReplaceAll(letters, "(?!", "(?:"), syntax.Perl)
	if err != nil {
		return nil, fmt.Errorf("link trail %q: %w", php, err)
	}
	return appendRanges(nil, pattern), nil
}

// CaseSensitive reports whether the first letter of a title is left as typed.
func (s *Site) CaseSensitive() bool { return s.caseSensitive }

// Prefixes lists, in lower case and in order, the namespaces and interwiki
// prefixes: what no article's title has before a colon.
func (s *Site) Prefixes() []string {
	all := slices.AppendSeq(slices.Collect(maps.Keys(s.namespaces)), maps.Keys(s.interwiki))
	slices.Sort(all)
	return slices.Compact(all)
}

// Redirect gives the text of a redirect to a title, in the wiki's own word.
func (s *Site) Redirect(title string) string { return s.redirectWords[0] + " [[" + title + "]]" }

// Language is the wiki's own interlanguage prefix.
func (s *Site) Language() string { return s.language }

func prefixKey(prefix string) string { return strings.ToLower(tidy(prefix)) }

// appendRanges gathers every character that a pattern mentions.
func appendRanges(ranges []rune, pattern *syntax.Regexp) []rune {
	switch pattern.Op {
	case syntax.OpCharClass:
		ranges = append(ranges, pattern.Rune...)
	case syntax.OpLiteral:
		for _, r := range pattern.Rune {
			ranges = append(ranges, r, r)
		}
	}
	for _, sub := range pattern.Sub {
		ranges = appendRanges(ranges, sub)
	}
	return ranges
}

// Trail gives the letters at the start of text that the wiki would draw into
// a link just before them. Quotation marks are left out even where the wiki
// takes them, since they belong to the sentence.
func (s *Site) Trail(text string) string {
	for i, r := range text {
		if !s.inTrail(r) {
			return text[:i]
		}
	}
	return text
}

func (s *Site) inTrail(r rune) bool {
	if !unicode.IsLetter(r) && !unicode.IsMark(r) {
		return false
	}
	for i := 0; i < len(s.trail); i += 2 {
		if s.trail[i] <= r && r <= s.trail[i+1] {
			return true
		}
	}
	return false
}
