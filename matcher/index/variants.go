package index

import (
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/strset"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// variants finds a page by its title in another script. On a wiki that converts
// between scripts, such as zhwiki or srwiki, a link so written is not red.
type variants struct {
	key  func(title string) string // nil on other wikis
	keys strset.Sorted
	to   []graph.ID
}

// writeVariants stores the key of every title that leads to an article. Where
// titles share a key, an article goes before a redirect.
func writeVariants(w *datadir.Writer, wiki string, t *titles) {
	type variant struct {
		key string
		to  graph.ID
	}
	var all []variant
	if key := wikitext.VariantKey(graph.Language(wiki)); key != nil {
		for name := range uint32(t.names.Len()) {
			if article := t.resolve(name); article != graph.None {
				all = append(all, variant{key(t.names.At(name)), article &^ toSection})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b variant) int { return strings.Compare(a.key, b.key) })
	all = slices.CompactFunc(all, func(a, b variant) bool { return a.key == b.key })
	all = slices.DeleteFunc(all, func(v variant) bool { return len(v.key) > strset.MaxLen })
	putSorted(w, "variants", strset.Pack(len(all), func(i int) string { return all[i].key }))
	to := make([]graph.ID, len(all))
	for i, v := range all {
		to[i] = v.to
	}
	datadir.Put(w, "variants.to", to)
}

func openVariants(f *datadir.File, prefix, wiki string) variants {
	v := variants{to: datadir.Slice[graph.ID](f, prefix+"variants.to")}
	v.keys = getSorted(f, prefix+"variants", len(v.to))
	if len(v.to) > 0 {
		v.key = wikitext.VariantKey(graph.Language(wiki))
	}
	return v
}

// find gives the article that a missing title stands for, or None.
func (v *variants) find(title string) graph.ID {
	if v.key != nil {
		if i := v.keys.Find(v.key(title)); i != strset.None {
			return v.to[i]
		}
	}
	return graph.None
}
