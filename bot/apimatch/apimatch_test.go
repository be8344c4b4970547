package apimatch_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/apimatch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

func newFinder(t testing.TB, lab *wikitest.Lab) (_ *apimatch.Finder, requests func() int) {
	c := config.Default()
	c.Contact, c.Source.API, c.Target.API = "operator@example.org", lab.UK.API, lab.EN.API
	source, target, err := c.Clients()
	if err != nil {
		t.Fatal(err)
	}
	finder, err := apimatch.New(c, source, target, nil)
	if err != nil {
		t.Fatal(err)
	}
	return finder, func() int { return source.Requests() + target.Requests() }
}

// likely words the likely answers as "match" or "match=local", by title.
func likely(answers []answer.Answer) map[string]string {
	found := map[string]string{}
	for _, a := range answers {
		if a.Probability >= answer.Likely {
			found[a.Title] = strings.TrimSuffix(a.Match+"="+a.Local, "=")
		}
	}
	return found
}

func TestALanglinkToARedirectIsNoPair(t *testing.T) {
	lab := wikitest.Start(t)
	lab.UK.Import(map[string]string{
		"Техас": "[[Бонні Паркер]] [[Бонні і Клайд]] [[Бланш Барроу]] [[Френк Гамер]] [[Ральф Фултс]]" +
			"[[en:Texas]]",
		"Бонні Паркер": "[[en:Bonnie Parker]]",
		"Банда Барроу": "Текст", "Б. Барроу": "#REDIRECT [[Банда Барроу]]",
		"Гамер Френк": "[[en:Frank Hamer (ranger)]]",
	})
	lab.EN.Import(map[string]string{
		"Texas":         "[[Bonnie Parker]] [[Blanche Barrow]] [[Frank Hamer]] [[Ralf Fults]] [[uk:Техас]]",
		"Bonnie Parker": "#REDIRECT [[Bonni i Klaid]]", "Bonni i Klaid": "[[Texas]]",
		"Blanche Barrow": "[[Texas]] [[uk:Б. Барроу]]", "Ralf Fults": "[[Texas]] [[uk:Вилучена]]",
		"Frank Hamer (ranger)": "#REDIRECT [[Frank Hamer]]", "Frank Hamer": "[[Texas]] [[uk:Гамер Френк]]",
	})
	finder, _ := newFinder(t, lab)
	titles := []string{"Бонні і Клайд", "Бланш Барроу", "Френк Гамер", "Ральф Фултс", "Техас", "Ніхто не посилається"}
	answers, err := finder.Match(t.Context(), titles, nil)
	want := map[string]string{
		"Бонні і Клайд": "Bonni i Klaid",           // not the local article that links to its redirect
		"Бланш Барроу":  "Blanche Barrow",          // not where the redirect that it links to leads
		"Ральф Фултс":   "Ralf Fults",              // its langlink leads nowhere
		"Френк Гамер":   "Frank Hamer=Гамер Френк", // moved, but its own langlink holds
	}
	if got := likely(answers); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestDrafts(t *testing.T) {
	lab := wikitest.Start(t)
	uk := map[string]string{
		"Користувач:Admin/Чернетка": "[[Копенгаген]] [[Оскар Клейн]] [[Зламане]]",
		"Копенгаген":                "[[en:Copenhagen]]", "Зламане": "#REDIRECT [[Нікуди]]",
	}
	en := map[string]string{
		"Niels Bohr": "[[Copenhagen]] [[Oskar Klein (physicist)]]", "Bohr": "#REDIRECT [[Niels Bohr]]",
		"Copenhagen": "[[uk:Копенгаген]]", "Oskar Klein (physicist)": "A physicist.", "Oskar Klein (skier)": "A skier.",
	}
	const long, written = 1000, 20
	for i := range long {
		name := wikitest.Named(i)
		uk["Список"] += fmt.Sprintf("* [[%s]]\n", name.UK)
		if i < written {
			en["List"] += fmt.Sprintf("* [[%s]]\n", name.EN)
			en[name.EN] = "See [[List]]."
		}
	}
	uk["Список"] += "[[en:List]]"
	lab.UK.Import(uk)
	lab.EN.Import(en)
	finder, requests := newFinder(t, lab)
	page := func(title string) mwapi.Page {
		page, err := finder.Page(t.Context(), title)
		if err != nil {
			t.Fatal(err)
		}
		return page
	}

	for name, d := range map[string]apimatch.Draft{
		"a user's page": {Page: page("User:Admin/Чернетка"), Original: "Bohr"},
		"a text":        {Links: []string{"Копенгаген", "Оскар Клейн", "Зламане"}, Original: "Niels Bohr"},
	} {
		found, err := finder.MatchDraft(t.Context(), d)
		if err != nil || !slices.Equal(found.Red, []string{"Оскар Клейн"}) {
			t.Fatalf("%s: the red links are %q, %v", name, found.Red, err)
		}
		got := likely(found.Answers)["Оскар Клейн"]
		if got != "Oskar Klein (physicist)" || found.Answers[0].Linking != 0 {
			t.Errorf("%s: %+v", name, found.Answers)
		}
	}

	_, err := finder.MatchDraft(t.Context(), apimatch.Draft{Links: []string{"Оскар Клейн"}, Original: "Nils Bor"})
	if err == nil || !strings.Contains(err.Error(), `enwiki has no article "Nils Bor"`) {
		t.Errorf("with a misspelt original: %v", err)
	}
	_, err = finder.MatchDraft(mwapi.WithBudget(t.Context(), 3), apimatch.Draft{Page: page("User:Admin/Чернетка")})
	if !errors.Is(err, mwapi.ErrBudget) {
		t.Errorf("with too few requests: %v", err)
	}

	// A long page gets all the answers that its original holds from a few requests.
	list, before := page("Список"), requests()
	found, err := finder.MatchDraft(mwapi.WithBudget(t.Context(), 15), apimatch.Draft{Page: list})
	if err != nil || len(found.Red) != long || found.Unfinished == 0 {
		t.Fatalf("%d red links, %d unfinished, %d requests: %v",
			len(found.Red), found.Unfinished, requests()-before, err)
	}
	answers := likely(found.Answers)
	for i := range written {
		if name := wikitest.Named(i); answers[name.UK] != name.EN {
			t.Errorf("%s: got %q", name.UK, answers[name.UK])
		}
	}
}
