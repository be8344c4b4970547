package wikitext

import (
	"regexp"
	"strings"
)

// zones tracks the markup that does not nest as brackets do, such as headings
// and attributes. It is enough to know where the current one of each kind ends.
type zones struct {
	until     [InRedirect + 1]int
	lineStart int
	// How far each kind has looked ahead.
	lineSeen, externalSeen, conversionSeen int
}

func (z *zones) mark(place Place, end int) { z.until[place] = max(z.until[place], end) }

func (z *zones) zoneAt(i int) Place {
	for place := InRedirect; place >= InHeading; place-- {
		if i < z.until[place] {
			return place
		}
	}
	return InText
}

// The word differs between wikis, but a list item has a space after its "#".
var redirect = regexp.MustCompile(`^[\s\x{FEFF}]*[#＃][\pL\pM_]{2,40}\s*:?\s*\[\[`)

func (s *scanner) markRedirect() {
	s.mark(InRedirect, len(redirect.FindString(s.text[:min(len(s.text), 256)])))
}

// markLine looks at the start of a line for a heading or a table's attributes.
func (z *zones) markLine(text string, i int) {
	z.lineStart = i
	start := i
	for i < len(text) && (text[i] == ' ' || text[i] == ':' || text[i] == '\t') {
		i++
	}
	if i+1 >= len(text) || i < z.lineSeen {
		return
	}
	isHeading := text[start] == '='
	if !isHeading && text[i:i+2] != "{|" && text[i:i+2] != "|-" {
		return
	}
	line, _, _ := strings.Cut(text[i:], "\n")
	z.lineSeen = i + len(line)
	if !isHeading {
		z.mark(InMarkup, z.lineSeen)
	} else if strings.Contains(strings.TrimLeft(line, "="), "=") {
		z.mark(InHeading, z.lineSeen)
	}
}

func isAddress(text string) bool {
	if text == "" || text[0] >= 0x80 {
		return false
	}
	scheme, _, found := strings.Cut(text[:min(len(text), len("https://"))], "//")
	if !found {
		return strings.HasPrefix(text, "mailto:")
	}
	switch strings.ToLower(scheme) {
	case "", "http:", "https:", "ftp:", "ftps:", "irc:":
		return true
	}
	return false
}

// markExternalLink covers "[address label]", where a template may give the address.
func (z *zones) markExternalLink(text string, i int) {
	if i < z.externalSeen || !isAddress(text[i+1:]) && !strings.HasPrefix(text[i+1:], "{{") {
		return
	}
	depth, closed := 0, 0
	for ; i < len(text) && text[i] != '\n' && (depth > 0 || closed == 0); i++ {
		switch text[i] {
		case '[':
			depth++
		case ']':
			depth, closed = depth-1, i
		}
	}
	z.externalSeen = i
	if depth == 0 {
		z.mark(InMarkup, closed)
	}
}

// markConversion covers "-{ }-", where wikis with script variants keep rules.
func (z *zones) markConversion(text string, i int) {
	if i < z.conversionSeen {
		return
	}
	z.conversionSeen = len(text)
	if n := strings.Index(text[i:], "}-"); n >= 0 {
		z.conversionSeen = i + n
		z.mark(InMarkup, i+n)
	}
}
