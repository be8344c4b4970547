package soak

import (
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

// A fault meets one run. It ends with an exit code and some words.
type fault struct {
	name       string
	start, end func()
	code       int
	words      string
}

func (w *world) faults() []fault {
	set := func(f wikitest.Fault) func() { return func() { w.proxy.Set(f) } }
	atFirstEdit := func(do func()) func() { return set(wikitest.Before(func(wikitest.Request) { do() }).Times(1, "edit")) }
	protect := func(level string) func() {
		return func() {
			w.UK.Do(wikitest.Admin, mwapi.Params{"action": "protect", "title": index + "/1", "protections": "edit=" + level}, nil)
		}
	}
	briefLag := func(out http.ResponseWriter, _ wikitest.Request, forward func(http.ResponseWriter)) {
		w.UK.Lag(7)
		forward(out)
		w.UK.Lag(0)
	}
	conflicts := 0
	conflict := wikitest.Before(func(r wikitest.Request) {
		if r.Form.Get("title") == index+"/1" && conflicts == 0 {
			conflicts++
			w.decide(2, nil)
		}
	})
	stop := func(text string) func() { return func() { w.UK.Edit(wikitest.Newbie, index+"/Stop", text) } }
	unreadableStop := func(out http.ResponseWriter, r wikitest.Request, forward func(http.ResponseWriter)) {
		if strings.HasSuffix(r.Form.Get("titles"), "/Stop") {
			wikitest.Status(500, "")(out, r, forward)
		} else {
			forward(out)
		}
	}
	return []fault{
		{"brief lag", set(wikitest.Fault(briefLag).Times(1, "edit")), nil, 0, "maxlag"},
		{"lasting lag", atFirstEdit(func() { w.UK.Lag(60) }), func() { w.UK.Lag(0) }, 75, "maxlag"},
		{"429", set(wikitest.Status(429, "0.2").Times(2, "edit")), nil, 0, "429"},
		{"429 for an hour", set(wikitest.Status(429, "3600").Times(1, "edit")), nil, 75, "429"},
		{"5xx", set(wikitest.Status(503, "").Times(3, "query")), nil, 0, "503"},
		{"lasting 5xx", set(wikitest.Status(502, "").Times(-1, "edit")), nil, 75, "502"},
		{"cut connection", set(wikitest.Cut().Times(3, "edit")), nil, 0, "EOF"},
		{"every edit's reply lost", set(wikitest.LoseReply().Times(-1, "edit")), nil, 0, "EOF"},
		{"expired login", atFirstEdit(w.UK.ExpireSessions), nil, 0, "logging in again"},
		{"read-only wiki", func() { w.UK.ReadOnly("maintenance") }, func() { w.UK.ReadOnly("") }, 75, "readonly"},
		{"edit conflict", set(conflict), nil, 0, ""},
		{"protected review page", protect("sysop"), protect("all"), 1, "protectedpage"},
		{"abuse filter", func() { w.UK.AbuseFilter(`user_name == "LinkBot"`) }, func() { w.UK.AbuseFilter("") }, 1, "abusefilter-disallowed"},
		{"stop page", atFirstEdit(stop("Стоп!")), stop(""), 3, "Стоп!"},
		{"unreadable stop page", set(unreadableStop), nil, 75, "stop page"},
	}
}

func TestFaults(t *testing.T) {
	w := newWorld(t, 6, "")
	w.mustRun()
	for _, f := range w.faults() {
		w.meet("run", f)
	}
	w.rejects = 0 // so that there is always an article to edit
	for _, f := range w.faults() {
		if strings.Contains(f.name, "reply lost") || strings.Contains(f.name, "login") || strings.Contains(f.name, "stop") || f.name == "lasting 5xx" {
			w.meet("apply", f)
		}
	}
	w.verify(w.stories)
}

// meet gives a command new work and a fault. The next night must finish the work.
func (w *world) meet(command string, f fault) {
	w.newStory()
	w.decide(1, nil)
	f.start()
	code, output := w.run(command)
	if code != f.code || !strings.Contains(output, f.words) {
		w.t.Errorf("%s, %s: want the exit code %d and %q, but got %d:\n%s", command, f.name, f.code, f.words, code, output)
	}
	if w.proxy.Set(nil); f.end != nil {
		f.end()
	}
	w.mustRun()
	if w.verify(w.stories); w.t.Failed() {
		w.t.Fatalf("after %s met the fault: %s", command, f.name)
	}
}

func TestSIGTERMEndsAWaitingRun(t *testing.T) {
	w := newWorld(t, 3, "")
	for _, action := range []string{"query", "edit"} {
		cmd, output := w.command("run")
		started, ended := make(chan struct{}), make(chan struct{})
		// The wiki stays silent until the run has ended, so only the signal can end it.
		w.proxy.Set(wikitest.Before(func(wikitest.Request) {
			<-started
			cmd.Process.Signal(syscall.SIGTERM)
			<-ended
		}).Times(1, action))
		check(t, cmd.Start())
		close(started)
		overdue := time.AfterFunc(time.Minute, func() { cmd.Process.Kill() })
		cmd.Wait()
		overdue.Stop()
		close(ended)
		if code := cmd.ProcessState.ExitCode(); code != 130 {
			t.Errorf("during a %s: exit code %d:\n%s", action, code, output)
		}
	}
	w.proxy.Set(nil)
	w.mustRun()
	w.verify(w.stories)
}
