package wanted

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fill writes twelve towns, of which four are in a category and two in its
// subcategory. Ten share a navbox.
func fill(lab *wikitest.Lab) {
	uk := map[string]string{
		"Шаблон:Нп": wikitest.LinkTemplate, "Шаблон:Навігація": "[[Оскар Клейн]] [[Натан Розен]] [[Отто Фріш]]",
		"Категорія:Порти": "[[Категорія:Міста]]", "Борн Макс": "[[en:Max Born]]",
		"Мис": "#REDIRECT [[Борн Макс]]",
	}
	en := map[string]string{
		"Oskar Klein": "A physicist.", "Natan Rozen": "A physicist.", "Otto Frish": "A physicist.",
		"Stavanger": "A city.", "Drammen": "A city.", "Lillehammer": "A town.",
		"Cape Point": "A cape. [[uk:Мис]]", "Max Born": "[[uk:Борн Макс]]",
		"Old Fort": "#REDIRECT [[New Fort]]", "New Fort": "A fort.",
	}
	link := func(towns []int, ukText, enTitles string) {
		for _, i := range towns {
			uk[wikitest.Named(i).UK] += ukText + "\n"
			en[wikitest.Named(i).EN] += enTitles + "\n"
		}
	}
	link([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, "{{Навігація}}", "[[Oskar Klein]] [[Natan Rozen]] [[Otto Frish]]")
	link([]int{0}, "[[Отто Фріш]]", "")
	link([]int{0, 1, 2, 4, 5}, "[[Ставангер]] [[Ставангер]] [[Макс Борн]]", "[[Stavanger]] [[Max Born]]")
	link([]int{0, 6, 7, 8, 9, 10, 11}, "[[Драммен]]", "[[Drammen]]")
	link([]int{1, 2}, "{{нп|Мис Бур||en|Cape Point}} {{нп|Фізик||en|Max Born}} {{нп|Зникле||en|Gone}}", "")
	link([]int{3}, "[[Мис Бур]] [[Ліллегаммер]] [[Гурток юних фізиків]]", "[[Lillehammer]]")
	link([]int{0, 1, 2, 3}, "[[Категорія:Міста]]", "")
	link([]int{11}, "{{нп|Форт||en|Old Fort}}", "")
	link([]int{4, 5}, "[[Категорія:Порти]]", "")
	for i := range 12 {
		link([]int{i}, "[[en:"+wikitest.Named(i).EN+"]]", "[[uk:"+wikitest.Named(i).UK+"]]")
	}
	lab.UK.Import(uk)
	lab.EN.Import(en)
	lab.EN.SQL(`INSERT INTO page_props (pp_page, pp_propname, pp_value)
		SELECT page_id, 'wikibase-shortdesc', 'City || [[x]] {{y}} ~~~~' FROM page WHERE page_title = 'Stavanger'`)
	lab.EN.SQL(`INSERT INTO langlinks (ll_from, ll_lang, ll_title)
		SELECT page_id, 'de', 'Stavanger' FROM page WHERE page_title = 'Stavanger'`)
}

func summary(rows []Row) string {
	var parts []string
	for _, row := range rows {
		parts = append(parts, fmt.Sprint(row.Match, " ", row.Links, map[bool]string{true: "!"}[row.Confirmed]))
	}
	return strings.Join(parts, ", ")
}

func TestLists(t *testing.T) {
	lab := wikitest.Start(t)
	fill(lab)
	c := config.Default()
	c.Contact, c.Data, c.Source.API, c.Target.API = "operator@example.org", t.TempDir(), lab.UK.API, lab.EN.API
	o := Options{Config: c, Verdicts: []answer.Verdict{{Title: "Ліллегаммер", Match: "Lillehammer"}}}
	var err error
	o.Source, o.Target, err = c.Clients()
	must(t, err)
	expect := func(o Options, s config.Scope, want string) []Row {
		t.Helper()
		l, err := NewLister(t.Context(), o)
		must(t, err)
		rows, err := l.List(t.Context(), s, "", 10)
		must(t, err)
		if got := summary(rows); got != want {
			t.Errorf("%+v:\n got %s\nwant %s", s, got, want)
		}
		return rows
	}

	towns := config.Scope{Categories: []string{"Міста"}}
	const inTowns = "Cape Point 3!, Stavanger 3, Otto Frish 2, Drammen 1, Natan Rozen 1, Oskar Klein 1"
	expect(o, towns, inTowns)

	dumps := t.TempDir()
	lab.Dump(dumps, "20260101")
	_, err = index.Build(t.Context(), index.Options{Dumps: dumps, Source: "ukwiki", Target: "enwiki", Data: c.Data})
	must(t, err)
	o.Matcher, err = matcher.Open(t.Context(), c.Data)
	must(t, err)
	defer o.Matcher.Close()
	_, err = o.Matcher.Train(t.Context(), matcher.TrainOptions{})
	must(t, err)

	const rest = "Otto Frish 2, Natan Rozen 1, Oskar Klein 1, New Fort 1"
	expect(o, towns, inTowns)
	rows := expect(o, config.Scope{}, "Drammen 7, Stavanger 5, Cape Point 3!, "+rest)
	if row := rows[1]; row.Languages != 2 || row.Size != len("A city.") || !strings.HasPrefix(row.Description, "City") {
		t.Errorf("described as %+v", row)
	}

	// The index alone also finds the navbox, but not the article that has the link twice over.
	offline := Options{Config: c, Matcher: o.Matcher, Verdicts: o.Verdicts}
	expect(offline, config.Scope{},
		"Drammen 7, Stavanger 5, Cape Point 3!, Natan Rozen 1, Oskar Klein 1, Otto Frish 1, New Fort 1!")
	list := filepath.Join(t.TempDir(), "articles.txt")
	must(t, os.WriteFile(list, []byte(wikitest.Named(10).UK+"\r\n* [["+wikitest.Named(11).UK+"]]\r\n"), 0o600))
	expect(offline, config.Scope{Articles: list}, "Drammen 2, New Fort 1!")
	expect(o, config.Scope{Articles: list}, "Drammen 2, New Fort 1")

	towns.Depth = 1
	c.Wanted.Projects = []config.Project{
		{Name: "Помилка", Scope: config.Scope{Categories: []string{"Немає"}}}, {Name: "Міста", Scope: towns},
	}
	night := func() []Page {
		t.Helper()
		pages, err := Pages(t.Context(), o)
		if !errors.Is(err, config.ErrInvalid) || len(pages) != 2 || pages[1].Name != "Wanted/Міста" {
			t.Fatalf("a project with a misspelt category: %d pages, %v", len(pages), err)
		}
		return pages
	}
	first := night()
	var parsed struct{ Parse struct{ Text string } }
	parse := mwapi.Params{"action": "parse", "text": first[1].Text, "contentmodel": "wikitext", "pst": "1"}
	lab.UK.Do(wikitest.Admin, parse, &parsed)
	html := strings.NewReplacer("&#124;", "|", "&#91;", "[", "&#93;", "]", "&#123;", "{", "&#125;", "}", "&#126;", "~").
		Replace(parsed.Parse.Text)
	for _, want := range []string{
		"<td>City || [[x]] {{y}} ~~~~</td>", "sortable", "не підтверджено", "підтвердили редактори",
		"ContentTranslation&amp;from=en&amp;page=Cape%20Point&amp;targettitle=%D0%9C",
	} {
		if !strings.Contains(html, want) {
			t.Errorf("the page lacks %s:\n%s", want, html)
		}
	}

	lab.EN.Edit(wikitest.Admin, "Drammen", strings.Repeat("A growing city. ", 200))
	if !slices.Equal(night(), first) {
		t.Error("a page changed though its list did not")
	}
	lab.UK.Edit(wikitest.Admin, "Ставангер", "Місто.")
	if page := night()[1]; strings.Contains(page.Text, "Ставангер") {
		t.Errorf("a written article is still wanted:\n%s", page.Text)
	}
	lists, err := Load(c.Data)
	if must(t, err); summary(lists[1].Rows) != "Cape Point 3!, Otto Frish 2, Drammen 1, Natan Rozen 1, Oskar Klein 1" {
		t.Errorf("saved %+v", lists)
	}
}

func TestCountsWhereNotEveryArticleIsRead(t *testing.T) {
	for _, test := range []struct {
		name, linkers, read, typed string
		navboxes                   []string
		want                       int
	}{
		{"typed", "abcdef", "ab", "ab", nil, 6},
		{"a navbox", "abcdef", "a", "", []string{"abcde"}, 2},
		{"a navbox within a navbox", "abcdef", "", "", []string{"abc", "abcdef"}, 1},
		{"two navboxes", "abcdef", "", "", []string{"abc", "def", "xyz"}, 2},
		{"a template that builds its links", "abcdef", "ab", "", nil, 1},
		{"link templates that leave no link", "", "ab", "ab", nil, 2},
	} {
		c := newCensus(nil, nil)
		c.typedIn["T"] = strings.Split(test.typed, "")
		for _, article := range strings.Split(test.read, "") {
			c.read[article] = true
		}
		var navboxes [][]string
		for _, users := range test.navboxes {
			navboxes = append(navboxes, strings.Split(users, ""))
		}
		if got := c.count("T", strings.Split(test.linkers, ""), navboxes); got != test.want {
			t.Errorf("%s: got %d, want %d", test.name, got, test.want)
		}
	}
}
