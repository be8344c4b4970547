package web

import (
	"context"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/draft"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

type matchRequest struct {
	Titles  []string `json:"titles"`
	Article string   `json:"article"`
	From    string   `json:"from"`
	Explain bool     `json:"explain"`
	Red     bool     `json:"red"`
}

func matchQuery(r *http.Request) (in matchRequest, _ error) {
	values, err := query(r)
	if err != nil {
		return in, err
	}
	in.Article, in.From = values.Get("article"), values.Get("from")
	for _, titles := range values["title"] {
		in.Titles = append(in.Titles, strings.Split(titles, "|")...) // as in MediaWiki's API
	}
	for name, flag := range map[string]*bool{"explain": &in.Explain, "red": &in.Red} {
		if values.Has(name) {
			if *flag, err = strconv.ParseBool(values.Get(name)); err != nil {
				return in, badRequest("%s is true or false", name)
			}
		}
	}
	return in, nil
}

// about says which data a reply comes from.
type about struct {
	Source string `json:"source"`
	Target string `json:"target"`
	Dump   string `json:"dump"`
}

func (v *view) about() about {
	x := v.matcher.Index
	return about{x.Source.Wiki, x.Target.Wiki, x.Source.Date}
}

type matchReply struct {
	about
	Results []result `json:"results"`
}

// The statuses of a result.
const (
	matched   = "matched"
	unmatched = "unmatched"
	exists    = "exists"
	invalid   = "invalid"
)

type result struct {
	Title       string        `json:"title"`
	Status      string        `json:"status"`
	Match       string        `json:"match,omitempty"`
	Probability float64       `json:"probability,omitempty"`
	Confident   bool          `json:"confident,omitempty"`
	Kind        answer.Kind   `json:"kind,omitempty"`
	Local       string        `json:"local,omitempty"`
	Flags       []answer.Flag `json:"flags,omitempty"`
	Template    string        `json:"template,omitempty"`
	Linking     int           `json:"linking,omitempty"`

	Linkers []string `json:"linkers,omitempty"`
	Reasons []string `json:"reasons,omitempty"`
	Doubts  []string `json:"doubts,omitempty"`
	Rivals  []rival  `json:"rivals,omitempty"`
}

type rival struct {
	Match       string   `json:"match"`
	Probability float64  `json:"probability"`
	Reasons     []string `json:"reasons,omitempty"`
}

func (v *view) match(ctx context.Context, in matchRequest) (*matchReply, error) {
	switch {
	case len(in.Titles) == 0:
		return nil, badRequest("name at least one title")
	case len(in.Titles) > maxTitles:
		return nil, tooLarge("a request may name %d titles", maxTitles)
	}
	page, err := v.draft(ctx, in.Article, in.From)
	if err != nil {
		return nil, err
	}
	out := &matchReply{v.about(), make([]result, len(in.Titles))}
	var red []string
	for i, typed := range in.Titles {
		title, ok := v.article(typed)
		switch {
		case !ok:
			out.Results[i] = result{Title: typed, Status: invalid}
		case !in.Red && draft.Exists(v.matcher.Index.Pair.Source, title):
			out.Results[i] = result{Title: title, Status: exists}
		default:
			out.Results[i].Title, red = title, append(red, title)
		}
	}
	slices.Sort(red)
	answers, err := v.answer(ctx, slices.Compact(red), page, in)
	if err != nil {
		return nil, err
	}
	for i, r := range out.Results {
		if r.Status == "" {
			a := answers[r.Title]
			a.Title = r.Title
			out.Results[i] = v.result(v.verdicts.Apply(a), in.Explain)
		}
	}
	return out, nil
}

// article normalises a title of the source wiki, which may be typed as a link.
func (v *view) article(typed string) (string, bool) {
	return v.profile.Site().Article(draft.Unwrap(typed))
}

// draft describes the page that a request's titles stand in.
func (v *view) draft(ctx context.Context, page, from string) (d matcher.Draft, err error) {
	if title, ok := v.article(page); ok {
		d.Article = title
	}
	if strings.TrimSpace(from) != "" {
		d.Original, d.OriginalLinks, err = v.original(ctx, from)
	}
	return d, err
}

// answer takes the stored answers where they hold, and ranks the other titles.
func (v *view) answer(
	ctx context.Context, titles []string, page matcher.Draft, in matchRequest,
) (map[string]answer.Answer, error) {
	answers := make(map[string]answer.Answer, len(titles))
	holds := v.storedHolds(page, in)
	var stored, unknown []string
	for _, title := range titles {
		if a, ok := holds(title); ok {
			answers[title], stored = a, append(stored, title)
		} else {
			unknown = append(unknown, title)
		}
	}
	if len(unknown) == 0 && !in.Explain {
		return answers, nil
	}
	done, err := v.takeTurn(ctx)
	if err != nil {
		return nil, err
	}
	defer done()
	ranked, err := v.matcher.MatchDraft(ctx, page, unknown)
	if in.Explain && err == nil && len(stored) > 0 {
		var explained []answer.Answer
		explained, err = v.answers.ExplainAll(ctx, stored)
		ranked = append(ranked, explained...)
	}
	for _, a := range ranked {
		answers[a.Title] = a
	}
	return answers, err
}

const (
	// checkedTitles is the most titles for which a request always gets each
	// checked against its page, which takes several rankings a title.
	checkedTitles = 10
	// unchecked flags an answer that other pages have made confident, and that
	// this page has not been checked against. It is at most uncheckedAtMost likely.
	unchecked       answer.Flag = "unchecked"
	uncheckedAtMost             = 0.9
)

// storedHolds returns a function that gives a title's stored answer, and reports
// whether that will do for a page. It never does if the page is new to the title.
// Where other pages have made the answer, and this one's version does not link
// to the match, it may mean a namesake: the title is ranked again, or flagged.
func (v *view) storedHolds(page matcher.Draft, in matchRequest) func(string) (answer.Answer, bool) {
	source, target := v.matcher.Index.Pair.Source, v.matcher.Index.Pair.Target
	article, thorough := source.Lookup(page.Article), in.Explain || len(in.Titles) <= checkedTitles
	var linkers, linksThere []graph.ID
	if article != graph.None && source.Counterpart(article) != graph.None {
		linksThere = target.Links(source.Counterpart(article), nil)
	}
	agrees := func(match string) bool {
		_, found := slices.BinarySearch(linksThere, target.Lookup(match))
		return found
	}
	return func(title string) (a answer.Answer, _ bool) {
		id := source.Lookup(title)
		if v.answers == nil || in.From != "" || id == graph.None || int(id) < source.Articles() {
			return a, false
		}
		a, _ = v.answers.Of(title)
		if in.Article == "" {
			return a, true
		}
		linkers = source.Linkers(id, linkers[:0])
		if _, links := slices.BinarySearch(linkers, article); !links {
			return a, false
		}
		if len(linkers) > 1 && a.Probability >= answer.Confident && !agrees(a.Match) {
			a.Probability, a.Flags = uncheckedAtMost, append(a.Flags, unchecked)
			return a, !thorough
		}
		return a, !thorough || !slices.Contains(a.Flags, answer.Ambiguous)
	}
}

func (v *view) result(a answer.Answer, explain bool) result {
	const shownLinkers = 10
	r := result{
		Title: a.Title, Status: matched, Match: a.Match, Probability: rounded(a.Probability),
		Confident: rounded(a.Probability) >= answer.Confident, Kind: a.Kind, Local: a.Local, Flags: a.Flags,
		Template: draft.Template(v.profile, v.language, a), Linking: a.Linking,
	}
	if a.Match == "" && a.Local == "" {
		r.Status, r.Kind = unmatched, ""
	}
	if !explain {
		return r
	}
	r.Linkers, r.Reasons = a.Linkers[:min(len(a.Linkers), shownLinkers)], v.reasons(a.Reasons)
	for _, flag := range a.Flags {
		r.Doubts = append(r.Doubts, v.words.Flag(flag))
	}
	for _, other := range a.Rivals {
		r.Rivals = append(r.Rivals, rival{other.Match, rounded(other.Probability), v.reasons(other.Reasons)})
	}
	return r
}

func (v *view) reasons(reasons []answer.Reason) (worded []string) {
	for _, reason := range reasons {
		worded = append(worded, v.words.Reason(reason))
	}
	return worded
}

// rounded goes down to four places, so that no answer becomes confident by it.
func rounded(probability float64) float64 { return math.Floor(probability*1e4) / 1e4 }
