package night

import (
	"context"
	"maps"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/edit"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

const (
	maxArticles = 50 // that a row shows; the rest may get a row once it is done
	maxNavboxes = 5
	maxRead     = 60 // linking articles whose text is read for one title
)

// findArticles reads the pages that link to each title, and keeps those that
// hold the link in their own text.
func (n *night) findArticles(ctx context.Context, drafts []*draft, in *intake) error {
	titles := make([]string, len(drafts))
	for i, d := range drafts {
		titles[i] = d.Title
	}
	linkers, err := n.Source.Linkers(ctx, titles, wikitext.NamespaceArticle, wikitext.NamespaceTemplate)
	if err != nil {
		return err
	}
	// A few titles at a time, since their articles' texts are held together.
	for group := range slices.Chunk(drafts, 10) {
		if err := n.readLinkers(ctx, group, linkers, in); err != nil {
			return err
		}
	}
	return nil
}

// A reading is the pages to read for one draft.
type reading struct {
	articles, templates []string
	past                []*proposal.Proposal // the done proposals of the same title
}

func (n *night) readLinkers(ctx context.Context, drafts []*draft, linkers map[string][]mwapi.Link, in *intake) error {
	readings := make([]reading, len(drafts))
	var titles []string
	for i, d := range drafts {
		past, err := n.Store.About(ctx, d.Title)
		if err != nil {
			return err
		}
		readings[i] = d.plan(linkers[d.Title], past)
		titles = slices.Concat(titles, readings[i].articles, readings[i].templates)
		for _, p := range readings[i].past {
			for _, a := range p.Articles {
				titles = append(titles, a.Title)
			}
		}
	}
	pages, err := n.Source.Pages(ctx, titles, mwapi.PageQuery{Text: true})
	if err != nil {
		return err
	}
	for i, d := range drafts {
		n.recall(d, readings[i].past, pages, in)
		if d.dropped == "" {
			n.illustrate(d, readings[i], pages)
		}
	}
	return nil
}

// plan puts the articles that the matcher judged by first, and leaves out those
// that an editor has already decided on.
func (d *draft) plan(links []mwapi.Link, past []*proposal.Proposal) (r reading) {
	linking := map[string]bool{}
	for _, link := range links {
		if link.Namespace == wikitext.NamespaceArticle {
			linking[link.Title] = true
		} else if len(r.templates) < 2*maxNavboxes {
			r.templates = append(r.templates, link.Title)
		}
	}
	d.Linking = len(linking)
	for _, p := range past {
		if p.Status == proposal.Done && proposal.KeyOf(p.Kind, p.Title) == proposal.KeyOf(d.Kind, d.Title) {
			r.past = append(r.past, p)
			for _, a := range p.Articles {
				delete(linking, a.Title)
			}
		}
	}
	for _, title := range slices.Concat(d.answer.Linkers, slices.Sorted(maps.Keys(linking))) {
		if linking[title] && len(r.articles) < maxRead {
			r.articles = append(r.articles, title)
			delete(linking, title)
		}
	}
	return r
}

// recall drops a draft whose match editors have corrected before, or whose edit
// has been taken back since the bot stopped watching it.
func (n *night) recall(d *draft, past []*proposal.Proposal, pages map[string]mwapi.Page, in *intake) {
	for _, p := range past {
		if p.Match == d.Match && p.Target() != p.Match {
			d.dropped, d.rest = "an editor corrected this match", recheckLasting
		}
		for _, a := range p.Articles {
			if state, _ := edit.Inspect(n.Style, p, a.Title, pages[a.Title].Latest().Text()); a.Mended && state == edit.Red {
				d.dropped = "an earlier edit was reverted"
				if i := slices.IndexFunc(n.Live, func(live *proposal.Proposal) bool { return live.ID == p.ID }); i >= 0 {
					p = n.Live[i]
				} else {
					n.Live = append(n.Live, p)
				}
				revert := p.Reversal(a.Title, "", 0, n.Now())
				p.Decide(revert, n.Now())
				p.Settled = false // its archive must be saved again
				in.change.Proposals, in.change.Decisions = append(in.change.Proposals, p), append(in.change.Decisions, revert)
				return
			}
		}
	}
}

func (n *night) illustrate(d *draft, r reading, pages map[string]mwapi.Page) {
	fromProse, supplied := false, 0
	for _, title := range r.articles {
		latest := pages[title].Latest()
		state, edits := edit.Inspect(n.Style, d.Proposal, title, latest.Text())
		switch {
		case state == edit.Mended:
			d.Linking--
		case state == edit.Absent:
			supplied++
		case len(d.Articles) < maxArticles:
			safe := edit.InText(edits)
			d.Articles = append(d.Articles, proposal.Article{
				Title: title, Revision: latest.ID, Changes: edit.Changes(latest.Text(), safe), InTemplate: len(safe) < len(edits),
			})
			if !fromProse {
				fromProse = n.quote(d.Proposal, title, latest.Text())
			}
		}
	}
	for _, title := range r.templates {
		if supplied > 0 && len(d.Navboxes) < maxNavboxes && edit.Holds(n.Style, d.Title, pages[title].Latest().Text()) {
			d.Navboxes = append(d.Navboxes, title)
		}
	}
	if len(d.Articles)+len(d.Navboxes) == 0 {
		if d.dropped = string(proposal.Unlinked); len(r.articles)+len(r.past) > 0 {
			d.rest = recheckLasting
		}
	}
}

// quote keeps the longest sentence around the link so far, and reports whether
// it is long enough to tell what the link means.
func (n *night) quote(p *proposal.Proposal, article, text string) bool {
	const telling = 60 // bytes
	best := &p.Evidence.Excerpt
	page := n.Style.Profile.Scan(text)
	for link := range page.Links() {
		if link.Title.Name != p.Title || !link.Title.IsArticle() {
			continue
		}
		before, shown, after := page.Excerpt(link.Start, excerptLength)
		if best.Article == "" || len(before)+len(after) > len(best.Before)+len(best.After) {
			*best = proposal.Excerpt{Article: article, Before: strings.Clone(before), Link: strings.Clone(shown), After: strings.Clone(after)}
		}
		if len(best.Before)+len(best.After) >= telling {
			return true
		}
	}
	return false
}
