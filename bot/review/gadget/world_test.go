package gadget_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night/nighttest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/gadget"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

const (
	index      = "Користувач:LinkBot/Redlinkbot"
	reviewPage = index + "/1"
	gadgetPage = index + "/gadget.js"
)

// A world is two real wikis and the bot's real nights, with answers in the matcher's place.
type world struct {
	*wikitest.Lab
	t       *testing.T
	config  *config.Config
	uk, en  map[string]string // pages to import
	answers []answer.Answer
	store   *store.Store
	editors int // how many have a browser
}

func newWorld(t *testing.T) *world {
	wikitest.Require(t, "chromium")
	w := &world{Lab: wikitest.Start(t), t: t, en: map[string]string{}}
	w.uk = map[string]string{"Шаблон:Нп": wikitest.LinkTemplate}
	file := filepath.Join(t.TempDir(), "config.toml")
	must(t, os.WriteFile(file, []byte(w.Config()+"wanted.rows = 0"), 0o600))
	var err error
	w.config, err = config.Load(file)
	must(t, err)
	w.store, err = store.Open(t.Context(), w.config)
	must(t, err)
	t.Cleanup(func() { w.store.Close() })
	return w
}

// redLinks gives each pair "title=match" an English article, a linking article
// named "Про title", and an answer. Earlier ones are better.
func (w *world) redLinks(pairs ...string) {
	for _, pair := range pairs {
		title, match, _ := strings.Cut(pair, "=")
		w.uk["Про "+title] = "Місто стоїть над [[" + title + "]]ом уже давно."
		w.en[match] = "'''" + match + "''' is a river in Norland."
		w.answers = append(w.answers, answer.Answer{
			Title: title, Match: match, Kind: answer.Template, Probability: 0.99 - float64(len(w.answers))/10000,
			Linking: 1, Linkers: []string{"Про " + title},
			Reasons: []answer.Reason{{Code: answer.SoundsLike, Source: title, Target: match}},
		})
	}
}

// misspelt adds a red link to an article that the wiki has under another title.
func (w *world) misspelt(title, local, match string) {
	w.redLinks(title + "=" + match)
	w.uk["Про "+title] = "Тут тече [[" + title + "]]."
	w.uk[local] = "'''" + local + "''' — річка.\n[[en:" + match + "]]"
	w.en[match] += "\n[[uk:" + local + "]]"
	a := &w.answers[len(w.answers)-1]
	a.Kind, a.Local = answer.Local, local
}

// publish imports the pages and the gadget, and runs the first night.
func (w *world) publish() {
	w.t.Helper()
	w.uk[gadgetPage] = w.script()
	w.UK.Import(w.uk)
	w.EN.Import(w.en)
	w.night()
}

func (w *world) script() string {
	script, err := gadget.Script(w.config, wikitest.Bot)
	must(w.t, err)
	return script
}

// editor is a user in a browser of their own, who has installed the gadget as the index page says.
func (w *world) editor(user string) *tab {
	w.t.Helper()
	w.UK.Edit(user, "User:"+user+"/common.js", review.InstallLine(gadgetPage))
	return w.browser(user)
}

func (w *world) browser(user string) *tab {
	w.t.Helper()
	b := newTab(w.t, w.editors)
	w.editors++
	b.wiki = w.UK
	b.logIn(user)
	return b
}

func (b *tab) openReview() *tab {
	b.t.Helper()
	b.visit(reviewPage, "", ".rlb-bar[aria-busy=false]")
	return b
}

func (w *world) night() {
	w.t.Helper()
	parts := job.Job{Config: w.config, Source: w.UK.Client(), Target: w.EN.Client(), Store: w.store}
	j, err := job.New(w.t.Context(), parts)
	must(w.t, err)
	_, err = night.Run(w.t.Context(), night.Options{Job: j, Feed: &nighttest.Feed{Answers: w.answers}})
	must(w.t, err)
}

func (w *world) proposal(title string) *proposal.Proposal {
	w.t.Helper()
	all, err := w.store.About(w.t.Context(), title)
	must(w.t, err)
	if len(all) == 0 {
		w.t.Fatalf("%s was not proposed", title)
	}
	return all[len(all)-1]
}

// row is the selector of a title's row.
func (w *world) row(title string) string {
	w.t.Helper()
	return fmt.Sprintf(`.rlb-box[data-row="%d"]`, w.proposal(title).ID)
}

func (w *world) button(title, name string) string {
	w.t.Helper()
	return w.row(title) + " [data-name=" + name + "]"
}

// want checks the bot's own view, given as pairs "title=status".
func (w *world) want(pairs ...string) {
	w.t.Helper()
	for _, pair := range pairs {
		title, status, _ := strings.Cut(pair, "=")
		if p := w.proposal(title); string(p.Status) != status {
			w.t.Errorf("%s is %q with the note %+v, want %q", title, p.Status, p.Note, status)
		}
	}
}

func (w *world) holds(title, part string) {
	w.t.Helper()
	if text := w.UK.Text(title); !strings.Contains(text, part) {
		w.t.Errorf("%s lacks %q:\n%s", title, part, text)
	}
}

// change edits a page as a user.
func (w *world) change(user, title, old, new string) int64 {
	w.t.Helper()
	w.holds(title, old)
	return w.UK.Edit(user, title, strings.Replace(w.UK.Text(title), old, new, 1))
}

// mark types at the end of rows' decision lines, given as "title=words".
func (w *world) mark(user string, pairs ...string) int64 {
	w.t.Helper()
	text := w.UK.Text(reviewPage)
	for _, pair := range pairs {
		title, words, _ := strings.Cut(pair, "=")
		line := regexp.MustCompile(fmt.Sprintf(`<!--%d-->.*`, w.proposal(title).ID))
		text = line.ReplaceAllString(text, "${0} "+words)
	}
	return w.UK.Edit(user, reviewPage, text)
}

// edits counts a user's edits of a page.
func (w *world) edits(user, title string) (count int) {
	for _, edited := range w.UK.Contributions(user) {
		if edited == title {
			count++
		}
	}
	return count
}
