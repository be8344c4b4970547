package gadget_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest/browser"
)

// patience is how long a page may take to get somewhere, on a busy machine.
const patience = 2 * time.Minute

// screenshots is the folder for them, if any.
var screenshots = os.Getenv("REDLINKBOT_SCREENSHOTS")

var long = flag.Bool("long", false, "count key presses at full size, and try more random histories")

// size is how much of something a test takes.
func size(usual, full int) int {
	if *long {
		return full
	}
	return usual
}

// A tab is one of Chromium's. Its methods fail the test on any error.
type tab struct {
	t       *testing.T
	ctx     context.Context
	wiki    *wikitest.Wiki
	presses int
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// browsers are shared by the tests. There is one for each editor who is logged in at the same time.
var browsers [2]struct {
	ctx context.Context
	end context.CancelFunc
}

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	m.Run()
	for _, b := range browsers {
		if b.end != nil {
			b.end()
		}
	}
}

// newTab opens a tab in one of the browsers.
func newTab(t *testing.T, number int) *tab {
	wikitest.Require(t, "chromium")
	b := &browsers[number]
	if b.ctx == nil {
		b.ctx, b.end = browser.New()
		b.ctx, _ = chromedp.NewContext(b.ctx)
		must(t, chromedp.Do(b.ctx))
	}
	return (&tab{t: t, ctx: b.ctx}).another()
}

// another opens a tab in the same browser.
func (b *tab) another() *tab {
	ctx, cancel := chromedp.NewContext(b.ctx)
	b.t.Cleanup(cancel)
	opened := &tab{t: b.t, ctx: ctx, wiki: b.wiki}
	opened.resize(1280, 800)
	// Every tab counts as in sight, and leaves a page without asking.
	call(opened, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	dialogs := chromedp.Events(ctx, page.JavascriptDialogOpening)
	go func() {
		for range dialogs {
			chromedp.Call(ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
		}
	}()
	return opened
}

// resize gives the page a size. Unless screenshots are wanted it is drawn coarsely, which saves much CPU.
func (b *tab) resize(width, height int64) {
	b.t.Helper()
	scale := 0.25
	if screenshots != "" {
		scale = 1
	}
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(scale)))
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if chromedp.FromContext(b.ctx).Target == nil {
		ctx = b.ctx // the first action's context is the tab's life
	}
	must(b.t, chromedp.Do(ctx, actions...))
}

// evaluate gives the value of a JavaScript function for some arguments.
func evaluate[T any](b *tab, function string, args ...any) T {
	b.t.Helper()
	list, err := json.Marshal(append([]any{}, args...))
	must(b.t, err)
	expression := fmt.Sprintf("(%s)(...%s)", function, list)
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	must(b.t, err)
	return value
}

// logIn uses the API, which is quicker than the form.
func (b *tab) logIn(user string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.wiki.API + "?action=query&format=json"))
	status := evaluate[string](b, `async (username, password) => {
		const post = async (params) => (await fetch(location.pathname, {
			method: 'POST', body: new URLSearchParams({format: 'json', ...params})})).json();
		const {logintoken} = (await post({action: 'query', meta: 'tokens', type: 'login'})).query.tokens;
		const login = {action: 'clientlogin', username, password, logintoken, loginreturnurl: location.origin};
		return (await post(login)).clientlogin.status;
	}`, user, wikitest.Password)
	if status != "PASS" {
		b.t.Fatalf("%s cannot log in: %s", user, status)
	}
}

// visit goes to a page, and waits for an element that the gadget adds.
func (b *tab) visit(title, query, selector string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.wiki.URL + "/index.php?title=" + url.QueryEscape(title) + query))
	b.await(selector)
}

// await waits for an element.
func (b *tab) await(selector string) {
	b.t.Helper()
	quoted, _ := json.Marshal(selector)
	watch := fmt.Sprintf(`new Promise((resolve) => {
		const finish = (found) => { observer.disconnect(); resolve(found); };
		const look = () => document.querySelector(%s) && finish(true);
		const observer = new MutationObserver(look);
		observer.observe(document, {subtree: true, childList: true, attributes: true});
		setTimeout(finish, 2000, false);
		look();
	})`, quoted)
	for deadline := time.Now().Add(patience); ; {
		// It fails while a page is being left.
		if found, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](watch, chromedp.EvalAwaitPromise)); found {
			return
		}
		if time.Now().After(deadline) {
			b.snapshot("failure")
			b.t.Fatalf("no %s; the gadget says %q", selector, b.text(".rlb-status, dialog, .mw-notification"))
		}
		time.Sleep(25 * time.Millisecond)
	}
}

func (b *tab) has(selector string) bool {
	b.t.Helper()
	return evaluate[bool](b, `(s) => !!document.querySelector(s)`, selector)
}

// text is what the matching elements show.
func (b *tab) text(selector string) string {
	b.t.Helper()
	return evaluate[string](b, `(s) => [...document.querySelectorAll(s)]
		.filter((e) => e.checkVisibility()).map((e) => e.innerText).join('\n')`, selector)
}

func (b *tab) shows(selector string, parts ...string) {
	b.t.Helper()
	text := b.text(selector)
	for _, part := range parts {
		if !strings.Contains(text, part) {
			b.snapshot("failure")
			b.t.Fatalf("%s shows %q, want %q", selector, text, part)
		}
	}
}

// settle waits until the gadget is ready for the next key.
func (b *tab) settle() {
	b.t.Helper()
	b.await("body:not(:has(dialog, .rlb-bar[aria-busy=true])), dialog[open][aria-busy=false]")
}

// press presses the gadget's keys, each when it is ready.
func (b *tab) press(keys string) {
	b.t.Helper()
	// chromedp types a key's letter even if the page has prevented that.
	untyped := func(key *input.DispatchKeyEventParams) { key.Text, key.UnmodifiedText = "", "" }
	for _, key := range keys {
		b.do(chromedp.KeyEvent(string(key), untyped))
		b.presses++
		b.settle()
	}
}

// write types into the field that has the focus.
func (b *tab) write(text string) {
	b.t.Helper()
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
	b.settle()
}

// snapshot saves a screenshot, if they are wanted.
func (b *tab) snapshot(name string) {
	b.t.Helper()
	if screenshots != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		must(b.t, err)
		must(b.t, os.WriteFile(filepath.Join(screenshots, name+".png"), picture, 0o600))
	}
}

// call sends one command of the browser's protocol.
func call[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	must(b.t, err)
}
