package edit

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

var (
	style    = &review.Style{Profile: profile.Builtin("uk"), Target: "en"}
	template = &proposal.Proposal{Kind: answer.Template, Title: "Ар", Match: "Ar"}
	local    = &proposal.Proposal{Kind: answer.Local, Title: "Ар", Match: "Арр"}
)

func TestInspect(t *testing.T) {
	for _, c := range []struct {
		p    *proposal.Proposal
		text string
		want State
	}{
		{template, "над [[ар]]ом", Red},
		{template, "{{Картка|[[Ар]]}}", Red},
		{template, "{{iw|Ар||de|Ahr}} і [[Ар]]", Mended},
		{template, "<ref>[[Ар]]</ref> <!-- [[Ар]] -->", Absent},
		{local, "[[Арр]] і [[Ар]]", Red},
		{local, "{{Картка|[[Ар]]}} [[Арр|Ар]]", Mended},
		{local, "Ар", Absent},
	} {
		if got, _ := Inspect(style, c.p, "Міст", c.text); got != c.want {
			t.Errorf("%s %q: %v, want %v", c.p.Kind, c.text, got, c.want)
		}
	}
}

func TestChanges(t *testing.T) {
	const text = "<!-- [[Ар]] --> [[Ар]], [[Ар]]ом, [[Ар]]"
	_, edits := Inspect(style, template, "Міст", text)
	want := []proposal.Change{
		{Old: "[[Ар]]", New: "{{нп|Ар||en|Ar}}", At: []int{1, 3}, Of: 4},
		{Old: "[[Ар]]ом", New: "{{нп|Ар|Аром|en|Ar}}", At: []int{0}, Of: 1},
	}
	if diff := cmp.Diff(want, Changes(text, edits)); diff != "" {
		t.Error(diff)
	}
}

func TestHarm(t *testing.T) {
	before := mwapi.Preview{HTML: `<p>Над <a href="x">Аром</a>.</p>`, Categories: []string{"Річки"}}
	alone := mwapi.Preview{HTML: `<a>Аром</a><sup>[en]</sup>`, Categories: []string{"Нп"}}
	for want, after := range map[string]mwapi.Preview{
		"":                                   {HTML: `<p>Над <style>.x{}</style><a>Аром</a><sup>[en]</sup>.</p>`, Categories: []string{"Нп", "Річки"}},
		"the preview shows other text":       {HTML: `<p>Над [[<a>Аром</a>]].</p>`, Categories: []string{"Річки"}},
		"the preview shows a new error":      {HTML: `<p>Над <a>Аром</a>.<b class="scribunto-error"></b></p>`, Categories: []string{"Річки"}},
		"the preview shows other categories": {HTML: before.HTML, Categories: []string{"Річки", "Хибні картки"}},
	} {
		if got := harm(before, after, alone); got != want {
			t.Errorf("%s: %q, want %q", after.HTML, got, want)
		}
	}
	if harm(before, mwapi.Preview{HTML: "<p>Над Шаблон:Нп.</p>", Categories: before.Categories}, alone) == "" {
		t.Error("a missing template passed")
	}
}
