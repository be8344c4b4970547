package mwapi_test

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// behindProxy gives an empty wiki and a client that may write User:LinkBot/R.
func behindProxy(t *testing.T) (*wikitest.Wiki, *wikitest.Proxy, *mwapi.Client) {
	wiki := wikitest.Start(t).UK
	proxy := wiki.Proxy()
	o := wikitest.BotOptions(proxy.API)
	o.Patience = 3 * time.Second
	client := must(mwapi.New(o))
	client.Permit(reviewPage)
	return wiki, proxy, client
}

func TestEveryRequestSaysWhoAsks(t *testing.T) {
	_, proxy, client := behindProxy(t)
	if me := must(client.Me(t.Context())); me.Name != wikitest.Bot || !slices.Contains(me.Groups, "bot") {
		t.Fatalf("logged in as %+v", me)
	}
	proxy.Requests()
	must(client.Siteinfo(t.Context()))
	r := proxy.Requests()[0]
	if !strings.Contains(r.Header.Get("User-Agent"), "operator@example.org") || r.Header.Get("Cookie") == "" ||
		r.Form.Get("maxlag") != "5" || r.Form.Get("assertuser") != wikitest.Bot {
		t.Errorf("sent %+v", r)
	}
}

func TestAWrongPasswordIsTriedOnceAndNotLogged(t *testing.T) {
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug})))
	o := wikitest.BotOptions(wikitest.Start(t).UK.API)
	o.Password = "wrongwrongwrongwrongwrongwrong12"
	client := must(mwapi.New(o))
	_, err := client.Me(t.Context())
	if !errors.Is(err, mwapi.ErrLogin) || client.Requests() != 2 {
		t.Errorf("%v after %d requests", err, client.Requests())
	}
	slog.Info("all", "options", o, "go", fmt.Sprintf("%#v", o), "error", err)
	if strings.Contains(log.String(), "wrongwrong") {
		t.Errorf("the log has the password: %s", &log)
	}
}

// The OAuth extension cannot be installed on the test wikis.
func TestATokenNeedsNoLogin(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer good" {
			fmt.Fprint(w, `{"error":{"code":"mwoauth-invalid-authorization"}}`)
			return
		}
		fmt.Fprint(w, `{"query":{"userinfo":{"name":"LinkBot"},"tokens":{"csrftoken":"x"}}}`)
	}))
	defer server.Close()
	for token, want := range map[mwapi.Secret]error{"good": nil, "bad": mwapi.ErrLogin} {
		client := must(mwapi.New(mwapi.Options{
			URL: server.URL, UserAgent: "test", Credentials: mwapi.Credentials{Token: token},
		}))
		if _, err := client.Me(t.Context()); !errors.Is(err, want) || client.Requests() != 1 {
			t.Errorf("token %s: %v after %d requests", string(token), err, client.Requests())
		}
	}
}

func TestNewRefuses(t *testing.T) {
	for want, o := range map[string]mwapi.Options{
		"api.php":    {URL: "wiki.invalid", UserAgent: "test"},
		"User-Agent": {URL: "https://wiki.invalid/api.php"},
		"https":      wikitest.BotOptions("http://wiki.invalid/api.php"),
	} {
		if _, err := mwapi.New(o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v does not mention %s", err, want)
		}
	}
}

func TestReadsOutlastFaults(t *testing.T) {
	wiki, proxy, client := behindProxy(t)
	read := func() error {
		_, err := client.Page(t.Context(), "А", mwapi.PageQuery{})
		return err
	}
	for name, fault := range map[string]wikitest.Fault{
		"429": wikitest.Status(429, "0.1"), "503": wikitest.Status(503, ""), "not JSON": wikitest.Status(200, ""),
		"cut": wikitest.Cut(), "lost": wikitest.LoseReply(),
	} {
		proxy.Set(fault.Times(3, ""))
		if read() != nil {
			t.Errorf("%s, three times, is too much", name)
		}
	}
	start := time.Now()
	proxy.Set(wikitest.Status(429, "0.3").Times(1, ""))
	if read() != nil || time.Since(start) < 300*time.Millisecond {
		t.Error("Retry-After was not obeyed")
	}
	wiki.ExpireSessions()
	if read() != nil || must(client.Me(t.Context())).Name != wikitest.Bot {
		t.Error("no new login")
	}
	wiki.Lag(9)
	if err := read(); !errors.Is(err, mwapi.ErrUnavailable) || mwapi.Code(err) != "maxlag" {
		t.Errorf("lag gives %v", err)
	}
	wiki.Lag(0)
	proxy.Set(wikitest.Status(502, ""))
	if !errors.Is(read(), mwapi.ErrUnavailable) {
		t.Error("an outage is not ErrUnavailable")
	}
}

func TestBudgetsNest(t *testing.T) {
	o := wikitest.BotOptions(wikitest.Start(t).UK.API)
	o.Credentials = mwapi.Credentials{}
	client, outer := must(mwapi.New(o)), mwapi.WithBudget(t.Context(), 5)
	for _, want := range []int{3, 5} {
		var err error
		for inner := mwapi.WithBudget(outer, 3); err == nil; {
			_, err = client.Page(inner, "А", mwapi.PageQuery{})
		}
		if !errors.Is(err, mwapi.ErrBudget) || client.Requests() != want {
			t.Errorf("%v after %d requests, want %d", err, client.Requests(), want)
		}
	}
}
