package dump

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
)

// A tree is a folder of empty dumps.
type tree struct {
	*testing.T
	root string
}

func (t tree) check(err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

func (t tree) path(name string) string {
	path := filepath.Join(t.root, name)
	t.check(os.MkdirAll(filepath.Dir(path), 0o755))
	return path
}

func (t tree) table(name string, table sqldump.Table) {
	w, err := sqldump.Create(t.path(name), table)
	t.check(err)
	t.check(w.Close())
}

// dump writes all tables, by a pattern with %s for the table.
func (t tree) dump(pattern string) {
	for _, table := range Tables {
		t.table(fmt.Sprintf(pattern, table), sqldump.MediaWiki("ukwiki", table))
	}
}

func (t tree) write(name, text string) { t.check(os.WriteFile(t.path(name), []byte(text), 0o644)) }
func (t tree) remove(name string)      { t.check(os.Remove(t.path(name))) }

const (
	january  = "ukwiki/20260101/ukwiki-20260101-%s.sql.gz"
	february = "ukwiki/20260201/ukwiki-20260201-%s.sql.gz"
	status   = "ukwiki/20260201/dumpstatus.json"
)

func TestFind(t *testing.T) {
	both := func(t tree) { t.dump(january); t.dump(february) }
	for name, c := range map[string]struct {
		fill func(tree)
		want string // the date and the number of tables, or a part of the error
	}{
		"a tree": {both, "20260201 6"},
		"flat, plain": {func(t tree) { t.dump("ukwiki-20260101-%s.sql"); t.dump("ukwiki-20250101-%s.sql") },
			"20260101 6"},
		"named folder": {func(t tree) { t.dump("ukwiki-20260101/ukwiki-20260101-%s.sql") }, "20260101 6"},
		"latest": {func(t tree) { t.dump("ukwiki-latest-%s.sql.gz"); t.dump("ukwiki-20010101-%s.sql") },
			"latest 6"},
		"latest links in mid-run": {func(t tree) {
			t.dump(january)
			t.table(fmt.Sprintf(february, Page), sqldump.MediaWiki("ukwiki", Page))
			for _, table := range Tables {
				to := map[bool]string{false: january, true: february}[table == Page]
				t.check(os.Symlink(t.path(fmt.Sprintf(to, table)),
					t.path("ukwiki/latest/"+FileName("ukwiki", Latest, table))))
			}
		}, "20260101 6"},
		"a table is yet to come": {func(t tree) { both(t); t.remove(fmt.Sprintf(february, Linktarget)) }, "20260101 6"},
		"a job in progress": {func(t tree) {
			both(t)
			t.write(status, `{"jobs":{"pagepropstable":{"status":"in-progress"},"articlesdump":{"status":"done"}}}`)
		}, "20260101 6"},
		"only other jobs in progress": {func(t tree) {
			both(t)
			t.write(status, `{"jobs":{"pagetable":{"status":"done"},"langlinkstable":{"status":"waiting"}}}`)
		}, "20260201 5"},
		"a file still being copied": {func(t tree) {
			both(t)
			t.write(status, `{"jobs":{"pagetable":{"status":"done","files":{"ukwiki-20260201-page.sql.gz":{"size":99999}}}}}`)
		}, "20260101 6"},
		"half a report": {func(t tree) { both(t); t.write(status, `{"jobs":`) }, "20260101 6"},
		"the old schema": {func(t tree) {
			t.dump(january)
			t.remove(fmt.Sprintf(january, Linktarget))
			t.table(fmt.Sprintf(january, Pagelinks), sqldump.Table{Name: Pagelinks, Columns: []string{"pl_title blob"}})
		}, "20260101 5"},
		"dates are not mixed": {func(t tree) {
			t.dump("ukwiki-20260101-%s.sql")
			t.check(os.Rename(t.path("ukwiki-20260101-page.sql"), t.path("ukwiki-20260201-page.sql")))
		}, "ukwiki-20260101-page.sql.gz is missing"},
		"another wiki": {func(t tree) { t.dump("ruwiki-20260101-%s.sql") }, "there are dumps of ruwiki"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := tree{t, t.TempDir()}
			c.fill(dir)
			set, err := Find(dir.root, "ukwiki")
			if err == nil && fmt.Sprint(set.Date, " ", len(set.Files)) != c.want {
				t.Errorf("found %+v, want %s", set, c.want)
			} else if err != nil && (!errors.Is(err, ErrNone) || !strings.Contains(err.Error(), c.want)) {
				t.Errorf("got %v, want %s", err, c.want)
			}
		})
	}
}

func TestAnotherWikisFileIsRefused(t *testing.T) {
	dir := tree{t, t.TempDir()}
	dir.dump(january)
	for database, refused := range map[string]bool{"ruwiki": true, "zh_yuewiki": true, "ukwikisource": true,
		"ukwiki": false, "ukwiki_p": false, "my_wiki": false} {
		dir.table(fmt.Sprintf(january, Page), sqldump.MediaWiki(database, Page))
		set, err := Find(dir.root, "ukwiki")
		dir.check(err)
		r, err := set.Open(t.Context(), Page)
		if err == nil {
			r.Close()
		}
		if (err != nil) != refused {
			t.Errorf("%s: %v", database, err)
		}
	}
}
