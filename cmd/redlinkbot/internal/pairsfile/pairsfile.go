// Package pairsfile reads a file of red titles and their matches into fixes for
// the rewriter.
//
// The file has the columns title and match. It may be the unfiltered output of
// the matcher, most of whose rows are guesses, so the other columns of that
// output are obeyed: a row that is unlikely or flagged is passed over, and a
// row of the kind local mends the link and never becomes a template.
package pairsfile

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

const (
	probability = iota
	kind
	local
	flags
	item
)

var columns = []table.Column{
	probability: {Name: "probability", Aliases: []string{"prob", "confidence"}, Optional: true},
	kind:        {Name: "kind", Optional: true},
	local:       {Name: "local", Optional: true},
	flags:       {Name: "flags", Optional: true},
	item:        {Name: "item", Aliases: []string{"qid"}, Optional: true},
}

// A List holds the usable rows of a file, and counts the others.
type List struct {
	Fixes map[string]rewrite.Fix
	// Unlikely rows are below the least probability. Unusable ones have no
	// match, or a title that is not that of a missing article.
	Unlikely, Flagged, Unusable int
}

// Read takes the rows from the least probability up, for a source wiki and the
// language of the target.
func Read(path string, source *wikitext.Site, target string, least float64) (List, error) {
	foreign, err := wikitext.NewSite(wikitext.SiteInfo{Language: target, CaseSensitive: true})
	if err != nil {
		return List{}, err
	}
	list := List{Fixes: map[string]rewrite.Fix{}}
	err = table.EachPair(path, source, foreign, columns, func(row table.Pair) error {
		p, err := parseProbability(row.Cells[probability])
		switch {
		case err != nil:
			return row.Errorf("%w", err)
		case p < least:
			list.Unlikely++
			return nil
		case row.Cells[flags] != "":
			list.Flagged++
			return nil
		}
		fix, err := parseFix(row)
		if err != nil {
			return err
		}
		red, ok := row.Title()
		if !ok || fix == (rewrite.Fix{}) {
			list.Unusable++
			return nil
		}
		if earlier, seen := list.Fixes[red]; seen && earlier != fix {
			return row.Errorf("%q has another match further up, %q: keep one row",
				red, cmp.Or(earlier.Local, earlier.Foreign))
		}
		list.Fixes[red] = fix
		return nil
	})
	return list, err
}

// parseProbability takes an empty cell as certain: a person wrote that row.
func parseProbability(cell string) (float64, error) {
	if cell == "" {
		return 1, nil
	}
	number, percent := strings.CutSuffix(width.Fold.String(cell), "%")
	p, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(number), ",", ".", 1), 64)
	if percent {
		p /= 100
	}
	if err != nil || !(0 <= p && p <= 1) {
		return 0, fmt.Errorf("the probability %q is not a number from 0 to 1", cell)
	}
	return p, nil
}

var itemID = regexp.MustCompile(`^Q[1-9][0-9]*$`)

// parseFix gives the zero fix for a row that asks for no change.
func parseFix(row table.Pair) (rewrite.Fix, error) {
	cells := row.Cells
	switch k := answer.Kind(strings.ToLower(cells[kind])); {
	case k == answer.Connect, k == answer.Local && cells[local] == "":
		return rewrite.Fix{}, nil
	case k == answer.Local, k == "" && cells[local] != "":
		existing, ok := row.SourceTitle(cells[local])
		if !ok {
			return rewrite.Fix{}, row.Errorf("%q in the column local is not the title of an article", cells[local])
		}
		return rewrite.Fix{Local: existing}, nil
	case k != answer.Template && k != "":
		return rewrite.Fix{}, row.Errorf("the kind %q is neither %s nor %s", cells[kind], answer.Template, answer.Local)
	}
	name, err := row.Match()
	if err != nil || name == "" {
		return rewrite.Fix{}, err
	}
	fix := rewrite.Fix{Foreign: name, Item: strings.ToUpper(cells[item])}
	if fix.Item != "" && !itemID.MatchString(fix.Item) {
		return rewrite.Fix{}, row.Errorf("%q is not a Wikidata item, such as Q42", cells[item])
	}
	return fix, nil
}
