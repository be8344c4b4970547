package wikitext

import (
	"iter"
	"strconv"
)

// A LocatedTemplate is a call with its position, for those who change it.
type LocatedTemplate struct {
	Template
	Start, End int // with the braces
	Place      Place
	Outer      string // the outermost template around it, if any
}

// LocatedTemplates is like [Page.Templates], but slower.
func (p *Page) LocatedTemplates() iter.Seq[LocatedTemplate] {
	return func(yield func(LocatedTemplate) bool) {
		p.walk(nil, func(i int, place Place, outer string) bool {
			n, t := p.nodes[i], Template{p.templateName(i), p, i}
			return t.Name == "" || yield(LocatedTemplate{t, int(n.start), int(n.end), place, outer})
		})
	}
}

// A Param is where one parameter of a call is typed.
type Param struct {
	Key        string // as in [Template.Args]
	Named      bool
	Start, End int // of the value, with its spaces and comments
}

// Params lists the call's parameters in order.
func (t Template) Params() (params []Param) {
	position := 0
	for part := range t.page.parts(t.node) {
		if part.equals < 0 {
			position++
			params = append(params, Param{strconv.Itoa(position), false, part.start, part.end})
		} else {
			key := t.page.without(part.comments, part.start, part.equals)
			params = append(params, Param{key, true, part.equals + 1, part.end})
		}
	}
	return params
}
