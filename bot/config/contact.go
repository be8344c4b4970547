package config

import (
	"fmt"
	"net/url"
	"regexp"
	"runtime"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

var (
	emailAddress = regexp.MustCompile(`[^\s@]@[^\s@]`)
	webAddress   = regexp.MustCompile(`(?i)https?://\S+`)
	// A page with any interwiki prefixes, such as "uk:User:Name" or "[[m:User:Name]]".
	wikiPage = regexp.MustCompile(`(?:\[\[)?:?((?:[a-z-]+:)*)(\pL[\pL\pM_]*:[^\s,;|\]][^,;|\]]*)(?:[^\]]*\]\])?`)
	// Wikimedia's own form, "wikipedia:uk; User:Name".
	projectAndLanguage = regexp.MustCompile(`^\(?wikipedia:([a-z-]+); *([^)]*)\)?$`)
)

// UserAgent names the bot and its operator, as Wikimedia's policy requires.
func (c *Config) UserAgent() string {
	return fmt.Sprintf("Redlinkbot/%s (%s) Go/%s", Version(), c.contact(), strings.TrimPrefix(runtime.Version(), "go"))
}

// contact writes a user page as its URL. Wikimedia's rate limiter recognises
// only URLs, e-mail addresses and one form in ASCII, and allows other clients
// 10 requests a minute instead of 200.
func (c *Config) contact() string {
	if emailAddress.MatchString(c.Contact) || webAddress.MatchString(c.Contact) {
		return webAddress.ReplaceAllStringFunc(c.Contact, func(address string) string {
			if u, err := url.Parse(address); err == nil {
				return u.String() // in ASCII
			}
			return address
		})
	}
	prefixed := projectAndLanguage.ReplaceAllString(c.Contact, "$1:$2")
	return wikiPage.ReplaceAllStringFunc(prefixed, func(page string) string {
		parts := wikiPage.FindStringSubmatch(page)
		title := strings.ReplaceAll(strings.TrimSpace(parts[2]), " ", "_")
		return c.pageBase(parts[1]) + strings.NewReplacer("%3A", ":", "%2F", "/").Replace(url.QueryEscape(title))
	})
}

// pageBase is what comes before a title in the URL of a page that has these
// interwiki prefixes. With none, the page is on the source wiki.
func (c *Config) pageBase(prefixes string) string {
	for prefix := range strings.SplitSeq(prefixes, ":") {
		switch {
		case wikitext.IsLanguage(prefix):
			return "https://" + prefix + ".wikipedia.org/wiki/" + otherPrefixes(prefixes)
		case prefix == "m" || prefix == "meta":
			return "https://meta.wikimedia.org/wiki/"
		}
	}
	// The wiki follows any other prefix itself.
	if server, ok := strings.CutSuffix(c.Source.URL(), ".wikipedia.org/w/api.php"); ok {
		return server + ".wikipedia.org/wiki/" + prefixes
	}
	return strings.TrimSuffix(c.Source.URL(), "api.php") + "index.php?title=" + prefixes
}

// otherPrefixes keeps those that name neither Wikipedia nor a language.
func otherPrefixes(prefixes string) (kept string) {
	for prefix := range strings.SplitSeq(prefixes, ":") {
		if prefix != "" && prefix != "w" && prefix != "wikipedia" && !wikitext.IsLanguage(prefix) {
			kept += prefix + ":"
		}
	}
	return kept
}
