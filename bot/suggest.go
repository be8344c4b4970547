package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/apimatch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/draft"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verdict"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// A Draft is a text whose red links are to be matched.
type Draft struct {
	// Page is a title of any namespace, whose text is fetched. Without it, Text is used.
	Page, Text string
	// Original is the target wiki's article that the text translates, if any.
	Original string
	// Offline asks no wiki: the index says which links are red, and answers them.
	Offline bool
}

// Suggestions are the matches for a draft.
type Suggestions struct {
	Text string
	// Answers has one for each red title, the likeliest first. That of a title
	// with no candidate has only its Title.
	Answers []answer.Answer
	// Unfinished counts the titles that the budget of requests did not reach.
	Unfinished int
	Requests   int
	Trained    bool

	page, language string
	profile        *profile.Profile
}

// Suggest matches a draft's red links, and leaves out what editors have
// rejected. When the budget of mwapi.WithBudget ends, it gives what it has
// along with the error.
func Suggest(ctx context.Context, c *config.Config, d Draft) (*Suggestions, error) {
	m, err := openIndex(ctx, c, d.Offline)
	if err != nil {
		return nil, err
	}
	if m != nil {
		defer m.Close()
	}
	s := &Suggestions{Text: d.Text, language: graph.Language(c.Target.Name)}
	if d.Offline {
		err = s.fromIndex(ctx, c, m, d)
	} else {
		err = s.fromWikis(ctx, c, m, d)
	}
	verdicts, unread := verdict.Load(ctx, c)
	if unread != nil {
		slog.WarnContext(ctx, "going on without the editors' decisions", "cause", unread)
	}
	decided := verdict.NewSet(verdicts)
	for i, a := range s.Answers {
		s.Answers[i] = decided.Apply(a)
	}
	slices.SortStableFunc(s.Answers, func(a, b answer.Answer) int { return cmp.Compare(b.Probability, a.Probability) })
	return s, err
}

// openIndex opens the data folder. Unless it is needed, a folder with no index
// for the config's wikis gives nil.
func openIndex(ctx context.Context, c *config.Config, needed bool) (*matcher.Matcher, error) {
	m, err := matcher.Open(ctx, c.Data)
	if errors.Is(err, index.ErrNoIndex) && !needed {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	mismatch := c.CheckIndex(m.Index.Source.Wiki, m.Index.Target.Wiki)
	switch {
	case mismatch == nil:
		return m, nil
	case needed:
		return nil, errors.Join(mismatch, m.Close())
	}
	return nil, m.Close()
}

func (s *Suggestions) fromIndex(ctx context.Context, c *config.Config, m *matcher.Matcher, d Draft) (err error) {
	if d.Page != "" {
		return fmt.Errorf("there is no file %q, and a page cannot be read without the wiki", d.Page)
	}
	if s.profile, err = c.BuiltinProfile(); err != nil {
		return err
	}
	page := matcher.Draft{Around: draft.Around(s.profile.Site(), d.Text)}
	if d.Original != "" {
		if page.Original, err = draft.Original(m.Index.Pair.Target, d.Original); err != nil {
			return err
		}
	}
	blue, red := draft.Split(m.Index.Pair.Source, draft.Links(s.profile.Site(), d.Text))
	page.Links = blue
	answers, err := m.MatchDraft(ctx, page, red)
	s.Answers, s.Trained = draft.ForEach(red, answers), true
	return err
}

func (s *Suggestions) fromWikis(ctx context.Context, c *config.Config, m *matcher.Matcher, d Draft) error {
	source, target, err := c.Clients()
	if err != nil {
		return err
	}
	defer func() { s.Requests = source.Requests() + target.Requests() }()
	finder, err := apimatch.New(c, source, target, m)
	if err != nil {
		return err
	}
	if s.profile, err = c.Profile(ctx, source); err != nil {
		return err
	}
	live := apimatch.Draft{Original: draft.TypedTitle(d.Original, s.language)}
	if d.Page == "" {
		live.Links = draft.Links(s.profile.Site(), d.Text)
	} else {
		if live.Page, err = finder.Page(ctx, draft.Unwrap(d.Page)); err != nil {
			return err
		}
		s.page, s.Text = live.Page.Title, live.Page.Latest().Text()
	}
	live.Around = draft.Around(s.profile.Site(), s.Text)
	found, err := finder.MatchDraft(ctx, live)
	s.Answers, s.Unfinished, s.Trained = draft.ForEach(found.Red, found.Answers), found.Unfinished, finder.Trained()
	return err
}

// Template is the ready call for a likely answer, or "".
func (s *Suggestions) Template(a answer.Answer) string {
	return draft.Template(s.profile, s.language, a)
}

// A Left is a red link that a rewrite did not change.
type Left struct {
	Line   int // 0 if the link comes from a template
	Title  string
	Reason string
}

// Rewrite puts the answers from some probability up into the text.
func (s *Suggestions) Rewrite(least float64, words *message.Catalog) (text string, changed int, left []Left) {
	r := rewrite.Rewriter{Profile: s.profile, Language: s.language, Page: s.page}
	result := draft.Rewrite(r, s.Text, s.Answers, least)
	explain, typed, cursor := draft.Explainer(words, s.Answers), map[string]bool{}, draft.Cursor{Text: s.Text}
	for _, edit := range result.Edits {
		typed[edit.Title] = true
	}
	for _, skip := range result.Skips {
		line, _ := cursor.Move(skip.Offset)
		typed[skip.Title], left = true, append(left, Left{line, skip.Title, explain(skip)})
	}
	for _, a := range s.Answers {
		if !typed[a.Title] {
			left = append(left, Left{0, a.Title, explain(rewrite.Skip{Title: a.Title, Reason: rewrite.NotTyped})})
		}
	}
	return rewrite.Apply(s.Text, result.Edits), len(result.Edits), left
}
