package gadget_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aymanbagabas/go-udiff"
	"golang.org/x/text/unicode/norm"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/gadget"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// modules loads the gadget into a blank tab without starting it, and gives the bot's own style.
func modules(t *testing.T) (*tab, *review.Style) {
	script, err := gadget.Script(config.Default(), "Bot")
	must(t, err)
	b := newTab(t, 0)
	script = strings.Replace(script, "require( './main.js' );", "window.gadget = require;", 1)
	evaluate[bool](b, "(script) => { eval(script); return true; }", script)
	return b, &review.Style{Messages: message.New("uk", "en"), Profile: profile.Builtin("uk"), Target: "en"}
}

// saved does to a text what the wiki does when a user saves it at some minute.
func saved(text, user string, minute int) string {
	stamp := fmt.Sprintf("12:%02d, 5 січня 2027 (UTC)", minute)
	signature := fmt.Sprintf("[[Користувач:%s|%[1]s]] ([[Обговорення користувача:%[1]s|обговорення]]) %s", user, stamp)
	return norm.NFC.String(strings.NewReplacer("~~~~~", stamp, "~~~~", signature).Replace(text))
}

func pick[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

func TestWhatIsWrittenReadsBack(t *testing.T) {
	b, style := modules(t)
	pieces := strings.Split("так|ні|скасувати|має бути|річка|Dar|en|en:|uk:|de:|w:|Category:|Категорія:|"+
		"ß|é|е\u0301|東京|😀|12:30, 5|(UTC)|"+
		"[[|]]|{{|}}|<s>|</s>|<!--|-->|''|~~~~|--|&amp;|&#35;|%23|%41|%|https://|https://en.wikipedia.org/wiki/|"+
		"User:Patroller|../|\u200e|\u00a0|\ufe0f|\u0085|\u3000|\u2028|\t| | | | |"+strings.Repeat("я", 120), "|")
	pieces = append(pieces, strings.Split(`|#&;:,.!?-—_=*+'"«»()/\`, "")...)
	random := rand.New(rand.NewPCG(1, 2))
	typed := make([]string, 2000)
	for i := range typed {
		for range 1 + random.IntN(6) {
			typed[i] += pick(random, pieces...)
		}
	}
	for _, kind := range []answer.Kind{answer.Template, answer.Local} {
		site := wikitext.BuiltinSite(map[answer.Kind]string{answer.Template: "en", answer.Local: "uk"}[kind])
		results := evaluate[[][4]string](b, `(texts, kind) => texts.map((typed) => {
			const v = gadget('./verdict.js');
			const reason = v.cleanReason(typed), correction = v.cleanTitle(typed, kind).title;
			const line = (statement) => v.write(statement, kind) + v.signature('Patroller');
			return [reason, line({verdict: 'reject', reason}), correction, line({verdict: 'approve', correction})];
		})`, typed, kind)
		read := func(line string) review.Statement {
			return style.ReadVerdict(saved(line, "Patroller", 0), "Patroller", kind)
		}
		corrections := 0
		for i, r := range results {
			reason, rejection, title, correction := r[0], r[1], r[2], r[3]
			if got := read(rejection); got != (review.Statement{Verdict: proposal.Reject, Reason: reason}) {
				t.Fatalf("%q was written as %q and read as %+v", typed[i], rejection, got)
			}
			if whole := strings.Join(strings.Fields(norm.NFC.String(typed[i])), " "); len(whole) < 250 && reason != whole {
				t.Fatalf("the reason %q became %q", typed[i], reason)
			}
			if title == "" {
				continue
			}
			corrections++
			name, ok := site.Article(title)
			if got := read(correction); !ok || got != (review.Statement{Verdict: proposal.Approve, Correction: name}) {
				t.Fatalf("%q was written as %q and read as %+v", typed[i], correction, got)
			}
		}
		if corrections < len(typed)/10 {
			t.Errorf("only %d corrections were accepted", corrections)
		}
	}
}

// A history is a review page that the bot and the gadget both follow.
type history struct {
	tab       *tab
	style     *review.Style
	reader    *review.Reader
	proposals []*proposal.Proposal
	texts     []string
	log       []string
}

// A view is what the gadget makes of a row.
type view struct {
	Applicable bool
	Target     string
	Method     proposal.Method
}

func newHistory(b *tab, style *review.Style) *history {
	h := &history{tab: b, style: style}
	for i, kind := range []answer.Kind{answer.Template, answer.Local} {
		h.proposals = append(h.proposals, &proposal.Proposal{
			ID: int64(i + 1), Kind: kind, Title: fmt.Sprint("Річка ", i), Match: "First", Status: proposal.Open,
			Articles: []proposal.Article{{Title: "Міст", Revision: 1}, {Title: "Село", Revision: 1}},
		})
	}
	h.reader = &review.Reader{Style: style, Ledger: &review.Ledger{}, Proposals: h.proposals, Now: time.Unix(1e9, 0)}
	h.reader.Resume("", "")
	evaluate[bool](b, `() => !!(window.ledger = new (gadget('./ledger.js').Ledger)('Page', 'Bot'))`)
	h.draw()
	return h
}

func (h *history) text() string {
	if len(h.texts) == 0 {
		return ""
	}
	return h.texts[len(h.texts)-1]
}

func (h *history) draw() {
	h.reader.Finish()
	h.save("Bot", h.style.Page(h.proposals), false)
}

// save adds a revision, and gives the gadget's view of the rows.
func (h *history) save(user, text string, undo bool) []view {
	text = saved(text, user, len(h.texts))
	id := int64(len(h.texts) + 1)
	rev := review.Revision{ID: id, Parent: id - 1, Text: text, User: user, Bot: user == "Bot", Undo: undo}
	tags := []string{}
	if undo {
		tags = append(tags, "mw-undo")
	} else if rev.Repeat = slices.Contains(h.texts, text); rev.Repeat {
		tags = append(tags, "mw-manual-revert")
	}
	if user == "Vandal" {
		rev.Refusal = proposal.Untrusted
	}
	diff, _ := udiff.ToUnified(user, fmt.Sprint(tags), h.text(), udiff.Lines(h.text(), text), 0)
	h.texts, h.log = append(h.texts, text), append(h.log, diff)
	h.reader.Read(rev)
	return evaluate[[]view](h.tab, `(revision, trusted) => {
		ledger.read(revision, trusted);
		return [1, 2].map((id) => ledger.rows.get(id))
			.map((row) => ({Applicable: row.applicable, Target: row.drawn.target, Method: row.method}));
	}`, map[string]any{"id": id, "parent": id - 1, "user": user, "tags": tags, "text": text}, rev.Refusal == "")
}

// typeIn gives the text after someone's edit by hand.
func (h *history) typeIn(random *rand.Rand) string {
	words := pick(random, "так", "так", "так", "Так.", "+1", "ні", "ні, це інша", "Не те",
		"скасувати", "скасувати, бо помилився",
		"[[:en:Second]]", "[[:Second]]", "[[:en:First]]", "ні, має бути [[:en:Second]]", "'''так'''", "<s>так</s> ні",
		"так, але не всюди", "Згоден", "Стоп!", "—", "-1", "— а це точно вона?", "нi",
		"Річка 0 — не та", h.style.Words("respell")[0], h.style.Words("redirect")[0])
	words += pick(random, "", " --~~~~")
	lines := strings.Split(h.text(), "\n")
	at := random.IntN(len(lines))
	// Most edits are to a row's last lines.
	for range 20 {
		if !strings.HasPrefix(lines[at], "*") && !strings.HasPrefix(lines[at], ":") {
			at = random.IntN(len(lines))
		}
	}
	switch random.IntN(15) {
	case 8: // above all rows
		lines = slices.Insert(lines, 1, pick(random, "", "скасувати ")+
			pick(random, "Річка 0", "річка 0", "РІЧКА 1", "[[річка_1]]", "'''Річка'''  0")+pick(random, "", ", це не та"))
	case 0:
		lines = slices.Delete(lines, at, at+1)
	case 1:
		lines[random.IntN(len(lines))] += " " + words
	case 2:
		return strings.Replace(h.text(), pick(random, "First]] ==", "[[:Міст]]"), pick(random, "Second]] ==", "[[:Яр]]"), 1)
	case 3, 4:
		lines[at] = regexp.MustCompile(`^[*:]+(?: <!--.*?:''')?`).FindString(lines[at]) + " " + pick(random, words, words, "")
	case 5, 6, 7:
		lines[at] += " " + words
	default:
		lines = slices.Insert(lines, at+1, pick(random, "* ", "* ", "* ", "* ", ": ", "** ", "")+words)
	}
	return strings.Join(lines, "\n")
}

// decide gives the text after a decision in the gadget, by an editor who insists on it.
func (h *history) decide(p *proposal.Proposal, user, choice string) string {
	return evaluate[string](h.tab, `(text, id, user, choice) => {
		const drafts = gadget('./drafts.js'), row = ledger.rows.get(id), terms = drafts.termsOf(row);
		const draft = {choice, typed: 'Third', terms, version: drafts.versionOf(row, user), insisted: true};
		const lines = drafts.assess(draft, row, terms, user).lines.map((l) => l + gadget('./verdict.js').signature(user));
		return lines.length ? gadget('./sections.js').append(text, [{id, label: row.drawn.label, lines}]) : text;
	}`, h.text(), p.ID, user, choice)
}

// These are too rare among the random histories.
func TestSeesHoldsFromElsewhere(t *testing.T) {
	b, style := modules(t)
	for line, holds := range map[string]bool{
		"річка 0 — не та": true, "'''Річка'''  0?": true, "скасувати [[річка_0]]": true, "Дякую за список": false,
	} {
		h := newHistory(b, style)
		h.save("Anna", h.decide(h.proposals[0], "Anna", "approve"), false)
		got := h.save("Borys", strings.Replace(h.text(), "\n", "\n"+line+" --~~~~\n", 1), false)[0]
		if status := h.proposals[0].Status; got.Applicable == holds || (status == proposal.Approved) == holds {
			t.Errorf("after %q the gadget sees %+v, and the bot %s", line, got, status)
		}
	}
}

// The gadget never applies what the bot would not, and what it saves has the effect that the editor chose.
func TestAgreesWithTheBot(t *testing.T) {
	b, style := modules(t)
	applicable, histories := 0, size(30, 500)
	for seed := range uint64(histories) {
		random, h := rand.New(rand.NewPCG(seed, 1)), newHistory(b, style)
		fail := func(format string, args ...any) {
			t.Fatalf("%s\nseed %d: %s", strings.Join(h.log[1:], ""), seed, fmt.Sprintf(format, args...))
		}
		for range 25 {
			user, p := pick(random, "Anna", "Borys", "Clara", "Vandal"), pick(random, h.proposals...)
			text, choice, undo := h.typeIn(random), "", false
			switch n := random.IntN(10); {
			case n == 0:
				h.draw()
				continue
			case n == 1:
				text, undo = h.texts[max(len(h.texts)-2-random.IntN(2), 0)], random.IntN(2) == 0
			case n < 5 && user != "Vandal":
				choice = pick(random, "approve", "approve", "reject", "correct", "undo")
				if p.Kind == answer.Local && choice == "approve" {
					choice = pick(random, "approve", "respell", "redirect")
				}
				text = h.decide(p, user, choice)
			}
			if text == h.text() {
				continue
			}
			views := h.save(user, text, undo)
			for i, v := range views {
				q := h.proposals[i]
				if v.Applicable && (q.Status != proposal.Approved || q.Target() != v.Target || q.Method() != v.Method) {
					fail("row %d: the gadget would apply %+v, but it is %s as %q, %q; %+v %+v",
						q.ID, v, q.Status, q.Target(), q.Method(), q.Note, q.Hold)
				}
				if v.Applicable {
					applicable++
				}
			}
			v, meant := views[p.ID-1], true
			switch choice {
			case "approve", "respell", "redirect":
				meant = v.Applicable && string(v.Method) == strings.TrimPrefix(choice, "approve")
			case "correct":
				meant = p.Status == proposal.Approved && p.Target() == "Third"
			case "reject":
				meant = p.Status == proposal.Rejected
			case "undo":
				meant = p.Status != proposal.Approved && !slices.Contains(p.Objectors, user)
			}
			if !meant {
				fail("row %d: %s chose %s; the gadget sees %+v, and the bot %s, %+v", p.ID, user, choice, v, p.Status, p.Note)
			}
		}
	}
	if applicable < histories {
		t.Errorf("rows were applicable only %d times", applicable)
	}
}
