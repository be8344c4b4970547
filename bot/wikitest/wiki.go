package wikitest

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"iter"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
)

// A Wiki is one of the two test wikis. Its methods fail the test on any error. They
// do not use the bot's client, so that they can check it.
type Wiki struct {
	Lang string
	URL  string // of the server, without a path
	API  string

	t        testing.TB
	browsers map[string]*browser
}

// A browser is one user's session.
type browser struct {
	http  *http.Client
	token string
}

func newWiki(t testing.TB, lang string) *Wiki {
	server := "http://127.0.0.1:" + readLine(t, lang, "port")
	return &Wiki{Lang: lang, URL: server, API: server + "/api.php", t: t, browsers: map[string]*browser{}}
}

// Client returns a new client, logged in as the bot and permitted nothing.
func (w *Wiki) Client() *mwapi.Client {
	w.t.Helper()
	client, err := mwapi.New(BotOptions(w.API))
	check(w.t, err)
	return client
}

// Import creates pages in bulk, by title, dated long ago and absent from recent
// changes. "[[en:Title]]" makes an interlanguage link, and "__DISAMBIG__" a
// disambiguation page.
func (w *Wiki) Import(pages map[string]string) {
	w.t.Helper()
	file := w.writeExport(func(out io.Writer) {
		for _, title := range slices.Sorted(maps.Keys(pages)) {
			fmt.Fprintf(out, "<page><title>%s</title>", html.EscapeString(title))
			writeRevision(out, Admin, longAgo, pages[title])
			fmt.Fprint(out, "</page>")
		}
	})
	check(w.t, run("import", w.Lang, file))
}

// ImportHistory adds revisions to a page in bulk, each as a user and a text, a
// second apart from now on. It leaves the link tables as they are.
func (w *Wiki) ImportHistory(title string, revisions iter.Seq2[string, string]) {
	w.t.Helper()
	file := w.writeExport(func(out io.Writer) {
		fmt.Fprintf(out, "<page><title>%s</title>", html.EscapeString(title))
		at := time.Now()
		for user, text := range revisions {
			at = at.Add(time.Second)
			writeRevision(out, user, at, text)
		}
		fmt.Fprint(out, "</page>")
	})
	check(w.t, run("mw", w.Lang, "importDump.php", "-q", "--no-updates", "--username-prefix", "", file))
}

var longAgo = time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)

// writeExport makes a file in MediaWiki's export format, and returns its path.
func (w *Wiki) writeExport(pages func(io.Writer)) string {
	w.t.Helper()
	file, err := os.Create(filepath.Join(w.t.TempDir(), "pages.xml"))
	check(w.t, err)
	out := bufio.NewWriter(file)
	fmt.Fprint(out, `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11">`)
	pages(out)
	fmt.Fprint(out, "</mediawiki>")
	check(w.t, errors.Join(out.Flush(), file.Close()))
	return file.Name()
}

func writeRevision(out io.Writer, user string, at time.Time, text string) {
	fmt.Fprintf(out, `<revision><timestamp>%s</timestamp><contributor><username>%s</username></contributor>`+
		`<text xml:space="preserve">%s</text></revision>`, at.UTC().Format(time.RFC3339), user, html.EscapeString(text))
}

// Edit saves a page as a user, and returns the new revision's id.
func (w *Wiki) Edit(user, title, text string) int64 {
	w.t.Helper()
	var reply struct {
		Edit struct {
			Result   string
			NewRevID int64
		}
	}
	w.Do(user, mwapi.Params{"action": "edit", "title": title, "text": text}, &reply)
	if reply.Edit.Result != "Success" {
		w.t.Fatalf("%s could not edit %s", user, title)
	}
	return reply.Edit.NewRevID
}

// Text returns a page's wikitext, or "" if there is no such page.
func (w *Wiki) Text(title string) string {
	w.t.Helper()
	return w.Page(title).Latest().Text()
}

// Page returns a page with its text.
func (w *Wiki) Page(title string) mwapi.Page {
	w.t.Helper()
	var reply struct{ Query struct{ Pages []mwapi.Page } }
	w.Do(Anonymous, mwapi.Params{
		"action": "query", "titles": title, "prop": "revisions", "rvprop": "content", "rvslots": "main",
	}, &reply)
	return reply.Query.Pages[0]
}

// Contributions lists the titles of a user's edits, oldest first.
func (w *Wiki) Contributions(user string) []string {
	w.t.Helper()
	var reply struct {
		Query struct{ UserContribs []mwapi.Link }
	}
	w.Do(Admin, mwapi.Params{
		"action": "query", "list": "usercontribs", "ucuser": user, "ucdir": "newer", "uclimit": "max",
	}, &reply)
	return mwapi.Titles(reply.Query.UserContribs)
}

// Do sends any request as a user, with a token, and decodes it into reply,
// which may be nil. Admin can so delete, protect, move and block.
func (w *Wiki) Do(user string, params mwapi.Params, reply any) {
	w.t.Helper()
	b := w.browser(user)
	params = maps.Clone(params)
	params["token"] = b.token
	w.post(b, params, reply)
}

