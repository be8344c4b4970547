package night_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/gadget"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

// browser logs a user in to the wiki in Chromium, which can reach no other host.
func (w *world) browser(user string) context.Context {
	ctx, cancel := context.WithTimeout(w.t.Context(), 4*time.Minute)
	w.t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"), chromedp.NoSandbox, chromedp.WindowSize(1280, 1000),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	w.t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	w.t.Cleanup(cancel)
	w.must(chromedp.Do(ctx, chromedp.Navigate(w.UK.URL+"/index.php?title=Special:UserLogin"),
		chromedp.SetValue(chromedp.CSS("#wpName1"), user), chromedp.SetValue(chromedp.CSS("#wpPassword1"), wikitest.Password),
		click("#wpLoginAttempt"), chromedp.WaitReady(chromedp.CSS("#pt-logout"))))
	return ctx
}

func click(selector string) chromedp.Action[chromedp.Void] {
	return chromedp.Click(chromedp.CSS(selector))
}

// untyped leaves out a key's letter, which chromedp types even if the page has
// prevented that.
func untyped(key *input.DispatchKeyEventParams) { key.Text, key.UnmodifiedText = "", "" }

func (w *world) openPage(ctx context.Context) {
	w.t.Helper()
	w.must(chromedp.Do(ctx, chromedp.Navigate(w.UK.URL+"/index.php?title="+page1), chromedp.WaitVisible(chromedp.CSS(".rlb-bar"))))
}

func (w *world) installGadget(user string) {
	script, err := gadget.Script(w.config, wikitest.Bot)
	w.must(err)
	w.UK.Edit(wikitest.Admin, index+"/gadget.js", script)
	w.UK.Edit(user, "User:"+user+"/common.js", review.InstallLine(index+"/gadget.js"))
}

func (w *world) tools(title, selector string) string {
	return fmt.Sprintf("#rlb-%d + .rlb-tools %s", w.proposal(title).ID, selector)
}

func (w *world) saveInGadget(ctx context.Context, want string) {
	w.t.Helper()
	w.must(chromedp.Do(ctx, chromedp.KeyEvent("s"), chromedp.WaitReady(chromedp.CSS(".rlb-status:not(:empty)"))))
	status, err := chromedp.Run(ctx, chromedp.Text(chromedp.CSS(".rlb-status")))
	if w.must(err); !strings.Contains(status, want) {
		w.t.Fatalf("the gadget says %q, want %q", status, want)
	}
}

func TestEditorsLoopInBrowser(t *testing.T) {
	wikitest.Require(t, "chromium")
	w := newWorld(t)
	w.redLinks(map[string]string{"Про Вар": "<nowiki>[[Вар]]</nowiki> Річка [[Вар]], над [[Вар]]ом, $& знову [[Вар]]."},
		map[string]string{"Dar (lake)": "A lake."}, "Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar", "Дар=Dar", "Жар=Zhar", "Зар=Zar")
	w.installGadget(wikitest.Patroller)
	w.run()
	w.holds(index, "importScript")
	// What others write on the page of edits is never offered.
	w.change(wikitest.Newbie, page1+"/edits", "|en|Var}}", "|en|Forged}}")
	ctx := w.browser(wikitest.Patroller)

	// Approve three and reject one, while another editor is at work too.
	w.openPage(ctx)
	w.must(chromedp.Do(ctx, chromedp.KeyEvent("yy"), click(w.tools("Вар", "[data-verdict=approve]")),
		chromedp.KeyEvent("jr", untyped), chromedp.KeyEvent("інша <s>річка ~~~~ {{x}}\r"), chromedp.KeyEvent("y"), chromedp.KeyEvent("ku")))
	w.mark(wikitest.Admin, "Зар=ні")
	before := len(w.UK.Contributions(wikitest.Patroller))
	w.saveInGadget(ctx, "Збережено: 4")
	if n := len(w.UK.Contributions(wikitest.Patroller)) - before; n != 1 {
		t.Errorf("the decisions took %d edits", n)
	}

	// The gadget's own "apply" shows a diff, which the editor saves.
	opened := chromedp.WaitNewTarget(ctx, func(info *target.Info) bool { return strings.Contains(info.URL, "action=submit") })
	w.must(chromedp.Do(ctx, click(w.tools("Вар", ".rlb-apply button"))))
	tab, closeTab := chromedp.NewContext(ctx, chromedp.WithTargetID(<-opened))
	w.must(chromedp.Do(tab, chromedp.WaitVisible(chromedp.CSS("#wikiDiff .diff-addedline"))))
	w.holds("Про Вар", "Річка [[Вар]]")
	w.must(chromedp.Do(tab, click("#wpSave"), chromedp.WaitReady(chromedp.CSS("body.action-view"))))
	closeTab()
	w.holds("Про Вар", "<nowiki>[[Вар]]</nowiki> Річка {{нп|Вар||en|Var}}, над {{нп|Вар|Варом|en|Var}}, $& знову {{нп|Вар||en|Var}}.")

	w.run()
	w.want("Ар=approved", "Бар=approved", "Вар=done", "Гар=rejected", "Дар=open", "Зар=rejected")
	if d := w.proposal("Гар").Decision; d.User != wikitest.Patroller || d.Reason != "інша <s>річка ~~~~ {{x}}" {
		t.Errorf("the rejection: %+v", d)
	}
	w.holds(page1, "Схвалено, чекає на редагування", "<b>Відхилено:</b> Patroller")
	if edits := w.articleEdits(); len(edits) > 0 {
		t.Errorf("under the default settings the bot edited %v", edits)
	}

	w.apply(nil)
	w.want("Ар=done", "Бар=done")
	w.holds("Про Ар", "над {{нп|Ар|Аром|en|Ar}} уже")
	mended, err := w.UK.Client().Page(t.Context(), "Про Бар", mwapi.PageQuery{})
	w.must(err)
	w.UK.Do(wikitest.Trusted, mwapi.Params{"action": "edit", "title": "Про Бар", "undo": fmt.Sprint(mended.LastRevID)}, nil)
	w.run()
	w.apply(nil)
	w.want("Ар=done", "Бар=reverted")
	w.holds("Про Бар", "над [[Бар]]ом")
	w.holds(index+"/Archive 1", "<b>Відкинуто:</b> Trusted")

	// Correct one, take a rejection back, and meet a row that has been changed.
	w.openPage(ctx)
	w.must(chromedp.Do(ctx, chromedp.KeyEvent("c", untyped), chromedp.KeyEvent("dar (lake)\r"), chromedp.KeyEvent("y"), click(w.tools("Гар", "[data-verdict=undo]"))))
	w.change(wikitest.Newbie, page1, "[[:en:Zhar]]", "[[:en:Other]]")
	w.saveInGadget(ctx, "змінилися: 1")
	w.run()
	w.want("Гар=open", "Дар=approved", "Жар=open")
	w.holds(page1, "{{нп|Дар||en|Dar (lake)}}")
}
