package quality

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

const (
	shownFeatures = 15
	shownErrors   = 30 // of each kind
)

// A Report is an evaluation, ready to be written.
type Report struct {
	Heading string
	Estimate
	// Totals starts with the summary of Outcomes; others may follow, to compare.
	Totals []Summary
	// Notes are sentences on what the labels could not show.
	Notes []string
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

// Subject names the outcomes that all but the totals are about.
func (r *Report) Subject() string { return r.Totals[0].Caption() }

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

// A Table is rows of figures. The first cell of each names it.
type Table struct {
	Caption string
	Header  []string
	Rows    [][]string
}

// Tables gives the totals, and the same figures by linking articles and by script.
func (r *Report) Tables() []Table {
	table := func(caption, first string, summaries []Summary, name func(Summary) string) Table {
		t := Table{Caption: caption, Header: []string{first, "Titles", "F1", "Precision", "Recall",
			"Confident precision", "Confident recall", "Hits@1", "Candidate recall"}}
		for _, s := range summaries {
			t.Rows = append(t.Rows, append([]string{name(s)}, s.figures()...))
		}
		return t
	}
	name := func(s Summary) string { return s.Name }
	byLinking := r.grouped(LinkingGroups, func(o Outcome) string { return LinkingGroup(o.Linking) })
	byScript := r.grouped(nil, func(o Outcome) string { return title.Script(o.Title) })
	return []Table{
		table("Totals", "Labels", r.Totals, Summary.Caption),
		table("By linking articles: "+r.Subject(), "Linking articles", byLinking, name),
		table("By script: "+r.Subject(), "Script", byScript, name),
	}
}

// figures has a dash for a share of nothing.
func (s Summary) figures() []string {
	share := func(value float64, of int) string {
		if of == 0 {
			return "–"
		}
		return fmt.Sprintf("%.3f", value)
	}
	return []string{
		fmt.Sprint(s.Titles), share(s.Likely.F1(), s.Matchable),
		share(s.Likely.Precision, s.Likely.Answers), share(s.Likely.Recall, s.Matchable),
		share(s.Confident.Precision, s.Confident.Answers), share(s.Confident.Recall, s.Matchable),
		share(s.HitsAt1, s.Matchable), share(s.CandidateRecall, s.Matchable),
	}
}

// ModelTables gives what training learned about the model itself.
func (r *Report) ModelTables() []Table {
	var tables []Table
	list := func(caption string, shares []Share, header ...string) {
		t := Table{Caption: caption, Header: header}
		for _, s := range shares {
			t.Rows = append(t.Rows, []string{s.Name, fmt.Sprintf("%.3f", s.Value)})
		}
		if len(shares) > 0 {
			tables = append(tables, t)
		}
	}
	features := slices.Clone(r.Importance)
	slices.SortStableFunc(features, func(a, b Share) int { return cmp.Compare(b.Value, a.Value) })
	list("The evidence that the model relies on most", features[:min(len(features), shownFeatures)], "Feature",
		"Importance")
	list("Each measure by itself, on hidden langlinks", r.Alone, "Measure alone", "Hits@1")
	for _, thresholds := range r.Thresholds {
		t := Table{Caption: "Text linker, " + thresholds.Name,
			Header: []string{"Threshold", "Precision", "Recall", "F1"}}
		for _, c := range thresholds.Cuts {
			t.Rows = append(t.Rows, []string{fmt.Sprintf("%.2f", c.Threshold),
				fmt.Sprintf("%.3f", c.Precision), fmt.Sprintf("%.3f", c.Recall), fmt.Sprintf("%.3f", c.F1())})
		}
		tables = append(tables, t)
	}
	return tables
}

// A Term is a word of the report, and its meaning.
type Term struct{ Name, Meaning string }

// Terms explains the words that the tables use.
func (r *Report) Terms() []Term {
	return []Term{
		{"Precision", "the share of answers that are right, among those with probability 0.5 or more"},
		{"Recall", "the share of titles with a match that got the right answer, with probability 0.5 or more"},
		{"F1", "the harmonic mean of the two"},
		{"Confident", "the same from probability 0.95 up, where the bot proposes"},
		{"Hits@1", "the share of titles with a match whose best answer is right, however unsure"},
		{"Candidate recall", "the share of titles with a match for which it was among the articles considered"},
		{"Hidden langlinks", "articles whose match is known, treated as red links and not trained on"},
		{"Editors' templates", "matches that editors wrote or approved, treated in the same way"},
		{"Weighted", fmt.Sprintf("an estimate, not a count: each title is tried with its match and without, "+
			"and the trials are weighted to resemble this wiki's titles, of which %.0f%% seem to have no match",
			100*r.NoMatch)},
	}
}

// A Mistake is a wrong answer.
type Mistake struct {
	Outcome
	// Withheld is the title's real match, in a trial that was made to have none.
	Withheld string
}

// Mistakes are the surest wrong answers, with each title once.
type Mistakes struct {
	Plain []Mistake
	// Staged come from the trials in which training made a title have no match.
	Staged []Mistake
}

// Mistakes finds the surest wrong answers.
func (r *Report) Mistakes() Mistakes {
	matches := map[string]string{}
	var wrong []Outcome
	for _, o := range r.Outcomes {
		matches[o.Title] = cmp.Or(o.Want, matches[o.Title])
		if o.Got != "" && !o.right() {
			wrong = append(wrong, o)
		}
	}
	slices.SortStableFunc(wrong, func(a, b Outcome) int { return cmp.Compare(b.Probability, a.Probability) })
	var m Mistakes
	listed := map[string]bool{}
	list := func(staged bool) (mistakes []Mistake) {
		for _, o := range wrong {
			if len(mistakes) == shownErrors || listed[o.Title] || staged != (o.Want != matches[o.Title]) {
				continue
			}
			listed[o.Title] = true
			mistakes = append(mistakes, Mistake{Outcome: o})
			if staged {
				mistakes[len(mistakes)-1].Withheld = matches[o.Title]
			}
		}
		return mistakes
	}
	m.Plain = list(false)
	m.Staged = list(true)
	return m
}
