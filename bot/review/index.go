package review

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// An Overview is what the index page tells.
type Overview struct {
	Pages     []Listing
	Archives  []string // titles, oldest first
	Lists     []Link   // other pages that the bot keeps
	Tally     proposal.Tally
	Corrected int
	LastRun   Run
	Gadget    string // the user script's page, if it exists
	Remarks   proposal.Remarks
	Notices   []Notice
}

// A Link leads to one of the bot's pages. Its label is plain text.
type Link struct{ Title, Label string }

// A Listing is one review page on the index.
type Listing struct {
	Link
	Tally proposal.Tally
}

// A Run is a night as the index reports it.
type Run struct {
	Time     time.Time `json:"time"`
	Proposed int       `json:"proposed"`
	Decided  int       `json:"decided"`
	Closed   int       `json:"closed"`
	// Failed names the stages that failed. Their errors stay off the wiki, since
	// they may name the operator's files.
	Failed []string `json:"failed,omitempty"`
}

// closed are the statuses that an archive shows.
var closed = []proposal.Status{
	proposal.Done, proposal.Fixed, proposal.Obsolete, proposal.Expired, proposal.Reverted, proposal.Rejected,
}

// listedArchives keeps the index short; one link leads to the older ones.
const listedArchives = 20

// IndexPage writes the front page, which is also the editors' guide.
func (s *Style) IndexPage(o Overview) string {
	w := s.wikiPen()
	w.paragraph(w.say("index-intro", w.Messages.InTarget()), " ", w.say(fmt.Sprint("index-applies-", s.Applies)))
	w.stopBanner()
	for _, stage := range o.LastRun.Failed {
		w.line("<p>⚠ <b>", w.say("index-failed"), "</b> ", w.say("failed-"+stage), "</p>")
	}
	for _, page := range o.Pages {
		w.line("* <b>", w.link(page.Title, w.text(page.Label)), "</b><br>",
			cmp.Or(w.counts(page.Tally, proposal.Open, proposal.Held, proposal.Approved), w.say("page-empty")))
	}
	w.line("----")
	w.statistics(o)
	for _, list := range o.Lists {
		w.line("* ", w.link(list.Title, w.text(list.Label)))
	}
	w.notices(o.Notices)

	w.line(w.heading(2, w.say("guide-decide")))
	w.line("* ", w.howToDecide(true))
	w.line("* ", w.say("guide-who", w.groups(s.Groups)))
	w.line("* ", w.say("guide-hold", w.words()...))
	w.line("* ", w.say("guide-articles"))
	w.line("* ", w.say("guide-afterwards"))
	if o.Gadget != "" {
		w.line(w.heading(2, w.say("guide-gadget")))
		install := `<code style="display:block;margin:0.5em 0;overflow-wrap:anywhere">` +
			w.literal(InstallLine(o.Gadget)) + "</code>"
		w.paragraph(w.say("guide-install", w.link("Special:MyPage/common.js", "common.js"), install), " ",
			w.say("gadget-keys"))
	}
	w.line(w.heading(2, w.say("guide-stop")))
	w.paragraph(w.say("guide-stopping", w.link(s.Stop, "")))
	w.looseRemarks(o.Remarks)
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
	if counts := w.counts(o.Tally, closed...); counts != "" {
		w.line("* ", w.say("index-totals"), " ", counts)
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

// counts tells how many proposals have each of some statuses, leaving out those that none has.
func (w *pen) counts(tally proposal.Tally, statuses ...proposal.Status) string {
	var counts []string
	for _, status := range statuses {
		if n := tally[status]; n > 0 {
			counts = append(counts, fmt.Sprint(w.say("status-"+string(status)), " — ", n))
		}
	}
	return strings.Join(counts, " · ")
}
