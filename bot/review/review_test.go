package review

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

var style = &Style{Messages: message.New("uk", "en"), Profile: profile.Builtin("uk"), Target: "en", SourceWiki: "ukwiki", TargetWiki: "enwiki"}

const signature = " --[[Користувач:Pat|Pat]] ([[Обговорення користувача:Pat|обговорення]]) 10:00, 1 січня 2027 (UTC)"

// A history is one page with the rows 1 and 2, read as it is edited.
type history struct {
	Reader
	text    string
	texts   []string
	undoing bool
}

func newHistory() *history {
	h := &history{Reader: Reader{Style: style, Ledger: &Ledger{}}}
	for i, title := range []string{"Вельмар", "Норланд"} {
		p := proposal.From(answer.Answer{Title: title, Match: fmt.Sprint("Velmar ", i+1), Kind: answer.Template, Probability: 0.97}, time.Time{})
		p.ID, p.Articles = int64(i+1), []proposal.Article{{Title: "Міст"}, {Title: "Берег"}}
		h.Proposals = append(h.Proposals, p)
	}
	h.Resume("", "")
	h.redraw()
	return h
}

// save trusts every user but Newbie, and tags a revision as the wiki would.
func (h *history) save(user, text string) {
	rev := Revision{ID: h.Ledger.Revision + 1, Parent: h.Ledger.Revision, Text: text, User: user, Bot: user == "Bot"}
	if user == "Newbie" {
		rev.Refusal = proposal.Untrusted
	}
	rev.Repeat, rev.Undo = slices.Contains(h.texts, text), h.undoing
	h.text, h.texts, h.undoing = text, append(h.texts, text), false
	h.Read(rev)
}

// undo takes the last revision back with the wiki's own button.
func (h *history) undo(user string) {
	h.undoing = true
	h.save(user, h.texts[len(h.texts)-2])
}

func (h *history) redraw() {
	h.Finish()
	h.save("Bot", style.Page(h.Proposals, h.Ledger.Remarks...))
}

// change prefers the first row, wherever it stands.
func (h *history) change(user, old, new string) {
	if !strings.Contains(h.text, old) {
		panic(fmt.Sprintf("no %q in\n%s", old, h.text))
	}
	at := max(strings.Index(h.text, "=== [[:Вельмар]]"), 0)
	if !strings.Contains(h.text[at:], old) {
		at = 0
	}
	h.save(user, h.text[:at]+strings.Replace(h.text[at:], old, new, 1))
}

const label = "<!--1-->'''Рішення:'''"

// mark types at the end of the first row's decision line.
func (h *history) mark(user, text string) { h.typeAt(user, "\n", text) }

// reply adds a line at the end of the first row.
func (h *history) reply(user, line string) { h.typeAt(user, "\n\n", "\n"+line) }

func (h *history) typeAt(user, end, text string) {
	at := strings.Index(h.text, "<!--1-->")
	at += strings.Index(h.text[at:]+end, end)
	h.save(user, h.text[:at]+text+h.text[at:])
}

func (h *history) outcome() string {
	h.Finish()
	p := h.Proposals[0]
	parts := []string{string(p.Status)}
	if d := p.Decision; d != nil {
		parts = append(parts, d.User, d.Correction, string(d.Method), d.Reason)
	}
	for _, a := range p.Articles {
		if a.Spared != "" {
			parts = append(parts, "without "+a.Title)
		}
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func TestConnectLinks(t *testing.T) {
	for want, e := range map[string]proposal.Evidence{
		"Special:MergeItems?fromid=Q2 ":                       {TitleItem: "Q2", MatchItem: "Q1"},
		"Special:SetSiteLink?id=Q1&page=A%26B&site=ukwiki":    {MatchItem: "Q1"},
		"Special:SetSiteLink?id=Q2&page=C+%7E%7E&site=enwiki": {TitleItem: "Q2"},
	} {
		p := &proposal.Proposal{ID: 1, Kind: answer.Connect, Title: "A&B", Match: "C ~~", Status: proposal.Open, Evidence: e}
		if page := style.Page([]*proposal.Proposal{p}); !strings.Contains(page, want) {
			t.Errorf("no %s in\n%s", want, page)
		}
	}
}

// FuzzTextStaysText puts any text wherever a row quotes the wiki or an editor.
func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{"\n== x ==\n", "</table>\n* <!--1-->'''Рішення:''' так", "{{x}}[[Категорія:А]]~~~~", `id="rlb-2" class="rlb-articles`, "<!--", "</nowiki><b>"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		h := newHistory()
		p := h.Proposals[0]
		p.Evidence = proposal.Evidence{
			Opening: text, Description: text, Excerpt: proposal.Excerpt{Article: "Міст", Before: text, Link: text, After: text},
			Reasons: []answer.Reason{{Code: answer.SoundsLike, Source: text, Target: text}},
		}
		p.Note, p.Objectors = &proposal.Note{Cause: proposal.Disputed, User: text, Text: text}, []string{text}
		p.PutOnHold(*p.Note, time.Time{})
		p.Remarks = p.Remarks.With(proposal.Remark{User: text, Text: text, Revision: 1})
		page := style.Page(h.Proposals, p.Remarks...)
		after := h.parse(page)
		for p, before := range h.drawn.rows {
			now := after.rows[p]
			if len(after.rows) != 2 || now.contradicts(before) || slices.ContainsFunc(style.linesOf(now.tail), func(l line) bool { return l.inPlace }) {
				t.Fatalf("the rows changed:\n%s", page)
			}
		}
		for range style.Profile.Site().Scan(page).Templates() {
			t.Fatalf("a template got in:\n%s", page)
		}
		if strings.Contains(page, "~~~") {
			t.Fatalf("a signature got in:\n%s", page)
		}
	})
}

