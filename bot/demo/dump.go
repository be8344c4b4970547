package demo

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
)

const dumpDate = "20260101"

// A wiki is the content of one side's tables.
type wiki struct {
	name, otherLanguage string
	links               map[string][]string // of every article
	langlinks           map[string]string
}

func newWiki(name, otherLanguage string) wiki {
	return wiki{name, otherLanguage, map[string][]string{}, map[string]string{}}
}

// writeDumps writes the tables as Wikimedia publishes them.
func (w wiki) writeDumps(dir string) error {
	rows := map[string][][]any{"redirect": nil, "page_props": nil}
	add := func(table string, row ...any) { rows[table] = append(rows[table], row) }
	key := func(title string) string { return strings.ReplaceAll(title, " ", "_") }
	targets := map[string]int{}
	for i, title := range slices.Sorted(maps.Keys(w.links)) {
		id := i + 1
		add("page", id, 0, key(title), 0)
		if other := w.langlinks[title]; other != "" {
			add("langlinks", id, w.otherLanguage, other)
		}
		for _, target := range slices.Compact(slices.Sorted(slices.Values(w.links[title]))) {
			if targets[target] == 0 {
				targets[target] = len(targets) + 1
				add("linktarget", targets[target], 0, key(target))
			}
			add("pagelinks", id, 0, targets[target])
		}
	}
	for table, rows := range rows {
		path := filepath.Join(dir, dump.FileName(w.name, dumpDate, table))
		out, err := sqldump.Create(path, sqldump.MediaWiki(w.name, table))
		if err != nil {
			return err
		}
		for _, row := range rows {
			out.Row(row...)
		}
		if err := out.Close(); err != nil {
			return err
		}
	}
	return nil
}
