package config

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

const (
	envUsername = "REDLINKBOT_USERNAME"
	envPassword = "REDLINKBOT_PASSWORD"
	envToken    = "REDLINKBOT_OAUTH_TOKEN"
)

// Version is the release or the commit that the program was built from.
func Version() string {
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version[1:]
	}
	return "devel"
}

// URL is the address of the wiki's api.php.
func (w Wiki) URL() string {
	return cmp.Or(w.API, "https://"+wikitext.WikiLanguage(w.Name)+".wikipedia.org/w/api.php")
}

// Credentials reads the bot's login from the environment. There may be none.
func Credentials() (mwapi.Credentials, error) {
	get := func(name string) string { return strings.TrimSpace(os.Getenv(name)) }
	login := mwapi.Credentials{
		Username: get(envUsername), Password: mwapi.Secret(get(envPassword)), Token: mwapi.Secret(get(envToken)),
	}
	if login.Token == "" && (login.Username == "") != (login.Password == "") {
		return login, fmt.Errorf("%w: set both %s and %s, or neither", ErrInvalid, envUsername, envPassword)
	}
	return login, nil
}

// RequireCredentials fails, saying what to set, unless there is a login.
func RequireCredentials() error {
	login, err := Credentials()
	if err == nil && !login.Present() {
		return fmt.Errorf("%w: set %s and %s (from Special:BotPasswords), or %s",
			ErrInvalid, envUsername, envPassword, envToken)
	}
	return err
}

// Clients connects to the pair of wikis. Only the source sees the credentials,
// and it may write nothing until it is given a permit.
func (c *Config) Clients() (source, target *mwapi.Client, err error) {
	login, err := Credentials()
	if err != nil {
		return nil, nil, err
	}
	if source, err = c.Client(c.Source.URL(), login); err != nil {
		return nil, nil, err
	}
	target, err = c.Client(c.Target.URL(), mwapi.Credentials{})
	return source, target, err
}

// Client connects to one wiki.
func (c *Config) Client(url string, login mwapi.Credentials) (*mwapi.Client, error) {
	if err := c.Check(); err != nil {
		return nil, err
	}
	client, err := mwapi.New(mwapi.Options{
		URL: url, UserAgent: c.UserAgent(), Credentials: login,
		MaxLag: c.API.MaxLag, Patience: c.API.Patience.Duration, EditInterval: c.API.EditInterval.Duration,
	})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	return client, nil
}

// Profile gives the source wiki's link template, under the rules for titles and
// links that the wiki itself reports.
func (c *Config) Profile(ctx context.Context, source *mwapi.Client) (*profile.Profile, error) {
	info, err := source.Siteinfo(ctx)
	if err != nil {
		return nil, err
	}
	site, err := info.Site(wikitext.WikiLanguage(c.Source.Name))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Source.Name, err)
	}
	return profile.New(site, c.Template)
}

// WikidataURL is the knowledge base's api.php, or "" if none is to be asked.
// Wikidata knows only Wikimedia's wikis, so a pair at addresses of its own has
// none unless one is named.
func (c *Config) WikidataURL() string {
	switch {
	case !c.Wikidata.Enabled:
		return ""
	case c.Wikidata.API == "" && strings.HasSuffix(c.Source.URL(), ".wikipedia.org/w/api.php"):
		return "https://www.wikidata.org/w/api.php"
	}
	return c.Wikidata.API
}

// dumpMount is where Toolforge has Wikimedia's dumps.
const dumpMount = "/public/dumps/public"

// DumpFolder is where the dumps are, or "" if there are none, and whether the
// bot must download them to there.
func (c *Config) DumpFolder() (dir string, download bool) {
	if c.Dumps.Dir != "" {
		return c.Dumps.Dir, false
	}
	if _, err := os.Stat(filepath.Join(dumpMount, c.Source.Name)); err == nil {
		return dumpMount, false
	}
	if c.Dumps.Download {
		return filepath.Join(c.Data, "dumps"), true
	}
	return "", false
}
