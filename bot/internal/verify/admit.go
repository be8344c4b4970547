package verify

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify/wikidata"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

const (
	// excerptLength bounds a row's sentence and its openings, in letters.
	excerptLength = 240
	// restDropped is how long a title rests after it has failed the check.
	restDropped = 14 * day
	// Links that are already templates, or stand in citations, stay red in every
	// dump and rank high. Checked often, they would use up each night's checks.
	restLasting = 180 * day
)

// An Admission is the outcome of the check for some answers.
type Admission struct {
	Proposals []*proposal.Proposal      // new, and not yet in Update
	Dropped   map[string]proposal.Cause // by title
	Update    proposal.Update           // the rest of what was learned
}

// A candidate is a proposal on its way through the check.
type candidate struct {
	*proposal.Proposal
	answer  answer.Answer
	exact   bool
	dropped proposal.Cause
	rest    time.Duration // if not restDropped
}

func standing(candidates []*candidate) []*candidate {
	return slices.DeleteFunc(slices.Clone(candidates), func(d *candidate) bool { return d.dropped != "" })
}

// Admit makes proposals of the answers that are still true on the wikis. It
// follows a match that has moved, or has been translated.
func (c Checker) Admit(ctx context.Context, answers []answer.Answer) (Admission, error) {
	return c.admit(ctx, answers, false)
}

// AdmitExactly is Admit for answers that nobody may look at one by one. Each
// covers only its Linkers, and is dropped if anything about it has changed.
func (c Checker) AdmitExactly(ctx context.Context, answers []answer.Answer) (Admission, error) {
	if len(answers) > 0 && answers[0].Kind == proposal.Upkeep { // a batch is of one kind
		return c.admitCreated(ctx, answers)
	}
	return c.admit(ctx, answers, true)
}

func (c Checker) admit(ctx context.Context, answers []answer.Answer, exact bool) (Admission, error) {
	r := &round{Checker: c, now: c.Now()}
	candidates := make([]*candidate, len(answers))
	for i, a := range answers {
		candidates[i] = &candidate{Proposal: proposal.From(a, r.now), answer: a, exact: exact}
		if c.IsDate(a) {
			candidates[i].dropped, candidates[i].rest = proposal.Date, restLasting
		}
	}
	type step func(context.Context, []*candidate) error
	for _, step := range []step{r.checkPages, r.askWikidata, r.findArticles, r.findDeletions} {
		if err := step(ctx, standing(candidates)); err != nil {
			return Admission{}, err
		}
	}
	admission := Admission{Dropped: map[string]proposal.Cause{}, Update: r.update}
	admission.Update.Skips = map[proposal.Key]time.Time{}
	for _, d := range candidates {
		if d.dropped == "" {
			admission.Proposals = append(admission.Proposals, d.Proposal)
			continue
		}
		slog.DebugContext(ctx, "dropped", "title", d.Title, "match", d.Match, "why", d.dropped)
		admission.Dropped[d.Title] = d.dropped
		admission.Update.Skips[d.Key()] = r.now.Add(cmp.Or(d.rest, restDropped))
	}
	return admission, nil
}

// checkPages looks at each title and its match. A match that has been
// translated meanwhile makes the proposal one to point the link there.
func (r *round) checkPages(ctx context.Context, candidates []*candidate) error {
	if len(candidates) == 0 {
		return nil
	}
	proposals := make([]*proposal.Proposal, len(candidates))
	for i, d := range candidates {
		proposals[i] = d.Proposal
	}
	found, err := r.look(ctx, proposals, true)
	if err != nil {
		return err
	}
	var translated []*candidate
	for _, d := range candidates {
		f := found[d.Proposal]
		redirected := f.match.Via != ""
		// Each redirect on the way may lead to a broader subject. An editor can judge
		// one, but a match that is local only through a redirect is too far off.
		indirect := d.Kind == answer.Local && d.Evidence.Foreign != "" && f.match.Langlink() != d.Evidence.Foreign
		switch {
		case f.cause == proposal.Translated && d.Kind == answer.Template && !redirected && !d.exact:
			d.Kind, d.Match, d.Evidence.Foreign = answer.Local, f.version, f.match.Title
			translated = append(translated, d)
		case f.cause != "":
			d.dropped = f.cause
		case redirected && (d.exact || indirect):
			d.dropped = proposal.Moved
		default:
			d.Match, d.ChangesFor = f.match.Title, f.match.Title
			r.describe(d.Proposal, f)
		}
	}
	return r.checkPages(ctx, translated)
}

// describe gives a proposal what its row shows of the two pages.
func (c Checker) describe(p *proposal.Proposal, f facts) {
	e := &p.Evidence
	scan := wikitext.BuiltinSite(c.Style.Target).Scan
	if p.Kind == answer.Local {
		scan = c.Style.Profile.Scan
	}
	e.MatchItem, e.Description = f.match.Item(), f.match.Description
	e.Opening = strings.Clone(scan(f.match.Latest().Text()).Opening(excerptLength))
	if p.Kind == answer.Connect {
		e.TitleItem = f.title.Item()
		e.TitleOpening = strings.Clone(c.Style.Profile.Scan(f.title.Latest().Text()).Opening(excerptLength))
	}
	e.Protected = p.Kind != answer.Connect &&
		slices.ContainsFunc(f.title.Protection, func(p mwapi.Protection) bool { return p.Type == "create" })
}

// askWikidata comes after checkPages, so that it judges what would be posted.
func (r *round) askWikidata(ctx context.Context, candidates []*candidate) error {
	answers := make([]answer.Answer, len(candidates))
	for i, d := range candidates {
		answers[i] = d.answer
		if d.Kind == answer.Local {
			answers[i].Kind, answers[i].Local = answer.Local, d.Match
		} else {
			answers[i].Match = d.Match
		}
	}
	for i, finding := range r.Wikidata.Check(ctx, answers) {
		d := candidates[i]
		d.Evidence.Agrees = finding.Verdict == wikidata.Agrees
		if d.Kind != answer.Local {
			d.Evidence.MatchItem = cmp.Or(d.Evidence.MatchItem, finding.Item)
		}
		if finding.Verdict == wikidata.Contradicts {
			d.dropped = proposal.Contradicted
		}
	}
	return nil
}

// findDeletions warns of a template that would invite back a deleted article.
func (r *round) findDeletions(ctx context.Context, candidates []*candidate) error {
	candidates = slices.DeleteFunc(candidates, func(d *candidate) bool { return d.Kind != answer.Template })
	var titles []string
	for _, d := range candidates {
		titles = append(titles, d.Title)
	}
	deleted, err := r.Source.Deleted(ctx, titles)
	for _, d := range candidates {
		d.Evidence.Deleted = deleted[d.Title]
		if d.exact && (d.Evidence.Deleted || d.Evidence.Protected) {
			d.dropped = proposal.Contradicted
		}
	}
	return err
}
