package matcher

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
)

// A Count is a number of red titles, and of the links to them.
type Count struct{ Titles, Links int }

// A Census tells how many red titles there are, how often they are linked, and
// in which scripts they are written.
type Census struct {
	Count
	ByLinking, ByScript map[string]Count
}

// Take counts the red links of a wiki's articles.
func Take(w graph.Source) Census {
	c := Census{ByLinking: map[string]Count{}, ByScript: map[string]Count{}}
	for i := range w.Reds() {
		id := graph.ID(w.Articles() + i)
		links := w.Degree(id).In
		plus := func(n Count) Count { return Count{n.Titles + 1, n.Links + links} }
		group, script := quality.LinkingGroup(links), title.Script(w.Title(id))
		c.Count = plus(c.Count)
		c.ByLinking[group] = plus(c.ByLinking[group])
		c.ByScript[script] = plus(c.ByScript[script])
	}
	return c
}

// Write prints the census as tables.
func (c Census) Write(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%d red titles, %d red links\n", c.Titles, c.Links)
	table := func(heading string, order []string, counts map[string]Count) {
		fmt.Fprintf(w, "\n%s\tTitles\tShare\tLinks\n", heading)
		for _, name := range order {
			if n := counts[name]; n.Titles > 0 {
				fmt.Fprintf(w, "%s\t%d\t%.1f%%\t%d\n", name, n.Titles, 100*float64(n.Titles)/float64(c.Titles), n.Links)
			}
		}
	}
	table("Linking articles", quality.LinkingGroups, c.ByLinking)
	scripts := slices.Sorted(maps.Keys(c.ByScript))
	slices.SortStableFunc(scripts, func(a, b string) int { return c.ByScript[b].Titles - c.ByScript[a].Titles })
	table("Script", scripts, c.ByScript)
	return w.Flush()
}
