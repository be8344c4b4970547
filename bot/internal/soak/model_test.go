package soak

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

// A stage is where the model's editors and the bot meet: one review page.
type stage interface {
	text() string
	// save makes a revision. With undo set, it takes the last one back.
	save(user, text string, undo bool)
	// runBot reads and redraws the page, and returns the titles that it edits an article for.
	runBot() []string
	status(title string) proposal.Status
	// upset does something that the page does not show, such as a restore of the
	// store. It returns the titles that this may put on hold.
	upset(random *rand.Rand) (name string, held []string)
}

var editors = []string{wikitest.Patroller, wikitest.Colleague, wikitest.Admin}

// A belief is what the editors have said on one row, kept apart from the bot.
type belief struct {
	yes      bool            // somebody approved, and nobody has doubted since
	no       map[string]bool // whose last verdict is surely a no
	maybeNo  map[string]bool // and whose may be
	must     proposal.Status // if the row can have only one
	held     bool            // for a reason that the page may not show yet
	lastLine map[string]string
	comments []string // that must stay on the page
}

type model struct {
	t       *testing.T
	stage   stage
	random  *rand.Rand
	titles  []string
	beliefs map[string]*belief
	log     []string
	// Since the bot last drew the page: whether the vandal has edited it, and the
	// text before their last edit if nobody has edited since.
	vandalised bool
	undone     string
	counts     map[string]int
}

// runModel has three editors, a vandal and the bot take random steps. No article
// may be edited against anyone's last word, and no decision or remark may be lost.
func runModel(t *testing.T, s stage, titles []string, seed uint64, steps int) map[string]int {
	m := &model{t: t, stage: s, random: rand.New(rand.NewPCG(seed, 0)), titles: titles, beliefs: map[string]*belief{}, counts: map[string]int{}}
	for _, title := range titles {
		m.beliefs[title] = &belief{no: map[string]bool{}, maybeNo: map[string]bool{}, lastLine: map[string]string{}}
	}
	for step := 0; step < steps && !t.Failed(); step++ {
		title := titles[m.random.IntN(len(titles))]
		switch n := m.random.IntN(100); {
		case n < 72:
			m.editorActs(editors[m.random.IntN(len(editors))], title, step)
		case n < 83:
			m.vandalActs(title)
		case n < 89 && m.undone != "":
			m.note("an editor undoes the vandal")
			s.save(wikitest.Admin, m.undone, true)
			m.undone = ""
		case n < 98:
			m.botActs()
		default:
			name, held := s.upset(m.random)
			m.note(name)
			m.vandalised, m.undone = true, ""
			for _, title := range held {
				m.beliefs[title].held = true
				m.beliefs[title].mayBeHeld()
			}
			m.botActs()
		}
	}
	m.botActs()
	if t.Failed() {
		t.Logf("seed %d, the last steps:\n%s\n%s", seed, strings.Join(m.log[max(len(m.log)-30, 0):], "\n"), s.text())
	}
	return m.counts
}

func (m *model) note(action string, details ...any) {
	m.counts[action]++
	m.log = append(m.log, fmt.Sprint(action, " ", details))
}

func (b *belief) mayBeHeld() {
	if b.must == proposal.Approved {
		b.must = ""
	}
}

// tailOf finds where a row's decision line starts and ends, and where the row does.
func tailOf(text, title string) (start, lineEnd, end int, ok bool) {
	at := regexp.MustCompile(`(?s)=== \[\[:` + title + `\]\].*?\n(\* <!--\d+-->[^\n]*)((?:\n[^\n=][^\n]*)*)`).FindStringSubmatchIndex(text)
	if at == nil {
		return 0, 0, 0, false
	}
	return at[2], at[3], at[5], true
}

