package night_test

import (
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/apply"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

// The bot places templates, the wikis change, and the same loop repairs them.
func TestUpkeep(t *testing.T) {
	const upkeepPage = index + "/Upkeep 1"
	w := newWorld(t)
	w.redLinks(map[string]string{"Чужий шаблон": "{{нп|Яр||en|Nowhere}}"}, map[string]string{"Better": "A lake."},
		"Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar", "Дар=Dar", "Жар=Zhar")
	w.run()
	w.mark(pat, "Ар=так", "Бар=так", "Вар=так", "Гар=так", "Дар=так", "Жар=так")
	w.apply()
	w.run()
	if w.UK.Text(upkeepPage) != "" {
		t.Fatalf("nothing is stale yet:\n%s", w.UK.Text(upkeepPage))
	}
	w.Advance(day)
	w.UK.Edit(col, "Ар", "Річка. [[en:Ar]]")
	w.EN.Edit(col, "Ar", "A river. [[uk:Ар]]")
	w.EN.Do(wikitest.Admin, mwapi.Params{"action": "delete", "title": "Bar"}, nil)
	w.EN.Do(wikitest.Admin, mwapi.Params{"action": "move", "from": "Var", "to": "Var River"}, nil)
	w.EN.Do(wikitest.Admin, mwapi.Params{"action": "delete", "title": "Zhar"}, nil)
	w.UK.Edit(col, "Гарська річка", "Річка. [[en:Gar]]")
	w.EN.Edit(col, "Gar", "A river. [[uk:Гарська річка]]")

	var printed strings.Builder
	_, err := night.Run(t.Context(), night.Options{Job: w.job(&printed), Feed: &w.Feed, OnlyUpkeep: true})
	if w.must(err); strings.Count(printed.String(), "rlb-row") != 5 || strings.Count(printed.String(), "<!-- "+index) != 1 {
		t.Errorf("the dry run printed:\n%s", &printed)
	}
	w.run()
	w.holds(upkeepPage, "редагувань не буде до", "[[:Вар]] → [[:en:Var River]]", "[[:Гар]] → [[:Гарська річка]]")
	w.lacks(upkeepPage, "Дар", "Яр")
	w.holds(upkeepPage+"/edits", "{{нп|Вар|Варом|en|Var River}}")
	w.mark(pat, "Ар=так", "Бар=так", "Вар=так", "Гар=так", "Жар=[[:en:Better]]")
	w.apply()
	w.holds("Про Ар", "{{нп|Ар|") // it is not a week old
	w.holds("Про Бар", "над [[Бар]]ом уже")
	w.holds("Про Вар", "{{нп|Вар|Варом|en|Var River}}")
	w.holds("Про Гар", "[[Гарська річка|Гар")
	w.holds("Про Жар", "{{нп|Жар|Жаром|en|Better}}")
	w.Advance(8 * day)
	w.apply()
	w.holds("Про Ар", "над [[Ар]]ом уже")
	w.run()
	w.want("Ар=done", "Бар=done", "Вар=done", "Гар=done", "Жар=done")
	w.lacks(upkeepPage, "rlb-row")
	w.lacks(page1, "rlb-row") // none of that is taken for a revert

	w.must(apply.Undo(t.Context(), w.job(), apply.Selection{Since: day}, func(apply.Outcome) {}))
	w.holds("Про Ар", "{{нп|Ар|Аром|en|Ar}}")
	w.want("Ар=held")
	w.useStore(nil)
	w.recover()
	w.mark(col, "Ар=так")
	w.apply()
	w.holds("Про Ар", "над [[Ар]]ом уже")
}

func TestUpkeepInABatch(t *testing.T) {
	const list = index + "/Batch 1/1"
	w := newWorld(t)
	titles := map[string]string{"Ар": "Ar", "Бар": "Bar", "Вар": "Var", "Гар": "Gar", "Дар": "Dar"}
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar", "Дар=Dar")
	w.run()
	w.mark(pat, "Ар=так", "Бар=так", "Вар=так", "Гар=так", "Дар=так")
	w.apply()
	w.run()
	for title, match := range titles {
		w.UK.Edit(col, title, "Річка. [[en:"+match+"]]")
	}
	w.Advance(8 * day)
	w.config.Apply.Enabled = true
	w.config.Batch = config.Batch{Enabled: true, Size: 5, Sample: 2, MaxError: 0.8, DailyEdits: 9, ReleaseGroups: []string{"sysop"}}
	w.run()
	w.lacks(index+"/Upkeep 1", "rlb-row")
	var rest []string
	for title := range titles {
		if strings.Contains(w.UK.Text(index+"/Sample 1-1"), "[[:"+title+"]]") {
			w.mark(pat, title+"=так")
		} else {
			rest = append(rest, title)
		}
	}
	if w.run(); len(rest) != 3 {
		t.Fatalf("outside the sample: %v\n%s", rest, w.UK.Text(list))
	}
	w.UK.Edit(col, rest[0], "Уже про інше.")
	w.mark(wikitest.Admin, list+"=так")
	w.apply()
	w.holds("Про "+rest[0], "{{нп|")
	w.holds("Про "+rest[1], "над [["+rest[1]+"]]ом уже")
	w.holds("Про "+rest[2], "над [["+rest[2]+"]]ом уже")
	w.must(apply.Undo(t.Context(), w.job(), apply.Selection{Batch: 1}, func(apply.Outcome) {}))
	w.holds("Про "+rest[1], "{{нп|")
}
