// Package config reads the operator's settings: a TOML file for what may be
// shared, and the environment for secrets. config.toml.example documents every
// key. A mistake is reported with its key or its line, and never ignored.
package config

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// ErrInvalid marks an error that the operator mends in the settings.
var ErrInvalid = errors.New("bad configuration")

// Config is the whole file, with defaults filled in.
type Config struct {
	Contact    string `toml:"contact"`
	Data       string `toml:"data"`
	Dictionary string `toml:"dictionary"`

	Source   Wiki     `toml:"source"`
	Target   Wiki     `toml:"target"`
	Dumps    Dumps    `toml:"dumps"`
	Fresh    Fresh    `toml:"fresh"`
	Wikidata Wikidata `toml:"wikidata"`
	API      API      `toml:"api"`
	Schedule Schedule `toml:"schedule"`
	// Template changes or replaces the wiki's built-in link template.
	Template profile.Spec `toml:"template"`
	ReviewSections
	ServiceSections

	// File is where the settings were read, or "" for the defaults.
	File string `toml:"-"`
}

// Wiki is one side of the pair.
type Wiki struct {
	Name string `toml:"wiki"` // the database name, such as "ukwiki"
	API  string `toml:"api"`  // empty means that Wikipedia's
}

// Dumps says where dumps come from. With neither a folder nor downloads, the
// bot uses the index that it has, or works through the API alone.
type Dumps struct {
	Dir      string `toml:"dir"`
	Download bool   `toml:"download"`
	URL      string `toml:"url"`
}

// Fresh says which red links are matched through the API each night.
type Fresh struct {
	Requests   int      `toml:"requests"`
	Categories []string `toml:"categories"`
	Depth      int      `toml:"depth"`
	Articles   string   `toml:"articles"` // a file of titles
}

// Scoped reports whether proposals are limited to some articles.
func (f Fresh) Scoped() bool { return len(f.Categories) > 0 || f.Articles != "" }

// Wikidata is the knowledge base that shortlisted proposals are checked against.
type Wikidata struct {
	Enabled bool   `toml:"enabled"`
	API     string `toml:"api"`
}

// API is how the wikis are treated.
type API struct {
	MaxLag       int      `toml:"maxlag"`
	Patience     Duration `toml:"patience"`
	EditInterval Duration `toml:"edit_interval"`
}

// Schedule is when the serve command runs.
type Schedule struct {
	Cron     string `toml:"cron"`
	TimeZone string `toml:"time_zone"`
}

// A Duration needs its unit, since a bare number would be nanoseconds.
type Duration struct{ time.Duration }

// UnmarshalText reads "90s" or "10m".
func (d *Duration) UnmarshalText(text []byte) (err error) {
	if d.Duration, err = time.ParseDuration(string(text)); err != nil || d.Duration < 0 {
		return fmt.Errorf(`%s is not a time such as "10s" or "5m"`, text)
	}
	return nil
}

// Default returns the settings of an empty file.
func Default() *Config {
	return &Config{
		Data:            "data",
		Source:          Wiki{Name: "ukwiki"},
		Target:          Wiki{Name: "enwiki"},
		Dumps:           Dumps{URL: "https://dumps.wikimedia.org"},
		Fresh:           Fresh{Requests: 2000},
		Wikidata:        Wikidata{Enabled: true},
		API:             API{MaxLag: 5, Patience: Duration{10 * time.Minute}},
		Schedule:        Schedule{Cron: "17 2 * * *", TimeZone: "UTC"},
		ReviewSections:  defaultReviewSections(),
		ServiceSections: defaultServiceSections(),
	}
}

// Load reads and checks a file. Its paths are relative to its own folder.
func Load(file string) (*Config, error) {
	text, err := table.ReadText(file)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	c, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("%w in %s: %w", ErrInvalid, file, err)
	}
	c.File = file
	paths := []*string{&c.Data, &c.Dictionary, &c.Dumps.Dir, &c.Fresh.Articles}
	for _, path := range slices.Concat(paths, c.ReviewSections.paths(), c.ServiceSections.paths()) {
		if *path != "" && !filepath.IsAbs(*path) {
			*path = filepath.Join(filepath.Dir(file), *path)
		}
	}
	return c, nil
}

func parse(text string) (*Config, error) {
	c := Default()
	meta, err := toml.Decode(text, c)
	if err != nil {
		return nil, syntaxError(err)
	}
	var p problems
	for _, key := range meta.Undecoded() {
		p.require(false, key.String(), unknownKey(key))
	}
	c.check(&p)
	return c, p.err()
}

// syntaxError words a parser's error without quoting what may be a secret.
func syntaxError(err error) error {
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		switch {
		case secretKey(syntax.LastKey):
			return fmt.Errorf("line %d: %s %s", syntax.Position.Line, syntax.LastKey, secretAdvice)
		case strings.Contains(syntax.Message, "escape") || strings.Contains(syntax.Message, "hexadecimal"):
			return fmt.Errorf("line %d: %s; put a path with backslashes in 'single quotes'",
				syntax.Position.Line, syntax.Message)
		}
	}
	return errors.New(strings.TrimPrefix(err.Error(), "toml: "))
}
