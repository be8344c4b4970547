package wikitext

import (
	"path"
	"slices"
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

// imageWords are the options of an image, in which "$1" stands for a value.
type imageWords struct {
	frames []string // those that show the caption under the image
	others []string
}

func (w *imageWords) add(magicWords map[string][]string) {
	for name, words := range magicWords {
		switch {
		case name == "img_thumbnail", name == "img_manualthumb", name == "img_framed":
			w.frames = append(w.frames, words...)
		case strings.HasPrefix(name, "img_"):
			w.others = append(w.others, words...)
		}
	}
}

func isOneOf(words []string, part string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		before, after, takesValue := strings.Cut(word, "$1")
		if !takesValue {
			return part == word
		}
		value, starts := strings.CutPrefix(part, before)
		value, ends := strings.CutSuffix(value, after)
		// Without "=", the value is a number: "page 2" and "20px", but not "page of a book".
		return starts && ends && (strings.HasSuffix(before, "=") || strings.Trim(value, "0123456789.x ") == "")
	})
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
		switch part := withoutComments(p.text[from:end]); {
		case isOneOf(p.site.imageWords.frames, part):
			framed = true
		case !isNamedOption(part) && !isOneOf(p.site.imageWords.others, part):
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
