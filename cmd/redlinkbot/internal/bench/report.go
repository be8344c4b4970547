package bench

import (
	"fmt"
	"io"
	"runtime"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

// Write prints the report. T is the wall time of gzip.
func (r *Report) Write(out io.Writer) error {
	total := Step{Name: "index + train + match"}
	for _, s := range []Step{r.Index, r.Train, r.Match} {
		total.Wall, total.CPU, total.PeakBytes = total.Wall+s.Wall, total.CPU+s.CPU, max(total.PeakBytes, s.PeakBytes)
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(w, "step\twall s\tT\tCPU s\tpeak MiB\t")
	for _, s := range []Step{r.Gzip, r.Index, r.Train, r.Match, total, r.Explain} {
		if s.Name != "" {
			fmt.Fprintf(w, "%s\t%.2f\t%.2f\t%.2f\t%d\t\n", s.Name, s.Wall.Seconds(), s.Wall.Seconds()/r.Gzip.Wall.Seconds(), s.CPU.Seconds(), s.PeakBytes>>20)
		}
	}
	fmt.Fprintf(w, "\n%d cores, %s/%s\n", runtime.GOMAXPROCS(0), runtime.GOOS, runtime.GOARCH)
	fmt.Fprintf(w, "%s of dumps, %s of index and model, %d answers\n", humanize.SIWithDigits(float64(r.DumpBytes), 2, "B"), humanize.SIWithDigits(float64(r.DataBytes), 2, "B"), r.Answers)
	if len(r.Outcomes) > 0 {
		cut := quality.At(r.Outcomes, 0.5)
		fmt.Fprintf(w, "F1 %.3f (precision %.3f, recall %.3f) on %d labels, from probability 0.5\n", cut.F1(), cut.Precision, cut.Recall, len(r.Outcomes))
	}
	return w.Flush()
}
