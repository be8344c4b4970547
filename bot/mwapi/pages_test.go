package mwapi_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

func TestPages(t *testing.T) {
	wiki := wikitest.Start(t).UK
	wiki.Import(map[string]string{
		"Миша": "[[Гризуни]] [[Хвіст]] [[Ключ]] [[en:Mouse]]", "Хвіст": "#REDIRECT [[Миша#Будова]]",
		"Ключ": "__DISAMBIG__",
		"Коло": "#REDIRECT [[Круг]]", "Круг": "#REDIRECT [[Коло]]", "Йод": "",
	})
	describe := func(p mwapi.Page) string {
		return fmt.Sprint(p.Title, " ", p.Missing, " ", p.Fragment, p.Langlink(), " ", p.Disambiguation(),
			mwapi.Titles(p.Linkers))
	}
	q := mwapi.PageQuery{Follow: true, Langlink: "en", Linkers: true}
	pages := must(wiki.Client().Pages(t.Context(), []string{
		"миша_", "Хвіст", "Гризуни", "Ключ", "И\u0306од", "a|b", "en:Mouse", "Коло", "",
	}, q))
	linked := must(wiki.Client().Linked(t.Context(), []string{"Миша"}, q))
	for title, want := range map[string]string{
		"миша_": "Миша false Mouse false []", "Хвіст": "Миша false БудоваMouse false []",
		"Гризуни": "Гризуни true  false [Миша]",
		"Ключ":    "Ключ false  true [Миша]", "И\u0306од": "Йод false  false []",
	} {
		if got := describe(pages[title]); got != want {
			t.Errorf("%s: %q, want %q", title, got, want)
		}
	}
	for _, title := range []string{"a|b", "en:Mouse", "Коло", ""} {
		if !pages[title].Missing {
			t.Errorf("%q exists: %+v", title, pages[title])
		}
	}
	for _, title := range []string{"Гризуни", "Хвіст", "Ключ"} {
		if describe(linked[title]) != describe(pages[title]) {
			t.Errorf("as a link, %s is %q", title, describe(linked[title]))
		}
	}
}

func TestBatchesAndContinuation(t *testing.T) {
	wiki := wikitest.Start(t).UK
	var titles []string
	for i := range 620 {
		titles = append(titles, fmt.Sprint("Стаття ", i))
	}
	wiki.Import(map[string]string{"Список": "[[" + strings.Join(titles, "]] [[") + "]]"})
	o := wikitest.BotOptions(wiki.API)
	o.Credentials = mwapi.Credentials{}
	client := must(mwapi.New(o))
	links := must(client.Page(t.Context(), "Список", mwapi.PageQuery{Links: true})).Links
	linked := must(client.Linked(t.Context(), []string{"Список"}, mwapi.PageQuery{}))
	pages := must(client.Pages(t.Context(), titles, mwapi.PageQuery{}))
	if len(links) != 620 || len(linked) != 620 || len(pages) != 620 || client.Requests() != 2+2+13 {
		t.Errorf("%d, %d and %d pages in %d requests", len(links), len(linked), len(pages), client.Requests())
	}
	if wanted := must(client.WantedPages(t.Context(), 600)); len(wanted) != 600 {
		t.Errorf("%d wanted pages", len(wanted))
	}
	if size := must(wiki.Client().BatchSize(t.Context())); size != 500 {
		t.Errorf("a bot's batch is %d", size)
	}
}

func TestHistoryAndLists(t *testing.T) {
	wiki, ctx := wikitest.Start(t).UK, t.Context()
	first := wiki.Edit(wikitest.Newbie, "А", "1")
	wiki.Edit(wikitest.Anonymous, "А", "2")
	wiki.Edit(wikitest.Patroller, "А", "[[Б]] [[Категорія:К]]")
	client := wiki.Client()
	h := must(client.History(ctx, "А", mwapi.HistoryQuery{After: first, Text: true}))
	if len(h) != 2 || !h[0].Anonymous || h[0].Text() != "2" || h[1].User != wikitest.Patroller {
		t.Errorf("history: %+v", h)
	}
	users := must(client.Users(ctx, []string{wikitest.Patroller, "Nobody"}))
	if !slices.Contains(users[wikitest.Patroller].Groups, "editor") || !users["Nobody"].Missing {
		t.Errorf("users: %+v", users)
	}
	found := slices.Concat(mwapi.Titles(must(client.CategoryMembers(ctx, "Category:К", 0))),
		must(client.Search(ctx, "А", 1))[:1])
	if !slices.Equal(found, []string{"А", "А"}) {
		t.Errorf("lists: %q", found)
	}
	wiki.Do(wikitest.Admin, mwapi.Params{"action": "move", "from": "А", "to": "В"}, nil)
	wiki.Do(wikitest.Admin, mwapi.Params{"action": "delete", "title": "А"}, nil)
	changes := must(client.RecentChanges(ctx, time.Now().Add(-time.Hour), 0))
	if last := changes[len(changes)-2:]; last[0].LogParams.Target != "В" || last[1].LogType != "delete" {
		t.Errorf("changes: %+v", changes)
	}
}

