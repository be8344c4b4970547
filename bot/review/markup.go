package review

import (
	"fmt"
	"html"
	"net/url"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// A markup writes the few things that wikitext and HTML spell differently. The
// rest of a page is made of tags that both accept. Labels are already markup.
type markup interface {
	text(s string) string
	link(title, label string) string // an empty label shows the title
	redLink(title string) string
	foreignLink(language, title string) string
	external(address, label string) string
	heading(level int, content string) string
	mark(id int64, label, word string) string
	reply(content string) string
}

type wikiMarkup struct{}

func (wikiMarkup) text(s string) string { return wikitext.Escape(s) }

// link starts with a colon, so that no title can embed a file, join a category
// or name a subpage.
func (wikiMarkup) link(title, label string) string {
	if title == "" || strings.ContainsAny(title, "[]{}<>|\n") || strings.Contains(title, "~~~") {
		return wikitext.Escape(title)
	}
	if label != "" {
		return "[[:" + title + "|" + label + "]]"
	}
	return "[[:" + title + "]]"
}

func (m wikiMarkup) redLink(title string) string { return m.link(title, "") }

func (m wikiMarkup) foreignLink(language, title string) string {
	return m.link(language+":"+title, "")
}

func (wikiMarkup) external(address, label string) string { return "[" + address + " " + label + "]" }

func (wikiMarkup) heading(level int, content string) string {
	signs := strings.Repeat("=", level)
	return signs + " " + content + " " + signs
}

func (wikiMarkup) mark(id int64, label, word string) string {
	return strings.TrimSpace(fmt.Sprintf("* <!--%d-->'''%s''' %s", id, label, word))
}

func (wikiMarkup) reply(content string) string { return ": " + content }

// htmlMarkup links to the Wikipedias of the two languages.
type htmlMarkup struct{ language string }

func (htmlMarkup) text(s string) string { return html.EscapeString(s) }

func wikipedia(language, title string) string {
	return "https://" + language + ".wikipedia.org/wiki/" + url.PathEscape(strings.ReplaceAll(title, " ", "_"))
}

func (m htmlMarkup) link(title, label string) string {
	if label == "" {
		label = m.text(title)
	}
	return m.external(wikipedia(m.language, title), label)
}

func (m htmlMarkup) redLink(title string) string {
	return `<span class="new">` + m.text(title) + "</span>"
}

func (m htmlMarkup) foreignLink(language, title string) string {
	return m.external(wikipedia(language, title), m.text(language+":"+title))
}

func (m htmlMarkup) external(address, label string) string {
	return `<a href="` + m.text(address) + `">` + label + "</a>"
}

func (htmlMarkup) heading(level int, content string) string {
	return fmt.Sprintf("<h%d>%s</h%[1]d>", level, content)
}

func (htmlMarkup) mark(_ int64, label, word string) string {
	return "<ul><li><b>" + label + "</b> " + word + "</li></ul>"
}

func (htmlMarkup) reply(content string) string { return "<dl><dd>" + content + "</dd></dl>" }

const htmlFrame = `<!DOCTYPE html>
<html lang="%s">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>
body { font: 15px/1.5 sans-serif; color: #202122; max-width: 62em; margin: 2em auto; padding: 0 1em }
h1, h2 { font-family: Georgia, serif; font-weight: normal; border-bottom: 1px solid #a2a9b1 }
h3 { margin: 1.4em 0 .3em }
ul { margin: .3em 0 }
a { color: #36c; text-decoration: none }
.new { color: #ba0000 }
.wikitable { border-collapse: collapse; background: #f8f9fa }
.wikitable td { border: 1px solid #a2a9b1; padding: .2em .4em }
code { background: #fff; border: 1px solid #eaecf0; padding: 1px 4px }
</style>
<h1>%[2]s</h1>
%s
</html>
`
