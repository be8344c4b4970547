package index

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

func TestTheClosestEditionWithTheMostTitlesIsKept(t *testing.T) {
	o := dumped(t, graph.NewBuilder("ukwiki", "enwiki"), plainForm, seeded(1))
	var ukPages, enPages, ukLinks, enLinks [][]any
	for i := range 60 {
		english := fmt.Sprint("Wheat ", i)
		enPages = append(enPages, []any{i + 1, 0, underscored(english), 0})
		link := func(language, title string) { enLinks = append(enLinks, []any{i + 1, language, fmt.Sprint(title, i)}) }
		if i < 30 {
			ukPages = append(ukPages, []any{i + 1, 0, fmt.Sprint("Пшениця_", i), 0})
			ukLinks = append(ukLinks, []any{i + 1, "en", english})
		}
		link("uk", "Пшениця ")
		link("fr", "Blé ")
		if i < 32 {
			link("bg", "Пшеница ") // as close as ru, with fewer titles
		}
		if i == 59 {
			link("ru", "Злаки#Пшеница ")
		} else {
			link("ru", "Пшеница ")
		}
	}
	writeTable(t, o.Dumps, "ukwiki", "page", plainForm, ukPages...)
	writeTable(t, o.Dumps, "enwiki", "page", plainForm, enPages...)
	writeTable(t, o.Dumps, "ukwiki", "langlinks", plainForm, ukLinks...)
	if editions := built(t, o).Pair.Editions; len(editions) > 0 {
		t.Errorf("without the table there are editions: %v", editions)
	}
	writeTable(t, o.Dumps, "enwiki", "langlinks", plainForm, enLinks...)
	x := built(t, o)
	if len(x.Editions) != 1 || x.Editions[0].Language != "ru" || x.Editions[0].Titles != 59 {
		t.Fatalf("chose %+v", x.Editions)
	}
	for english, want := range map[string]string{"Wheat 0": "Пшеница 0", "Wheat 45": "Пшеница 45", "Wheat 59": ""} {
		if got := x.Pair.Editions[0].Title(x.Pair.Target.Lookup(english)); got != want {
			t.Errorf("%s is %q, want %q", english, got, want)
		}
	}
	slices.Reverse(enLinks)
	writeTable(t, o.Dumps, "enwiki", "langlinks", plainForm, enLinks...)
	if built(t, o).ID != x.ID {
		t.Error("another row order gives another index")
	}
}

func TestLoadBuildsAnOldOrDamagedIndexAgainFromItsDumps(t *testing.T) {
	o := someDumps(t, 50)
	want := built(t, o)
	age := func() {
		check(t, datadir.Write(filepath.Join(o.Data, FileName), "redlinkbot index 1", func(w *datadir.Writer) error {
			w.JSON("about", want.About)
			return nil
		}))
	}
	age()
	x, err := Load(t.Context(), o.Data)
	check(t, err)
	defer x.Close()
	if x.ID != want.ID {
		t.Error("it built another index")
	}
	edit(t, filepath.Join(o.Data, FileName), func(s string) string { return strings.Replace(s, "Київ", "Львв", 1) })
	mended, err := Load(t.Context(), o.Data)
	check(t, err)
	check(t, errors.Join(mended.Verify(t.Context()), mended.Close()))
	age()
	check(t, os.RemoveAll(o.Dumps))
	if _, err := Load(t.Context(), o.Data); !errors.Is(err, ErrFormat) {
		t.Errorf("without the dumps: %v", err)
	}
}
