package wikitext

import (
	"iter"
	"math"
	"regexp"
	"strings"
)

// Plain gives the words that the page itself shows, a line for each paragraph,
// heading, list item and table cell. References, images, categories and most
// templates are left out.
func (p *Page) Plain() string {
	var b strings.Builder
	for line := range plainLines(p.flatten(-1, span{0, len(p.text)}, -1, math.MaxInt)) {
		if b.Len() > 0 {
			b.WriteByte('\n')
		}
		b.WriteString(line.text)
	}
	return b.String()
}

// inside gives the content of a node, or that part of it which holds an offset.
func (p *Page) inside(i, offset int) span {
	n := p.nodes[i]
	if n.kind == link || n.kind == template || n.kind == parameter {
		for part := range p.parts(i) {
			if part.start <= offset && offset < part.end {
				return part.span
			}
		}
		return span{}
	}
	text := p.text[n.start:n.end]
	start := strings.IndexByte(text, '>') + 1
	content := span{int(n.start) + start, int(n.start) + max(start, strings.LastIndexByte(text, '<'))}
	if n.kind == gallery && offset > content.start {
		content.start += strings.LastIndexAny(p.text[content.start:offset], "|\n") + 1
	}
	return content
}

// flatten replaces each node in a range by what it shows, until the result has
// about limit bytes. It marks the link at an offset.
func (p *Page) flatten(parent int, within span, offset, limit int) string {
	f := flattener{page: p, offset: offset, limit: limit}
	f.Grow(min(limit, within.end-within.start))
	f.write(parent, within, 0)
	return f.String()
}

type flattener struct {
	strings.Builder
	page           *Page
	offset, limit  int
	markNavigation bool
}

func (f *flattener) write(parent int, within span, depth int) {
	p, at := f.page, within.start
	for i := range p.children(parent) {
		n := p.nodes[i]
		if int(n.start) < at || int(n.end) > within.end {
			continue
		}
		f.WriteString(p.text[at:n.start])
		at = int(n.end)
		if f.Len() > f.limit {
			return
		}
		if int(n.start) == f.offset {
			f.WriteString(linkStart)
		}
		if depth < maxDepth {
			f.writeNode(i, depth+1)
		}
		if int(n.start) == f.offset {
			f.WriteString(linkEnd)
		}
	}
	f.WriteString(p.text[at:within.end])
}

func (f *flattener) writeNode(i, depth int) {
	p := f.page
	var l Link
	switch n := p.nodes[i]; n.kind {
	case verbatim:
		content := p.inside(i, 0)
		f.WriteString(Escape(decodeEntities(p.text[content.start:content.end])))
	case block:
		f.write(i, p.inside(i, 0), depth)
	case template:
		if n.end-n.start < maxInlineBytes {
			f.WriteString(p.inlineText(Template{p.templateName(i), p, i}))
		}
	case link:
		switch {
		case !p.readLink(i, &l), l.isImage():
		case !l.isEscaped() && (l.Title.Namespace == NamespaceCategory || IsLanguage(l.Title.Interwiki)):
		case f.markNavigation && l.leadsOutOfArticles():
			f.WriteString(navigation + l.Shown())
		case l.Label == "":
			f.WriteString(l.Shown())
		default:
			f.write(i, span{l.End - 2 - len(l.Label), l.End - 2}, depth)
		}
	}
}

// leadsOutOfArticles leaves out a labelled link to a help page or a sound, which
// first sentences have for pronunciation.
func (l *Link) leadsOutOfArticles() bool {
	switch l.Title.Namespace {
	case NamespaceArticle:
		return false
	case NamespaceFile, NamespaceMedia, namespaceHelp, namespaceProject:
		return l.Label == ""
	}
	return true
}

// maxInlineBytes bounds the templates that may be a few words of a sentence.
const maxInlineBytes = 500

