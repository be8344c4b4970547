package wikitext

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// SplitsWord reports whether the reader sees one word go on across an offset,
// so that a marker put there would stand inside it. Before is the wikitext that
// is shown up to the offset. A compound such as "австро-німецький" is one word.
func (p *Page) SplitsWord(before string, offset int) bool {
	if offset == len(p.text) || endsWord[p.text[offset]] {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(lastEntityDecoded(strings.TrimRight(before, "'")))
	next, own := p.following(offset)
	switch {
	case unicode.IsMark(next[0]):
		return true
	case isJoiner(last):
		return isSpacedLetter(next[0])
	case !isSpacedLetter(last) && !unicode.IsMark(last) && !unicode.IsDigit(last):
		return false
	case isJoiner(next[0]):
		return isSpacedLetter(next[1]) || unicode.IsDigit(next[1])
	case next[0] == ':': // as in Finnish "EU:n"
		return unicode.IsLower(next[1])
	}
	// A capital after a template, or in the next link, starts a word.
	return isSpacedLetter(next[0]) && (own || !unicode.IsUpper(next[0]))
}

// endsWord holds what follows nearly every link.
var endsWord = [256]bool{' ': true, '\n': true, ',': true, '.': true, ')': true, ';': true, '|': true}

// joiners are the hyphens and apostrophes that stand inside words.
var joiners = []rune("-‐‑'’ʼ·־׳")

func isJoiner(r rune) bool { return slices.Contains(joiners, r) }

// EndsInJoiner reports whether a text ends in a hyphen or an apostrophe.
func EndsInJoiner(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return isJoiner(last)
}

// unspacedScripts put no spaces between words, or before particles, so their
// wikis set markers between any two letters.
var unspacedScripts = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer,
	unicode.Myanmar, unicode.Tibetan,
}

func isSpacedLetter(r rune) bool {
	const firstUnspaced, longVowel = 0x0E00, 'ー'
	return unicode.IsLetter(r) && (r < firstUnspaced || r != longVowel && !unicode.In(r, unspacedScripts...))
}

func lastEntityDecoded(text string) string {
	if !strings.HasSuffix(text, ";") {
		return text
	}
	return decodeEntities(text[max(0, strings.LastIndexByte(text, '&')):])
}

// phraseTags do not break a word.
var phraseTags = wordSet("span b i u s em strong small big abbr font bdi wbr noinclude onlyinclude")

// following gives the first character that the reader sees from an offset on,
// and the second if the first may join two others; 0 stands for none. It also
// says whether no link or template came before the first.
func (p *Page) following(at int) (next [2]rune, own bool) {
	const maxSteps = 16 // pieces of unseen markup inside one word
	found := 0
	see := func(text string) {
		for _, r := range decodeEntities(text) {
			if found < len(next) && !unicode.Is(unicode.Cf, r) { // such as a soft hyphen
				next[found] = r
				found++
			}
		}
	}
	own = true
	for step := 0; step < maxSteps && found < len(next) && at < len(p.text); step++ {
		shown, size, borrowed := p.piece(at)
		own = own && (found > 0 || !borrowed)
		see(shown)
		at += size
		if found == 1 && !isJoiner(next[0]) && next[0] != ':' {
			break
		}
	}
	return next, own
}

// piece reads one character or piece of markup. What breaks a word without
// showing a character, such as a reference or an image, is shown as a space.
func (p *Page) piece(at int) (shown string, size int, borrowed bool) {
	rest := p.text[at:]
	if c := rest[0]; c == '<' || c == '[' || c == '{' {
		i := sort.Search(len(p.nodes), func(i int) bool { return int(p.nodes[i].start) >= at })
		if i < len(p.nodes) && int(p.nodes[i].start) == at {
			n := p.nodes[i]
			return p.nodeStart(i), int(n.end - n.start), n.kind == link || n.kind == template
		}
	}
	switch {
	case rest[0] == '<' && phraseTags[strings.ToLower(tagName(strings.TrimPrefix(rest[1:], "/")))]:
		const longestPhraseTag = 300
		return "", strings.IndexByte(rest[:min(len(rest), longestPhraseTag)], '>') + 1, false
	case strings.HasPrefix(rest, "''"):
		return "", run(rest, 0, len("'''''")), false
	case rest[0] == '&' && entityLength(rest) > 0:
		size = entityLength(rest)
	default:
		_, size = utf8.DecodeRuneInString(rest)
	}
	return rest[:size], size, false
}

// nodeStart gives the first few bytes that a node shows.
func (p *Page) nodeStart(i int) string {
	const enough = 32
	var l Link
	n := p.nodes[i]
	switch k, typed := n.kind, p.text[n.start:n.end]; {
	case k == link && int(n.next) == i+1 && !strings.ContainsAny(typed, "|:%"): // the common case
		return typed[len("[["):min(len(typed), enough)]
	case k == link && (!p.readLink(i, &l) || l.isImage()):
		return " "
	case k == comment, k == link, k == template, k == verbatim:
		f := flattener{page: p, offset: -1, limit: enough}
		f.writeNode(i, 1)
		return strings.TrimLeft(f.String()[:min(f.Len(), enough)], "'")
	}
	return " "
}
