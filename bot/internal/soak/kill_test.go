package soak

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

func TestKills(t *testing.T) {
	kills := 12
	if *long {
		kills = 200
	}
	w := newWorld(t, 8, "rows_per_page = 6")
	whole, ways := time.Second, map[string]int{}
	for killed, round := 0, 0; killed < kills; round++ {
		if round%2 == 1 {
			w.newStory()
			w.decide(1, nil)
		}
		if round%40 == 9 {
			w.newDump()
		}
		if way, took := w.killRun([]string{"run", "run", "apply"}[round%3], whole); way != "" {
			killed++
			ways[way]++
		} else {
			whole = took
		}
	}
	w.mustRun()
	w.verify(w.stories)
	edits := len(w.UK.Contributions(wikitest.Bot))
	if w.mustRun(); len(w.UK.Contributions(wikitest.Bot)) != edits {
		t.Error("one whole run did not complete the work")
	}
	t.Logf("kills: %v; %d proposals, %d decisions, %d edits by the bot", ways, len(w.stories), len(w.decided), edits)
}

// killRun sends SIGKILL to a run at a random moment, and tells which kind of
// moment it was, or "" if the run ended first.
func (w *world) killRun(name string, whole time.Duration) (way string, took time.Duration) {
	cmd, output := w.command(name)
	started := make(chan struct{})
	kill := func() {
		<-started
		cmd.Process.Kill()
	}
	// at lets the wiki act on the nth request of an action, and kills instead of replying.
	at := func(n int, action string) {
		w.proxy.Set(func(out http.ResponseWriter, r wikitest.Request, forward func(http.ResponseWriter)) {
			if r.Action() == action {
				n--
			}
			if n == 0 {
				out = httptest.NewRecorder()
				defer kill()
			}
			forward(out)
		})
	}
	switch w.random.IntN(3) {
	case 0:
		way = "at any time"
		defer time.AfterFunc(time.Duration(w.random.Float64()*float64(whole)), kill).Stop()
	case 1:
		way = "in a read"
		at(1+w.random.IntN(50), "query")
	default:
		way = "just after an edit"
		at(1+w.random.IntN(5), "edit")
	}
	start := time.Now()
	check(w.t, cmd.Start())
	close(started)
	err := cmd.Wait()
	took = time.Since(start)
	if w.proxy.Set(nil); err == nil {
		return "", took
	}
	if cmd.ProcessState.Exited() {
		w.t.Fatalf("a run failed after a kill: %v\n%s", err, output)
	}
	return way, took
}
