package wanted

import (
	"fmt"
	"net/url"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/draft"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

const translationPage = "Special:ContentTranslation"

// translationQuery names the article to translate, and the title to give it.
func (l *Lister) translationQuery(row Row) string {
	query := url.Values{
		"page": {row.Match}, "from": {graph.Language(l.Config.Target.Name)},
		"targettitle": {row.Title}, "to": {graph.Language(l.Config.Source.Name)},
	}
	// The tool's script decodes the query, and some versions keep a "+".
	return strings.ReplaceAll(query.Encode(), "+", "%20")
}

// Wikitable writes rows as a sortable table.
func (l *Lister) Wikitable(words *message.Catalog, rows []Row) string {
	var b strings.Builder
	translate := words.Text("wanted-translate")
	b.WriteString("{| class=\"wikitable sortable plainlinks\"\n")
	for _, column := range []string{"article", "links", "match", "description", "size", "languages", "status"} {
		fmt.Fprintf(&b, "! %s\n", words.Text("wanted-column-"+column, words.InTarget()))
	}
	b.WriteString("! class=\"unsortable\" |\n")
	for _, row := range rows {
		status := words.Text("wanted-confirmed")
		if !row.Confirmed {
			status = "''" + words.Text("wanted-unconfirmed", draft.Percent(row.Probability)) + "''"
		}
		cells := []string{
			"[[:" + row.Title + "]]",
			number(row.Links),
			"[[:" + graph.Language(l.Config.Target.Name) + ":" + row.Match + "|" + wikitext.Escape(row.Match) + "]]",
			wikitext.Escape(row.Description),
			number((row.Size + 999) / 1000),
			number(row.Languages),
			status,
			fmt.Sprintf("[{{fullurl:%s|%s}} %s]", translationPage, l.translationQuery(row), translate),
		}
		b.WriteString("|-\n| " + strings.Join(cells, " || ") + "\n")
	}
	return b.String() + "|}\n"
}

// number leaves a cell empty where nothing is known.
func number(n int) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprint(n)
}
