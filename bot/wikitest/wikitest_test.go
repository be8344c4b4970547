package wikitest

import (
	"database/sql"
	"path/filepath"
	"testing"
)

func TestEachTestGetsEmptyWikis(t *testing.T) {
	for range 2 {
		t.Run("", func(t *testing.T) {
			l := Start(t)
			if text := l.UK.Text("Миша") + l.EN.Text("Mouse"); text != "" {
				t.Fatalf("a page is left over: %q", text)
			}
			l.UK.Import(map[string]string{"Миша": "[[Гризуни]] [[en:Mouse]]"})
			l.EN.Edit(Newbie, "Mouse", "A rodent.")
			if text := l.UK.Text("Миша") + l.EN.Text("Mouse"); text != "[[Гризуни]] [[en:Mouse]]A rodent." {
				t.Errorf("the pages hold %q", text)
			}
		})
	}
}

func TestDump(t *testing.T) {
	folder := t.TempDir()
	Start(t).Dump(folder, "20260101")
	if files, _ := filepath.Glob(filepath.Join(folder, "??wiki-20260101-*")); len(files) != 18 {
		t.Errorf("dumped %q", files)
	}
}

func TestNewDatabase(t *testing.T) {
	for range 2 {
		db, err := sql.Open("mysql", NewDatabase(t).DSN())
		check(t, err)
		defer db.Close()
		_, err = db.Exec("CREATE TABLE once (id INT)")
		check(t, err)
	}
}
