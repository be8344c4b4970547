package table

import (
	"errors"
	"fmt"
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
		{Name: "title", Aliases: []string{"word", "source", source.Language()}},
		{Name: "match", Aliases: []string{"translation", "target", target.Language()}},
	}, more...)
	return Each(path, columns, func(row Row) error {
		p := Pair{Row: row, title: row.Cells[0], match: row.Cells[1], source: source, target: target}
		p.Cells = row.Cells[2:]
		return visit(p)
	})
}

// Title gives the title as the source has it. If it can be no article's, it is
// as it was typed, and ok is false.
func (p Pair) Title() (title string, ok bool) { return p.SourceTitle(p.title) }

// SourceTitle is Title for any cell.
func (p Pair) SourceTitle(cell string) (title string, ok bool) {
	if title, ok := p.source.Article(unbracket(cell)); ok {
		return title, true
	}
	return cell, false
}

// Match gives the match as the target has it, or "" if the cell says that there
// is none. If it can be no article's, it is as it was typed, with an error.
func (p Pair) Match() (string, error) { return p.TargetTitle(p.match) }

// TargetTitle is Match for any cell.
func (p Pair) TargetTitle(cell string) (string, error) {
	if strings.Trim(cell, "-–—?") == "" {
		return "", nil
	}
	title, err := pastedTitle(p.target, unbracket(cell))
	if err != nil {
		return cell, p.Errorf("the match %q: %w", cell, err)
	}
	return title, nil
}

// pastedTitle also takes a title with its language prefix, or as an address.
func pastedTitle(site *wikitext.Site, typed string) (string, error) {
	if address, path, found := strings.Cut(typed, ".wikipedia.org/wiki/"); found {
		typed = fmt.Sprintf("%s:%s", strings.TrimSuffix(address[strings.LastIndexByte(address, '/')+1:], ".m"), path)
	}
	t, err := site.Title(typed)
	switch {
	case err != nil:
		return "", err
	case !t.IsArticle() || strings.Contains(t.Name, "://"):
		return "", errors.New("it is not an article of the target wiki")
	case t.Fragment != "":
		return "", errors.New("it is a section, which cannot stand for a missing article")
	}
	return t.Name, nil
}

func unbracket(cell string) string {
	if strings.HasPrefix(cell, "[[") && strings.HasSuffix(cell, "]]") {
		return cell[2 : len(cell)-2]
	}
	return cell
}
