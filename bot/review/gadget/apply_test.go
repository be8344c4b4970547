package gadget_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

const canPublish = "dialog [data-name=yes]:not([hidden])"

// fitsScreen checks that an element can be seen whole, without scrolling it or the page.
func (b *tab) fitsScreen(selector string) {
	b.t.Helper()
	if !evaluate[bool](b, `(s) => {
		const e = document.querySelector(s), box = e.getBoundingClientRect();
		const onTop = (y) => e.contains(document.elementFromPoint(box.left + box.width / 2, y));
		return box.left >= 0 && box.right <= innerWidth && onTop(box.top + 2) && onTop(box.bottom - 2) &&
			e.scrollHeight <= e.clientHeight + 1;
	}`, selector) {
		b.snapshot("failure")
		b.t.Fatalf("%s does not fit on the screen", selector)
	}
}

func TestOneKeyForEachArticle(t *testing.T) {
	articles := size(6, 43)
	w := newWorld(t)
	w.redLinks("Вар=Var")
	filler := strings.Repeat("Довгий абзац про історію краю. ", 100)
	for i := 1; i < articles; i++ {
		w.uk[fmt.Sprint("Село ", i)] = filler + "Тут тече [[Вар]]. " + filler
	}
	w.publish()
	editor := w.editor(wikitest.Patroller).openReview()
	editor.press("ya")
	for editor.has("dialog") {
		editor.fitsScreen("dialog .cdx-dialog__body")
		editor.press("y")
	}
	editor.shows(".rlb-status", fmt.Sprint("Відредаговано сторінок: ", articles))
	if editor.presses != articles+2 {
		t.Errorf("it took %d keys", editor.presses)
	}
	w.holds("Село 5", filler+"Тут тече {{нп|Вар||en|Var}}. Довгий")
	w.night()
	w.want("Вар=done")

	// When the English article is renamed, the repair is applied in the same way.
	w.Advance(24 * time.Hour)
	w.EN.Do(wikitest.Admin, mwapi.Params{"action": "move", "from": "Var", "to": "Var River"}, nil)
	w.night()
	editor.logIn(wikitest.Patroller)
	editor.visit(index+"/Upkeep 1", "", ".rlb-bar[aria-busy=false]")
	editor.press("yay")
	w.holds("Про Вар", "{{нп|Вар|Варом|en|Var River}}")
}

func TestAppliesOnlyWhatIsApprovedNow(t *testing.T) {
	w := newWorld(t)
	w.redLinks("Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar", "Дар=Dar", "Жар=Zhar", "Зар=Zar", "Кар=Kar")
	w.uk["Про Ар"] = "<nowiki>[[Ар]]</nowiki> Над [[Ар]]ом, $& [[Бар]], [[Вар]], [[Гар]], [[Дар]], [[Жар]] і [[Зар]]."
	w.publish()
	w.mark(wikitest.Colleague, "Ар=так", "Вар=так", "Гар=так", "Дар=так", "Жар=так", "Зар=так")
	w.night()
	editor := w.editor(wikitest.Patroller).openReview()

	// None of this has been read by the bot, nor is it on the editor's screen.
	w.mark(wikitest.Admin, "Бар=так --~~~~", "Вар=\n* ні", "Гар=\n* скасувати",
		"Дар=\n* [[:en:Zar]]", "Жар=\n: Це точно та річка?")
	w.mark(wikitest.Newbie, "Кар=так", "Ар=\n* ні")
	w.change(wikitest.Newbie, reviewPage+"/edits", "|en|Ar}}", "|en|Forged}}")
	editor.click(w.button("Ар", "apply"))
	editor.shows("dialog", "Про Ар", "1 з 3", "{{нп|Ар|Аром|en|Ar}}", "{{нп|Бар||en|Bar}}", "{{нп|Зар||en|Zar}}")
	editor.snapshot("apply")

	// A "no" arrives while the diff is on the screen.
	w.mark(wikitest.Admin, "Зар=\n* ні, це місто")
	editor.press("y")
	editor.shows("dialog", "«Зар» більше не схвалена")
	if n := w.edits(wikitest.Patroller, "Про Ар"); n != 0 {
		t.Fatalf("the article has %d edits", n)
	}
	// An edit elsewhere in the article is kept, and needs no second look.
	w.UK.Edit(wikitest.Trusted, "Про Ар", w.uk["Про Ар"]+"\n\nНове.")
	editor.press("y")
	w.holds("Про Ар", "<nowiki>[[Ар]]</nowiki> Над {{нп|Ар|Аром|en|Ar}}, $& {{нп|Бар||en|Bar}}, "+
		"[[Вар]], [[Гар]], [[Дар]], [[Жар]] і [[Зар]].\n\nНове.")

	// A second tab knows what the one edit did for both rows, and the first what the second did.
	other := editor.another().openReview()
	other.shows(w.row("Ар"), "Відредаговано: 1 з 1")
	other.shows(w.row("Бар"), "Відредаговано: 1 з 2")
	other.press("ay")
	editor.press("y")
	editor.shows(".rlb-status", "Відредаговано сторінок: 1")
	if n := w.edits(wikitest.Patroller, "Про Бар"); n != 1 {
		t.Errorf("the article has %d edits", n)
	}

	// An edit that somebody took back is not offered again.
	w.UK.Edit(wikitest.Anonymous, "Про Бар", w.uk["Про Бар"])
	editor.openReview().press("a")
	editor.shows("dialog", "уже скасували")
	if editor.has(canPublish) {
		t.Error("the reverted edit can be published")
	}
	editor.press(escape)

	// A hidden revision may have held a "no".
	hidden := w.mark(wikitest.Admin, "Кар=\n: ?")
	w.mark(wikitest.Admin, "Кар=\n: !")
	w.UK.Do(wikitest.Admin, mwapi.Params{
		"action": "revisiondelete", "type": "revision", "ids": fmt.Sprint(hidden), "hide": "content",
	}, nil)
	editor.openReview().shows(w.row("Бар"), "Призупинено")
	editor.press("a")
	editor.shows(".rlb-status", "не лишилося")
}

