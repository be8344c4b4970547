package review

import (
	"crypto/sha256"
	"encoding/base64"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	articlesClass = `class="rlb-articles`
	readyClass    = `class="rlb-ready`
)

var (
	tableStart    = regexp.MustCompile(`^<(?:(?:table|tr) [^<>]*?id="rlb-(\d+)"|tr><td>\d{4}-)`)
	decisionLine  = regexp.MustCompile(`^[*:#\s]*<!--\s*(\d+)\s*-->`)
	annotatedLink = regexp.MustCompile(`\[\[[^\[\]]*\]\]\s*[^\s·<\[]`)
	struckLinks   = regexp.MustCompile(`<(?:s|del|strike)>[^<]*</(?:s|del|strike)>|<!--[\s·]*\[\[[^<>]*-->`)
)

// A row is a part of a page: a proposal as one revision shows it, or the text
// between such rows.
type row struct {
	id         int64
	isRow      bool
	body, tail string
}

// splitRows cuts any text into parts, in one pass.
func splitRows(text string, archive bool) (rows []row) {
	var current row
	start, tail, at := 0, -1, 0
	cut := func() {
		if tail < 0 {
			tail = at
		}
		current.body, current.tail = strings.TrimSpace(text[start:tail]), strings.TrimSpace(text[tail:at])
		rows, current, start, tail = append(rows, current), row{}, at, -1
	}
	for line := range strings.Lines(text) {
		tableID, startsTable := tableOf(line)
		id, decides := decisionOf(line)
		switch {
		case strings.HasPrefix(line, "==") && !strings.HasPrefix(line, "===="):
			cut()
		case startsTable:
			if current.isRow || archive || start == 0 {
				cut()
			}
			current.id, current.isRow = tableID, true
			if archive {
				tail = at + len(line)
			}
		case decides:
			if tail >= 0 && tail < at && id != current.id { // its own heading and table are gone
				cut()
			}
			if !current.isRow {
				current.id, current.isRow = id, true
			}
			if tail < 0 {
				tail = at
			}
		case archive && strings.HasPrefix(line, "</table>"):
			cut()
		case current.isRow && tail < 0 && strings.Contains(line, "</table>"):
			tail = at + len(line)
		}
		at += len(line)
	}
	cut()
	return rows
}

// tableOf reads the line that starts a row's table, or is an archive's row. Like
// decisionOf, it spares most lines the pattern, which is slow.
func tableOf(line string) (id int64, ok bool) {
	if !strings.HasPrefix(line, "<tr><td>") && !(strings.HasPrefix(line, "<t") && strings.Contains(line, `id="rlb-`)) {
		return 0, false
	}
	return number(tableStart, line)
}

func decisionOf(line string) (id int64, ok bool) {
	if !strings.HasPrefix(strings.TrimLeft(line, "*:# \t\r\f"), "<!--") {
		return 0, false
	}
	return number(decisionLine, line)
}

func number(pattern *regexp.Regexp, line string) (id int64, matches bool) {
	found := pattern.FindStringSubmatch(line)
	if found == nil {
		return 0, false
	}
	id, _ = strconv.ParseInt(found[1], 10, 64)
	return id, true
}

// heading gives the title and the match that a row names, as typed.
func (r row) heading() (title, match string) {
	first, _, _ := strings.Cut(r.body, "\n")
	if cells, ok := readArchiveCells(first); ok {
		return html.UnescapeString(cells.title), append(linksIn(cells.match), "")[0]
	}
	if !strings.HasPrefix(first, "=") {
		return "", ""
	}
	links := append(linksIn(first), "", "")
	return links[0], links[1]
}

// lines gives the body's lines of a class.
func (r row) lines(class string) (text string) {
	var b strings.Builder
	for line := range strings.Lines(r.body) {
		if strings.Contains(line, class) {
			b.WriteString(line)
		}
	}
	return b.String()
}

// articles lists those that are not struck out.
func (r row) articles() []string {
	return linksIn(struckLinks.ReplaceAllString(r.lines(articlesClass), ""))
}