// inlineText gives the words of the templates that only mark up a phrase.
func (p *Page) inlineText(t Template) string {
	var shown string
	switch name := strings.ToLower(t.Name); {
	case name == "lang" || name == "langx" || name == "langue":
		shown = t.Args()["2"]
	case name == "convert" || name == "cvt":
		args := t.Args()
		shown = args["1"] + " " + args["2"]
	case strings.HasPrefix(name, "lang-") || phraseTemplates[name]:
		shown = t.Args()["1"]
	case p.Shown != nil:
		shown = p.Shown(t)
	}
	if !strings.ContainsAny(shown, "[{<") {
		return shown
	}
	inner := p.site.Scan(shown)
	inner.Shown = p.Shown
	return inner.flatten(-1, span{0, len(shown)}, -1, math.MaxInt)
}

var phraseTemplates = wordSet("nowrap nobr small nihongo s num число")

type plainLine struct {
	text     string
	prose    bool // not a heading, a list or a table
	afterGap bool
	heading  bool
	italic   bool // as a whole
}

// plainLines takes away the markup of lines, and yields those with words left.
func plainLines(text string) iter.Seq[plainLine] {
	return func(yield func(plainLine) bool) {
		tables, gap := 0, false
		for raw := range strings.SplitSeq(text, "\n") {
			raw = strings.TrimSpace(raw)
			body := strings.TrimLeft(raw, "*#:; ")
			prose, heading := tables == 0 && len(body) == len(raw), false
			switch {
			case strings.HasPrefix(body, "{|"):
				tables, body = tables+1, ""
			case tables > 0 && strings.HasPrefix(body, "|}"):
				tables, body = tables-1, ""
			case tables > 0 && strings.HasPrefix(body, "|-"), strings.HasPrefix(body, "----"):
				body = ""
			case tables > 0 && (strings.HasPrefix(body, "|") || strings.HasPrefix(body, "!")):
				body = cells(body)
			case strings.HasPrefix(body, "=") && strings.HasSuffix(body, "="):
				body, prose, heading = strings.Trim(body, "="), false, true
			}
			body = plainPhrase(body)
			if body != "" && !yield(plainLine{body, prose, gap, heading, isItalic(raw)}) {
				return
			}
			gap = body == ""
		}
	}
}

func isItalic(line string) bool {
	inner, opens := strings.CutPrefix(line, "''")
	inner, closes := strings.CutSuffix(strings.TrimSuffix(inner, "."), "''")
	return opens && closes && !strings.Contains(inner, "''")
}

func cells(row string) string {
	if row[0] == '!' {
		row = strings.ReplaceAll(row, "!!", "||")
	}
	var shown []string
	for cell := range strings.SplitSeq(strings.TrimPrefix(row[1:], "+"), "||") {
		if _, content, hasAttributes := strings.Cut(cell, "|"); hasAttributes {
			cell = content
		}
		cell = strings.TrimSpace(cell)
		if cell != "" {
			shown = append(shown, cell)
		}
	}
	return strings.Join(shown, " · ")
}

var (
	htmlTag      = regexp.MustCompile(`</?[A-Za-z][^<>]*>`)
	externalLink = regexp.MustCompile(`\[(?:https?:|ftp:)?//[^\s\[\]]+ *([^\[\]]*)\]`)
	switchWord   = regexp.MustCompile(`__[\p{Lu}_]{3,40}__`)
	// Brackets that held only templates keep their punctuation.
	leftover = regexp.MustCompile(`[(（][ ,;，；]*[)）]?`)
	quotes   = strings.NewReplacer("'''''", "", "'''", "", "''", "")
)

func plainPhrase(text string) string {
	if strings.Contains(text, "<") {
		text = htmlTag.ReplaceAllStringFunc(text, func(tag string) string {
			if strings.EqualFold(tagName(tag[1:]), "br") {
				return " "
			}
			return ""
		})
	}
	if strings.Contains(text, "//") {
		text = externalLink.ReplaceAllString(text, "$1")
	}
	if strings.Contains(text, "__") {
		text = switchWord.ReplaceAllString(text, "")
	}
	if strings.Contains(text, "''") {
		text = quotes.Replace(text)
	}
	if strings.ContainsAny(text, "(（") {
		text = leftover.ReplaceAllStringFunc(text, func(found string) string {
			if strings.ContainsAny(found, ")）") {
				return ""
			}
			return strings.TrimRight(found, " ,;，；")
		})
	}
	return strings.ReplaceAll(strings.Join(strings.Fields(decodeEntities(text)), " "), " ,", ",")
}
