package verify

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/edit"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/upkeep"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// UpkeepOptions are those that every call of package upkeep needs.
func (c Checker) UpkeepOptions() upkeep.Options {
	return upkeep.Options{
		Source: c.Source, Target: c.Target, Profile: c.Style.Profile, Language: c.Style.Target, Now: c.Now(),
	}
}

// Subject shortens a finding's key, for the store and the row.
func Subject(key string) string { return fmt.Sprintf("%.10x", sha256.Sum256([]byte(key))) }

// AdmitFindings makes proposals of upkeep's findings, which are checked live already.
func (c Checker) AdmitFindings(ctx context.Context, findings []upkeep.Finding) (Admission, error) {
	r := &round{Checker: c, now: c.Now()}
	var proposals []*proposal.Proposal
	skips := map[proposal.Key]time.Time{}
	for _, f := range findings {
		p := &proposal.Proposal{
			Kind: proposal.Upkeep, Title: f.Name(), Match: f.Language + ":" + f.Foreign, Subject: Subject(f.Key()),
			Repair: f.Repair, Wait: f.Wait, Linking: len(f.Articles), Status: proposal.Open, Created: r.now,
			Updated: r.now,
		}
		switch {
		case f.Repair == nil:
		case f.Repair.Action == rewrite.Relink:
			p.Match = f.Repair.To
		case f.Repair.Corrected(p.Title).Action == rewrite.Retarget:
			p.Match = strings.TrimPrefix(f.Language+":"+cmp.Or(f.Repair.To, f.Foreign), c.Style.Target+":")
		}
		past, err := c.Store.About(ctx, p.Title)
		if err != nil {
			return Admission{}, err
		}
		for _, title := range f.Articles {
			spared := func(old *proposal.Proposal) bool {
				a := old.Article(title)
				return old.Key() == p.Key() && a != nil && a.SparedByEditor()
			}
			if len(p.Articles) < maxArticles && !slices.ContainsFunc(past, spared) {
				p.Articles = append(p.Articles, proposal.Article{Title: title})
			}
		}
		p.Evidence.Worded, f.Articles = f.Text(c.Style.Messages), nil
		if p.Finding, err = json.Marshal(f); err != nil {
			return Admission{}, err
		}
		if c.Exclusions.Has(p.Title) || len(p.Articles) == 0 {
			skips[p.Key()] = r.now.Add(restDropped)
		} else {
			proposals = append(proposals, p)
		}
	}
	return Admission{Proposals: proposals, Update: proposal.Update{Skips: skips}}, r.checkArticles(ctx, proposals)
}

// AnswerOf is a finding of the cause [upkeep.Created] as a batch lists it.
// The wikis themselves say that it is so, hence its probability.
func AnswerOf(f upkeep.Finding) answer.Answer {
	return answer.Answer{
		Kind: proposal.Upkeep, Title: f.Title, Match: f.Language + ":" + f.Foreign, Probability: 1, Linkers: f.Articles,
	}
}

// admitCreated makes proposals of those answers of [AnswerOf] that still hold.
func (c Checker) admitCreated(ctx context.Context, answers []answer.Answer) (Admission, error) {
	findings, dropped := make([]upkeep.Finding, len(answers)), map[string]proposal.Cause{}
	for i, a := range answers {
		language, foreign, _ := strings.Cut(a.Match, ":")
		subject := rewrite.Subject{Title: a.Title, Language: language, Foreign: foreign}
		findings[i], dropped[a.Title] = upkeep.Finding{
			Subject: subject, Cause: upkeep.Created, Articles: a.Linkers,
			Repair: &rewrite.Repair{Subject: subject, Action: rewrite.Unlink},
		}, proposal.Untrue
	}
	findings, err := upkeep.Recheck(ctx, c.UpkeepOptions(), findings)
	if err != nil {
		return Admission{}, err
	}
	admission, err := c.AdmitFindings(ctx, slices.DeleteFunc(findings, func(f upkeep.Finding) bool {
		return f.Cause == "" || !f.Wait.IsZero()
	}))
	admission.Proposals = proposal.Where(admission.Proposals, func(p *proposal.Proposal) bool {
		return slices.ContainsFunc(p.Articles, proposal.Article.Waiting)
	})
	for _, p := range admission.Proposals {
		delete(dropped, p.Title)
	}
	admission.Dropped = dropped
	return admission, err
}

// lookAtFindings adds the facts of upkeep's proposals.
func (r *round) lookAtFindings(
	ctx context.Context, proposals []*proposal.Proposal, found map[*proposal.Proposal]facts,
) error {
	var asked []*proposal.Proposal
	var findings []upkeep.Finding
	for _, p := range proposals {
		var f upkeep.Finding
		if p.Kind != proposal.Upkeep {
			continue
		}
		if json.Unmarshal(p.Finding, &f) != nil { // recovered from an archive, which does not keep it
			found[p] = facts{cause: proposal.Untrue}
			continue
		}
		if p.Repair != nil {
			repair := edit.RepairOf(p)
			f.Repair = &repair
		}
		asked, findings = append(asked, p), append(findings, f)
	}
	if len(asked) == 0 {
		return nil
	}
	findings, err := upkeep.Recheck(ctx, r.UpkeepOptions(), findings)
	if err != nil {
		return err
	}
	for i, p := range asked {
		switch f := findings[i]; {
		case r.Exclusions.Has(p.Title):
			found[p] = facts{cause: proposal.Excluded}
		case f.Cause == "":
			found[p] = facts{cause: proposal.Untrue}
		default:
			p.Wait, p.Evidence.Worded = f.Wait, cmp.Or(p.Evidence.Worded, f.Text(r.Style.Messages))
		}
	}
	return nil
}
