package night_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/status"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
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
	w.Answers[10].Flags, w.Answers[11].Probability, w.Answers[12].Match = []answer.Flag{answer.Ambiguous}, 0.9, "Nowhere"
	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "protect", "title": "Захист", "protections": "create=sysop"}, nil)
	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "delete", "title": "Вилучен"}, nil)

	if s := w.run(); s.Proposed != 6 || s.Dropped != 5 {
		t.Errorf("first night: %v", s)
	}
	w.want("Вельмар=open", "Синій=", "Сенс=", "Розділ=", "Готов=", "Сумнів=", "Слабк=", "Зник=")
	w.holds(page1, "{{нп|Вельмар||en|Velmar}}", "над <b>Вельмаром</b> уже", "Velmar is a river", "[[:Про Вельмар]]", "Вельмар ≈ Velmar",
		"{{нп|Стар||en|New}}", "[[Велмар|Перекл]]", "цій статті відповідає [[:en:Translated]]", "[[:Шаблон:Річки]]", "захищено від створення", "вилучали")
	w.holds(index, "Нових пропозицій: 6", w.Now().UTC().Format(time.DateOnly))

	w.Advance(day / 8)
	if s := w.run(); s.Saves != 0 || s.Dropped != 0 {
		t.Errorf("a second run with nothing new: %v", s)
	}
	w.Advance(day)
	if s := w.run(); s.Saves != 1 {
		t.Errorf("the next night should only note itself: %v", s)
	}
	w.holds(index, w.Now().UTC().Format(time.DateOnly))
	w.Advance(20 * day)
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
	w.want("Ар=done", "Вар=open", "Кар=held")
	w.holds(page1, "редагування у статті «Про Кар» відкинуто (Trusted)")
	if s := w.run(); s.Saves != 0 {
		t.Errorf("a repeated run: %v", s)
	}

	w.Advance(100 * day)
	w.run()
	w.want("Ар=done", "Бар=rejected", "Зар=expired", "Кар=expired")
	w.holds(page1, "немає пропозицій")
	// A revert long afterwards is found when the title's turn comes again.
	w.UK.Edit(wikitest.Trusted, "Про Ар", "Над [[Ар]]ом.")
	w.Advance(500 * day)
	w.run()
	w.want("Ар=held", "Бар=rejected", "Зар=open", "Кар=expired")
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
	w.Answers = []answer.Answer{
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
	w.run()
	w.want("Ар=open", "Бар=", "Вар=open")
	w.holds(page1, "Ар ≈ Ar; Вікідані це підтверджують", "[[Варта|Вар]]")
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
		w.proxy = w.UK.Proxy()
		w.proxy.Set(wikitest.Before(func(wikitest.Request) { w.mark(wikitest.Patroller, c.during) }).Times(1, "edit"))
		w.run()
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
	if _, err := w.try(); err == nil || !strings.Contains(err.Error(), page1) {
		t.Errorf("error: %v", err)
	}
	w.holds(index+"/2", "[[:Бар]]")
	w.holds(index, "не прийняла")
}

func TestInterlanguageLinksToRedirects(t *testing.T) {
	w := newWorld(t)
	w.redLinks(map[string]string{
		"Банда": "Банда. [[en:Gang]]", "Бонні": "#REDIRECT [[Банда]]", "Стара": "#REDIRECT [[Нова]]", "Нова": "Річка. [[en:Moved]]",
	}, map[string]string{
		"Gang": "A gang. [[uk:Банда]]", "Clyde": "#REDIRECT [[Gang]]", "Bonnie": "A robber. [[uk:Бонні]]",
		"Car": "A car. [[uk:Банда#Авто]]", "Moved": "A river. [[uk:Стара]]",
	}, "Клайд=Clyde", "Паркер=Bonnie", "Авто=Car", "Інакша=Moved")
	w.run()
	w.want("Клайд=")
	w.holds(page1, "{{нп|Паркер||en|Bonnie}}", "{{нп|Авто||en|Car}}", "[[Нова|Інакша]]")
	w.lacks(page1, "[[Банда|")
}

