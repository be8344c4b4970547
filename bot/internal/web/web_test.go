package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf16"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/demo"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/wanted"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A site is the service on the demo's sample.
type site struct {
	*Service
	t      *testing.T
	sample demo.Result
}

func newSite(t *testing.T, configure ...func(*config.Config)) *site {
	sample, err := demo.Run(t.Context(), t.TempDir(), "uk")
	must(t, err)
	for _, change := range configure {
		change(sample.Config)
	}
	s, err := Open(t.Context(), sample.Config, Options{Poll: 5 * time.Millisecond})
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return &site{s, t, sample}
}

// send makes a GET request, or a POST if there is a body.
func (s *site) send(path, body string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(http.MethodGet, path, nil)
	if body != "" {
		r = httptest.NewRequest(http.MethodPost, path, strings.NewReader(body))
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

func call[Reply any](s *site, path string, request map[string]any) (reply Reply) {
	s.t.Helper()
	var body []byte
	if request != nil {
		body, _ = json.Marshal(request)
	}
	w := s.send("/api/v1/"+path, string(body))
	if w.Code != http.StatusOK {
		s.t.Fatalf("%s: %d %s", path, w.Code, w.Body)
	}
	must(s.t, json.Unmarshal(w.Body.Bytes(), &reply))
	return reply
}

func (s *site) lookUp(title string) result {
	s.t.Helper()
	return call[matchReply](s, "match?explain=1&title="+url.QueryEscape(title), nil).Results[0]
}

func (s *site) await(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatal("still waiting for", what)
		}
	}
}

func TestMatch(t *testing.T) {
	s := newSite(t)
	titles := []string{"роб_Пайк", "Осло", "a[b", "Едвард Ґріґ", "[[Роб Пайк|він]]", "Данді", "ъъъ"}
	want := []string{
		"Роб Пайк matched Rob Pike", "Осло exists", "a[b invalid", "Едвард Ґріґ matched Edvard Grieg Едвард Гріг",
		"Роб Пайк matched Rob Pike", "Данді matched Dundee", "Ъъъ unmatched",
	}
	for name, reply := range map[string]matchReply{
		"GET":       call[matchReply](s, "match?"+url.Values{"title": titles[:4]}.Encode(), nil),
		"POST":      call[matchReply](s, "match", map[string]any{"titles": titles}),
		"explained": call[matchReply](s, "match", map[string]any{"titles": titles, "explain": true}),
	} {
		for i, r := range reply.Results {
			got := strings.TrimSpace(fmt.Sprint(r.Title, " ", r.Status, " ", r.Match, " ", r.Local))
			if got != want[i] {
				t.Errorf("%s: got %q, want %q", name, got, want[i])
			}
		}
		r := reply.Results[0]
		if !r.Confident || r.Template != "{{нп|Роб Пайк||en|Rob Pike}}" || (name == "explained") != (r.Reasons != nil) {
			t.Errorf("%s: %+v", name, r)
		}
	}

	// A title that the index lacks gains from the article that links to it.
	alone := call[matchReply](s, "match?title=Інвернес", nil).Results[0]
	linked := call[matchReply](s, "match?title=Інвернес&article=глазго", nil).Results[0]
	if linked.Match != "Inverness" || linked.Probability <= alone.Probability {
		t.Errorf("alone %+v, linked %+v", alone, linked)
	}
	if r := call[matchReply](s, "match?red=true&title=Осло", nil).Results[0]; r.Status == exists {
		t.Errorf("a title that is red today: %+v", r)
	}
}

func TestAPageIsNotTakenToMeanWhatOthersDo(t *testing.T) {
	s := newSite(t)
	// Both link to the title, but only one's English version links to the match.
	flagged := 0
	for _, article := range []string{"Берген", "Північне море"} {
		request := map[string]any{"titles": slices.Repeat([]string{"Ставангер"}, checkedTitles+1), "article": article}
		quick := call[matchReply](s, "match", request).Results[0]
		if slices.Contains(quick.Flags, unchecked) {
			flagged++
		}
		request["explain"] = true
		checked := call[matchReply](s, "match", request).Results[0]
		if quick.Match != "Stavanger" || quick.Confident != (quick.Flags == nil) || checked.Flags != nil {
			t.Errorf("in %s: %+v, and checked %+v", article, quick, checked)
		}
	}
	if flagged != 1 {
		t.Errorf("%d answers were flagged", flagged)
	}
}

