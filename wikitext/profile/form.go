package profile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A role is what a parameter stands for.
type role int

const (
	title role = iota
	text
	language
	foreign
	item
	fixed // a constant of the example, such as nocat=1
)

type values [fixed]string

var placeholders = values{"$title", "$text", "$language", "$foreign", "$item"}

// A form is one way to spell a call.
type form struct {
	name     string
	params   []param
	language string // assumed where the call names none
}

type param struct {
	key        string // a number if positional
	positional bool
	role       role
	constant   string
}

func parseForm(example string) (*form, error) {
	inner, opened := strings.CutPrefix(strings.TrimSpace(example), "{{")
	inner, closed := strings.CutSuffix(inner, "}}")
	parts := strings.Split(inner, "|")
	f := &form{name: strings.TrimSpace(parts[0])}
	if !opened || !closed || f.name == "" || strings.ContainsAny(inner, "{}[]<\n") || strings.Contains(f.name, "$") {
		return nil, errors.New("want one template, such as {{ill|$title|$language|$foreign|lt=$text}}")
	}
	position := 0
	for _, part := range parts[1:] {
		key, value, named := strings.Cut(part, "=")
		if !named {
			position++
			key, value = strconv.Itoa(position), part
		}
		p := param{key: strings.TrimSpace(key), positional: !named, role: fixed, constant: strings.TrimSpace(value)}
		if i := slices.Index(placeholders[:], p.constant); i >= 0 {
			p.role = role(i)
		} else if strings.Contains(part, "$") {
			return nil, fmt.Errorf("%q is not one of %s", value, strings.Join(placeholders[:], ", "))
		}
		f.params = append(f.params, p)
	}
	return f, nil
}

// write leaves out empty parameters, except those that hold another's place.
// With byName all are named, since a lone "2=" collides with the next unnamed one.
func (f *form) write(v *values, byName bool) string {
	var b strings.Builder
	b.Grow(32 + len(v[title]) + len(v[text]) + len(v[foreign]))
	b.WriteString("{{")
	b.WriteString(f.name)
	gaps := 0
	for _, p := range f.params {
		value := p.constant
		if p.role != fixed {
			value = v[p.role]
		}
		switch unnamed := p.positional && !byName; {
		case value == "" && unnamed:
			gaps++
		case unnamed:
			for ; gaps >= 0; gaps-- {
				b.WriteByte('|')
			}
			gaps = 0
			b.WriteString(value)
		case value != "":
			b.WriteString("|" + p.key + "=" + value)
		}
	}
	b.WriteString("}}")
	return b.String()
}

func (f *form) read(args map[string]string) (v values) {
	for _, p := range f.params {
		if p.role != fixed && v[p.role] == "" {
			v[p.role] = args[p.key]
		}
	}
	return v
}
