package upkeep

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// A world is the two wikis, and the options with which upkeep looks at them.
type world struct {
	*testing.T
	*wikitest.Lab
	Options
	known map[string]bool
}

func newWorld(t *testing.T) *world {
	lab := wikitest.Start(t)
	w := &world{T: t, Lab: lab, known: map[string]bool{}}
	w.Options = Options{
		Source: lab.UK.Client(), Target: lab.EN.Client(), Profile: profile.Builtin("uk"), Language: "en",
		Data: t.TempDir(), Known: func(f Finding) bool { return w.known[f.Key()] },
	}
	return w
}

func (w *world) options() Options {
	o := w.Options
	o.Now = w.Lab.Now()
	return o
}

// expect runs a night, and compares its findings, in any order, with lines as [describe] writes them.
func (w *world) expect(want ...string) []Finding {
	w.Helper()
	findings, err := Find(w.Context(), w.options())
	if err != nil {
		w.Fatal(err)
	}
	w.compare(findings, want)
	return findings
}

// recheck passes the findings through JSON, as the store does.
func (w *world) recheck(findings []Finding, want ...string) []Finding {
	w.Helper()
	var stored []Finding
	text, _ := json.Marshal(findings)
	if err := json.Unmarshal(text, &stored); err != nil {
		w.Fatal(err)
	}
	now, err := Recheck(w.Context(), w.options(), stored)
	if err != nil {
		w.Fatal(err)
	}
	now = slices.DeleteFunc(now, func(f Finding) bool { return f.Cause == "" })
	w.compare(now, want)
	return now
}

func (w *world) compare(findings []Finding, want []string) {
	w.Helper()
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), describe(findings)); diff != "" {
		w.Fatal(diff)
	}
}

