// Package wikidata checks shortlisted matches against Wikidata's labels,
// aliases and sitelinks.
//
// The check is advice that a night can do without. A [Checker] has little
// patience for one request and a fixed allowance of time for all. After a
// failure it asks no more, and finds nothing.
package wikidata

import (
	"context"
	"log/slog"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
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
	language       string
	timeout        time.Duration // of one request, with its retries
	allowance      time.Duration // what is left of the night's
}

// New returns the checker that the config asks for, which may be nil.
func New(c *config.Config) *Checker {
	// Wikidata's maxlag counts its query service, which reads do not burden.
	client, err := mwapi.New(mwapi.Options{URL: c.WikidataURL(), UserAgent: c.UserAgent(), Patience: 10 * time.Second})
	if err != nil {
		return nil // there is no address: the config has checked any that there is
	}
	return &Checker{
		client: client, source: c.Source.Name, target: c.Target.Name, language: graph.Language(c.Source.Name),
		timeout: 20 * time.Second, allowance: 10 * time.Minute,
	}
}

// Ping fails unless Wikidata answers, and knows the target wiki.
func (c *Checker) Ping(ctx context.Context) error {
	_, err := c.items(ctx, "titles", []string{"Wikipedia"})
	return err
}

// Check gives a finding for each answer. It takes one request for 50 answers,
// and one or two more for each that the match's own item does not settle.
func (c *Checker) Check(ctx context.Context, answers []answer.Answer) []Finding {
	findings := make([]Finding, len(answers))
	if c == nil || c.allowance <= 0 {
		return findings
	}
	if err := c.check(ctx, answers, findings); err != nil {
		c.allowance = 0
		slog.WarnContext(ctx, "going on without Wikidata tonight", "cause", err)
	}
	return findings
}

func (c *Checker) check(ctx context.Context, answers []answer.Answer, findings []Finding) error {
	matches := make([]string, len(answers))
	for i, a := range answers {
		matches[i] = a.Match
	}
	items, err := c.items(ctx, "titles", matches)
	if err != nil {
		return err
	}
	byArticle := map[string]item{}
	for _, it := range items {
		byArticle[it.Sitelinks[c.target].Title] = it
	}
	for i, a := range answers {
		findings[i] = c.judge(a, byArticle[a.Match])
	}
	return c.findNamesakes(ctx, answers, findings)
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
