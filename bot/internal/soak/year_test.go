package soak

import (
	"hash/crc32"
	"io/fs"
	"log/slog"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

// A measure is what one night cost and left.
type measure struct{ requests, applyRequests, milliseconds, reviewPage, otherPage, store, data int }

// TestYear moves the wikis' clock. Each day brings a new red link and up to
// three decisions, and each month a dump. Editors ignore one row in ten.
func TestYear(t *testing.T) {
	nights, backlog, step := 8, 12, 9*24*time.Hour
	if *long {
		nights, backlog, step = 365, 500, 24*time.Hour
	}
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.DiscardHandler))
	w := newWorld(t, backlog, "rows_per_page = 20\nmax_open = 50")
	ignored := func(title string) bool { return crc32.ChecksumIEEE([]byte(title))%10 == 0 }
	start := time.Now()
	var year []measure
	for n := range nights {
		now := start.Add(time.Duration(n) * step)
		if n > 0 && now.Month() != now.Add(-step).Month() {
			w.newDump()
			t.Logf("night %d: %+v", n, year[n-1])
		}
		w.newStory()
		w.decide(1+w.random.IntN(3), ignored)
		year = append(year, w.night(now))
	}
	w.verify(slices.DeleteFunc(w.stories, func(s wikitest.Story) bool {
		_, decided := w.decided[s.Red.UK]
		return !decided
	}))
	if len(w.decided) < nights {
		t.Errorf("only %d rows were decided: the queue has stalled", len(w.decided))
	}
	for quarter := range slices.Chunk(year, (nights+3)/4) {
		t.Logf("median %+v\n\tmost %+v", summary(quarter, 0.5), summary(quarter, 1))
	}
	t.Logf("%d nights, %d decisions", nights, len(w.decided))
	checkBounds(t, year, len(w.decided))
}

func checkBounds(t *testing.T, year []measure, decisions int) {
	most := summary(year, 1)
	if most.requests > 250 || most.reviewPage > 50<<10 || most.otherPage > 400<<10 || most.store > 400<<10+2<<10*decisions {
		t.Errorf("unbounded: %+v", most)
	}
	// The first quarter fills what later ones only keep up.
	early, late := summary(year[len(year)/4:len(year)/2], 0.5), summary(year[len(year)*3/4:], 0.5)
	if *long && late.requests > early.requests*5/4 {
		t.Errorf("requests grew from %d to %d", early.requests, late.requests)
	}
}

// summary gives a quantile of each figure.
func summary(nights []measure, quantile float64) measure {
	of := func(figure func(measure) int) int {
		var values []int
		for _, m := range nights {
			values = append(values, figure(m))
		}
		slices.Sort(values)
		return values[int(quantile*float64(len(values)-1))]
	}
	return measure{
		of(func(m measure) int { return m.requests }), of(func(m measure) int { return m.applyRequests }), of(func(m measure) int { return m.milliseconds }),
		of(func(m measure) int { return m.reviewPage }), of(func(m measure) int { return m.otherPage }),
		of(func(m measure) int { return m.store }), of(func(m measure) int { return m.data }),
	}
}

func (w *world) night(now time.Time) (m measure) {
	c, started, o := w.config, time.Now(), bot.Options{}
	w.SetClock(now)
	done, err := bot.Night(w.t.Context(), c, o)
	check(w.t, err)
	m.requests, m.milliseconds = done.Requests, int(time.Since(started).Milliseconds())
	w.proxy.Requests()
	check(w.t, bot.Apply(w.t.Context(), c, o, bot.ApplyOptions{Report: func(bot.Outcome) {}}))
	m.applyRequests = len(w.proxy.Requests())

	for _, page := range w.pages() {
		size := &m.otherPage
		if reviewPage.MatchString(page.Title) {
			size = &m.reviewPage
		}
		*size = max(*size, len(page.Latest().Text()))
	}
	m.store, m.data = w.size(c.StorePath()), w.size(c.Data)
	return m
}

func (w *world) size(path string) (bytes int) {
	check(w.t, filepath.Walk(path, func(_ string, info fs.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			bytes += int(info.Size())
		}
		return err
	}))
	return bytes
}
