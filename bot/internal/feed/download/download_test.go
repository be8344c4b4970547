package download

import (
	"bytes"
	"context"
	"crypto/sha1"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
)

// A site stands in for the dump site, on loopback.
type site struct {
	sync.Mutex
	files    map[string][]byte
	listing  string
	requests []string // each a file's name and the range asked for
	// fault may answer a request for the pagelinks file itself; n counts from 1.
	fault func(w http.ResponseWriter, r *http.Request, rest []byte, n int) (handled bool)
	n     int
}

func content(name string) []byte { return bytes.Repeat([]byte(name), 1000) }

func (s *site) publish(date string, unfinished ...string) {
	s.Lock()
	defer s.Unlock()
	jobs := map[string]any{}
	for _, table := range dump.Tables {
		name := dump.FileName("ukwiki", date, table)
		s.files["/ukwiki/"+date+"/"+name] = content(name)
		job := map[string]any{"status": "done", "files": map[string]any{
			name: map[string]any{"size": len(content(name)), "sha1": fmt.Sprintf("%x", sha1.Sum(content(name)))}}}
		if slices.Contains(unfinished, table) {
			job["status"] = "in-progress"
		}
		jobs[strings.ReplaceAll(table, "_", "")+"table"] = job
	}
	s.files["/ukwiki/"+date+"/dumpstatus.json"], _ = json.Marshal(map[string]any{"jobs": jobs})
	s.listing += fmt.Sprintf(`<a href="%s/">%s/</a>`+"\n", date, date)
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.Lock()
	defer s.Unlock()
	s.requests = append(s.requests, strings.TrimSpace(path.Base(r.URL.Path)+" "+r.Header.Get("Range")))
	body, ok := s.files[r.URL.Path]
	if s.fault != nil && strings.Contains(r.URL.Path, "-pagelinks") {
		var offset int
		fmt.Sscanf(r.Header.Get("Range"), "bytes=%d-", &offset)
		s.n++
		if s.fault(w, r, body[offset:], s.n) {
			return
		}
	}
	switch {
	case r.UserAgent() != "test agent":
		http.Error(w, "who are you?", http.StatusForbidden)
	case r.URL.Path == "/ukwiki/":
		fmt.Fprint(w, `<a href="../">../</a>`, s.listing, `<a href="latest/">latest/</a>`)
	case ok:
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	default:
		http.NotFound(w, r)
	}
}

// sendSome sends the head of a right answer.
func sendSome(w http.ResponseWriter, r *http.Request, rest []byte, n int) {
	w.Header().Set("Content-Length", fmt.Sprint(len(rest)))
	if from, ok := strings.CutPrefix(r.Header.Get("Range"), "bytes="); ok {
		w.Header().Set("Content-Range", "bytes "+from+"99999/*")
		w.WriteHeader(http.StatusPartialContent)
	}
	w.Write(rest[:min(n, len(rest))])
	w.(http.Flusher).Flush()
}

func start(t *testing.T) (*site, *Client) {
	s := &site{files: map[string][]byte{}}
	s.publish("20260101")
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	return s, &Client{
		HTTP: server.Client(), BaseURL: server.URL + "/", UserAgent: "test agent", Dir: t.TempDir(),
		RetryAfter: time.Millisecond,
	}
}

func fetchWhole(t *testing.T, c *Client, want string) {
	t.Helper()
	if date, err := c.Fetch(t.Context(), "ukwiki"); err != nil || date != want {
		t.Fatalf("Fetch = %q, %v; want %s", date, err, want)
	}
	set, err := dump.Find(c.Dir, "ukwiki", dump.Langlinks)
	if err != nil || set.Date != want {
		t.Fatalf("Find = %v, %v", set, err)
	}
	for _, file := range set.Files {
		if got, _ := os.ReadFile(file.Path); !bytes.Equal(got, content(filepath.Base(file.Path))) {
			t.Errorf("%s has the wrong bytes", file.Path)
		}
	}
}

func TestTakesTheNewestCompleteDateOnce(t *testing.T) {
	s, c := start(t)
	s.publish("20260201")
	fetchWhole(t, c, "20260201")
	s.requests = nil
	fetchWhole(t, c, "20260201")
	if len(s.requests) != 2 {
		t.Errorf("with all there, it asked for %q", s.requests)
	}
	s.publish("20260301", dump.PageProps)
	s.listing += `<a href="20260401/">not begun</a>`
	fetchWhole(t, c, "20260201")
}

