package wikidata

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// Wikibase cannot be installed beside the test wikis, so this stands in for it.
func mock(w http.ResponseWriter, r *http.Request) {
	items := []struct{ id, label, alias, en, uk string }{
		{"Q1", "гірська сосна", "жереп", "Pinus mugo", ""},
		{"Q2", "Кам'янка", "", "Kamianka", "Кам'янка (місто)"},
		{"Q3", "", "", "Mercury (planet)", ""},
		{"Q4", "Меркурій", "", "Mercury (mythology)", ""},
		{"Q5", "Ставангер", "", "", ""},
		{"Q6", "Ставангерський собор", "", "Stavanger Cathedral", ""},
		{"Q7", "", "", "Stavanger", ""},
	}
	entities, hits := []string{`"-1":{"site":"enwiki","title":"None","missing":""}`}, []string{}
	asked := strings.Split(r.FormValue("titles")+"|"+r.FormValue("ids"), "|")
	for _, it := range items {
		if search := r.FormValue("search"); search != "" && strings.HasPrefix(it.label, search) {
			hits = append(hits,
				fmt.Sprintf(`{"id":%q,"match":{"type":"label","language":"uk","text":%q}}`, it.id, it.label))
		}
		aliases := "[]"
		if it.alias != "" {
			aliases = fmt.Sprintf(`{"uk":[{"value":%q}]}`, it.alias)
		}
		if slices.Contains(asked, it.id) || it.en != "" && slices.Contains(asked, it.en) {
			const entity = `%q:{"id":%[1]q,"labels":{"uk":{"value":%q}},"aliases":%s,
				"sitelinks":{"enwiki":{"title":%q},"ukwiki":{"title":%q}}}`
			entities = append(entities, fmt.Sprintf(entity, it.id, it.label, aliases, it.en, it.uk))
		}
	}
	fmt.Fprintf(w, `{"entities":{%s},"search":[%s],"success":1}`, strings.Join(entities, ","), strings.Join(hits, ","))
}

func checker(t *testing.T, handler http.HandlerFunc) *Checker {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	c := config.Default()
	c.Wikidata.API = server.URL
	return New(c)
}

func TestCheck(t *testing.T) {
	cases := []struct {
		title, match, local string
		want                Finding
	}{
		{"Гірська сосна", "Pinus mugo", "", Finding{"Q1", Agrees, ""}},
		{"Жереп", "Pinus mugo", "", Finding{"Q1", Agrees, ""}},
		{"Кам'янка", "Kamianka", "", Finding{"Q2", Contradicts, "Кам'янка (місто)"}},
		{"Кам’янка", "Kamianka", "Кам'янка (місто)", Finding{"Q2", Agrees, ""}},
		{"Меркурій", "Mercury (planet)", "", Finding{"Q3", Contradicts, "Mercury (mythology)"}},
		{"Ставангер", "Stavanger", "", Finding{"Q7", Unknown, ""}},
		{"Ніщо", "No such article", "", Finding{}},
		{"Меркурій", "", "Меркурiй", Finding{}},
	}
	var answers []answer.Answer
	for _, c := range cases {
		answers = append(answers, answer.Answer{Title: c.title, Match: c.match, Local: c.local})
	}
	c := checker(t, mock)
	for i, got := range c.Check(t.Context(), answers) {
		if got != cases[i].want {
			t.Errorf("%s = %s: %+v, want %+v", cases[i].title, cases[i].match, got, cases[i].want)
		}
	}
	if n := c.client.Requests(); n != 5 {
		t.Errorf("%d requests, want one for the matches, three searches and one for the namesakes", n)
	}
}

func TestARateLimitIsWaitedOut(t *testing.T) {
	var refused atomic.Int64
	c := checker(t, func(w http.ResponseWriter, r *http.Request) {
		if refused.Add(1) > 9 {
			mock(w, r)
			return
		}
		w.Header().Set("Retry-After", "0.01")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	answers := []answer.Answer{{Title: "Жереп", Match: "Pinus mugo"}, {Title: "Меркурій", Match: "Mercury (planet)"}}
	if got := c.Agreeing(t.Context(), answers); !slices.Equal(got, []bool{true, false}) || c.client.Requests() != 10 {
		t.Errorf("%v after %d requests", got, c.client.Requests())
	}
}

func TestAnOutageIsMetOnce(t *testing.T) {
	for name, handler := range map[string]http.HandlerFunc{
		"down":    func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) },
		"limited": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) },
		"silent":  func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		c := checker(t, handler)
		c.allowance = 100 * time.Millisecond
		answers := []answer.Answer{{Title: "Жереп", Match: "Pinus mugo"}}
		first, requests := c.Check(t.Context(), answers), c.client.Requests()
		got := append(first, c.Check(t.Context(), answers)...)
		if !slices.Equal(got, []Finding{{}, {}}) || c.client.Requests() != requests {
			t.Errorf("%s: %+v after %d and then %d requests", name, got, requests, c.client.Requests())
		}
	}
}

func TestOtherWikisHaveNoWikidata(t *testing.T) {
	c := config.Default()
	c.Source.API = "http://127.0.0.1:1/api.php"
	if checker := New(c); checker != nil || len(checker.Check(t.Context(), make([]answer.Answer, 2))) != 2 {
		t.Error("want no checker, and an empty finding for each answer")
	}
}
