package table

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

var (
	link   = regexp.MustCompile(`\[\[[^\[\]]*\]\]`)
	bullet = regexp.MustCompile(`^[*•-]+ `)
	// A question mark belongs to the title unless a parameter follows it.
	address = regexp.MustCompile(`^(?:https?://)?([a-z-]+)\.(?:m\.)?wikipedia\.org/` +
		`(?:wiki/(.*?)(?:\?\w+=[^#]*)?|w/index\.php\?(?:.*&)?title=([^&#]*)[^#]*)(#.*)?$`)
)

// ReadTitles reads a list of articles. A line may have a bullet, and a remark after
// a link. One that holds nothing but links names them all.
func ReadTitles(path string, site *wikitext.Site) (titles []string, _ error) {
	columns := []Column{{Name: "title", Aliases: []string{"article", "page"}}}
	err := Each(path, columns, func(row Row) error {
		line := row.Cells[0]
		typed := link.FindAllString(line, -1)
		if typed == nil {
			typed = []string{bullet.ReplaceAllString(line, "")}
		} else if strings.Trim(link.ReplaceAllString(line, ""), " *#•·,;.") != "" {
			typed = typed[:1]
		}
		for _, cell := range typed {
			title, err := pastedTitle(site, cell)
			if err != nil {
				return row.Errorf("the title %q: %w", cell, err)
			}
			titles = append(titles, title)
		}
		return nil
	})
	return titles, err
}

// pastedTitle takes a title that is plain, has its language prefix, is a link or is an address.
func pastedTitle(site *wikitext.Site, typed string) (string, error) {
	if strings.HasPrefix(typed, "[[") && link.FindString(typed) == typed {
		typed, _, _ = strings.Cut(typed[2:len(typed)-2], "|")
	}
	if strings.Contains(typed, ".wikipedia.org/") {
		typed = address.ReplaceAllString(typed, "$1:$2$3$4")
	}
	t, err := site.Title(typed)
	switch {
	case err != nil:
		return "", err
	case !t.IsArticle() || strings.Contains(t.Name, "://"):
		return "", fmt.Errorf("it is not an article of %s", databaseName(site))
	case t.Fragment != "":
		return "", errors.New("it is a section, which cannot stand for an article")
	}
	return t.Name, nil
}
