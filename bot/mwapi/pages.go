package mwapi

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// A PageQuery says what to fetch of pages besides their state and properties.
type PageQuery struct {
	Follow      bool   // describe a redirect's target instead of the redirect
	Langlink    string // the language whose interlanguage link is wanted
	Text        bool   // the newest revision, with its text
	Protection  bool   // also of missing pages, and whether we may edit
	Description bool   // the short description, where the wiki has them
	Links       bool   // the titles of the article namespace that it links to
	Linkers     bool   // the articles that link to it, even if it is missing
	Redirects   bool   // the redirects to it
	Categories  bool
}

// A Page is a title and what the wiki knows of it.
type Page struct {
	Title     string `json:"title"` // normalised
	Namespace int    `json:"ns"`
	ID        int64  `json:"pageid"`
	Missing   bool   `json:"missing"` // also for an invalid or interwiki title
	Invalid   bool   `json:"invalid"`
	Redirect  bool   `json:"redirect"`
	LastRevID int64  `json:"lastrevid"`
	Length    int    `json:"length"`
	// ContentModel is "wikitext", "javascript" and so on. A missing page has
	// the one that it would be created with.
	ContentModel string `json:"contentmodel"`

	// Via is the redirect that was asked for and followed, and Fragment the
	// section that it leads to.
	Via, Fragment string `json:"-"`

	Props       map[string]string   `json:"pageprops"`
	Description string              `json:"description"`
	Protection  []Protection        `json:"protection"`
	Actions     struct{ Edit bool } `json:"actions"`
	Langlinks   []Link              `json:"langlinks"`
	Revisions   []Revision          `json:"revisions"`
	Links       []Link              `json:"links"`
	Linkers     []Link              `json:"linkshere"`
	Redirects   []Link              `json:"redirects"`
	Categories  []Link              `json:"categories"`
}

// A Link names a page in a list.
type Link struct {
	Title     string `json:"title"`
	Namespace int    `json:"ns"`
	Fragment  string `json:"fragment"` // of a redirect to a section
}

// Titles lists the titles of links.
func Titles(links []Link) []string {
	titles := make([]string, len(links))
	for i, link := range links {
		titles[i] = link.Title
	}
	return titles
}

// A Protection limits an action ("edit", "move" or "create") to a level.
type Protection struct{ Type, Level string }

// Disambiguation reports whether the page is a disambiguation page.
func (p Page) Disambiguation() bool {
	_, ok := p.Props["disambiguation"]
	return ok
}

// Item is the page's Wikidata item, or "".
func (p Page) Item() string { return p.Props["wikibase_item"] }

// Langlink is the page's title in the language that was asked for, or "".
func (p Page) Langlink() string {
	if len(p.Langlinks) == 0 {
		return ""
	}
	return p.Langlinks[0].Title
}

// Latest is the revision that PageQuery.Text asks for; zero if there is none.
func (p Page) Latest() Revision {
	if len(p.Revisions) == 0 {
		return Revision{}
	}
	return p.Revisions[0]
}

// Page fetches one page.
func (c *Client) Page(ctx context.Context, title string, q PageQuery) (Page, error) {
	pages, err := c.Pages(ctx, []string{title}, q)
	return pages[title], err
}

// Pages fetches any number of pages. Each title is a key of the result, as it
// was given. With an error, the result holds the batches that were completed.
func (c *Client) Pages(ctx context.Context, titles []string, q PageQuery) (map[string]Page, error) {
	found := make(map[string]Page, len(titles))
	err := c.Batches(ctx, titles, func(batch []string) error {
		params := q.params()
		params["titles"] = Join(batch)
		set := newPageSet()
		if err := set.fetch(ctx, c, params); err != nil {
			return err
		}
		for _, title := range batch {
			found[title] = set.resolve(title)
		}
		return nil
	})
	for _, title := range titles {
		if title == "" {
			found[title] = Page{Missing: true, Invalid: true}
		}
	}
	return found, err
}

func (q PageQuery) params() Params {
	params := Params{
		"prop": "info|pageprops", "ppprop": "disambiguation|wikibase_item|wikibase-shortdesc",
		// On a wiki with several scripts, a link finds its page in any of them.
		"converttitles": "1",
	}
	want := func(wanted bool, prop string, pairs ...string) {
		if !wanted {
			return
		}
		if prop != "" {
			params["prop"] += "|" + prop
		}
		for i := 0; i < len(pairs); i += 2 {
			params[pairs[i]] = pairs[i+1]
		}
	}
	want(q.Follow, "", "redirects", "1")
	want(q.Protection, "", "inprop", "protection", "intestactions", "edit")
	want(q.Langlink != "", "langlinks", "lllang", q.Langlink, "lllimit", "max")
	want(q.Text, "revisions", "rvprop", revisionProps+"|content", "rvslots", "main")
	want(q.Description, "description")
	want(q.Links, "links", "plnamespace", "0", "pllimit", "max")
	want(q.Linkers, "linkshere", "lhnamespace", "0", "lhshow", "!redirect", "lhprop", "title", "lhlimit", "max")
	want(q.Redirects, "redirects", "rdprop", "title|fragment", "rdlimit", "max")
	want(q.Categories, "categories", "cllimit", "max")
	return params
}

