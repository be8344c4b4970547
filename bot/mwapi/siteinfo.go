package mwapi

import (
	"context"
	"fmt"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// Siteinfo is what is particular to a wiki.
type Siteinfo struct {
	General struct {
		WikiID, SiteName, Lang, Generator string
		Server, ArticlePath, Script       string
		Case                              string // "first-letter" or "case-sensitive"
		LinkTrail, LinkPrefixCharset      string // a PHP pattern, and a character class
		MaxArticleSize                    int    // bytes
	}
	Namespaces map[int]struct {
		Name, Canonical string
	}
	NamespaceAliases []struct {
		ID    int
		Alias string
	}
	MagicWords []struct {
		Name    string
		Aliases []string
	}
	InterwikiMap []struct {
		Prefix, Language string
		LocalInterwiki   bool // it leads to this wiki
	}
	UserGroups []struct{ Name string }
}

// Siteinfo describes the wiki. It is fetched once.
func (c *Client) Siteinfo(ctx context.Context) (*Siteinfo, error) {
	c.siteOnce.Lock()
	defer c.siteOnce.Unlock()
	if c.site != nil {
		return c.site, nil
	}
	var reply struct{ Query Siteinfo }
	const props = "general|namespaces|namespacealiases|magicwords|interwikimap|usergroups"
	if err := c.Get(ctx, Params{"action": "query", "meta": "siteinfo", "siprop": props}, &reply); err != nil {
		return nil, err
	}
	if len(reply.Query.Namespaces) == 0 {
		return nil, fmt.Errorf("%s does not answer as a MediaWiki API", c.options.URL)
	}
	c.site = &reply.Query
	return c.site, nil
}

// Site gives the wiki's rules for titles and links. Language is its
// interlanguage prefix, which is not always the code of its language.
func (s *Siteinfo) Site(language string) (*wikitext.Site, error) {
	info := wikitext.SiteInfo{
		Language:      language,
		Namespaces:    s.NamespaceNames(),
		LinkTrail:     s.General.LinkTrail,
		CaseSensitive: s.General.Case == "case-sensitive",
		MagicWords:    map[string][]string{},
	}
	for _, interwiki := range s.InterwikiMap {
		info.Interwiki = append(info.Interwiki, interwiki.Prefix)
		if interwiki.LocalInterwiki {
			info.LocalPrefixes = append(info.LocalPrefixes, interwiki.Prefix)
		}
	}
	for _, word := range s.MagicWords {
		info.MagicWords[word.Name] = word.Aliases
	}
	return wikitext.NewSite(info)
}

// NamespaceNames maps every name and alias of a namespace to its number.
func (s *Siteinfo) NamespaceNames() map[string]int {
	names := map[string]int{}
	for id, namespace := range s.Namespaces {
		names[namespace.Name], names[namespace.Canonical] = id, id
	}
	for _, alias := range s.NamespaceAliases {
		names[alias.Alias] = alias.ID
	}
	delete(names, "")
	return names
}

// Split parts a title into its namespace and the rest, which has spaces.
func (s *Siteinfo) Split(title string) (namespace int, rest string) {
	title = strings.TrimLeft(strings.ReplaceAll(title, "_", " "), ": ")
	if prefix, rest, ok := strings.Cut(title, ":"); ok {
		prefix = strings.Join(strings.Fields(prefix), " ")
		for name, id := range s.NamespaceNames() {
			if strings.EqualFold(name, prefix) {
				return id, strings.TrimSpace(rest)
			}
		}
	}
	return 0, strings.TrimSpace(title)
}
