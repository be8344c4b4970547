package edit

import (
	"testing"

	"github.com/google/go-cmp/cmp"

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
		{template, "над [[ар]]ом", Waiting},
		{template, "{{Картка|[[Ар]]}}", Waiting},
		{template, "{{iw|Ар||de|Ahr}} і [[Ар]]", Edited},
		{template, "<ref>[[Ар]]</ref> <!-- [[Ар]] -->", Absent},
		{local, "[[Арр]] і [[Ар]]", Waiting},
		{local, "{{Картка|[[Ар]]}} [[Арр|Ар]]", Edited},
		{local, "Ар", Absent},
	} {
		if got, _ := Inspect(style, c.p, "Міст", c.text); got != c.want {
			t.Errorf("%s %q: %v, want %v", c.p.Kind, c.text, got, c.want)
		}
	}
}

func TestChanges(t *testing.T) {
	const text = "<!-- [[Ар]] --> [[Ар]], [[Ар]]\n== Б ==\n[[Ар]]ом\n== В ==\n[[Ар]]"
	_, edits := Inspect(style, template, "Міст", text)
	want := []proposal.Change{
		{Old: "[[Ар]]", New: "{{нп|Ар||en|Ar}}", At: []int{1, 4}, Of: 5},
		{Old: "[[Ар]]ом", New: "{{нп|Ар|Аром|en|Ar}}", At: []int{0}, Of: 1},
	}
	if diff := cmp.Diff(want, Changes(text, edits)); diff != "" {
		t.Error(diff)
	}
}
