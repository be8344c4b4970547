package web

import (
	"cmp"
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/draft"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// tooMany is why the links past the first maxRed red titles are left.
const tooMany rewrite.Reason = "too-many"

type rewriteRequest struct {
	Text           *string  `json:"text"`
	Page           string   `json:"page"`
	From           string   `json:"from"`
	Titles         []string `json:"titles"`
	MinProbability *float64 `json:"min_probability"`
	Budget         *int     `json:"budget"`
}

type rewriteReply struct {
	about
	Text    string    `json:"text"`
	Changes []change  `json:"changes"`
	Skipped []skipped `json:"skipped"`
	Results []result  `json:"results"`
}

// A place is where a link stands in the request's text.
type place struct {
	Offset int    `json:"offset"` // in UTF-16 units, as JavaScript counts
	Line   int    `json:"line"`
	Title  string `json:"title"`
}

type change struct {
	place
	Old string `json:"old"`
	New string `json:"new"`
}

type skipped struct {
	place
	Reason      rewrite.Reason `json:"reason"`
	Explanation string         `json:"explanation"`
}

func (in rewriteRequest) check() error {
	switch {
	case in.Text == nil:
		return badRequest("the request has no text")
	case len(*in.Text) > maxText:
		return tooLarge("a text may have %d MiB", maxText>>20)
	case in.MinProbability != nil && (*in.MinProbability < 0 || *in.MinProbability > 1):
		return badRequest("min_probability is from 0 to 1")
	}
	return nil
}

func (v *view) rewrite(ctx context.Context, in rewriteRequest) (*rewriteReply, error) {
	if err := in.check(); err != nil {
		return nil, err
	}
	page, err := v.draft(ctx, in.Page, in.From)
	if err != nil {
		return nil, err
	}
	done, err := v.takeTurn(ctx)
	if err != nil {
		return nil, err
	}
	defer done()
	var red []string
	page.Links, red = v.split(draft.Links(v.profile.Site(), *in.Text), in.Titles)
	page.Around = draft.Around(v.profile.Site(), *in.Text)
	asked := red[:min(len(red), maxRed)]
	ranked, err := v.matcher.MatchDraft(ctx, page, asked)
	if err != nil {
		return nil, err
	}
	out := &rewriteReply{about: v.about(), Changes: []change{}, Skipped: []skipped{}, Results: []result{}}
	answers := draft.ForEach(red, ranked)
	for i := range asked {
		answers[i] = v.verdicts.Apply(answers[i])
		out.Results = append(out.Results, v.result(answers[i], true))
	}
	least := answer.Confident
	if in.MinProbability != nil {
		least = *in.MinProbability
	}
	r := rewrite.Rewriter{Profile: v.profile, Language: v.language, Page: page.Article}
	if in.Budget != nil {
		r.Budget = cmp.Or(*in.Budget, -1) // to the rewriter, 0 is the default
	}
	edited := draft.Rewrite(r, *in.Text, answers, least)
	if len(edited.Edits)+len(edited.Skips) > maxLinks {
		return nil, tooLarge("a text may have %d red links", maxLinks)
	}
	v.report(out, *in.Text, edited, answers)
	return out, nil
}

// split parts a text's links into blue and red. The caller's list of red titles,
// if there is one, is newer than the index.
func (v *view) split(links, listed []string) (blue, red []string) {
	if listed == nil {
		return draft.Split(v.matcher.Index.Pair.Source, links)
	}
	isRed := map[string]bool{}
	for _, typed := range listed {
		title, _ := v.article(typed)
		isRed[title] = true
	}
	red = slices.DeleteFunc(slices.Clone(links), func(title string) bool { return !isRed[title] })
	return slices.DeleteFunc(links, func(title string) bool { return isRed[title] }), red
}

func (v *view) report(out *rewriteReply, text string, r rewrite.Result, answers []answer.Answer) {
	out.Text = rewrite.Apply(text, r.Edits)
	cursor := draft.Cursor{Text: text}
	at := func(offset int, title string) place {
		line, index := cursor.Move(offset)
		return place{index, line, title}
	}
	for _, edit := range r.Edits {
		out.Changes = append(out.Changes, change{at(edit.Offset, edit.Title), edit.Old, edit.New})
	}
	unasked := map[string]bool{}
	for _, a := range answers[len(out.Results):] {
		unasked[a.Title] = true
	}
	cursor = draft.Cursor{Text: text}
	explain := draft.Explainer(v.words, answers)
	for _, skip := range r.Skips {
		if unasked[skip.Title] {
			skip.Reason = tooMany
		}
		out.Skipped = append(out.Skipped, skipped{at(skip.Offset, skip.Title), skip.Reason, explain(skip)})
	}
}