func TestOnlyWantedProposals(t *testing.T) {
	w := newWorld(t)
	w.redLinks(map[string]string{"Хроніка": "[[Ар]] [[Дар]]", "Інший сенс": "[[Ар]]", "Своя": "[[Яр]] [[Шар]]"},
		map[string]string{"Yar": "A ravine.", "Shar": "A ball."},
		"Ар=Ar", "1984=1984", "12 березня=March 12", "1990-ті=1990s", "Аполлон 11=Apollo 11", "Список річок=List of rivers", "Дар=Dar")
	w.Answers[0].Misfits = []string{"Інший сенс"}
	w.UK.Edit(wikitest.Patroller, index+"/Leave alone", "* Список *\n* [[Хроніка]]")
	w.add(wikitest.Newbie, index+"/Leave alone", "* [[Ар]]")
	w.run()
	w.want("Ар=open", "1984=", "12 березня=", "1990-ті=", "Аполлон 11=open", "Список річок=")
	w.holds(page1, `означає інше: <span class="rlb-misfit">[[:Інший сенс]]`)
	w.lacks(page1, "Хроніка")
	w.holds(index, "Newbie не належить")

	w.add(wikitest.Colleague, index+"/Pairs", "* [[Яр]] → [[:en:Yar]]\n* щось\n* [[Ар]] → [[:en:Shar]]\n* [[Кар]] → [[:en:Nowhere]]")
	w.add(wikitest.Colleague, page1, "=== [[:Шар]] → [[:en:Shar]] ===")
	w.mark(wikitest.Patroller, "Ар=так", "Дар=так")
	w.add(wikitest.Colleague, index+"/Leave alone", "* Дар")
	w.run()
	w.want("Яр=open", "Шар=open", "Дар=held")
	w.holds(index, "не може прочитати", "вже є інша пропозиція", "статті «Nowhere» не існує")
	w.apply()
	w.edited("Про Ар")
}

func TestFailuresShowOnTheIndex(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar")
	w.OnRefresh = func() error { return errors.New("/secret/dumps is empty") }
	if _, err := w.try(); err == nil {
		t.Error("the night passed for complete")
	}
	w.holds(index, "не зміг прочитати найновіші дампи")
	w.lacks(index, "secret")
	if s, _ := w.try(); s.Saves != 0 {
		t.Errorf("the same failure again: %v", s)
	}
	st, err := status.Read(t.Context(), w.store, w.Now())
	if w.must(err); st.LastNight.Worked || !strings.Contains(st.LastNight.Error, "is empty") {
		t.Errorf("%+v", st.LastNight)
	}

	// Indexing is killed, night after night.
	w.OnRefresh = func() error { panic("killed") }
	for _, title := range []string{"Ар", "Бар"} {
		w.mark(wikitest.Patroller, title+"=ні")
		func() {
			defer func() { recover() }()
			w.run()
		}()
		w.holds(page1, fmt.Sprintf(`id="rlb-%d" data-kind="template" data-status="rejected"`, w.proposal(title).ID))
	}
	w.holds(index, "не закінчив")
	w.OnRefresh = nil
	w.run()
	w.lacks(index, "⚠")
}

// Only a script under the bot's own user page is safe to tell editors to load.
func TestGadgetIsAdvertisedOnlyWhereItIsSafe(t *testing.T) {
	w := newWorld(t)
	w.config.Review.Page = "Вікіпедія:Червоні посилання"
	w.UK.Edit(wikitest.Newbie, w.config.Review.Page+"/gadget.js", "alert( 1 );")
	w.run()
	w.lacks(w.config.Review.Page, "importScript")
	w.UK.Edit(wikitest.Bot, index+"/gadget.js", "// The gadget.")
	w.run()
	w.holds(w.config.Review.Page, `importScript( "`+index+`/gadget.js" )`)
}

func TestRequestsForNewProposals(t *testing.T) {
	const rows = 100
	w := newWorld(t)
	var pairs []string
	for i := range rows {
		name := wikitest.Named(i)
		pairs = append(pairs, name.UK+"="+name.EN)
	}
	w.redLinks(nil, nil, pairs...)
	first, quiet := w.run(), w.run()
	t.Logf("%d proposals took %d requests, and a quiet night %d", first.Proposed, first.Requests, quiet.Requests)
	if first.Proposed != rows || first.Requests > 40 || quiet.Requests > 30 {
		t.Errorf("first: %v\nthen: %v", first, quiet)
	}
}
