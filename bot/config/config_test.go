package config

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
)

func example(t *testing.T) string {
	text, err := os.ReadFile("../../config.toml.example")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func load(t *testing.T, text string) (*Config, error) {
	file := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(file)
}

func TestTheExampleShowsTheDefaults(t *testing.T) {
	c, err := parse(example(t))
	if err != nil || !reflect.DeepEqual(c, Default()) {
		t.Fatalf("%+v, %v", c, err)
	}
	if err := c.Check(); err == nil || !strings.Contains(err.Error(), "contact is required") {
		t.Errorf("with no contact: %v", err)
	}
}

func TestTheExampleHasEveryKey(t *testing.T) {
	text := regexp.MustCompile(`(?m)^# (\w+ = )`).ReplaceAllString(example(t), "$1")
	if _, err := parse(text); err != nil {
		t.Fatal(err)
	}
	meta, _ := toml.Decode(text, Default())
	var visit func(reflect.Type, []string)
	visit = func(section reflect.Type, path []string) {
		for _, field := range reflect.VisibleFields(section) {
			name := field.Tag.Get("toml")
			if name == "" || name == "-" {
				continue
			}
			if key := append(path, name); !meta.IsDefined(key...) {
				t.Errorf("config.toml.example lacks %s", strings.Join(key, "."))
			} else if field.Type.Kind() == reflect.Struct {
				visit(field.Type, key)
			}
		}
	}
	visit(reflect.TypeFor[Config](), nil)
}

func TestAsEditorsSaveIt(t *testing.T) {
	const text = "contact = \"uk:User:Ївга\"\r\ndictionary = 'словник.csv'\r\n\r\n[fresh]\r\nrequests = 5"
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, saved := range []string{text, "\ufeff" + text, little, big, strings.ReplaceAll(text, "\n", "")} {
		c, err := load(t, saved)
		if err != nil || c.Contact != "uk:User:Ївга" || c.Fresh.Requests != 5 ||
			c.Dictionary != filepath.Join(filepath.Dir(c.File), "словник.csv") {
			t.Errorf("%.12q: %+v, %v", saved, c, err)
		}
	}
}

func TestAMistakeIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"contakt = 'a@b'":                        "contakt is not a known key",
		"[review]\nmax_opne = 1":                 "review.max_opne is not a known key",
		"[reveiw]\nmax_open = 1":                 "reveiw is not a known key",
		"\n\ncontact = a@b":                      "line 3",
		"[fresh]\nrequests = 'many'":             `line 2 (last key "fresh.requests")`,
		"data = \"C:\\Users\\me\"":               "'single quotes'",
		"\ncontact = '\xcf\xf0'":                 "config.toml:2: this is not UTF-8",
		"[source]\nwiki = 'ukwikisource'":        "source.wiki: ukwikisource is a wikisource wiki",
		"[target]\nwiki = 'commonswiki'":         "target.wiki: commonswiki is not a language edition",
		"contact = 'me'":                         "contact must be",
		"[source]\nwiki = 'uk'":                  "source.api is required",
		"[target]\nwiki = 'ukwiki'":              "target.wiki must differ",
		"[api]\npatience = 10":                   `not a time such as "10s"`,
		"[schedule]\ncron = '0 25 * * *'":        "schedule.cron",
		"[schedule]\ncron = '0 0 30 2 *'":        "never fires",
		"[schedule]\ntime_zone = 'Kyiv'":         "schedule.time_zone",
		"[template]\ncall = '{{x|$titel}}'":      "[template]",
		"[dumps]\ndir = 'a'\ndownload = true":    "exclude each other",
		"password = 'hunter2'":                   envPassword,
		"password = hunter2":                     envPassword,
		"[source]\napi = 'https://a:hunter2@b/'": "source.api must be",
	} {
		_, err := load(t, text)
		if !errors.Is(err, ErrInvalid) || !strings.Contains(err.Error(), want) ||
			strings.Contains(err.Error(), "hunter") {
			t.Errorf("%q: %v; want %q", text, err, want)
		}
	}
}

func TestCredentials(t *testing.T) {
	for _, c := range []struct {
		username, password, token string
		ok                        bool
	}{{"Bot@x", "secret\n", "", true}, {"", "", "secret", true}, {"Bot@x", "", "", false}, {"", "", "", false}} {
		t.Setenv(envUsername, c.username)
		t.Setenv(envPassword, c.password)
		t.Setenv(envToken, c.token)
		login, _ := Credentials()
		if err := RequireCredentials(); (err == nil) != c.ok || c.ok && login.Password+login.Token != "secret" {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestAddresses(t *testing.T) {
	c := Default()
	c.Contact, c.Source.Name = "a@example.org", "zh_yuewiki"
	if c.Source.URL() != "https://zh-yue.wikipedia.org/w/api.php" || c.WikidataURL() == "" {
		t.Error(c.Source.URL(), c.WikidataURL())
	}
}

func TestTheContactIsOneThatWikimediaRecognises(t *testing.T) {
	const name = "https://uk.wikipedia.org/wiki/User:Name"
	for contact, want := range map[string]string{
		"a@example.org":                 "a@example.org",
		"uk:User:Name; a@example.org":   "uk:User:Name; a@example.org",
		"https://example.org/Ї":         "https://example.org/%D0%87",
		"uk:User:Name":                  name,
		"User:Name":                     name,
		"w:uk:User:Name":                name,
		"[[:uk:User:Name|me]]":          name,
		"wikipedia:uk; User:Name":       name,
		"Ann, uk:User:Name":             "Ann, " + name,
		"de:Benutzer:A B (C)":           "https://de.wikipedia.org/wiki/Benutzer:A_B_%28C%29",
		"uk:User:Ї":                     "https://uk.wikipedia.org/wiki/User:%D0%87",
		"meta:User:Name":                "https://meta.wikimedia.org/wiki/User:Name",
		"commons:User:Name":             "https://uk.wikipedia.org/wiki/commons:User:Name",
		"wikt:en:User_talk:Name/Issues": "https://en.wikipedia.org/wiki/wikt:User_talk:Name/Issues",
	} {
		c := Default()
		c.Contact = contact
		if err := c.Check(); err != nil || !strings.Contains(c.UserAgent(), " ("+want+") ") {
			t.Errorf("%s: %s, %v", contact, c.UserAgent(), err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("[schedule]\ncron = '@daily'\ntime_zone = 'UTC'\n[template]\ncall = '{{a|$title}}'")
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := parse(text); err == nil && c.Data == "" {
			t.Error("accepted with no data folder")
		}
	})
}
