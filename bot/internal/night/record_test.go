package night_test

import (
	"encoding/xml"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/apply"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// refused checks that a run fails with some words, and changes nothing.
func (w *world) refused(words string) {
	w.t.Helper()
	edits := len(w.UK.Contributions(wikitest.Bot))
	_, err := w.try()
	if !errors.Is(err, config.ErrInvalid) || !strings.Contains(err.Error(), words) || len(w.UK.Contributions(wikitest.Bot)) != edits {
		w.t.Fatalf("want a refusal with %q, and no edit; got %v", words, err)
	}
}

func (w *world) recover() {
	w.t.Helper()
	_, err := pagesync.Recover(w.t.Context(), w.job())
	w.must(err)
}

func TestAStoreNeverOverwritesTheRecord(t *testing.T) {
	w := newWorld(t)
	w.redLinks(map[string]string{"Друга": "[[Вар]]"}, map[string]string{"Better": "A lake."},
		"Ар=Ar", "Бар=Bar", "Вар=Var", "Гар=Gar", "Дар=Dar", "Жар=Zhar", "Зар=Zar")
	all := w.Answers
	w.Answers = all[:2]
	w.run()
	older := w.backup()
	w.Answers = all
	w.run()
	w.mark(pat, "Ар=ні, село", "Бар=так")
	w.apply()
	w.Advance(4 * day)
	w.mark(pat, "Вар=так", "Гар=[[:en:Better]]", "Дар=ні")
	w.reply(col, "Гар=\n: не певен")
	w.apply(apply.Options{Limit: 1})
	w.UK.Edit(wikitest.Anonymous, "Друга", "[[Вар]]") // a revert that no store has seen
	w.mark(col, "Жар=ні")                             // and a mark
	current := w.backup()

	for name, data := range map[string][]byte{"is newer than the store": older, "never written there": nil} {
		w.useStore(data)
		w.refused(name)
		w.refused("store recover")
	}
	for _, data := range [][]byte{older, nil} {
		w.useStore(data)
		w.recover()
		w.run()
		w.want("Ар=rejected", "Бар=done", "Вар=held", "Гар=held", "Дар=rejected", "Жар=rejected", "Зар=open")
		w.holds(page1, "{{нп|Гар||en|Better}}", "не певен", "Зар ≈ Zar", "Zar is a river")
		w.holds(index+"/Archive 1", "село", "<td>Бар<")
		if s := w.run(); s.Saves != 0 || s.Proposed != 0 {
			t.Errorf("after the recovery: %v", s)
		}
	}
	w.must(apply.Undo(t.Context(), w.job(), apply.Selection{Proposal: "Бар"}, func(apply.Outcome) {}))
	w.holds("Про Бар", "[[Бар]]ом")

	w.useStore(current)
	w.refused("another store")
	w.config.Target.Name = "dewiki"
	w.useStore(nil)
	w.refused("ukwiki:dewiki a review.page of its own")
}

func TestRecoveryFollowsAMovedPage(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar")
	w.run()
	w.mark(pat, "Ар=так")
	w.run()
	w.mark(col, "Бар=ні")
	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "move", "from": page1, "to": "Користувач:Patroller/Чернетка"}, nil)
	w.useStore(nil)
	w.recover()
	w.run()
	w.want("Ар=approved", "Бар=rejected")
}

func TestTheWikisClockCounts(t *testing.T) {
	w := newWorld(t)
	w.SetClock(time.Now().AddDate(-1, 0, 0))
	w.redLinks(nil, nil, "Ар=Ar")
	w.run()
	w.run()
	if w.want("Ар=open"); time.Since(w.proposal("Ар").Created) < 300*day {
		t.Error("the row is dated by this machine's clock")
	}
}

// replay makes the revisions of a released version's wikis again, with their ids and times.
func (w *world) replay(wiki *wikitest.Wiki, file string) {
	type revision struct {
		ID    int64     `xml:"id"`
		Time  time.Time `xml:"timestamp"`
		User  string    `xml:"contributor>username"`
		Text  string    `xml:"text"`
		title string
	}
	var dump struct {
		Pages []struct {
			Title     string     `xml:"title"`
			Revisions []revision `xml:"revision"`
		} `xml:"page"`
	}
	data, err := os.ReadFile(file)
	w.must(errors.Join(err, xml.Unmarshal(data, &dump)))
	var revisions []revision
	for _, page := range dump.Pages {
		for _, rev := range page.Revisions {
			if rev.title = page.Title; rev.ID > 1 { // the first is the main page
				revisions = append(revisions, rev)
			}
		}
	}
	slices.SortFunc(revisions, func(a, b revision) int { return int(a.ID - b.ID) })
	if wiki == w.EN {
		pages := map[string]string{}
		for _, rev := range revisions {
			pages[rev.title] = rev.Text
		}
		wiki.Import(pages)
		return
	}
	w.SetClock(revisions[len(revisions)-1].Time)
	wiki.SQL("ALTER TABLE revision AUTO_INCREMENT = 2")
	for _, rev := range revisions {
		var reply struct{ Edit struct{ NewRevID int64 } }
		if wiki.Do(rev.User, mwapi.Params{"action": "edit", "title": rev.title, "text": rev.Text}, &reply); reply.Edit.NewRevID != rev.ID {
			w.t.Fatalf("revision %d of %s became %d", rev.ID, rev.title, reply.Edit.NewRevID)
		}
	}
}

// What the first release stored opens whole, with its store and without.
func TestFirstReleaseOpens(t *testing.T) {
	const fixtures = "../../testdata/released/1/"
	released, err := os.ReadFile(fixtures + "store.sqlite")
	if err != nil {
		t.Fatal(err)
	}
	for name, open := range map[string]func(*world){
		"migrated": func(w *world) { w.useStore(released) },
		"recovered": func(w *world) {
			w.refused("store recover")
			w.recover()
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.replay(w.UK, fixtures+"uk.xml")
			w.replay(w.EN, fixtures+"en.xml")
			w.Answers = []answer.Answer{{Title: "Бар", Match: "Bar", Kind: answer.Template, Probability: 1}}
			open(w)
			if s := w.run(); s.Proposed > 0 {
				t.Errorf("%v", s)
			}
			w.want("Ар=done", "Бар=rejected", "Дар=fixed", "Кар=reverted", "Вар=approved", "Гар=approved", "Жар=rejected", "Зар=open",
				"Перекл=open", "Рар=open", "Миша=approved", "Лар=approved", "Мар=rejected", "Нар=approved", "Пар=open", "Рись=rejected")
			w.holds(page1, "format 2", "це місто", "це озеро", "{{нп|Гар||en|Better}}", "{{нп|Нар||en|Other}}", "Newbie не належить")
			w.holds(index+"/Archive 1", "це інша річка", "Відкинуто в статті", "Виправлено вручну", "<td>Ар<")
			// A mark of the old format can still be withdrawn by erasing it.
			w.mark(pat, "Вар=")
			w.apply()
			w.edited("Про Гар", "Про Лар", "Про Нар")
			log, err := w.store.Decisions(t.Context(), time.Time{})
			if w.must(err); len(log) < 12 {
				t.Errorf("the log holds %v", log)
			}
		})
	}
}
