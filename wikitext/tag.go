package wikitext

import "strings"

// tags lists those whose end matters: the extension tags of Wikimedia's wikis,
// inside which brackets pair on their own or not at all, and headings.
var tags = func() map[string]kind {
	all := map[string]kind{
		"ref": reference, "references": reference, "gallery": gallery, "imagemap": imagemap, "poem": block,
	}
	for name := range wordSet("nowiki pre") {
		all[name] = verbatim
	}
	for name := range wordSet(`math chem ce syntaxhighlight source timeline mapframe maplink graph score hiero indicator
		templatedata templatestyles categorytree inputbox charinsert section langconvert phonos includeonly`) {
		all[name] = opaque
	}
	for name := range wordSet("h1 h2 h3 h4 h5 h6") {
		all[name] = heading
	}
	return all
}()

const longestTag = len("syntaxhighlight")

// angle reads what starts with "<", and gives the place to go on from.
func (s *scanner) angle(text string, i int) int {
	first := int32(len(s.nodes))
	if strings.HasPrefix(text[i:], "<!--") {
		end := len(text)
		if n := strings.Index(text[i+4:], "-->"); n >= 0 {
			end = i + 4 + n + 3
		}
		s.add(node{start: int32(i), end: int32(end), next: first, kind: comment})
		if i == s.lineStart {
			s.markLine(text, end)
		}
		if i > 0 && (text[i-1] == '[' || i+1 == s.until[InMarkup]) {
			s.mark(InMarkup, end+1) // the brackets on its two sides join
		}
		return end
	}
	name := tagName(text[i+1:])
	if name == "" {
		return i + 1
	}
	inside := s.tagEnd(s.text, i)
	if inside > len(text) {
		return i + 1
	}
	k, known := lookupTag(name)
	if !known {
		if strings.IndexByte(text[i+1:inside], '<') < 0 {
			s.mark(InMarkup, inside)
		}
		return i + 1
	}
	closing := span{inside, inside}
	if text[inside-2] != '/' {
		closing = s.closingTag(s.text, strings.ToLower(name), inside)
	}
	if closing.end > len(text) && (k == heading || strings.EqualFold(name, "includeonly")) {
		closing = span{len(text), len(text)}
	}
	switch {
	case closing.end > len(text):
		return i + 1
	case k == heading:
		s.mark(InHeading, closing.end)
		return i + 1
	case k != verbatim && k != opaque:
		s.scan(inside, closing.start, k)
	}
	s.add(node{start: int32(i), end: int32(closing.end), next: first, kind: k})
	return closing.end
}

// tagName gives the name at the start of text, or "" if no tag can start there.
func tagName(text string) string {
	for i := range min(len(text), longestTag+1) {
		switch c := text[i]; {
		case isLatin(rune(c)) || i > 0 && isDigit(c):
		case c == '>' || c == '/' || c == ' ' || c == '\n' || c == '\t' || c == '\r':
			return text[:i]
		default:
			return ""
		}
	}
	return ""
}

func lookupTag(name string) (kind, bool) {
	if len(name) < 2 {
		return 0, false
	}
	var buffer [longestTag]byte
	lower := buffer[:len(name)]
	for i := range lower {
		lower[i] = name[i] | 0x20
	}
	k, known := tags[string(lower)]
	return k, known
}

type span struct{ start, end int }

// A tagFinder looks ahead from places that only ever move forward. What it does
// not find, it puts beyond the end of the text.
type tagFinder struct {
	afterBracket int
	closers      map[string]*[]span // by name, less those that were passed
}

// tagEnd gives the place after the next ">".
func (f *tagFinder) tagEnd(text string, from int) int {
	if f.afterBracket <= from {
		f.afterBracket = len(text) + 1
		if n := strings.IndexByte(text[from:], '>'); n >= 0 {
			f.afterBracket = from + n + 1
		}
	}
	return f.afterBracket
}

func (f *tagFinder) closingTag(text, name string, from int) span {
	if f.closers == nil {
		f.listClosers(text, from)
	}
	for list := f.closers[name]; list != nil && len(*list) > 0; *list = (*list)[1:] {
		if (*list)[0].start >= from {
			return (*list)[0]
		}
	}
	return span{len(text), len(text) + 1}
}

func (f *tagFinder) listClosers(text string, i int) {
	f.closers = map[string]*[]span{}
	for {
		n := strings.Index(text[i:], "</")
		if n < 0 {
			return
		}
		i += n + 2
		name := tagName(text[i:])
		if _, known := lookupTag(name); !known {
			continue
		}
		if rest := strings.TrimLeft(text[i+len(name):], " \t\r\n"); strings.HasPrefix(rest, ">") {
			name = strings.ToLower(name)
			if f.closers[name] == nil {
				f.closers[name] = new([]span)
			}
			*f.closers[name] = append(*f.closers[name], span{i - 2, len(text) - len(rest) + 1})
		}
	}
}
