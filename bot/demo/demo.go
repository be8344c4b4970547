// Package demo does the bot's whole job on a built-in sample, with no network.
//
// The sample is a few hundred titles of the Ukrainian and English Wikipedias.
// Its texts and links were written for it, and so was the choice of which links
// are red; the red titles that have no match are made up. It is written out as
// SQL dumps, and the matcher sees nothing but those.
package demo

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/wanted"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// A Result tells what the demo found and where it put it.
type Result struct {
	Articles, RedTitles int
	Proposals           []*proposal.Proposal // best first
	Wikitext, HTML      string               // the paths of the review page
	Draft               string               // the path of a translation with red links
	// Config is for serving the sample's data folder. It has no contact, so no wiki is asked.
	Config *config.Config
}

// Run writes the review page into dir, with its messages in a language, and
// leaves the dumps and the trained index in dir/sample for other commands.
func Run(ctx context.Context, dir, language string) (Result, error) {
	template := profile.Builtin("uk")
	subjects := parseSample(template.Site())
	dumps, data := filepath.Join(dir, "sample", "dumps"), filepath.Join(dir, "sample", "data")
	if err := os.MkdirAll(dumps, 0o777); err != nil {
		return Result{}, err
	}
	uk, en := wikis(subjects)
	for _, w := range []wiki{uk, en} {
		if err := w.writeDumps(dumps); err != nil {
			return Result{}, err
		}
	}
	indexed, err := index.Build(ctx, index.Options{Dumps: dumps, Source: uk.name, Target: en.name, Data: data})
	if err != nil {
		return Result{}, err
	}
	r := Result{
		Articles: len(uk.links), RedTitles: indexed.Source.Reds,
		Wikitext: filepath.Join(dir, "review.wiki"), HTML: filepath.Join(dir, "review.html"),
		Draft: filepath.Join(dir, "sample", "draft.wiki"), Config: config.Default(),
	}
	r.Config.Data, r.Config.Review.Language = data, language
	m, err := matcher.Open(ctx, data)
	if err != nil {
		return Result{}, err
	}
	defer m.Close()
	if r.Proposals, err = propose(ctx, m); err != nil {
		return Result{}, err
	}
	if err := saveWanted(ctx, r.Config, m, subjects); err != nil {
		return Result{}, err
	}
	if err := os.WriteFile(r.Draft, []byte(sampleDraft), 0o666); err != nil {
		return Result{}, err
	}
	for i, p := range r.Proposals {
		p.ID = int64(i + 1)
		illustrate(p, subjects, template)
	}
	style := &review.Style{
		Messages: message.New(language, "en"), Profile: template,
		Target: "en", SourceWiki: uk.name, TargetWiki: en.name,
	}
	if err := os.WriteFile(r.Wikitext, []byte(style.Page(r.Proposals)), 0o666); err != nil {
		return Result{}, err
	}
	return r, os.WriteFile(r.HTML, []byte(style.HTML(r.Proposals)), 0o666)
}

// propose trains on the index and gives its confident answers.
func propose(ctx context.Context, m *matcher.Matcher) ([]*proposal.Proposal, error) {
	if _, err := m.Train(ctx, matcher.TrainOptions{}); err != nil {
		return nil, err
	}
	connections, err := m.Connect(ctx, matcher.ConnectOptions{})
	if err != nil {
		return nil, err
	}
	matches, err := m.Match(ctx)
	if err != nil {
		return nil, err
	}
	var proposals []*proposal.Proposal
	for _, answers := range []*matcher.Answers{matches.Given(connections), &connections.Answers} {
		for a := range answers.Best(answer.Confident) {
			explained, err := answers.Explain(ctx, a.Title)
			if err != nil {
				return nil, err
			}
			proposals = append(proposals, proposal.From(explained, time.Now()))
		}
	}
	return proposals, nil
}

// saveWanted leaves the list of most wanted articles that a night would.
func saveWanted(ctx context.Context, c *config.Config, m *matcher.Matcher, subjects []*subject) error {
	lister, err := wanted.NewLister(ctx, wanted.Options{Config: c, Matcher: m})
	if err != nil {
		return err
	}
	rows, err := lister.List(ctx, config.Scope{}, "", c.Wanted.Rows)
	if err != nil {
		return err
	}
	for i, row := range rows {
		for _, s := range subjects {
			if s.red && s.en == row.Match {
				rows[i].Description = s.text
			}
		}
	}
	return wanted.Save(c.Data, []wanted.List{{Rows: rows}})
}

// illustrate adds what a night's run would read from the wikis.
func illustrate(p *proposal.Proposal, subjects []*subject, template *profile.Profile) {
	const length = 200
	for _, s := range subjects {
		page := template.Scan(s.text)
		switch {
		case s.red && s.en == p.Match, s.inUkrainian() && s.uk == p.Match:
			p.Evidence.Opening = page.Opening(length)
		case s.inUkrainian() && s.uk == p.Title:
			p.Evidence.TitleOpening = page.Opening(length)
		}
		for link := range page.Links() {
			if link.Title.Name != p.Title || p.Kind == answer.Connect {
				continue
			}
			if x := &p.Evidence.Excerpt; x.Article == "" {
				x.Article = s.uk
				x.Before, x.Link, x.After = page.Excerpt(link.Start, length)
			}
			p.Articles = append(p.Articles, proposal.Article{Title: s.uk})
			break
		}
	}
}
