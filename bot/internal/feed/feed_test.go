package feed

import (
	"bytes"
	"crypto/sha1"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/batch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func settings(t *testing.T, l *wikitest.Lab) *config.Config {
	c := config.Default()
	c.Contact, c.Data, c.Source.API, c.Target.API = "operator@example.org", t.TempDir(), l.UK.API, l.EN.API
	return c
}

type outcome struct {
	matches  map[string]string
	requests int
	quiet    bool // it had its answers at once
	err      error
}

// runNight sets the feed up with the options, refreshes it, and reads all its answers.
func runNight(t *testing.T, c *config.Config, options ...func(*Feed)) outcome {
	t.Helper()
	source, target, err := c.Clients()
	check(t, err)
	answers := &Feed{Config: c, Source: source, Target: target, Now: time.Now()}
	defer answers.Close()
	for _, option := range options {
		option(answers)
	}
	ready := answers.Open(t.Context())
	changed, err := answers.Refresh(t.Context(), nil)
	err = errors.Join(err, answers.ReadChanges(t.Context()))
	o := outcome{map[string]string{}, source.Requests() + target.Requests(), ready && !changed, err}
	for a, err := range answers.RedLinks(t.Context(), func(answer.Answer) bool { return true }) {
		check(t, err)
		if _, twice := o.matches[a.Title]; twice || len(a.Reasons) == 0 || len(a.Linkers) == 0 {
			t.Errorf("repeated or unexplained: %+v", a)
		}
		o.matches[a.Title] = a.Match
	}
	return o
}

// want checks that the answers are those of some stories, and no others.
func (o outcome) want(t *testing.T, stories ...wikitest.Story) {
	t.Helper()
	for _, s := range stories {
		if o.matches[s.Red.UK] != s.Red.EN {
			t.Errorf("%s is matched with %q", s.Red.UK, o.matches[s.Red.UK])
		}
	}
	if len(o.matches) != len(stories) {
		t.Errorf("%d answers, want %d: %v", len(o.matches), len(stories), o.matches)
	}
}

func TestDumpsLookAfterThemselves(t *testing.T) {
	l := wikitest.Start(t)
	stories, c := l.Fill(12), settings(t, l)
	c.Dumps.Dir = t.TempDir()
	l.Dump(c.Dumps.Dir, "20260101")
	o := runNight(t, c)
	o.want(t, stories...)
	check(t, o.err)
	model := func() string {
		info, err := os.Stat(filepath.Join(c.Data, "model"))
		check(t, err)
		return info.ModTime().String()
	}
	trained := model()
	if o = runNight(t, c); o.requests > 1 || !o.quiet || model() != trained {
		t.Errorf("a quiet night took %d requests, or trained", o.requests)
	}

	stories = append(stories, wikitest.Tell(100))
	l.Write(stories[12])
	runNight(t, c).want(t, stories...)

	l.Dump(c.Dumps.Dir, "20260201")
	if runNight(t, c).want(t, stories...); model() == trained {
		t.Error("a new dump brought no new model")
	}

	trained, c.Dictionary = model(), filepath.Join(t.TempDir(), "names.csv")
	check(t, os.WriteFile(c.Dictionary, []byte("\ufeffTitle;Match\r\nМісто;Town\r\n"), 0o600))
	if check(t, runNight(t, c).err); model() == trained {
		t.Error("a new dictionary brought no new model")
	}

	for _, name := range []string{"index", "model", "matches", "fresh.json"} {
		check(t, os.WriteFile(filepath.Join(c.Data, name), []byte("of another version"), 0o600))
		o = runNight(t, c)
		o.want(t, stories...)
		check(t, o.err)
	}

	whole, err := os.ReadFile(filepath.Join(c.Data, "index"))
	check(t, err)
	rotten := bytes.Replace(whole, []byte(stories[0].Red.EN), bytes.ToUpper([]byte(stories[0].Red.EN)), 1)
	check(t, os.WriteFile(filepath.Join(c.Data, "index"), rotten, 0o600))
	runNight(t, c).want(t, stories...)

	l.UK.SQL("DELETE FROM pagelinks")
	l.Dump(c.Dumps.Dir, "20260301")
	if o = runNight(t, c); !errors.Is(o.err, index.ErrSmaller) {
		t.Errorf("a small dump gives %v", o.err)
	}
	o.want(t, stories...)

	c.Dumps.Dir = filepath.Join(c.Dumps.Dir, "unmounted")
	if o = runNight(t, c); o.err == nil {
		t.Error("missing dumps are not reported")
	}
	o.want(t, stories...)
}

// publish adds a dump to a folder laid out as Wikimedia's site is.
func publish(t *testing.T, l *wikitest.Lab, site, date string) {
	flat := t.TempDir()
	l.Dump(flat, date)
	for _, wiki := range []string{"ukwiki", "enwiki"} {
		dir, jobs := filepath.Join(site, wiki, date), map[string]any{}
		check(t, os.MkdirAll(dir, 0o700))
		for _, table := range dump.Tables {
			name := dump.FileName(wiki, date, table)
			content, err := os.ReadFile(filepath.Join(flat, name))
			check(t, errors.Join(err, os.WriteFile(filepath.Join(dir, name), content, 0o600)))
			file := map[string]any{"size": len(content), "sha1": fmt.Sprintf("%x", sha1.Sum(content))}
			job := strings.ReplaceAll(table, "_", "") + "table"
			jobs[job] = map[string]any{"status": "done", "files": map[string]any{name: file}}
		}
		status, err := json.Marshal(map[string]any{"jobs": jobs})
		check(t, errors.Join(err, os.WriteFile(filepath.Join(dir, dump.StatusFile), status, 0o600)))
	}
}

func TestDumpsAreDownloadedAndPruned(t *testing.T) {
	l := wikitest.Start(t)
	stories, c, site := l.Fill(6), settings(t, l), t.TempDir()
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	defer server.Close()
	c.Dumps.Download, c.Dumps.URL = true, server.URL
	for _, date := range []string{"20260101", "20260201"} {
		publish(t, l, site, date)
		o := runNight(t, c)
		o.want(t, stories...)
		check(t, o.err)
	}
	kept, _ := filepath.Glob(filepath.Join(c.Data, "dumps", "*", "2*"))
	if len(kept) != 2 || !strings.HasSuffix(kept[0], "20260201") {
		t.Errorf("kept %q", kept)
	}
}

func TestWithNoDumps(t *testing.T) {
	l := wikitest.Start(t)
	stories, c := l.Fill(4), settings(t, l)
	runNight(t, c, func(f *Feed) { f.DryRun = true }).want(t, stories...)
	if files, _ := os.ReadDir(c.Data); len(files) > 0 {
		t.Errorf("a dry run wrote %v", files)
	}
	runNight(t, c).want(t, stories...) // from Wantedpages

	typed, deleted := wikitest.Tell(100), wikitest.Tell(101)
	l.Write(typed)
	l.Write(deleted)
	l.UK.Edit(wikitest.Trusted, deleted.Red.UK, "Село.")
	runNight(t, c).want(t, append(stories, typed)...)

	l.UK.Do(wikitest.Admin, mwapi.Params{"action": "delete", "title": deleted.Red.UK}, nil)
	l.UK.Edit(wikitest.Trusted, typed.Red.UK, "Село.")
	runNight(t, c).want(t, append(stories, deleted)...)
}

func TestCatchingUpWithinABudget(t *testing.T) {
	l := wikitest.Start(t)
	c := settings(t, l)
	c.Fresh.Requests = 30
	var stories []wikitest.Story
	for i := range 8 {
		stories = append(stories, wikitest.Tell(i))
		l.Write(stories[i])
	}
	var o outcome
	for nights := 1; len(o.matches) < len(stories) && nights < 12; nights++ {
		if o = runNight(t, c); o.requests > 30 || o.err != nil || nights == 1 && len(o.matches) == len(stories) {
			t.Errorf("night %d: %+v", nights, o)
		}
	}
	o.want(t, stories...)
}

func TestAProjectsOwnArticles(t *testing.T) {
	l := wikitest.Start(t)
	stories, dumps := l.Fill(8), t.TempDir()
	l.UK.Import(map[string]string{
		"Обговорення:" + stories[0].Articles[0].UK: "[[Категорія:Проєкт]]",
		"Обговорення:" + stories[1].Articles[0].UK: "[[Категорія:Частина]]",
		"Стара назва":                              "#REDIRECT [[" + stories[2].Articles[1].UK + "]]",
		"Категорія:Частина":                        "[[Категорія:Проєкт]] [[Категорія:Частина]]",
	})
	l.Dump(dumps, "20260101")
	l.Write(wikitest.Tell(100))
	list := filepath.Join(t.TempDir(), "articles.txt")
	check(t, os.WriteFile(list, []byte("\ufeff* [[стара_назва|текст]]\r\n\r\nВилучена\r\n"), 0o600))
	for _, dir := range []string{"", dumps} {
		c := settings(t, l)
		c.Dumps.Dir, c.Fresh.Categories, c.Fresh.Depth, c.Fresh.Articles = dir, []string{"Категорія:Проєкт"}, 2, list
		runNight(t, c).want(t, stories[:3]...)
		c.Fresh.Depth = 0
		runNight(t, c).want(t, stories[0], stories[2])
		c.Fresh.Categories = slices.Concat(c.Fresh.Categories, []string{"Проект"})
		if o := runNight(t, c); !errors.Is(o.err, config.ErrInvalid) || len(o.matches) != 2 {
			t.Errorf("a misspelt category gives %+v", o)
		}
	}
}

func TestStrongAnswers(t *testing.T) {
	l := wikitest.Start(t)
	stories, c := l.Fill(12), settings(t, l)
	// The English version of this article does not link to the match.
	stranger := wikitest.Named(900)
	l.UK.Edit(wikitest.Trusted, stranger.UK,
		"[["+stories[0].Red.UK+"]] [["+stories[0].Articles[0].UK+"]] [[en:"+stranger.EN+"]]")
	l.EN.Edit(wikitest.Trusted, stranger.EN, "[["+stories[0].Articles[0].EN+"]] [[uk:"+stranger.UK+"]]")
	misspelt := "Кам’янка"
	l.UK.Edit(wikitest.Trusted, "Кам'янка", "Місто.")
	l.UK.Edit(wikitest.Trusted, "Довідка", "[["+misspelt+"]]")
	c.Dumps.Dir = t.TempDir()
	l.Dump(c.Dumps.Dir, "20260101")
	source, target, err := c.Clients()
	check(t, err)
	f := &Feed{Config: c, Source: source, Target: target}
	defer f.Close()
	_, err = f.Refresh(t.Context(), nil)
	check(t, err)
	found := map[batch.Class]map[string][]string{}
	for _, class := range []batch.Class{batch.Spelling, batch.Version, batch.Wikidata} {
		found[class] = map[string][]string{}
		for a, err := range f.Strong(t.Context(), class, func(answer.Answer) bool { return true }) {
			check(t, err)
			found[class][a.Title] = a.Linkers
		}
	}
	linkers := found[batch.Version][stories[0].Red.UK]
	if len(found[batch.Version]) != len(stories) || len(linkers) != 2 || slices.Contains(linkers, stranger.UK) ||
		len(found[batch.Spelling]) != 1 || len(found[batch.Spelling][misspelt]) != 1 || len(found[batch.Wikidata]) > 0 {
		t.Errorf("%v", found)
	}
}
