package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
)

// sampleClass marks the samples in a preview. It is never saved.
const sampleClass = "redlinkbot-sample"

// A view is what a reader gets from a preview, whichever parser made it.
type view struct {
	mwapi.Preview
	content // of the article
	// Each sample has its old and its new side in alone. One that is wrapped in a
	// template may gain a marker, and must keep its words.
	alone   []content
	wrapped []bool
}

type content struct {
	text   string // without white space, which markup moves about
	images int
	errors int // of the parser and of modules
	faults int // those, and what templates call errors, such as "cs1-visible-error"
}

func newView(preview mwapi.Preview, wrapped []bool) (view, error) {
	root, err := html.Parse(strings.NewReader(preview.HTML))
	if err != nil {
		return view{}, fmt.Errorf("reading the preview: %w", err)
	}
	v := view{Preview: preview, wrapped: wrapped}
	var found []*html.Node
	for n := range root.Descendants() {
		if slices.Contains(classes(n), sampleClass) {
			found = append(found, n)
		}
	}
	for _, n := range found {
		n.Parent.RemoveChild(n)
		v.alone = append(v.alone, read(n))
	}
	v.content = read(root)
	return v, nil
}

func classes(n *html.Node) []string {
	for _, attribute := range n.Attr {
		if attribute.Key == "class" {
			return strings.Fields(attribute.Val)
		}
	}
	return nil
}

func read(root *html.Node) (c content) {
	var text strings.Builder
	for n := range root.Descendants() {
		switch {
		case n.Type == html.TextNode && n.Parent.DataAtom != atom.Style:
			for word := range strings.FieldsSeq(n.Data) {
				text.WriteString(word)
			}
		case n.DataAtom == atom.Img:
			c.images++
		}
		for _, class := range classes(n) {
			if class == "error" {
				c.errors++
			}
			if class == "error" || strings.HasSuffix(class, "-error") {
				c.faults++
			}
		}
	}
	c.text = text.String()
	return c
}

// sampleFault finds a link template that is missing, broken or vandalised.
func (v view) sampleFault() string {
	if len(v.alone) != 2*len(v.wrapped) {
		return otherText
	}
	brackets := func(c content) int { return strings.Count(c.text, "[[") + strings.Count(c.text, "{{") }
	for i, wrapped := range v.wrapped {
		was, is := v.alone[2*i], v.alone[2*i+1]
		switch {
		case is.faults > was.faults:
			return newError
		case wrapped && !strings.Contains(is.text, was.text), brackets(is) > brackets(was):
			return otherText
		}
	}
	return ""
}

// changeFrom names a difference that the samples do not account for, or gives "".
func (v view) changeFrom(before view) string {
	// Both texts are brought to the shorter side of each sample, so that it does
	// not matter how often a template shows a parameter.
	var sides [][2]string
	iconsLost := false
	for pair := range slices.Chunk(v.alone, 2) {
		long, short := pair[0].text, pair[1].text
		if len(long) < len(short) {
			long, short = short, long
		}
		if long != short {
			sides = append(sides, [2]string{long, short})
		}
		iconsLost = iconsLost || pair[1].images < pair[0].images
	}
	slices.SortStableFunc(sides, func(a, b [2]string) int { return cmp.Compare(len(b[0]), len(a[0])) })
	var replacements []string
	for _, side := range sides {
		replacements = append(replacements, side[:]...)
	}
	shorten := strings.NewReplacer(replacements...).Replace
	sorted := func(list []string) []string { return slices.Sorted(slices.Values(list)) }
	switch {
	case v.faults+len(v.Warnings) > before.faults+len(before.Warnings):
		return newError
	case shorten(v.text) != shorten(before.text), v.images < before.images && !iconsLost:
		return otherText
	case !slices.Equal(sorted(v.Categories), sorted(before.Categories)):
		return otherCategories
	}
	return ""
}
