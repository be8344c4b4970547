// Package draft puts matches into a text that an editor is working on, and
// accounts for every red link that it leaves. The command suggest and the web
// service share it.
package draft

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// Why a link is left, beside the rewriter's own reasons.
const (
	NoMatch  rewrite.Reason = "no-match"
	Unlikely rewrite.Reason = "unlikely"
)

// Links lists the articles that a text links to, each once, in its order.
func Links(site *wikitext.Site, text string) (titles []string) {
	seen := map[string]bool{"": true}
	for link := range site.Scan(text).Links() {
		if title := link.Title.Name; link.Title.IsArticle() && !seen[title] {
			seen[title], titles = true, append(titles, title)
		}
	}
	return titles
}

// Split parts titles into those that an index has an article for, and the rest.
func Split(source graph.Source, titles []string) (blue, red []string) {
	for _, title := range titles {
		if Exists(source, title) {
			blue = append(blue, title)
		} else {
			red = append(red, title)
		}
	}
	return blue, red
}

// Exists reports whether an index has an article of a title, or a redirect to one.
func Exists(source graph.Source, title string) bool {
	id := source.Lookup(title)
	return id != graph.None && int(id) < source.Articles()
}

// ForEach gives one answer for each title, in their order. That of a title with
// no candidate has only its Title.
func ForEach(titles []string, answers []answer.Answer) []answer.Answer {
	byTitle := make(map[string]answer.Answer, len(answers))
	for _, a := range answers {
		byTitle[a.Title] = a
	}
	all := make([]answer.Answer, len(titles))
	for i, title := range titles {
		all[i] = byTitle[title]
		all[i].Title = title
	}
	return all
}

// Template is the call that stands for an answer's title, or "" if the answer
// is unlikely, names a local article, or is for a wiki with no template.
func Template(p *profile.Profile, language string, a answer.Answer) string {
	if a.Kind != answer.Template || a.Probability < answer.Likely {
		return ""
	}
	call, err := p.Write(profile.Call{Title: a.Title, Language: language, Foreign: a.Match})
	if err != nil {
		return ""
	}
	return call
}

// Rewrite works out the edits for the answers from some probability up, with a
// rewriter that has no fixes yet. There is an answer for each red title, and
// every link to one is either an edit or a skip.
func Rewrite(r rewrite.Rewriter, text string, answers []answer.Answer, least float64) rewrite.Result {
	r.Fixes = map[string]rewrite.Fix{}
	left := map[string]rewrite.Reason{}
	for _, a := range answers {
		switch {
		case a.Match == "" && a.Local == "" || a.Probability < min(least, answer.Likely):
			left[a.Title] = NoMatch
		case a.Probability < least:
			left[a.Title] = Unlikely
		default:
			r.Fixes[a.Title] = rewrite.Fix{Foreign: a.Match, Local: a.Local}
		}
	}
	result := r.Rewrite(text)
	for link := range r.Profile.Site().Scan(text).Links() {
		if reason := left[link.Title.Name]; reason != "" && link.Title.IsArticle() {
			skip := rewrite.Skip{Offset: link.Start, Title: link.Title.Name, Reason: reason}
			result.Skips = append(result.Skips, skip)
		}
	}
	slices.SortStableFunc(result.Skips, func(a, b rewrite.Skip) int { return cmp.Compare(a.Offset, b.Offset) })
	return result
}

// A Cursor turns ascending byte offsets of a text into the places that people
// and scripts count.
type Cursor struct {
	Text string

	at, lines, units int
}

// Move gives the line of an offset, from 1, and its index in UTF-16 units.
func (c *Cursor) Move(offset int) (line, index int) {
	passed := c.Text[c.at:offset]
	c.at, c.lines = offset, c.lines+strings.Count(passed, "\n")
	for _, r := range passed {
		c.units += utf16.RuneLen(r)
	}
	return c.lines + 1, c.units
}
