package index

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// randomWikis makes a pair with every oddity of real wikis in it.
func randomWikis(rng *rand.Rand, size int) *graph.Builder {
	b := graph.NewBuilder("ukwiki", "enwiki")
	words := []string{"Київ", "O'Neil", "A", "Ab", `"Q"`, `Back\slash`, "x),(y", "東京", "Zz top"}
	titles := make([]string, size)
	for i := range titles {
		titles[i] = fmt.Sprintf("%s %s %d", words[rng.IntN(len(words))], words[rng.IntN(len(words))], i)
	}
	pick := func() string { return titles[rng.IntN(1+rng.IntN(size))] }
	for _, p := range []graph.Pages{b.Source, b.Target} {
		for _, title := range titles {
			switch rng.IntN(10) {
			case 0, 1:
			case 2:
				p.Redirects[title] = pick() + "#Part"
			case 3, 4:
				p.Redirects[title] = pick()
			default:
				p.Add(title)
				for range rng.IntN(1 + rng.IntN(min(size, 400))) {
					p.Add(title, pick())
				}
				p.Disambiguations[title] = rng.IntN(8) == 0
			}
		}
	}
	for _, title := range sortedKeys(b.Source.Articles) {
		if rng.IntN(2) == 0 {
			b.Langlinks[title] = pick()
		}
	}
	addPair(b)
	return b
}

// addPair gives two wikis the one pair that an index needs.
func addPair(b *graph.Builder) {
	b.Source.Add("Пара")
	b.Target.Add("Pair")
	b.Langlinks["Пара"] = "Pair"
}

type schema int

const (
	current schema = iota
	freshInstall
	transitional
	old
	oldest
	schemas
)

// A form is one of the ways to dump the same wiki.
type form struct {
	schema              schema
	gzipped, rowPerLine bool
	pageStep, linkStep  int // between ids
	date                string
}

var plainForm = form{pageStep: 1, linkStep: 1, date: "20260101"}

func randomForm(rng *rand.Rand) form {
	return form{schema(rng.IntN(int(schemas))), rng.IntN(2) == 0, rng.IntN(2) == 0,
		[]int{1, 7, 50000}[rng.IntN(3)], []int{1, 1000, 1 << 45}[rng.IntN(3)], "20260101"}
}

// numbering hands out ids in a random order.
type numbering struct {
	ids  map[string]int
	free []int
	step int
}

func (n *numbering) of(title string) int {
	if n.ids[title] == 0 {
		n.ids[title], n.free = (n.free[0]+1)*n.step, n.free[1:]
	}
	return n.ids[title]
}

func underscored(title string) string { return strings.ReplaceAll(title, " ", "_") }

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// writeDumps adds rows that must be ignored, and shuffles every table.
func writeDumps(t testing.TB, dir string, b *graph.Builder, f form, rng *rand.Rand) {
	for _, p := range []graph.Pages{b.Source, b.Target} {
		room := 10 * (len(p.Articles) + len(p.Redirects) + 50)
		pages, targets := numbering{map[string]int{}, rng.Perm(room), f.pageStep}, numbering{map[string]int{},
			rng.Perm(room), f.linkStep}
		rows := map[string][][]any{}
		add := func(table string, row ...any) { rows[table] = append(rows[table], row) }
		link := func(from, fromNamespace, namespace int, to string) {
			key, title := fmt.Sprint(namespace, ":", to), underscored(to)
			if targets.ids[key] == 0 {
				add("linktarget", targets.of(key), namespace, title)
			}
			id := targets.of(key)
			halfMoved := [][]any{{from, namespace, title, fromNamespace, id},
				{from, namespace, title, fromNamespace, nil}, {from, 0, "", fromNamespace, id}}
			add("pagelinks", [][]any{{from, fromNamespace, id}, {from, id, fromNamespace}, halfMoved[rng.IntN(3)],
				{from, namespace, title, fromNamespace}, {from, namespace, title}}[f.schema]...)
		}
		talk := pages.of("Talk:")
		add("page", talk, 1, "Talk_only", 0)
		link(talk, 1, 0, "Linked from talk")
		link(pages.of("deleted"), 0, 0, "Linked from a deleted page")
		add("redirect", pages.of("deleted"), 0, "Nothing", nil, nil)
		for _, title := range sortedKeys(p.Articles) {
			id := pages.of(title)
			add("page", id, 0, underscored(title), 0)
			add("page_props", id, "wikibase_item", "disambiguation", nil)
			if p.Disambiguations[title] {
				add("page_props", id, "disambiguation", "", 1e20)
			}
			link(id, 0, 4, title)
			link(talk, 1, 0, title)
			for _, to := range p.Articles[title] {
				link(id, 0, 0, to)
			}
		}
		for _, title := range sortedKeys(p.Redirects) {
			to, fragment, _ := strings.Cut(p.Redirects[title], "#")
			add("page", pages.of(title), 0, underscored(title), 1)
			add("redirect", pages.of(title), 0, underscored(to), "", fragment)
			add("langlinks", pages.of(title), graph.Language(b.Target.Name), to)
			link(pages.of(title), 0, 0, to)
		}
		tables := []string{"page", "redirect", "page_props", "pagelinks"}
		if f.schema < old {
			tables = append(tables, "linktarget")
		}
		if p.Name == b.Source.Name {
			tables = append(tables, "langlinks")
			for _, title := range sortedKeys(b.Langlinks) {
				add("langlinks", pages.of(title), graph.Language(b.Target.Name), b.Langlinks[title])
				add("langlinks", pages.of(title), "de", title)
			}
		}
		for _, table := range tables {
			list := rows[table]
			rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
			writeTable(t, dir, p.Name, table, f, list...)
		}
	}
}

func writeTable(t testing.TB, dir, wiki, name string, f form, rows ...[]any) {
	t.Helper()
	table := sqldump.MediaWiki(wiki, name)
	if table.RowPerLine = f.rowPerLine; name == "pagelinks" && f.schema != current {
		all := []string{"pl_from int", "pl_namespace int", "pl_title blob", "pl_from_namespace int",
			"pl_target_id bigint"}
		table.Columns = map[schema][]string{freshInstall: {all[0], all[4], all[3]}, transitional: all, old: all[:4],
			oldest: all[:3]}[f.schema]
	}
	path := filepath.Join(dir, wiki+"-"+f.date+"-"+name+".sql")
	if f.gzipped {
		path += ".gz"
	}
	w, err := sqldump.Create(path, table)
	check(t, err)
	for _, row := range rows {
		w.Row(row...)
	}
	check(t, w.Close())
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// dumped writes a pair into a new folder, and gives the options that index it.
func dumped(t testing.TB, b *graph.Builder, f form, rng *rand.Rand) Options {
	o := Options{Dumps: t.TempDir(), Source: b.Source.Name, Target: b.Target.Name, Data: t.TempDir()}
	writeDumps(t, o.Dumps, b, f, rng)
	return o
}

func built(t testing.TB, o Options) *Index {
	t.Helper()
	_, err := Build(t.Context(), o)
	check(t, err)
	x, err := Open(o.Data)
	check(t, err)
	t.Cleanup(func() { x.Close() })
	return x
}
