package quality

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"strings"
	"text/tabwriter"
)

// WriteText writes the report's tables.
func (r *Report) WriteText(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, r.Heading)
	for _, note := range r.Notes {
		fmt.Fprintln(w, note)
	}
	for _, table := range append(r.Tables(), r.ModelTables()...) {
		fmt.Fprintf(w, "\n%s\n%s\n", table.Caption, strings.Join(table.Header, "\t"))
		for _, row := range table.Rows {
			fmt.Fprintln(w, strings.Join(row, "\t"))
		}
	}
	fmt.Fprintln(w)
	for _, term := range r.Terms() {
		fmt.Fprintf(w, "%s: %s.\n", term.Name, term.Meaning)
	}
	return w.Flush()
}

//go:embed report.html
var reportText string

// plotSize is the side of a chart's grid in report.html.
const plotSize = 300

// WriteHTML writes the report as one page that loads nothing.
func (r *Report) WriteHTML(w io.Writer) error {
	page, err := template.New("report").Funcs(template.FuncMap{
		"calibration": Calibration,
		"curve":       curve,
		"percent":     func(v float64) string { return fmt.Sprintf("%.1f%%", 100*v) },
		"across":      func(v float64) float64 { return plotSize * v },
		"down":        func(v float64) float64 { return plotSize * (1 - v) },
		"ticks":       func() []float64 { return []float64{0, 0.2, 0.4, 0.6, 0.8, 1} },
	}).Parse(reportText)
	if err != nil {
		return err
	}
	return page.Execute(w, r)
}

// curve gives the points of precision against recall, for an SVG polyline.
func curve(outcomes []Outcome) string {
	const steps = 100
	var points strings.Builder
	for step := range steps {
		// Thresholds crowd towards 1, as the answers do.
		rest := float64(step+1) / steps
		if c := At(outcomes, 1-rest*rest*rest); c.Recall > 0 {
			fmt.Fprintf(&points, "%.1f,%.1f ", plotSize*c.Recall, plotSize*(1-c.Precision))
		}
	}
	return points.String()
}
