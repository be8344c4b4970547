package review

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// editsRoom is half the size that MediaWiki allows a page, in bytes.
const editsRoom = 1 << 20

// An offer is one line of the page of edits. Its JSON is read by the gadget.
type offer struct {
	ID       int64           `json:"id"`
	Kind     answer.Kind     `json:"kind"`
	Title    string          `json:"title"`
	Target   string          `json:"target"`
	Method   proposal.Method `json:"method"`
	Articles []offeredPage   `json:"articles"`
	Navboxes []offeredPage   `json:"navboxes,omitempty"`
	Redirect string          `json:"redirect,omitempty"`
}

type offeredPage struct {
	Title   string            `json:"title"`
	Changes []proposal.Change `json:"changes"`
	Respelt []proposal.Change `json:"respelt,omitempty"`
}

// EditsPage writes the edits that the bot has worked out for a review page, as
// JSON for the gadget. They stand apart so that the rows stay readable.
func (s *Style) EditsPage(proposals []*proposal.Proposal) string {
	w := s.wikiPen()
	w.paragraph(w.say("edits-intro", w.link(s.Index, "")))
	w.line("<pre>")
	// Where not all fit on a page, the approved ones come first.
	byStatus := func(a, b *proposal.Proposal) int { return cmp.Compare(a.Status, b.Status) }
	room := editsRoom
	for _, p := range slices.SortedStableFunc(slices.Values(proposals), byStatus) {
		if !p.Pending() || p.ChangesFor != p.Target() || !p.Wait.IsZero() {
			continue
		}
		o := s.offer(p)
		data, _ := json.Marshal(o) // which escapes "<" and "&"
		if (len(o.Articles)+len(o.Navboxes) > 0 || o.Redirect != "") && len(data) <= room {
			room -= len(data)
			w.line(strings.ReplaceAll(string(data), "~", `\u007e`))
		}
	}
	w.line("</pre>")
	return w.String()
}

func (s *Style) offer(p *proposal.Proposal) offer {
	o := offer{
		ID: p.ID, Kind: p.Kind, Title: p.Title, Target: p.Target(), Method: p.Method(), Articles: []offeredPage{},
	}
	for _, a := range p.Articles {
		if a.Waiting() && !a.Final && len(a.Changes) > 0 {
			o.Articles = append(o.Articles, offeredPage{a.Title, a.Changes, a.Respelt})
		}
	}
	for _, title := range p.Navboxes {
		if changes := p.NavboxChanges[title]; len(changes) > 0 {
			o.Navboxes = append(o.Navboxes, offeredPage{Title: title, Changes: changes})
		}
	}
	if p.Kind == answer.Local {
		o.Redirect = s.Profile.Site().Redirect(p.Target())
	}
	return o
}
