package search

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"sync"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// Build indexes the titles of a wiki.
func Build(ctx context.Context, w graph.Wiki) (*Index, error) {
	return build(ctx, "indexing titles", w, w.Articles()+w.Redirects(), func(doc int) (string, graph.ID) {
		if doc < w.Articles() {
			return w.Title(graph.ID(doc)), graph.ID(doc)
		}
		if redirect := w.Redirect(doc - w.Articles()); !redirect.Section {
			return redirect.Title, redirect.Article
		}
		return "", graph.None
	})
}

// BuildEdition indexes the titles that a wiki's articles have in another edition.
func BuildEdition(ctx context.Context, w graph.Wiki, e *graph.Edition) (*Index, error) {
	return build(ctx, "indexing titles in "+e.Language, w, w.Articles(), func(doc int) (string, graph.ID) {
		return e.Title(graph.ID(doc)), graph.ID(doc)
	})
}

// A source gives a document's title, or "" to leave it out, and its article.
type source func(doc int) (string, graph.ID)

func build(ctx context.Context, label string, w graph.Wiki, docs int, titleOf source) (*Index, error) {
	if docs > MaxDocuments {
		return nil, fmt.Errorf("%s has %d titles; at most %d can be searched", w.Name(), docs, MaxDocuments)
	}
	x := &Index{Minor: minorWords(docs, titleOf)}
	var parts []*part
	var mu sync.Mutex
	err := parallel.Each(ctx, label, docs, func() func(int) {
		mine, t := new(part), new(title.Title)
		mu.Lock()
		defer mu.Unlock()
		parts = append(parts, mine)
		return func(doc int) {
			if text, article := titleOf(doc); text != "" {
				t.Parse(text)
				mine.add(t, postingOf(doc, t.Length(), w.Degree(article).In), x.Minor)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	words, err := merge(ctx, parts, func(p *part) *shards { return &p.words })
	if err != nil {
		return nil, err
	}
	x.fillWords(words)
	titles, err := merge(ctx, parts, func(p *part) *shards { return &p.titles })
	x.Titles = slices.Concat(titles[:]...)
	x.TitleBins = newDirectory(len(x.Titles), func(i int) uint32 { return x.Titles[i].key() })
	x.fillPrefixes(parts)
	return x, err
}

const (
	minorSample  = 20000 // titles
	minorLetters = 3
	maxMinor     = 12
	minorShare   = 0.003 // of the titles
)

// minorWords finds the short words in lower case that most titles share.
func minorWords(docs int, titleOf source) []uint32 {
	var counts flatmap.Table[uint32, float32]
	var t title.Title
	var sampled float32
	for doc := 0; doc < docs; doc += docs/minorSample + 1 {
		text, _ := titleOf(doc)
		if text == "" {
			continue
		}
		sampled++
		t.Parse(text)
		for _, w := range t.Words {
			if w.Class == title.Alphabetic && !w.Capital && len(w.Letters) <= minorLetters &&
				w.Part != title.Qualifier {
				*counts.At(w.Sound)++
			}
		}
	}
	var common []topk.Item
	for key, count := range counts.All() {
		if *count > minorShare*sampled+1 {
			common = append(common, topk.Of(*count, key))
		}
	}
	var minor []uint32
	for _, item := range topk.Sorted(common, maxMinor) {
		minor = append(minor, item.ID())
	}
	return minor
}

// shards are entries by their top byte, which keeps each sort small.
type shards [256][]Entry

func (s *shards) add(key uint32, p Posting) { s[key>>24] = append(s[key>>24], entryOf(key, p)) }

// A part is what one goroutine has gathered.
type part struct {
	words, titles shards
	// spelt says where in letters each distinct word is.
	spelt   flatmap.Table[uint32, [2]uint32]
	letters []byte
}

// add files a title under its words, its head, and all its words together.
func (p *part) add(t *title.Title, posting Posting, minor []uint32) {
	var head, all uint32
	for i := range t.Words {
		w := &t.Words[i]
		if slices.ContainsFunc(t.Words[:i], func(earlier title.Word) bool { return earlier.Sound == w.Sound }) {
			continue
		}
		p.words.add(w.Sound, posting)
		if at, added := p.spelt.Put(w.Sound); added {
			*at = [2]uint32{uint32(len(p.letters)), uint32(len(p.letters) + len(w.Roman))}
			p.letters = append(p.letters, w.Roman...)
		}
		if !slices.Contains(minor, w.Sound) {
			all += w.Sound
			if w.Part == title.Head {
				head += w.Sound
			}
		}
	}
	if head != 0 {
		p.titles.add(titleKey(head), posting)
	}
	if all != head {
		p.titles.add(titleKey(all), posting)
	}
}

// merge sorts the parts' entries of one kind, and frees them as it goes.
func merge(ctx context.Context, parts []*part, of func(*part) *shards) (*shards, error) {
	sorted := new(shards)
	return sorted, parallel.Each(ctx, "", len(sorted), func() func(int) {
		return func(shard int) {
			var lists [][]Entry
			for _, p := range parts {
				lists = append(lists, of(p)[shard])
				of(p)[shard] = nil
			}
			sorted[shard] = slices.Concat(lists...)
			slices.Sort(sorted[shard])
		}
	})
}

func (x *Index) fillWords(sorted *shards) {
	postings := 0
	for _, entries := range sorted {
		postings += len(entries)
	}
	x.Postings = make([]Posting, 0, postings)
	for shard, entries := range sorted {
		for i, e := range entries {
			if i == 0 || e.key() != entries[i-1].key() {
				x.Words = append(x.Words, Word{e.key(), uint32(len(x.Postings))})
			}
			x.Postings = append(x.Postings, Posting(e))
		}
		sorted[shard] = nil
	}
	x.WordBins = newDirectory(len(x.Words), func(i int) uint32 { return x.Words[i].Key })
	x.Words = append(x.Words, Word{Start: uint32(postings)})
}

// fillPrefixes goes in the order of keys, so that the table does not depend on
// how the work was shared.
func (x *Index) fillPrefixes(parts []*part) {
	spelling := func(key uint32) (least []byte) {
		for _, p := range parts {
			if at := p.spelt.Get(key); at != nil && (least == nil || bytes.Compare(p.letters[at[0]:at[1]], least) < 0) {
				least = p.letters[at[0]:at[1]]
			}
		}
		return least
	}
	words, letters := x.Words[:len(x.Words)-1], 0
	for _, w := range words {
		letters += len(spelling(w.Key))
	}
	x.Prefixes = newPrefixes(letters)
	for i, w := range words {
		x.Prefixes.add(spelling(w.Key), int(x.Words[i+1].Start-w.Start))
	}
}
