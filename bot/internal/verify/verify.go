// Package verify is the live check: it compares proposals with the two wikis as
// they are now. [Checker.Admit] makes proposals of the answers that are still
// true, and [Checker.Recheck] follows those that exist, through the same facts.
//
// It believes the wikis and not its own memory, so an edit counts the same
// whether an editor made it, or the bot just before it was killed. It saves
// nothing: what it finds, it returns.
package verify

import (
	"context"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify/wikidata"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// A Checker is what the check works with. It only reads the job's store.
type Checker struct {
	*job.Job
	Exclusions review.Exclusions
	Wikidata   *wikidata.Checker // may be nil
	// MeansNamesake, if set, tells from the words around a link that it does not mean a match.
	MeansNamesake func(title, match, around string) bool
}

// facts are the two pages of a proposal, as they are now.
type facts struct {
	title, match mwapi.Page // the match is past any redirect
	// version is the match's own article on the source wiki, if it has one.
	version string
	// cause says why the proposal cannot be used, if it cannot.
	cause proposal.Cause
}

// look fetches the facts of proposals; in full, also what a row shows.
func (c Checker) look(
	ctx context.Context, proposals []*proposal.Proposal, full bool,
) (map[*proposal.Proposal]facts, error) {
	var titles, local, foreign []string
	proposals = slices.DeleteFunc(slices.Clone(proposals), func(p *proposal.Proposal) bool {
		return p.Kind == proposal.Upkeep || p.Kind == proposal.Batch
	})
	for _, p := range proposals {
		titles = append(titles, p.Title)
		if p.Kind == answer.Local {
			local = append(local, p.Target())
		} else {
			foreign = append(foreign, p.Target())
		}
	}
	here, err := c.Source.Pages(ctx, titles, mwapi.PageQuery{Langlink: c.Style.Target, Text: full, Protection: full})
	if err != nil {
		return nil, err
	}
	query := mwapi.PageQuery{Follow: true, Text: full, Description: full, Langlink: c.Style.Target}
	locals, err := c.Source.Pages(ctx, local, query)
	if err != nil {
		return nil, err
	}
	query.Langlink = c.Style.Profile.Site().Language()
	foreigners, err := c.Target.Pages(ctx, foreign, query)
	if err != nil {
		return nil, err
	}
	versions, err := c.versions(ctx, foreigners)
	found := map[*proposal.Proposal]facts{}
	for _, p := range proposals {
		f := facts{title: here[p.Title], match: foreigners[p.Target()]}
		f.version = versions[f.match.Title]
		if p.Kind == answer.Local {
			f.match, f.version = locals[p.Target()], ""
		}
		f.cause = c.judge(p, f)
		found[p] = f
	}
	return found, err
}

// versions finds the local articles of foreign ones. An interlanguage link to a
// section or a redirect usually leads to a broader subject, so it counts only if
// the article at its end links back, as after a move.
func (c Checker) versions(ctx context.Context, foreign map[string]mwapi.Page) (map[string]string, error) {
	var titles []string
	for _, page := range foreign {
		titles = append(titles, page.Langlink())
	}
	pages, err := c.Source.Pages(ctx, titles, mwapi.PageQuery{Follow: true, Langlink: c.Style.Target})
	versions := map[string]string{}
	for _, page := range foreign {
		local := pages[page.Langlink()]
		whole := local.Via == "" && !strings.Contains(page.Langlink(), "#")
		switch {
		case page.Langlink() == "":
		case local.Missing && whole:
			versions[page.Title] = page.Langlink()
		case whole || local.Fragment == "" && local.Langlink() == page.Title:
			versions[page.Title] = local.Title
		}
	}
	return versions, err
}

func (c Checker) judge(p *proposal.Proposal, f facts) proposal.Cause {
	title, match, connect := f.title, f.match, p.Kind == answer.Connect
	switch {
	case connect && (title.Langlink() == match.Title || f.version == p.Title), !connect && !title.Missing:
		return proposal.Exists
	case title.Invalid || title.Namespace != 0, connect && (title.Missing || title.Redirect || title.Langlink() != ""):
		return proposal.Unlinked
	case c.Exclusions.Has(p.Title):
		return proposal.Excluded
	case match.Missing:
		return proposal.Missing
	case match.Fragment != "" || match.Namespace != 0 || match.Redirect:
		return proposal.Section
	case match.Disambiguation() != (connect && title.Disambiguation()):
		return proposal.Disambiguation
	case f.version != "" && f.version != p.Title:
		return proposal.Translated
	}
	return ""
}
