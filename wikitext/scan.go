package wikitext

import (
	"iter"
	"math"
	"slices"
	"strings"
)

// A Page is a text and the ranges of its markup.
type Page struct {
	// Shown, if set, gives the wikitext that a template adds to the plain text.
	Shown func(Template) string

	site     *Site
	text     string
	nodes    []node // by start, so that a node's descendants follow it
	headings []int
}

type kind uint8

const (
	comment kind = iota
	link
	template
	parameter // {{{1}}}
	verbatim  // a tag whose content is shown as typed
	opaque    // a tag whose content is another language
	reference
	gallery
	imagemap
	block   // a tag whose content is ordinary wikitext
	heading // <h2>: never a node
)

type node struct {
	start, end int32
	part       int32 // where the parent's "|"-separated part that holds it starts; 0 in the first
	next       int32 // the first node that is not a descendant
	kind       kind
	zone       Place
}

// A frame is a run of brackets that is still open, or the inside of a tag.
type frame struct {
	start, count int32
	part         int32
	first        int32 // how many nodes were closed before it opened
	kind         kind
	zone         Place
}

// A scanner pairs brackets as MediaWiki's preprocessor does: with one stack, in
// one pass, where a closer counts only against the innermost opener. Every
// look-ahead is remembered, so no byte is searched twice for the same thing.
type scanner struct {
	text  string
	nodes []node // in closing order; next holds the frame's first
	stack []frame
	zones
	tagFinder
}

// Scan finds the markup in a text, up to its first 2 GiB.
func (s *Site) Scan(text string) *Page {
	sc := scanner{text: text}
	sc.nodes = make([]node, 0, (strings.Count(text, "]")+strings.Count(text, "}")+strings.Count(text, ">"))/2)
	end := min(len(text), math.MaxInt32)
	sc.mark(InRedirect, s.redirectEnd(text))
	sc.scan(0, end, block)
	return &Page{site: s, text: text, nodes: openingOrder(sc.nodes), headings: sc.headings}
}

// Section numbers the section that holds an offset: 0 is the lead, and every
// heading of any level starts the next.
func (p *Page) Section(offset int) int {
	n, _ := slices.BinarySearch(p.headings, offset+1)
	return n
}

var special = [256]bool{'<': true, '[': true, ']': true, '{': true, '}': true, '|': true, '\n': true}

// scan reads a range that no bracket pairs across.
func (s *scanner) scan(i, end int, container kind) {
	base := len(s.stack)
	s.stack = append(s.stack, frame{kind: container})
	text := s.text[:end]
	s.markLine(text, i)
	for i < len(text) {
		c := text[i]
		if !special[c] {
			i++
			continue
		}
		top := &s.stack[len(s.stack)-1]
		switch c {
		case '<':
			i = s.angle(text, i)
		case '[', '{':
			i = s.open(text, i)
		case ']', '}':
			i = s.close(text, i)
		case '|':
			i++
			top.part = int32(i)
		case '\n':
			i++
			if top.kind == gallery {
				top.part = 0
			}
			s.markLine(text, i)
		}
	}
	s.stack = s.stack[:base] // what is still open is text
}

func (s *scanner) open(text string, i int) int {
	n := run(text, i, len(text))
	k := link
	if text[i] == '{' {
		k = template
	}
	switch {
	case n > 1:
		zone := s.zoneAt(i)
		if k == link && n%2 == 1 {
			zone = notALink // the wiki reads "[[[a]]]" as a link to "[a"
		}
		if len(s.stack) == cap(s.stack) {
			s.stack = slices.Grow(s.stack, 3*len(s.stack))
		}
		s.stack = append(s.stack, frame{
			start: int32(i), count: int32(n), first: int32(len(s.nodes)), kind: k, zone: zone,
		})
	case k == link:
		s.markExternalLink(text, i)
	case i > 0 && text[i-1] == '-':
		s.markConversion(text, i)
	}
	return i + n
}

func (s *scanner) close(text string, i int) int {
	top := &s.stack[len(s.stack)-1]
	k, most := link, int32(2)
	if text[i] == '}' {
		k, most = template, 3
	}
	if top.kind != k {
		return i + 1
	}
	n := int32(run(text, i, int(min(most, top.count))))
	if n < 2 {
		return i + 1
	}
	if n == 3 {
		k = parameter
	}
	top.count -= n
	top.part = 0
	closed := node{start: top.start + top.count, end: int32(i) + n, next: top.first, kind: k, zone: top.zone}
	if top.count < 2 {
		s.stack = s.stack[:len(s.stack)-1]
	}
	s.add(closed)
	return int(closed.end)
}

func (s *scanner) add(n node) {
	n.part = s.stack[len(s.stack)-1].part
	s.nodes = append(s.nodes, n)
}

// run counts the repeats of the byte at i, up to a limit.
func run(text string, i, limit int) int {
	n := 1
	for n < limit && i+n < len(text) && text[i+n] == text[i] {
		n++
	}
	return n
}

// openingOrder sorts nodes without comparing them: before a node come those
// that closed before it opened, and its ancestors.
func openingOrder(closed []node) []node {
	sorted := make([]node, len(closed))
	var ancestors []int32 // the first descendant of each
	for i := int32(len(closed)) - 1; i >= 0; i-- {
		for len(ancestors) > 0 && ancestors[len(ancestors)-1] > i {
			ancestors = ancestors[:len(ancestors)-1]
		}
		n, depth := closed[i], int32(len(ancestors))
		first := n.next
		n.next = i + depth + 1
		sorted[first+depth] = n
		ancestors = append(ancestors, first)
	}
	return sorted
}

// children yields the index of each node directly inside a node, or inside the
// page for -1.
func (p *Page) children(parent int) iter.Seq[int] {
	return func(yield func(int) bool) {
		end := len(p.nodes)
		if parent >= 0 {
			end = int(p.nodes[parent].next)
		}
		for i := parent + 1; i < end && yield(i); {
			i = int(p.nodes[i].next)
		}
	}
}

// head gives what a link or template holds before its first "|", without
// comments, and where that ends. It fails if other markup stands there.
func (p *Page) head(i int) (head string, end int, ok bool) {
	n := p.nodes[i]
	from, to := int(n.start)+2, int(n.end)-2
	var before []byte
	for child := range p.children(i) {
		c := p.nodes[child]
		if c.part != 0 {
			break
		}
		if c.kind != comment {
			return "", 0, false
		}
		before, from = append(before, p.text[from:c.start]...), int(c.end)
	}
	if bar := strings.IndexByte(p.text[from:to], '|'); bar >= 0 {
		to = from + bar
	}
	if before == nil {
		return p.text[from:to], to, true
	}
	return string(before) + p.text[from:to], to, true
}
