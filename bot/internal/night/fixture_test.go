package night_test

import (
	"context"
	"fmt"
	"io"
	"iter"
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
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

const (
	index = "Користувач:LinkBot/Redlinkbot"
	page1 = index + "/1"
	day   = 24 * time.Hour
	// linkTemplate stands in for ukwiki's, and spends an expensive call as it does.
	linkTemplate = `{{#ifexist:{{{1}}}|[[{{{1}}}|{{#if:{{{2|}}}|{{{2}}}|{{{1}}}}}]]|[[{{{1}}}|{{#if:{{{2|}}}|{{{2}}}|{{{1}}}}}]]<sup>[[:{{{3}}}:{{{4}}}|({{{3}}})]]</sup>}}`
)

// A world is two real wikis, a store, a clock, and answers in the matcher's place.
type world struct {
	*wikitest.Lab
	t       *testing.T
	config  *config.Config
	store   *store.Store
	now     time.Time
	answers []answer.Answer
}

func newWorld(t *testing.T) *world {
	w := &world{Lab: wikitest.Start(t), t: t, now: time.Now()}
	file := filepath.Join(t.TempDir(), "config.toml")
	w.must(os.WriteFile(file, []byte(w.Config()), 0o600))
	var err error
	w.config, err = config.Load(file)
	w.must(err)
	w.store, err = store.Open(t.Context(), w.config)
	w.must(err)
	t.Cleanup(func() { w.store.Close() })
	return w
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
	here, there := map[string]string{"Шаблон:Нп": linkTemplate}, map[string]string{}
	for i, pair := range pairs {
		title, match, _ := strings.Cut(pair, "=")
		here["Про "+title] = "Місто стоїть над [[" + title + "]]ом уже давно."
		there[match] = "'''" + match + "''' is a river in Norland."
		w.answers = append(w.answers, answer.Answer{
			Title: title, Match: match, Kind: answer.Template, Probability: 0.99 - float64(i)/1000, Linking: 1,
			Reasons: []answer.Reason{{Code: answer.SoundsLike, Source: title, Target: match}},
		})
	}
	maps.Copy(here, uk)
	maps.Copy(there, en)
	w.UK.Import(here)
	w.EN.Import(there)
}

func (w *world) RedLinks(_ context.Context, wanted night.Filter) iter.Seq2[answer.Answer, error] {
	return w.yield(wanted, false)
}

func (w *world) Unconnected(_ context.Context, wanted night.Filter) iter.Seq2[answer.Answer, error] {
	return w.yield(wanted, true)
}

func (w *world) yield(wanted night.Filter, connect bool) iter.Seq2[answer.Answer, error] {
	return func(yield func(answer.Answer, error) bool) {
		for _, a := range w.answers {
			if (a.Kind == answer.Connect) == connect && wanted(a) && !yield(a, nil) {
				return
			}
		}
	}
}

func (w *world) options() night.Options {
	return night.Options{
		Options: pagesync.Options{
			Config: w.config, Source: w.UK.Client(), Target: w.EN.Client(), Store: w.store,
			Now: func() time.Time { return w.now }, Log: slog.New(slog.NewTextHandler(io.Discard, nil)),
		},
		Supply: func(context.Context, []answer.Verdict) (night.Source, error) { return w, nil },
	}
}

func (w *world) run() night.Summary {
	w.t.Helper()
	summary, err := night.Run(w.t.Context(), w.options())
	w.must(err)
	return summary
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
			w.t.Errorf("%s is %q with the note %+v, want %q", title, p.Status, p.Note, status)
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

// mark types decisions, given as "title=mark", on the first title's page.
func (w *world) mark(user string, pairs ...string) int64 {
	w.t.Helper()
	title, _, _ := strings.Cut(pairs[0], "=")
	page := index + "/" + w.proposal(title).Page
	text := w.UK.Text(page)
	for _, pair := range pairs {
		title, mark, _ := strings.Cut(pair, "=")
		line := regexp.MustCompile(fmt.Sprintf(`(<!--%d-->'''.*?''').*`, w.proposal(title).ID))
		text = line.ReplaceAllString(text, "$1 "+mark)
	}
	return w.UK.Edit(user, page, text)
}

func (w *world) articleEdits() []string {
	return slices.DeleteFunc(w.UK.Contributions(wikitest.Bot), func(title string) bool { return strings.HasPrefix(title, index) })
}
