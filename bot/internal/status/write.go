package status

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

var queueNames = map[proposal.Queue]string{
	proposal.RedLinks:    "red links",
	proposal.Connections: "interlanguage links",
	proposal.Repairs:     "upkeep",
	proposal.Batches:     "batches",
}

// Write prints the status for a person.
func (st *Status) Write(out io.Writer) error {
	w := bufio.NewWriter(out)
	fmt.Fprintf(w, "Last night: %s\n", st.LastNight)
	fmt.Fprintf(w, "Accepted as proposed: %s decided\nReverted: %s edited articles\n", st.Acceptance, st.Reverts)

	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nBacklog\topen\ton hold\tapproved")
	for _, queue := range slices.Sorted(maps.Keys(st.Backlog)) {
		tally := st.Backlog[queue]
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\n",
			queueNames[queue], tally[proposal.Open], tally[proposal.Held], tally[proposal.Approved])
	}
	table.Flush()
	fmt.Fprintln(table, "\nDay\tapproved\trejected\theld\treverted\tedits\tby the bot")
	for _, d := range st.Days {
		if d.Approved+d.Rejected+d.Held+d.Reverted+d.Edits > 0 {
			fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%d\t%d\n",
				d.Date, d.Approved, d.Rejected, d.Held, d.Reverted, d.Edits, d.BotEdits)
		}
	}
	table.Flush()
	for _, b := range st.Batches {
		if b.Plan != nil {
			state := strings.TrimSpace(string(b.Status) + " " + string(b.Cause))
			fmt.Fprintf(w, "\nBatch %d (%s): %s. ", b.Number, b.Class, state)
			fmt.Fprintf(w, "Of %d titles, %d edited and %d reverted. ", b.Size, b.Edited, b.Reverted)
			fmt.Fprintf(w, "Sample: %d of %d decided, %d wrong, bound %.2f%%.\n",
				b.Decided, b.Sample, b.Errors, 100*b.Bound)
		}
	}
	if len(st.Diffs) > 0 {
		fmt.Fprintln(w, "\nThe bot's newest edits, as wikitext for a request for approval:")
	}
	for _, d := range st.Diffs {
		fmt.Fprintf(w, "# [[Special:Diff/%d|%s]] [[:%s]]\n",
			d.Revision, d.Time.UTC().Format("2006-01-02 15:04"), d.Article)
	}
	return w.Flush()
}

func (n *Night) String() string {
	if n == nil {
		return "none is recorded"
	}
	when := n.Started.UTC().Format(time.DateTime) + " UTC"
	switch {
	case n.Ended.IsZero():
		return when + ", not finished: it is still running, or was killed"
	case !n.Worked:
		return when + ", failed: " + strings.ReplaceAll(n.Error, "\n", "; ")
	}
	return fmt.Sprintf("%s, worked: %d decisions read, %d new proposals", when, n.Decided, n.Proposed)
}

func (r Rate) String() string {
	if r.Of == 0 {
		return "0 of 0"
	}
	return fmt.Sprintf("%.1f%%, %d of %d", 100*r.Rate, r.Count, r.Of)
}
