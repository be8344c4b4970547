package pivot

import (
	"path/filepath"
	"reflect"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

func TestRead(t *testing.T) {
	dir, b := t.TempDir(), graph.NewBuilder("nlwiki", "frwiki")
	write := func(pages graph.Pages, titles []string, langlinks [][]any) {
		rows := map[string][][]any{dump.Langlinks: langlinks}
		for i, title := range titles {
			pages.Add(title)
			rows[dump.Page] = append(rows[dump.Page], []any{10 + i, 0, title, 0})
		}
		for _, table := range dump.Tables {
			w, err := sqldump.Create(filepath.Join(dir, dump.FileName(pages.Name, "20260101", table)),
				sqldump.MediaWiki(pages.Name, table))
			if err != nil {
				t.Fatal(err)
			}
			for _, row := range rows[table] {
				w.Row(row...)
			}
			if err := w.Close(); err != nil {
				t.Fatal(err)
			}
		}
	}
	write(b.Source, []string{"Graad", "Muis", "Stam"},
		[][]any{{10, "de", "Maß#Grad"}, {11, "de", "Maus"}, {11, "it", "Topo"}, {12, "de", "Stamm"}})
	write(b.Target, []string{"Degré", "Souris", "Tronc"},
		[][]any{{10, "de", "Maß#Grad"}, {11, "it", "Topo"}, {12, "de", "Stamm"}})
	e, err := Read(t.Context(), dir, b.Pair(), []graph.ID{0, 1})
	if err != nil {
		t.Fatal(err)
	}
	if got := e.Bridges(); !reflect.DeepEqual(got, map[graph.ID][]graph.ID{1: {1}}) {
		t.Errorf("bridges: %v", got)
	}
	if got := e.Titles()[1]; !reflect.DeepEqual(got, []string{"Maus", "Topo"}) {
		t.Errorf("titles: %v", got)
	}
	if e, err := Read(t.Context(), t.TempDir(), b.Pair(), nil); len(e.Source) > 0 || err != nil {
		t.Errorf("with no dumps: %v, %v", e, err)
	}
}
