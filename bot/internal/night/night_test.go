package night_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify/wikidata"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

func TestLiveCheck(t *testing.T) {
	w := newWorld(t)
	w.redLinks(map[string]string{
		"Синій": "Уже є.", "Велмар": "Річка. [[en:Translated]]",
		"Про Готов":    "Над {{нп|Готов||en|Ready}}.",
		"Шаблон:Річки": "[[Навбокс]]", "Про Навбокс": "{{Річки}}",
		"Про Захист": "Є [[Захист]].", "Вилучен": "Буде вилучено.",
	}, map[string]string{
		"Senses": "__DISAMBIG__", "Part": "#REDIRECT [[Velmar#Part]]", "Old": "#REDIRECT [[New]]", "New": "New is a lake.",
		"Translated": "A river. [[uk:Велмар]]",
	}, "Вельмар=Velmar", "Синій=Blue", "Сенс=Senses", "Розділ=Part", "Стар=Old", "Перекл=Translated",
		"Готов=Ready", "Навбокс=Navbox", "Захист=Salted", "Вилучен=Deleted", "Сумнів=Doubt", "Слабк=Weak", "Зник=Gone")
	w.answers[10].Flags, w.answers[11].Probability, w.answers[12].Match = []answer.Flag{answer.Ambiguous}, 0.9, "Nowhere"
	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "protect", "title": "Захист", "protections": "create=sysop"}, nil)
	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "delete", "title": "Вилучен"}, nil)

	if s := w.run(); s.Proposed != 6 || s.Dropped != 5 {
		t.Errorf("first night: %v", s)
	}
	w.want("Вельмар=open", "Синій=", "Сенс=", "Розділ=", "Готов=", "Сумнів=", "Слабк=", "Зник=")
	w.holds(page1, "{{нп|Вельмар||en|Velmar}}", "над <b>Вельмаром</b> уже", "Velmar is a river", "[[:Про Вельмар]]", "Вельмар ≈ Velmar",
		"{{нп|Стар||en|New}}", "[[Велмар|Перекл]]", "[[:Шаблон:Річки]]", "захищено від створення", "вилучали")
	w.holds(index, "Нових пропозицій: 6", w.now.UTC().Format("2006-01-02 15:04"))

	w.now = w.now.Add(day / 8)
	if s := w.run(); s.Saves != 0 || s.Dropped != 0 {
		t.Errorf("a second run with nothing new: %v", s)
	}
	w.now = w.now.Add(day)
	if s := w.run(); s.Saves != 1 {
		t.Errorf("the next night should only note itself: %v", s)
	}
	w.holds(index, w.now.UTC().Format("2006-01-02 15:04"))
	w.now = w.now.Add(20 * day)
	if s := w.run(); s.Dropped != 4 {
		t.Errorf("all but the link that is a template should be checked again: %v", s)
	}
}

func TestLifeOfProposals(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, map[string]string{"Better": "A lake.", "Alias": "#REDIRECT [[Better]]"},
		"Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar", "Дар=Dar", "Жар=Zhar", "Зар=Zar", "Кар=Kar")
	w.run()
	w.mark(wikitest.Patroller, "Ар=Так. ~~~~", "Бар=ні, це інша річка", "Вар=[[:en:Alias]]", "Гар=[[:en:Nothing]]", "Кар=+")
	w.UK.Edit(wikitest.Newbie, "Про Дар", "Над {{нп|Дар|Даром|en|Dar}}.")
	w.UK.Edit(wikitest.Newbie, "Жар", "Річка.")
	w.run()
	w.want("Ар=approved", "Бар=rejected", "Вар=approved", "Гар=open", "Дар=fixed", "Жар=fixed", "Зар=open")
	w.holds(page1, "це інша річка", "{{нп|Вар||en|Better}}", "статті «Nothing» не існує")
	w.holds(page1+"/edits", "{{нп|Вар|Варом|en|Better}}")
	w.holds(index+"/Archive 1", "Дар", "Виправлено вручну")

	// One edit is made and taken back between two runs.
	red := w.UK.Text("Про Кар")
	w.UK.Edit(wikitest.Patroller, "Про Кар", "Над {{нп|Кар|Каром|en|Kar}}.")
	w.UK.Edit(wikitest.Trusted, "Про Кар", red)
	w.UK.Edit(wikitest.Patroller, "Про Ар", "Над {{нп|Ар|Аром|en|Ar}}.")
	w.mark(wikitest.Patroller, "Вар=скасувати")
	w.run()
	w.want("Ар=done", "Вар=open", "Кар=reverted")
	if s := w.run(); s.Saves != 0 {
		t.Errorf("a repeated run: %v", s)
	}

	w.now = w.now.Add(100 * day)
	w.run()
	w.want("Ар=done", "Бар=rejected", "Зар=expired", "Кар=reverted")
	w.holds(page1, "немає пропозицій")
	// A revert long afterwards is found when the title's turn comes again.
	w.UK.Edit(wikitest.Trusted, "Про Ар", "Над [[Ар]]ом.")
	w.now = w.now.Add(500 * day)
	w.run()
	w.want("Ар=reverted", "Бар=rejected", "Зар=open", "Кар=reverted")
	if edits := w.articleEdits(); len(edits) > 0 {
		t.Errorf("the bot edited %v", edits)
	}
}

func TestQueueIsBoundedAndSplit(t *testing.T) {
	w := newWorld(t)
	w.config.Review.RowsPerPage, w.config.Review.MaxOpen = 2, 3
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar", "Дар=Dar")
	w.run()
	w.want("Вар=open", "Гар=")
	w.holds(index+"/2", "[[:Вар]]")
	w.mark(wikitest.Admin, "Ар=ні")
	w.run()
	w.want("Гар=open", "Дар=")
	w.holds(index, "0 %")
}

