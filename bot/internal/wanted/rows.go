package wanted

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/apimatch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/draft"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// stored is the index's answer for a title, under the editors' verdicts.
func (l *Lister) stored(title string) (a answer.Answer) {
	if l.answers != nil {
		a, _ = l.answers.Of(title)
	}
	a.Title = title
	return l.verdicts.Apply(a)
}

// listable reports whether an answer likely names an article to translate.
func listable(a answer.Answer) bool {
	return a.Kind == answer.Template && a.Probability >= answer.Likely &&
		!slices.Contains(a.Flags, answer.Disambiguation)
}

// rows gives the rows of those candidates that have an article to translate.
func (l *Lister) rows(ctx context.Context, batch []candidate) ([]Row, error) {
	searched, err := l.search(ctx, batch)
	if err != nil {
		return nil, err
	}
	var rows []Row
	for _, c := range batch {
		row := Row{Title: c.title, Links: c.links}
		a, ok := searched[c.title]
		if !ok {
			a = l.stored(c.title)
		}
		switch given := cmp.Or(l.verdicts.Approved(c.title), c.written); {
		case given != "":
			row.Match, row.Probability, row.Confirmed = given, 1, true
		case listable(a):
			row.Match, row.Probability = a.Match, a.Probability
		default:
			continue
		}
		rows = append(rows, row)
	}
	if err := l.confirmWritten(ctx, rows); err != nil {
		return nil, err
	}
	if l.online() {
		rows, err = l.describe(ctx, rows)
	}
	for i, row := range rows {
		rows[i].Translate = l.Config.Source.IndexURL() + "?title=" + translationPage + "&" + l.translationQuery(row)
	}
	return rows, err
}

// confirmWritten confirms the stored answers that the dump has in a link template.
func (l *Lister) confirmWritten(ctx context.Context, rows []Row) error {
	var titles []string
	var asked []*Row
	for i, row := range rows {
		if !row.Confirmed && l.inIndex(row.Title) {
			titles, asked = append(titles, row.Title), append(asked, &rows[i])
		}
	}
	if len(titles) == 0 {
		return nil
	}
	explained, err := l.answers.ExplainAll(ctx, titles)
	for i, a := range explained {
		written := slices.Contains(a.Reasons, answer.Reason{Code: answer.EditorsWrote})
		asked[i].Confirmed = written && a.Match == asked[i].Match
	}
	return err
}

// inIndex reports whether the index has answered a title, if only with no match.
func (l *Lister) inIndex(title string) bool {
	if l.answers == nil {
		return false
	}
	source := l.Matcher.Index.Pair.Source
	return source.Lookup(title) != graph.None && !draft.Exists(source, title)
}

// search matches, through the API, the titles that neither editors nor the
// index have answered, for as long as the requests last.
func (l *Lister) search(ctx context.Context, batch []candidate) (map[string]answer.Answer, error) {
	found := map[string]answer.Answer{}
	var titles []string
	for _, c := range batch {
		switch row, known := l.earlier[c.title]; {
		case c.written != "" || l.verdicts.Approved(c.title) != "" || l.inIndex(c.title):
		case known && !row.Confirmed && !l.verdicts.Rejected(row.Title, row.Match):
			found[c.title] = answer.Answer{
				Title: c.title, Match: row.Match, Probability: row.Probability, Kind: answer.Template,
			}
		default:
			titles = append(titles, c.title)
		}
	}
	if len(titles) == 0 || l.requests <= 0 {
		return found, nil
	}
	finder, err := apimatch.New(l.Config, l.Source, l.Target, l.Matcher)
	if err != nil {
		return nil, err
	}
	before := l.Source.Requests() + l.Target.Requests()
	answers, err := finder.Match(mwapi.WithBudget(ctx, l.requests), titles, nil)
	l.requests -= l.Source.Requests() + l.Target.Requests() - before
	if errors.Is(err, mwapi.ErrBudget) {
		slog.WarnContext(ctx, "the wanted lists leave out titles that there were no requests left to match",
			"setting", "fresh.requests")
		l.requests, err = 0, nil
	}
	for _, a := range answers {
		found[a.Title] = l.verdicts.Apply(a)
	}
	return found, err
}

// redirected is the most probability that a match keeps once it has become a
// redirect: its article may have moved, or been merged into a broader one.
const redirected = 0.9

// describe adds what the target wiki says of each match, and drops the rows
// whose match is gone, is no whole article, or has been translated.
func (l *Lister) describe(ctx context.Context, rows []Row) (kept []Row, _ error) {
	q := mwapi.PageQuery{Follow: true, Description: true, Langlink: graph.Language(l.Config.Source.Name)}
	pages, err := l.Target.Pages(ctx, matches(rows), q)
	if err != nil {
		return nil, err
	}
	translated, err := l.translated(ctx, pages)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		p := pages[row.Match]
		whole := !p.Missing && p.Namespace == 0 && p.Fragment == "" && !p.Disambiguation()
		if !whole || translated[p.Title] || l.verdicts.Rejected(row.Title, p.Title) {
			continue
		}
		if p.Via != "" {
			row.Confirmed, row.Probability = false, min(row.Probability, redirected)
		}
		row.Match, row.Description, row.Size = p.Title, p.Description, p.Length
		kept = append(kept, row)
	}
	langlinks, err := l.Target.LanglinkCounts(ctx, matches(kept))
	for i, row := range kept {
		kept[i].Languages = 1 + langlinks[row.Match]
	}
	return kept, err
}

func matches(rows []Row) (titles []string) {
	for _, row := range rows {
		titles = append(titles, row.Match)
	}
	return titles
}

// translated tells which target articles have a local version. A langlink to a
// section or a redirect leaves the article still to be written.
func (l *Lister) translated(ctx context.Context, pages map[string]mwapi.Page) (map[string]bool, error) {
	var titles []string
	for _, p := range pages {
		if !strings.Contains(p.Langlink(), "#") {
			titles = append(titles, p.Langlink())
		}
	}
	locals, err := l.Source.Pages(ctx, titles, mwapi.PageQuery{})
	translated := map[string]bool{}
	for _, p := range pages {
		local := locals[p.Langlink()]
		translated[p.Title] = local.ID != 0 && !local.Redirect
	}
	return translated, err
}