// A hop leads from a title to its normal form, or from a redirect to its target.
type hop struct {
	From, To, ToFragment string
	FromEncoded          bool
}

type pagesReply struct {
	Normalized, Converted, Redirects []hop
	Pages                            []*Page
}

// A pageSet joins the parts in which a continued query gives its pages.
type pageSet struct {
	pages     map[string]*Page
	normal    map[string]string
	converted map[string]string
	redirects map[string]hop
}

// fetch adds the pages of a query. The API takes one language code at a time,
// so a wiki that has two costs a second query.
func (s pageSet) fetch(ctx context.Context, c *Client, params Params) error {
	for _, code := range wikitext.LanguageCodes(params["lllang"]) {
		if code != params["lllang"] {
			params["prop"], params["lllang"] = "langlinks", code
		}
		if err := Query(ctx, c, params, s.add); err != nil {
			return err
		}
	}
	return nil
}

func (s pageSet) add(reply pagesReply) bool {
	for _, h := range reply.Normalized {
		if decoded, err := url.PathUnescape(h.From); h.FromEncoded && err == nil {
			h.From = decoded
		}
		s.normal[h.From] = h.To
	}
	for _, h := range reply.Converted {
		s.converted[h.From] = h.To
	}
	for _, h := range reply.Redirects {
		s.redirects[h.From] = h
	}
	for _, part := range reply.Pages {
		if page, ok := s.pages[part.Title]; ok {
			page.merge(part)
		} else {
			s.pages[part.Title] = part
		}
	}
	return true
}

func (p *Page) merge(part *Page) {
	if p.Props == nil {
		p.Props = part.Props
	}
	if p.Protection == nil {
		p.Protection = part.Protection
	}
	p.Redirect = p.Redirect || part.Redirect
	p.Actions.Edit = p.Actions.Edit || part.Actions.Edit
	p.LastRevID = cmp.Or(p.LastRevID, part.LastRevID)
	p.ContentModel = cmp.Or(p.ContentModel, part.ContentModel)
	p.Length = cmp.Or(p.Length, part.Length)
	p.Description = cmp.Or(p.Description, part.Description)
	p.Langlinks = append(p.Langlinks, part.Langlinks...)
	p.Revisions = append(p.Revisions, part.Revisions...)
	p.Links = append(p.Links, part.Links...)
	p.Linkers = append(p.Linkers, part.Linkers...)
	p.Redirects = append(p.Redirects, part.Redirects...)
	p.Categories = append(p.Categories, part.Categories...)
}

// resolve finds the page that answers for a title as it was asked.
func (s pageSet) resolve(title string) Page {
	for range 2 { // Unicode first, then the wiki's rules
		title = cmp.Or(s.normal[title], title)
	}
	title = cmp.Or(s.converted[title], title)
	var via, fragment string
	for range len(s.redirects) {
		h, ok := s.redirects[title]
		if !ok {
			break
		}
		via, fragment = cmp.Or(via, title), cmp.Or(fragment, h.ToFragment)
		title = cmp.Or(s.converted[h.To], h.To)
	}
	page := Page{Title: title, Invalid: true} // interwiki, or a loop of redirects
	if known, ok := s.pages[title]; ok {
		page = *known
	}
	page.Via, page.Fragment = via, fragment
	page.Missing = page.Missing || page.ID == 0
	page.Description = strings.TrimSpace(cmp.Or(page.Description, page.Props["wikibase-shortdesc"]))
	return page
}

// Linked fetches the pages of the article namespace that some pages link to,
// by the titles in the links. It takes ten times as many in a request as Pages.
func (c *Client) Linked(ctx context.Context, titles []string, q PageQuery) (map[string]Page, error) {
	set := newPageSet()
	err := c.Batches(ctx, titles, func(batch []string) error {
		params := q.params()
		maps.Copy(params, Params{"titles": Join(batch), "generator": "links", "gplnamespace": "0", "gpllimit": "max"})
		return set.fetch(ctx, c, params)
	})
	found := make(map[string]Page, len(set.pages))
	for title := range set.pages {
		found[title] = set.resolve(title)
	}
	for title := range set.converted {
		found[title] = set.resolve(title)
	}
	for title := range set.redirects {
		found[title] = set.resolve(title)
	}
	return found, err
}

func newPageSet() pageSet {
	return pageSet{map[string]*Page{}, map[string]string{}, map[string]string{}, map[string]hop{}}
}
