package config

import (
	"cmp"
	"fmt"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// Limits of the settings below.
const (
	// MaxWantedRows keeps a list far below the size that a wiki page may have.
	MaxWantedRows = 1000
	// MaxDepth is the most levels of subcategories; deeper ones are off the subject.
	MaxDepth = 10
	// maxProjectName leaves room for the index page in a title of 255 bytes.
	maxProjectName = 120
)

// A Scope is a set of articles, such as a WikiProject's.
type Scope struct {
	Categories []string `toml:"categories"`
	Depth      int      `toml:"depth"`    // levels of subcategories
	Articles   string   `toml:"articles"` // a file of titles
}

// Whole reports whether the scope names no articles, and so means the whole wiki.
func (s Scope) Whole() bool { return len(s.Categories) == 0 && s.Articles == "" }

// A Project has a list of most wanted articles of its own.
type Project struct {
	Name string `toml:"name"` // of the list's subpage
	Scope
}

// IndexURL is the address of the wiki's index.php.
func (w Wiki) IndexURL() string { return strings.TrimSuffix(w.URL(), "api.php") + "index.php" }

// Wanted is the [wanted] section: the lists of missing articles.
type Wanted struct {
	Rows     int       `toml:"rows"`
	Projects []Project `toml:"projects"`
}

// Web is the [web] section: the read-only service.
type Web struct {
	URL               string `toml:"url"` // the public address, if there is one
	RequestsPerSecond int    `toml:"requests_per_second"`
}

// ServiceSections are the parts of the file for the wanted lists and the web service.
type ServiceSections struct {
	Wanted Wanted `toml:"wanted"`
	Web    Web    `toml:"web"`
}

func defaultServiceSections() ServiceSections {
	return ServiceSections{Wanted: Wanted{Rows: 200}, Web: Web{RequestsPerSecond: 2000}}
}

func (s *ServiceSections) paths() (paths []*string) {
	for i := range s.Wanted.Projects {
		paths = append(paths, &s.Wanted.Projects[i].Articles)
	}
	return paths
}

func (s *ServiceSections) check(p *problems) {
	s.Web.URL = strings.TrimRight(s.Web.URL, "/")
	checkURL(p, "web.url", s.Web.URL)
	p.require(s.Web.RequestsPerSecond >= 1, "web.requests_per_second", "must be at least 1")
	p.require(s.Wanted.Rows >= 0 && s.Wanted.Rows <= MaxWantedRows,
		"wanted.rows", fmt.Sprint("must be from 0 to ", MaxWantedRows))
	named := map[string]bool{}
	for _, project := range s.Wanted.Projects {
		key := fmt.Sprintf("wanted.projects: %q", project.Name)
		page := strings.Join(strings.Fields(strings.ReplaceAll(project.Name, "_", " ")), " ")
		p.require(isSubpageName(page), key, "needs a name that can be a subpage's, without / # < > [ ] | { } % & ~")
		p.require(!named[page], key, "is named twice")
		p.require(!project.Whole(), key, "needs categories or articles")
		p.require(project.Depth >= 0 && project.Depth <= MaxDepth,
			key, fmt.Sprint("needs a depth from 0 to ", MaxDepth))
		named[page] = true
	}
}

func isSubpageName(name string) bool {
	return strings.Trim(name, ".") != "" && len(name) <= maxProjectName && !strings.ContainsAny(name, "/#<>[]|{}%&~")
}

// CheckIndex fails unless an index of two wikis is that of the config's.
func (c *Config) CheckIndex(source, target string) error {
	if source != c.Source.Name || target != c.Target.Name {
		return fmt.Errorf("%w: %s has the index of %s and %s, not of %s and %s",
			ErrInvalid, c.Data, source, target, c.Source.Name, c.Target.Name)
	}
	return nil
}

// BuiltinProfile is [Config.Profile] for work that asks no wiki.
func (c *Config) BuiltinProfile() (*profile.Profile, error) {
	return profile.New(wikitext.BuiltinSite(wikitext.WikiLanguage(c.Source.Name)), c.Template)
}

// Language is that of the messages for editors.
func (c *Config) Language() string {
	return cmp.Or(c.Review.Language, wikitext.WikiLanguage(c.Source.Name))
}

// Messages gives the messages for editors, with the operator's own laid over them.
func (c *Config) Messages() (*message.Catalog, error) {
	words, err := message.Load(c.Language(), wikitext.WikiLanguage(c.Target.Name), c.Review.Messages)
	if err != nil {
		return nil, fmt.Errorf("%w: review.messages: %w", ErrInvalid, err)
	}
	return words, nil
}
