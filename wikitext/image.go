package wikitext

import (
	"cmp"
	"path"
	"strings"
)

var imageTypes = wordSet(".jpg .jpeg .png .svg .gif .tif .tiff .webp .ogg .ogv .oga .webm .pdf .djvu")

// isImage also goes by the name, for wikis whose namespaces are not known.
func (l *Link) isImage() bool {
	if l.Title.Namespace == NamespaceFile {
		return !l.isEscaped()
	}
	name := l.Title.Name
	return l.Title.IsArticle() && strings.Contains(name, ":") && imageTypes[strings.ToLower(path.Ext(name))]
}

// An option is what a part of an image link can be, besides its caption.
type option uint8

const (
	noOption    option = iota
	frameOption        // it shows the caption under the image
	otherOption
)

// imageWords are the options in a wiki's language. "$1" stands for a value.
type imageWords map[string]option

func (w imageWords) add(magicWords map[string][]string) {
	for name, words := range magicWords {
		for _, word := range words {
			switch {
			case name == "img_thumbnail", name == "img_manualthumb", name == "img_framed":
				w[word] = frameOption
			case strings.HasPrefix(name, "img_") && w[word] == noOption:
				w[word] = otherOption
			}
		}
	}
}

func (w imageWords) lookup(part string) option {
	const digits = "0123456789"
	if name, _, _ := strings.Cut(part, "="); isNamedOption(part) {
		return cmp.Or(w[name+"=$1"], otherOption)
	}
	// A number is the value of "page 2" and of "20x30px".
	first := strings.IndexAny(part, digits)
	if first < 0 {
		return w[part]
	}
	before, after := part[:first], strings.TrimLeft(part[first:], digits+".x ")
	return cmp.Or(w[before+"$1"+after], w[strings.TrimSuffix(before, "x")+"$1"+after])
}

// isNamedOption recognises "alt=…" and "link=…" in any language.
func isNamedOption(part string) bool {
	const longestName = 64 // bytes
	name, _, found := strings.Cut(part[:min(len(part), longestName)], "=")
	return found && !strings.ContainsAny(strings.TrimSpace(name), " <{[(")
}

// caption finds what the reader sees under an image: the last of its parts that
// is no option, if it has a frame. Otherwise that part is only alternative text.
//
// The image is the link at parent, or that line of the gallery at parent which
// holds child. It gives the caption's start, or -1, and the image's end.
func (p *Page) caption(parent, child int) (start, end int) {
	n := p.nodes[parent]
	framed := n.kind == gallery
	from, limit := int(p.nodes[child].part), int(n.end)-len("]]")
	if n.kind == gallery {
		limit = int(n.start) + strings.LastIndexByte(p.text[n.start:n.end], '<')
	} else {
		from, child = int(n.start), parent+1
	}
	start = -1
	for end = from; ; end++ {
		if child < int(n.next) && end == int(p.nodes[child].start) {
			end, child = int(p.nodes[child].end)-1, int(p.nodes[child].next)
			continue
		}
		last := end >= limit || n.kind == gallery && p.text[end] == '\n'
		if !last && p.text[end] != '|' {
			continue
		}
		switch p.site.imageWords.lookup(withoutComments(p.text[from:end])) {
		case frameOption:
			framed = true
		case noOption:
			start = from
		}
		if last {
			break
		}
		from = end + 1
	}
	if !framed {
		return -1, end
	}
	return start, end
}

// withoutComments trims an option, which editors follow or precede by a comment.
func withoutComments(part string) string {
	part = strings.TrimSpace(part)
	if strings.HasPrefix(part, "<!--") {
		_, part, _ = strings.Cut(part, "-->")
	}
	if strings.HasSuffix(part, "-->") {
		part, _, _ = strings.Cut(part, "<!--")
	}
	return strings.TrimSpace(part)
}
