package review

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

const (
	maxLine = 8000 // bytes that are read of one line
	// closers may follow a verdict without changing it. A question mark may not.
	closers = ` .,:;!|-–—»”")`
)

// A Vocabulary lists the words of each meaning, by the key of their message.
type Vocabulary map[string][]string

// universal is understood in every language.
var universal = Vocabulary{
	"approve": {"+", "+1", "ok", "✓", "✔", "✅", "👍"},
	"reject":  {"-", "−", "–", "—", "-1", "−1", "✗", "✘", "❌", "👎"},
	"correct": {"=", "→", "->", "=>"},
}

var (
	wikiLink   = regexp.MustCompile(`\[\[([^\[\]|]*)(?:\|[^\[\]]*)?\]\]`)
	timeZone   = regexp.MustCompile(`\d\)? \([A-Z]{2,5}\)`)
	signingOff = regexp.MustCompile(`(?:--+|\s[-–—]|^—)?(?:\s|&nbsp;|''|<[a-z][^<>]*>)*$`)
	struck     = regexp.MustCompile(`(?i)<(?:s|del|strike)>[^<]*</(?:s|del|strike)>|^<span class="rlb-by">[^<]*</span>`)
	emphasis   = regexp.MustCompile(`(?i)</?(?:b|i|u|big|strong|em)>|'{2,}|\x{FE0F}`)
	braces     = strings.NewReplacer("{{", "", "}}", "")
	// The end of bold or of braces sets a first word apart as a comma would.
	setApart = regexp.MustCompile(`^([\s'{]*[\pL ]{1,20})('''|\}\})\s+`)
	// Without punctuation, "no" may only be starting a sentence, as in "no idea".
	reasonStart = regexp.MustCompile(`^(?:\s*[,:;]|[.!»”")]+|\s+[-–—]\s|\s+\()\s*`)
	articleURL  = regexp.MustCompile(`^\[?https?://([a-z-]+)\.(?:m\.)?wikipedia\.org/wiki/([^\s\]?]+)\]?$`)
	// lookAlikes forgives a keyboard left in the other layout.
	lookAlikes = strings.NewReplacer("a", "а", "e", "е", "i", "і", "o", "о")
)

// A Statement is a plain verdict. It is zero for any other words.
type Statement struct {
	Verdict    proposal.Verdict
	Correction string
	Method     proposal.Method
	Reason     string
}

// opening finds the known word that a line starts with, and what follows it.
func (s *Style) opening(line, author string) (meaning, rest string, dashed bool) {
	said, _ := s.said(setApart.ReplaceAllString(line, "$1$2, "), author)
	said = strings.TrimLeft(braces.Replace(said), `«„“"( `)
	if text := strings.TrimLeft(said, "-–—:"); text != said && strings.HasPrefix(text, " ") {
		said, dashed = strings.TrimSpace(text), said[0] != ':' // before words, a dash is only punctuation
	}
	meaning, rest = s.firstWord(said)
	return meaning, rest, dashed
}

// ReadVerdict understands a line that an author typed on a row of some kind.
func (s *Style) ReadVerdict(line, author string, kind answer.Kind) Statement {
	meaning, rest, dashed := s.opening(line, author)
	tail, method := strings.TrimLeft(rest, closers), proposal.Relink
	if meaning == "respell" || meaning == "redirect" {
		method = proposal.Method(meaning)
	}
	// A dash before a link may be a "no", with the link as its reason.
	title := s.correction(tail, kind, meaning == "reject" || dashed && meaning == "")
	if title != "" && meaning != "undo" && (method == proposal.Relink || kind == answer.Local) {
		return Statement{Verdict: proposal.Approve, Correction: title, Method: method}
	}
	switch meaning {
	case "reject", "undo":
		if start := reasonStart.FindString(rest); tail == "" {
			return Statement{Verdict: proposal.Verdict(meaning)}
		} else if start != "" {
			return Statement{Verdict: proposal.Verdict(meaning), Reason: html.UnescapeString(rest[len(start):])}
		}
	case "approve", "respell", "redirect":
		if next, after := s.firstWord(tail); meaning == "approve" && next != "" {
			meaning, tail = next, strings.TrimLeft(after, closers)
		}
		if tail == "" && meaning == "approve" {
			return Statement{Verdict: proposal.Approve}
		} else if tail == "" && kind == answer.Local && (meaning == "respell" || meaning == "redirect") {
			return Statement{Verdict: proposal.Approve, Method: proposal.Method(meaning)}
		}
	}
	return Statement{}
}

