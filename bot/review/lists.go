package review

import (
	"regexp"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// The lists that trusted editors keep, by their names under the index. The bot
// creates each once, and never edits it again.
const (
	PairsPage      = "Pairs"       // matches that they know
	LeaveAlonePage = "Leave alone" // titles, patterns and articles
)

const (
	maxEntries = 20_000 // of one list
	maxEntry   = 1000   // bytes; two titles fit
	maxIgnored = 20     // entries of untrusted users that are remembered, to be answered
)

// An Entry is a line of such a list.
type Entry struct {
	Text    string `json:"text"`
	User    string `json:"user"`
	Trusted bool   `json:"trusted,omitempty"`
	Erased  bool   `json:"erased,omitempty"` // by someone untrusted, so it still counts
}

// ListLabel is the key of the message that names a list.
func ListLabel(name string) string {
	return "index-" + strings.ToLower(strings.ReplaceAll(name, " ", "-"))
}

// ListPage writes a list that is empty but for its explanation.
func (s *Style) ListPage(name string) string {
	w := &pen{Style: s, markup: wikiMarkup{}}
	title := w.say("page-other-title")
	if name == PairsPage {
		return "<p>" + w.say("list-pairs", w.link(s.Index, ""), w.code("* [["+title+"]] → [[:"+s.Target+":Title]]"),
			w.groups(s.Groups)) + "</p>"
	}
	return "<p>" + w.say("list-leave-alone", w.link(s.Index, ""), w.code("* [["+title+"]]"), w.code("*"),
		w.groups(s.Groups)) + "</p>"
}

// ReadList takes the next revision of a list. A line counts from when a trusted
// editor adds it until one removes it.
func (s *Style) ReadList(l *Ledger, rev Revision, before string) {
	if rev.Parent != l.Visible {
		rev.Refusal = proposal.Hidden
	}
	l.Revision = rev.ID
	if rev.Hidden {
		return
	}
	l.Visible = rev.ID
	trusted, was, is := rev.Refusal == "", s.entriesOf(before), s.entriesOf(rev.Text)
	known, ignored := map[string]bool{}, 0
	l.Entries = slices.DeleteFunc(l.Entries, func(e Entry) bool {
		return !is[e.Text] && (!e.Trusted || trusted && was[e.Text])
	})
	for i, e := range l.Entries {
		l.Entries[i].Erased, known[e.Text] = !is[e.Text], true
		if !e.Trusted {
			ignored++
		}
	}
	for raw := range strings.Lines(rev.Text) {
		text, counts := entryOf(raw), trusted || rev.ID <= l.Honoured
		if !is[text] || was[text] || known[text] || len(l.Entries) >= maxEntries || !counts && ignored >= maxIgnored {
			continue
		}
		said, _ := s.said(text, rev.User)
		known[text] = true
		if said != "" {
			l.Entries = append(l.Entries, Entry{Text: text, User: rev.User, Trusted: counts})
			ignored++
		}
	}
}

func (s *Style) entriesOf(text string) map[string]bool {
	entries := map[string]bool{}
	for raw := range strings.Lines(text) {
		if entry := entryOf(raw); entry != "" {
			entries[entry] = true
		}
	}
	return entries
}

var typedTag = regexp.MustCompile(`^<(?:s|nowiki)>`)

// entryOf is a line without its bullet, or "" for a heading or the explanation.
func entryOf(raw string) string {
	text := strings.TrimSpace(raw)
	if len(text) > maxEntry || strings.IndexAny(text, "=<") == 0 && !typedTag.MatchString(text) {
		return ""
	}
	return strings.TrimSpace(strings.TrimLeft(text, "*#:"))
}

var pairSeparator = regexp.MustCompile(`\s*(?:→|->|=>|\t|\s[=—–-]\s|;)\s*`)

// Pair reads an entry that names a red title and its match, which is in the
// target wiki unless it is a plain link.
func (s *Style) Pair(e Entry) (_ answer.Answer, ok bool) {
	said, _ := s.said(strings.Trim(strings.ReplaceAll(e.Text, "\t", " → "), "= "), e.User)
	sides, linked := linksIn(said), true
	if len(sides) < 2 {
		sides, linked = pairSeparator.Split(said, 3), false
	}
	if len(sides) < 2 {
		return answer.Answer{}, false
	}
	a := answer.Answer{Kind: answer.Template, Title: s.article(strings.Trim(sides[0], "[]"), answer.Local)}
	match := strings.Trim(sides[1], "[]")
	a.Match = s.correction(match, answer.Template, false)
	switch {
	case a.Match != "":
	case linked && !strings.Contains(match, ":"):
		a.Kind, a.Local = answer.Local, s.article(match, answer.Local)
	case !linked:
		a.Match = s.article(s.Target+":"+match, answer.Template)
	}
	a.Reasons = []answer.Reason{{Code: answer.EditorsWrote}}
	return a, a.Title != "" && a.Match+a.Local != ""
}

// Exclusions are the titles that editors want left alone, as red links and as articles.
type Exclusions struct {
	titles   map[string]bool
	patterns [][]string // the parts between the stars
}

var (
	// commentStart may start a comment on an entry, or may be a part of its title.
	commentStart = regexp.MustCompile(`\s+[-–—(]|[,;]`)
	plainText    = strings.NewReplacer("<nowiki>", "", "</nowiki>", "")
)

// Excluded reads an entry of that list: titles, or patterns in which a star stands
// for any letters. It gives every reading, since to exclude too much does no harm.
func (s *Style) Excluded(e Entry) (titles []string) {
	said, _ := s.said(plainText.Replace(e.Text), e.User)
	typed := linksIn(said)
	if !strings.HasPrefix(said, "[[") {
		first := commentStart.Split(said, 2)[0]
		head, _, _ := strings.Cut(said, " — ")
		typed = append(strings.Split(head, ","), said, head, first, strings.Trim(first, `«»"“”„. `))
	}
	for _, text := range typed {
		if title, ok := s.Profile.Site().Article(text); ok && strings.ContainsFunc(title, inWord) {
			titles = append(titles, title)
		}
	}
	return titles
}

// Exclusions gathers the entries that count.
func (s *Style) Exclusions(entries []Entry) Exclusions {
	x := Exclusions{titles: map[string]bool{}}
	for _, e := range entries {
		for _, title := range s.Excluded(e) {
			if e.Trusted && !x.titles[title] && strings.Contains(title, "*") {
				x.patterns = append(x.patterns, strings.Split(strings.ToLower(title), "*"))
			}
			x.titles[title] = x.titles[title] || e.Trusted
		}
	}
	return x
}

// Has reports whether a title is to be left alone.
func (x Exclusions) Has(title string) bool {
	return x.titles[title] || slices.ContainsFunc(x.patterns, func(parts []string) bool {
		rest, ok := strings.CutPrefix(strings.ToLower(title), parts[0])
		for _, part := range parts[1 : len(parts)-1] {
			if ok {
				_, rest, ok = strings.Cut(rest, part)
			}
		}
		return ok && strings.HasSuffix(rest, parts[len(parts)-1])
	})
}

// A Notice tells on the index why an entry of a list has no effect, or has one unseen.
type Notice struct {
	Page  string // the list's name
	Entry Entry
	Cause proposal.Cause
	Match string // that the cause speaks of
}

// Notices answers the entries of a list that do not work as they look.
func (s *Style) Notices(page string, entries []Entry) (notices []Notice) {
	for _, e := range entries {
		understood := len(s.Excluded(e)) > 0
		if page == PairsPage {
			_, understood = s.Pair(e)
		}
		switch {
		case !e.Trusted:
			notices = append(notices, Notice{Page: page, Entry: e, Cause: proposal.Untrusted})
		case e.Erased:
			notices = append(notices, Notice{Page: page, Entry: e, Cause: proposal.Erased})
		case !understood:
			notices = append(notices, Notice{Page: page, Entry: e, Cause: proposal.Unreadable})
		}
	}
	return notices
}

func (w *pen) notices(notices []Notice) {
	const most = 50 // the newest are the ones that somebody waits for
	for _, n := range notices[max(len(notices)-most, 0):] {
		why := w.say("cause-"+string(n.Cause), w.text(n.Entry.User), w.text(n.Match), w.groups(w.Groups))
		w.line("** ", w.link(w.Index+"/"+n.Page, w.say(ListLabel(n.Page))), ": ", w.code(n.Entry.Text), " — ", why)
	}
}
