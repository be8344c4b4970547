package verify

import (
	"maps"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job/jobtest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

func TestAdmitAndRecheck(t *testing.T) {
	l := wikitest.Start(t)
	l.UK.Import(map[string]string{"Міст": "[[Ар]] [[Стар]] [[Синя]] [[Сенс]] [[Зник]] [[1 травня]]", "Синя": "Є.", "Берег": "[[Ар]]"})
	l.EN.Import(map[string]string{"Ar": "A river.", "Old": "#REDIRECT [[Ar]]", "Senses": "__DISAMBIG__"})
	c := Checker{Job: jobtest.New(t, l)}
	var answers []answer.Answer
	for title, match := range map[string]string{
		"Ар": "Ar", "Стар": "Old", "Синя": "Ar", "Сенс": "Senses", "Зник": "Gone", "Ніде": "Ar", "1 травня": "Ar",
	} {
		answers = append(answers, answer.Answer{Kind: answer.Template, Title: title, Match: match, Linkers: []string{"Міст"}})
	}
	dropped := map[string]proposal.Cause{
		"Синя": proposal.Exists, "Сенс": proposal.Disambiguation, "Зник": proposal.Missing, "Ніде": proposal.Unlinked, "1 травня": proposal.Date,
	}
	admission, err := c.Admit(t.Context(), answers)
	if err != nil || !maps.Equal(admission.Dropped, dropped) || len(admission.Update.Skips) != len(dropped) {
		t.Fatalf("dropped %v: %v", admission.Dropped, err)
	}
	dropped["Стар"] = proposal.Moved
	exact, err := c.AdmitExactly(t.Context(), answers)
	if err != nil || !maps.Equal(exact.Dropped, dropped) || len(exact.Proposals[0].Articles) != 1 {
		t.Fatalf("exactly, dropped %v: %v", exact.Dropped, err)
	}

	p := exact.Proposals[0]
	p.Decide(proposal.Decision{Verdict: proposal.Approve}, c.Now())
	for _, step := range []struct {
		text             string
		status           proposal.Status
		edits, decisions int
	}{
		{"Над [[Ар]]ом.", proposal.Approved, 0, 0},
		{"Над {{нп|Ар|Аром|en|Ar}}.", proposal.Done, 1, 0},
		{"", proposal.Done, 0, 0},
		{"Над [[Ар]]ом!", proposal.Held, 0, 1},
	} {
		l.UK.Edit(wikitest.Newbie, "Міст", step.text)
		u, err := c.Recheck(t.Context(), exact.Proposals)
		if err != nil || p.Status != step.status || len(u.Edits) != step.edits || len(u.Decisions) != step.decisions {
			t.Errorf("after %q it is %s: %+v, %v", step.text, p.Status, u, err)
		}
	}
}

func TestAnArticleWhoseWordsMeanANamesakeIsSpared(t *testing.T) {
	l := wikitest.Start(t)
	l.UK.Import(map[string]string{"Гори": "Там лежить село [[Велмар]].", "Флот": "Відплив корабель [[Велмар]]. Далі."})
	l.EN.Import(map[string]string{"Velmar (village)": "A village."})
	c := Checker{Job: jobtest.New(t, l), MeansNamesake: func(title, match, around string) bool {
		return title == "Велмар" && match == "Velmar (village)" && around == "Відплив корабель"
	}}
	answers := []answer.Answer{{Kind: answer.Template, Title: "Велмар", Match: "Velmar (village)"}}
	admission, err := c.Admit(t.Context(), answers)
	if err != nil || len(admission.Proposals) != 1 {
		t.Fatalf("got %+v, %v", admission, err)
	}
	spared := map[string]proposal.Cause{}
	for _, a := range admission.Proposals[0].Articles {
		spared[a.Title] = a.Spared
	}
	if want := map[string]proposal.Cause{"Гори": "", "Флот": proposal.Misfit}; !maps.Equal(spared, want) {
		t.Errorf("got %v, want %v", spared, want)
	}
}

func TestIsDate(t *testing.T) {
	words := append([]string{"березня", "рік", "ті", "до", "н", "е"}, englishDateWords...)
	for title, want := range map[string]bool{
		"1984": true, "1984 рік": true, "12 березня": true, "1990-ті": true, "44 до н. е.": true, "March 12": true, "5th century BC": true,
		"1990年": true, "3月5日": true, "Аполлон 11": false, "1984 (роман)": false, "Березня": false, "1990年の日本": false,
	} {
		if isDate(title, words) != want {
			t.Errorf("%s: want %v", title, want)
		}
	}
}
