package gadget_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

const (
	enter  = "\r"
	escape = "\x1b"
)

func (b *tab) isOn(row string) {
	b.t.Helper()
	if !b.has(row + ".rlb-current") {
		b.snapshot("failure")
		b.t.Fatalf("the keys act on %q, want %s", b.text(".rlb-current h3"), row)
	}
}

func TestTwoEditorsAtOnce(t *testing.T) {
	w := newWorld(t)
	w.redLinks("Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar", "Дар=Dar", "Жар=Zhar", "Зар=Zar", "Кар=Kar", "Лар=Lar")
	w.en["Dar (lake)"] = "A lake."
	w.publish()
	first := w.editor(wikitest.Patroller).openReview()
	// The wiki checks the syntax of a script that is pasted into common.js, and minifies it.
	w.UK.Edit(wikitest.Colleague, "User:"+wikitest.Colleague+"/common.js", w.script())
	second := w.browser(wikitest.Colleague).openReview()

	// Both start on the same row. One rejects two and approves one, and saves first.
	const reason = "так о 12:30, 5 січня <s>інша</s> ~~~~ {{x}} [[:en:Ar]]"
	first.press("r")
	first.write(reason)
	first.press(enter + "nys")
	first.shows(".rlb-status", "Збережено: 3")
	second.press("yc")
	second.write("Bar (river)")
	second.press(enter + "nys")
	second.shows(".rlb-status", "Збережено: 2", "Не збережено: 2")
	second.shows(w.row("Ар"), "Patroller: ні: "+reason, "Відхилено: Patroller", "Ваше рішення не збережено")
	second.isOn(w.row("Ар"))
	second.snapshot("conflict")

	// What they typed outlasts a reload, and Y alone still overrules nobody.
	second.openReview()
	second.shows(w.row("Бар"), "Ваше рішення не збережено")
	typed := evaluate[string](second, `(s) => document.querySelector(s).value`, w.row("Бар")+" input")
	if typed != "Bar (river)" {
		t.Errorf("the correction is now %q", typed)
	}
	second.click(w.button("Ар", "yield"))
	second.click(w.button("Бар", "approve"))
	second.press("ys")
	second.shows(".rlb-status", "Не збережено: 1")
	second.press("os")
	second.shows(w.row("Бар"), "Схвалено: Colleague")

	// U after Y takes back that Y, and not the next row's decision.
	first.openReview().isOn(w.row("Дар"))
	first.press("kyu")
	first.isOn(w.row("Гар"))
	first.shows(".rlb-bar", "(0)")
	// To undo someone else's decision takes a second, deliberate key.
	first.press("us")
	first.shows(w.row("Гар"), "Схвалено: Colleague", "Ваше рішення не збережено")

	// A correction that the bot would refuse is refused at once.
	first.press("ujc")
	complaints := map[string]string{"Dar#History": "«#»", "Dar|lake": "не може мати", "Category:Dar": "не стаття"}
	for typed, complaint := range complaints {
		first.write(typed)
		first.press(enter)
		first.isOn(w.row("Дар") + "[data-tone=open]")
		first.shows(w.row("Дар"), complaint)
		evaluate[bool](first, `() => document.execCommand('selectAll')`)
	}
	first.write("https://en.wikipedia.org/wiki/Dar_%28lake%29")
	first.press(enter)

	// A slip that was saved is taken back with the same key.
	first.press("nsus")
	if !first.has(w.row("Жар") + "[data-status=open]") {
		t.Errorf("after the undo the row shows %q", first.text(w.row("Жар")))
	}

	// A row that has been tampered with cannot be approved, and a stranger's "yes" is none.
	w.change(wikitest.Newbie, reviewPage, "[[:en:Zar]]", "[[:en:Other]]")
	w.mark(wikitest.Newbie, "Кар=так")
	first.press("jys")
	first.shows(w.row("Зар"), "Хтось змінив")
	first.shows(w.row("Кар"), "Newbie не зараховуються")
	first.press("u")

	// No key decides a row that is off the screen, or other than the one with the focus.
	first.do(chromedp.Focus(chromedp.CSS(w.row("Лар") + " a")))
	first.isOn(w.row("Лар"))
	evaluate[bool](first, `() => {
		scrollTo(0, 0);
		return document.body.dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyN', bubbles: true}));
	}`)
	first.shows(".rlb-bar", "(0)")
	first.isOn(w.row("Ар"))

	w.night()
	w.want("Ар=rejected", "Бар=approved", "Вар=rejected", "Гар=approved", "Дар=approved", "Жар=open", "Зар=open",
		"Кар=open", "Лар=open")
	if d := w.proposal("Ар").Decision; d.User != wikitest.Patroller || d.Reason != reason {
		t.Errorf("the rejection is %+v", d)
	}
	if target := w.proposal("Дар").Target(); target != "Dar (lake)" {
		t.Errorf("the correction is %q", target)
	}

	// The page that was open through the night refuses a row whose match has changed.
	second.click(w.button("Дар", "reject"))
	second.press("s")
	second.shows(w.row("Дар"), "Оновіть")
}

