package night_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/apply"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

const (
	pat  = wikitest.Patroller
	col  = wikitest.Colleague
	stop = index + "/Stop"
)

// Each row is a case of words that must not lead to an edit, or must not ban a title.
func TestEditorsAreNotMisread(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, map[string]string{"Guatemala": "A country."},
		"Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar", "Дар=Dar", "Жар=Zhar", "Зар=Zar", "Кар=Kar", "Лар=Lar", "Мар=Mar")
	w.run()
	w.mark(pat, "Ар=ні, це інший ~~~~", "Бар=так ~~~~", "Вар=— а це точно та сама країна?", "Гар=так", "Дар=Так", "Жар=так", "Зар=ні",
		"Кар=ні, має бути [[:en:Guatemala]] ~~~~")
	w.change(pat, page1, "<!--9-->'''Рішення:'''", "<!--9-->'''Рішення: так'''")
	w.mark(pat, "Мар=так")
	w.mark(pat, "Мар=")
	w.mark(col, "Мар=так")
	w.reply(col, "Ар=\n: Згоден ~~~~", "Бар=\n: Помилка в статті «Наука», я вже виправив ~~~~")
	w.reply(pat, "Гар=\nСтоп! Я помилився, не застосовуйте ~~~~")
	w.run()
	w.reply(col, "Дар= ні, це не те")
	w.reply(pat, "Зар= скасувати")
	w.change(wikitest.Anonymous, page1, "[[:en:Zhar]]", "[[:en:Poo]]")
	w.reply(wikitest.Admin, "Жар=\n* ні")
	w.apply()
	w.want("Ар=rejected", "Бар=held", "Вар=open", "Гар=held", "Дар=rejected", "Жар=rejected", "Зар=open", "Кар=done", "Лар=done", "Мар=done")
	w.edited("Про Кар", "Про Лар", "Про Мар")
	w.holds("Про Кар", "|en|Guatemala}}")
	w.holds(page1, "Згоден", "Помилка в статті «Наука», я вже виправив", "а це точно та сама країна?", "Стоп! Я помилився", "це не те",
		"Хто вирішує", "збережено нижче як обговорення")
	if s := w.run(); s.Saves != 0 {
		t.Errorf("a repeated run: %v", s)
	}

	// Rejections reach the archive in date order, and can be taken back from there.
	w.Advance(4 * day)
	w.run()
	w.holds(index+"/Archive 1", "це інший", "Згоден")
	archive := w.UK.Text(index + "/Archive 1")
	if strings.Index(archive, "<td>Ар<") > strings.Index(archive, "<td>Кар<") {
		t.Errorf("out of order:\n%s", archive)
	}
	w.change(col, index+"/Archive 1", "</p>", "</p>\n* скасувати [[Ар]] ~~~~")
	p, err := apply.Reopen(t.Context(), w.job(), "дар")
	if w.must(err); p.Page != "1" {
		t.Errorf("%+v", p)
	}
	w.want("Ар=open", "Дар=open", "Жар=rejected")
	w.holds(page1, "над <b>Аром</b> уже", "Dar is a river")
	w.lacks(index+"/Archive 1", "<td>Ар<", "<td>Дар<")
}

func TestGapsInTheHistoryHold(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar")
	w.run()
	for name, gap := range map[string]func(){
		"a hidden revision": func() {
			before := w.UK.Text(page1)
			id := w.reply(col, "Ар=\n: ні")
			w.UK.Edit(wikitest.Admin, page1, before)
			w.UK.SQL("UPDATE revision SET rev_deleted = 1 WHERE rev_id = ?", id)
		},
		"a deleted page": func() { w.UK.Do(wikitest.Admin, mwapi.Params{"action": "delete", "title": page1}, nil) },
	} {
		w.mark(pat, "Ар=так", "Бар=ні")
		w.run()
		w.want("Ар=approved")
		gap()
		w.apply()
		if w.want("Ар=held", "Бар=rejected"); t.Failed() {
			t.Fatal("after", name)
		}
		w.holds(page1, "приховано або вилучено")
	}
	w.edited()
}

