package wikitext

import "strings"

// A Template is one call typed in a page.
type Template struct {
	Start, End int
	Name       string            // normalised, without the namespace
	Args       map[string]string // trimmed and without comments; unnamed ones are "1", "2", …
}

// TemplateName normalises the name in a call: "шаблон:у_роботі" is "У роботі".
// It is empty for a parser function and for a name that is no title.
func (s *Site) TemplateName(typed string) string {
	t, err := s.Title(strings.TrimSpace(typed))
	if err != nil || t.Interwiki != "" || t.Namespace != NamespaceArticle && t.Namespace != NamespaceTemplate {
		return ""
	}
	return t.Name
}
