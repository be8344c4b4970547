package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

var now = time.Date(2026, 3, 1, 2, 0, 0, 0, time.UTC)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sqliteFile(t *testing.T) *config.Config {
	c := config.Default()
	c.Data = t.TempDir() + "/a folder?#%"
	return c
}

func mariaDB(t *testing.T) *config.Config {
	c, db := sqliteFile(t), wikitest.NewDatabase(t)
	c.Store.Host, c.Store.Database = db.Host, db.Name
	t.Setenv("REDLINKBOT_DB_USER", db.User)
	t.Setenv("REDLINKBOT_DB_PASSWORD", db.Password)
	return c
}

func open(t testing.TB, c *config.Config) *Store {
	t.Helper()
	s, err := Open(t.Context(), c)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func onBoth(t *testing.T, test func(*testing.T, *config.Config)) {
	t.Run("SQLite", func(t *testing.T) { test(t, sqliteFile(t)) })
	t.Run("MariaDB", func(t *testing.T) { test(t, mariaDB(t)) })
}

// fill saves an open, a corrected, a rejected and an expired proposal.
func fill(t *testing.T, s *Store) []*proposal.Proposal {
	var all []*proposal.Proposal
	for _, title := range []string{"Кам'янка 😀", "Ар", "=1+1", "АР"} {
		all = append(all, proposal.From(answer.Answer{Title: title, Match: `A "b" \c`, Kind: answer.Template}, now))
	}
	must(t, s.Save(t.Context(), proposal.Update{Proposals: all}))
	decisions := []proposal.Decision{
		{Proposal: 2, Verdict: proposal.Approve, Correction: "007", User: "Patroller", Revision: 7, Time: now},
		{Proposal: 3, Verdict: proposal.Reject, Reason: "@so\tand\nso", User: "-Admin", Revision: 8, Time: now},
	}
	all[1].Decide(decisions[0], now)
	all[2].Decide(decisions[1], now)
	all[3].Close(proposal.Expired, now, time.Hour)
	all[2].Archive, all[3].Archive = 1, 1
	all[3].Settle()
	must(t, s.Save(t.Context(), proposal.Update{
		Proposals: all, Decisions: decisions, Settings: map[string]any{"place": 42},
		Edits: []proposal.Edit{{Proposal: 2, Article: "Міст", Revision: 9, User: "Bot", Time: now}},
		Skips: map[proposal.Key]time.Time{{Queue: proposal.Connections, Title: "Миша"}: now.Add(time.Hour)},
	}))
	return all
}

func verify(t *testing.T, s *Store, all []*proposal.Proposal) {
	t.Helper()
	ctx := t.Context()
	same := func(got, want any, err error) {
		t.Helper()
		if must(t, err); !cmp.Equal(got, want) {
			t.Error(cmp.Diff(want, got))
		}
	}
	live, err := s.Live(ctx)
	same(live, all[:3], err)
	about, err := s.About(ctx, "Ар")
	same(about, all[1:2], err)
	sizes, err := s.ArchiveSizes(ctx)
	same(sizes, map[int]int{1: 2}, err)
	known, err := s.Known(ctx, now)
	same(len(known), 5, err)
	known, err = s.Known(ctx, now.AddDate(10, 0, 0))
	same(known, map[proposal.Key]bool{
		all[0].Key(): true, all[1].Key(): true, all[2].Key(): true,
	}, err)
	tally, corrected, err := s.Tally(ctx)
	same([]int{tally[proposal.Open], tally[proposal.Approved], corrected}, []int{1, 1, 1}, err)
	verdicts, err := s.Verdicts(ctx)
	same(verdicts, []answer.Verdict{{Title: "Ар", Match: all[1].Match},
		{Title: "Ар", Match: "007", Right: true}, {Title: "=1+1", Match: all[2].Match}}, err)
	var place int
	err = s.Get(ctx, "place", &place)
	same(place, 42, err)
	var tsv strings.Builder
	err = s.Export(ctx, &tsv)
	same(strings.Split(tsv.String(), "\n")[1:], []string{
		"Ар\tA \"b\" \\c\tapprove\t007\t\tPatroller\t2026-03-01T02:00:00Z\t7\ttemplate\tapproved\t1",
		"'=1+1\tA \"b\" \\c\treject\t\t'@so and so\t'-Admin\t2026-03-01T02:00:00Z\t8\ttemplate\trejected\t0", "",
	}, err)
}

func TestKeepsEverything(t *testing.T) {
	onBoth(t, func(t *testing.T, c *config.Config) {
		all := fill(t, open(t, c))
		verify(t, open(t, c), all)
		copied, err := OpenCopy(t.Context(), c)
		must(t, err)
		defer copied.Close()
		verify(t, copied, all)
	})
}

func TestUpdateIsWholeOrNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, c *config.Config) {
		s := open(t, c)
		err := s.Save(t.Context(), proposal.Update{Proposals: []*proposal.Proposal{{Title: "Ар"}},
			Settings: map[string]any{"no JSON": func() {}}})
		if live, _ := s.Live(t.Context()); err == nil || len(live) > 0 {
			t.Errorf("%v, and it holds %v", err, live)
		}
	})
}

