package review

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// An Overview is what the index page tells.
type Overview struct {
	Pages     []Listing
	Archives  []string // titles, oldest first
	Tally     proposal.Tally
	Corrected int
	LastRun   Run
	Gadget    string // the user script's page, if it exists
}

// A Listing is one review page on the index.
type Listing struct {
	Title   string
	Connect bool
	Tally   proposal.Tally
}

// A Run is a night as the index reports it.
type Run struct {
	Time     time.Time `json:"time"`
	Proposed int       `json:"proposed"`
	Decided  int       `json:"decided"`
	Closed   int       `json:"closed"`
}

// listedArchives keeps the index short; one link leads to the older ones.
const listedArchives = 20

// IndexPage writes the front page, which is also the editors' guide.
func (s *Style) IndexPage(o Overview) string {
	w := s.wikiPen()
	w.line("<p>", w.say("index-intro", w.Messages.InTarget()), " ", w.say(fmt.Sprint("index-applies-", s.Applies)), "</p>")
	w.line(`<table class="wikitable">`)
	w.cells("th", w.say("index-page"), w.say("status-open"), w.say("status-approved"))
	numbers := map[bool]int{}
	for _, page := range o.Pages {
		numbers[page.Connect]++
		name := w.say(fmt.Sprint("index-connect-", page.Connect), numbers[page.Connect])
		w.cells("td", w.link(page.Title, name), fmt.Sprint(page.Tally[proposal.Open]), fmt.Sprint(page.Tally[proposal.Approved]))
	}
	w.line("</table>")
	w.statistics(o)

	w.line(w.heading(2, w.say("guide-decide")))
	w.line("* ", w.howToDecide())
	var groups []string
	for _, group := range s.Groups {
		groups = append(groups, w.link("Special:ListUsers/"+group, w.text(group)))
	}
	w.line("* ", w.say("guide-who", strings.Join(groups, ", ")))
	w.line("* ", w.say("guide-articles"))
	w.line("* ", w.say("guide-after"))
	if o.Gadget != "" {
		w.line(w.heading(2, w.say("guide-gadget")))
		install := "<code>" + w.literal(InstallLine(o.Gadget)) + "</code>"
		w.line("<p>", w.say("guide-install", w.link("Special:MyPage/common.js", "common.js"), install), " ", w.say("gadget-keys"), "</p>")
	}
	w.line(w.heading(2, w.say("guide-stop")))
	w.line("<p>", w.say("guide-stopping", w.link(s.Stop, "")), "</p>")
	return w.String()
}

// InstallLine is what an editor adds to their common.js to load the gadget.
func InstallLine(gadgetPage string) string {
	quoted, _ := json.Marshal(gadgetPage)
	return "importScript( " + string(quoted) + " );"
}

func (w *pen) statistics(o Overview) {
	run := o.LastRun
	w.line("* ", w.say("index-run", run.Time.UTC().Format("2006-01-02 15:04"), run.Proposed, run.Decided, run.Closed))
	if accepted, decided := o.Tally.Acceptance(o.Corrected); decided > 0 {
		rate := w.say("percent", int(math.Floor(100*float64(accepted)/float64(decided))))
		w.line("* ", w.say("index-acceptance", rate, accepted, decided))
	}
	var counts []string
	for _, status := range []proposal.Status{proposal.Done, proposal.Fixed, proposal.Rejected, proposal.Reverted, proposal.Obsolete, proposal.Expired} {
		if n := o.Tally[status]; n > 0 {
			counts = append(counts, fmt.Sprint(w.say("status-"+string(status)), " — ", n))
		}
	}
	if len(counts) > 0 {
		w.line("* ", w.say("index-totals"), " ", strings.Join(counts, " · "))
	}
	var archives []string
	if len(o.Archives) > listedArchives {
		archives = append(archives, w.link("Special:PrefixIndex/"+w.Index+"/", "…"))
	}
	for i := max(len(o.Archives)-listedArchives, 0); i < len(o.Archives); i++ {
		archives = append(archives, w.link(o.Archives[i], fmt.Sprint(i+1)))
	}
	if len(archives) > 0 {
		w.line("* ", w.say("index-archives"), " ", strings.Join(archives, " · "))
	}
}

func (w *pen) cells(tag string, contents ...string) {
	open, end := "<"+tag+">", "</"+tag+">"
	w.line("<tr>", open, strings.Join(contents, end+open), end, "</tr>")
}

// ArchivePage writes closed proposals as a table. It does not link the red
// titles, which would keep them on the wiki's list of wanted pages.
func (s *Style) ArchivePage(proposals []*proposal.Proposal) string {
	w := s.wikiPen()
	w.line("<p>", w.say("archive-intro", w.link(s.Index, "")), "</p>")
	w.line(`<table class="wikitable sortable">`)
	w.cells("th", w.say("archive-date"), w.say("archive-title"), w.say("archive-match"), w.say("archive-outcome"), w.say("archive-decision"))
	for _, p := range proposals {
		outcome, decision := w.say("status-"+string(p.Status)), ""
		if p.Status == proposal.Obsolete {
			outcome += ": " + w.say("cause-"+string(p.Cause), "", w.text(p.Target()))
		}
		if p.Decision != nil {
			decision = w.decision(p)
		}
		w.cells("td", p.Updated.UTC().Format(time.DateOnly), w.text(p.Title), w.matchLink(p, p.Target()), outcome, decision)
	}
	w.line("</table>")
	return w.String()
}

// EditsPage writes the edits that the bot has worked out for a review page, as
// JSON for the gadget. They stand apart so that the rows stay readable.
func (s *Style) EditsPage(proposals []*proposal.Proposal) string {
	type article struct {
		Title   string            `json:"title"`
		Changes []proposal.Change `json:"changes"`
	}
	type row struct {
		ID       int64     `json:"id"`
		Title    string    `json:"title"`
		Target   string    `json:"target"`
		Articles []article `json:"articles"`
	}
	w := s.wikiPen()
	w.line("<p>", w.say("edits-intro", w.link(s.Index, "")), "</p>")
	w.line("<pre>")
	// Where not all fit on a page, the approved ones come first.
	room := 1 << 20
	for _, p := range slices.SortedStableFunc(slices.Values(proposals), func(a, b *proposal.Proposal) int { return cmp.Compare(a.Status, b.Status) }) {
		r := row{ID: p.ID, Title: p.Title, Target: p.Target()}
		for _, a := range p.Articles {
			if p.Pending() && p.ChangesFor == p.Target() && p.Covers(a) && len(a.Changes) > 0 {
				r.Articles = append(r.Articles, article{a.Title, a.Changes})
			}
		}
		data, _ := json.Marshal(r) // which escapes "<" and "&"
		if len(r.Articles) > 0 && len(data) <= room {
			room -= len(data)
			w.line(strings.ReplaceAll(string(data), "~", `\u007e`))
		}
	}
	w.line("</pre>")
	return w.String()
}
