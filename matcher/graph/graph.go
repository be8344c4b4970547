// Package graph is the matcher's view of two wikis: titles, links and
// interlanguage links. The index serves it from dumps, and a [Builder] serves
// it from memory for pages fetched through the API, so each feature is written
// once.
//
// Only the article namespace exists here, and titles have spaces. Links go
// from article to article: redirects are resolved, and self-links and repeats
// are dropped. IDs follow the byte order of titles, so they do not depend on
// page ids or on the order of a dump.
//
// An article with a counterpart in the other wiki is an anchor. A large wiki
// has more links than fit in memory, so long lists may be samples; see [Wiki].
package graph

import "gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"

// An ID names an article of one wiki. In the source wiki the red titles follow
// the articles, in their own byte order.
type ID = uint32

// None stands for no page.
const None = ^ID(0)

// SampledLinks is the most links that the index keeps of a target article that
// is no anchor.
const SampledLinks = 20

// A Pair is the wiki whose links are mended and the wiki that is searched.
type Pair struct {
	Source Source
	Target Wiki
	// Editions has the target's titles in a few other languages, or is empty.
	// An index lists the most helpful first.
	Editions []Edition
}

// A Wiki is immutable and safe for concurrent use. Its strings may point into
// a mapped file: clone those that must outlive it.
type Wiki interface {
	// Name is the database name, such as "ukwiki".
	Name() string
	Articles() int
	Title(ID) string
	// Lookup finds an article or a red title, through redirects, or None. An
	// index also finds an article by its title in another of the wiki's scripts.
	Lookup(title string) ID
	Disambiguation(ID) bool

	// Redirects counts the redirects that end at an article.
	Redirects() int
	Redirect(i int) Redirect

	// Counterpart is an article's version in the other wiki, or None. The
	// relation is one to one.
	Counterpart(ID) ID
	// Connected reports whether an article has any interlanguage link to the
	// other wiki, even one to a section, a redirect or a missing page.
	Connected(ID) bool

	// Links appends the articles that an article links to, in ascending order.
	// The list is whole for the target's anchors. Elsewhere a long list is a
	// sample that prefers anchors and does not depend on the dump's order.
	Links(id ID, to []ID) []ID
	Degree(ID) Degree
}

// A Source is a wiki that also knows its red titles and who links to what.
type Source interface {
	Wiki
	// Reds counts the missing titles that some article links to.
	Reds() int
	// Linkers appends the articles that link to a page, in ascending order.
	// The list is whole for a red title, and may be a sample for an article.
	Linkers(id ID, to []ID) []ID
}

// A Redirect is another title of an article.
type Redirect struct {
	Title   string
	Article ID
	Section bool // it leads to a section, so it names another subject
}

// Degree counts a page's links before any sampling. Large counts may saturate.
type Degree struct {
	In, Out     int
	FromAnchors int // linking articles that have a counterpart
}

// Language gives the interlanguage prefix of a database name: "zh-yue" for
// "zh_yuewiki".
func Language(wiki string) string { return wikitext.WikiLanguage(wiki) }