func describe(findings []Finding) (lines []string) {
	for _, f := range findings {
		line := fmt.Sprintf("%s %s in %s", f.Name(), f.Cause, strings.Join(f.Articles, ", "))
		if f.Repair != nil {
			line += ": " + f.Repair.Sample(profile.Builtin("uk"))
		}
		if !f.Wait.IsZero() {
			line += " (waiting)"
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	return lines
}

func (w *world) take(findings []Finding) {
	for _, f := range findings {
		w.known[f.Key()] = true
	}
}

func move(wiki *wikitest.Wiki, from, to string, redirect bool) {
	params := mwapi.Params{"action": "move", "from": from, "to": to}
	if !redirect {
		params["noredirect"] = "1"
	}
	wiki.Do(wikitest.Admin, params, nil)
}

func remove(wiki *wikitest.Wiki, title string) {
	wiki.Do(wikitest.Admin, mwapi.Params{"action": "delete", "title": title}, nil)
}

func articles(titles ...string) map[string]string {
	pages := map[string]string{}
	for _, title := range titles {
		pages[title] = "An article."
	}
	return pages
}

func TestPlacedTemplatesGoStale(t *testing.T) {
	w := newWorld(t)
	const text = "{{нп|Ава|Авою|en|Ava}}, {{нп|Бор||en|Bor}}, {{нп|Вир|вир|en|Vyr}}, {{нп|Гай||en|Hai}}, " +
		"{{нп|Дол||en|Dol}} і чужий {{нп|Ерг||en|Erg}}."
	w.UK.Import(map[string]string{"Край": text, "Чужа": "{{нп|Бор||en|Bor}}"})
	w.EN.Import(articles("Ava", "Bor", "Vyr", "Hai", "Dol"))
	for _, title := range []string{"Ава", "Бор", "Вир", "Гай", "Дол"} {
		w.Placed = append(w.Placed, Placed{title, []string{"Край"}})
	}
	w.expect()

	w.UK.Edit(wikitest.Patroller, "Ава", "Місто. [[en:Ava]]")
	remove(w.EN, "Bor")
	move(w.EN, "Vyr", "Vyr River", true)
	w.UK.Edit(wikitest.Patroller, "Гай (місто)", "Місто. [[en:Hai]]")
	move(w.UK, "Край", "Земля", false)
	want := []string{
		"Ава created in Земля: [[Ава]] (waiting)",
		"Бор deleted in Земля: [[Бор]]",
		"Вир moved in Земля: {{нп|Вир||en|Vyr River}}",
		"Гай translated in Земля: [[Гай (місто)|Гай]]",
	}
	w.expect(want...)
	findings := w.expect(want...) // until they are taken up
	w.take(findings)
	w.expect()

	w.recheck(findings, want...)
	w.Advance(minAge + day)
	want[0] = "Ава created in Земля: [[Ава]]"
	findings = w.recheck(findings, want...)

	var repairs []rewrite.Repair
	for _, f := range findings {
		repairs = append(repairs, *f.Repair)
	}
	result, _ := rewrite.Rewriter{Profile: w.Profile}.Repair(text, repairs)
	repaired := rewrite.Apply(text, result.Edits)
	if repaired != "[[Ава|Авою]], [[Бор]], {{нп|Вир|вир|en|Vyr River}}, [[Гай (місто)|Гай]], "+
		"{{нп|Дол||en|Dol}} і чужий {{нп|Ерг||en|Erg}}." {
		t.Errorf("got %s", repaired)
	}

	// The wikis change back, and a repaired template is still looked after.
	w.UK.Edit(wikitest.Patroller, "Земля", repaired)
	remove(w.UK, "Ава")
	w.EN.Do(wikitest.Admin, mwapi.Params{"action": "undelete", "title": "Bor"}, nil)
	move(w.EN, "Vyr River", "Vyr (river)", false)
	w.recheck(findings, want[3])
	w.expect("Вир moved in Земля: {{нп|Вир||en|Vyr (river)}}")
}

func TestWholeWiki(t *testing.T) {
	w := newWorld(t)
	w.UK.Import(map[string]string{
		"Край": `{{нп|Ава||en|Ava}} {{нп|Бор||en|Bor}} {{нп|Вир||en|Vyr}} {{нп|Гай||en|Hai}} {{нп|Дол||en|Dol}}
			{{нп|Ерг||en|Erg}} {{нп|Жар||en|Zhar}} {{нп|Зов||en|Zov}} {{нп|Іль||de|Ihl}} {{нп|Кут||en|Kut}}
			{{нп|Лан||en|Lan}} {{нп|Мис||en|Mys|preserve=1}} {{нп|Нож||en|Lan#Knife}} {{нп|Рів||en|Riv}}`,
		"Земля": `{{нп|Ерг||en|Erg}} {{нп|Лан||en|Lan}}, [[:en:Lan|лану]], [[Пік]] ([[:en:Pik|англ.]]),
			[[Ава]] ([[:en:Ava|англ.]]), [[:en:Zhar 2|невідомо що]], [[:en:Riv|рову]]`,
		"Степ":       "{{нп|Ерг||en|Erg (unit)}}",
		"Ава":        "[[en:Ava]]",
		"Дол":        "[[en:Dol (film)]]",
		"Іль":        "Місто.",
		"Кут":        "Стаття.",
		"Мис":        "[[en:Mys]]",
		"Рів (село)": "[[en:Riv]]",
	})
	w.UK.SQL("INSERT INTO langlinks SELECT page_id, 'de', 'Ihl' FROM page WHERE page_title = 'Іль'")
	english := articles("Bor (town)", "Dol", "Erg", "Erg (unit)", "Zhar", "Zhar 2", "Zov (album)", "Kut", "Lan", "Pik")
	english["Ava"], english["Mys"], english["Riv"] = "[[uk:Ава]]", "[[uk:Мис]]", "[[uk:Рів (село)]]"
	english["Bor"], english["Vyr"], english["Zov"] = "__DISAMBIG__", "__DISAMBIG__", "#REDIRECT [[Zov (album)]]"
	w.EN.Import(english)
	w.WholeWiki, w.Dumps = true, t.TempDir()
	w.Dump(w.Dumps, w.Lab.Now().Format("20060102"))
	matches := map[string]string{"Бор": "Bor (town)", "Вир": "Vyr", "Гай": "Hai", "Жар": "Zhar 2", "Лан": "Lan"}
	w.Best = func(title string) (answer.Answer, bool) {
		return answer.Answer{Match: matches[title], Probability: 0.97}, matches[title] != ""
	}
	w.UK.Edit(wikitest.Patroller, "Нова", "{{нп|Гай||en|Hai}}")
	want := []string{
		"Ава created in Край: [[Ава]]",
		"Бор disambiguation in Край: {{нп|Бор||en|Bor (town)}}",
		"Вир disambiguation in Край: [[Вир]]",
		"Гай deleted in Край, Нова: [[Гай]]",
		"Дол occupied in Край",
		"Ерг disagree in Степ",
		"Жар doubted in Край",
		"Зов redirected in Край: {{нп|Зов||en|Zov (album)}}",
		"Іль created in Край: [[Іль]]",
		"Кут unconnected in Край",
		"Лан bare in Земля: {{нп|Лан||en|Lan}}",
		"Пік bare in Земля: {{нп|Пік||en|Pik}}",
		"Рів translated in Край: [[Рів (село)|Рів]]",
		"Рів (село) translated in Земля: [[Рів (село)]]",
	}

	w.DryRun = true
	findings := w.expect(want...)
	if left, _ := os.ReadDir(w.Data); len(left) > 0 {
		t.Errorf("a dry run wrote %v", left)
	}
	w.recheck(findings, want...)
	for _, f := range findings {
		for _, language := range []string{"en", "uk"} {
			text := f.Text(message.New(language, "en"))
			if strings.ContainsAny(text, "⧼$") || strings.Contains(text, "“”") {
				t.Errorf("%s is worded as %s", f.Cause, text)
			}
		}
	}

	// The dumps alone must single out every one of these.
	n := newNight(w.options())
	if err := n.readDumps(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, r := range n.Records {
		found := slices.ContainsFunc(findings, func(f Finding) bool { return f.Subject == r.Subject })
		if found != (r.Due > notDue) {
			t.Errorf("%v has the urgency %d", r.Subject, r.Due)
		}
	}

	// A few each night, with none lost or given twice.
	w.DryRun, w.Limit = false, 5
	var all []Finding
	for range 4 {
		some, err := Find(t.Context(), w.options())
		if err != nil || len(some) > w.Limit {
			t.Fatal(len(some), err)
		}
		w.take(some)
		all = append(all, some...)
	}
	w.compare(all, want)

	// An editor mends the other side of the disagreement, and another names a missing article.
	w.UK.Edit(wikitest.Patroller, "Край", "")
	w.UK.Edit(wikitest.Patroller, "Земля", "")
	for _, f := range findings {
		switch f.Name() {
		case "Ерг":
			w.recheck([]Finding{f})
		case "Гай":
			f.Repair = new(f.Repair.Corrected("Nothing"))
			w.recheck([]Finding{f})
			f.Repair = new(f.Repair.Corrected("Pik"))
			w.recheck([]Finding{f}, "Гай deleted in Край, Нова: {{нп|Гай||en|Pik}}")
		}
	}
}

func TestMoves(t *testing.T) {
	w := newWorld(t)
	w.WholeWiki = true // with no dumps
	w.UK.Import(map[string]string{
		"Шаблон:Нп": wikitest.LinkTemplate,
		"Край": "{{нп|Ава||en|Ava}} {{нп|Бор||en|Bor}} {{нп|Вир||en|Vyr#Delta}} " +
			"{{нп|Гай||en|Hai}} {{нп|Дол||en|Dol}}",
	})
	w.EN.Import(articles("Ava", "Bor", "Vyr", "Hai", "Dol"))
	w.expect()

	move(w.EN, "Ava", "Ava (town)", false) // and another subject takes the title
	w.EN.Edit(wikitest.Patroller, "Ava", "A film.")
	move(w.EN, "Bor", "Bor (town)", true)
	w.EN.Edit(wikitest.Patroller, "Bor", "__DISAMBIG__")
	move(w.EN, "Vyr", "Vyr 2", false)
	move(w.EN, "Vyr 2", "Vyr 3", false)
	move(w.EN, "Hai", "User:Admin/Hai", true)
	move(w.EN, "Dol", "Dol 2", false) // and back
	move(w.EN, "Dol 2", "Dol", false)
	w.UK.Edit(wikitest.Patroller, "Користувач:Patroller/Чернетка", "Місто. [[en:Dol]]")
	move(w.UK, "Користувач:Patroller/Чернетка", "Діл", false)
	want := []string{
		"Дол translated in Край: [[Діл|Дол]]",
		"Ава moved in Край: {{нп|Ава||en|Ava (town)}}",
		"Бор disambiguation in Край: {{нп|Бор||en|Bor (town)}}",
		"Вир moved in Край: {{нп|Вир||en|Vyr 3#Delta}}",
		"Гай deleted in Край: [[Гай]]",
	}
	w.recheck(w.expect(want...), want...)
}

func TestRequestsFollowChanges(t *testing.T) {
	const count = 4 * auditSize
	w := newWorld(t)
	w.WholeWiki, w.Dumps = true, t.TempDir()
	// The articles go straight into the table, since importing so many is slow.
	w.EN.SQL(fmt.Sprintf(`INSERT INTO page
		(page_namespace, page_title, page_random, page_touched, page_latest, page_len)
		SELECT 0, CONCAT('Town_', seq), 0, '20200101000000', 0, 0 FROM seq_2_to_%d`, count-1))
	w.EN.Import(articles("Town 1", "Last"))
	var text strings.Builder
	for i := 1; i < count; i++ {
		fmt.Fprintf(&text, "{{нп|Місто %d||en|Town %[1]d}}\n", i)
	}
	w.UK.Import(map[string]string{"Список": text.String() + "{{нп|Останнє||en|Last}}"})
	w.Dump(w.Dumps, w.Lab.Now().Format("20060102"))
	uk, en := w.UK.Proxy(), w.EN.Proxy()
	var err error
	if w.Source, err = mwapi.New(wikitest.BotOptions(uk.API)); err != nil {
		t.Fatal(err)
	}
	if w.Target, err = mwapi.New(wikitest.BotOptions(en.API)); err != nil {
		t.Fatal(err)
	}
	asked := func() (titles int) {
		for _, r := range slices.Concat(uk.Requests(), en.Requests()) {
			titles += strings.Count(r.Form.Get("titles"), "Town ")
		}
		return titles
	}
	w.expect()
	if titles := asked(); titles != auditSize {
		t.Errorf("the first night asked about %d titles", titles)
	}

	// Only the recent changes can show these tonight, since their audit is past or far off.
	w.EN.Edit(wikitest.Patroller, "Last", "__DISAMBIG__")
	remove(w.EN, "Town 1")
	w.UK.Edit(wikitest.Patroller, "Інша назва", "[[en:Town 1900]]")
	if _, err := Find(mwapi.WithBudget(t.Context(), 3), w.options()); !errors.Is(err, mwapi.ErrBudget) {
		t.Fatalf("a night cut short gave %v", err)
	}
	asked()
	w.expect(
		"Останнє disambiguation in Список: [[Останнє]]",
		"Місто 1 deleted in Список: [[Місто 1]]",
		"Місто 1900 translated in Список: [[Інша назва|Місто 1900]]",
	)
	if titles := asked(); titles > auditSize+2 {
		t.Errorf("the second night asked about %d titles", titles)
	}
}

func TestDamagedFileIsRebuilt(t *testing.T) {
	w := newWorld(t)
	w.UK.Edit(wikitest.Patroller, "Край", "{{нп|Бор||en|Bor}}")
	w.Placed = []Placed{{"Бор", []string{"Край"}}}
	w.expect("Бор deleted in Край: [[Бор]]")
	if err := os.Truncate(filepath.Join(w.Data, fileName), 100); err != nil {
		t.Fatal(err)
	}
	w.expect("Бор deleted in Край: [[Бор]]")
}
