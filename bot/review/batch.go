package review

import (
	"fmt"
	"math"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// share words a fraction with two decimals, rounded up, so that no bound looks better than it is.
func (w *pen) share(fraction float64) string {
	return w.say("percent", fmt.Sprintf("%.2f", math.Ceil(fraction*1e4-1e-9)/100))
}

// ListName is the name of one page of a batch's list, counted from 1.
func ListName(batch, page int) string { return fmt.Sprintf("Batch %d/%d", batch, page) }

// plan writes how a batch stands, and what editors can do next.
func (w *pen) plan(p *proposal.Proposal) {
	plan := p.Plan
	var pages []string
	for n := 1; n <= plan.Pages; n++ {
		pages = append(pages, w.link(w.Index+"/"+ListName(p.Batch, n), fmt.Sprint(n)))
	}
	w.div(w.say("batch-list", p.Batch, plan.Size, w.say("batch-class-"+plan.Class), strings.Join(pages, " · ")))
	if plan.Seed == 0 {
		return
	}
	seed := w.code(SeedText(plan))
	w.div(w.say("batch-draw", plan.Sample, seed,
		w.link(fmt.Sprint("Special:PermanentLink/", plan.Seed), fmt.Sprint(plan.Seed))))
	key := "batch-sample-waiting"
	if plan.Decided >= plan.Sample {
		key = "batch-sample-decided"
	}
	w.div(w.say(key, plan.Decided, plan.Sample, plan.Errors, w.share(plan.Bound), w.share(plan.MaxError)))
	if plan.Edited > 0 {
		w.div(w.say("batch-progress", plan.Edited, plan.Reverted))
	}
	switch {
	case p.Pending() && plan.Bound > plan.MaxError:
		w.div("<b>", w.say("batch-failed"), "</b>")
	case p.Status == proposal.Approved:
		w.div(w.say("batch-halt", w.words()...))
	case p.Pending() && plan.Passed:
		w.line("<div><b>", w.say("batch-release", append(w.words(), w.groups(w.ReleaseGroups))...), "</b></div>")
	}
}

// SeedText is what each title is hashed with, to draw a batch's sample.
func SeedText(plan *proposal.Plan) string { return fmt.Sprint(plan.Digest, ":", plan.Seed, ":") }

// BatchList writes one page of a batch's list. Its lines are tab-separated, with
// the title second; titles need no escaping there.
func (s *Style) BatchList(p *proposal.Proposal, lines []string) string {
	w := &pen{Style: s, markup: wikiMarkup{}}
	w.paragraph(w.say("batch-list-intro", w.link(s.Index+"/Batches", fmt.Sprint(p.Batch)), w.code(p.Plan.Digest)))
	w.line("<pre>\n", strings.Join(lines, "\n"), "\n</pre>")
	return w.String()
}

// ListedTitle is the title on a line of a batch's list, or "".
func ListedTitle(line string) string { return append(strings.Split(line, "\t"), "")[1] }
