package demo

import (
	"os"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

func TestProposalsAreRight(t *testing.T) {
	type claim struct {
		kind         answer.Kind
		title, match string
	}
	right := map[claim]bool{
		{answer.Local, "Кам’янець-Подільський", "Кам'янець-Подільський"}: true,
		{answer.Local, "Едвард Ґріґ", "Едвард Гріг"}:                     true,
	}
	for _, s := range parseSample(wikitext.BuiltinSite("uk")) {
		right[claim{answer.Template, s.uk, s.en}] = s.red
		right[claim{answer.Connect, s.uk, s.en}] = !s.red && !s.connected
	}
	dir := t.TempDir()
	var first string
	for range 2 { // the second time over the files of the first
		r, err := Run(t.Context(), dir, "uk")
		if err != nil {
			t.Fatal(err)
		}
		wikitext, _ := os.ReadFile(r.Wikitext)
		html, _ := os.ReadFile(r.HTML)
		kinds := map[answer.Kind]int{}
		for _, p := range r.Proposals {
			kinds[p.Kind]++
			if !right[claim{p.Kind, p.Title, p.Match}] {
				t.Errorf("wrong proposal: %s %s → %s", p.Kind, p.Title, p.Match)
			}
			call := "{{нп|" + p.Title + "||en|" + p.Match + "}}"
			if p.Kind == answer.Template && !strings.Contains(string(html), call) {
				t.Errorf("the HTML page lacks %s", call)
			}
		}
		if kinds[answer.Template] < 10 || kinds[answer.Local] == 0 {
			t.Errorf("too few proposals: %v", kinds)
		}
		if len(wikitext) == 0 || first != "" && first != string(wikitext) {
			t.Error("the page is empty, or differs between runs")
		}
		first = string(wikitext)
	}
}
