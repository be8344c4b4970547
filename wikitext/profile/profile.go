// Package profile knows each wiki's interlanguage-link template: how to write
// a call, how to read the ones that editors wrote, and which templates say
// that a page is being worked on.
//
// A profile is data. A call is given as an example with placeholders,
//
//	{{нп|$title|$text|$language|$foreign}}
//
// and the same example serves for writing and for reading. A wiki with no call
// is report-only: matches are listed, and no link is rewritten.
package profile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// A Spec describes a profile, and is what a config file holds. With a Call it
// replaces the built-in template; without one its lists add to the built-in ones.
type Spec struct {
	// Call has the placeholders $title, $text, $language and $foreign.
	Call string `toml:"call"`
	// NamedCall is used where a value holds "=". By default it is Call with
	// numbered parameters.
	NamedCall string `toml:"named_call"`
	// ItemCall has $item, and is preferred where the Wikidata item is known.
	ItemCall string `toml:"item_call"`
	// Aliases are the redirects to the template.
	Aliases []string `toml:"aliases"`
	// DefaultLanguage is what the template assumes where a call names none.
	DefaultLanguage string `toml:"default_language"`
	// InUse names the templates that ask others not to edit.
	InUse []string `toml:"in_use"`
	// ReportOnly forbids writing a call.
	ReportOnly bool `toml:"report_only"`

	alsoRead string // parameters that are read where those of Call are empty
}

// A Call is the meaning of one interlanguage-link template.
type Call struct {
	Title    string // the missing local article
	Text     string // wikitext that the reader sees; empty for the title itself
	Language string // empty if only the Item is given
	Foreign  string // the title in that language
	Item     string // on Wikidata, such as "Q42"; optional
}

// ErrReportOnly is why a wiki with no template gets no call.
var ErrReportOnly = errors.New("this wiki has no interlanguage-link template, or forbids such links")

// A Profile is immutable and safe for concurrent use.
type Profile struct {
	site              *wikitext.Site
	call, named, item *form
	readers           map[string]*form // by template name
	inUse             map[string]bool  // by lower-case name
}

// Builtin gives the profile of a Wikipedia as it is built in.
func Builtin(language string) *Profile {
	p, err := New(wikitext.BuiltinSite(language), Spec{})
	if err != nil {
		panic(err) // the built-in calls are constants
	}
	return p
}

// New lays a spec, which may be empty, over the site's built-in profile.
func New(site *wikitext.Site, spec Spec) (*Profile, error) {
	specs := slices.Clone(builtin[site.Language()])
	switch {
	case spec.Call != "":
		specs = slices.Insert(specs, 0, spec)
	case spec.NamedCall != "" || spec.ItemCall != "":
		return nil, errors.New("named_call and item_call need a call")
	case len(specs) == 0:
		specs = []Spec{spec}
	default:
		specs[0].Aliases = slices.Concat(specs[0].Aliases, spec.Aliases)
	}
	p := &Profile{site: site, readers: map[string]*form{}, inUse: map[string]bool{}}
	for _, name := range slices.Concat(inUseEverywhere, spec.InUse) {
		p.inUse[strings.ToLower(site.TemplateName(name))] = true
	}
	for i, s := range specs {
		for _, name := range s.InUse {
			p.inUse[strings.ToLower(name)] = true
		}
		if s.Call == "" {
			continue
		}
		call, named, item, err := p.add(s)
		if err != nil {
			return nil, err
		}
		if i == 0 && !spec.ReportOnly {
			p.call, p.named, p.item = call, named, item
		}
	}
	if p.call != nil {
		return p, p.checkWritable()
	}
	return p, nil
}

// add parses a spec's calls and registers them for reading.
func (p *Profile) add(s Spec) (call, named, item *form, err error) {
	var forms [4]*form
	for i, example := range []string{s.Call, s.NamedCall, s.ItemCall, s.alsoRead} {
		if example == "" {
			continue
		}
		if forms[i], err = parseForm(example); err != nil {
			key := []string{"call", "named_call", "item_call", "call"}[i]
			return nil, nil, nil, fmt.Errorf("%s %q: %w", key, example, err)
		}
	}
	// Editors mix the forms in one call, and a named parameter wins.
	all := &form{language: s.DefaultLanguage}
	names := slices.Clone(s.Aliases)
	for _, f := range []*form{forms[1], forms[2], forms[0], forms[3]} {
		if f != nil {
			all.params = append(all.params, f.params...)
			names = append(names, f.name)
		}
	}
	for _, name := range names {
		name = p.site.TemplateName(name)
		if name != "" && p.readers[name] == nil {
			p.readers[name] = all
		}
	}
	return forms[0], cmp.Or(forms[1], forms[0]), forms[2], nil
}