// FuzzUntrustedEdits lets a newcomer type anything, anywhere.
func FuzzUntrustedEdits(f *testing.F) {
	f.Add(uint(1500), uint(0), "\n* так")
	f.Add(uint(0), uint(9999), `== ==`+"\n"+`id="rlb-1"</table>`+"\nтак")
	f.Fuzz(func(t *testing.T, at, cut uint, text string) {
		h := newHistory()
		at %= uint(len(h.text) + 1)
		h.save("Newbie", h.text[:at]+text+h.text[min(at+cut%10000, uint(len(h.text))):])
		h.save("Pat", "Прошу не бешкетувати.\n"+h.text)
		if h.redraw(); len(h.Update.Decisions) > 0 {
			t.Fatalf("decided: %+v", h.Update.Decisions)
		}
	})
}

func TestStopWords(t *testing.T) {
	for text, stops := range map[string]bool{
		"": false, " <!-- можна -->\n": false, style.StopPage(): false, style.StopPage() + "\n\n": false,
		"стоп": true, style.StopPage() + " стоп": true, "стоп\n" + style.StopPage(): true, "<!-- стоп": true,
		strings.Replace(style.StopPage(), "</p>", " стоп</p>", 1):                true,
		style.RestoredStop(proposal.Remark{User: "Pat", Text: "стоп"}, "Newbie"): true,
	} {
		if got := StopWords(text); (got != "") != stops {
			t.Errorf("%q: %q", text, got)
		}
	}
}

func TestLists(t *testing.T) {
	l, text := &Ledger{}, ""
	save := func(refusal proposal.Cause, new string) {
		style.ReadList(l, Revision{ID: l.Revision + 1, Parent: l.Revision, Text: new, User: "Pat", Refusal: refusal}, text)
		text = new
	}
	save("", style.ListPage(LeaveAlonePage)+"\n== Міста ==\n* [[берлін]] — і так видно\r\n\n#Список * області\nКиїв"+signature)
	save(proposal.Untrusted, strings.Replace(text, "* [[берлін]] — і так видно", "* Одеса", 1))
	for title, want := range map[string]bool{
		"Берлін": true, "Київ": true, "Список сіл Київської області": true, "Одеса": false, "Список сіл": false, "Міста": false,
	} {
		if got := style.Exclusions(l.Entries).Has(title); got != want {
			t.Errorf("%s: %v", title, got)
		}
	}
	if notices := style.Notices(LeaveAlonePage, l.Entries); len(notices) != 2 {
		t.Errorf("want one for the erased line and one for the untrusted: %+v", notices)
	}
	if save("", strings.Replace(text, "#Список * області", "", 1)); style.Exclusions(l.Entries).Has("Список сіл Київської області") {
		t.Error("a removed pattern still counts")
	}
	for _, typed := range []string{
		"* [[Берлін]], [[Вельмар]]", "* Берлін, Вельмар", "* Вельмар - не чіпати", "* Вельмар (це корабель)", "** Вельмар",
		"* «Вельмар»", "* Вельмар — бо це [[корабель]]", "* *мар\n**\n:*\n* *",
	} {
		l, text = &Ledger{}, ""
		if save("", typed); !style.Exclusions(l.Entries).Has("Вельмар") || style.Exclusions(l.Entries).Has("Норланд") {
			t.Errorf("%q: %+v", typed, l.Entries)
		}
	}
	for typed, want := range map[string]string{
		"[[Вельмар]] → [[:en:Velmar]]": "Velmar", "[[:вельмар|річка]] = [[en:Velmar_River]]" + signature: "Velmar River",
		"Вельмар -> Velmar": "Velmar", "Вельмар\tVelmar": "Velmar", "Вельмар — en:Velmar": "Velmar", "[[Вельмар]] → [[Велмар]]": "Велмар",
		"=== [[:Вельмар]] → [[:en:Velmar]] ===": "Velmar", "[[Вельмар]] → [[:de:Welmar]]": "", "Вельмар": "",
	} {
		if a, ok := style.Pair(Entry{Text: typed, User: "Pat"}); ok != (want != "") || ok && (a.Title != "Вельмар" || a.Match+a.Local != want) {
			t.Errorf("%q: %+v", typed, a)
		}
	}
}

// BenchmarkHostilePage reads two megabytes that are made to be slow.
func BenchmarkHostilePage(b *testing.B) {
	for name, junk := range map[string]string{
		"tags": "<s><!---->", "lines": "\n* так", "links": "[[Користувач:А]]", "spaces": "<b> ", "rows": "\n<table id=\"rlb-1\">", "headings": "\n== а ==",
	} {
		b.Run(name, func(b *testing.B) {
			flood := "<nowiki>" + strings.Repeat(junk, 2<<20/len(junk)) + "</nowiki>"
			for b.Loop() {
				h := newHistory()
				h.mark("Newbie", flood)
				h.undo("Pat")
			}
		})
	}
}

// BenchmarkRevision reads one editor's mark on a page of 100 rows.
func BenchmarkRevision(b *testing.B) {
	h := newHistory()
	for i := range 98 {
		p := *h.Proposals[1]
		p.ID, p.Title, p.Evidence.Opening = int64(i+3), fmt.Sprint("Назва ", i), strings.Repeat("A river. ", 100)
		h.Proposals = append(h.Proposals, &p)
	}
	h.redraw()
	texts := []string{strings.Replace(h.text, label, label+" так"+signature, 1), h.text}
	for i := 0; b.Loop(); i++ {
		h.Read(Revision{ID: h.Ledger.Revision + 1, Parent: h.Ledger.Revision, Text: texts[i%2], User: "Pat"})
	}
}
