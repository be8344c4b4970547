package wikitext

import (
	"cmp"
	"iter"
	"math"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Opening gives the start of the article's prose as plain text: as many whole
// sentences of its first paragraph as fit in a number of characters. It passes
// over notes that send the reader elsewhere.
func (p *Page) Opening(limit int) string {
	const searched = 16 << 10 // of text, after templates and images are gone
	f := flattener{page: p, offset: -1, limit: searched, markNavigation: true}
	f.write(-1, span{0, len(p.text)}, 0)
	text := ""
	for paragraph := range paragraphs(f.String()) {
		if hasSentence(paragraph) {
			text = paragraph
			break
		}
		text = cmp.Or(text, paragraph)
	}
	fits := 0
	for end := range sentenceEnds(text) {
		if fits > 0 && utf8.RuneCountInString(text[:end]) > limit {
			break
		}
		fits = end
	}
	return firstOf(text[:fits], limit)
}

// hasSentence is false for what has no full stop but in abbreviations, which is
// usually a line of navigation.
func hasSentence(paragraph string) bool {
	for end := range sentenceEnds(paragraph) {
		last, _ := utf8.DecodeLastRuneInString(paragraph[:end])
		if end < len(paragraph) || strings.ContainsRune(".。।:", last) {
			return true
		}
	}
	return false
}

// navigation marks a link to a category, a portal or a project page.
const navigation = "\x02"

// abbreviatedStart finds "Див. також Орн", and takes the letter after the stop.
var abbreviatedStart = regexp.MustCompile(`^\pL{2,3}\. (.)`)

// isNote recognises a line that sends the reader elsewhere: one in italics, or
// a short one that links out of the articles or starts with an abbreviation.
func (l plainLine) isNote(inLead bool) bool {
	const longestNote = 300 // characters
	if l.italic || utf8.RuneCountInString(l.text) >= longestNote {
		return l.italic
	}
	start := abbreviatedStart.FindStringSubmatch(l.text)
	// The lead itself may start with a name such as "St. Louis".
	return strings.Contains(l.text, navigation) || start != nil && (!inLead || start[1] != strings.ToUpper(start[1]))
}

func paragraphs(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var lines []string
		inLead := true
		for line := range plainLines(text) {
			inLead = inLead && !line.heading
			line.prose = line.prose && !line.isNote(inLead)
			if lines != nil && (!line.prose || line.afterGap) {
				if !yield(strings.Join(lines, " ")) {
					return
				}
				lines = nil
			}
			if line.prose {
				lines = append(lines, strings.ReplaceAll(line.text, navigation, ""))
			}
		}
		yield(strings.Join(lines, " "))
	}
}

// Markers stand around the link of an excerpt. No saved page holds them.
const linkStart, linkEnd = "\x00", "\x01"

// Excerpt gives the sentence around the link that starts at an offset, as plain
// text of at most limit characters. In a template or a caption it stays inside
// that part. The link includes its trail.
func (p *Page) Excerpt(offset, limit int) (before, link, after string) {
	parent, within := -1, span{0, len(p.text)}
	for i, n := range p.nodes {
		if int(n.start) < offset && offset < int(n.end) {
			parent = i
		}
	}
	if parent >= 0 {
		within = p.inside(parent, offset)
	}
	for line := range plainLines(p.flatten(parent, within, offset, math.MaxInt)) {
		var found bool
		before, link, found = strings.Cut(line.text, linkStart)
		if !found {
			continue
		}
		link, after, _ = strings.Cut(link, linkEnd)
		trail := p.site.Trail(after)
		link, after = link+trail, after[len(trail):]
		start := 0
		for end := range sentenceEnds(before + link + after) {
			if end <= len(before) {
				start = end
			} else if kept := end - len(before) - len(link); kept >= 0 {
				after = after[:kept]
				break
			}
		}
		link = firstOf(link, limit)
		limit -= utf8.RuneCountInString(link)
		before = lastOf(strings.TrimLeft(before[start:], " "), max(limit/2, limit-utf8.RuneCountInString(after)))
		return before, link, firstOf(after, limit-utf8.RuneCountInString(before))
	}
	return "", "", ""
}

// sentenceEnds yields where each sentence ends, and last the end of the text.
// A stop after a very short word is taken for an initial or an abbreviation.
func sentenceEnds(text string) iter.Seq[int] {
	const longestAbbreviation = 3 // letters
	return func(yield func(int) bool) {
		word := 0
		for i, r := range text {
			end := i + utf8.RuneLen(r)
			switch {
			case r == ' ':
				word = 0
			case strings.ContainsRune("。！？।", r),
				strings.ContainsRune(".!?", r) && word > longestAbbreviation && startsSentence(text[end:]):
				if !yield(end) {
					return
				}
			case r == '.':
				word = 0
			default:
				word++
			}
		}
		yield(len(text))
	}
}

func startsSentence(text string) bool {
	rest, spaced := strings.CutPrefix(text, " ")
	first, _ := utf8.DecodeRuneInString(rest)
	return spaced && !unicode.IsLower(first) && !unicode.IsDigit(first)
}

// firstOf shortens a text to limit characters, between words if it can.
func firstOf(text string, limit int) string {
	runes := []rune(text)
	switch {
	case len(runes) <= limit:
		return text
	case limit < 1:
		return ""
	}
	text = string(runes[:limit-1])
	if space := strings.LastIndexByte(text, ' '); space > len(text)/2 {
		text = text[:space]
	}
	return text + "…"
}

// lastOf is like firstOf, but keeps the end.
func lastOf(text string, limit int) string {
	runes := []rune(text)
	switch {
	case len(runes) <= limit:
		return text
	case limit < 1:
		return ""
	}
	text = string(runes[len(runes)-limit+1:])
	_, words, _ := strings.Cut(text, " ")
	return "…" + cmp.Or(words, text)
}
