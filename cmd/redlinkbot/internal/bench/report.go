package bench

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

// Write prints the report. T is the wall time of gzip.
func (r *Report) Write(out io.Writer) error {
	total := Step{Name: "index + train + match"}
	for _, s := range []Step{r.Index, r.Train, r.Match} {
		total.Wall += s.Wall
		total.CPU += s.CPU
		total.PeakBytes = max(total.PeakBytes, s.PeakBytes)
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(w, "step\twall s\tT\tCPU s\tpeak MiB\t")
	for _, s := range append([]Step{r.Gzip, r.Index, r.Train, r.Match, total}, r.Others...) {
		fmt.Fprintf(w, "%s\t%.2f\t%.2f\t%.2f\t%d\t\n",
			s.Name, s.Wall.Seconds(), s.Wall.Seconds()/r.Gzip.Wall.Seconds(), s.CPU.Seconds(), s.PeakBytes>>20)
	}
	size := func(bytes int64) string { return humanize.SIWithDigits(float64(bytes), 2, "B") }
	fmt.Fprintf(w, "\n%d cores, %s/%s\n", runtime.GOMAXPROCS(0), runtime.GOOS, runtime.GOARCH)
	fmt.Fprintf(w, "%s of dumps, %s of index and model, %d answers\n", size(r.DumpBytes), size(r.DataBytes), r.Answers)
	fmt.Fprintf(w, "other editions: %s\n", cmp.Or(strings.Join(r.Editions, ", "), "none"))
	fmt.Fprintf(w, "match: %d red titles, %.0f a second, %.0f a CPU second\n",
		r.Reds, float64(r.Reds)/r.Match.Wall.Seconds(), float64(r.Reds)/r.Match.CPU.Seconds())
	if len(r.Outcomes) > 0 {
		cut := quality.At(r.Outcomes, answer.Likely)
		fmt.Fprintf(w, "F1 %.3f (precision %.3f, recall %.3f) on %d labels, from probability %v\n",
			cut.F1(), cut.Precision, cut.Recall, len(r.Outcomes), cut.Threshold)
	}
	return w.Flush()
}
