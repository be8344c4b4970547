package rewrite

import (
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

func TestRepairCases(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/upkeep.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range archive.Files {
		t.Run(c.Name, func(t *testing.T) {
			name := append(strings.Split(c.Name, "; "), "", "")
			text, want, changes := strings.Cut(string(c.Data), "=>\n")
			if !changes {
				want = text
			}
			r := Rewriter{Profile: profile.Builtin(name[0]), InTemplates: true, Page: "Сторінка"}
			var repairs []Repair
			for _, s := range Subjects(r.Profile, text) {
				repairs = append(repairs, Repair{s, Action(name[1]), name[2]})
			}
			result, _ := r.Repair(text, repairs)
			got := Apply(text, result.Edits)
			if got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
			var reasons []string
			for _, skip := range result.Skips {
				reasons = append(reasons, string(skip.Reason))
			}
			if !slices.Equal(reasons, strings.Fields(name[3])) {
				t.Errorf("skipped for %v", reasons)
			}
			if again, _ := r.Repair(got, repairs); len(again.Edits) > 0 {
				t.Errorf("a second pass makes %v", again.Edits)
			}
		})
	}
}

func TestRepairStates(t *testing.T) {
	call := Subject{Title: "А", Language: "en", Foreign: "A"}
	bare := Subject{Language: "en", Foreign: "A", Bare: true}
	r := Rewriter{Profile: profile.Builtin("uk"), InTemplates: true}
	for _, test := range []struct {
		repair       Repair
		text, sample string
	}{
		{Repair{call, Unlink, ""}, "{{нп|А|||A}}", "[[А]]"},
		{Repair{call, Relink, "Б"}, "{{нп|А|||A}}", "[[Б|А]]"},
		{Repair{call, Retarget, "B"}, "{{нп|А|||A}}", "{{нп|А||en|B}}"},
		{Repair{bare, Wrap, "А"}, "[[:en:A|слово]]", "{{нп|А||en|A}}"},
	} {
		text, repairs := "{{картка|а="+test.text+"}} {{нп|В|||A}}", []Repair{test.repair}
		result, before := r.Repair(text, repairs)
		_, after := r.Repair(Apply(text, result.Edits), repairs)
		_, other := r.Repair("{{нп|А|||C}}", repairs)
		if got := slices.Concat(before, after, other); !slices.Equal(got, []State{Needed, Repaired, Absent}) {
			t.Errorf("%v: states %v", test.repair, got)
		}
		if len(result.Edits) != 1 || result.Edits[0].Template != "Картка" || result.Edits[0].Title != "А" {
			t.Errorf("%v: edits %v", test.repair, result.Edits)
		}
		if got := test.repair.Sample(r.Profile); got != test.sample {
			t.Errorf("%v: sample %s", test.repair, got)
		}
	}
}

func TestWrapKeepsToTheBudget(t *testing.T) {
	r := Rewriter{Profile: profile.Builtin("uk"), Budget: 1}
	text := "[[:en:A|а]], [[:en:B|б]], [[:en:A|я]]"
	subjects := Subjects(r.Profile, text)
	result, states := r.Repair(text, []Repair{{subjects[0], Wrap, "А"}, {subjects[1], Wrap, "Б"}})
	if len(result.Edits) != 2 || result.Why("Б") != Deferred || states[1] != Needed {
		t.Errorf("got %+v, %v", result, states)
	}
}

// A link that becomes a template, and then a link again, shows the same words.
func TestUnlinkRestoresWords(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/uk.txtar")
	if err != nil {
		t.Fatal(err)
	}
	r := Rewriter{Profile: profile.Builtin("uk"), Language: "en", Fixes: map[string]Fix{"Вельмар": {Foreign: "Velmar"}}}
	repairs := []Repair{{Subject{Title: "Вельмар", Language: "en", Foreign: "Velmar"}, Unlink, ""}}
	restored := 0
	for _, c := range archive.Files {
		text, _, _ := strings.Cut(string(c.Data), "=>\n")
		templated := Apply(text, r.Rewrite(text).Edits)
		result, _ := r.Repair(templated, repairs)
		restored += len(result.Edits)
		got, want := r.Profile.Scan(Apply(templated, result.Edits)).Plain(), r.Profile.Scan(text).Plain()
		if got != want {
			t.Errorf("%s: got %q, want %q", c.Name, got, want)
		}
	}
	if restored < 20 {
		t.Errorf("only %d templates were tried", restored)
	}
}
