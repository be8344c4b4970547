package quality

import (
	"strings"
	"testing"
)

var outcomes = []Outcome{
	{Title: "А", Want: "A", Got: "A", Probability: 0.99, Weight: 1, Found: true},
	{Title: "Б", Want: "B", Got: "B", Probability: 0.3, Weight: 1, Found: true},
	{Title: "<script>", Want: "C", Got: "X", Probability: 0.7, Weight: 1, Found: true},
	{Title: "Г", Want: "D", Weight: 1},
	{Title: "Д", Got: "Y", Probability: 0.6, Weight: 2},
}

func TestSummarise(t *testing.T) {
	want := Summary{"all", 5, Cut{0.5, 0.25, 0.25}, Cut{0.95, 1, 0.25}, 0.5, 0.75}
	if got := Summarise("all", outcomes); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestHTMLStandsAloneAndKeepsTitlesText(t *testing.T) {
	var page strings.Builder
	if err := NewReport("Test", Estimate{Outcomes: outcomes}).WriteHTML(&page); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{"&lt;script&gt;": true, "<polyline": true, "Calibration": true, "<script>": false, "src=": false, "http": false, "ZgotmplZ": false} {
		if strings.Contains(page.String(), text) != want {
			t.Errorf("holds %q: got %v", text, !want)
		}
	}
}
