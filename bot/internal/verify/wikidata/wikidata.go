// Package wikidata checks shortlisted matches against Wikidata's labels,
// aliases and sitelinks.
//
// The check is advice that a night can do without. A [Checker] has a fixed
// allowance of time, within which it waits out rate limits and brief faults. When
// that is spent, or Wikidata stays down, it asks no more and finds nothing.
package wikidata

import (
	"context"
	"log/slog"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

const (
	nightAllowance = 10 * time.Minute // for all requests, with their waits
	requestTimeout = 20 * time.Second
	maxNamesakes   = "10" // search hits that are read for one title
)

// A Verdict is what Wikidata says of a match.
type Verdict int

// The verdicts.
const (
	Unknown Verdict = iota
	// Agrees: the title is a label or an alias of the match's item.
	Agrees
	// Contradicts: the item has another local article, or the title is the
	// label of another item, which has another article in the target wiki.
	Contradicts
)

// A Finding is the result for one answer.
type Finding struct {
	Item    string // of the match, or ""
	Verdict Verdict
	Other   string // the article that contradicts the match
}

// A Checker serves one night. A nil one finds nothing.
type Checker struct {
	client         *mwapi.Client
	source, target string
	language       string        // of labels, which is not always the wiki's prefix
	allowance      time.Duration // what is left of the night's
}

// New returns the checker that the config asks for, which may be nil.
func New(c *config.Config) *Checker {
	// Wikidata's maxlag counts its query service, which reads do not burden.
	client, err := mwapi.New(mwapi.Options{
		URL: c.WikidataURL(), UserAgent: c.UserAgent(), Patience: nightAllowance, Timeout: requestTimeout,
	})
	if err != nil {
		return nil // there is no address: the config has checked any that there is
	}
	return &Checker{
		client: client, source: c.Source.Name, target: c.Target.Name, allowance: nightAllowance,
		language: wikitext.LanguageCode(wikitext.WikiLanguage(c.Source.Name)),
	}
}

// Ping fails unless Wikidata answers, and knows the target wiki.
func (c *Checker) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	_, err := c.items(ctx, "titles", []string{"Wikipedia"})
	return err
}

// Check gives a finding for each answer. It takes one request for 50 answers,
// and one or two more for each that the match's own item does not settle.
func (c *Checker) Check(ctx context.Context, answers []answer.Answer) []Finding {
	findings := make([]Finding, len(answers))
	c.ask(ctx, func() error {
		if err := c.judgeAll(ctx, answers, findings); err != nil {
			return err
		}
		return c.findNamesakes(ctx, answers, findings)
	})
	return findings
}

// Agreeing reports for each answer whether its title is a name of its match's
// item. It takes only the one request for 50 answers.
func (c *Checker) Agreeing(ctx context.Context, answers []answer.Answer) []bool {
	findings := make([]Finding, len(answers))
	c.ask(ctx, func() error { return c.judgeAll(ctx, answers, findings) })
	agrees := make([]bool, len(answers))
	for i, finding := range findings {
		agrees[i] = finding.Verdict == Agrees
	}
	return agrees
}

// ask makes some requests, unless Wikidata has been given up for the night.
func (c *Checker) ask(ctx context.Context, requests func() error) {
	if c == nil || c.allowance <= 0 {
		return
	}
	if err := requests(); err != nil {
		c.allowance = 0
		slog.WarnContext(ctx, "going on without Wikidata tonight", "cause", err)
	}
}

// judgeAll fills in what the matches' own items say.
func (c *Checker) judgeAll(ctx context.Context, answers []answer.Answer, findings []Finding) error {
	matches := make([]string, len(answers))
	for i, a := range answers {
		matches[i] = a.Match
	}
	items, err := c.items(ctx, "titles", matches)
	byArticle := map[string]item{}
	for _, it := range items {
		byArticle[it.Sitelinks[c.target].Title] = it
	}
	for i, a := range answers {
		findings[i] = c.judge(a, byArticle[a.Match])
	}
	return err
}

// judge compares an answer with its match's item, which may be zero.
func (c *Checker) judge(a answer.Answer, it item) Finding {
	if local := it.Sitelinks[c.source].Title; local != "" && local != a.Title && local != a.Local {
		return Finding{it.ID, Contradicts, local}
	}
	for _, name := range it.names(c.language) {
		if sameName(name, a.Title) {
			return Finding{Item: it.ID, Verdict: Agrees}
		}
	}
	return Finding{Item: it.ID}
}

// findNamesakes looks for other items that have an unsettled title as their label.
func (c *Checker) findNamesakes(ctx context.Context, answers []answer.Answer, findings []Finding) error {
	var all []string
	namesakes := make([][]string, len(answers))
	for i, a := range answers {
		if findings[i].Verdict != Unknown || a.Match == "" {
			continue
		}
		ids, err := c.labelled(ctx, a.Title)
		if err != nil {
			return err
		}
		namesakes[i], all = ids, append(all, ids...)
	}
	items, err := c.items(ctx, "ids", all)
	for i, ids := range namesakes {
		for _, id := range ids {
			if other := items[id].Sitelinks[c.target].Title; other != "" && other != answers[i].Match {
				findings[i].Verdict, findings[i].Other = Contradicts, other
				break
			}
		}
	}
	return err
}

var apostrophes = strings.NewReplacer("’", "'", "ʼ", "'")

// sameName ignores case, since a label starts in lower case where a title cannot.
func sameName(a, b string) bool {
	return strings.EqualFold(apostrophes.Replace(a), apostrophes.Replace(b))
}
