package wikitext

import (
	"cmp"
	"iter"
	"strings"
)

// A Place says what surrounds a link. Where several hold, the last one counts.
type Place uint8

const (
	InText      Place = iota // prose, a list, a table's cell or a caption
	InParameter              // of a template, such as an infobox
	InReference              // between <ref> tags
	InCitation               // in a template that cites a source or makes a note
	InHeading
	InMarkup   // an attribute, an image's option, an image map, another link, a parser function
	InRedirect // the page is a redirect, and this is its target
	notALink
)

// A Link is one "[[…]]" typed in a page.
type Link struct {
	Start, End int // with the brackets, without the trail
	Title      Title
	Target     string // as typed before the "|"
	Label      string // as typed after it; empty if there is none
	Place      Place
	Template   string // the outermost template around it, if any
}

// Shown gives the wikitext that the link shows, without its trail.
func (l Link) Shown() string {
	if l.Label != "" {
		return l.Label
	}
	return strings.TrimPrefix(strings.TrimLeft(decodePercent(l.Target), " "), ":")
}

// Links yields the page's links in order, to every namespace and wiki. What
// the wiki would show as text, such as "[[]]", is left out.
func (p *Page) Links() iter.Seq[Link] {
	return func(yield func(Link) bool) { p.walk(yield, nil) }
}

// walk visits links and templates in order, each with what surrounds it.
// Either visitor may be nil.
func (p *Page) walk(onLink func(Link) bool, onTemplate func(node int, place Place, outer string) bool) {
	type ancestor struct {
		index    int
		place    Place // of what it holds
		template string
		// Of an image or a gallery, only a caption has that place.
		images             bool
		caption, captioned int // its start, and how far captions were looked for
	}
	var ancestors []ancestor
	for i := 0; i < len(p.nodes); i++ {
		n := &p.nodes[i]
		for len(ancestors) > 0 && int(p.nodes[ancestors[len(ancestors)-1].index].next) <= i {
			ancestors = ancestors[:len(ancestors)-1]
		}
		self := ancestor{index: i, place: n.zone}
		if len(ancestors) > 0 {
			parent := &ancestors[len(ancestors)-1]
			self.place, self.template = max(self.place, parent.place), parent.template
			if parent.images && n.part != 0 && int(n.start) >= parent.captioned {
				parent.caption, parent.captioned = p.caption(parent.index, i)
			}
			if parent.images && (n.part == 0 || int(n.part) != parent.caption) {
				self.place = max(self.place, InMarkup)
			}
		}
		self.place = min(self.place, InRedirect)
		var l Link
		if n.kind == link && p.readLink(i, &l) && onLink != nil {
			l.Place, l.Template = self.place, self.template
			if !onLink(l) {
				return
			}
		}
		if n.kind == template && onTemplate != nil && !onTemplate(i, self.place, self.template) {
			return
		}
		if int(n.next) == i+1 {
			continue
		}
		if len(ancestors) == maxDepth {
			i = int(n.next) - 1
			continue
		}
		switch {
		case n.kind == template:
			name := p.templateName(i)
			self.place, self.template = max(self.place, placeIn(name)), cmp.Or(self.template, name)
		case n.kind == reference:
			self.place = max(self.place, InReference)
		case n.kind == gallery || l.isImage():
			self.images = true
		case n.kind != block:
			self.place = max(self.place, InMarkup)
		}
		ancestors = append(ancestors, self)
	}
}

// maxDepth is how far MediaWiki follows nested markup.
const maxDepth = 100

func (p *Page) readLink(i int, l *Link) bool {
	n := &p.nodes[i]
	target, end, ok := p.head(i)
	if !ok || target == "" || n.zone == notALink || end == int(n.end)-3 || isAddress(target) {
		return false
	}
	var err error
	if l.Title, err = p.site.Title(target); err != nil {
		return false
	}
	l.Start, l.End, l.Target = int(n.start), int(n.end), target
	if end < l.End-2 {
		l.Label = p.text[end+1 : l.End-2]
	}
	return true
}

// isEscaped reports whether a leading colon makes it an ordinary link.
func (l *Link) isEscaped() bool { return strings.HasPrefix(strings.TrimLeft(l.Target, " "), ":") }

// citations holds the first word of the names of templates that cite a source
// or make a note. A link template would spoil their metadata.
var citations = wordSet(`cite citation citar cita cytuj vcite sfn sfn0 sfnp sfnm harv harvnb harvtxt harvsp
	refn efn r rp webarchive ref ref-tag примітка
	книга стаття статья публікація публикация джерело источник сайт новина патент дисертація диссертация
	ouvrage article chapitre odn literatur internetquelle 引用 文献`)

func placeIn(template string) Place {
	name := strings.ToLower(template)
	first := name
	if i := strings.IndexAny(name, " -/:"); i >= 0 {
		first = name[:i]
	}
	switch {
	case name == "" || strings.Contains(name, ":") && isLatin(rune(name[0])): // a parser function, such as DEFAULTSORT:
		return InMarkup
	case citations[first] || strings.HasPrefix(name, "cite") || strings.HasPrefix(name, "lien "):
		return InCitation
	}
	return InParameter
}
