package baseline

import (
	"math"
	"math/rand/v2"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
)

func TestEachMeasurePicksItsBest(t *testing.T) {
	b := graph.NewBuilder("ukwiki", "enwiki")
	for uk, en := range map[string]string{"Норланд": "Norland", "Флот": "Navy"} {
		b.Source.Add(uk, "Вельмар")
		b.Target.Add(en, "Old Harbour", "Norland")
		b.Langlinks[uk] = en
	}
	b.Target.Add("Navy", "Admiral")
	for _, name := range []string{"Old Harbour", "Admiral", "Velmar"} {
		b.Target.Add(name)
	}
	w := features.World{Pair: b.Pair()}
	if err := w.Index(t.Context()); err != nil {
		t.Fatal(err)
	}
	r := &Ranker{World: Prepare(w)}
	q := features.Query{Title: "Вельмар", Linkers: w.Source.Linkers(w.Source.Lookup("Вельмар"), nil),
		Hidden: graph.None}
	q.Advice = []features.Advice{{Article: w.Target.Lookup("Admiral"), Origin: knowledge.Dictionary}}
	picks := r.picks(&q)
	for f, want := range map[int]string{incoming: "Old Harbour", distance: "Velmar", dictionary: "Admiral"} {
		if got := w.Target.Title(picks[f].article); got != want {
			t.Errorf("%s picks %q, want %q", Features[f], got, want)
		}
	}
	if byLinks, byTitle := picks[incoming].row[incoming], picks[distance].row[distance]; byLinks != 1 || byTitle != 0 {
		t.Errorf("the Jaccard index is %v and the distance %v, want 1 and 0", byLinks, byTitle)
	}
}

func TestTheRegressionFindsTheTellingFeature(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var pairs []pair
	for range 500 {
		p := pair{row: [width]float32{random.Float32(), random.Float32(), random.Float32()}, count: 1}
		if random.Float32() > p.row[distance] {
			p.right = 1
		}
		pairs = append(pairs, p)
	}
	if w := fit(pairs); w.Slope[distance] > -1 || math.Abs(w.Slope[incoming]) > 0.3 {
		t.Errorf("the slopes are %v", w.Slope)
	}
}
