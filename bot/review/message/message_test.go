package message

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

func TestReason(t *testing.T) {
	linkers := func(count, of int) answer.Reason {
		return answer.Reason{Code: answer.SharedLinkers, Count: count, Of: of}
	}
	links := func(count int) answer.Reason { return answer.Reason{Code: answer.SharedLinks, Count: count} }
	for _, test := range []struct {
		lang, target string
		reason       answer.Reason
		want         string
	}{
		{"en", "en", linkers(4, 5), "4 of the 5 linking articles link to it in English"},
		{"en", "fr", linkers(1, 5), "1 of the 5 linking articles links to it in French"},
		{"ja", "de", linkers(1, 1), "the linking article links to it in German"},
		{"en", "simple", linkers(1, 1), "the linking article links to it in simple"},
		{"uk", "en", linkers(21, 31), "в англійському розділі на відповідник посилається 21 з 31 статті, де є це посилання"},
		{"uk", "ja", linkers(2, 5), "у розділі мовою «японська» на відповідник посилаються 2 з 5 статей, де є це посилання"},
		{"uk", "en", links(1), "обидві статті мають 1 спільне посилання"},
		{"uk", "en", links(23), "обидві статті мають 23 спільні посилання"},
		{"uk", "en", links(111), "обидві статті мають 111 спільних посилань"},
		{"en", "en", answer.Reason{Code: answer.SoundsLike, Source: "$4", Target: "Emad"}, "$4 ≈ Emad"},
		{"en", "en", answer.Reason{Code: answer.Unmatched, Target: "River"}, "but nothing answers to “River”"},
	} {
		if got := New(test.lang, test.target).Reason(test.reason); got != test.want {
			t.Errorf("%s about %s: got %q, want %q", test.lang, test.target, got, test.want)
		}
	}
}

func TestUkrainianIsComplete(t *testing.T) {
	english, ukrainian := New("en", "en"), New("uk", "en")
	for key, message := range ukrainian.messages {
		original, known := english.messages[key]
		switch {
		case strings.HasPrefix(key, wikiPrefix):
		case !known:
			t.Errorf("%s is not in en.toml", key)
		case message.tag == original.tag:
			t.Errorf("%s is not in uk.toml", key)
		}
		for _, name := range argument.FindAllString(original.pattern, -1) {
			if !strings.Contains(message.pattern, name) {
				t.Errorf("%s lacks %s in uk.toml", key, name)
			}
		}
	}
}

func TestLoad(t *testing.T) {
	load := func(content string) (*Catalog, error) {
		path := filepath.Join(t.TempDir(), "pl.toml")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return Load("pl", "en", path)
	}
	c, err := load("\ufeffreason-shared-links = '$1 {{PLURAL:$1|link|linki|linków}}'\r\n")
	if err != nil {
		t.Fatal(err)
	}
	got := c.Reasons([]answer.Reason{{Code: answer.SharedLinks, Count: 21}, {Code: answer.SameTitle}})
	if want := "21 linków; the titles are the same"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if c, err = load("words-approve = ', оке\u0438\u0306 ,так,'"); err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(c.List("words-approve"), "|"); got != "окей|так" {
		t.Errorf("the words are %q", got)
	}
	for content, want := range map[string]string{
		"reson-alias = 'x'":      `pl.toml: there is no message "reson-alias"`,
		"\nreason-alias = x":     "line 2",
		`reason-alias = "a\nb" `: "one line",
		`words-reject = " , "`:   "at least one word",
	} {
		if _, err := load(content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}
