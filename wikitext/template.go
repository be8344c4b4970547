package wikitext

import (
	"iter"
	"strconv"
	"strings"
)

// A Template is one call typed in a page.
type Template struct {
	Name string // normalised, without the namespace

	page *Page
	node int
}

// TemplateName normalises the name in a call: "шаблон:у_роботі" is "У роботі".
// It is empty for a parser function and for a name that is no title.
func (s *Site) TemplateName(typed string) string {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return ""
	}
	t, err := s.Title(typed)
	if err != nil || t.Interwiki != "" || t.Namespace != NamespaceArticle && t.Namespace != NamespaceTemplate {
		return ""
	}
	return t.Name
}

func (p *Page) templateName(i int) string {
	name, _, _ := p.head(i)
	return p.site.TemplateName(name)
}

// Templates yields the page's calls in order, nested ones too.
func (p *Page) Templates() iter.Seq[Template] {
	return func(yield func(Template) bool) {
		var ends []int32 // of the calls around this one
		for i := 0; i < len(p.nodes); i++ {
			n := &p.nodes[i]
			if n.kind != template {
				continue
			}
			for len(ends) > 0 && ends[len(ends)-1] <= n.start {
				ends = ends[:len(ends)-1]
			}
			if name := p.templateName(i); name != "" && !yield(Template{name, p, i}) {
				return
			}
			ends = append(ends, n.end)
			if len(ends) == maxDepth {
				i = int(n.next) - 1
			}
		}
	}
}

// Args gives the wikitext of each parameter, trimmed and without comments.
// Unnamed ones are "1", "2" and so on.
func (t Template) Args() map[string]string {
	args := map[string]string{}
	position := 0
	for part := range t.page.parts(t.node) {
		if part.equals < 0 {
			position++
			args[strconv.Itoa(position)] = t.page.without(part.comments, part.start, part.end)
		} else {
			key := t.page.without(part.comments, part.start, part.equals)
			args[key] = t.page.without(part.comments, part.equals+1, part.end)
		}
	}
	return args
}

// A part is what follows one "|" of a link or template.
type part struct {
	span
	equals   int // its first "=" outside other markup, or -1
	comments []span
}

func (p *Page) parts(i int) iter.Seq[part] {
	return func(yield func(part) bool) {
		n, child := p.nodes[i], i+1
		current := part{equals: -1}
		for at, end := int(n.start)+2, int(n.end)-2; at <= end; at++ {
			switch {
			case child < int(n.next) && at == int(p.nodes[child].start):
				c := p.nodes[child]
				if c.kind == comment {
					current.comments = append(current.comments, span{at, int(c.end)})
				}
				at, child = int(c.end)-1, int(c.next)
			case at == end || p.text[at] == '|':
				current.end = at
				if current.start > 0 && !yield(current) {
					return
				}
				current = part{span: span{start: at + 1}, equals: -1}
			case p.text[at] == '=' && current.equals < 0:
				current.equals = at
			}
		}
	}
}

// without gives a trimmed range of the text, less some spans. It copies only
// where one of them stands between other text.
func (p *Page) without(spans []span, from, to int) string {
	var pieces []string
	for _, s := range spans {
		if from <= s.start && s.end <= to {
			if piece := p.text[from:s.start]; pieces != nil || strings.TrimSpace(piece) != "" {
				pieces = append(pieces, piece)
			}
			from = s.end
		}
	}
	if pieces == nil {
		return strings.TrimSpace(p.text[from:to])
	}
	return strings.TrimSpace(strings.Join(append(pieces, p.text[from:to]), ""))
}