func TestPreview(t *testing.T) {
	p := must(wikitest.Start(t).UK.Client().Preview(t.Context(), "А", "{{#ifexist:Б|так|ні}} [[Категорія:К л]]"))
	if !strings.Contains(p.HTML, "<p>ні") || p.ExpensiveCalls != 1 || !slices.Equal(p.Categories, []string{"К л"}) {
		t.Errorf("%+v", p)
	}
}

func TestALinkFindsItsPageInAnotherScript(t *testing.T) {
	wiki := wikitest.Start(t).UK
	wiki.Configure(`$wgLanguageCode = 'zh';`)
	wiki.Edit(wikitest.Admin, "洛文圖書館", "圖書館")
	pages := must(wiki.Client().Pages(t.Context(), []string{"洛文图书馆", "洛文博物馆"}, mwapi.PageQuery{}))
	if p := pages["洛文图书馆"]; p.Missing || p.Title != "洛文圖書館" || p.ContentModel != "wikitext" || !pages["洛文博物馆"].Missing {
		t.Errorf("got %+v", pages)
	}
}

func TestALanglinkIsFoundUnderEitherCodeOfItsWiki(t *testing.T) {
	wiki := wikitest.Start(t).UK
	for title, code := range map[string]string{"А": "nan", "Б": "zh-min-nan"} {
		wiki.Edit(wikitest.Admin, title, "Текст.")
		wiki.SQL("INSERT INTO langlinks (ll_from, ll_lang, ll_title) VALUES (?, ?, 'X')", wiki.Page(title).ID, code)
	}
	for title, page := range must(wiki.Client().Pages(t.Context(), []string{"А", "Б"},
		mwapi.PageQuery{Langlink: "zh-min-nan"})) {
		if page.Langlink() != "X" {
			t.Errorf("%s: %+v", title, page)
		}
	}
}

func TestOnlyASitewideBlockCounts(t *testing.T) {
	wiki := wikitest.Start(t).UK
	wiki.Do(wikitest.Admin, mwapi.Params{"action": "block", "user": wikitest.Newbie}, nil)
	wiki.Do(wikitest.Admin, mwapi.Params{
		"action": "block", "user": wikitest.Trusted, "partial": "1", "allowusertalk": "1",
		"namespacerestrictions": "10",
	}, nil)
	names := []string{wikitest.Newbie, wikitest.Trusted, wikitest.Patroller}
	for name, user := range must(wiki.Client().Users(t.Context(), names)) {
		if user.Blocked() != (name == wikitest.Newbie) {
			t.Errorf("%+v", user)
		}
	}
	// Several blocks on one account came after MediaWiki 1.43.
	const twice = `{"name": "A", "blockid": null, "blockexpiry": "infinite", "blockpartial": false,
		"blockcomponents": [{"blockid": 1, "blockpartial": true}, {"blockid": 2, "blockpartial": false}]}`
	var user mwapi.User
	if err := json.Unmarshal([]byte(twice), &user); err != nil || !user.Blocked() {
		t.Errorf("%+v, %v", user, err)
	}
}

func TestSiteFollowsTheWiki(t *testing.T) {
	wiki := wikitest.Start(t).UK
	wiki.Configure(`$wgCapitalLinks = false; $wgNamespaceAliases['Кат'] = NS_CATEGORY; $wgLocalInterwikis[] = 'en';`)
	site := must(must(wiki.Client().Siteinfo(t.Context())).Site("xx"))
	title := must(site.Title("en:Кат:міста"))
	if title.Namespace != 14 || title.Name != "міста" || site.Redirect("А") != "#ПЕРЕНАПРАВЛЕННЯ [[А]]" {
		t.Errorf("%+v, %s", title, site.Redirect("А"))
	}
}