func TestConnect(t *testing.T) {
	w := newWorld(t)
	w.UK.Import(map[string]string{"Миша": "'''Миша''' — гризун.", "Рись": "'''Рись''' — кіт."})
	w.EN.Import(map[string]string{"Mouse": "A '''mouse''' is a rodent.", "Lynx": "A cat."})
	w.answers = []answer.Answer{
		{Title: "Миша", Match: "Mouse", Kind: answer.Connect, Probability: 0.99},
		{Title: "Рись", Match: "Lynx", Kind: answer.Connect, Probability: 0.99},
	}
	w.run()
	w.holds(index+"/Wikidata 1", "Миша — гризун.", "A mouse is a rodent.", "wikidata.org/wiki/Special:")
	w.mark(wikitest.Patroller, "Миша=так", "Рись=ні")
	w.run()
	w.want("Миша=approved", "Рись=rejected")
	w.UK.Edit(wikitest.Patroller, "Миша", "Гризун. [[en:Mouse]]")
	w.run()
	w.want("Миша=done")
}

func TestWikidata(t *testing.T) {
	w := newWorld(t)
	w.redLinks(map[string]string{"Варта": "Річка."}, map[string]string{"Var": "A river. [[uk:Варта]]"}, "Ар=Ar", "Бар=Bar", "Вар=Var")
	server := httptest.NewServer(http.HandlerFunc(func(reply http.ResponseWriter, _ *http.Request) {
		io.WriteString(reply, `{"entities":{
			"Q1":{"id":"Q1","labels":{"uk":{"value":"Ар"}},"sitelinks":{"enwiki":{"title":"Ar"}}},
			"Q2":{"id":"Q2","sitelinks":{"enwiki":{"title":"Bar"},"ukwiki":{"title":"Інше"}}},
			"Q3":{"id":"Q3","sitelinks":{"enwiki":{"title":"Var"},"ukwiki":{"title":"Варта"}}}}}`)
	}))
	defer server.Close()
	w.config.Wikidata.API = server.URL
	o := w.options()
	o.Wikidata = wikidata.New(w.config)
	_, err := night.Run(t.Context(), o)
	w.must(err)
	w.want("Ар=open", "Бар=", "Вар=open")
	w.holds(page1, "Ар ≈ Ar; Вікідані це підтверджують", "[[Варта|Вар]]")
}

func TestStopPage(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar")
	stopped := func(o night.Options) bool {
		_, err := night.Run(t.Context(), o)
		_, stopped := errors.AsType[*pagesync.StopError](err)
		return stopped
	}
	// The stop comes after the night has begun.
	o := w.options()
	o.Supply = func(context.Context, []answer.Verdict) (night.Source, error) {
		w.UK.Edit(wikitest.Anonymous, index+"/Stop", "стоп")
		return w, nil
	}
	if !stopped(o) || len(w.UK.Contributions(wikitest.Bot)) > 0 {
		t.Fatal("the bot went on")
	}
	if w.UK.Edit(wikitest.Newbie, index+"/Stop", ""); !stopped(w.options()) {
		t.Error("a newcomer lifted someone else's stop")
	}
	w.UK.Edit(wikitest.Patroller, index+"/Stop", "<!-- можна -->")
	w.run()
	w.holds(page1, "[[:Ар]]")
	w.UK.Edit(wikitest.Newbie, index+"/Stop", "ой")
	w.UK.Edit(wikitest.Newbie, index+"/Stop", "")
	w.run()
}

// The editor saves between the bot's reading of the page and its own edit.
func TestMarkDuringRefreshSurvives(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar")
	w.run()
	for _, c := range []struct{ before, during, want string }{
		{"Гар=ні", "Ар=так", "Ар=approved"},   // the wiki merges the two
		{"Бар=так", "Бар=ні", "Бар=rejected"}, // they conflict
	} {
		w.mark(wikitest.Patroller, c.before)
		o := w.options()
		o.Supply = func(context.Context, []answer.Verdict) (night.Source, error) {
			check, done := o.Source.BeforeWrite, false
			o.Source.BeforeWrite = func(ctx context.Context) error {
				if !done {
					done = true
					w.mark(wikitest.Patroller, c.during)
				}
				return check(ctx)
			}
			return w, nil
		}
		_, err := night.Run(t.Context(), o)
		w.must(err)
		w.want(c.want)
		if s := w.run(); s.Saves != 0 || strings.Count(w.UK.Text(page1), "rlb-row") != 4 {
			t.Errorf("%v\n%s", s, w.UK.Text(page1))
		}
	}
}

func TestProtectedPageKeepsNoOtherBack(t *testing.T) {
	w := newWorld(t)
	w.config.Review.RowsPerPage = 1
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar")
	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "protect", "title": page1, "protections": "create=sysop"}, nil)
	if _, err := night.Run(t.Context(), w.options()); err == nil || !strings.Contains(err.Error(), page1) {
		t.Errorf("error: %v", err)
	}
	w.holds(index+"/2", "[[:Бар]]")
}

// A new store numbers its rows from 1 again, while the page's history still
// holds marks under those numbers.
func TestNewStoreIgnoresOldMarks(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar")
	w.run()
	w.mark(wikitest.Patroller, "Ар=ні")
	var err error
	w.store.Close()
	w.store, err = store.OpenMemory(t.Context())
	w.must(err)
	w.answers = w.answers[1:]
	w.run()
	if p := w.proposal("Бар"); p.ID != 1 || p.Status != proposal.Open {
		t.Errorf("%+v", p)
	}
}
