package night_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/apply"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/status"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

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

	outcomes := w.apply(apply.Options{Report: func(o apply.Outcome) {
		if o.Article == "Обидва" {
			w.mark(wikitest.Patroller, "Яр=скасувати")
		}
	}})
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
	if w.apply(); fmt.Sprint(w.articleEdits()) != edited {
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
	w.must(apply.Run(t.Context(), w.job(&diff), apply.Options{Report: func(apply.Outcome) {}}))
	if !strings.Contains(diff.String(), "+Місто стоїть над {{нп|Ар|Аром|en|Ar}}") || len(w.articleEdits()) > 0 {
		t.Errorf("dry run: %s", &diff)
	}

	w.config.Apply.Enabled = true
	ctx, kill := context.WithCancel(t.Context())
	defer kill()
	w.proxy = w.UK.Proxy()
	w.proxy.Set(wikitest.Fault(func(_ http.ResponseWriter, _ wikitest.Request, forward func(http.ResponseWriter)) {
		forward(httptest.NewRecorder())
		kill()
	}).Times(1, "edit"))
	if err := apply.Run(ctx, w.job(), apply.Options{Report: func(apply.Outcome) {}}); err == nil {
		t.Fatal("the run outlived its kill")
	}
	w.UK.Edit(wikitest.Newbie, "Про Ар", red)
	w.apply()
	w.want("Ар=held")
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
	w.proxy = w.UK.Proxy()
	w.proxy.Set(wikitest.Before(func(r wikitest.Request) {
		if edit, ok := meanwhile[r.Form.Get("title")]; ok && r.Action() == "parse" {
			delete(meanwhile, r.Form.Get("title"))
			w.UK.Edit(wikitest.Newbie, edit[0], edit[1])
		}
	}))
	w.config.Apply.Enabled = true
	err := apply.Run(t.Context(), w.job(), apply.Options{Report: func(apply.Outcome) {}})
	if _, stopped := errors.AsType[*pagesync.StopError](err); !stopped {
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
	w.apply()
	if edits := w.articleEdits(); len(edits) > 0 || w.proposal("Вельмар").Decision == nil {
		t.Errorf("edited %v, with the decision %v", edits, w.proposal("Вельмар").Decision)
	}
}

// The wiki makes the bot wait, and an editor says no meanwhile.
func TestNoDuringTheWait(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar")
	w.run()
	w.mark(wikitest.Patroller, "Ар=так", "Бар=так")
	w.proxy = w.UK.Proxy()
	w.proxy.Set(wikitest.Fault(func(out http.ResponseWriter, r wikitest.Request, forward func(http.ResponseWriter)) {
		w.reply(wikitest.Colleague, "Ар=\n* ні")
		wikitest.Status(429, "0.1")(out, r, forward)
	}).Times(1, "edit"))
	w.apply()
	w.want("Ар=rejected", "Бар=done")
	w.edited("Про Бар")
}

func TestARevertSparesOneArticle(t *testing.T) {
	w := newWorld(t)
	w.redLinks(map[string]string{"Друга": "[[Ар]]", "Третя": "[[Ар]]"}, nil, "Ар=Ar")
	w.run()
	w.mark(wikitest.Patroller, "Ар=так")
	w.apply(apply.Options{Limit: 1})
	w.UK.Edit(wikitest.Anonymous, "Друга", "[[Ар]]")
	w.apply()
	w.want("Ар=held")
	w.edited("Друга")
	if verdicts, _ := w.store.Verdicts(t.Context()); len(verdicts) > 0 {
		t.Errorf("training would learn %v", verdicts)
	}
	w.mark(wikitest.Colleague, "Ар=так")
	w.apply(apply.Options{Only: "Третя"})
	w.edited("Друга", "Третя")
	w.apply()
	w.want("Ар=done")
	w.edited("Друга", "Третя", "Про Ар")
	w.holds(index+"/Archive 1", "редагування відкинули", "[[:Друга]]")
}

func TestARowSaysWhatIsLeftUndone(t *testing.T) {
	w := newWorld(t)
	w.redLinks(map[string]string{
		"Шаблон:Крихка": `{{#ifeq:{{{1}}}|[[Бар]]|{{{1}}}|<span class="error">?</span>{{{1}}}}}`, "Про Бар": "{{Крихка|[[Бар]]}} Над [[Бар]]ом.",
		"Вручну": "[[Ар]]", "Теж": "[[Вар]]",
	}, map[string]string{"Better": "A lake."}, "Ар=Ar", "Бар=Bar", "Вар=Var")
	w.run()
	w.mark(wikitest.Patroller, "Ар=так", "Бар=так", "Вар=так")
	w.UK.Edit(wikitest.Patroller, "Вручну", "{{нп|Ар||en|Ar}}")
	w.apply(apply.Options{Limit: 3})
	w.want("Ар=done", "Бар=approved", "Вар=approved")
	w.holds(page1, `Досі червоне всередині шаблону`)

	// The first is rejected from the archive, and the last corrected.
	w.change(wikitest.Colleague, index+"/Archive 1", "</td></tr>\n</table>", "</td></tr>\n* ні, інша річка\n</table>")
	w.mark(wikitest.Patroller, "Вар=[[:en:Better]]")
	w.run()
	w.holds(page1, `на «Ar», хоча цього вже ніхто не схвалює: <span class="rlb-misled">[[:Про Ар]] · [[:Вручну]]`, "на «Var», хоча")
	w.apply()
	w.holds("Про Ар", "над [[Ар]]ом")
	w.holds("Вручну", "{{нп|Ар||en|Ar}}")
	w.holds("Про Вар", "{{нп|Вар|Варом|en|Better}}")
	w.holds("Теж", "{{нп|Вар||en|Better}}")
	w.want("Ар=rejected", "Вар=done")
	w.Advance(10 * day)
	w.run()
	w.holds(page1, `<span class="rlb-misled">[[:Вручну]]</span>`)
	w.UK.Edit(wikitest.Patroller, "Вручну", "[[Ар]]")
	w.run()
	w.lacks(page1, "[[:Ар]]")
}

func TestOneDecisionFinishesATitle(t *testing.T) {
	const linking = 70
	w := newWorld(t)
	pages := map[string]string{"Берлін": "[[Ар]], [[Ар]]\n== Далі ==\n[[Ар]], [[Ар]]"}
	for i := range linking - 2 {
		pages[fmt.Sprint("Стаття ", i)] = "[[Ар]]"
	}
	w.redLinks(pages, nil, "Ар=Ar")
	w.run()
	w.mark(wikitest.Patroller, "Ар=так")
	w.run()
	w.proxy = w.UK.Proxy()
	w.apply()
	requests := len(w.proxy.Requests())
	t.Logf("%d edits took %d requests to the source wiki", len(w.articleEdits()), requests)
	if w.want("Ар=done"); len(w.articleEdits()) != linking || requests > 4*linking {
		t.Errorf("%d edits in %d requests", len(w.articleEdits()), requests)
	}
	w.holds("Берлін", "{{нп|Ар||en|Ar}}, [[Ар]]\n== Далі ==\n{{нп|Ар||en|Ar}}, [[Ар]]")

	// An undo fetches its articles and revisions together, so only the edits cost a request each.
	var diffs strings.Builder
	j := w.job(&diffs)
	w.must(apply.Undo(t.Context(), j, apply.Selection{Since: day}, func(apply.Outcome) {}))
	if undone := strings.Count(diffs.String(), "\n+++ "); undone != linking || j.Requests() > linking/2 {
		t.Errorf("a dry run undid %d edits in %d requests", undone, j.Requests())
	}
}

func TestThreeWaysToAnExistingArticle(t *testing.T) {
	w := newWorld(t)
	w.redLinks(map[string]string{"Річка": "Тече.", "Про Бар": "Це [[Бар]], або [[Бар|вона]]."}, nil, "Ар=Ar", "Бар=Bar", "Вар=Var")
	for i := range w.Answers {
		w.Answers[i].Kind, w.Answers[i].Local, w.Answers[i].Match = answer.Local, "Річка", ""
	}
	w.run()
	w.mark(wikitest.Patroller, "Ар=так", "Бар=написання", "Вар=перенаправлення")
	w.apply()
	w.holds("Про Ар", "[[Річка|Ар]]ом")
	w.holds("Про Бар", "Це [[Річка]], або [[Річка|вона]].")
	w.holds("Вар", "[[Річка]]")
	w.edited("Вар", "Про Ар", "Про Бар")
	w.want("Ар=done", "Бар=done", "Вар=done")
	w.change(wikitest.Patroller, index+"/Archive 1", "</p>", "</p>\nскасувати Вар")
	w.run()
	w.holds(page1, "вилучити його може лише адміністратор")
	w.Advance(4 * day)
	w.run()
	w.holds(index+"/Archive 1", "<td>Вар<", "скасувати Вар")
}

func TestUndo(t *testing.T) {
	w := newWorld(t)
	w.redLinks(map[string]string{"Обидва": "[[Ар]] і [[Бар]]."}, nil, "Ар=Ar", "Бар=Bar", "Вар=Var")
	w.run()
	w.mark(wikitest.Patroller, "Вар=так")
	w.apply()
	w.Advance(2 * day)
	w.mark(wikitest.Patroller, "Ар=так", "Бар=так")
	w.apply()
	w.change(wikitest.Newbie, "Обидва", " і ", " та ")
	w.config.Apply.Enabled = false
	undo := func(edits apply.Selection, dryRun ...io.Writer) {
		w.must(apply.Undo(t.Context(), w.job(dryRun...), edits, func(o apply.Outcome) {
			if o.Skipped != "" {
				t.Errorf("%+v", o)
			}
		}))
	}
	var diff strings.Builder
	if undo(apply.Selection{Since: day}, &diff); !strings.Contains(diff.String(), "+[[Ар]] та [[Бар]].") {
		t.Errorf("dry run: %s", &diff)
	}
	w.want("Ар=done", "Бар=done")

	undo(apply.Selection{Proposal: "ар"})
	w.holds("Обидва", "[[Ар]] та {{нп|Бар||en|Bar}}.")
	w.want("Ар=held", "Бар=done")
	undo(apply.Selection{Since: day})
	w.holds("Обидва", "[[Ар]] та [[Бар]].")
	w.run()
	w.want("Ар=held", "Бар=held", "Вар=done")
	st, err := status.Read(t.Context(), w.store, w.Now())
	if w.must(err); st.Reverts.Count > 0 || st.Totals[proposal.Rejected] > 0 || len(st.Diffs) != 4 {
		t.Errorf("%+v", st)
	}

	// An editor confirms one, and withdraws the finished approval of another.
	w.mark(wikitest.Colleague, "Ар=так")
	w.change(wikitest.Patroller, index+"/Archive 1", "</p>", "</p>\nскасувати Вар")
	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "move", "from": "Про Вар", "to": "Нова назва"}, nil)
	w.apply()
	w.holds("Обидва", "{{нп|Ар||en|Ar}} та [[Бар]].")
	w.holds("Нова назва", "[[Вар]]ом")
	w.want("Ар=done", "Бар=held", "Вар=held")
}

func TestOtherWaysToSayNo(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar")
	w.run()
	w.mark(pat, "Ар=ні, має бути [[:en:Guatemalla]]", "Бар=так")
	w.apply()
	w.mark(col, "Ар=так")
	w.change(col, "Про Бар", "|en|Bar", "|en|Bar (river)")
	w.apply()
	w.want("Ар=open", "Бар=held")
	w.edited("Про Бар")
}