func TestRewrite(t *testing.T) {
	s := newSite(t)
	const text = "😀 [[Осло]], до [[Драммен]]а\r\n== [[Ставангер]] ==\r\n[[Роб Пайк]] і [[Ъъъ]]"
	reply := call[rewriteReply](s, "rewrite", map[string]any{"text": text})
	want := strings.NewReplacer("[[Драммен]]а", "{{нп|Драммен|Драммена|en|Drammen}}",
		"[[Роб Пайк]]", "{{нп|Роб Пайк||en|Rob Pike}}").Replace(text)
	if reply.Text != want || len(reply.Changes) != 2 || len(reply.Results) != 4 {
		t.Fatalf("%+v", reply)
	}
	for _, c := range reply.Changes {
		if rest := string(utf16.Decode(utf16.Encode([]rune(text))[c.Offset:])); !strings.HasPrefix(rest, c.Old) {
			t.Errorf("%+v stands before %q", c, rest)
		}
	}
	if left := reply.Skipped; left[0].Line != 2 || left[0].Reason != "in-heading" || left[1].Reason != "no-match" {
		t.Errorf("skipped %+v", reply.Skipped)
	}
	for want, request := range map[int]map[string]any{
		1: {"text": text, "titles": []string{"драммен"}},
		0: {"text": text, "budget": 0},
	} {
		if got := call[rewriteReply](s, "rewrite", request); len(got.Changes) != want {
			t.Errorf("%v: %+v", request, got.Changes)
		}
	}

	var long strings.Builder
	for i := range maxRed + 1 {
		fmt.Fprintf(&long, "[[Ъ%d]]", i)
	}
	reply = call[rewriteReply](s, "rewrite", map[string]any{"text": long.String()})
	if last := reply.Skipped[len(reply.Skipped)-1]; len(reply.Results) != maxRed || last.Reason != tooMany {
		t.Errorf("%d results, and the last link is %+v", len(reply.Results), last)
	}
}

func TestAnOriginalsLinksComeFromTheWiki(t *testing.T) {
	lab := wikitest.Start(t)
	lab.EN.Edit(wikitest.Admin, "Written today", "[[Kristiansand]] [[Oslo]]")
	s := newSite(t, func(c *config.Config) { c.Contact, c.Target.API = "operator@example.org", lab.EN.API })
	request := map[string]any{"titles": []string{"Крістіансанн"}}
	alone := call[matchReply](s, "match", request).Results[0]
	request["from"] = "written_today"
	r := call[matchReply](s, "match", request).Results[0]
	if r.Match != "Kristiansand" || r.Probability <= alone.Probability {
		t.Errorf("alone %+v, with its original %+v", alone, r)
	}
}

func TestRejectionsHoldAtOnce(t *testing.T) {
	s := newSite(t)
	db, err := store.Open(t.Context(), s.config)
	must(t, err)
	defer db.Close()
	p := proposal.From(answer.Answer{Title: "Роб Пайк", Match: "Rob Pike", Kind: answer.Template}, time.Now())
	local := proposal.From(answer.Answer{Title: "Едвард Ґріґ", Local: "Едвард Гріг", Kind: answer.Local}, time.Now())
	p.Status, local.Status = proposal.Rejected, proposal.Rejected
	must(t, db.Save(t.Context(), proposal.Update{Proposals: []*proposal.Proposal{p, local}}))
	s.await("the rejection", func() bool { return s.lookUp("Роб Пайк").Status == unmatched })
	if r := s.lookUp("Едвард Ґріґ"); r.Status != unmatched {
		t.Errorf("a rejected local article: %+v", r)
	}
	for path, body := range map[string]string{
		"match":   `{"titles": ["Роб Пайк"], "from": "Oslo", "explain": true}`,
		"rewrite": `{"text": "[[Роб Пайк]]", "min_probability": 0}`,
		"wanted":  "",
	} {
		w := s.send("/api/v1/"+path, body)
		if w.Code != http.StatusOK || strings.Contains(w.Body.String(), "Rob Pike") {
			t.Errorf("%s: %d %s", path, w.Code, w.Body)
		}
	}

	must(t, db.Close())
	must(t, os.Remove(s.config.StorePath()))
	if err := s.refreshRecords(t.Context()); err == nil || s.lookUp("Роб Пайк").Status != unmatched {
		t.Errorf("the rejection went with the store: %v", err)
	}
	must(t, os.WriteFile(s.config.StorePath(), bytes.Repeat([]byte("damaged "), 1000), 0o600))
	if _, err := Open(t.Context(), s.config, Options{}); err == nil {
		t.Error("a service starts without knowing the rejections")
	}
}

