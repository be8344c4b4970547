package table

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

func saved(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "f")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReadTitles(t *testing.T) {
	const wiki = "https://uk.wikipedia.org"
	for text, want := range map[string]string{
		"осло\nНільс_Бор":                               "Осло|Нільс Бор",
		"* Осло\n- Берген\n*NSYNC\n1. FC Köln":          "Осло|Берген|*NSYNC|1. FC Köln",
		"# [[Осло|столиця]] — у [[Норвегія|Норвегії]]":  "Осло",
		"* [[Осло]], [[Берген]] · [[Тронгейм]]":         "Осло|Берген|Тронгейм",
		wiki + "/wiki/%D0%9E%D1%81%D0%BB%D0%BE?oldid=5": "Осло",
		wiki + "/w/index.php?title=Осло&action=history": "Осло",
		"uk.m.wikipedia.org/wiki/Що_робити?":            "Що робити?",
	} {
		titles, err := ReadTitles(saved(t, text), wikitext.BuiltinSite("uk"))
		if got := strings.Join(titles, "|"); got != want || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	for _, text := range []string{"https://en.wikipedia.org/wiki/Oslo", wiki + "/wiki/Осло#Клімат", "Шаблон:Осло"} {
		_, err := ReadTitles(saved(t, "Берген\n"+text), wikitext.BuiltinSite("uk"))
		if err == nil || !strings.Contains(err.Error(), "f:2: ") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestPairsAsPasted(t *testing.T) {
	for text, want := range map[string]string{
		"enwiki,ukwiki\nOslo,Осло": "Осло=Oslo",
		"[[Осло|місто]]\tN/A":      "Осло=",
		"https://uk.wikipedia.org/wiki/Осло\thttps://en.wikipedia.org/wiki/Oslo?wprov=sfla1": "Осло=Oslo",
	} {
		var got string
		err := EachPair(saved(t, text), wikitext.BuiltinSite("uk"), wikitext.BuiltinSite("en"), nil, func(p Pair) error {
			title, _ := p.Title()
			match, err := p.Match()
			got += title + "=" + match
			return err
		})
		if got != want || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}
