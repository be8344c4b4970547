package table

import (
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// A Pair is a row of a file of source titles and their matches in the target:
// pairs to rewrite, labels or a dictionary. Its Cells are those of the further
// columns that the caller asked for.
type Pair struct {
	Row
	title, match   string
	source, target *wikitext.Site
}

// EachPair calls visit with every row of a file of pairs.
func EachPair(path string, source, target *wikitext.Site, more []Column, visit func(Pair) error) error {
	columns := append([]Column{
		{Name: "title", Aliases: []string{"word", "source", source.Language(), databaseName(source)}},
		{Name: "match", Aliases: []string{"translation", "target", target.Language(), databaseName(target)}},
	}, more...)
	return Each(path, columns, func(row Row) error {
		p := Pair{Row: row, title: row.Cells[0], match: row.Cells[1], source: source, target: target}
		p.Cells = row.Cells[2:]
		return visit(p)
	})
}

func databaseName(site *wikitext.Site) string { return site.Language() + "wiki" }

// Title gives the title as the source has it. If it can be no article's, it is
// as it was typed, and ok is false.
func (p Pair) Title() (title string, ok bool) { return p.SourceTitle(p.title) }

// SourceTitle is Title for any cell.
func (p Pair) SourceTitle(cell string) (title string, ok bool) {
	if title, err := pastedTitle(p.source, cell); err == nil {
		return title, true
	}
	return cell, false
}

// Match gives the match as the target has it, or "" if the cell says that there
// is none. If it can be no article's, it is as it was typed, with an error.
func (p Pair) Match() (string, error) { return p.TargetTitle(p.match) }

// TargetTitle is Match for any cell.
func (p Pair) TargetTitle(cell string) (string, error) {
	if strings.Trim(cell, "-–—?") == "" || strings.EqualFold(strings.TrimPrefix(cell, "#"), "n/a") {
		return "", nil
	}
	title, err := pastedTitle(p.target, cell)
	if err != nil {
		return cell, p.Errorf("the match %q: %w", cell, err)
	}
	return title, nil
}