func TestNewDataIsTakenUpUnderLoad(t *testing.T) {
	s := newSite(t)
	var load sync.WaitGroup
	stop := make(chan struct{})
	for range 2 {
		load.Go(func() {
			for {
				select {
				case <-stop:
					return
				case <-time.After(time.Millisecond):
				}
				if w := s.send("/api/v1/match?explain=1&title=Драммен", ""); w.Code != http.StatusOK {
					t.Errorf("%d %s", w.Code, w.Body)
				}
			}
		})
	}
	defer load.Wait()
	defer close(stop)

	// A month later, the wikis are dumped again.
	dumps := filepath.Join(filepath.Dir(s.config.Data), "dumps")
	files, err := filepath.Glob(filepath.Join(dumps, "*"))
	must(t, err)
	for _, file := range files {
		must(t, os.Rename(file, strings.Replace(file, "-20260101-", "-20260201-", 1)))
	}
	options := index.Options{Dumps: dumps, Source: "ukwiki", Target: "enwiki", Data: s.config.Data}
	_, err = index.Build(t.Context(), options)
	must(t, err)
	m, err := matcher.Open(t.Context(), s.config.Data)
	must(t, err)
	defer m.Close()
	_, err = m.Match(t.Context())
	must(t, err)
	s.await("the new index", func() bool { return strings.Contains(s.send(healthPath, "").Body.String(), "20260201") })

	rivers := wanted.List{Name: "Річки", Rows: []wanted.Row{{Title: "Вар", Match: "Var"}}}
	must(t, wanted.Save(s.config.Data, []wanted.List{rivers}))
	s.await("the new lists", func() bool { return len(call[wantedReply](s, "wanted", nil).Projects) == 1 })
	if whole := call[wantedReply](s, "wanted", nil); !whole.Estimated || len(whole.Rows) < 10 {
		t.Errorf("with no list of the whole wiki: %+v", whole)
	}
	if rows := call[wantedReply](s, "wanted?project=Річки", nil).Rows; len(rows) != 1 {
		t.Errorf("the project's rows are %+v", rows)
	}
}

