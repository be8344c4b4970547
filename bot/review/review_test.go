package review

import (
	"fmt"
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
	text string
}

func newHistory() *history {
	h := &history{Reader: Reader{Style: style, Ledger: &Ledger{}}}
	for i, title := range []string{"Вельмар", "Норланд"} {
		p := proposal.From(answer.Answer{Title: title, Match: fmt.Sprint("Velmar ", i+1), Kind: answer.Template}, time.Time{})
		p.ID, p.Articles = int64(i+1), []proposal.Article{{Title: "Міст"}, {Title: "Берег"}}
		h.Proposals = append(h.Proposals, p)
	}
	h.redraw()
	return h
}

// save trusts every user but Newbie.
func (h *history) save(user, text string) {
	rev := Revision{ID: h.Ledger.Revision + 1, Parent: h.Ledger.Revision, Text: text, User: user, Bot: user == "Bot"}
	if user == "Newbie" {
		rev.Refusal = proposal.Untrusted
	}
	h.text = text
	h.Read(rev)
}

func (h *history) redraw() {
	h.Finish()
	h.save("Bot", style.Page(h.Proposals))
}

func (h *history) change(user, old, new string) { h.save(user, strings.Replace(h.text, old, new, 1)) }

const label = "<!--1-->'''Рішення:'''"

func (h *history) mark(user, text string) { h.change(user, label, label+text) }

func (h *history) outcome() string {
	h.Finish()
	p := h.Proposals[0]
	if d := p.Decision; d != nil {
		return strings.Join(strings.Fields(fmt.Sprint(p.Status, " ", d.User, " ", d.Correction, " ", d.Reason, " ", strings.Join(d.Except, " "))), " ")
	}
	return string(p.Status)
}

func TestMarksAsPeopleTypeThem(t *testing.T) {
	for want, marks := range map[string][]string{
		"approved Pat": {
			"так", " Так", " ТАК!", " так.", " +", " +1", " '''так'''", " {{так}}", " {{За}}" + signature, " Так" + signature, " yes", " ✅",
			"\u00a0так\r", "\n* так", "\n: так", "\nтак", " тaк", " <s>ні</s> так", " <b>так</b>", " «так»", ` "так"`, " — так", " - так", " (так)", " [[:en:Velmar 1]]",
		},
		"rejected Pat":              {" ні", " Ні.", " -", " −" + signature, " -" + signature, " нi", " не те", " {{ні}}", " — ні", " так\n* ні"},
		"rejected Pat це корабель":  {" ні, це корабель", " Ні: це корабель" + signature, " - це корабель", " ні — це корабель"},
		"approved Pat Velmar River": {" [[:en:Velmar River]]", " [[en:Velmar_River|річка]]", " en:Velmar River" + signature, " так, [[:en:Velmar River]]", " має бути Velmar River", " → Velmar River", " https://en.wikipedia.org/wiki/Velmar_River"},
		"open": {
			"", " так?", " так собі", " також", " нічого не знаю", " <!-- так -->", " <s>так</s>", " так, але краще [[:en:Other]]", " [[:de:Welmar]]", signature,
			" так\n* скасувати", " hi", " +/-", " не знаю", " так, але не певен", " ні, так", " + ні", " так, крім статті Міст", " за змістом не те",
		},
	} {
		for _, mark := range marks {
			h := newHistory()
			if h.mark("Pat", mark); h.outcome() != want {
				t.Errorf("%q: %s, want %s", mark, h.outcome(), want)
			}
		}
	}
}

