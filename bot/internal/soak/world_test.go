package soak

import (
	"database/sql"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

var long = flag.Bool("long", false, "200 kills, 365 nights, and the models at length")

const index = "Користувач:LinkBot/R"

var (
	program string
	build   = sync.OnceValues(func() ([]byte, error) {
		return exec.Command("go", "build", "-o", program, "../../../cmd/redlinkbot").CombinedOutput()
	})
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "redlinkbot-soak-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	program = filepath.Join(dir, "redlinkbot")
	m.Run()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A world is the wikis, the bot's setup, and what the editors have done.
type world struct {
	*wikitest.Lab
	t       *testing.T
	proxy   *wikitest.Proxy
	config  *config.Config
	random  *rand.Rand
	stories []wikitest.Story
	decided map[string]bool // whether each red title was approved
	rejects float64         // the share of rows that editors reject
	dumps   int
}

// newWorld takes how many stories the first dump has, and more for [review].
func newWorld(t *testing.T, stories int, review string) *world {
	w := &world{Lab: wikitest.Start(t), t: t, random: rand.New(rand.NewPCG(1, 2)), decided: map[string]bool{}, rejects: 0.25}
	w.proxy, w.stories = w.UK.Proxy(), w.Fill(stories)
	w.UK.Import(map[string]string{"Шаблон:Нп": wikitest.LinkTemplate})
	text := strings.Replace(w.Config(), w.UK.API, w.proxy.API, 1) +
		fmt.Sprintf("dumps.dir = 'dumps'\napi.patience = '6s'\napply.enabled = true\n[review]\npage = %q\n%s", index, review)
	w.config = configure(t, text)
	w.newDump()
	return w
}

// configure saves a config, and logs the bot in.
func configure(t *testing.T, text string) *config.Config {
	for _, variable := range wikitest.Env() {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	file := filepath.Join(t.TempDir(), "config.toml")
	check(t, os.WriteFile(file, []byte(text), 0o600))
	c, err := config.Load(file)
	check(t, err)
	return c
}

func (w *world) newDump() {
	w.dumps++
	w.Dump(w.config.Dumps.Dir, fmt.Sprintf("%d0101", 2000+w.dumps))
}

func (w *world) newStory() {
	w.stories = append(w.stories, wikitest.Tell(len(w.stories)))
	w.Write(w.stories[len(w.stories)-1])
}

// command prepares a run, with its output gathered in the builder.
func (w *world) command(name string) (*exec.Cmd, *strings.Builder) {
	if out, err := build(); err != nil {
		w.t.Fatalf("%v: %s", err, out)
	}
	cmd, output := exec.Command(program, name, "--config", w.config.File), &strings.Builder{}
	cmd.Stdout, cmd.Stderr = output, output
	return cmd, output
}

func (w *world) run(name string) (code int, output string) {
	cmd, out := w.command(name)
	if err := cmd.Run(); cmd.ProcessState == nil {
		w.t.Fatal(err)
	}
	if strings.Contains(out.String(), wikitest.BotPassword) {
		w.t.Error("the password was logged")
	}
	return cmd.ProcessState.ExitCode(), out.String()
}

// mustRun does one night's work, and makes the approved edits.
func (w *world) mustRun() {
	w.t.Helper()
	for _, name := range []string{"run", "apply"} {
		if code, output := w.run(name); code != 0 {
			w.t.Fatalf("%s: exit code %d:\n%s", name, code, output)
		}
	}
}

// pages gives the bot's pages, in the order of their titles.
func (w *world) pages() []mwapi.Page {
	var list struct {
		Query struct{ AllPages []mwapi.Link }
	}
	w.UK.Do(wikitest.Anonymous, mwapi.Params{"action": "query", "list": "allpages", "apnamespace": "2", "aplimit": "max"}, &list)
	var pages []mwapi.Page
	for _, link := range list.Query.AllPages {
		pages = append(pages, w.UK.Page(link.Title))
	}
	return pages
}

var (
	reviewPage = regexp.MustCompile(`/R/\d+$`)
	// A row's red title, its status, and the line for its mark.
	row = regexp.MustCompile(`(?ms)^=== [^\n]*?(\p{Cyrillic}+ \p{Cyrillic}+).*?data-status="(\w+)".*?^(\* <!--\d+-->[^\n]*)`)
)

// decide has an editor mark up to n open rows, of those that are not ignored.
func (w *world) decide(n int, ignored func(title string) bool) {
	for _, page := range w.pages() {
		text, marked := page.Latest().Text(), false
		for _, m := range row.FindAllStringSubmatch(text, -1) {
			title, status, line := m[1], m[2], m[3]
			if _, done := w.decided[title]; n == 0 || done || status != "open" || ignored != nil && ignored(title) {
				continue
			}
			w.decided[title] = w.random.Float64() >= w.rejects
			text = strings.Replace(text, line, line+map[bool]string{true: " так", false: " ні, інше село"}[w.decided[title]]+" ~~~~", 1)
			n, marked = n-1, true
		}
		if marked {
			w.UK.Edit(wikitest.Patroller, page.Title, text)
		}
	}
}

// stored gives the first column of a query's rows by the second.
func (w *world) stored(query string) map[string][]string {
	db, err := sql.Open("sqlite", w.config.StorePath())
	check(w.t, err)
	defer db.Close()
	rows, err := db.Query(query)
	check(w.t, err)
	found := map[string][]string{}
	for rows.Next() {
		var value, key string
		check(w.t, rows.Scan(&value, &key))
		found[key] = append(found[key], value)
	}
	check(w.t, rows.Err())
	return found
}

// verify checks some stories after a whole run: each has one row, no decision is
// lost or doubled, and just the approved edits are made, once each.
func (w *world) verify(stories []wikitest.Story) {
	w.t.Helper()
	statuses := w.stored("SELECT status, title FROM proposals WHERE status <> 'expired'")
	verdicts := w.stored("SELECT verdict, title FROM decisions JOIN proposals ON proposals.id = proposal")
	rows, edits := map[string]int{}, map[string]int{}
	for _, page := range w.pages() {
		for _, m := range row.FindAllStringSubmatch(page.Latest().Text(), -1) {
			rows[m[1]]++
		}
	}
	for _, title := range w.UK.Contributions(wikitest.Bot) {
		edits[title]++
	}
	for _, s := range stories {
		title, mended := s.Red.UK, 0
		got := fmt.Sprint(statuses[title], verdicts[title], rows[title])
		want := `^\[open\] \[\] 1$`
		if approved, decided := w.decided[title]; approved {
			want, mended = `^\[done\] \[approve\] 0$`, 1
		} else if decided {
			want = `^\[rejected\] \[reject\] [01]$`
		}
		if !regexp.MustCompile(want).MatchString(got) {
			w.t.Errorf("%s has the statuses, verdicts and rows %s; want %s", title, got, want)
		}
		for _, a := range s.Articles {
			if calls := strings.Count(w.UK.Text(a.UK), "{{нп|"+title+"||en|"+s.Red.EN+"}}"); edits[a.UK] != mended || calls != mended {
				w.t.Errorf("%s has %d edits and %d templates; want %d", a.UK, edits[a.UK], calls, mended)
			}
		}
	}
}
