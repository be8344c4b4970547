package review

import (
	"crypto/sha256"
	"encoding/base64"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	articlesClass = "rlb-articles"
	readyClass    = "rlb-ready"
	// More lines than any discussion has are vandalism, and would be slow.
	maxMarks = 50
)

var (
	rowID    = regexp.MustCompile(`id="rlb-(\d+)"`)
	markID   = regexp.MustCompile(`^[*:#\s]*<!--\s*(\d+)\s*-->\s*(?:'''.*?''')?`)
	wikiLink = regexp.MustCompile(`\[\[([^\[\]|]*)(?:\|[^\[\]]*)?\]\]`)
	// What an editor strikes out or hides is no longer said.
	unsaid = regexp.MustCompile(`(?is)<(?:s|del|strike)>.*?</(?:s|del|strike)>|<!--.*?-->`)
)

// A row is a proposal as one revision shows it.
type row struct {
	terms
	body  string // a digest
	marks []string
	// veiled is a digest of what stands among the marks and is not read: text
	// that is struck out or in a comment, another row's lines, or a flood.
	veiled string
}

// terms are what a row asks an editor to agree to, as typed. One that the row
// no longer states is empty.
type terms struct {
	Title    string   `json:"title"`
	Match    string   `json:"match"`
	Ready    string   `json:"ready"` // a digest
	Articles []string `json:"articles"`
}

// contradict reports whether the terms state something other than was agreed.
// Mere damage states nothing.
func (t terms) contradict(agreed terms) bool {
	differs := func(now, then string) bool { return now != "" && now != then }
	return differs(t.Title, agreed.Title) || differs(t.Match, agreed.Match) || differs(t.Ready, agreed.Ready) ||
		len(t.Articles) > 0 && !slices.Equal(t.Articles, agreed.Articles)
}

// digest ignores the amount of white space.
func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(strings.Fields(strings.Join(parts, " ")), " ")))
	return base64.RawStdEncoding.EncodeToString(sum[:12])
}

// parse finds the rows of any text. frame is a digest of all but the marks.
func (s *Style) parse(text string) (rows map[int64]row, frame string) {
	rows = map[int64]row{}
	var bodies []string
	for _, section := range splitSections(text) {
		id, body, tail := splitRow(section)
		bodies = append(bodies, body...)
		if id == 0 {
			continue
		}
		r := row{terms: readTerms(body), body: digest(body...)}
		r.marks, r.veiled = s.marksIn(id, tail)
		if first, copied := rows[id]; copied {
			// No editor can be sure which of two copies the bot means.
			r.body, r.marks = digest(first.body, r.body), append(first.marks, r.marks...)
			r.marks = r.marks[:min(len(r.marks), maxMarks)]
		}
		rows[id] = r
	}
	return rows, digest(bodies...)
}

func splitSections(text string) (sections [][]string) {
	lines := strings.Split(text, "\n")
	start := 0
	for i, line := range lines {
		if strings.HasPrefix(line, "==") && strings.HasSuffix(strings.TrimSpace(line), "==") {
			sections, start = append(sections, lines[start:i]), i
		}
	}
	return append(sections, lines[start:])
}

// splitRow parts a section into the bot's lines and the editors'. The id is 0
// if the section is no row.
func splitRow(section []string) (id int64, body, tail []string) {
	found := rowID.FindStringSubmatch(strings.Join(section, "\n"))
	if found == nil {
		return 0, section, nil
	}
	id, _ = strconv.ParseInt(found[1], 10, 64)
	start := slices.IndexFunc(section, func(line string) bool { return ownerOf(line) == id })
	if start <= 0 { // the editor typed over the whole line
		start = 1 + slices.IndexFunc(section, func(line string) bool { return strings.Contains(line, "</table>") })
	}
	if start == 0 {
		return id, section, nil
	}
	return id, section[:start], section[start:]
}

// ownerOf is the row whose decision line this is, or 0.
func ownerOf(line string) (id int64) {
	if m := markID.FindStringSubmatch(line); m != nil {
		id, _ = strconv.ParseInt(m[1], 10, 64)
	}
	return id
}

func (s *Style) marksIn(id int64, tail []string) (marks []string, veiled string) {
	var own, unread []string
	for i, line := range tail {
		if owner := ownerOf(line); owner != 0 && owner != id {
			unread = slices.Clone(tail[i:]) // left behind when another row was moved
			break
		}
		own = append(own, markID.ReplaceAllString(line, ""))
	}
	said := unsaid.ReplaceAllStringFunc(strings.Join(own, "\n"), func(hidden string) string {
		unread = append(unread, hidden)
		return ""
	})
	label := s.Messages.Text("row-decision")
	for line := range strings.SplitSeq(said, "\n") {
		line = strings.TrimLeft(strings.ReplaceAll(strings.ReplaceAll(line, "'''", ""), "''", ""), "*:#; \t")
		if line = strings.TrimSpace(strings.TrimPrefix(line, label)); line != "" {
			marks = append(marks, line)
		}
	}
	flood := max(len(marks)-maxMarks, 0)
	if unread = append(unread, marks[:flood]...); len(unread) > 0 {
		veiled = digest(unread...)
	}
	return marks[flood:], veiled
}

func readTerms(body []string) (t terms) {
	if links := linksIn(body[0]); len(links) == 2 {
		t.Title, t.Match = links[0], links[1]
	}
	for _, line := range body[1:] {
		switch {
		case strings.Contains(line, `class="`+articlesClass):
			t.Articles = append(t.Articles, linksIn(line)...)
		case strings.Contains(line, `class="`+readyClass):
			t.Ready = digest(t.Ready, line)
		}
	}
	return t
}

func linksIn(line string) (titles []string) {
	for _, link := range wikiLink.FindAllStringSubmatch(line, -1) {
		titles = append(titles, strings.TrimPrefix(strings.TrimSpace(link[1]), ":"))
	}
	return titles
}
