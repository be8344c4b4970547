package upkeep

import (
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// Recheck gives each finding as the wikis stand now, in the same order. One that
// is no longer true, or whose repair names a title that cannot be used, has lost
// its Cause. The others keep their key, repair and articles.
func Recheck(ctx context.Context, o Options, findings []Finding) ([]Finding, error) {
	var rivalArticles []string
	for _, f := range findings {
		rivalArticles = append(rivalArticles, f.Evidence.Articles...)
	}
	texts, err := o.Source.Pages(ctx, rivalArticles, mwapi.PageQuery{Follow: true, Text: true})
	if err != nil {
		return nil, err
	}
	questions := make([]question, len(findings))
	for i, f := range findings {
		questions[i] = f.question()
		other := rewrite.Subject{Title: f.Title, Language: f.Language, Foreign: f.Evidence.Rival}
		if slices.ContainsFunc(f.Evidence.Articles, func(title string) bool {
			return slices.Contains(rewrite.Subjects(o.Profile, texts[title].Latest().Text()), other)
		}) {
			questions[i].rivals = []rival{{other.Foreign, f.Evidence.Articles}}
		}
	}
	now, err := check(ctx, o, questions)
	if err != nil {
		return nil, err
	}
	findings = slices.Clone(findings)
	for i := range findings {
		f := &findings[i]
		if now[i].Key() != f.Key() {
			f.Cause = ""
			continue
		}
		replaced := now[i].Evidence.LocalID != f.Evidence.LocalID
		f.Evidence = now[i].Evidence
		if replaced || !f.Wait.IsZero() {
			if err := f.setWait(ctx, o); err != nil {
				return nil, err
			}
		}
	}
	return findings, nil
}

// question asks again what a finding answered.
func (f Finding) question() question {
	e := f.Evidence
	q := question{Subject: f.Subject, repair: f.Repair, move: e.Move, displaced: e.Displaced}
	if e.Match != "" {
		q.guesses = []guess{{e.Match, e.Probability}}
	}
	switch f.Cause {
	case Bare:
		q.localTitle = e.Local
	case Translated:
		q.translation = e.Local
	}
	return q
}
