package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

// TestEndToEnd goes from two real wikis, through their dumps, to a review page.
func TestEndToEnd(t *testing.T) {
	l := wikitest.Start(t)
	stories := l.Fill(40)
	l.UK.Edit(wikitest.Admin, "Шаблон:Нп", wikitest.LinkTemplate)
	dir := t.TempDir()
	l.Dump(filepath.Join(dir, "dumps"), "20260101")
	if err := os.WriteFile(filepath.Join(dir, "config.toml"), []byte(l.Config()), 0o600); err != nil {
		t.Fatal(err)
	}
	bot := func(code int, args ...string) string {
		t.Helper()
		var stderr strings.Builder
		cmd := exec.Command("redlinkbot", append(args, "--config", "config.toml")...)
		cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), wikitest.Env()...), &stderr
		out, _ := cmd.Output()
		if cmd.ProcessState.ExitCode() != code {
			t.Fatalf("%v: %v\n%s", args, cmd.ProcessState, &stderr)
		}
		return string(out)
	}
	const index = "Користувач:LinkBot/Redlinkbot"
	bot(0, "index", "--dumps", "dumps")
	bot(0, "train")

	printed := bot(0, "run", "--dry-run")
	if _, err := os.Stat(filepath.Join(dir, "data", "store.sqlite")); err == nil ||
		len(l.UK.Contributions(wikitest.Bot)) > 0 {
		t.Error("the dry run wrote something")
	}
	bot(0, "run")
	page := l.UK.Text(index + "/1")
	if _, unstamped, _ := strings.Cut(page, "\n"); !strings.Contains(printed, unstamped) {
		t.Errorf("the dry run printed another page:\n%s", printed)
	}
	right := 0
	for _, s := range stories {
		right += strings.Count(page, "{{нп|"+s.Red.UK+"||en|"+s.Red.EN+"}}")
	}
	if rows := strings.Count(page, "rlb-row"); right < len(stories)*3/4 || right != rows {
		t.Fatalf("%d of %d rows are right, for %d red links:\n%s", right, rows, len(stories), page)
	}
	if out := bot(0, "run"); !strings.Contains(out, "pages saved 0") {
		t.Errorf("a second run: %s", out)
	}

	l.UK.Edit(wikitest.Patroller, index+"/1", page+" так")
	bot(0, "run")
	bot(exitConfig, "apply")
	if diff := bot(0, "apply", "--dry-run"); !strings.Contains(diff, "{{нп|") && !strings.Contains(diff, "skipped") {
		t.Errorf("apply --dry-run: %s", diff)
	}
	for _, title := range l.UK.Contributions(wikitest.Bot) {
		if !strings.HasPrefix(title, index) {
			t.Errorf("under the default settings the bot edited %s", title)
		}
	}
	printing := func(want string, args ...string) {
		t.Helper()
		if out := bot(0, args...); !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("%v: want %s in:\n%s", args, want, out)
		}
	}
	// A trial of one edit, its report, and its undoing.
	settings := []byte(l.Config() + "apply.enabled = true")
	if err := os.WriteFile(filepath.Join(dir, "config.toml"), settings, 0o600); err != nil {
		t.Fatal(err)
	}
	printing(`^edited [^\n]*\n$`, "apply", "--limit", "1")
	printing(`(?s)worked.*100\.0%, 1 of 1.*red links .*# \[\[Special:Diff/\d+\|`, "status")
	printing(`(?s)"worked": true.*"bot_edits": 1`, "status", "--json")
	bot(exitUsage, "undo")
	bot(exitUsage, "undo", "--since", "yesterday")
	printing(`^undone `, "undo", "--since", "2d")
	bot(exitFailure, "reopen", "Немає такої")
	if err := os.Remove(filepath.Join(dir, "data", "store.sqlite")); err != nil {
		t.Fatal(err)
	}
	bot(exitConfig, "run")
	printing(`held 1, open \d+`, "store", "recover")
	printing(`: open\n`, "reopen", regexp.MustCompile(`=== \[\[:(.*?)\]\]`).FindStringSubmatch(l.UK.Text(index + "/1"))[1])
	printing(`new proposals 0`, "upkeep")

	l.UK.Edit(wikitest.Anonymous, index+"/Stop", "стоп")
	bot(3, "run")
}
