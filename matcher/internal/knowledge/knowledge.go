// Package knowledge holds what people have already said about titles: the link
// templates that editors wrote, their decisions on earlier proposals, and the
// operator's dictionary.
package knowledge

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"
)

// An Origin says who gave a match.
type Origin byte

// The origins.
const (
	Dictionary Origin = 'd'
	Bridge     Origin = 'b' // both articles link to one page of a third wiki
	Editors    Origin = 'e' // in a template, or by approving it
	Rejected   Origin = 'r'
)

// A Fact pairs a source title with a target title.
type Fact struct {
	Title, Match string
	Origin       Origin
}

// A Base is plain data: sorted lines of title, tab, origin and match, and where
// each starts.
type Base struct {
	Text   []byte
	Starts []uint32
}

// New sorts facts. A rejection overrules all else about its pair.
func New(facts []Fact) Base {
	facts = slices.Clone(facts)
	slices.SortFunc(facts, func(a, b Fact) int {
		return cmp.Or(strings.Compare(a.Title, b.Title), strings.Compare(a.Match, b.Match),
			cmp.Compare(b.Origin, a.Origin))
	})
	var text []byte
	var starts []uint32
	for _, f := range slices.CompactFunc(facts,
		func(a, b Fact) bool { return a.Title == b.Title && a.Match == b.Match }) {
		if f.Title != "" && f.Match != "" && !strings.ContainsAny(f.Title+f.Match, "\t\n") {
			starts = append(starts, uint32(len(text)))
			text = fmt.Appendf(text, "%s\t%c%s\n", f.Title, f.Origin, f.Match)
		}
	}
	return Base{text, starts}
}

// Len counts the facts.
func (b Base) Len() int { return len(b.Starts) }

func (b Base) line(i int) (title, rest []byte) {
	line, _, _ := bytes.Cut(b.Text[b.Starts[i]:], []byte("\n"))
	title, rest, _ = bytes.Cut(line, []byte("\t"))
	return title, rest
}

// At gives the i-th fact.
func (b Base) At(i int) Fact {
	title, rest := b.line(i)
	return Fact{string(title), string(rest[1:]), Origin(rest[0])}
}

// Facts lists them all.
func (b Base) Facts() []Fact {
	facts := make([]Fact, b.Len())
	for i := range facts {
		facts[i] = b.At(i)
	}
	return facts
}

// About gives the facts of one source title.
func (b Base) About(title string) []Fact {
	first := sort.Search(b.Len(), func(i int) bool {
		other, _ := b.line(i)
		return string(other) >= title
	})
	var facts []Fact
	for i := first; i < b.Len(); i++ {
		if other, _ := b.line(i); string(other) != title {
			break
		}
		facts = append(facts, b.At(i))
	}
	return facts
}
