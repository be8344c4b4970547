package graph

import (
	"maps"
	"slices"
)

// A Builder gathers a few pages of two wikis, by title, into a [Pair] in
// memory. A link to a title that was never added is a red link in the source
// and is dropped in the target.
type Builder struct {
	Source, Target Pages
	// Langlinks maps a source article to its title in the target. A link to a
	// redirect or a section gives no counterpart.
	Langlinks map[string]string
	// Editions maps a third wiki's language, and then a target article, to the
	// article's title there.
	Editions map[string]map[string]string
}

// Pages is what is known of one wiki.
type Pages struct {
	Name            string
	Articles        map[string][]string // title to the titles that it links to
	Redirects       map[string]string   // title to "Article" or "Article#Section"
	Disambiguations map[string]bool
}

// NewBuilder returns an empty builder for two database names.
func NewBuilder(source, target string) *Builder {
	empty := func(name string) Pages {
		return Pages{name, map[string][]string{}, map[string]string{}, map[string]bool{}}
	}
	return &Builder{empty(source), empty(target), map[string]string{}, map[string]map[string]string{}}
}

// AddEdition records the title that a target article has in a third language.
func (b *Builder) AddEdition(language, article, title string) {
	if b.Editions[language] == nil {
		b.Editions[language] = map[string]string{}
	}
	b.Editions[language][article] = title
}

// Add records an article and more of its links.
func (p Pages) Add(title string, links ...string) {
	p.Articles[title] = append(p.Articles[title], links...)
}

// Pair freezes what has been gathered.
func (b *Builder) Pair() Pair {
	source, target := newMemory(b.Source, true), newMemory(b.Target, false)
	for _, title := range slices.Sorted(maps.Keys(b.Langlinks)) {
		s, t := source.Lookup(title), target.Lookup(b.Langlinks[title])
		if s == None || int(s) >= source.articles {
			continue
		}
		source.pages[s].connected = true
		direct := t != None && target.Title(t) == b.Langlinks[title]
		if direct && source.pages[s].counterpart == None && target.pages[t].counterpart == None {
			source.pages[s].counterpart, target.pages[t].counterpart = t, s
			target.pages[t].connected = true
		}
	}
	source.countAnchors()
	target.countAnchors()
	return Pair{Source: source, Target: target, Editions: newEditions(target, b.Editions)}
}
