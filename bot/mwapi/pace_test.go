package mwapi

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// A slowWiki answers each request after the next of its delays, in place of the
// network, and notes when each came.
type slowWiki struct {
	start    time.Time
	delays   []time.Duration
	arrivals []time.Duration
}

func (w *slowWiki) RoundTrip(*http.Request) (*http.Response, error) {
	w.arrivals = append(w.arrivals, time.Since(w.start).Round(time.Millisecond))
	time.Sleep(w.delays[len(w.arrivals)-1])
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader("{}"))}, nil
}

func TestPace(t *testing.T) {
	const ms, remote = time.Millisecond, "https://wiki.invalid/api.php"
	type times = []time.Duration
	for name, c := range map[string]struct {
		url            string
		delays, starts []time.Duration
	}{
		"three a second":          {remote, times{0, 0, 0, 0}, times{0, 333 * ms, 667 * ms, 1000 * ms}},
		"no rest after a second":  {remote, times{1000 * ms, 0}, times{0, 1000 * ms}},
		"a rest after a slow one": {remote, times{2000 * ms, 0, 0}, times{0, 7000 * ms, 7333 * ms}},
		"no limit on loopback":    {"http://127.0.0.1/api.php", times{2000 * ms, 0, 0}, times{0, 2000 * ms, 2000 * ms}},
	} {
		synctest.Test(t, func(t *testing.T) {
			client, err := New(Options{URL: c.url, UserAgent: "test"})
			if err != nil {
				t.Fatal(err)
			}
			wiki := &slowWiki{start: time.Now(), delays: c.delays}
			client.http.Transport = wiki
			for range c.delays {
				if err := client.Get(t.Context(), Params{"action": "query"}, new(struct{})); err != nil {
					t.Fatal(err)
				}
			}
			if !slices.Equal(wiki.arrivals, c.starts) {
				t.Errorf("%s: requests at %v, want %v", name, wiki.arrivals, c.starts)
			}
		})
	}
}
