package night

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify/wikidata"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// excerptLength bounds a row's sentence and its openings, in letters.
const excerptLength = 240

// A draft is a proposal on its way through the live check.
type draft struct {
	*proposal.Proposal
	answer  answer.Answer
	dropped string        // why, if it was
	rest    time.Duration // if not recheck
}

func standing(drafts []*draft) []*draft {
	return slices.DeleteFunc(slices.Clone(drafts), func(d *draft) bool { return d.dropped != "" })
}

// check makes proposals of the answers that are still true on the wikis.
func (n *night) check(ctx context.Context, answers []answer.Answer, in *intake) error {
	drafts := make([]*draft, len(answers))
	for i, a := range answers {
		drafts[i] = &draft{Proposal: proposal.From(a, n.Now()), answer: a}
	}
	if err := n.checkPages(ctx, drafts); err != nil {
		return err
	}
	n.askWikidata(ctx, standing(drafts))
	redLinks := slices.DeleteFunc(standing(drafts), func(d *draft) bool { return d.Kind == answer.Connect })
	if err := n.findArticles(ctx, redLinks, in); err != nil {
		return err
	}
	for _, d := range drafts {
		if d.dropped != "" {
			n.dropped++
			n.Log.Debug("dropped", "title", d.Title, "match", d.Match, "why", d.dropped)
			in.change.Skips[proposal.KeyOf(d.Kind, d.Title)] = n.Now().Add(cmp.Or(d.rest, recheck))
			continue
		}
		if d.Kind == answer.Template {
			deletions, err := n.Source.LogEvents(ctx, "delete", d.Title, 1)
			if err != nil {
				return err
			}
			d.Evidence.Deleted = len(deletions) > 0
		}
		in.fresh = append(in.fresh, d.Proposal)
	}
	return nil
}

// askWikidata comes after checkPages, so that it judges what would be posted.
func (n *night) askWikidata(ctx context.Context, drafts []*draft) {
	answers := make([]answer.Answer, len(drafts))
	for i, d := range drafts {
		if answers[i] = d.answer; d.Kind == answer.Local {
			answers[i].Kind, answers[i].Local = answer.Local, d.Match
		} else {
			answers[i].Match = d.Match
		}
	}
	for i, finding := range n.wikidata.Check(ctx, answers) {
		d := drafts[i]
		d.Evidence.Agrees = finding.Verdict == wikidata.Agrees
		if d.Kind != answer.Local {
			d.Evidence.MatchItem = cmp.Or(d.Evidence.MatchItem, finding.Item)
		}
		if finding.Verdict == wikidata.Contradicts {
			d.dropped = "Wikidata points to " + finding.Other
		}
	}
}

// checkPages looks at each title and its match. A match that has been
// translated meanwhile makes the proposal one to mend the link.
func (n *night) checkPages(ctx context.Context, drafts []*draft) error {
	if len(drafts) == 0 {
		return nil
	}
	proposals := make([]*proposal.Proposal, len(drafts))
	for i, d := range drafts {
		proposals[i] = d.Proposal
	}
	facts, err := verify.Look(ctx, n.Desk, proposals, true)
	if err != nil {
		return err
	}
	var translated []*draft
	for _, d := range drafts {
		switch f := facts[d.Proposal]; {
		case f.Achieved:
			d.dropped = "already done"
		case f.Cause == proposal.Translated && d.Kind == answer.Template:
			d.Kind, d.Match = answer.Local, f.Match.Langlink()
			d.Evidence.Reasons = append(d.Evidence.Reasons, answer.Reason{Code: answer.Translated, Source: d.Match})
			translated = append(translated, d)
		case f.Cause != "":
			d.dropped = string(f.Cause)
		default:
			n.describe(d.Proposal, f)
		}
	}
	return n.checkPages(ctx, translated)
}

func (n *night) describe(p *proposal.Proposal, f verify.Facts) {
	e := &p.Evidence
	p.Match, p.ChangesFor, e.MatchItem = f.Match.Title, f.Match.Title, f.Match.Item()
	scan := wikitext.BuiltinSite(n.Style.Target).Scan
	if p.Kind == answer.Local {
		scan = n.Style.Profile.Scan
	}
	e.Description = f.Match.Description
	e.Opening = strings.Clone(scan(f.Match.Latest().Text()).Opening(excerptLength))
	if p.Kind == answer.Connect {
		e.TitleItem = f.Title.Item()
		e.TitleOpening = strings.Clone(n.Style.Profile.Scan(f.Title.Latest().Text()).Opening(excerptLength))
	}
	e.Protected = p.Kind == answer.Template && slices.ContainsFunc(f.Title.Protection, func(p mwapi.Protection) bool { return p.Type == "create" })
}
