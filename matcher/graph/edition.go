package graph

import (
	"maps"
	"slices"
)

// An Edition holds the titles that the target's articles have on a third wiki,
// as the target's interlanguage links give them. It is plain data, which may
// point into a mapped file.
type Edition struct {
	// Language is the interlanguage prefix, such as "ru". It is never the
	// source's or the target's.
	Language string
	// Text is the titles end to end, and Ends says where that of each target
	// article ends.
	Text string
	Ends []uint32
}

// Title gives a target article's title in the edition, or "" if it has none.
// Two articles may have the same.
func (e *Edition) Title(article ID) string {
	var start uint32
	if article > 0 {
		start = e.Ends[article-1]
	}
	return e.Text[start:e.Ends[article]]
}

// newEditions packs titles that are given by language and then by target title.
func newEditions(target Wiki, titles map[string]map[string]string) []Edition {
	var editions []Edition
	for _, language := range slices.Sorted(maps.Keys(titles)) {
		var text []byte
		ends := make([]uint32, target.Articles())
		for id := range ends {
			text = append(text, titles[language][target.Title(ID(id))]...)
			ends[id] = uint32(len(text))
		}
		editions = append(editions, Edition{Language: language, Text: string(text), Ends: ends})
	}
	return editions
}
