package quality

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Report is an evaluation, ready to be written.
type Report struct {
	Heading string
	Estimate
	// Totals starts with the summary of Outcomes; others may follow, to compare.
	Totals []Summary
}

// NewReport reports on the examples that training held out.
func NewReport(heading string, e Estimate) *Report {
	r := &Report{Heading: heading, Estimate: e}
	byEditors := slices.DeleteFunc(slices.Clone(e.Outcomes), func(o Outcome) bool { return !o.ByEditors })
	if len(byEditors) > 0 {
		r.Lead("editors' templates", byEditors)
	}
	r.Lead("hidden langlinks", slices.DeleteFunc(slices.Clone(e.Outcomes), func(o Outcome) bool { return o.ByEditors }))
	return r
}

// Lead makes some outcomes the subject of the report; the earlier ones stay
// among the totals.
func (r *Report) Lead(name string, outcomes []Outcome) {
	r.Outcomes, r.Totals = outcomes, slices.Insert(r.Totals, 0, Summarise(name, outcomes))
}

func (r *Report) grouped(order []string, group func(Outcome) string) []Summary {
	groups := map[string][]Outcome{}
	for _, o := range r.Outcomes {
		groups[group(o)] = append(groups[group(o)], o)
	}
	if order == nil {
		order = slices.Sorted(maps.Keys(groups))
	}
	var summaries []Summary
	for _, name := range order {
		if len(groups[name]) > 0 {
			summaries = append(summaries, Summarise(name, groups[name]))
		}
	}
	return summaries
}

// A Table is a caption and its rows of figures.
type Table struct {
	Caption string
	Rows    []Summary
}

// Tables gives the totals, and the same figures by linking articles and by script.
func (r *Report) Tables() []Table {
	return []Table{
		{"Labels", r.Totals},
		{"Linking articles", r.grouped(LinkingGroups, func(o Outcome) string { return LinkingGroup(o.Linking) })},
		{"Script", r.grouped(nil, func(o Outcome) string { return title.Script(o.Title) })},
	}
}

// TopFeatures gives the features that matter most, the first foremost.
func (r *Report) TopFeatures() []Share {
	shares := slices.Clone(r.Importance)
	slices.SortStableFunc(shares, func(a, b Share) int { return cmp.Compare(b.Value, a.Value) })
	return shares[:min(len(shares), 15)]
}

// WriteText writes the report's tables.
func (r *Report) WriteText(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, r.Heading)
	for _, table := range r.Tables() {
		fmt.Fprintf(w, "\n%s\tTitles\tF1\tPrecision\tRecall\tPrecision ≥0.95\tRecall ≥0.95\tHits@1\tCandidate recall\n", table.Caption)
		for _, s := range table.Rows {
			fmt.Fprintf(w, "%s\t%d\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f\n", s.Name, s.Titles, s.Likely.F1(), s.Likely.Precision,
				s.Likely.Recall, s.Confident.Precision, s.Confident.Recall, s.HitsAt1, s.CandidateRecall)
		}
	}
	list := func(heading string, shares []Share) {
		if len(shares) > 0 {
			fmt.Fprintf(w, "\n%s\n", heading)
		}
		for _, s := range shares {
			fmt.Fprintf(w, "%s\t%.3f\n", s.Name, s.Value)
		}
	}
	list("Feature\tImportance", r.TopFeatures())
	list("Measure alone\tHits@1 on hidden langlinks", r.Alone)
	for _, table := range r.Thresholds {
		fmt.Fprintf(w, "\nText linker, %s: threshold\tPrecision\tRecall\tF1\n", table.Name)
		for _, c := range table.Cuts {
			fmt.Fprintf(w, "%.2f\t%.3f\t%.3f\t%.3f\n", c.Threshold, c.Precision, c.Recall, c.F1())
		}
	}
	fmt.Fprintf(w, "\nShare of titles taken to have no match: %.2f\n", r.NoMatch)
	return w.Flush()
}

//go:embed report.html
var reportText string

// WriteHTML writes the report as one page that loads nothing.
func (r *Report) WriteHTML(w io.Writer) error {
	page, err := template.New("report").Funcs(template.FuncMap{
		"calibration": Calibration,
		"worst":       WorstErrors,
		"curve":       curve,
		"across":      func(v float64) float64 { return plotSize * v },
		"down":        func(v float64) float64 { return plotSize * (1 - v) },
		"ticks":       func() []float64 { return []float64{0, 0.2, 0.4, 0.6, 0.8, 1} },
	}).Parse(reportText)
	if err != nil {
		return err
	}
	return page.Execute(w, r)
}

const plotSize = 300

// curve gives the points of precision against recall, for an SVG polyline.
func curve(outcomes []Outcome) string {
	var points strings.Builder
	for step := range 100 {
		// Thresholds crowd towards 1, as the answers do.
		rest := float64(step+1) / 100
		if c := At(outcomes, 1-rest*rest*rest); c.Recall > 0 {
			fmt.Fprintf(&points, "%.1f,%.1f ", plotSize*c.Recall, plotSize*(1-c.Precision))
		}
	}
	return points.String()
}