func TestRefusals(t *testing.T) {
	var logged bytes.Buffer
	s := newSite(t)
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&logged, &slog.HandlerOptions{Level: slog.LevelDebug})))
	for _, test := range []struct {
		path, body string
		status     int
		want       string
	}{
		{"match", "", 400, "at least one title"},
		{"match?title=%zz", "", 400, "URL-encoded"},
		{"match?title=A&explain=maybe", "", 400, "true or false"},
		{"match?title=A&from=Secret", "", 400, "no-original"},
		{"match?title=A" + strings.Repeat("|A", maxTitles), "", 413, "1000 titles"},
		{"match", `{"title": "Secret"}`, 400, "unknown field"},
		{"rewrite", "[[Secret]]", 400, "JSON"},
		{"rewrite", "{}", 400, "no text"},
		{"rewrite", "{\"text\": \"\xff\"}", 400, "UTF-8"},
		{"rewrite", `{"text": "", "min_probability": 95}`, 400, "from 0 to 1"},
		{"rewrite", `{"text": "` + strings.Repeat("a", maxText+1) + `"}`, 413, "2 MiB"},
		{"rewrite", `{"text": "` + strings.Repeat("[[Ъ]]", maxLinks+1) + `"}`, 413, "red links"},
		{"rewrite", strings.Repeat(" ", maxBody+1), 413, "8 MiB"},
		{"wanted?project=Secret", "", 404, "no-project"},
	} {
		w := s.send("/api/v1/"+test.path, test.body)
		if w.Code != test.status || !strings.Contains(w.Body.String(), test.want) {
			t.Errorf("%.40s %.40s: %d %.200s", test.path, test.body, w.Code, w.Body)
		}
	}

	// A body of unknown length is refused as it arrives, and gives its room back.
	spaces := strings.NewReader(strings.Repeat(" ", maxBody+1))
	unsized := httptest.NewRequest(http.MethodPost, "/api/v1/rewrite", spaces)
	unsized.ContentLength = -1
	w := httptest.NewRecorder()
	s.ServeHTTP(w, unsized)
	if w.Code != 413 || !s.bodies.TryAcquire(maxBodies) || s.send("/api/v1/rewrite", `{"text": ""}`).Code != 429 {
		t.Errorf("a body of unknown length: %d %s", w.Code, w.Body)
	}

	// While the queue is full, only what needs ranking is refused.
	s.queue.TryAcquire(maxQueue)
	stored, ranked := s.send("/api/v1/match?title=Драммен", ""), s.send("/api/v1/match?title=Secret", "")
	if stored.Code != 200 || ranked.Code != 429 || ranked.Header().Get("Retry-After") == "" {
		t.Errorf("with a full queue: %d and %d", stored.Code, ranked.Code)
	}
	s.requests.SetBurst(0)
	if api, health := s.send("/api/v1/wanted", ""), s.send(healthPath, ""); api.Code != 429 || health.Code != 200 {
		t.Errorf("over the rate: %d, and the health check %d", api.Code, health.Code)
	}
	if logged.Len() > 0 {
		t.Errorf("logged %s", &logged)
	}
}

func TestOnlyTheSourceWikiMayCallFromABrowser(t *testing.T) {
	s := newSite(t)
	for origin, allowed := range map[string]bool{
		"https://uk.wikipedia.org": true, "https://uk.m.wikipedia.org": true,
		"https://en.wikipedia.org": false, "https://uk.wikipedia.org.example.org": false, "null": false,
	} {
		for _, method := range []string{http.MethodOptions, http.MethodPost} {
			r, w := httptest.NewRequest(method, "/api/v1/rewrite", nil), httptest.NewRecorder()
			r.Header.Set("Origin", origin)
			s.ServeHTTP(w, r)
			if got := w.Header().Get("Access-Control-Allow-Origin"); (got == origin) != allowed {
				t.Errorf("%s from %s allows %q", method, origin, got)
			}
		}
	}
}

func TestTheDescriptionMatchesTheAPI(t *testing.T) {
	s := newSite(t)
	description := call[struct {
		Paths      map[string]map[string]any
		Components struct {
			Schemas map[string]struct{ Properties map[string]any }
		}
	}](s, "openapi.json", nil)
	for path, methods := range description.Paths {
		for method := range methods {
			if _, pattern := s.routes.Handler(httptest.NewRequest(strings.ToUpper(method), path, nil)); pattern == "" {
				t.Errorf("%s %s is not served", method, path)
			}
		}
	}
	for name, value := range map[string]any{
		"MatchRequest": matchRequest{}, "MatchReply": matchReply{}, "Result": result{}, "Rival": rival{},
		"RewriteRequest": rewriteRequest{}, "RewriteReply": rewriteReply{}, "Change": change{}, "Skipped": skipped{},
		"WantedReply": wantedReply{}, "WantedRow": wanted.Row{}, "HealthReply": healthReply{}, "Error": refusal{},
		"StatusReply": statusReply{}, "Night": night{}, "Day": day{},
	} {
		var fields []string
		for _, field := range reflect.VisibleFields(reflect.TypeOf(value)) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
				fields = append(fields, key)
			}
		}
		slices.Sort(fields)
		described := slices.Sorted(maps.Keys(description.Components.Schemas[name].Properties))
		if !slices.Equal(described, fields) {
			t.Errorf("%s has %q, but is described with %q", name, fields, described)
		}
	}
}
