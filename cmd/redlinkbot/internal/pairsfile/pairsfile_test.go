package pairsfile

import (
	"maps"
	"os"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

func read(t *testing.T, text string) (List, error) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("f", []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return Read("f", wikitext.BuiltinSite("uk"), "en", 0.95)
}

func TestRead(t *testing.T) {
	list, err := read(t, `title;match;probability;kind;local;flags;qid
а_а;iPod_mini;0,95;Template;;;q1
[[Б]];https://en.m.wikipedia.org/wiki/Caf%C3%A9_(song);99 %
В;[[:en:C]]
В;C
Г;D;0.99;local;ґ
unlikely;E;0.9499
flagged;F;1;template;;ambiguous
no match;;1
no local title;G;1;local
exists;H;1;connect
Категорія:І;I
`)
	want := map[string]rewrite.Fix{"А а": {Foreign: "iPod mini", Item: "Q1"}, "Б": {Foreign: "Café (song)"},
		"В": {Foreign: "C"}, "Г": {Local: "Ґ"}}
	if err != nil || !maps.Equal(list.Fixes, want) || list.Unlikely != 1 || list.Flagged != 1 || list.Unusable != 4 {
		t.Errorf("got %+v, %v", list, err)
	}
}

func TestBadRows(t *testing.T) {
	for row, want := range map[string]string{
		"b,B,97":        `the probability "97"`,
		"b,B,NaN":       `the probability "NaN"`,
		"b,B,1,redirct": `the kind "redirct"`,
		"b,B}}":         "a character that no title may",
		"b,Draft:B":     "not an article",
		"b,de:B":        "not an article",
		"b,B#c":         "a section",
		"A,B":           `"A" has another match further up, "X"`,
	} {
		_, err := read(t, "title,match,probability,kind\na,X\n"+row)
		if err == nil || !strings.HasPrefix(err.Error(), "f:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", row, err, want)
		}
	}
}
