package review

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

const (
	maxMark   = 2000 // bytes that are read of one line
	maxReason = 200  // letters that are kept

	// Two kinds of words that are no verdict. The second is there so that
	// "no idea" is not taken for "no".
	correct proposal.Verdict = "correct"
	unsure  proposal.Verdict = "unsure"
)

// Words that are understood in every language.
var universal = map[proposal.Verdict][]string{
	proposal.Approve: {"+", "+1", "yes", "ok", "✓", "✔", "✅", "👍"},
	proposal.Reject:  {"-", "−", "–", "—", "-1", "−1", "no", "✗", "✘", "❌", "👎"},
	proposal.Undo:    {"undo"},
	correct:          {"=", "→", "->", "=>"},
	unsure:           {"no idea", "no problem", "no doubt", "no objection", "no objections", "+/-", "+-"},
}

var (
	timestamp   = regexp.MustCompile(`~~~|\b\d\d:\d\d, \d`)
	decoration  = regexp.MustCompile(`</?[A-Za-z][^<>]*>|\{\{|\}\}|\x{FE0F}`)
	signingDash = regexp.MustCompile(`(?:--+|\s[-–—]|^—)\s*$`)
	articleURL  = regexp.MustCompile(`^\[?https?://([a-z-]+)\.(?:m\.)?wikipedia\.org/wiki/([^\s\]?]+)`)
)

// A mark is one line of an editor's, understood.
type mark struct {
	verdict    proposal.Verdict // empty if it was not understood
	correction string
	reason     string
}

// readMark understands a line. A correction names an article of this wiki if
// local is set, and otherwise one of the target wiki.
func (s *Style) readMark(line string, local bool) mark {
	said, _ := s.splitSignature(line)
	verdict, rest := s.verdictOf(strings.TrimLeft(said, `«„“"(`))
	switch verdict {
	case unsure:
		return mark{}
	case proposal.Reject, proposal.Undo:
		return mark{verdict: verdict, reason: shorten(rest)}
	}
	title, named := s.namedTitle(rest, local, verdict == correct)
	switch {
	case title != "":
		return mark{verdict: proposal.Approve, correction: title}
	case named || verdict != proposal.Approve || s.hedges(rest) || strings.Contains(rest, s.Target+":") || strings.Contains(rest, "://") || local && strings.Contains(rest, "[["):
		return mark{} // "yes, but rather X" approves nothing for certain
	}
	return mark{verdict: proposal.Approve, reason: shorten(rest)}
}

const separators = ` .,:;!|-–—»”")`

// verdictOf reads the verdict that a mark starts with, and what follows it.
func (s *Style) verdictOf(said string) (proposal.Verdict, string) {
	verdict, tail := s.firstWord(said)
	word, rest := strings.TrimSuffix(said, tail), strings.TrimLeft(tail, separators)
	next, after := s.firstWord(rest)
	dash := word != "" && strings.Trim(word, "-–—") == ""
	alone := strings.Trim(after, separators) == ""
	// "Right" alone approves, but not in "right river, wrong town".
	runsOn := rest != "" && rest == strings.TrimSpace(tail) && inWord([]rune(rest)[0])
	usual := strings.EqualFold(word, s.word(proposal.Approve)) || slices.Contains(universal[proposal.Approve], strings.ToLower(word))
	switch {
	case strings.HasPrefix(strings.TrimSpace(tail), "?"):
		return unsure, ""
	case dash && next != "" && alone: // the dash was only punctuation
		return next, ""
	case verdict == proposal.Approve && next == correct:
		return correct, strings.TrimLeft(after, " :")
	case verdict == proposal.Approve && (next == proposal.Reject || next == proposal.Undo || runsOn && !usual),
		verdict == proposal.Reject && next == proposal.Approve && (alone || dash):
		return unsure, ""
	}
	return verdict, rest
}

// hedges reports whether words after a "yes" may limit it, as "but" and "except" do.
func (s *Style) hedges(text string) bool {
	limits := s.Messages.List("words-hedge")
	return strings.Contains(text, "?") || slices.ContainsFunc(words(text), func(word string) bool { return slices.Contains(limits, word) })
}

