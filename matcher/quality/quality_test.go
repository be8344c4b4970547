package quality

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

var outcomes = []Outcome{
	{Title: "А", Want: "A", Got: "A", Probability: 0.99, Weight: 1, Found: true},
	{Title: "Б", Want: "B", Got: "B", Probability: 0.3, Weight: 1, Found: true},
	{Title: "<script>", Want: "C", Got: "X", Probability: 0.7, Weight: 1, Found: true},
	{Title: "Г", Want: "D", Weight: 1},
	{Title: "Д", Got: "Y", Probability: 0.6, Weight: 2},
}

func TestSummarise(t *testing.T) {
	want := Summary{"all", 5, 4, true, Cut{0.5, 0.25, 0.25, 3}, Cut{0.95, 1, 0.25, 1}, 0.5, 0.75}
	if got := Summarise("all", outcomes); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestMistakesNameTheRemovedAnswerAndEachTitleOnce(t *testing.T) {
	report := NewReport("Test", Estimate{Outcomes: []Outcome{
		{Title: "Хоккайдо", Want: "Hokkaidō", Got: "Hokkaidō", Probability: 0.9},
		{Title: "Хоккайдо", Got: "Hokkaido", Probability: 0.99},
		{Title: "Кларнет", Want: "Clarinet", Got: "Claret", Probability: 0.6},
		{Title: "Кларнет", Got: "Claret", Probability: 0.7},
	}})
	m := report.Mistakes()
	if len(m.Plain) != 1 || m.Plain[0].Want != "Clarinet" || len(m.Staged) != 1 || m.Staged[0].Withheld != "Hokkaidō" {
		t.Errorf("got %+v", m)
	}
}

func TestReadLabels(t *testing.T) {
	b := graph.NewBuilder("ukwiki", "enwiki")
	b.Target.Add("Kyiv")
	b.Target.Redirects["Kiev"] = "Kyiv"
	path := filepath.Join(t.TempDir(), "labels.csv")
	text := "Title;Also;Match\nкиїв;Kyiv City | [[Kyiv_(city)]];Kiev\nНіщо;;-\nНіщо;;\n"
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	labels, err := ReadLabels(path, b.Pair())
	if got := fmt.Sprintf("%q", labels); err != nil ||
		got != `[{"Київ" ["Kyiv" "Kyiv City" "Kyiv (city)"]} {"Ніщо" []}]` {
		t.Fatalf("got %s, %v", got, err)
	}
	for got, want := range map[string]bool{"Kyiv": true, "Kyiv City": true, "Lviv": false, "": false} {
		if o := labels[0].Outcome(got, 1); o.right() != want || o.Want == "" {
			t.Errorf("%q gives %+v", got, o)
		}
	}
}

func TestHTMLStandsAloneAndKeepsTitlesText(t *testing.T) {
	var page strings.Builder
	if err := NewReport("Test", Estimate{Outcomes: outcomes}).WriteHTML(&page); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"&lt;script&gt;": true, "<polyline": true, "hidden langlinks (weighted)": true, "<dt>Hits@1": true,
		"<script>": false, "src=": false, "http": false, "ZgotmplZ": false,
	} {
		if strings.Contains(page.String(), text) != want {
			t.Errorf("holds %q: got %v", text, !want)
		}
	}
}