func TestOneKeyForEachRow(t *testing.T) {
	rows := size(12, 100)
	w := newWorld(t)
	for i := range rows {
		name := wikitest.Named(i)
		w.redLinks(fmt.Sprint(name.UK, "=", name.EN))
	}
	w.publish()
	editor := w.editor(wikitest.Patroller).openReview()
	want := make([]string, rows)
	for i, a := range w.answers {
		key, status := "y", "approved"
		if i%3 == 0 {
			key, status = "n", "rejected"
		}
		editor.press(key)
		want[i] = a.Title + "=" + status
	}
	editor.press("s")
	editor.shows(".rlb-status", fmt.Sprint("Збережено: ", rows))
	if edits := w.edits(wikitest.Patroller, reviewPage); editor.presses != rows+1 || edits != 1 {
		t.Errorf("it took %d keys and %d edits", editor.presses, edits)
	}
	w.night()
	w.want(want...)
}

func TestUpkeepAndArchiveOnAPhone(t *testing.T) {
	w := newWorld(t)
	w.redLinks("Ар=Ar", "Бар=Bar", "Електрокардіографічний комплекс=Electrocardiographic complex")
	w.en["Ar River"] = "A river."
	w.publish()
	w.mark(wikitest.Patroller, "Ар=так", "Бар=так", "Електрокардіографічний комплекс=так")
	editor := w.editor(wikitest.Patroller).openReview()
	editor.press("ayyy")
	w.night()
	w.EN.Do(wikitest.Admin, mwapi.Params{"action": "move", "from": "Ar", "to": "Ar (town)"}, nil)
	w.UK.Edit(wikitest.Admin, "Бар", "Річка. [[en:Bar]]")
	w.night()

	editor.resize(360, 640)
	for _, title := range []string{index, index + "/Archive 1"} {
		editor.visit(title, "&useskin=minerva", ".mw-parser-output")
		widest := evaluate[float64](editor, `() => Math.max(...[...document.querySelectorAll('.mw-parser-output *')]
			.map((e) => e.getBoundingClientRect().right))`)
		if widest > 360 {
			t.Errorf("%s is %v px wide", title, widest)
		}
	}
	// Only a foreign article that has moved or gone can be corrected.
	editor.visit(index+"/Upkeep 1", "&useskin=minerva", ".rlb-bar[aria-busy=false]")
	if editor.has(w.button("Бар", "correct")) {
		t.Error("a template that becomes a plain link can be corrected")
	}
	// A tap does not scroll away from the buttons of a row that is taller than the screen.
	editor.resize(360, 300)
	editor.click(w.button("Ар", "reject"))
	editor.fitsScreen(w.row("Ар") + " input")
	editor.click(w.button("Ар", "correct"))
	editor.write("Ar River")
	editor.click(".rlb-bar [data-name=save]")
	w.night()
	editor.visit(index+"/Upkeep 1", "", ".rlb-bar[aria-busy=false]")
	editor.press("ay")
	w.holds("Про Ар", "{{нп|Ар|Аром|en|Ar River}}")
}