// Lag makes the wiki report a replica lag; 0 ends it.
func (w *Wiki) Lag(seconds int) { w.setFile("lag", fmt.Sprint(seconds)) }

// ReadOnly locks the wiki for a reason; "" unlocks it.
func (w *Wiki) ReadOnly(reason string) { w.setFile("readonly", reason) }

// Configure adds PHP statements to the wiki's LocalSettings.php, such as
// `$wgCapitalLinks = false;`. It replaces those of an earlier call.
func (w *Wiki) Configure(php string) { w.setFile("settings", php) }

// Version is that of MediaWiki, as "1.43.9".
func (w *Wiki) Version() string {
	w.t.Helper()
	var reply struct {
		Query struct{ General struct{ Generator string } }
	}
	w.Do(Anonymous, mwapi.Params{"action": "query", "meta": "siteinfo"}, &reply)
	return strings.TrimPrefix(reply.Query.General.Generator, "MediaWiki ")
}

// ExpireSessions logs everybody out.
func (w *Wiki) ExpireSessions() {
	w.t.Helper()
	w.settle()
	w.SQL("DELETE FROM objectcache")
	w.SQL("UPDATE bot_passwords SET bp_token = MD5(RAND())")
	clear(w.browsers)
}

// AbuseFilter disallows the edits that match a rule, such as
// `user_name == "LinkBot"`; "" removes the filter.
func (w *Wiki) AbuseFilter(rule string) {
	w.t.Helper()
	w.setFile("abusefilter", rule)
	// IGNORE leaves out the author, whose columns differ between releases.
	w.SQL("DELETE FROM abuse_filter")
	w.SQL(`INSERT IGNORE INTO abuse_filter
		(af_id, af_pattern, af_timestamp, af_comments, af_public_comments, af_actions)
		VALUES (1, ?, '20200101000000', '', 'Test filter', 'disallow')`, rule)
	if !strings.HasPrefix(w.Version(), "1.39") {
		w.SQL("UPDATE abuse_filter SET af_actor = 1")
	}
	w.SQL("REPLACE INTO abuse_filter_action VALUES (1, 'disallow', '')")
}

// SQL runs a statement on the wiki's database.
func (w *Wiki) SQL(statement string, args ...any) {
	w.t.Helper()
	execute(w.t, w.Lang+"wiki", statement, args...)
}

func (w *Wiki) setFile(name, content string) {
	w.t.Helper()
	path := filepath.Join(dir, w.Lang, name)
	if content == "" {
		check(w.t, os.RemoveAll(path))
		return
	}
	check(w.t, os.WriteFile(path, []byte(content), 0o600))
}

// settle waits for the updates that MediaWiki makes after it has replied. The
// server has one process, so the next request is answered only after them.
func (w *Wiki) settle() {
	w.t.Helper()
	response, err := http.Head(w.URL + "/composer.json")
	check(w.t, err)
	response.Body.Close()
}

func (w *Wiki) browser(user string) *browser {
	w.t.Helper()
	if b, ok := w.browsers[user]; ok {
		return b
	}
	jar, err := cookiejar.New(nil)
	check(w.t, err)
	b := &browser{http: &http.Client{Jar: jar}}
	var reply struct {
		Query struct {
			Tokens struct{ LoginToken, CSRFToken string }
		}
		ClientLogin struct{ Status, Message string }
	}
	if user != Anonymous {
		w.post(b, mwapi.Params{"action": "query", "meta": "tokens", "type": "login"}, &reply)
		w.post(b, mwapi.Params{
			"action": "clientlogin", "username": user, "password": Password,
			"logintoken": reply.Query.Tokens.LoginToken, "loginreturnurl": w.URL,
		}, &reply)
		if reply.ClientLogin.Status != "PASS" {
			w.t.Fatalf("%s cannot log in: %s", user, reply.ClientLogin.Message)
		}
		w.post(b, mwapi.Params{"action": "query", "meta": "tokens"}, &reply)
	}
	b.token = cmp.Or(reply.Query.Tokens.CSRFToken, `+\`)
	w.browsers[user] = b
	return b
}

func (w *Wiki) post(b *browser, params mwapi.Params, reply any) {
	w.t.Helper()
	form := url.Values{"format": {"json"}, "formatversion": {"2"}}
	for key, value := range params {
		form.Set(key, value)
	}
	response, err := b.http.PostForm(w.API, form)
	check(w.t, err)
	defer response.Body.Close()
	var body json.RawMessage
	check(w.t, json.NewDecoder(response.Body).Decode(&body))
	var envelope struct{ Error *mwapi.Error }
	check(w.t, json.Unmarshal(body, &envelope))
	if envelope.Error != nil {
		w.t.Fatalf("action=%s: %v", params["action"], envelope.Error)
	}
	if reply != nil {
		check(w.t, json.Unmarshal(body, reply))
	}
}
