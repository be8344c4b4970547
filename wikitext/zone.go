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
	headings  []int // where each starts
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

var (
	// An unknown word counts too, since a list item has a space after its "#".
	anyRedirectWord = regexp.MustCompile(`^[#＃][\pL\pM_-]{2,40}`)
	redirectTarget  = regexp.MustCompile(`^\s*:?\s*\[\[`)
)

// redirectEnd gives the place after the "[[" of a redirect's target, or 0 for
// a page that is no redirect.
func (s *Site) redirectEnd(text string) int {
	rest := strings.TrimLeft(text, " \t\r\n\v\f\x00\uFEFF")
	for _, word := range append([]string{anyRedirectWord.FindString(rest)}, s.redirectWords...) {
		if word == "" || len(word) > len(rest) || !strings.EqualFold(word, rest[:len(word)]) {
			continue
		}
		if opening := redirectTarget.FindString(rest[len(word):]); opening != "" {
			return len(text) - len(rest) + len(word) + len(opening)
		}
	}
	return 0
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
		line = strings.TrimSpace(line)
		if strings.HasSuffix(line, "=") || strings.HasSuffix(line, "-->") {
			z.headings = append(z.headings, start)
		}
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
	for {
		n := strings.Index(text[i:], "}-")
		if n < 0 {
			return
		}
		// In "{{a}}-" the braces belong to a template.
		braces := 1 + n - len(strings.TrimRight(text[i:i+n], "}"))
		i += n + 1
		if braces%2 == 1 {
			z.conversionSeen = i
			z.mark(InMarkup, i)
			return
		}
	}
}
