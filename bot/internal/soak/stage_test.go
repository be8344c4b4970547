package soak

import (
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night/nighttest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

var modelTitles = []string{"Ар", "Бар", "Вар"}

// A paperStage is the reader alone, on a page in memory.
type paperStage struct {
	review.Reader
	texts []string
	drawn string
}

func TestModelOfTheReader(t *testing.T) {
	seeds, totals := uint64(6), map[string]int{}
	if *long {
		seeds = 200
	}
	style := &review.Style{Messages: message.New("uk", "en"), Profile: profile.Builtin("uk"), Target: "en"}
	for seed := range seeds {
		s := &paperStage{Reader: review.Reader{Style: style, Ledger: &review.Ledger{}}}
		for i, title := range modelTitles {
			p := proposal.From(answer.Answer{Title: title, Match: fmt.Sprint("River ", i), Kind: answer.Template}, time.Time{})
			p.ID, p.Articles = int64(i+1), []proposal.Article{{Title: "Міст"}}
			s.Proposals = append(s.Proposals, p)
		}
		s.Resume("", "")
		s.runBot()
		for action, count := range runModel(t, s, modelTitles, seed, 1000) {
			totals[action] += count
		}
		if t.Failed() {
			return
		}
	}
	if t.Log(totals); totals["the bot edits"] < 50 || totals["a sure status is checked"] < 50 {
		t.Error("the steps are too few to show anything")
	}
}

func (s *paperStage) text() string { return s.texts[len(s.texts)-1] }

func (s *paperStage) save(user, text string, undo bool) {
	rev := review.Revision{
		ID: s.Ledger.Revision + 1, Parent: s.Ledger.Revision, Text: text, User: user, Bot: user == wikitest.Bot,
		Undo: undo, Repeat: slices.Contains(s.texts, text),
	}
	if user == wikitest.Newbie {
		rev.Refusal = proposal.Untrusted
	}
	s.texts = append(s.texts[max(len(s.texts)-15, 0):], text)
	s.Read(rev)
}

func (s *paperStage) runBot() (edited []string) {
	s.Finish()
	s.drawn = review.Stamp{Wikis: "w", Store: "S", Serial: s.Ledger.Revision}.On(s.Style.Page(s.Proposals, s.Ledger.Remarks...))
	s.save(wikitest.Bot, s.drawn, false)
	s.Resume(s.drawn, s.drawn)
	for _, p := range s.Proposals {
		if p.Status == proposal.Approved {
			edited = append(edited, p.Title)
		}
	}
	return edited
}

func (s *paperStage) status(title string) proposal.Status {
	return s.Proposals[slices.Index(modelTitles, title)].Status
}

func (s *paperStage) upset(*rand.Rand) (string, []string) {
	s.Read(review.Revision{ID: s.Ledger.Revision + 1, Parent: s.Ledger.Revision, Hidden: true})
	return "a revision is hidden", modelTitles
}

// A wikiStage is the whole bot on a real wiki.
type wikiStage struct {
	*wikitest.Lab
	t      *testing.T
	config *config.Config
	backup []byte
	edits  []bot.Outcome
	moves  int
}

func TestModelOnAWiki(t *testing.T) {
	steps := 120
	if *long {
		steps = 3000
	}
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.DiscardHandler))
	s := &wikiStage{Lab: wikitest.Start(t), t: t}
	s.config = configure(t, s.Config()+fmt.Sprintf("apply.enabled = true\nwanted.rows = 0\nreview.page = %q", index))
	uk, en, feed := map[string]string{"Шаблон:Нп": wikitest.LinkTemplate}, map[string]string{}, &nighttest.Feed{}
	for i, title := range modelTitles {
		en[fmt.Sprint("River ", i)] = "A river."
		feed.Answers = append(feed.Answers, answer.Answer{Title: title, Match: fmt.Sprint("River ", i), Kind: answer.Template, Probability: 1})
		for n := range 10 + steps/100 {
			uk[fmt.Sprint(title, " ", n)] = "[[" + title + "]]"
		}
	}
	s.UK.Import(uk)
	s.EN.Import(en)
	st, err := store.Open(t.Context(), s.config)
	check(t, err)
	j, err := job.New(t.Context(), job.Job{Config: s.config, Source: s.UK.Client(), Target: s.EN.Client(), Store: st})
	check(t, err)
	_, err = night.Run(t.Context(), night.Options{Job: j, Feed: feed})
	check(t, errors.Join(err, st.Close()))
	s.backup, err = os.ReadFile(s.config.StorePath())
	check(t, err)
	t.Log(runModel(t, s, modelTitles, 1, steps))
}

func (s *wikiStage) text() string { return s.UK.Text(index + "/1") }

func (s *wikiStage) save(user, text string, undo bool) {
	if !undo {
		s.UK.Edit(user, index+"/1", text)
		return
	}
	last, err := s.UK.Client().Page(s.t.Context(), index+"/1", mwapi.PageQuery{})
	check(s.t, err)
	s.UK.Do(user, mwapi.Params{"action": "edit", "title": last.Title, "undo": fmt.Sprint(last.LastRevID)}, nil)
}

func (s *wikiStage) runBot() (edited []string) {
	apply := func() error {
		return bot.Apply(s.t.Context(), s.config, bot.Options{}, bot.ApplyOptions{Limit: 2, Report: func(o bot.Outcome) {
			if o.Skipped == "" && !o.Undone {
				edited, s.edits = append(edited, strings.Fields(o.Article)[0]), append(s.edits, o)
			}
		}})
	}
	err := apply()
	if errors.Is(err, config.ErrInvalid) && len(edited) == 0 { // the store is not the pages'
		_, err = bot.Recover(s.t.Context(), s.config, bot.Options{})
		err = errors.Join(err, apply())
	}
	check(s.t, err)
	return edited
}

func (s *wikiStage) status(title string) proposal.Status {
	st, err := store.OpenExisting(s.t.Context(), s.config)
	check(s.t, err)
	defer st.Close()
	found, err := st.About(s.t.Context(), title)
	if check(s.t, err); len(found) != 1 {
		s.t.Fatalf("%s has %d proposals", title, len(found))
	}
	if found[0].Status == proposal.Done {
		return proposal.Approved
	}
	return found[0].Status
}

func (s *wikiStage) upset(random *rand.Rand) (string, []string) {
	switch n := random.IntN(4); {
	case n == 0:
		s.moves++
		s.UK.Do(wikitest.Admin, mwapi.Params{"action": "move", "from": index + "/1", "to": fmt.Sprint("User:Admin/", s.moves)}, nil)
		return "the page is moved", nil
	case n == 1 && len(s.edits) > 0:
		article := s.edits[len(s.edits)-1].Article
		title := strings.Fields(article)[0]
		s.UK.Edit(wikitest.Anonymous, article, "[["+title+"]]")
		return "an article is reverted", []string{title}
	case n == 2:
		check(s.t, os.Remove(s.config.StorePath()))
		return "the store is lost", nil
	}
	check(s.t, os.WriteFile(s.config.StorePath(), s.backup, 0o600))
	return "the store is restored", nil
}