// annotated lists the articles that have words or a sign after their link.
func (r row) annotated() []string {
	return linksIn(strings.Join(annotatedLink.FindAllString(r.lines(articlesClass), -1), ""))
}

// evidence is the body without the lines that an editor may change as they decide.
func (r row) evidence() string {
	var b strings.Builder
	for line := range strings.Lines(r.body) {
		if line[0] != '=' && !strings.Contains(line, articlesClass) && !strings.Contains(line, readyClass) {
			b.WriteString(strings.TrimSpace(line))
		}
	}
	return b.String()
}

func linksIn(text string) (titles []string) {
	for _, link := range wikiLink.FindAllStringSubmatch(text, -1) {
		titles = append(titles, strings.TrimPrefix(strings.TrimSpace(link[1]), ":"))
	}
	return titles
}

// A line is one of the editors', without its bullet or label.
type line struct {
	text     string
	inPlace  bool   // it stands in the place for verdicts
	labelled bool   // it is the decision line
	key      string // a digest that tidying the line does not change
}

// tidying is what does not change a line's key, once it is in lower case.
var tidying = strings.NewReplacer(
	"<b>", "", "</b>", "", "<i>", "", "</i>", "", "'", "", `"`, "", "«", "", "»", "", ".", " ", ",", " ", ":", " ", ";",
	" ", "!", " ",
)

// keyOf is the key of a line that has some kind of bullet.
func keyOf(bullet, text string) string {
	return digest(bullet + " " + strings.Join(strings.Fields(tidying.Replace(strings.ToLower(text))), " "))
}

// linesOf reads a tail. A bare line takes the place of a decision line that has
// been typed over, or of an empty one right above it.
func (s *Style) linesOf(tail string) (lines []line) {
	vacant := true
	for raw := range strings.Lines(tail) {
		raw = strings.TrimSpace(raw)
		vacant = vacant && raw != ""
		marker := ""
		if strings.Contains(raw, "<!--") {
			marker = decisionLine.FindString(raw)
		}
		text := strings.TrimLeft(raw[len(marker):], "*:#; \t")
		bullet := strings.TrimSpace(strings.TrimSuffix(raw, text))
		for _, label := range s.vocabulary()["label"] {
			if rest, ok := strings.CutPrefix(strings.TrimLeft(text, "'"), label); ok {
				text = strings.TrimLeft(rest, "' \t")
			}
		}
		l := line{text: strings.TrimSpace(text), labelled: marker != ""}
		switch {
		case l.text == "":
			continue
		case l.labelled || bullet == "*":
			l.inPlace, l.key = true, keyOf("*", text)
		case bullet == "":
			l.inPlace, l.key = vacant, keyOf("", text)
		default:
			l.key = keyOf(":", text)
		}
		lines, vacant = append(lines, l), false
	}
	return lines
}

// without gives the items that another list lacks, counting repeats.
func without[T any](items, other []T, key func(T) string) (left []T) {
	counts := map[string]int{}
	for _, item := range other {
		counts[key(item)]++
	}
	for _, item := range items {
		if counts[key(item)]--; counts[key(item)] < 0 {
			left = append(left, item)
		}
	}
	return left
}

func lineKey(l line) string { return l.key }

// inserted gives the words that a change put among the bot's own.
func inserted(before, after string) string {
	old, new := strings.Split(before, "\n"), strings.Split(after, "\n")
	was := []rune(strings.Join(without(old, new, strings.TrimSpace), " "))
	is := []rune(strings.Join(without(new, old, strings.TrimSpace), " "))
	for len(was) > 0 && len(is) > 0 && was[0] == is[0] {
		was, is = was[1:], is[1:]
	}
	for len(was) > 0 && len(is) > 0 && was[len(was)-1] == is[len(is)-1] {
		was, is = was[:len(was)-1], is[:len(is)-1]
	}
	words := strings.Fields(string(is))
	if len(was) > 0 { // then what lies between two changes is the bot's own
		const most = 1000 // bounds the search
		words = slices.DeleteFunc(words[:min(len(words), most)], func(word string) bool {
			return strings.Contains(before, word)
		})
	}
	return strings.Join(words, " ")
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.RawStdEncoding.EncodeToString(sum[:12])
}
