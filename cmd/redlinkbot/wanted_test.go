package main

import (
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

func TestATranslatorsWayFromTheListToTheDraft(t *testing.T) {
	o := newOperator(t)
	stories := o.Fill(2)
	first, second := stories[0], stories[1]
	o.UK.Edit(wikitest.Admin, "Обговорення:"+first.Articles[0].UK, "[[Категорія:Села]]")
	o.configure("wanted.projects = [{name = 'Села', categories = ['Села']}]")
	o.expect("wanted --project Села", 0, "^"+first.Red.UK+"\t"+first.Red.EN+`\t0\.\d+\t1\tunconfirmed\t\t\d+\t1\thttp`)

	const lists = "Користувач:" + wikitest.Bot + "/Redlinkbot/Wanted"
	for range 2 {
		o.expect("run", 0, "")
	}
	whole, project := o.UK.Text(lists), o.UK.Text(lists+"/Села")
	if !strings.Contains(whole, second.Red.EN) || !strings.Contains(project, first.Red.EN) ||
		strings.Contains(project, second.Red.EN) {
		t.Errorf("the lists:\n%s\n%s", whole, project)
	}
	edits := slices.DeleteFunc(o.UK.Contributions(wikitest.Bot), func(page string) bool {
		return !strings.HasPrefix(page, lists)
	})
	if len(edits) != 2 {
		t.Errorf("two nights with the same lists edited %q", edits)
	}

	name := wikitest.Named(100)
	o.EN.Edit(wikitest.Admin, name.EN, "A lake near [["+first.Red.EN+"]].")
	o.EN.Edit(wikitest.Admin, first.Red.EN, "A village on [["+name.EN+"]].")
	o.UK.Edit(wikitest.Admin, "User:Admin/Чернетка", "Село, де є [["+name.UK+"|озеро]] і [[Старий млин]].")
	o.expect("suggest User:Admin/Чернетка --rewrite --from "+strings.ReplaceAll(first.Red.EN, " ", "_"), 0,
		`^Село, де є \{\{нп\|`+name.UK+`\|озеро\|en\|`+name.EN+`\}\} і \[\[Старий млин\]\]\.`,
		`line 1: left \[\[Старий млин\]\]: no likely match`)
}
