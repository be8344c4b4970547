package verify

import (
	"context"
	"maps"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/draft"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/edit"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

const (
	maxArticles = 1000 // that one decision covers; the rest get a row once it is done
	maxNavboxes = 5
	readAtFirst = 60 // of a title's articles; the others are read once it is approved
	// readAtOnce bounds the articles whose texts are held together.
	readAtOnce = 300
)

// A reading is the pages to read for one candidate.
type reading struct {
	*candidate
	articles, templates []string
	past                []*proposal.Proposal // the done proposals of the same title
}

func (r reading) titles() []string {
	titles := slices.Concat(r.articles[:min(len(r.articles), readAtFirst)], r.templates)
	for _, p := range r.past {
		for _, a := range p.Articles[:min(len(p.Articles), readAtFirst)] {
			titles = append(titles, a.Title)
		}
	}
	return titles
}

// findArticles reads the pages that link to each title, and keeps those that
// hold the link in their own text.
func (r *round) findArticles(ctx context.Context, candidates []*candidate) error {
	candidates = slices.DeleteFunc(candidates, func(d *candidate) bool { return d.Kind == answer.Connect })
	var titles []string
	for _, d := range candidates {
		titles = append(titles, d.Title)
	}
	linkers, err := r.Source.Linkers(ctx, titles, wikitext.NamespaceArticle, wikitext.NamespaceTemplate)
	if err != nil {
		return err
	}
	var group []reading
	titles = nil
	for i, d := range candidates {
		past, err := r.Store.About(ctx, d.Title)
		if err != nil {
			return err
		}
		group = append(group, r.plan(d, linkers[d.Title], past))
		titles = append(titles, group[len(group)-1].titles()...)
		if len(titles) < readAtOnce && i < len(candidates)-1 {
			continue
		}
		pages, err := r.Source.Pages(ctx, titles, mwapi.PageQuery{Text: true})
		if err != nil {
			return err
		}
		for _, each := range group {
			r.recall(each, pages)
			r.illustrate(each, pages)
		}
		group, titles = nil, nil
	}
	return nil
}

// plan puts the articles that the matcher judged by first, and leaves out those
// that editors have already decided on.
func (c Checker) plan(d *candidate, links []mwapi.Link, past []*proposal.Proposal) reading {
	r, linking := reading{candidate: d}, map[string]bool{}
	for _, link := range links {
		if link.Namespace == wikitext.NamespaceArticle {
			linking[link.Title] = true
		} else if len(r.templates) < 2*maxNavboxes && !d.exact {
			r.templates = append(r.templates, link.Title)
		}
	}
	d.Linking = len(linking)
	for _, p := range past {
		if p.Key() != d.Key() {
			continue
		}
		if p.Status == proposal.Done {
			r.past = append(r.past, p)
		}
		for _, a := range p.Articles {
			if a.SparedByEditor() || a.Edited {
				delete(linking, a.Title)
			}
		}
	}
	order := d.answer.Linkers
	if !d.exact {
		order = slices.Concat(order, slices.Sorted(maps.Keys(linking)))
	}
	for _, title := range order {
		if linking[title] && len(r.articles) < maxArticles && !c.Exclusions.Has(title) {
			r.articles = append(r.articles, title)
			delete(linking, title)
		}
	}
	return r
}

// recall drops a candidate whose match editors have corrected before, or whose
// edit has been taken back since the bot stopped watching it.
func (r *round) recall(d reading, pages map[string]mwapi.Page) {
	for _, p := range d.past {
		if p.Match == d.Match && p.Target() != p.Match {
			d.dropped, d.rest = proposal.Contradicted, restLasting
		}
		for _, a := range p.Articles[:min(len(p.Articles), readAtFirst)] {
			state, _ := edit.Inspect(r.Style, p, a.Title, pages[a.Title].Latest().Text())
			if a.Edited && a.Spared == "" && state == edit.Waiting && p.Target() == d.Match {
				d.dropped = proposal.TakenBack
				r.log(p.NoteRevert(a.Title, "", 0, r.now))
				r.update.Proposals = append(r.update.Proposals, p)
			}
		}
	}
}

func (r *round) illustrate(d reading, pages map[string]mwapi.Page) {
	fromProse, supplied, waiting := false, 0, 0
	for i, title := range d.articles {
		a, state := proposal.Article{Title: title}, edit.Waiting
		if i < readAtFirst {
			state = r.inspect(d.Proposal, &a, pages[title].Latest())
		}
		switch {
		case state == edit.Edited:
			d.Linking--
		case state == edit.Absent:
			supplied++
		case slices.Contains(d.answer.Misfits, title), r.namesNamesake(d.candidate, pages[title].Latest().Text()):
			d.Articles = append(d.Articles, proposal.Article{Title: title, Spared: proposal.Misfit})
		default:
			d.Articles = append(d.Articles, a)
			if i < readAtFirst {
				waiting++
				fromProse = fromProse || r.quote(d.Proposal, title, pages[title].Latest().Text())
			}
		}
	}
	if supplied > 0 {
		r.offerNavboxes(d.Proposal, d.templates, pages)
	}
	if waiting+len(d.Navboxes) == 0 && d.dropped == "" {
		d.dropped = proposal.Unlinked
		if len(d.articles)+len(d.past) > 0 {
			d.rest = restLasting
		}
	}
}

// namesNamesake reports whether an article's words beside the link speak against the match.
func (c Checker) namesNamesake(d *candidate, text string) bool {
	return c.MeansNamesake != nil &&
		c.MeansNamesake(d.Title, d.answer.Match, draft.Around(c.Style.Profile.Site(), text)[d.Title])
}

// quote keeps the longest sentence around the link so far, and reports whether
// it is long enough to tell what the link means.
func (c Checker) quote(p *proposal.Proposal, article, text string) bool {
	const telling = 60 // bytes
	best := &p.Evidence.Excerpt
	page := c.Style.Profile.Scan(text)
	for link := range page.Links() {
		if link.Title.Name != p.Title || !link.Title.IsArticle() {
			continue
		}
		before, shown, after := page.Excerpt(link.Start, excerptLength)
		if best.Article == "" || len(before)+len(after) > len(best.Before)+len(best.After) {
			*best = proposal.Excerpt{
				Article: article, Before: strings.Clone(before), Link: strings.Clone(shown),
				After: strings.Clone(after),
			}
		}
		if len(best.Before)+len(best.After) >= telling {
			return true
		}
	}
	return false
}
