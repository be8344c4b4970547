package search

import (
	"fmt"
	"slices"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

func TestSearch(t *testing.T) {
	b := graph.NewBuilder("ukwiki", "enwiki")
	for _, name := range []string{"Olive skipper", "John Smith", "Velmar", "Velmar River", "Rivers"} {
		b.Target.Add(name)
	}
	for i := range 4 * Thorough.read {
		b.Target.Add(fmt.Sprint("John ", i))
		b.Target.Add(fmt.Sprint(i, " Smith"))
	}
	b.Target.Redirects["Pyrgus serratulae"] = "Olive skipper"
	b.Target.Redirects["Norland"] = "Rivers#Norland"
	w := b.Pair().Target
	x, err := Build(t.Context(), w)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		words []string
		want  string
	}{
		{[]string{"velmar"}, "Velmar"},
		{[]string{"river", "velmar"}, "Velmar River"},
		{[]string{"pyrgus"}, "Olive skipper"},
		{[]string{"smith", "john"}, "John Smith"}, // neither word's list is read whole
		{[]string{"17", "smith"}, "17 Smith"},
		{[]string{"norland"}, ""},
	} {
		var terms []Term
		for i, word := range c.words {
			terms = append(terms, Term{Key: title.Key([]byte(word)), Covers: 1 << i, Chance: 0.9})
		}
		got := ""
		for _, hit := range new(Query).Search(x, terms, 1, Thorough) {
			_, article := Document(w, hit.ID())
			got = w.Title(article)
		}
		if got != c.want {
			t.Errorf("%v finds %q, want %q", c.words, got, c.want)
		}
	}
}

func TestACommonWordFindsItsOwnTitleAndTheMoreLinkedFirst(t *testing.T) {
	b := graph.NewBuilder("ukwiki", "enwiki")
	for i := range 4 * Thorough.read {
		b.Target.Add(fmt.Sprint("Bank of Madrid ", i), "Madrid (city)")
	}
	for _, name := range []string{"Madrid (band)", "Madrid (city)", "Marid", "Bank of Madrid"} {
		b.Target.Add(name)
	}
	w := b.Pair().Target
	x, err := Build(t.Context(), w)
	if err != nil {
		t.Fatal(err)
	}
	madrid := Term{Key: title.Key([]byte("madrid")), Covers: 1, Chance: 0.9}
	for want, terms := range map[string][]Term{
		"Madrid (city)":  {madrid, {Key: title.Key([]byte("marid")), Covers: 1, Chance: 0.001}},
		"Bank of Madrid": {madrid, {Key: title.Key([]byte("bank")), Covers: 2, Chance: 0.9}},
	} {
		hits := new(Query).Search(x, terms, 3, Thorough)
		if !slices.ContainsFunc(hits, func(hit topk.Item) bool { return w.Title(hit.ID()) == want }) {
			t.Errorf("%q is not found", want)
		}
		if w.Title(hits[0].ID()) == "Madrid (band)" {
			t.Errorf("for %q, the title that nothing links to comes first", want)
		}
	}
}
