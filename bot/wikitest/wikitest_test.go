package wikitest

import (
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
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

func TestClock(t *testing.T) {
	l := Start(t)
	l.Advance(48 * time.Hour)
	l.UK.Edit(Colleague, "Миша", "Гризун.")
	var reply struct {
		CurTimestamp time.Time
		Query        struct{ Pages []mwapi.Page }
	}
	l.UK.Do(Anonymous, mwapi.Params{
		"action": "query", "titles": "Миша", "prop": "revisions", "curtimestamp": "1",
	}, &reply)
	for _, got := range []time.Time{l.Now(), reply.CurTimestamp, reply.Query.Pages[0].Latest().Time} {
		if ahead := time.Until(got); ahead < 47*time.Hour || ahead > 49*time.Hour {
			t.Errorf("the clock is %v ahead", ahead)
		}
	}
}

func TestAdminHidesRevisions(t *testing.T) {
	uk := Start(t).UK
	first := uk.Edit(Newbie, "Миша", "Один.")
	uk.Edit(Newbie, "Миша", "Два.")
	uk.Do(Admin, mwapi.Params{
		"action": "revisiondelete", "type": "revision", "ids": fmt.Sprint(first), "hide": "user",
	}, nil)
}

func TestReadViewIsWikipedias(t *testing.T) {
	uk := Start(t).UK
	if version := uk.Version(); strings.HasPrefix(version, "1.39") {
		t.Skipf("MediaWiki %s has no Parsoid read views", version)
	}
	uk.Import(map[string]string{"Шаблон:Нп": LinkTemplate, "Миша": "{{нп|Гризуни|||Rodent}} {{нп|Миша||en|Mouse}}"})
	for query, skin := range map[string]string{"": "skin-vector-2022", "&useskin=minerva": "skin-minerva"} {
		response, err := http.Get(uk.URL + "/index.php?title=" + url.QueryEscape("Миша") + query)
		check(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		check(t, err)
		for _, want := range []string{skin, `rel="mw:WikiLink"`, `title="en:Rodent"`} {
			if !strings.Contains(string(body), want) {
				t.Errorf("the page in %s lacks %s", skin, want)
			}
		}
		if strings.Contains(string(body), `title="en:Mouse"`) {
			t.Error("the template links abroad for an article that exists")
		}
	}
}
