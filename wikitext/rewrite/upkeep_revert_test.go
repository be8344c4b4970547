package rewrite

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestRevert(t *testing.T) {
	const (
		rest   = "\n\nІнший абзац, у якому багато своїх слів.\n"
		before = "Місто [[Вельмар]]ом зветься. Ще [[Б]]." + rest
		after  = "Місто {{нп|Вельмар|Вельмаром|en|V}} зветься. Ще {{нп|Б||en|B}}." + rest
	)
	swap := func(text string) string {
		first, second, _ := strings.Cut(text, "\n\n")
		return second + "\n" + first
	}
	replace := func(old, with string) func(string) string { return strings.NewReplacer(old, with).Replace }
	for name, test := range map[string]struct {
		later func(string) string
		ok    bool
	}{
		"no later edit":        {replace("нема", ""), true},
		"on the same line":     {replace("зветься", "звалося колись"), true},
		"right beside it":      {replace(" зветься", "<ref>Джерело</ref>, зветься"), true},
		"paragraph moved":      {swap, true},
		"one undone by hand":   {replace("{{нп|Б||en|B}}", "[[Б]]"), true},
		"template was changed": {replace("|en|V}}", "|en|Velmar}}"), false},
		"template was removed": {replace(" Ще {{нп|Б||en|B}}.", ""), false},
	} {
		got, ok := Revert(before, after, test.later(after))
		if ok != test.ok || ok && got != test.later(before) {
			t.Errorf("%s: got %q, %v", name, got, ok)
		}
	}
}

// Our edit and a later one change different pieces of a text, so the result
// must be the text with the later edit alone.
func TestRevertKeepsLaterEdits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var before, after, current, want strings.Builder
		word := rapid.SampledFrom([]string{"", "і", "на річці", "[[Київ]]", "{{uk}}", "\n*", "<ref>а</ref>"})
		for i := range rapid.IntRange(1, 300).Draw(t, "pieces") {
			old := word.Draw(t, "word")
			ours, theirs := old, old
			switch rapid.IntRange(0, 4).Draw(t, "who") {
			case 0:
				old, ours = fmt.Sprintf("[[Місто %d]]ом", i), fmt.Sprintf("{{нп|Місто %d|Містом|en|Town}}", i)
				theirs = old
			case 1:
				old = fmt.Sprintf("[[Село %d]] ([[:en:V %[1]d|англ.]])", i)
				ours = fmt.Sprintf("{{нп|Село %d||en|V}}", i)
				theirs = old
			case 2:
				theirs = word.Draw(t, "later")
			}
			now := theirs
			if ours != old {
				now = ours
			}
			gap := fmt.Sprintf(" слово%d ", i)
			before.WriteString(old + gap)
			after.WriteString(ours + gap)
			current.WriteString(now + gap)
			want.WriteString(theirs + gap)
		}
		if got, ok := Revert(before.String(), after.String(), current.String()); !ok || got != want.String() {
			t.Fatalf("got %q, %v\nwant %q", got, ok, want.String())
		}
	})
}

func TestRevertAnyTexts(t *testing.T) {
	text := rapid.StringOfN(rapid.RuneFrom([]rune("аб {}[]|\n")), 0, 40, -1)
	rapid.Check(t, func(t *rapid.T) {
		before, after, current := text.Draw(t, "before"), text.Draw(t, "after"), text.Draw(t, "current")
		Revert(before, after, current) // must not panic
		if got, ok := Revert(before, before, current); !ok || got != current {
			t.Fatalf("undoing nothing gave %q, %v", got, ok)
		}
		if got, ok := Revert(before, after, before); !ok || got != before {
			t.Fatalf("undoing twice gave %q, %v", got, ok)
		}
	})
}
