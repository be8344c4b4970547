package edit

import (
	"fmt"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

var previewTemplates = map[string]string{
	"Шаблон:Нп":       wikitest.LinkTemplate + "[[Категорія:З посиланнями]]",
	"Шаблон:Картка":   "{|\n| title=\"a > b\" | Річка: {{{1}}}\n|-\n| Знову {{{1}}}\n|}",
	"Шаблон:Крихка":   `{{#ifeq:{{{1}}}|[[Ар]]||<span class="error">?</span>}}{{{1}}}`,
	"Шаблон:Балакуча": `{{{1}}}{{#ifeq:{{{1}}}|[[Ар]]||?}}`,
	"Шаблон:Мовчазна": `{{#ifeq:{{{1}}}|[[Ар]]|{{{1}}}}}`,
	"Шаблон:Пильна":   `{{{1}}}{{#ifeq:{{{1}}}|[[Ар]]||[[Категорія:Дивне]]}}`,
}

func planner(text string) Planner {
	return func(budget int) rewrite.Result {
		return rewrite.Rewriter{
			Profile: profile.Builtin("uk"), Language: "en", InTemplates: true, Budget: budget,
			Fixes: map[string]rewrite.Fix{
				"Ар": {Foreign: "Ar"}, "Бар": {Foreign: "Bar"}, "Вар": {Foreign: "Var"},
				"Ґріґ": {Local: "Гріг", Respell: true},
			},
		}.Rewrite(text)
	}
}

// expensive spends calls, of the 100 that the test wiki allows.
func expensive(n int) (text string) {
	for i := range n {
		text += fmt.Sprintf("{{#ifexist:Немає %d|}}", i)
	}
	return text
}

func TestChecked(t *testing.T) {
	wiki := wikitest.Start(t).UK
	wiki.Import(previewTemplates)
	client := wiki.Client()
	if _, err := client.Me(t.Context()); err != nil {
		t.Fatal(err)
	}
	type testCase struct {
		text            string
		edits, requests int
		why             string
	}
	run := func(t *testing.T, cases []testCase) {
		for _, c := range cases {
			start := client.Requests()
			edits, why, err := Checked(t.Context(), client, "Проба", c.text, planner(c.text))
			requests := client.Requests() - start
			if err != nil || len(edits) != c.edits || why != c.why || requests != c.requests {
				t.Errorf("%.60s: %d edits after %d requests, %q, %v", c.text, len(edits), requests, why, err)
			}
		}
	}
	markup := []testCase{
		{"Над [[Ар]]ом і [[Бар]].", 2, 1, ""},
		{"Текст.", 0, 0, noLink},
		{"[[Ар]] {{#expr:+}}", 1, 2, ""}, // the error is not the edit's
		{"{{Картка|[[Ар]], [[Бар|б]] і [[Ґріґ]]}} {{нп|Бар|б|en|Bar}} [[Ар]]<ref>а</ref>", 4, 2, ""},
		{"{{Крихка|[[Ар]]}}", 0, 2, newError},
		{"{{Балакуча|[[Ар]]}}", 0, 2, otherText},
		{"{{Мовчазна|[[Ар]]}}", 0, 2, otherText},
		{"{{Пильна|[[Ар]]}}", 0, 2, otherCategories},
		{"{{Крихка|[[Ар]]}} [[Ар]]", 1, 3, ""},
	}
	run(t, markup)
	deferred := rewrite.Deferred.Explain()
	run(t, []testCase{
		{expensive(88) + "[[Ар]] [[Бар]] [[Вар]]", 2, 2, ""},
		{expensive(95) + "[[Ар]]", 0, 1, deferred},
		{expensive(120) + "[[Ар]] [[Ґріґ]]", 1, 3, ""},
		{expensive(95) + "{{нп|Ар}} [[Ар]]", 1, 1, ""},
	})

	t.Run("a template is removed", func(t *testing.T) {
		const call = "{{нп|Ар||en|Ar}}"
		text := expensive(95) + "{{Картка|" + call + "}}"
		edits, why, err := Checked(t.Context(), client, "Проба", text, func(int) rewrite.Result {
			e := rewrite.Edit{Offset: strings.Index(text, call), Old: call, New: "[[Ар]]", Title: "Ар", Template: "Картка"}
			return rewrite.Result{Edits: []rewrite.Edit{e}}
		})
		if len(edits) != 1 {
			t.Error(why, err)
		}
	})
	t.Run("the wiki answers with Parsoid", func(t *testing.T) {
		if strings.HasPrefix(wiki.Version(), "1.39") {
			t.Skip("needs MediaWiki 1.43")
		}
		wiki.Configure(`$wgHooks['ApiMakeParserOptions'][] = static function ( $options ) { $options->setUseParsoid(); };`)
		defer wiki.Configure("")
		if p, _ := client.Preview(t.Context(), "Проба", "{{Картка|а}}"); !strings.Contains(p.HTML, "data-mw") {
			t.Fatalf("this is not Parsoid's: %s", p.HTML)
		}
		run(t, markup)
	})
	t.Run("the link template is vandalised", func(t *testing.T) {
		for text, why := range map[string]string{"ха-ха": otherText, "{{{1}}} {{#expr:+}}": newError} {
			wiki.Edit(wikitest.Newbie, "Шаблон:Нп", text)
			run(t, []testCase{{"[[Ар]]", 0, 1, why}})
		}
	})
}
