package index

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// A watcher notes the dumps that a build opens, and may act as each task starts.
type watcher struct {
	sync.Mutex
	read    []string
	onStart func(label string)
}

func (w *watcher) build(ctx context.Context, o Options) (Result, error) {
	w.read = nil
	return Build(progress.With(ctx, func(label string, _ int64) progress.Task {
		if w.onStart != nil {
			w.onStart(label)
		}
		w.Lock()
		defer w.Unlock()
		if strings.HasSuffix(label, ".sql") {
			w.read = append(w.read, label)
			slices.Sort(w.read)
		}
		return progress.Start(context.Background(), label, 0)
	}), o)
}

func someDumps(t *testing.T, size int) Options {
	return dumped(t, randomWikis(seeded(1), size), plainForm, seeded(1))
}

// nextMonth adds newer dumps, of other wikis.
func nextMonth(t *testing.T, o Options, size int) {
	f := plainForm
	f.date = "20260201"
	writeDumps(t, o.Dumps, randomWikis(seeded(2), size), f, seeded(2))
}

func edit(t *testing.T, path string, change func(string) string) {
	text, err := os.ReadFile(path)
	check(t, err)
	check(t, os.WriteFile(path, []byte(change(string(text))), 0o644))
}

func currentID(t *testing.T, o Options) string {
	t.Helper()
	x, err := Open(o.Data)
	check(t, err)
	defer x.Close()
	check(t, x.Verify(t.Context()))
	return x.ID
}

func wantTidy(t *testing.T, o Options) {
	t.Helper()
	if files, _ := os.ReadDir(o.Data); len(files) != 3 {
		t.Errorf("the folder has more than the index, its generations and the lock: %v", files)
	}
}

func TestReadsEachDumpOnceAndThenNever(t *testing.T) {
	o := someDumps(t, 50)
	check(t, os.WriteFile(filepath.Join(o.Data, "links.123.unfinished"), nil, 0o644))
	check(t, os.WriteFile(filepath.Join(o.Data, stagePrefix+"pairs-of-old"), nil, 0o644))
	var w watcher
	if r, err := w.build(t.Context(), o); err != nil || !r.Built || len(w.read) != 11 ||
		len(slices.Compact(w.read)) != 11 {
		t.Fatalf("%v; read %q", err, w.read)
	}
	wantTidy(t, o)
	if r, err := w.build(t.Context(), o); err != nil || r.Built || len(w.read) != 0 || r.Source.Articles == 0 {
		t.Errorf("again: %+v, %v; read %q", r, err, w.read)
	}
}

func TestAnyCutFileIsNamedAndTheOldIndexStays(t *testing.T) {
	o := someDumps(t, 50)
	before := built(t, o).ID
	nextMonth(t, o, 50)
	paths, _ := filepath.Glob(filepath.Join(o.Dumps, "*20260201*"))
	for _, path := range paths {
		const end = "\n-- Dump completed\n"
		edit(t, path, func(sql string) string { return strings.TrimSuffix(sql, end) })
		if _, err := Build(t.Context(), o); err == nil || !strings.Contains(err.Error(), path) ||
			currentID(t, o) != before {
			t.Errorf("%s: %v", path, err)
		}
		edit(t, path, func(sql string) string { return sql + end })
	}
	if built(t, o).ID == before {
		t.Error("the mended dumps were not indexed")
	}
	wantTidy(t, o)
}

func TestCancelledAtAnyStepItGoesOn(t *testing.T) {
	o := someDumps(t, 50)
	want := built(t, o).ID
	for _, step := range []string{"ukwiki-20260101-page.sql", "enwiki-20260101-redirect.sql", "langlinks",
		"enwiki-20260101-pagelinks.sql", "links of ukwiki", "links of enwiki", "writing"} {
		o.Data = t.TempDir()
		ctx, cancel := context.WithCancel(t.Context())
		w := watcher{onStart: func(label string) {
			if strings.Contains(label, step) {
				cancel()
			}
		}}
		if _, err := w.build(ctx, o); !errors.Is(err, context.Canceled) {
			t.Fatalf("%s: %v", step, err)
		}
		if _, err := Open(o.Data); !errors.Is(err, ErrNoIndex) {
			t.Errorf("%s: Open gives %v", step, err)
		}
		_, err := w.build(t.Context(), o)
		check(t, err)
		redone := strings.HasPrefix(step, "links of") && slices.Contains(w.read, "enwiki-20260101-page.sql") ||
			step == "writing" && len(w.read) > 0
		if currentID(t, o) != want || redone {
			t.Errorf("after %s it read %q", step, w.read)
		}
		wantTidy(t, o)
	}
}

