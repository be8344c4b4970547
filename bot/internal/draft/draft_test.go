package draft

import (
	"fmt"
	"slices"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

func TestEveryRedLinkIsAccountedFor(t *testing.T) {
	const text = "😀 [[Вар]]ом, [[дар]], [[Синє]]\n== [[Вар]] ==\n" +
		"[[Жар]] <!-- [[Схований]] --> [[Файл:А.png]] [[#Розділ]]"
	p := profile.Builtin("uk")
	if got := Links(p.Site(), text); !slices.Equal(got, []string{"Вар", "Дар", "Синє", "Жар"}) {
		t.Errorf("the links are %q", got)
	}
	answers := ForEach([]string{"Вар", "Дар", "Жар"}, []answer.Answer{
		{Title: "Дар", Match: "Dar", Probability: 0.7}, {Title: "Вар", Match: "Var", Probability: 0.99},
	})
	result := Rewrite(rewrite.Rewriter{Profile: p, Language: "en"}, text, answers, answer.Confident)
	if len(result.Edits) != 1 || result.Edits[0].New != "{{нп|Вар|Варом|en|Var}}" {
		t.Errorf("the edits are %+v", result.Edits)
	}
	var left []string
	cursor, explain := Cursor{Text: text}, Explainer(message.New("en", "en"), answers)
	for _, skip := range result.Skips {
		line, index := cursor.Move(skip.Offset)
		left = append(left, fmt.Sprint(line, ":", index, " ", explain(skip)))
	}
	want := []string{
		"1:14 its best match, “Dar”, is only 70% likely",
		"2:35 it is in a heading, whose anchor would change",
		"3:46 no likely match was found",
	}
	if !slices.Equal(left, want) {
		t.Errorf("left %q", left)
	}
}

func TestTypedTitle(t *testing.T) {
	for _, typed := range []string{
		"Café de Flore", " café_de_Flore ", "en:Café de Flore", "[[:en:Café de Flore|the café]]",
		"https://en.m.wikipedia.org/wiki/Caf%C3%A9_de_Flore#History",
		"https://en.wikipedia.org/w/index.php?title=Caf%C3%A9_de_Flore&oldid=1",
	} {
		if got := TypedTitle(typed, "en"); got != "Café de Flore" {
			t.Errorf("%s: got %q", typed, got)
		}
	}
}