// checkWritable refuses calls that would lose a part of the link.
func (p *Profile) checkWritable() error {
	for _, f := range []*form{p.call, p.named, p.item} {
		if f == nil {
			continue
		}
		needs := []role{title, text, foreign}
		if f == p.item {
			needs[2] = item
		}
		for _, r := range needs {
			if !slices.ContainsFunc(f.params, func(p param) bool { return p.role == r }) {
				return fmt.Errorf("the call of {{%s}} lacks %s", f.name, placeholders[r])
			}
		}
	}
	return nil
}

// Site gives the rules of the profile's wiki.
func (p *Profile) Site() *wikitext.Site { return p.site }

// ReportOnly reports whether the wiki takes no interlanguage-link template.
func (p *Profile) ReportOnly() bool { return p.call == nil }

// Template is the name that Write uses, or empty on a report-only wiki.
func (p *Profile) Template() string {
	if p.call == nil {
		return ""
	}
	return p.call.name
}

// InUse reports whether a template on the page asks others not to edit it.
func (p *Profile) InUse(page *wikitext.Page) bool {
	for t := range page.Templates() {
		if p.inUse[strings.ToLower(t.Name)] {
			return true
		}
	}
	return false
}

// Scan is like the site's, but the page's plain text includes what its
// interlanguage-link templates show.
func (p *Profile) Scan(source string) *wikitext.Page {
	page := p.site.Scan(source)
	page.Shown = func(t wikitext.Template) string {
		f := p.reader(t.Name)
		if f == nil {
			return ""
		}
		typed := f.read(t.Args())
		return cmp.Or(typed[text], typed[title])
	}
	return page
}

// Calls gives the interlanguage-link templates that stand in a page.
func (p *Profile) Calls(page *wikitext.Page) (calls []Call) {
	for t := range page.Templates() {
		if c, ok := p.Read(t); ok {
			calls = append(calls, c)
		}
	}
	return calls
}

// Write gives the wikitext of a call. It refuses a value that would break out
// of its parameter.
func (p *Profile) Write(c Call) (string, error) {
	if p.call == nil {
		return "", ErrReportOnly
	}
	if c.Text == c.Title {
		c.Text = ""
	}
	v := values{title: c.Title, text: c.Text, language: c.Language, foreign: c.Foreign, item: c.Item}
	f, byName := p.call, false
	for _, value := range v {
		for i := range len(value) {
			switch value[i] {
			case '|', '{', '}', '[', ']', '<', '\n':
				return "", fmt.Errorf("%q cannot be a template's parameter", value)
			case '=':
				f, byName = p.named, true
			}
		}
	}
	if c.Item != "" && p.item != nil {
		return p.item.write(&v, byName), nil
	}
	if c.Title == "" || c.Language == "" || c.Foreign == "" {
		return "", errors.New("a call needs a title, a language and a foreign title")
	}
	return f.write(&v, byName), nil
}

// reader gives the form by which a template is read, or nil.
func (p *Profile) reader(name string) *form {
	if f := p.readers[name]; f != nil || p.site.Language() != "zh" {
		return f
	}
	return linkHelper(name)
}

// Expensive reports whether a template of this name is likely to spend an
// expensive call: it is the wiki's link template, or one like it.
func (p *Profile) Expensive(name string) bool { return p.reader(name) != nil || isSibling(name) }

// Read gives the meaning of a template, if it is an interlanguage link. The
// titles are normalised, and the foreign one keeps any "#section".
func (p *Profile) Read(t wikitext.Template) (Call, bool) {
	f := p.reader(t.Name)
	if f == nil {
		return Call{}, false
	}
	v := f.read(t.Args())
	local, ok := p.site.Article(v[title])
	if !ok {
		return Call{}, false
	}
	c := Call{Title: local, Text: v[text], Language: strings.ToLower(v[language]), Item: strings.ToUpper(v[item])}
	switch {
	case c.Language == "d" || c.Language == "wikidata":
		c.Language, c.Item = "", strings.ToUpper(v[foreign])
	case c.Language != "" || c.Item == "" || v[foreign] != "":
		c.Language = cmp.Or(c.Language, f.language)
		c.Foreign = foreignTitle(c.Language, cmp.Or(v[foreign], local))
	}
	return c, c.Item != "" || c.Language != "" && c.Foreign != ""
}

// The rules for titles that all wikis share, for those that capitalise and the rest.
var (
	anyWiki              = wikitext.BuiltinSite("")
	caseSensitiveWiki, _ = wikitext.NewSite(wikitext.SiteInfo{CaseSensitive: true})
)

func foreignTitle(language, typed string) string {
	site := anyWiki
	if wikitext.IsCaseSensitive(language) {
		site = caseSensitiveWiki
	}
	t, err := site.Title(typed)
	switch {
	case err != nil || !t.IsArticle():
		return ""
	case t.Fragment != "":
		return t.Name + "#" + t.Fragment
	}
	return t.Name
}
