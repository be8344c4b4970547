package search

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/radix"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/topk"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/trie"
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
	x := &Index{Minor: minorWords(docs, titleOf), Marks: make([]Mark, docs)}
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
				for i := range t.Words {
					x.Marks[doc] |= markOf(t.Words[i].Sound)
				}
				mine.add(t, postingOf(doc, t.Length(), w.Degree(article).In), x.Minor)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	// Each list is sorted on all processors, but packed on one.
	var packing sync.WaitGroup
	defer packing.Wait()
	for _, list := range []struct {
		of   func(*part) *shards
		pack func(*shards)
	}{
		{func(p *part) *shards { return &p.spellings }, x.fillPrefixes},
		{func(p *part) *shards { return &p.words }, x.fillWords},
		{func(p *part) *shards { return &p.titles }, x.fillTitles},
	} {
		sorted, err := merge(ctx, parts, list.of)
		if err != nil {
			return nil, err
		}
		packing.Go(func() { list.pack(sorted) })
	}
	return x, nil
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
type shards [1 << shardBits][]Entry

const shardBits = 8

func (s *shards) add(e Entry) {
	shard := &s[e>>(64-shardBits)]
	*shard = append(*shard, e)
}

// A part is what one goroutine has gathered.
type part struct {
	words, titles shards
	spellings     shards // of [trie.Word]
}

// add files a title under its words, its head, and all its words together.
func (p *part) add(t *title.Title, posting Posting, minor []uint32) {
	for i := range t.Words {
		if repeated(t.Words, i) {
			continue
		}
		w := &t.Words[i]
		p.words.add(entryOf(w.Sound, posting))
		if spelling := trie.Pack(w.Roman); spelling != 0 {
			p.spellings.add(Entry(spelling))
		}
	}
	head, all := sums(t, minor)
	if head != 0 {
		p.titles.add(entryOf(titleKey(head), posting))
	}
	if all != head {
		p.titles.add(entryOf(titleKey(all), posting))
	}
}

// merge sorts the parts' entries of one kind, and frees them as it goes.
func merge(ctx context.Context, parts []*part, of func(*part) *shards) (*shards, error) {
	sorted := new(shards)
	return sorted, parallel.Each(ctx, "", len(sorted), func() func(int) {
		var scratch []Entry
		return func(shard int) {
			var lists [][]Entry
			for _, p := range parts {
				lists = append(lists, of(p)[shard])
				of(p)[shard] = nil
			}
			sorted[shard] = slices.Concat(lists...)
			scratch = slices.Grow(scratch[:0], len(sorted[shard]))
			radix.Sort(sorted[shard], scratch[:cap(scratch)], 0, 64-shardBits)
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

func (x *Index) fillTitles(sorted *shards) {
	x.Titles = slices.Concat(sorted[:]...)
	*sorted = shards{}
	x.TitleBins = newDirectory(len(x.Titles), func(i int) uint32 { return x.Titles[i].key() })
}

func (x *Index) fillPrefixes(sorted *shards) {
	var words []trie.Word
	for shard, rest := range sorted {
		for len(rest) > 0 {
			n := 1
			for n < len(rest) && rest[n] == rest[0] {
				n++
			}
			words, rest = append(words, trie.Word(rest[0]).Counted(n)), rest[n:]
		}
		sorted[shard] = nil
	}
	x.Prefixes = trie.Build(words)
}