func TestTwoBuildsAtOnceBuildOnce(t *testing.T) {
	o := someDumps(t, 200)
	var results [2]Result
	var errs [2]error
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() { results[i], errs[i] = Build(t.Context(), o) })
	}
	group.Wait()
	if check(t, errors.Join(errs[:]...)); results[0].Built == results[1].Built {
		t.Errorf("both say built = %v", results[0].Built)
	}
	currentID(t, o)
}

func TestAnUnusableIndexIsToldAndBuiltAgain(t *testing.T) {
	o := someDumps(t, 200)
	want, path := built(t, o).ID, filepath.Join(o.Data, FileName)
	for _, c := range []struct {
		spoil func()
		err   error
	}{
		{func() { check(t, os.Remove(path)) }, ErrNoIndex},
		{func() {
			check(t, datadir.Write(path, "redlinkbot index 0", func(*datadir.Writer) error { return nil }))
		}, ErrFormat},
		{func() { edit(t, path, func(s string) string { return s[:len(s)/2] }) }, ErrDamaged},
		{func() { edit(t, path, func(s string) string { return strings.Replace(s, "Київ", "Львв", 1) }) }, ErrDamaged},
	} {
		c.spoil()
		x, err := Open(o.Data)
		if err == nil {
			err = x.Verify(t.Context())
			x.Close()
		}
		if !errors.Is(err, c.err) || !strings.Contains(err.Error(), o.Data) || built(t, o).ID != want {
			t.Errorf("got %v, want %v", err, c.err)
		}
	}
}

func TestRefuseSmaller(t *testing.T) {
	o := someDumps(t, 200)
	before := built(t, o).ID
	nextMonth(t, o, 100)
	o.RefuseSmaller = true
	var w watcher
	for night := range 2 {
		if _, err := w.build(t.Context(), o); !errors.Is(err, ErrSmaller) || currentID(t, o) != before || night > 0 &&
			len(w.read) > 0 {
			t.Fatalf("night %d: %v; read %q", night, err, w.read)
		}
	}
	if nextMonth(t, o, 300); built(t, o).Target.Date != "20260201" {
		t.Error("a larger dump was not taken")
	}
	check(t, os.Remove(filepath.Join(o.Dumps, "enwiki-20260201-page.sql")))
	if r, err := Build(t.Context(), o); err != nil || r.Built || r.Target.Date != "20260201" {
		t.Errorf("it went back to an older dump: %+v, %v", r, err)
	}
}

func TestLatestFilesOfTwoDumpsAreRefused(t *testing.T) {
	f := plainForm
	f.date = "latest"
	o := dumped(t, randomWikis(seeded(1), 20), f, seeded(1))
	date := func(table, day string) {
		edit(t, filepath.Join(o.Dumps, "enwiki-latest-"+table+".sql"),
			func(sql string) string { return sql + "-- Dump completed on " + day + " 10:00:00\n" })
	}
	date("page", "2026-02-01")
	date("pagelinks", "2026-01-02")
	for range 2 {
		if _, err := Build(t.Context(), o); err == nil ||
			!strings.Contains(err.Error(), "pagelinks.sql was dumped on 2026-01-02") {
			t.Fatalf("err = %v", err)
		}
	}
	date("pagelinks", "2026-02-03")
	built(t, o)
}

