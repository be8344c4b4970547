package gadget_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/web"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	matcherindex "gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

// serve indexes the wikis and starts the real web service, whose requests it counts.
func (w *world) serve() (*httptest.Server, *atomic.Int64) {
	w.t.Helper()
	ctx, dumps := w.t.Context(), w.t.TempDir()
	w.Dump(dumps, "20260101")
	options := matcherindex.Options{Dumps: dumps, Source: "ukwiki", Target: "enwiki", Data: w.config.Data}
	_, err := matcherindex.Build(ctx, options)
	must(w.t, err)
	m, err := matcher.Open(ctx, w.config.Data)
	must(w.t, err)
	_, err = m.Train(ctx, matcher.TrainOptions{})
	must(w.t, err)
	must(w.t, m.Close())
	service, err := web.Open(ctx, w.config, web.Options{})
	must(w.t, err)
	w.t.Cleanup(func() { service.Close() })
	var requests atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		service.ServeHTTP(rw, r)
	}))
	w.t.Cleanup(server.Close)
	w.config.Web.URL = server.URL
	return server, &requests
}

func (b *tab) openTool(link string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(link)))
	b.await("dialog[aria-busy=false]")
}

func TestToolInArticles(t *testing.T) {
	w := newWorld(t)
	stories := w.Fill(30)
	server, requests := w.serve()
	const draft = "Користувач:Patroller/Чернетка"
	var red [5]wikitest.Name
	text := "😀 Чернетка."
	for i := range red {
		red[i] = stories[i].Red
		text += fmt.Sprintf(" Дорога з [[%s]] веде в [[%s]].", stories[i].Articles[0].UK, red[i].UK)
	}
	call := func(n wikitest.Name) string { return "{{нп|" + n.UK + "||en|" + n.EN + "}}" }
	w.uk[draft], w.uk[gadgetPage] = text, w.script()
	// Since the dump, one title has been written, and one match has been translated under another.
	w.uk[red[3].UK] = "Село."
	w.UK.Import(w.uk)
	w.EN.Edit(wikitest.Trusted, red[4].EN, "A village.\n[[uk:Інша назва]]")

	editor := w.editor(wikitest.Patroller)
	editor.visit(draft, "", "#t-redlinkbot")
	if requests.Load() > 0 || editor.has(".rlb-link") {
		t.Error("the tool did not wait for a click")
	}
	editor.openTool("#t-redlinkbot a")
	editor.shows("dialog", "1 з 3", "en:"+red[0].EN, red[0].EN+" is a village between", "Імовірність", "≈")
	editor.shows(".rlb-link", red[0].UK, red[1].UK, red[2].UK)
	editor.press("y")
	editor.snapshot("article")
	editor.press("yn")
	// Second thoughts, by a click on the link.
	editor.click(".rlb-link[data-answer=true]")
	editor.press("n")
	editor.click("dialog [data-name=other]")
	editor.shows("dialog", "Прийнято відповідників: 1", call(red[1]))

	// The page changes under the diff, which is then shown again.
	text = "Вступ.\n\n" + text
	w.UK.Edit(wikitest.Trusted, draft, text)
	editor.press("y")
	editor.shows("dialog", "Нічого не збережено", call(red[1]))
	editor.press("y")
	editor.await("body:not(:has(dialog)) sup.noprint")
	text = strings.Replace(text, "[["+red[1].UK+"]]", call(red[1]), 1)
	if got, edits := w.UK.Text(draft), w.edits(wikitest.Patroller, draft); got != text || edits != 1 {
		t.Errorf("after %d edits the draft is %q, want %q", edits, got, text)
	}

	// In the edit form it works on what has been typed, and saves nothing.
	editor.visit(draft, "&action=edit", "#rlb-form-tool")
	editor.do(chromedp.SetValue(chromedp.CSS("#wpTextbox1"), text+" Ще не збережено."))
	editor.openTool("#rlb-form-tool")
	editor.snapshot("form")
	editor.press("nyy")
	value := func(id string) string {
		return evaluate[string](editor, `(id) => document.getElementById(id).value`, id)
	}
	want := strings.Replace(text, "[["+red[2].UK+"]]", call(red[2]), 1) + " Ще не збережено."
	if got := value("wpTextbox1"); got != want || !strings.Contains(value("wpSummary"), red[2].EN) {
		t.Errorf("the form holds %q with the summary %q, want %q", got, value("wpSummary"), want)
	}
	if w.UK.Text(draft) != text {
		t.Error("the form was saved")
	}

	server.Close()
	editor.resize(360, 640)
	editor.visit(stories[0].Articles[0].UK, "&useskin=minerva", "#t-redlinkbot")
	evaluate[bool](editor, `() => { document.querySelector('#t-redlinkbot a').click(); return true; }`)
	editor.await("dialog[aria-busy=false]")
	editor.shows("dialog", "Сервіс Redlinkbot не відповідає")
	editor.fitsScreen("dialog")
	editor.snapshot("phone-tool")
}