func TestHiddenWordsStayHidden(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar")
	w.run()
	w.reply(col, "Бар=\n: це озеро?")
	first := w.reply(wikitest.Anonymous, "Ар=\n: телефон 555")
	w.run()
	w.holds(page1, "телефон 555")
	last := w.UK.Edit(wikitest.Admin, page1, regexp.MustCompile(`\n.*телефон 555`).ReplaceAllString(w.UK.Text(page1), ""))
	w.UK.SQL("UPDATE revision SET rev_deleted = 1 WHERE rev_id >= ? AND rev_id < ?", first, last)
	w.run()
	w.holds(page1, "це озеро?")
	w.lacks(page1, "555", `rlb-by">?`)
}

func TestUnreadMarksOutliveChangesOfPlace(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar", "Дар=Dar")
	w.run()
	const moved, newIndex = "Користувач:Patroller/Чернетка", "Вікіпедія:Червоні посилання"
	w.mark(pat, "Ар=ні")
	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "move", "from": page1, "to": moved}, nil)
	w.run()
	w.want("Ар=rejected")
	// Somebody goes on working on the moved page.
	w.change(col, moved, "<!--2-->'''Рішення:'''", "<!--2-->'''Рішення:''' так")
	w.run()
	w.want("Бар=approved")
	w.holds(page1, "[[:Вар]]")

	w.mark(pat, "Вар=ні")
	w.config.Review.Language = "en"
	w.run()
	w.want("Вар=rejected")
	w.holds(page1, "Decision:")

	w.mark(pat, "Гар=no")
	w.config.Review.Page = newIndex
	w.run()
	w.want("Гар=rejected", "Бар=approved")
	w.holds(newIndex+"/1", "[[:Дар]]")
	w.holds(page1, "moved to [[:"+newIndex+"/1]]")
	if w.add(wikitest.Anonymous, stop, "стоп"); !w.stopped() {
		t.Error("the old stop page is ignored")
	}
}

func (w *world) stopped() bool {
	w.t.Helper()
	_, err := w.try()
	_, stopped := errors.AsType[*pagesync.StopError](err)
	if !stopped {
		w.must(err)
	}
	return stopped
}

// shown is a page as a reader sees it.
func (w *world) shown(title string) string {
	var reply struct{ Parse struct{ Text string } }
	w.UK.Do(wikitest.Anonymous, mwapi.Params{"action": "parse", "page": title, "prop": "text"}, &reply)
	return reply.Parse.Text
}

func TestStopPage(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar")
	// The stop comes after the night has begun.
	w.OnChanges = func() { w.UK.Edit(wikitest.Anonymous, stop, "стоп") }
	if !w.stopped() || len(w.UK.Contributions(wikitest.Bot)) > 0 {
		t.Fatal("the bot went on")
	}
	w.OnChanges = nil
	w.UK.Edit(pat, stop, "")
	w.run()
	w.holds(stop, "Щоб зупинити його")
	banner := func(want bool) {
		t.Helper()
		for _, page := range []string{index, page1} {
			if text := w.shown(page); strings.Contains(text, "Бота зупинено") != want {
				t.Errorf("want the banner to be %v:\n%s", want, text)
			}
		}
	}
	banner(false)

	// A second untrusted user adds to the stop, and blanks the page.
	w.add(wikitest.Anonymous, stop, "Бот псує статті")
	banner(true)
	w.add(wikitest.Newbie, stop, "Ой")
	w.UK.Edit(wikitest.Newbie, stop, "")
	for night := range 2 {
		if !w.stopped() {
			t.Errorf("night %d: a newcomer lifted someone else's stop", night)
		}
	}
	w.holds(stop, "Бот псує статті", "без права на це (Newbie)")
	banner(true)
	w.UK.Edit(pat, stop, "<!-- можна -->")
	w.run()
	banner(false)
	// A stop stays lifted, whatever becomes of the editor who lifted it.
	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "block", "user": pat, "expiry": "1 day"}, nil)
	w.run()
	w.UK.Edit(wikitest.Newbie, stop, "ой")
	w.UK.Edit(wikitest.Newbie, stop, "")
	w.run()
}
