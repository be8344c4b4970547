package config

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // a job's image may have no time zones
	"unicode"

	"github.com/BurntSushi/toml"
	"github.com/robfig/cron/v3"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

const secretAdvice = "does not belong in the file: credentials come from the environment (" +
	envUsername + " and " + envPassword + ", or " + envToken + ")"

var (
	wikiName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)
	// An e-mail address, a web page or a user page.
	contactForm = regexp.MustCompile(`\S@\S|\S:\S`)
	secretKey   = regexp.MustCompile(`(?i)pass|token|secret|username`).MatchString
)

// problems gathers every mistake, so that one look mends them all.
type problems []string

func (p *problems) require(ok bool, key, complaint string) {
	if !ok {
		*p = append(*p, key+" "+complaint)
	}
}

func (p problems) err() error {
	if len(p) == 0 {
		return nil
	}
	return errors.New(strings.Join(p, "; "))
}

func unknownKey(key toml.Key) string {
	if secretKey(key.String()) {
		return secretAdvice
	}
	return "is not a known key (config.toml.example lists them)"
}

// Check tests settings that flags have changed, and that there is a contact,
// which only commands that use the network need.
func (c *Config) Check() error {
	var p problems
	p.require(c.Contact != "", "contact",
		"is required: your e-mail address or user page, which the wikis' operators see in each request")
	c.check(&p)
	if err := p.err(); err != nil {
		return fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	return nil
}

func (c *Config) check(p *problems) {
	reachable := contactForm.MatchString(c.Contact) && !strings.ContainsFunc(c.Contact, unicode.IsControl)
	p.require(c.Contact == "" || reachable, "contact",
		`must be an e-mail address, a URL or a user page such as "uk:User:Name", on one line`)
	p.require(c.Data != "", "data", "must name a folder")
	c.Source.check(p, "source")
	c.Target.check(p, "target")
	p.require(c.Source.Name != c.Target.Name, "target.wiki", "must differ from source.wiki")
	checkURL(p, "dumps.url", c.Dumps.URL)
	checkURL(p, "wikidata.api", c.Wikidata.API)
	p.require(c.Dumps.Dir == "" || !c.Dumps.Download, "dumps.download", "and dumps.dir exclude each other")
	p.require(c.Fresh.Requests >= 0, "fresh.requests", "cannot be negative")
	p.require(c.Fresh.Depth >= 0 && c.Fresh.Depth <= MaxDepth, "fresh.depth",
		fmt.Sprintf("must be from 0 to %d", MaxDepth))
	p.require(c.API.MaxLag >= 1, "api.maxlag", "must be at least 1")
	if _, err := c.Schedule.Parse(); err != nil {
		*p = append(*p, err.Error())
	}
	if _, err := profile.New(wikitext.BuiltinSite(wikitext.WikiLanguage(c.Source.Name)), c.Template); err != nil {
		*p = append(*p, "[template]: "+err.Error())
	}
	c.ReviewSections.check(p)
	c.ServiceSections.check(p)
}

func (w Wiki) check(p *problems, section string) {
	p.require(wikiName.MatchString(w.Name), section+".wiki", `must be a database name such as "ukwiki"`)
	if err := wikitext.CheckWiki(w.Name); err != nil {
		*p = append(*p, section+".wiki: "+err.Error())
		return
	}
	p.require(w.API != "" || strings.HasSuffix(w.Name, "wiki"), section+".api",
		`is required where the wiki is not a Wikipedia such as "ukwiki"`)
	checkURL(p, section+".api", w.API)
}

func checkURL(p *problems, key, address string) {
	u, err := url.Parse(address)
	ok := err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && u.User == nil && u.RawQuery == ""
	p.require(address == "" || ok, key, "must be an http(s) address with no password or query in it")
}

// Parse gives the times at which the schedule fires.
func (s Schedule) Parse() (cron.Schedule, error) {
	if _, err := time.LoadLocation(s.TimeZone); err != nil || s.TimeZone == "" {
		return nil, fmt.Errorf(`schedule.time_zone %q is not a zone such as "Europe/Kyiv"`, s.TimeZone)
	}
	times, err := cron.ParseStandard("CRON_TZ=" + s.TimeZone + " " + s.Cron)
	if err != nil {
		return nil, fmt.Errorf(`schedule.cron %q is not a cron expression such as "17 2 * * *": %w`, s.Cron, err)
	}
	if times.Next(time.Now()).IsZero() {
		return nil, fmt.Errorf("schedule.cron %q never fires", s.Cron)
	}
	return times, nil
}