// firm reports whether an approval has only words that can only be about the proposal.
func (s *Style) firm(said string) bool {
	said = strings.TrimLeft(said, `{}«„“(`+closers)
	return said == "" || slices.ContainsFunc(s.FirmWords(), func(word string) bool {
		rest, starts := cutWord(said, word)
		return starts && s.firm(rest)
	})
}

// said is a line without its author's signature, its emphasis and what is struck
// out. Anyone else's signature stays, so a copied mark is no plain verdict.
func (s *Style) said(line, author string) (text string, signed bool) {
	line = strings.Join(strings.Fields(line), " ")
	line = struck.ReplaceAllString(strings.ToValidUTF8(line[:min(len(line), maxLine)], ""), "")
	for _, at := range wikiLink.FindAllStringSubmatchIndex(line, -1) {
		t, err := s.Profile.Site().Title(line[at[2]:at[3]])
		namesAuthor := author != "" && (t.Name == author || strings.HasSuffix(t.Name, "/"+author))
		if err != nil || t.Namespace == 0 || !namesAuthor {
			continue
		}
		between, _, twice := strings.Cut(line[at[1]:], line[at[0]:at[1]])
		if twice && strings.ContainsFunc(wikiLink.ReplaceAllString(between, ""), unicode.IsLetter) {
			continue // words stand between two signatures
		}
		// Three tildes sign with no time, and leave only links and brackets.
		after := strings.TrimLeft(wikiLink.ReplaceAllString(line[at[0]:], ""), " ()")
		if zone := timeZone.FindStringIndex(line[at[0]:]); zone != nil {
			after = line[at[0]+zone[1]:]
		}
		line, signed = signingOff.ReplaceAllString(line[:at[0]], "")+" "+strings.TrimSpace(after), true
		break
	}
	return strings.TrimSpace(emphasis.ReplaceAllString(line, "")), signed
}

// firstWord finds the longest known word or phrase at the start of a text.
func (s *Style) firstWord(text string) (meaning, rest string) {
	rest = text
	for _, m := range meanings {
		for _, word := range s.vocabulary()[m] {
			if after, ok := cutWord(text, word); ok && len(after) < len(rest) {
				meaning, rest = m, after
			}
		}
	}
	return meaning, rest
}

func cutWord(text, word string) (rest string, ok bool) {
	start := strings.TrimSuffix(proposal.Shorten(text, utf8.RuneCountInString(word)), "…")
	last, _ := utf8.DecodeLastRuneInString(word)
	next, _ := utf8.DecodeRuneInString(text[len(start):])
	same := lookAlikes.Replace(strings.ToLower(start)) == lookAlikes.Replace(strings.ToLower(word))
	return text[len(start):], word != "" && same && !(inWord(last) && inWord(next))
}

func inWord(r rune) bool { return unicode.In(r, unicode.L, unicode.M, unicode.N) }

// correction reads a text that is nothing but an article: a link, an address or
// "en:Title". It may start with words such as "should be", and must if announced is set.
func (s *Style) correction(text string, kind answer.Kind, announced bool) string {
	if meaning, rest := s.firstWord(text); meaning == "correct" {
		text = strings.TrimLeft(rest, " :")
	} else if announced {
		return ""
	}
	if link := wikiLink.FindStringSubmatch(text); link != nil && strings.TrimRight(text, closers) == link[0] {
		return s.article(link[1], kind)
	}
	if address := articleURL.FindStringSubmatch(text); address != nil {
		return s.article(address[1]+":"+address[2], kind)
	}
	if kind == answer.Local {
		return ""
	}
	return s.article(text, kind)
}

// article normalises a title of the wiki that a row's match lives on. A foreign
// one needs its prefix. It gives "" for a section, and for a row with no match to correct.
func (s *Style) article(typed string, kind answer.Kind) string {
	site := s.Profile.Site()
	if kind != answer.Local {
		site = wikitext.BuiltinSite(s.Target)
	}
	prefix, rest, _ := strings.Cut(strings.TrimLeft(typed, ": "), ":")
	if strings.EqualFold(strings.TrimSpace(prefix), site.Language()) {
		typed = rest
	} else if kind != answer.Local {
		return ""
	}
	t, err := site.Title(typed)
	if err != nil || !t.IsArticle() || t.Fragment != "" || kind == proposal.Upkeep || kind == proposal.Batch {
		return ""
	}
	return t.Name
}