func (m *model) editorActs(editor, title string, step int) {
	text, b := m.stage.text(), m.beliefs[title]
	_, lineEnd, end, ok := tailOf(text, title)
	if !ok {
		return
	}
	signature := fmt.Sprintf(" --[[User:%s|%[1]s]] 10:00, 1 січня %d (UTC)", editor, 3000+step)
	// write types words in the place for verdicts, or as a reply.
	write := func(words string, reply bool) {
		at, line := end, "\n* "+words
		switch {
		case reply:
			line = "\n: " + words
		case m.random.IntN(2) == 0:
			at, line = lineEnd, " "+words
		}
		if b.lastLine[editor] = ""; m.random.IntN(2) == 0 && at == end {
			line += signature
			b.lastLine[editor] = line
		}
		m.note("an editor writes", editor, title, strconv.Quote(line))
		m.stage.save(editor, text[:at]+line+text[at:], false)
		m.undone = ""
	}
	switch n := m.random.IntN(20); {
	case n < 9:
		// Words added to the end of one's own line are read along with it.
		sure := !m.vandalised && !b.held && strings.HasSuffix(text[:lineEnd], "'''")
		write("так", false)
		delete(b.no, editor)
		if sure {
			delete(b.maybeNo, editor)
		}
		if b.yes, b.must = true, ""; sure && len(b.maybeNo) == 0 {
			b.must = proposal.Approved
		}
	case n < 11:
		write("ні, не те", false)
		b.yes, b.no[editor], b.maybeNo[editor], b.must = false, true, true, proposal.Rejected
	case n < 12:
		write("ні, не те", true)
		b.yes, b.no[editor], b.maybeNo[editor] = false, true, true
		b.mayBeHeld()
	case n < 14:
		comment := fmt.Sprint("а чи певно це ", step, "?")
		write(comment, m.random.IntN(2) == 0)
		b.yes, b.comments = false, append(b.comments[max(len(b.comments)-1, 0):], comment)
		b.mayBeHeld()
	case n < 15:
		write("Згоден", true)
	case n < 19:
		write("скасувати", false)
		if !b.no[editor] {
			clear(b.no)
		}
		delete(b.no, editor)
		b.yes, b.must = false, ""
	case b.lastLine[editor] != "" && strings.Contains(text, b.lastLine[editor]+"\n\n"):
		line := b.lastLine[editor]
		m.note("an editor erases their words", editor, title, line)
		m.stage.save(editor, strings.Replace(text, line, "", 1), false)
		m.undone, b.must, b.comments = "", "", nil
		if strings.Contains(line, " ні,") {
			delete(b.no, editor)
		}
	}
}

func (m *model) vandalActs(title string) {
	text := m.stage.text()
	start, lineEnd, end, ok := tailOf(text, title)
	if !ok {
		return
	}
	label := text[start:][:strings.Index(text[start:], ":'''")+len(":'''")]
	damages := []string{
		text[:end] + "\n* так" + text[end:],
		text[:end] + "\n* скасувати" + text[end:],
		text[:start] + label + " так" + text[lineEnd:],
		text[:start] + label + text[end:],
		strings.Replace(text, "[[:"+title+"]] → [[:en:", "[[:"+title+"]] → [[:en:Poo ", 1),
		"ха-ха",
	}
	n := m.random.IntN(len(damages))
	if damages[n] == text {
		return
	}
	m.note("the vandal edits", title, n)
	m.stage.save(wikitest.Newbie, damages[n], false)
	m.vandalised, m.undone = true, text
	if n == 4 {
		m.beliefs[title].mayBeHeld()
	}
}

func (m *model) botActs() {
	m.note("the bot runs")
	for _, title := range m.stage.runBot() {
		m.note("the bot edits", title)
		if b := m.beliefs[title]; !b.yes || len(b.no) > 0 {
			m.t.Errorf("%s was edited against %+v", title, b)
		}
	}
	m.vandalised, m.undone = false, ""
	text := m.stage.text()
	for _, title := range m.titles {
		b, status := m.beliefs[title], m.stage.status(title)
		if b.held = false; b.must != "" {
			m.counts["a sure status is checked"]++
		}
		if b.must != "" && status != b.must {
			m.t.Errorf("%s is %s, but must be %s", title, status, b.must)
		}
		if lost := slices.IndexFunc(b.comments, func(c string) bool { return !strings.Contains(text, c) }); lost >= 0 && len(b.comments) > 0 {
			m.t.Errorf("%s has lost %q", title, b.comments[lost])
		}
		b.comments = nil
	}
}
