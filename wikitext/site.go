package wikitext

import (
	"fmt"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

// The namespaces that have the same number on every wiki and matter here.
const (
	NamespaceMedia    = -2
	NamespaceArticle  = 0
	NamespaceFile     = 6
	NamespaceTemplate = 10
	NamespaceCategory = 14
)

// SiteInfo is what a wiki says about itself, in the API's siteinfo or at the
// top of an XML dump. It adds to what is built in for the language.
type SiteInfo struct {
	Language      string         // the wiki's own prefix, such as "uk"
	Namespaces    map[string]int // names and aliases, in any letter case
	Interwiki     []string       // prefixes that lead to another wiki
	LinkTrail     string         // PHP's pattern: /^([a-z]+)(.*)$/sD
	CaseSensitive bool           // the first letter of a title is left as typed
}

// A Site holds one wiki's rules for titles and links. It is immutable.
type Site struct {
	language      string
	namespaces    map[string]int // by lower-case name
	interwiki     map[string]bool
	trail         []rune // pairs of first and last letter
	caseSensitive bool
}

// BuiltinSite gives the rules of a Wikipedia without asking it. For a language
// that is not built in, it knows the English namespace names, and takes
// lower-case letters for the link trail.
func BuiltinSite(language string) *Site {
	site, err := NewSite(SiteInfo{Language: language})
	if err != nil {
		panic(err) // the built-in trails are constants
	}
	return site
}

// NewSite lays a wiki's own description over the built-in one.
func NewSite(info SiteInfo) (*Site, error) {
	s := &Site{
		language:      info.Language,
		namespaces:    map[string]int{},
		interwiki:     map[string]bool{},
		caseSensitive: info.CaseSensitive,
	}
	local, known := builtinSites[info.Language]
	if !known {
		local.trail = `\p{Ll}`
	}
	for _, names := range []map[int]string{canonicalNamespaces, local.namespaces} {
		for number, list := range names {
			for name := range strings.SplitSeq(list, "|") {
				s.namespaces[prefixKey(name)] = number
			}
		}
	}
	for name, number := range info.Namespaces {
		if name != "" {
			s.namespaces[prefixKey(name)] = number
		}
	}
	for _, prefix := range slices.Concat(strings.Fields(projectPrefixes), strings.Fields(languagePrefixes), info.Interwiki) {
		s.interwiki[prefixKey(prefix)] = true
	}
	if info.LinkTrail != "" {
		local.trail, _, _ = strings.Cut(strings.TrimPrefix(info.LinkTrail, "/^"), "(.*)$")
	}
	// Go has no look-ahead; wikis use it only for apostrophes, which are no letters.
	pattern, err := syntax.Parse(strings.ReplaceAll(local.trail, "(?!", "(?:"), syntax.Perl)
	if err != nil {
		return nil, fmt.Errorf("link trail %q: %w", info.LinkTrail, err)
	}
	s.trail = appendRanges(nil, pattern)
	return s, nil
}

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
