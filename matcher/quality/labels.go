package quality

import (
	"fmt"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// A Label is a title's right answer.
type Label struct {
	Title string
	// Right lists the titles that count as right, and is empty if there is no match.
	Right []string
}

// Outcome judges an answer.
func (l Label) Outcome(got string, probability float64) Outcome {
	o := Outcome{Title: l.Title, Got: got, Probability: float32(probability), Weight: 1}
	if slices.Contains(l.Right, got) {
		o.Want, o.Found = got, true
	} else if len(l.Right) > 0 {
		o.Want = l.Right[0]
	}
	return o
}

// ReadLabels reads a file with the columns title and match, and perhaps also:
// other titles of the same subject, separated by "|". It follows the target's
// redirects, and gives each title once.
func ReadLabels(path string, pair graph.Pair) ([]Label, error) {
	site := func(w graph.Wiki) *wikitext.Site { return wikitext.BuiltinSite(graph.Language(w.Name())) }
	var labels []Label
	places := map[string]int{}
	also := []table.Column{{Name: "also", Optional: true}}
	err := table.EachPair(path, site(pair.Source), site(pair.Target), also, func(row table.Pair) error {
		title, _ := row.Title()
		if title == "" {
			return row.Errorf("the title is empty")
		}
		right := rightTitles(row, pair.Target)
		place, repeated := places[title]
		if !repeated {
			places[title] = len(labels)
			labels = append(labels, Label{Title: title, Right: right})
		} else if earlier := labels[place].Right; !slices.Equal(earlier, right) {
			return row.Errorf("%q has two labels, %q and %q", title, strings.Join(earlier, "|"),
				strings.Join(right, "|"))
		}
		return nil
	})
	if err == nil && len(labels) == 0 {
		err = fmt.Errorf("%s: there are no labels", path)
	}
	return labels, err
}

// rightTitles keeps a title that can be no article's as it was typed: no answer
// will equal it, and the report counts it among those that the target lacks.
func rightTitles(row table.Pair, target graph.Wiki) (right []string) {
	add := func(title string, _ error) {
		if id := target.Lookup(title); id != graph.None {
			title = strings.Clone(target.Title(id))
		}
		if title != "" && !slices.Contains(right, title) {
			right = append(right, title)
		}
	}
	add(row.Match())
	for cell := range strings.SplitSeq(row.Cells[0], "|") {
		add(row.TargetTitle(strings.TrimSpace(cell)))
	}
	return right
}
