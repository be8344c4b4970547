//go:build unix

package night_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/apply"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/night"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/wanted"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

// measure does some work once, since the wiki cannot be wound back, and reports
// its requests, login included, and the bot's own CPU time. More than the most
// requests are a failure.
func (w *world) measure(name string, most int, work func(*job.Job) error, dryRun ...io.Writer) {
	started, cpu := time.Now(), wikitest.CPUTime()
	j := w.job(dryRun...)
	w.must(work(j))
	fmt.Printf("%-36s %5d requests %7.2f s of CPU %7.2f s in all\n",
		name, j.Requests(), (wikitest.CPUTime() - cpu).Seconds(), time.Since(started).Seconds())
	if j.Requests() > most {
		w.t.Errorf("%s: %d requests, want at most %d", name, j.Requests(), most)
	}
}

// proposing is a night that must post so many new rows.
func (w *world) proposing(rows int) func(*job.Job) error {
	return func(j *job.Job) error {
		summary, err := night.Run(w.t.Context(), night.Options{Job: j, Feed: &w.Feed})
		if summary.Proposed != rows {
			w.t.Errorf("want %d new proposals: %v", rows, summary)
		}
		return err
	}
}

// crowd gives each of some red links ten linking articles of 20 kB.
func (w *world) crowd(rows int) (titles []string) {
	const articles, linking = 500, 10
	prose := strings.Repeat("<!-- "+strings.Repeat("Тут буде ще трохи тексту. ", 20)+"-->\n", 10) +
		strings.Repeat("Місто лежить серед [[Пагорб|пагорбів]], і в ньому '''багато''' садів. ", 90)
	uk := map[string]string{"Пагорб": "Невисока гора."}
	var pairs []string
	for i := range rows {
		name := wikitest.Named(i)
		titles, pairs = append(titles, name.UK), append(pairs, name.UK+"="+name.EN)
		for k := range linking - 1 {
			article := fmt.Sprint("Місто ", (i*linking+k)%articles)
			if uk[article] == "" {
				uk[article] = "[[Категорія:Міста]]\n" + prose
			}
			uk[article] += "\n\nПоруч уже давно стоїть село [[" + name.UK + "]]."
		}
	}
	w.redLinks(uk, nil, pairs...)
	return titles
}

// BenchmarkCommands takes a full queue of 500 rows through each command.
func BenchmarkCommands(b *testing.B) {
	const rows, edits = 500, 100
	w, ctx := newWorld(b), b.Context()
	titles := w.crowd(rows)
	w.UK.SQL("DELETE FROM user_groups WHERE ug_group = 'bot'")
	w.measure("run --dry-run, no bot flag", 200, w.proposing(rows), io.Discard)
	w.UK.SQL("INSERT INTO user_groups (ug_user, ug_group) SELECT user_id, 'bot' FROM user WHERE user_name = ?",
		wikitest.Bot)
	w.measure("run, 500 new proposals", 200, w.proposing(rows))
	w.measure("run, nothing new", 50, w.proposing(0))

	var marks []string
	for _, title := range titles[:w.config.Review.RowsPerPage] {
		marks = append(marks, title+"=так")
	}
	w.mark(wikitest.Patroller, marks...)
	w.measure("run, 100 approvals", 50, w.proposing(0))
	w.config.Apply.Enabled = true
	edited := 0
	count := func(o apply.Outcome) {
		if o.Skipped == "" {
			edited++
		}
	}
	applySome := func(j *job.Job) error { return apply.Run(ctx, j, apply.Options{Limit: edits, Report: count}) }
	w.measure("apply --dry-run, 100 articles", 2*edits, applySome, io.Discard)
	w.measure("apply, 100 articles", 4*edits, applySome)
	w.measure("upkeep, after those edits", 50, func(j *job.Job) error {
		_, err := night.Run(ctx, night.Options{Job: j, Feed: &w.Feed, OnlyUpkeep: true})
		return err
	})
	w.measure("wanted, 200 rows with no index", 500, func(j *job.Job) error {
		lister, err := wanted.NewLister(ctx, wanted.Options{Config: w.config, Source: j.Source, Target: j.Target})
		w.must(err)
		listed, err := lister.List(ctx, config.Scope{Categories: []string{"Міста"}}, "", 200)
		if len(listed) != 200 {
			b.Errorf("the list has %d rows", len(listed))
		}
		return err
	})
	w.measure("undo, 100 articles", 4*edits, func(j *job.Job) error {
		return apply.Undo(ctx, j, apply.Selection{Since: day}, count)
	})
	if edited != 3*edits {
		b.Errorf("%d edits, want %d", edited, 3*edits)
	}
	w.useStore(nil)
	w.measure("store recover", 50, func(j *job.Job) error {
		_, err := pagesync.Recover(ctx, j)
		return err
	})
}

// BenchmarkHistory reads a page of 100 rows on which editors keep deciding,
// changing their minds and replying.
func BenchmarkHistory(b *testing.B) {
	for _, revisions := range []int{500, 5000} {
		b.Run(fmt.Sprint(revisions), func(b *testing.B) {
			const rows = 100
			w := newWorld(b)
			var pairs []string
			for i := range rows {
				pairs = append(pairs, wikitest.Named(i).UK+"="+wikitest.Named(i).EN)
			}
			w.redLinks(nil, nil, pairs...)
			w.run()
			lines := strings.Split(w.UK.Text(page1), "\n")
			var places []int
			for i, line := range lines {
				if strings.HasPrefix(line, "* <!--") {
					places = append(places, i)
				}
			}
			w.UK.ImportHistory(page1, func(yield func(user, text string) bool) {
				users := []string{wikitest.Patroller, wikitest.Colleague, wikitest.Newbie}
				words := []string{" так", " ні, це інша річка", "\n*: А хіба це не озеро?", ""}
				now := slices.Clone(lines)
				for i := range revisions {
					place := places[i%rows]
					now[place] = lines[place] + words[i/rows%len(words)]
					if !yield(users[i%len(users)], strings.Join(now, "\n")) {
						return
					}
				}
			})
			w.measure(fmt.Sprintf("%d revisions of %d kB", revisions, len(w.UK.Text(page1))/1000), 30+revisions/30,
				func(j *job.Job) error {
					reading, err := pagesync.Read(b.Context(), j)
					if reading.Decided < revisions/10 {
						b.Errorf("only %d decisions were read", reading.Decided)
					}
					return err
				})
		})
	}
}