func TestHistories(t *testing.T) {
	for name, c := range map[string]struct {
		edit func(h *history)
		want string
	}{
		"a rejection reworded": {func(h *history) {
			h.mark("Pat", " ні, село")
			h.change("Pat", "ні, село", "ні, корабель")
		}, "rejected Pat корабель"},
		"a reason added after the bot's run": {func(h *history) {
			h.mark("Pat", " ні")
			h.redraw()
			h.change("Pat", label+" ні", label+" ні, корабель")
		}, "rejected Pat корабель"},
		"a rejection reworded past understanding": {func(h *history) {
			h.mark("Pat", " ні")
			h.change("Pat", label+" ні", label+" це ж корабель")
		}, "rejected Pat"},
		"the mark erased by its author": {func(h *history) {
			h.mark("Pat", " так")
			h.redraw()
			h.change("Pat", label+" так", label)
		}, "open"},
		"the mark overruled": {func(h *history) {
			h.mark("Pat", " так")
			h.change("Admin", label+" так", label+" ні")
		}, "rejected Admin"},
		"a newcomer's mark seconded": {func(h *history) {
			h.mark("Newbie", " так")
			h.change("Pat", label+" так", label+" так\n* так")
		}, "approved Pat"},
		"a newcomer's mark signed": {func(h *history) {
			h.mark("Newbie", " так")
			h.change("Pat", label+" так", label+" так"+signature)
		}, "approved Pat"},
		"a newcomer's mark put in bold": {func(h *history) {
			h.mark("Newbie", " так")
			h.change("Pat", label+" так", label+" '''Так.'''")
		}, "open"},
		"a newcomer's typo mended": {func(h *history) {
			h.mark("Newbie", " тка"+strings.ReplaceAll(signature, "Pat", "Newbie"))
			h.change("Pat", " тка", " так")
		}, "open"},
		"a newcomer's mark under a flood that is cleared": {func(h *history) {
			flood := strings.Repeat("\n* бу", maxMarks)
			h.mark("Newbie", " так"+flood)
			h.change("Pat", flood, "")
		}, "open"},
		"a newcomer's mark struck out and replaced": {func(h *history) {
			h.mark("Newbie", " так")
			h.change("Pat", label+" так", label+" <s>так</s> ні")
		}, "rejected Pat"},
		"a newcomer's hidden mark brought to light": {func(h *history) {
			h.mark("Newbie", " <!-- так -->")
			h.change("Pat", "<!-- так -->", "так")
		}, "open"},
		"a mark smuggled in with a broken row": {func(h *history) {
			h.save("Newbie", strings.NewReplacer(`id="rlb-1"`, `id="rlb1"`, label, label+" так").Replace(h.text))
			h.change("Pat", `id="rlb1"`, `id="rlb-1"`)
		}, "open"},
		"the heading corrected": {func(h *history) {
			h.save("Pat", strings.NewReplacer("[[:en:Velmar 1]]", "[[:en:Velmar River]]", label, label+" так").Replace(h.text))
			h.redraw()
		}, "approved Pat Velmar River"},
		"an article dropped": {func(h *history) {
			h.change("Pat", "[[:Міст]] · ", "")
			h.mark("Pat", " так")
			h.redraw()
		}, "approved Pat Міст"},
		"the whole line typed over": {func(h *history) { h.change("Pat", "* "+label, "так") }, "approved Pat"},
		"vandalism reverted in time": {func(h *history) {
			h.mark("Pat", " так")
			good := h.text
			h.change("Newbie", "[[:en:Velmar 1]]", "[[:en:Poo]]")
			h.save("Admin", good)
		}, "approved Pat"},
		"a row copied with another title": {func(h *history) {
			h.save("Newbie", h.text+"\n"+strings.ReplaceAll(h.text, "Velmar 1", "Poo"))
			h.save("Pat", strings.ReplaceAll(h.text, label, label+" так"))
		}, "open"},
	} {
		h := newHistory()
		if c.edit(h); h.outcome() != c.want {
			t.Errorf("%s: %s, want %s", name, h.outcome(), c.want)
		}
	}
}

func TestConnectLinks(t *testing.T) {
	for want, e := range map[string]proposal.Evidence{
		"Special:MergeItems?fromid=Q2&toid=Q1":                {TitleItem: "Q2", MatchItem: "Q1"},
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
		before, _ := style.parse(h.text)
		p := h.Proposals[0]
		p.Evidence = proposal.Evidence{
			Opening: text, Description: text, Excerpt: proposal.Excerpt{Article: "Міст", Before: text, Link: text, After: text},
			Reasons: []answer.Reason{{Code: answer.SoundsLike, Source: text, Target: text}},
		}
		p.Note = &proposal.Note{Cause: proposal.Unclear, User: text, Text: text}
		page := style.Page(h.Proposals)
		after, _ := style.parse(page)
		for id, row := range before {
			if len(after) != 2 || len(after[id].marks) > 0 || fmt.Sprint(after[id].terms) != fmt.Sprint(row.terms) {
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
		if h.redraw(); len(h.Decisions) > 0 {
			t.Fatalf("decided: %+v", h.Decisions)
		}
	})
}
