package graph

import (
	"maps"
	"slices"
	"strings"
)

// memory is a Source small enough for maps.
type memory struct {
	name      string
	articles  int
	pages     []page
	ids       map[string]ID
	redirects []Redirect
}

type page struct {
	title                     string
	links, linkers            []ID
	fromAnchors               int
	counterpart               ID
	connected, disambiguation bool
}

func newMemory(p Pages, withReds bool) *memory {
	m := &memory{name: p.Name, articles: len(p.Articles), ids: map[string]ID{}}
	add := func(titles []string) {
		for _, title := range titles {
			m.ids[title] = ID(len(m.pages))
			m.pages = append(m.pages, page{title: title, counterpart: None, disambiguation: p.Disambiguations[title]})
		}
	}
	add(slices.Sorted(maps.Keys(p.Articles)))
	for _, title := range slices.Sorted(maps.Keys(p.Redirects)) {
		end, section := p.follow(title)
		if _, ok := p.Articles[end]; ok {
			m.ids[title] = m.ids[end]
			m.redirects = append(m.redirects, Redirect{title, m.ids[end], section})
		}
	}
	if withReds {
		add(p.redTitles())
	}
	for from := range ID(m.articles) {
		for _, title := range p.Articles[m.pages[from].title] {
			m.link(from, m.Lookup(title))
		}
		slices.Sort(m.pages[from].links)
	}
	return m
}

// follow gives the end of a chain of redirects; that of a loop is a redirect.
func (p Pages) follow(title string) (end string, section bool) {
	for range len(p.Redirects) {
		next, ok := p.Redirects[title]
		if !ok {
			break
		}
		var toSection bool
		title, _, toSection = strings.Cut(next, "#")
		section = section || toSection
	}
	return title, section
}

func (p Pages) redTitles() []string {
	reds := map[string]bool{}
	for _, links := range p.Articles {
		for _, title := range links {
			_, article := p.Articles[title]
			if _, redirect := p.Redirects[title]; !article && !redirect {
				reds[title] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(reds))
}

// link must be called in ascending order of from.
func (m *memory) link(from, to ID) {
	if to == None || to == from {
		return
	}
	target := &m.pages[to]
	if n := len(target.linkers); n > 0 && target.linkers[n-1] == from {
		return
	}
	target.linkers = append(target.linkers, from)
	if int(to) < m.articles {
		m.pages[from].links = append(m.pages[from].links, to)
	}
}

func (m *memory) countAnchors() {
	for i, p := range m.pages {
		for _, from := range p.linkers {
			if m.pages[from].counterpart != None {
				m.pages[i].fromAnchors++
			}
		}
	}
}

func (m *memory) Name() string                { return m.name }
func (m *memory) Articles() int               { return m.articles }
func (m *memory) Reds() int                   { return len(m.pages) - m.articles }
func (m *memory) Title(id ID) string          { return m.pages[id].title }
func (m *memory) Disambiguation(id ID) bool   { return m.pages[id].disambiguation }
func (m *memory) Redirects() int              { return len(m.redirects) }
func (m *memory) Redirect(i int) Redirect     { return m.redirects[i] }
func (m *memory) Counterpart(id ID) ID        { return m.pages[id].counterpart }
func (m *memory) Connected(id ID) bool        { return m.pages[id].connected }
func (m *memory) Links(id ID, to []ID) []ID   { return append(to, m.pages[id].links...) }
func (m *memory) Linkers(id ID, to []ID) []ID { return append(to, m.pages[id].linkers...) }

func (m *memory) Lookup(title string) ID {
	if id, ok := m.ids[title]; ok {
		return id
	}
	return None
}

func (m *memory) Degree(id ID) Degree {
	p := &m.pages[id]
	return Degree{In: len(p.linkers), Out: len(p.links), FromAnchors: p.fromAnchors}
}