func TestOneWriter(t *testing.T) {
	onBoth(t, func(t *testing.T, c *config.Config) {
		first, err := OpenLocked(t.Context(), c)
		must(t, err)
		if _, err := OpenLocked(t.Context(), c); !errors.Is(err, ErrBusy) {
			t.Errorf("a second writer: %v", err)
		}
		must(t, first.Close())
		must(t, open(t, c).Lock(t.Context()))
	})
}

func TestRefusesNewerSchema(t *testing.T) {
	onBoth(t, func(t *testing.T, c *config.Config) {
		_, err := open(t, c).db.Exec("REPLACE INTO version VALUES (99)")
		must(t, err)
		if _, err := Open(t.Context(), c); err == nil || !strings.Contains(err.Error(), "upgrade") {
			t.Error(err)
		}
	})
}

func TestMoveThereAndBack(t *testing.T) {
	server := mariaDB(t)
	file := *server
	file.Store = config.Store{}
	all := fill(t, open(t, &file))
	if _, err := Open(t.Context(), server); !errors.Is(err, config.ErrInvalid) {
		t.Errorf("the file was left behind unnoticed: %v", err)
	}
	_, err := Move(t.Context(), server, true)
	must(t, err)
	verify(t, open(t, server), all)
	_, err = Move(t.Context(), server, false)
	must(t, err)
	verify(t, open(t, &file), all)
	if _, err := Move(t.Context(), server, true); err == nil || !strings.Contains(err.Error(), "not empty") {
		t.Errorf("a move onto a store in use: %v", err)
	}
}

// A store of the first release opens on both databases, and a reader leaves it as it is.
func TestSchema1(t *testing.T) {
	released, err := os.ReadFile("../testdata/released/1/store.sqlite")
	must(t, err)
	old := func() *config.Config {
		c := config.Default()
		c.Data = t.TempDir()
		must(t, os.WriteFile(c.StorePath(), released, 0o600))
		return c
	}
	whole := func(s *Store, err error) {
		t.Helper()
		must(t, err)
		defer s.Close()
		all, err := s.All(t.Context())
		must(t, err)
		var tsv strings.Builder
		must(t, s.Export(t.Context(), &tsv))
		if len(all) != 16 || strings.Count(tsv.String(), "\n") != 9 ||
			!slices.Equal(all[1].Objectors, []string{"Patroller"}) ||
			all[7].Articles[0].Spared != proposal.TakenBack || !all[0].Articles[0].Final {
			t.Errorf("%d proposals, and the decisions:\n%s", len(all), &tsv)
		}
	}
	c := old()
	whole(OpenExisting(t.Context(), c))
	whole(OpenCopy(t.Context(), c))
	if now, _ := os.ReadFile(c.StorePath()); !bytes.Equal(now, released) {
		t.Error("a reader changed the file")
	}
	whole(OpenLocked(t.Context(), c))
	whole(Open(t.Context(), c))

	server := mariaDB(t)
	s, err := connect(t.Context(), server)
	must(t, err)
	file, err := connect(t.Context(), old())
	must(t, err)
	defer file.Close()
	must(t, s.write(t.Context(), func(w *writer) {
		w.exec("CREATE TABLE version (number BIGINT PRIMARY KEY)")
		w.put("version", 1)
		later := func(table tableSchema) bool { return table.since > 1 }
		for _, table := range slices.DeleteFunc(slices.Clone(tables), later) {
			w.exec("CREATE TABLE " + table.name + " (" + s.types.Replace(table.columns) + ")")
			must(t, file.each(t.Context(), func(row *sql.Rows) error {
				values, err := scanAll(row)
				w.put(table.name, values...)
				return err
			}, "SELECT * FROM "+table.name))
		}
	}))
	s.Close()
	whole(OpenLocked(t.Context(), server))
}

func TestExceptedArticlesOfSchema1(t *testing.T) {
	p, err := fromSchema1([]byte(`{"status":"approved","articles":[{"title":"А"},{"title":"Б"}],"decision":{"except":["Б"]},
		"note":{"cause":"unclear","user":"Pat","text":"а чи так?"}}`))
	if must(t, err); p.Articles[0].Spared != "" || p.Articles[1].Spared != proposal.StruckOut ||
		p.Remarks[0].Text != "а чи так?" {
		t.Errorf("%+v", p)
	}
}