// splitSignature returns what a line says before its signature, and whom the
// signature names. That name never grants anything.
func (s *Style) splitSignature(line string) (said, signer string) {
	line = strings.ToValidUTF8(line[:min(len(line), maxMark)], "")
	end := len(line)
	for _, at := range wikiLink.FindAllStringSubmatchIndex(line, -1) {
		const special, user, userTalk = -1, 2, 3
		if t, err := s.Profile.Site().Title(line[at[2]:at[3]]); err == nil && slices.Contains([]int{special, user, userTalk}, t.Namespace) {
			end, signer = at[0], t.Name
			break
		}
	}
	if at := timestamp.FindStringIndex(line[:end]); at != nil {
		end = at[0]
	}
	said = strings.Join(strings.Fields(html.UnescapeString(decoration.ReplaceAllString(line[:end], " "))), " ")
	if end < len(line) {
		said = signingDash.ReplaceAllString(said, "")
	}
	return strings.TrimSpace(said), signer
}

// firstWord finds the longest known word or phrase at the start of text.
func (s *Style) firstWord(text string) (verdict proposal.Verdict, rest string) {
	rest = text
	for _, v := range []proposal.Verdict{unsure, correct, proposal.Undo, proposal.Reject, proposal.Approve} {
		for _, word := range slices.Concat(s.Messages.List("words-"+string(v)), universal[v]) {
			if after, ok := cutWord(text, word); ok && len(after) < len(rest) {
				verdict, rest = v, after
			}
		}
	}
	return verdict, rest
}

// lookAlikes forgives a keyboard left in the other layout.
var lookAlikes = strings.NewReplacer("a", "а", "e", "е", "i", "і", "o", "о", "k", "к", "t", "т", "h", "н")

func cutWord(text, word string) (rest string, ok bool) {
	end := 0
	for range word {
		_, size := utf8.DecodeRuneInString(text[end:])
		end += size
	}
	fold := func(s string) string { return lookAlikes.Replace(strings.ToLower(s)) }
	last, _ := utf8.DecodeLastRuneInString(word)
	next, _ := utf8.DecodeRuneInString(text[end:])
	// "Hi" is a greeting, though it looks like the Ukrainian for no.
	same := fold(text[:end]) == fold(word) && !strings.EqualFold(text[:end], "hi")
	return text[end:], word != "" && same && !(inWord(last) && inWord(next))
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// namedTitle reads the title at the start of text: a link, an address, or
// "en:Title". With bare set, any text will do. named is true even if the title
// is of no use.
func (s *Style) namedTitle(text string, local, bare bool) (title string, named bool) {
	if at := wikiLink.FindStringSubmatchIndex(text); at != nil && at[0] == 0 {
		return s.article(text[at[2]:at[3]], local, !bare), true
	}
	if address := articleURL.FindStringSubmatch(text); address != nil {
		return s.article(address[1]+":"+address[2], local, true), true
	}
	if bare || strings.HasPrefix(strings.ToLower(strings.TrimPrefix(text, ":")), s.Target+":") {
		return s.article(text, local, false), true
	}
	return "", false
}

// article normalises a title of the wiki that a row's match lives on. With
// strict set, a foreign title needs its prefix.
func (s *Style) article(typed string, local, strict bool) string {
	site := s.Profile.Site()
	if !local {
		site = wikitext.BuiltinSite(s.Target)
	}
	prefix, rest, _ := strings.Cut(strings.TrimLeft(typed, ": "), ":")
	if strings.EqualFold(strings.TrimSpace(prefix), site.Language()) {
		typed = rest
	} else if strict && !local {
		return ""
	}
	name, _ := site.Article(typed)
	return name
}

func shorten(text string) string {
	if letters := []rune(text); len(letters) > maxReason {
		return string(letters[:maxReason]) + "…"
	}
	return text
}

// words reduces a line to what tidying it would not change.
func words(line string) []string {
	return strings.FieldsFunc(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Dash, r) {
			return '-'
		}
		return unicode.ToLower(r)
	}, line), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`.,:;!'"«»[]{}|`, r) })
}
