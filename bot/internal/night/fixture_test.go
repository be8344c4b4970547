package night_test

import (
	"cmp"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/apply"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night/nighttest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify/wikidata"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

const (
	index = "Користувач:LinkBot/Redlinkbot"
	page1 = index + "/1"
	day   = 24 * time.Hour
)

// A world is two real wikis, a store, and answers in the matcher's place.
type world struct {
	*wikitest.Lab
	nighttest.Feed
	t      testing.TB
	config *config.Config
	store  *store.Store
	proxy  *wikitest.Proxy // if set, the bot reaches the source wiki through it
}

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	m.Run()
}

func newWorld(t testing.TB) *world {
	w := &world{Lab: wikitest.Start(t), t: t}
	file := filepath.Join(t.TempDir(), "config.toml")
	w.must(os.WriteFile(file, []byte(w.Config()+"wanted.rows = 0"), 0o600))
	var err error
	w.config, err = config.Load(file)
	w.must(err)
	w.useStore(nil)
	t.Cleanup(func() { w.store.Close() })
	return w
}

// backup gives the store's file.
func (w *world) backup() []byte {
	data, err := os.ReadFile(w.config.StorePath())
	w.must(err)
	return data
}

// useStore replaces the store's file, with an empty one for nil.
func (w *world) useStore(data []byte) {
	if w.store != nil {
		w.store.Close()
		w.must(os.WriteFile(w.config.StorePath(), data, 0o600))
	}
	var err error
	w.store, err = store.Open(w.t.Context(), w.config)
	w.must(err)
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// redLinks gives each pair "title=match" an English article, a linking article
// named "Про title", and an answer. Earlier ones are better.
func (w *world) redLinks(uk, en map[string]string, pairs ...string) {
	here, there := map[string]string{"Шаблон:Нп": wikitest.LinkTemplate}, map[string]string{}
	for i, pair := range pairs {
		title, match, _ := strings.Cut(pair, "=")
		here["Про "+title] = "Місто стоїть над [[" + title + "]]ом уже давно."
		there[match] = "'''" + match + "''' is a river in Norland."
		w.Answers = append(w.Answers, answer.Answer{
			Title: title, Match: match, Kind: answer.Template, Probability: 0.99 - float64(i)/100_000, Linking: 1,
			Linkers: []string{"Про " + title},
			Reasons: []answer.Reason{{Code: answer.SoundsLike, Source: title, Target: match}},
		})
	}
	maps.Copy(here, uk)
	maps.Copy(there, en)
	w.UK.Import(here)
	w.EN.Import(there)
}

func (w *world) job(dryRun ...io.Writer) *job.Job {
	w.t.Helper()
	parts := job.Job{Config: w.config, Source: w.UK.Client(), Target: w.EN.Client(), Store: w.store}
	var err error
	if w.proxy != nil {
		parts.Source, err = mwapi.New(wikitest.BotOptions(w.proxy.API))
		w.must(err)
	}
	if len(dryRun) > 0 {
		parts.DryRun = dryRun[0]
		parts.Store, err = store.OpenCopy(w.t.Context(), w.config)
		w.must(err)
		w.t.Cleanup(func() { parts.Store.Close() })
	}
	j, err := job.New(w.t.Context(), parts)
	w.must(err)
	return j
}

func (w *world) try() (night.Summary, error) {
	return night.Run(w.t.Context(), night.Options{Job: w.job(), Feed: &w.Feed, Wikidata: wikidata.New(w.config)})
}

func (w *world) run() night.Summary {
	w.t.Helper()
	summary, err := w.try()
	w.must(err)
	return summary
}

// apply returns why each article was skipped, or "" if it was edited.
func (w *world) apply(options ...apply.Options) map[string]string {
	w.t.Helper()
	w.config.Apply.Enabled = true
	o, outcomes := append(options, apply.Options{})[0], map[string]string{}
	report := o.Report
	o.Report = func(outcome apply.Outcome) {
		outcomes[outcome.Article] = outcome.Skipped
		if report != nil {
			report(outcome)
		}
	}
	w.must(apply.Run(w.t.Context(), w.job(), o))
	return outcomes
}

// proposal is the newest one for a title.
func (w *world) proposal(title string) *proposal.Proposal {
	w.t.Helper()
	all, err := w.store.About(w.t.Context(), title)
	if w.must(err); len(all) == 0 {
		return &proposal.Proposal{}
	}
	return all[len(all)-1]
}

// want checks pairs "title=status", where no status means no proposal.
func (w *world) want(pairs ...string) {
	w.t.Helper()
	for _, pair := range pairs {
		title, status, _ := strings.Cut(pair, "=")
		if p := w.proposal(title); string(p.Status) != status {
			w.t.Errorf("%s is %q (%s, %+v, %+v), want %q", title, p.Status, p.Cause, p.Hold, p.Note, status)
		}
	}
}

func (w *world) holds(title string, parts ...string) {
	w.t.Helper()
	text := w.UK.Text(title)
	for _, part := range parts {
		if !strings.Contains(text, part) {
			w.t.Errorf("%s lacks %q:\n%s", title, part, text)
		}
	}
}

// change edits a page as a user.
func (w *world) change(user, title, old, new string) int64 {
	w.t.Helper()
	text := w.UK.Text(title)
	if !strings.Contains(text, old) {
		w.t.Fatalf("%s lacks %q:\n%s", title, old, text)
	}
	return w.UK.Edit(user, title, strings.Replace(text, old, new, 1))
}

// mark types over the decision lines of rows, given as "title=words", on the first one's page.
func (w *world) mark(user string, pairs ...string) int64 {
	w.t.Helper()
	return w.typeIn(w.pageOf(pairs[0]), user, `(<!--%d-->'''.*?''').*`, " ", pairs)
}

// reply adds words at the end of rows, on the last line unless they start a new one.
func (w *world) reply(user string, pairs ...string) int64 {
	w.t.Helper()
	return w.typeIn(w.pageOf(pairs[0]), user, `(<!--%d-->.*(?:\n.+)*)`, "", pairs)
}

func (w *world) pageOf(pair string) string {
	title, _, _ := strings.Cut(pair, "=")
	return cmp.Or(w.config.Review.Page, index) + "/" + w.proposal(title).Page
}

func (w *world) typeIn(page, user, pattern, space string, pairs []string) int64 {
	w.t.Helper()
	text := w.UK.Text(page)
	for _, pair := range pairs {
		title, words, _ := strings.Cut(pair, "=")
		place := regexp.MustCompile(fmt.Sprintf(pattern, w.proposal(title).ID))
		if !place.MatchString(text) {
			w.t.Fatalf("%s has no row for %s:\n%s", page, title, text)
		}
		text = place.ReplaceAllString(text, "${1}"+space+words)
	}
	return w.UK.Edit(user, page, text)
}

// add puts a line at the end of a page.
func (w *world) add(user, page, line string) { w.UK.Edit(user, page, w.UK.Text(page)+"\n"+line) }

func (w *world) lacks(title string, parts ...string) {
	w.t.Helper()
	text := w.UK.Text(title)
	for _, part := range parts {
		if strings.Contains(text, part) {
			w.t.Errorf("%s holds %q:\n%s", title, part, text)
		}
	}
}

// edited checks which articles the bot has edited, in order.
func (w *world) edited(titles ...string) {
	w.t.Helper()
	if got := w.articleEdits(); !slices.Equal(got, titles) {
		w.t.Errorf("the bot edited %q, want %q", got, titles)
	}
}

func (w *world) articleEdits() []string {
	return slices.DeleteFunc(w.UK.Contributions(wikitest.Bot), func(title string) bool { return strings.Contains(title, ":") })
}