func TestLanglinksAndOddPages(t *testing.T) {
	o := dumped(t, graph.NewBuilder("ukwiki", "enwiki"), plainForm, seeded(1))
	put := func(wiki, table string, rows ...[]any) { writeTable(t, o.Dumps, wiki, table, plainForm, rows...) }
	var pages [][]any
	for i, title := range strings.Fields("A B C D E F G H") {
		pages = append(pages, []any{i + 1, 0, title, 0})
	}
	put("ukwiki", "page", append(pages, []any{20, 0, "A", 1}, []any{21, 0, "B", 0}, []any{22, 0, "Tab\t", 0})...)
	put("enwiki", "page", append(pages, []any{20, 0, "To_B", 1}, []any{21, 0, "To_part", 1},
		[]any{22, 0, "Abroad", 1}, []any{23, 0, "Help", 1}, []any{24, 0, "No_row", 1}, []any{25, 0, "To_H", 1})...)
	put("enwiki", "redirect", []any{20, 0, "B", nil, nil}, []any{21, 0, "C", "", "Part"},
		[]any{22, 0, "A", "wikt", ""}, []any{23, 12, "A", "", ""}, []any{1, 0, "B", "", ""}, []any{25, 0, "H", "", ""})
	put("ukwiki", "langlinks", []any{1, "en", "To B"}, []any{2, "en", "B"}, []any{8, "en", "To H"}, []any{3, "en",
		"To part"}, []any{4, "en", "D#Part"}, []any{5, "en", "e"}, []any{6, "en", "E"}, []any{7, "de", "G"})
	put("enwiki", "langlinks", []any{1, "uk", "A"}, []any{6, "uk", "Gone"}, []any{7, "uk", "G"})
	pair := built(t, o).Pair
	for _, c := range []struct {
		here, there graph.Wiki
		want        string
	}{
		{pair.Source, pair.Target, "A? B=B C? D? E=E F? G=G H?; 0 redirects"},
		{pair.Target, pair.Source, "A? B=B C D E=E F? G=G H; 3 redirects"},
	} {
		var got []string
		for id := range graph.ID(c.here.Articles()) {
			got = append(got, c.here.Title(id))
			if other := c.here.Counterpart(id); other != graph.None {
				got[id] += "=" + c.there.Title(other)
			} else if c.here.Connected(id) {
				got[id] += "?"
			}
		}
		if got := fmt.Sprintf("%s; %d redirects", strings.Join(got, " "), c.here.Redirects()); got != c.want {
			t.Errorf("%s: %s, want %s", c.here.Name(), got, c.want)
		}
	}
}

func TestAnIndexWithNoPairsIsRefused(t *testing.T) {
	b := graph.NewBuilder("ukwiki", "enwiki")
	addPair(b)
	for want, langlinks := range map[string]map[string]string{
		`to the language "en"`:          nil,
		"leads to an article of enwiki": {"Пара": "Gone"},
	} {
		b.Langlinks = langlinks
		_, err := Build(t.Context(), dumped(t, b, plainForm, seeded(1)))
		if !errors.Is(err, ErrNoPairs) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestATitleInAnotherScriptIsNotRed(t *testing.T) {
	for _, c := range [][3]string{
		{"zhwiki", "洛文圖書館", "洛文图书馆"}, {"zhwiki", "洛文图书馆", "洛文圖書館"}, {"srwiki", "Београд", "Beograd"},
	} {
		b := graph.NewBuilder(c[0], "enwiki")
		addPair(b)
		b.Source.Add(c[1])
		b.Source.Add("A", c[2], "Red")
		for _, f := range []form{plainForm, {schema: old, pageStep: 1, linkStep: 1, date: "20200101"}} {
			s := built(t, dumped(t, b, f, seeded(1))).Pair.Source
			article := s.Lookup(c[1])
			if s.Reds() != 1 || s.Lookup(c[2]) != article || s.Degree(article).In != 1 {
				t.Errorf("%v: %d red titles, and %d links to the article", c, s.Reds(), s.Degree(article).In)
			}
		}
	}
}

func TestLanglinksByEitherCodeAndTheWikisCase(t *testing.T) {
	for _, c := range []struct {
		wiki, code, title string
		paired            bool
	}{
		{"zh_min_nanwiki", "nan", "Pair", true}, {"zh_min_nanwiki", "zh-min-nan", "pair", true},
		{"be_x_oldwiki", "be-x-old", "Pair", true}, {"be_x_oldwiki", "be-tarask", "Pair", true},
		{"nowiki", "nb", "Pair", true}, {"simplewiki", "en", "Pair", false}, {"jbowiki", "jbo", "pair", false},
	} {
		o := dumped(t, graph.NewBuilder("ukwiki", c.wiki), plainForm, seeded(1))
		writeTable(t, o.Dumps, "ukwiki", "page", plainForm, []any{1, 0, "Пара", 0})
		writeTable(t, o.Dumps, c.wiki, "page", plainForm, []any{1, 0, "Pair", 0})
		writeTable(t, o.Dumps, "ukwiki", "langlinks", plainForm, []any{1, c.code, c.title})
		if _, err := Build(t.Context(), o); (err == nil) != c.paired {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestTheHotPathDoesNotAllocate(t *testing.T) {
	target := built(t, someDumps(t, 200)).Pair.Target
	links, sum := make([]graph.ID, 0, 200), 0
	if n := testing.AllocsPerRun(1, func() {
		for id := range graph.ID(target.Articles()) {
			sum += len(target.Title(id)) + len(target.Links(id,
				links)) + target.Degree(id).In + int(target.Counterpart(id))
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
