package synth

import (
	"context"
	"errors"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
)

func indexed(t testing.TB, scale float64, seed uint64) (x *index.Index, o index.Options) {
	o = index.Options{Dumps: t.TempDir(), Source: Source, Target: Target, Data: t.TempDir()}
	err := Write(t.Context(), o.Dumps, scale, seed)
	if err == nil {
		_, err = index.Build(t.Context(), o)
	}
	if err == nil {
		x, err = index.Open(o.Data)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { x.Close() })
	return x, o
}

func TestSizesAndPlantedAnswers(t *testing.T) {
	const scale = 0.002
	x, o := indexed(t, scale, 1)
	for _, c := range []struct {
		name     string
		got      int
		millions float64
	}{
		{"English articles", x.Target.Articles, 7.2}, {"English redirects", x.Target.Redirects, 11},
		{"Ukrainian articles", x.Source.Articles, 1.4}, {"pairs", x.Source.Anchors, 1},
		{"red titles", x.Source.Reds, 3},
	} {
		if got := float64(c.got) / scale / 1e6; math.Abs(got/c.millions-1) > 0.1 {
			t.Errorf("%.1f million %s at scale 1, want %v", got, c.name, c.millions)
		}
	}

	if len(x.Editions) == 0 || x.Editions[0].Language != "ru" {
		t.Errorf("the editions are %v", x.Editions)
	}
	words := map[string]int{}
	for id := range graph.ID(x.Target.Articles) {
		for word := range strings.FieldsSeq(x.Pair.Target.Title(id)) {
			words[word]++
		}
	}
	counts := slices.Sorted(maps.Values(words))
	if hundredth := counts[len(counts)-100]; counts[len(counts)/2] != 1 || hundredth < x.Target.Articles/1000 {
		t.Errorf("the median word is in %d titles, and the hundredth in %d", counts[len(counts)/2], hundredth)
	}

	labels, err := table.ReadFile(filepath.Join(o.Dumps, LabelsFile), table.Column{Name: "title"},
		table.Column{Name: "match"})
	if err != nil {
		t.Fatal(err)
	}
	source, target := x.Pair.Source, x.Pair.Target
	var matched, linked int
	for _, label := range labels {
		red, match := source.Lookup(label.Cells[0]), target.Lookup(label.Cells[1])
		if red == graph.None || int(red) < source.Articles() || (match == graph.None) != (label.Cells[1] == "") {
			t.Fatalf("%q is not a red title and its article", label.Cells)
		}
		if match != graph.None {
			matched++
		}
		if slices.ContainsFunc(source.Linkers(red, nil), func(linker graph.ID) bool {
			other := source.Counterpart(linker)
			return other != graph.None && slices.Contains(target.Links(other, nil), match)
		}) {
			linked++
		}
	}
	if matched < len(labels)/2 || matched == len(labels) || linked < matched/2 {
		t.Errorf("of %d labels, %d have a match, and %d a link to it", len(labels), matched, linked)
	}
}

func TestTheSeedDecides(t *testing.T) {
	id := func(seed uint64) string {
		x, _ := indexed(t, MinScale, seed)
		return x.ID
	}
	if first := id(1); first != id(1) || first == id(2) {
		t.Error("the dumps do not follow the seed")
	}
}

func TestRefusals(t *testing.T) {
	for _, scale := range []float64{0, -1, MaxScale + 1, math.NaN()} {
		if Write(t.Context(), t.TempDir(), scale, 1) == nil {
			t.Errorf("scale %v was accepted", scale)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	dir := t.TempDir()
	if err := Write(ctx, dir, 1, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if _, err := dump.Find(dir, Source); err == nil {
		t.Error("a cancelled run left a dump")
	}
}

func BenchmarkIndex(b *testing.B) {
	_, o := indexed(b, 0.01, 1)
	for b.Loop() {
		o.Data = b.TempDir()
		if _, err := index.Build(b.Context(), o); err != nil {
			b.Fatal(err)
		}
	}
}
