package web

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/status"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/wanted"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest/browser"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// A visitor uses the page in Chromium, with the keyboard alone.
type visitor struct {
	*site
	ctx context.Context
}

func (v *visitor) do(actions ...chromedp.Action[chromedp.Void]) {
	v.t.Helper()
	must(v.t, chromedp.Do(v.ctx, actions...))
}

// read gives a JavaScript expression as text, or "" while a page is loading.
func (v *visitor) read(expression string) string {
	text, _ := chromedp.Run(v.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	return text
}

// sees waits until an element shows some text.
func (v *visitor) sees(selector, want string) {
	v.t.Helper()
	quoted, _ := json.Marshal(selector)
	v.await(fmt.Sprintf("%q in %s", want, selector), func() bool {
		shown := v.read(fmt.Sprintf("((e) => e.value || e.innerText)(document.querySelector(%s))", quoted))
		return strings.Contains(shown, want)
	})
}

// tabTo presses Tab until an element has the focus, and then some keys.
func (v *visitor) tabTo(selector, keys string) {
	v.t.Helper()
	quoted, _ := json.Marshal(selector)
	for presses := 0; v.read(fmt.Sprintf("document.activeElement.matches(%s)", quoted)) != "true"; presses++ {
		if presses == 60 {
			v.t.Fatalf("the keyboard does not reach %s", selector)
		}
		v.do(chromedp.KeyEvent(kb.Tab))
	}
	v.do(chromedp.KeyEvent(keys))
}

func (v *visitor) paste(text string) {
	_, err := chromedp.Call(v.ctx, input.InsertText, input.InsertTextParams{Text: text})
	must(v.t, err)
}

// fits checks a view at a phone's width, and saves pictures of it if
// REDLINKBOT_SCREENSHOTS names a folder.
func (v *visitor) fits(name string) {
	v.t.Helper()
	for _, width := range []int64{360, 1100} {
		v.do(chromedp.EmulateViewport(width, 1300))
		if v.read("document.documentElement.scrollWidth > innerWidth") != "false" {
			v.t.Errorf("%s is wider than %d pixels", name, width)
		}
		if folder := os.Getenv("REDLINKBOT_SCREENSHOTS"); folder != "" {
			picture, err := chromedp.Run(v.ctx, chromedp.CaptureScreenshot())
			must(v.t, err)
			must(v.t, os.WriteFile(filepath.Join(folder, fmt.Sprintf("web-%s-%d.png", name, width)), picture, 0o600))
		}
	}
}

// work stores ten nights. Each adds eight rows, of which editors decide four.
func (s *site) work() {
	ctx := s.t.Context()
	db, err := store.Open(ctx, s.config)
	must(s.t, err)
	defer db.Close()
	for days := 9; days >= 0; days-- {
		now := time.Now().AddDate(0, 0, -days)
		var u proposal.Update
		for i := range 8 {
			p := proposal.From(answer.Answer{Title: fmt.Sprint(days, "-", i), Match: "X", Kind: answer.Template}, now)
			p.ID = int64(100*days + i + 1)
			d := proposal.Decision{Proposal: p.ID, Time: now}
			switch i {
			case 0:
				p.Status, d.Verdict = proposal.Rejected, proposal.Reject
			case 1, 2, 3:
				p.Status, d.Verdict = proposal.Done, proposal.Approve
			}
			u.Proposals = append(u.Proposals, p)
			if d.Verdict != "" {
				u.Decisions = append(u.Decisions, d)
			}
		}
		must(s.t, db.Save(ctx, u))
		must(s.t, status.NoteBacklog(ctx, db, now))
	}
	must(s.t, status.Record(ctx, db, status.Night{Started: time.Now(), Ended: time.Now(), Error: "private"}))
	s.await("the night", func() bool { return call[statusReply](s, "status", nil).LastNight != nil })
}

func TestPage(t *testing.T) {
	ctx, cancel := chromedp.NewContext(browser.Start(t))
	defer cancel()
	v := &visitor{newSite(t), ctx}
	var down atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if down.Load() {
			http.Error(w, "a proxy's own page", http.StatusBadGateway)
		} else {
			v.ServeHTTP(w, r)
		}
	}))
	defer server.Close()
	v.do(chromedp.Navigate(server.URL))

	v.sees("#lookup-view", "Назва червоного посилання")
	v.tabTo("#lookup-title", "ставангер\r")
	v.sees("#lookup-output input", "{{нп|Ставангер||en|Stavanger}}")
	v.sees("#lookup-output", "Stavanger, Illinois")
	v.do(chromedp.Reload())
	v.sees("#lookup-output", "Ставангер ≈ Stavanger")
	v.fits("lookup")

	// Markup in a draft stays text, and an unticked link stays as it was typed.
	const start = "😀 <img src=x onerror=alert(1)> [[Роб Пайк]], "
	draft, err := os.ReadFile(v.sample.Draft)
	must(t, err)
	v.tabTo("[href='#draft']", "\r")
	v.sees("#draft-view", "Вікітекст")
	v.tabTo("#draft-text", "")
	v.paste(start + string(draft))
	v.tabTo("#draft-from", "Olso\r")
	v.sees("#draft-status", "Перевірте назву оригіналу")
	v.do(chromedp.KeyEvent("\b\b\b\b\r"))
	v.sees("#draft-result", "{{нп|Роб Пайк||en|Rob Pike}}, ")
	v.sees("#draft-output .diff", "<img src=x")
	v.tabTo("[type=checkbox]", " ")
	v.sees("#draft-result", start)
	v.do(chromedp.Reload())
	v.sees("#draft-result", start+"'''Норвезька залізниця''' веде з [[Осло]] до {{нп|Драммен|Драммена|en|Drammen}}")
	v.tabTo("#draft-output button", "\r")
	v.sees("#draft-output [role=status]", "копі")
	v.tabTo("summary", "\r")
	v.sees("details", "Олесунн — воно стоїть у заголовку")
	v.fits("draft")

	// A result never outlives its text, and a failure loses nothing.
	v.tabTo("#draft-text", "!")
	v.sees("#draft-status", "Текст змінився")
	down.Store(true)
	v.tabTo("#draft-form button", "\r")
	v.sees("#draft-status", "Сервіс не відповів")
	v.sees("#draft-text", "Норвезька залізниця")
	down.Store(false)

	lists, err := wanted.Load(v.config.Data)
	must(t, err)
	must(t, wanted.Save(v.config.Data, append(lists, wanted.List{Name: "Річки", Rows: []wanted.Row{
		{Title: "Вар", Match: "Var (river)", Links: 9, Size: 4000, Languages: 20, Description: "<b>River</b>"},
		{Title: "Дар", Match: "Dar", Links: 2, Size: 31000, Languages: 3, Probability: 0.7},
	}})))
	v.await("the lists", func() bool { return len(call[wantedReply](v.site, "wanted", nil).Projects) == 1 })
	v.tabTo("[href='#wanted']", "\r")
	v.sees("tbody tr", "Hugo Steinhaus")
	v.fits("wanted")
	v.tabTo("select", kb.ArrowDown)
	v.sees("tbody tr", "<b>River</b>")
	v.tabTo("th:nth-child(4) button", "\r")
	v.sees("tbody tr", "імовірний (70%), не підтверджено")
	v.fits("project")

	v.tabTo("[href='#state']", "\r")
	v.sees("#state-status", "ще не запускався")
	v.work()
	v.do(chromedp.Reload())
	v.sees("#state-status", "не вдався")
	v.sees("#state-output dl", "75%")
	v.tabTo("#state-output summary", "\r")
	v.sees("#state-output tbody tr", "\t40\t3\t1")
	got := v.read("[...document.querySelectorAll('.bars')].map((e) => e.lastChild.style.height)")
	if got != "100%,75%" {
		t.Errorf("the charts end with bars of %s", got)
	}
	if body := v.send("/api/v1/status", "").Body.String(); strings.Contains(body, "private") {
		t.Errorf("the night's error is public: %s", body)
	}
	v.fits("state")

	foreign := "performance.getEntriesByType('resource').filter((r) => !r.name.startsWith(location.origin)).length"
	if v.read(foreign) != "0" {
		t.Error("the page loads something from another host")
	}
}
