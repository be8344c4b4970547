package proposal

import (
	"slices"
	"time"
)

// An Article holds the link in its own wikitext.
type Article struct {
	Title    string   `json:"title"`
	Was      []string `json:"was,omitempty"`       // its earlier titles
	Revision int64    `json:"revision"`            // the last one that the bot has read; 0 for none yet
	Edited   bool     `json:"mended,omitempty"`    // it holds the change, whoever made it
	Matches  bool     `json:"matches,omitempty"`   // and that change names the proposal's match
	Gone     bool     `json:"gone,omitempty"`      // the link or the article was removed
	Spared   Cause    `json:"spared,omitempty"`    // why it is to be left alone, if it is
	SparedBy string   `json:"spared_by,omitempty"` // who struck it out
	Changes  []Change `json:"changes,omitempty"`
	Respelt  []Change `json:"respelt,omitempty"` // the changes of the method Respell

	// InTemplate means that a link in a template's parameter is still red. It is
	// among Changes only once the wiki's preview has passed it, which is asked
	// for after an approval.
	InTemplate bool `json:"in_template,omitempty"`
	Previewed  bool `json:"previewed,omitempty"`
	// Final means that the article has had its edit. It never gets a second, which
	// could put back what an editor took out.
	Final bool `json:"final,omitempty"`
	// Retract is a match that the article may link to, and that nobody approves
	// any more. It is cleared once the article is seen not to.
	Retract string `json:"retract,omitempty"`
}

// A Change is an edit that needs no parser to apply: Old occurs Of times in the
// article, and the occurrences numbered in At, from 0, become New.
type Change struct {
	Old string `json:"old"`
	New string `json:"new"`
	At  []int  `json:"at"`
	Of  int    `json:"of"`
}

// An Edit is a revision that carried a proposal out, by the bot or by anyone else.
type Edit struct {
	Proposal int64
	Article  string
	Revision int64
	User     string
	Time     time.Time
}

// Waiting reports whether the article still lacks the change, or a part of it.
func (a Article) Waiting() bool { return a.Spared == "" && !a.Gone && (!a.Edited || a.InTemplate) }

// SparedByEditor reports whether someone has struck the article out, or reverted its edit.
func (a Article) SparedByEditor() bool { return a.Spared == StruckOut || a.Spared == TakenBack }

// Article finds one of the proposal's articles by any title that it has had, or gives nil.
func (p *Proposal) Article(title string) *Article {
	named := func(a Article) bool { return a.Title == title || slices.Contains(a.Was, title) }
	if i := slices.IndexFunc(p.Articles, named); i >= 0 {
		return &p.Articles[i]
	}
	return nil
}

// Due reports whether the approval in force lets the bot edit an article now.
func (p *Proposal) Due(a Article) bool {
	return p.Status == Approved && p.Method() != Redirect && p.ChangesFor == p.Target() && p.Wait.IsZero() &&
		a.Revision != 0 && a.Waiting() && !a.Final && a.Retract == ""
}

// Misled lists the articles that link to a match which nobody approves any more.
func (p *Proposal) Misled() []Article {
	return slices.DeleteFunc(slices.Clone(p.Articles), func(a Article) bool { return !a.Edited || a.Retract == "" })
}
