package wikitext

import (
	"html"
	"strconv"
	"strings"
)

func decodePercent(text string) string {
	return replaceCodes(text, '%', percentLength, func(code string) string {
		b, _ := strconv.ParseUint(code[1:], 16, 8)
		return string([]byte{byte(b)})
	})
}

// decodeEntities differs from HTML's rule in that the semicolon is required.
func decodeEntities(text string) string {
	return replaceCodes(text, '&', entityLength, func(code string) string {
		if code == "&nbsp;" { // by far the commonest
			return "\u00a0"
		}
		if decoded := html.UnescapeString(code); decoded == ";" || !strings.HasSuffix(decoded, ";") {
			return decoded
		}
		return code
	})
}

// percentLength measures the "%41" at the start of text, or gives 0.
func percentLength(text string) int {
	isHex := func(c byte) bool { return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'f' }
	if len(text) < 3 || !isHex(text[1]) || !isHex(text[2]) {
		return 0
	}
	return 3
}

// entityLength measures the "&amp;" or "&#38;" at the start of text, or gives 0.
func entityLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case c == ';' && i > 1:
			return i + 1
		case !isLatin(rune(c)) && !isDigit(c) && (c != '#' || i > 1):
			return 0
		}
	}
	return 0
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// findCode gives the first code that starts with lead, or an empty span.
func findCode(text string, lead byte, length func(string) int) span {
	for at := 0; ; at++ {
		i := strings.IndexByte(text[at:], lead)
		if i < 0 {
			return span{}
		}
		at += i
		if n := length(text[at:]); n > 0 {
			return span{at, at + n}
		}
	}
}

func holds(text string, lead byte, length func(string) int) bool {
	return findCode(text, lead, length).end > 0
}

func replaceCodes(text string, lead byte, length func(string) int, decode func(string) string) string {
	code := findCode(text, lead, length)
	if code.end == 0 {
		return text
	}
	var b strings.Builder
	b.Grow(len(text))
	for ; code.end > 0; code = findCode(text, lead, length) {
		b.WriteString(text[:code.start])
		b.WriteString(decode(text[code.start:code.end]))
		text = text[code.end:]
	}
	b.WriteString(text)
	return b.String()
}
