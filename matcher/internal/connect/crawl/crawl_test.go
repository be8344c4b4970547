package crawl

import (
	"slices"
	"strings"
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

func TestHeadsAreFoundHoweverTheyBegin(t *testing.T) {
	titles := []string{"A (b)", "Ob (river)", "Éclair", "L'Eau", "ARE", "X-ray (film)", "กาแฟเย็น", "2019–20 Cup", "Œuf"}
	b := graph.NewBuilder("nlwiki", "frwiki")
	for _, title := range append(titles, "Obelisk", "Area", "Ab") {
		b.Target.Add(title)
	}
	w := b.Pair().Target
	for _, title := range titles {
		word := strings.ToLower(Head(title))
		if got := withHeads(w, []string{word}); len(got) != 1 || w.Title(got[0]) != title {
			t.Errorf("%q gives %v, want %q", word, got, title)
		}
	}
}
