package examples

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
)

// people is a wiki of linked articles with common names. Each has four linking
// articles, and each red title has one.
func people(t *testing.T) *features.World {
	b := graph.NewBuilder("afwiki", "enwiki")
	const n = 400
	name := func(i int) string {
		return fmt.Sprintf("Anna%c Smith%c", 'a'+i%n%20, 'a'+i%n/20)
	}
	for i := range n {
		b.Source.Add(name(i), name(i+1), name(i+2), name(i+3), name(i+4), fmt.Sprint("Rooi ", i))
		b.Target.Add(name(i))
		b.Langlinks[name(i)] = name(i)
	}
	b.Target.Add("Treaty of Velmar")
	b.AddEdition("nl", name(0), name(0))
	w := &features.World{Pair: b.Pair()}
	if err := w.Index(t.Context()); err != nil {
		t.Fatal(err)
	}
	return w
}

func TestHiddenArticlesAreThinnedToLookLikeRedLinks(t *testing.T) {
	w := people(t)
	drawn := RedLinks(w.Pair, Anchors(w.Pair), 100)
	seen := map[graph.ID]bool{}
	for _, e := range drawn {
		if len(e.Linkers) != 1 || e.Links != nil || e.Hidden != e.Answer || e.Answer != w.Source.Counterpart(e.Self) ||
			seen[e.Answer] {
			t.Fatalf("got %+v", e)
		}
		seen[e.Answer] = true
	}
	if without := drawn[0].WithoutAnswer(); len(drawn) != 100 || !without.Absent || without.Answer != graph.None {
		t.Errorf("got %d examples, and %+v", len(drawn), without)
	}
	for _, v := range Variants(w.Pair, drawn) {
		if v.Renamed == (v.Title != w.Source.Title(v.Self)) {
			t.Errorf("the variant %+v must have another title, or else be renamed", v)
		}
	}
}

func TestAScarceKindOfExampleWeighsMore(t *testing.T) {
	b := graph.NewBuilder("nlwiki", "frwiki")
	for i := range 200 {
		title := fmt.Sprint("Dorp ", i)
		if i < 10 {
			title += " (dier)"
		}
		b.Source.Add(title, fmt.Sprintf("Muis %d (dier)", i))
		b.Target.Add(title)
		b.Langlinks[title] = title
	}
	p := b.Pair()
	for _, e := range RedLinks(p, Anchors(p), 200) {
		like := strings.HasSuffix(e.Title, "(dier)")
		if like != (e.Weight > 1) || e.Weight <= 0 || e.Weight > maxWeight {
			t.Errorf("%s weighs %v", e.Title, e.Weight)
		}
	}
}

func TestANamesakeKeepsItsArticleButHasNoMatch(t *testing.T) {
	w := people(t)
	drawn := RedLinks(w.Pair, Anchors(w.Pair), 100)
	e := drawn[0]
	namesake, weight := Namesake(w, e, drawn[1:])
	if weight == 0 || namesake.Answer != graph.None || namesake.Absent ||
		slices.Contains(e.Linkers, namesake.Linkers[0]) {
		t.Errorf("got %+v with the weight %v", namesake, weight)
	}
	e.Answer = w.Target.Lookup("Treaty of Velmar")
	if _, weight := Namesake(w, e, drawn[1:]); weight != 0 {
		t.Error("a title that is no name got a namesake")
	}
}

func TestALanglinkThatAnotherEditionContradictsIsDoubtful(t *testing.T) {
	w := people(t)
	rival := features.Candidate{Article: 2, Local: graph.None}
	rival.Elsewhere.Source.Coverage, rival.Elsewhere.Target.Coverage = 1, 1
	// Only the first article has a title in the other edition.
	for answer, want := range []bool{false, true, false} {
		if got := Doubtful(w, Example{Answer: graph.ID(answer)}, []features.Candidate{rival}); got != want {
			t.Errorf("answer %d: got %v", answer, got)
		}
	}
}
