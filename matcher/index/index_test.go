package index

import (
	"math"
	"slices"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

func TestAgreesWithTheBuilderInEveryForm(t *testing.T) {
	for seed, size := range []int{1, 2, 3, 5, 8, 20, 20, 50, 50, 100, 300, 600} {
		rng := seeded(seed)
		b := randomWikis(rng, size)
		x := built(t, dumped(t, b, plainForm, rng))
		want := b.Pair()
		comparePairs(t, x.Pair, want)
		for schema := range schemas {
			f := randomForm(rng)
			if f.schema = schema; built(t, dumped(t, b, f, rng)).ID != x.ID {
				t.Errorf("seed %d: form %+v gives another index", seed, f)
			}
		}
	}
}

func comparePairs(t *testing.T, got, want graph.Pair) {
	t.Helper()
	if got.Source.Reds() != want.Source.Reds() {
		t.Fatalf("%d red titles, want %d", got.Source.Reds(), want.Source.Reds())
	}
	pages := want.Source.Articles() + want.Source.Reds()
	compareWikis(t, got.Source, want.Source, pages, SourceSample, SourceSample)
	compareWikis(t, got.Target, want.Target, want.Target.Articles(), math.MaxInt, TargetSample)
	for id := range graph.ID(pages) {
		most := math.MaxInt
		if int(id) < want.Source.Articles() {
			most = SourceSample
		}
		compareLists(t, want.Source, got.Source.Linkers(id, nil), want.Source.Linkers(id, nil), most)
	}
}

func compareWikis(t *testing.T, got, want graph.Wiki, pages, ofAnchors, ofOthers int) {
	t.Helper()
	if got.Name() != want.Name() || got.Articles() != want.Articles() || got.Redirects() != want.Redirects() {
		t.Fatalf("%s has %d articles and %d redirects, want %d and %d", got.Name(), got.Articles(), got.Redirects(),
			want.Articles(), want.Redirects())
	}
	facts := func(w graph.Wiki, id graph.ID) [7]any {
		return [7]any{w.Title(id), w.Lookup(w.Title(id)), w.Lookup(w.Title(id) + "?"), w.Disambiguation(id),
			w.Counterpart(id), w.Connected(id), w.Degree(id)}
	}
	for id := range graph.ID(pages) {
		if facts(got, id) != facts(want, id) {
			t.Fatalf("%s page %d: %v, want %v", got.Name(), id, facts(got, id), facts(want, id))
		}
		most := ofAnchors
		if want.Counterpart(id) == graph.None {
			most = ofOthers
		}
		compareLists(t, want, got.Links(id, []graph.ID{7})[1:], want.Links(id, nil), most)
	}
	for i := range want.Redirects() {
		if r := want.Redirect(i); got.Redirect(i) != r || got.Lookup(r.Title) != r.Article {
			t.Fatalf("%s redirect %d: %v, want %v", got.Name(), i, got.Redirect(i), r)
		}
	}
}

// compareLists wants the whole list, or a sample with as many anchors as can be.
func compareLists(t *testing.T, w graph.Wiki, got, whole []graph.ID, most int) {
	t.Helper()
	anchors := func(ids []graph.ID) int {
		return len(slices.DeleteFunc(slices.Clone(ids),
			func(id graph.ID) bool { return w.Counterpart(id) == graph.None }))
	}
	kept := slices.DeleteFunc(slices.Clone(whole), func(id graph.ID) bool { return !slices.Contains(got, id) })
	if !slices.Equal(got, kept) || len(got) != min(most, len(whole)) || anchors(got) != min(most, anchors(whole)) {
		t.Fatalf("%s: %v is no sample of %d from %v", w.Name(), got, most, whole)
	}
}