func TestOutlastsFaults(t *testing.T) {
	for name, fault := range map[string]func(http.ResponseWriter, *http.Request, []byte, int) bool{
		"cut many times": func(w http.ResponseWriter, r *http.Request, rest []byte, _ int) bool {
			sendSome(w, r, rest, 1500)
			return true
		},
		"cut, then no ranges": func(w http.ResponseWriter, r *http.Request, rest []byte, n int) bool {
			r.Header.Del("Range")
			if n == 1 {
				sendSome(w, r, rest, 1500)
			}
			return n == 1
		},
		"silent": func(w http.ResponseWriter, r *http.Request, rest []byte, n int) bool {
			if n == 1 {
				sendSome(w, r, rest, 1500)
				<-r.Context().Done()
			}
			return n == 1
		},
		"busy": func(w http.ResponseWriter, _ *http.Request, _ []byte, n int) bool {
			if n <= 2 {
				w.Header().Set("Retry-After", "0.01")
				w.WriteHeader([]int{429, 503}[n-1])
			}
			return n <= 2
		},
		"wrong once": func(w http.ResponseWriter, _ *http.Request, rest []byte, n int) bool {
			if n == 1 {
				w.Write(bytes.ToUpper(rest))
			}
			return n == 1
		},
		"marked as encoded": func(w http.ResponseWriter, _ *http.Request, rest []byte, _ int) bool {
			w.Header().Set("Content-Encoding", "gzip")
			w.Write(rest)
			return true
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, c := start(t)
			s.fault, c.Stall = fault, 300*time.Millisecond
			fetchWhole(t, c, "20260101")
		})
	}
}

func TestTheNextRunResumes(t *testing.T) {
	s, c := start(t)
	s.fault = func(w http.ResponseWriter, r *http.Request, rest []byte, n int) bool {
		if n == 1 {
			sendSome(w, r, rest, 1500)
		} else {
			w.WriteHeader(http.StatusBadGateway)
		}
		return true
	}
	_, err := c.Fetch(t.Context(), "ukwiki")
	if err == nil || !strings.Contains(err.Error(), "pagelinks.sql.gz") || !strings.Contains(err.Error(), "502") {
		t.Fatalf("err = %v", err)
	}
	if _, err := dump.Find(c.Dir, "ukwiki"); !errors.Is(err, dump.ErrNone) {
		t.Errorf("half a dump was found: %v", err)
	}
	s.fault, s.requests = nil, nil
	fetchWhole(t, c, "20260101")
	if s.requests[2] != "ukwiki-20260101-pagelinks.sql.gz bytes=1500-" {
		t.Errorf("asked for %q", s.requests)
	}
}

func TestABadSumLeavesNoFile(t *testing.T) {
	s, c := start(t)
	s.fault = func(w http.ResponseWriter, _ *http.Request, rest []byte, _ int) bool {
		w.Write(bytes.ToUpper(rest))
		return true
	}
	if _, err := c.Fetch(t.Context(), "ukwiki"); !errors.Is(err, ErrChecksum) {
		t.Fatalf("err = %v", err)
	}
	if left, _ := filepath.Glob(filepath.Join(c.Dir, "ukwiki", "*", "*pagelinks*")); len(left) > 0 {
		t.Errorf("left %q", left)
	}
}

func TestStopsWhenCancelled(t *testing.T) {
	s, c := start(t)
	ctx, cancel := context.WithCancel(t.Context())
	s.fault = func(w http.ResponseWriter, r *http.Request, rest []byte, _ int) bool {
		sendSome(w, r, rest, 1500)
		cancel()
		<-r.Context().Done()
		return true
	}
	if _, err := c.Fetch(ctx, "ukwiki"); !errors.Is(err, context.Canceled) {
		t.Errorf("err = %v", err)
	}
}

func TestUnknownWiki(t *testing.T) {
	_, c := start(t)
	for wiki, want := range map[string]string{"xxwiki": "404", "../etc": "not a wiki's database name"} {
		if _, err := c.Fetch(t.Context(), wiki); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: err = %v", wiki, err)
		}
	}
}

func TestTouchesOnlyItsOwnFiles(t *testing.T) {
	s, c := start(t)
	put := func(date, table string, body []byte) string {
		file := filepath.Join(c.Dir, "ukwiki", date, dump.FileName("ukwiki", date, table))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, body, 0o644)); err != nil {
			t.Fatal(err)
		}
		return file
	}
	older := put("20251201", dump.Page, nil)
	put("20260101", dump.Redirect, []byte("the operator's own"))
	if _, err := c.Fetch(t.Context(), "ukwiki"); err == nil || !strings.Contains(err.Error(), "in the way") {
		t.Fatalf("err = %v", err)
	}
	beside := put("20260101", dump.Redirect, content("ukwiki-20260101-redirect.sql.gz"))
	fetchWhole(t, c, "20260101")
	for _, date := range []string{"20260201", "20260301", "20260401"} {
		s.publish(date)
		fetchWhole(t, c, date)
	}
	if err := c.Prune(t.Context(), "ukwiki", "20260301"); err != nil {
		t.Fatal(err)
	}
	left, _ := filepath.Glob(filepath.Join(c.Dir, "ukwiki", "*", "*"))
	if len(left) != 2+7+7 || left[0] != older || left[1] != beside {
		t.Errorf("left %q", left)
	}
	if _, err := os.Stat(filepath.Join(c.Dir, "ukwiki", "20260201")); err == nil {
		t.Error("an emptied folder was left")
	}
}
