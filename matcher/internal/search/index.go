// Package search finds a wiki's titles by their words.
//
// A document is an article or a redirect to a whole article; redirects are
// numbered after the articles. The index holds no text. Words are known by
// their hashes, in order, each with an ascending list of postings: a document
// number and, in the low three bits, its count of words. A Bloom filter of all
// beginnings of words lets the letter model spell only words that exist.
package search

import (
	"context"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/parallel"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// An Index is plain data, safe for concurrent use.
type Index struct {
	Prefixes  []uint64
	Directory []uint32 // where in Words each even share of the hashes starts
	Words     []Word   // with one more at the end
	Postings  []uint32
}

// A Word's postings run from its Start to that of the next word.
type Word struct{ Key, Start uint32 }

const (
	lengthBits  = 3
	longest     = 1<<lengthBits - 1
	bitsPerDoc  = 20 // of the filter: a title brings two or three new prefixes
	wordsPerBin = 6
)

// Document gives the title of a document and its article.
func Document(w graph.Wiki, doc uint32) (text string, article graph.ID) {
	if int(doc) < w.Articles() {
		return w.Title(doc), doc
	}
	redirect := w.Redirect(int(doc) - w.Articles())
	return redirect.Title, redirect.Article
}

// Build indexes the titles of a wiki.
func Build(ctx context.Context, w graph.Wiki) (*Index, error) {
	docs := w.Articles() + w.Redirects()
	x := &Index{Prefixes: make([]uint64, docs*bitsPerDoc/64+256)}

	// Sorting by the top byte as we go keeps each sort small.
	type shards [256][]uint64
	var all []*shards
	var mu sync.Mutex
	err := parallel.Each(ctx, "indexing titles", docs, func() func(int) {
		mine, t := new(shards), new(title.Title)
		mu.Lock()
		defer mu.Unlock()
		all = append(all, mine)
		return func(doc int) {
			if doc < w.Articles() {
				t.Parse(w.Title(graph.ID(doc)))
			} else if redirect := w.Redirect(doc - w.Articles()); !redirect.Section {
				t.Parse(redirect.Title)
			} else {
				return
			}
			posting := uint64(doc<<lengthBits | min(t.Length(), longest))
			for i := range t.Words {
				word := &t.Words[i]
				x.addPrefixes(word.Roman)
				mine[word.Sound>>24] = append(mine[word.Sound>>24], uint64(word.Sound)<<32|posting)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	var sorted shards
	err = parallel.Each(ctx, "", len(sorted), func() func(int) {
		return func(shard int) {
			var parts [][]uint64
			for _, mine := range all {
				parts, mine[shard] = append(parts, mine[shard]), nil
			}
			entries := slices.Concat(parts...)
			slices.Sort(entries)
			sorted[shard] = slices.Compact(entries)
		}
	})
	x.fill(sorted[:])
	return x, err
}

func (x *Index) fill(shards [][]uint64) {
	postings, words := 0, 0
	for _, entries := range shards {
		postings += len(entries)
		for i, e := range entries {
			if i == 0 || e>>32 != entries[i-1]>>32 {
				words++
			}
		}
	}
	x.Postings, x.Words = make([]uint32, 0, postings), make([]Word, 0, words+1)
	x.Directory = make([]uint32, words/wordsPerBin+2)
	for shard, entries := range shards {
		for i, e := range entries {
			if key := uint32(e >> 32); i == 0 || e>>32 != entries[i-1]>>32 {
				x.Words = append(x.Words, Word{key, uint32(len(x.Postings))})
				x.Directory[x.bin(key)+1]++
			}
			x.Postings = append(x.Postings, uint32(e))
		}
		shards[shard] = nil
	}
	x.Words = append(x.Words, Word{Start: uint32(postings)})
	for i := 1; i < len(x.Directory); i++ {
		x.Directory[i] += x.Directory[i-1]
	}
}

func (x *Index) bin(key uint32) int { return int(uint64(key) * uint64(len(x.Directory)-1) >> 32) }

func (x *Index) postings(key uint32) []uint32 {
	bin := x.bin(key)
	for i := x.Directory[bin]; i < x.Directory[bin+1]; i++ {
		if x.Words[i].Key == key {
			return x.Postings[x.Words[i].Start:x.Words[i+1].Start]
		}
	}
	return nil
}

func (x *Index) filterBits(h title.Hash) (*uint64, uint64) {
	at, _ := bits.Mul64(uint64(h), uint64(len(x.Prefixes)))
	return &x.Prefixes[at], 1<<(h&63) | 1<<(h>>6&63) | 1<<(h>>12&63)
}

func (x *Index) addPrefixes(word []byte) {
	var h title.Hash
	for _, c := range word {
		h = h.Add(rune(c))
		if cell, mask := x.filterBits(h); atomic.LoadUint64(cell)&mask != mask {
			atomic.OrUint64(cell, mask)
		}
	}
}

// HasPrefix reports whether some word may begin so.
func (x *Index) HasPrefix(h title.Hash) bool {
	cell, mask := x.filterBits(h)
	return *cell&mask == mask
}

// HasWord reports whether some title holds the word.
func (x *Index) HasWord(h title.Hash) bool { return x.postings(h.Key()) != nil }