func TestExistingArticlesAndNavboxes(t *testing.T) {
	w := newWorld(t)
	w.misspelt("Вельмар", "Велмар", "Velmar")
	w.misspelt("Дельмар", "Делмар", "Delmar")
	w.misspelt("Кельмар", "Келмар", "Kelmar")
	w.redLinks("Вар=Var")
	w.uk["Шаблон:Річки"] = "Річки: [[Вар]]"
	w.uk["Яр"] = "{{Річки}}"
	w.publish()
	editor := w.editor(wikitest.Patroller)

	// On a phone, in night mode, with no keyboard.
	w.UK.Do(wikitest.Patroller, mwapi.Params{"action": "options", "change": "vector-theme=night"}, nil)
	editor.resize(360, 640)
	for _, skin := range []string{"minerva", "vector-2022"} {
		editor.visit(reviewPage, "&useskin="+skin, ".rlb-bar[aria-busy=false]")
		editor.snapshot("phone-" + skin)
		editor.fitsScreen(w.button("Вар", "correct"))
		editor.click(w.row("Кельмар") + " .rlb-ready")
		editor.press("j")
		editor.fitsScreen(w.button("Кельмар", "correct"))
	}
	choices := map[string]string{"Вельмар": "approve", "Дельмар": "respell", "Кельмар": "redirect", "Вар": "approve"}
	for title, choice := range choices {
		editor.click(w.button(title, choice))
	}
	editor.click(".rlb-bar [data-name=save]")
	editor.snapshot("phone-saved")
	if height := evaluate[int](editor, `() => document.querySelector('.rlb-bar').offsetHeight`); height > 640/6 {
		t.Errorf("the bar is %d px high", height)
	}
	editor.click(".rlb-bar [data-name=apply]")
	editor.snapshot("phone-apply")
	for editor.has("dialog") {
		editor.fitsScreen(canPublish)
		editor.click(canPublish)
	}
	w.holds("Про Вельмар", "[[Велмар|Вельмар]]")
	w.holds("Про Дельмар", "[[Делмар]]")
	w.holds("Про Кельмар", "[[Кельмар]]")
	w.holds("Кельмар", "[[Келмар]]")
	w.holds("Шаблон:Річки", "{{нп|Вар||en|Var}}")
	w.night()
	w.want("Вельмар=done", "Дельмар=done", "Кельмар=done", "Вар=done")
}

func TestFailuresInPlainWords(t *testing.T) {
	w := newWorld(t)
	w.redLinks("Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar", "Дар=Dar")
	w.publish()
	editor := w.editor(wikitest.Patroller).openReview()
	connect := func(online bool) {
		patterns := []*network.BlockPattern{{URLPattern: w.UK.API + "*", Block: !online}}
		call(editor, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: patterns})
	}

	editor.press("yyyyy")
	connect(false)
	editor.press("s")
	editor.shows(".rlb-bar", "Немає зв'язку", "(5)")
	connect(true)
	w.UK.ExpireSessions()
	editor.press("s")
	editor.shows(".rlb-bar", "Ви вийшли із системи", "(5)")
	editor.another().logIn(wikitest.Patroller)

	// The wiki saves, and its reply is lost: the second try adds nothing.
	evaluate[bool](editor, `() => {
		const post = mw.Api.prototype.postWithEditToken;
		mw.Api.prototype.postWithEditToken = function (params) {
			mw.Api.prototype.postWithEditToken = post;
			return post.call(this, params).then(() => $.Deferred().reject('http', {xhr: {status: 503}}));
		};
		return true;
	}`)
	editor.press("s")
	editor.shows(".rlb-status", "На сервері вікі збій")
	editor.press("s")
	editor.shows(".rlb-bar", "Збережено: 5", "(0)")
	if n := w.edits(wikitest.Patroller, reviewPage); n != 1 {
		t.Errorf("the decisions took %d edits", n)
	}

	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "protect", "title": "Про Ар", "protections": "edit=sysop"}, nil)
	w.UK.Edit(wikitest.Trusted, "Про Бар", w.uk["Про Бар"]+" Знову над [[Бар]]ом.")
	editor.click(".rlb-bar [data-name=apply]")
	editor.shows("dialog", "Про Ар", "захищено")
	editor.press("yn")
	editor.shows("dialog", "«Про Бар» змінено")
	editor.press("yn")

	w.UK.ReadOnly("maintenance")
	editor.press("y")
	editor.shows("dialog", "Про Вар", "технічне обслуговування")
	w.UK.ReadOnly("")
	w.UK.Configure(`$wgMainCacheType = CACHE_DB; $wgRateLimits = [ 'edit' => [ 'user' => [ 2, 600 ] ] ];`)
	editor.press("yyy")
	editor.shows("dialog", "Про Гар", "обмежує частоту")
	w.UK.Configure("")
	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "block", "user": wikitest.Patroller, "reason": "Перевірка"}, nil)
	// The approvals of a blocked editor do not count.
	editor.openReview().shows(w.row("Гар"), "не зараховуються")

	edited := slices.DeleteFunc(w.UK.Contributions(wikitest.Patroller), func(title string) bool {
		return !strings.HasPrefix(title, "Про ")
	})
	if !slices.Equal(edited, []string{"Про Вар"}) {
		t.Errorf("the articles edited are %v", edited)
	}
}
