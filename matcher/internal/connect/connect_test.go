package connect

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/examples"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

type texts map[string]string

func (texts) Whole() bool { return true }

func (t texts) Fetch(_ context.Context, _ []string, visit func(title, text string)) error {
	for _, title := range slices.Sorted(maps.Keys(t)) {
		visit(title, t[title])
	}
	return nil
}

// Titles and links say nothing here. Each subject has some years of its own in
// both texts, among those of others.
func TestTextAloneFindsTheMatch(t *testing.T) {
	const linked, matchable, all = 40, 55, 60
	random := rand.New(rand.NewPCG(1, 1))
	b, source, target := graph.NewBuilder("ukwiki", "enwiki"), texts{}, texts{}
	name := func(letters string, i int) string {
		l := []rune(letters)
		return string([]rune{l[i/8], l[i%8], l[i%5], l[i%3]})
	}
	text := func(i int) string {
		var words []string
		for range 30 {
			words = append(words, fmt.Sprint(1000+10*i+random.IntN(10)), fmt.Sprint(1000+random.IntN(10*all)))
		}
		return strings.Join(words, " ")
	}
	want := map[string]string{}
	for i := range all {
		here, there := name("ЖЦЧШЩФХЗ", i), name("LMNRBDGP", i)
		b.Source.Add(here)
		source[here] = text(i)
		if i < matchable {
			b.Target.Add(there)
			target[there] = text(i)
		}
		if i < linked {
			b.Langlinks[here] = there
		} else if i < matchable {
			want[here] = there
		}
	}
	p := b.Pair()
	titles, err := search.Build(t.Context(), p.Target)
	if err != nil {
		t.Fatal(err)
	}
	job := Job{
		World:   features.World{Pair: p, Search: titles, Translated: graph.Anchors(p.Target)},
		Anchors: examples.Anchors(p), Articles: Unconnected(p.Source),
		Advice: func(graph.ID) []features.Advice { return nil }, Text: &Text{Source: source, Target: target},
	}
	result, err := job.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for i, c := range result.Best {
		if c.Probability >= 0.5 {
			got[p.Source.Title(job.Articles[i])] = p.Target.Title(c.Article)
		}
	}
	if !maps.Equal(got, want) || len(result.Texts) != len(want) {
		t.Errorf("got  %v, with %d reasons\nwant %v", got, len(result.Texts), want)
	}
	if tables := result.Estimate.Thresholds; len(tables) != 2 || len(tables[0].Cuts) != 10 ||
		tables[1].Cuts[0].Recall != 1 || tables[1].Cuts[9].Precision != 1 {
		t.Errorf("thresholds: %+v", tables)
	}
}
