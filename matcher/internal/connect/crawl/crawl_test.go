package crawl

import (
	"slices"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
)

func TestCrawl(t *testing.T) {
	b := graph.NewBuilder("nlwiki", "frwiki")
	b.Source.Add("Muis", "Muis (dier)", "Computermuis", "Knaagdier")
	b.Source.Disambiguations["Muis"] = true
	for _, name := range []string{"Muis (dier)", "Muis (hand)", "Computermuis", "Knaagdier", "Muiswiel"} {
		b.Source.Add(name)
	}
	for _, name := range []string{"Souris", "Souris (informatique)", "Souris (homonymie)", "Tapis de souris",
		"Mulot (animal)", "Thénar"} {
		b.Target.Add(name)
	}
	b.Target.Disambiguations["Souris (homonymie)"] = true
	b.Target.Redirects["Souris (main)"] = "Thénar"
	b.Langlinks["Muis (dier)"] = "Souris"
	p := b.Pair()
	check := func(w graph.Wiki, ids []graph.ID, want ...string) {
		t.Helper()
		var got []string
		for _, id := range ids {
			got = append(got, w.Title(id))
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	check(p.Source, Senses(p.Source, "muis"), "Computermuis", "Muis (dier)", "Muis (hand)")
	dictionary := knowledge.New([]knowledge.Fact{{Title: "Muis", Match: "Mulot", Origin: knowledge.Dictionary}})
	check(p.Target, Candidates(p.Target, Translations("Muis", language.Learn("nl", nil), dictionary,
		[]string{"Souris"})), "Mulot (animal)", "Souris (informatique)")
}
