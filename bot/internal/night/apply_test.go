package night_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/apply"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

// apply returns why each article was skipped, or "" if it was edited.
func (w *world) apply(after func(apply.Outcome)) map[string]string {
	w.t.Helper()
	w.config.Apply.Enabled = true
	outcomes := map[string]string{}
	w.must(apply.Run(w.t.Context(), w.options().Options, func(o apply.Outcome) {
		if outcomes[o.Article] = o.Skipped; after != nil {
			after(o)
		}
	}))
	return outcomes
}

func TestApply(t *testing.T) {
	w := newWorld(t)
	var costly strings.Builder
	for i := range 95 { // of the 100 that this wiki allows
		fmt.Fprintf(&costly, "{{#ifexist:Немає %d|}}", i)
	}
	w.redLinks(map[string]string{
		"Обидва":    "«[[Ар]]у» і [[Бар|бар]], але <!-- [[Ар]] --> і [[Вар]].",
		"Без ботів": "{{nobots}} [[Ар]]", "У роботі": "{{Редагую}} [[Ар]]", "Захищена": "[[Ар]]", "Інший сенс": "[[Ар]]",
		"Кандидат": "[[Ар]] [[Категорія:Статті-кандидати на вилучення]]", "Дорога": costly.String() + "[[Ар]]",
		"Шаблон:Картка": "Річка: {{{1}}}", "Картка": "{{Картка|[[Ар]]}}",
		"Шаблон:Крихка": `{{#ifeq:{{{1}}}|[[Ар]]|{{{1}}}|<span class="error">?</span>{{{1}}}}}`, "Крихка": "{{Крихка|[[Ар]]}}",
	}, nil, "Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar", "Дар=Dar", "Яр=Yar")
	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "protect", "title": "Захищена", "protections": "edit=autoconfirmed"}, nil)
	w.run()
	text := strings.NewReplacer(" · [[:Інший сенс]]", "", "[[:Інший сенс]] · ", "").Replace(w.UK.Text(page1))
	w.UK.Edit(wikitest.Patroller, page1, text)
	approval := w.mark(wikitest.Patroller, "Ар=так", "Бар=так", "Гар=так", "Дар=так", "Яр=так")
	w.run()
	w.UK.Edit(wikitest.Newbie, "Нова", "[[Ар]]")
	w.UK.Edit(wikitest.Newbie, "Гар", "Уже синя.")
	w.EN.Edit(wikitest.Newbie, "Dar", "A river. [[uk:Дара]]")

	outcomes := w.apply(func(o apply.Outcome) {
		if o.Article == "Обидва" {
			w.mark(wikitest.Patroller, "Яр=скасувати")
		}
	})
	for article, want := range map[string]string{
		"Без ботів": "excludes", "У роботі": "working", "Захищена": "protected", "Кандидат": "вилучення",
		"Дорога": "expensive", "Крихка": "new error", "Про Яр": "no longer approved",
	} {
		if !strings.Contains(outcomes[article], want) {
			t.Errorf("%s: %q, want %q", article, outcomes[article], want)
		}
	}
	edited := "[Картка Обидва Про Ар Про Бар]"
	if got := fmt.Sprint(w.articleEdits()); got != edited {
		t.Errorf("edited %s", got)
	}
	w.holds("Обидва", "«{{нп|Ар|Ару|en|Ar}}» і {{нп|Бар|бар|en|Bar}}, але <!-- [[Ар]] --> і [[Вар]].")
	page, err := w.UK.Client().Page(t.Context(), "Обидва", mwapi.PageQuery{Text: true})
	w.must(err)
	if want := fmt.Sprintf("[[Special:Diff/%d|схвалено]]: Patroller", approval); !strings.Contains(page.Latest().Comment, want) {
		t.Errorf("summary: %s", page.Latest().Comment)
	}
	w.want("Ар=approved", "Бар=done", "Вар=open", "Дар=obsolete", "Яр=open")
	if w.apply(nil); fmt.Sprint(w.articleEdits()) != edited {
		t.Errorf("a second apply edited %v", w.articleEdits())
	}
}

func TestApplyKilledAndReverted(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar")
	w.run()
	w.mark(wikitest.Patroller, "Ар=так")
	red := w.UK.Text("Про Ар")

	var diff strings.Builder
	o := w.options().Options
	o.DryRun = &diff
	w.must(apply.Run(t.Context(), o, func(apply.Outcome) {}))
	if !strings.Contains(diff.String(), "+Місто стоїть над {{нп|Ар|Аром|en|Ar}}") || len(w.articleEdits()) > 0 {
		t.Errorf("dry run: %s", &diff)
	}

	w.config.Apply.Enabled = true
	ctx, kill := context.WithCancel(t.Context())
	defer kill()
	if err := apply.Run(ctx, w.options().Options, func(apply.Outcome) { kill() }); err == nil {
		t.Fatal("the run outlived its kill")
	}
	w.UK.Edit(wikitest.Newbie, "Про Ар", red)
	w.apply(nil)
	w.want("Ар=reverted")
	if edits := w.articleEdits(); len(edits) != 1 {
		t.Errorf("edits: %v", edits)
	}
}

func TestApplyMeetsOtherEdits(t *testing.T) {
	w := newWorld(t)
	w.redLinks(map[string]string{"Арр": "Річка."}, map[string]string{"Ar": "A river. [[uk:Арр]]"}, "Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar")
	w.run()
	w.mark(wikitest.Patroller, "Ар=так", "Бар=так", "Вар=так", "Гар=так")
	// Each of these is saved while the bot previews its edit of that article.
	meanwhile := map[string][2]string{
		"Про Ар":  {"Про Ар", "Село стоїть над [[Ар]]ом."},
		"Про Бар": {"Про Бар", w.UK.Text("Про Бар") + "\n\n{{nobots}}"},
		"Про Вар": {index + "/Stop", "стоп"},
	}
	proxy := w.UK.Proxy()
	proxy.Set(wikitest.Before(func(r wikitest.Request) {
		if edit, ok := meanwhile[r.Form.Get("title")]; ok && r.Action() == "parse" {
			delete(meanwhile, r.Form.Get("title"))
			w.UK.Edit(wikitest.Newbie, edit[0], edit[1])
		}
	}))
	w.config.Apply.Enabled = true
	o := w.options().Options
	var err error
	o.Source, err = mwapi.New(wikitest.BotOptions(proxy.API))
	w.must(err)
	if _, stopped := errors.AsType[*pagesync.StopError](apply.Run(t.Context(), o, func(apply.Outcome) {})); !stopped {
		t.Error("the stop page was not obeyed")
	}
	w.holds("Про Ар", "Село стоїть над [[Арр|Ар]]ом.")
	if edits := w.articleEdits(); len(edits) != 1 {
		t.Errorf("edits: %v", edits)
	}
}

func TestAWikiThatForbidsTheTemplateGetsOnlyAReport(t *testing.T) {
	w := newWorld(t)
	w.config.Template.ReportOnly = true
	w.redLinks(nil, nil, "Вельмар=Velmar")
	w.run()
	w.holds(page1, "[[:Вельмар]] → [[:en:Velmar]]", "[[:Про Вельмар]]")
	if text := w.UK.Text(page1); strings.Contains(text, "{{нп") {
		t.Errorf("a template is offered:\n%s", text)
	}
	w.mark(wikitest.Patroller, "Вельмар=так")
	w.run()
	w.apply(nil)
	if edits := w.articleEdits(); len(edits) > 0 || w.proposal("Вельмар").Decision == nil {
		t.Errorf("edited %v, with the decision %v", edits, w.proposal("Вельмар").Decision)
	}
}
