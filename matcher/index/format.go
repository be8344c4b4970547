// Package index turns the SQL dumps of two wikis into one file, and serves
// that file as a [graph.Pair].
//
// # Format
//
// The file is a [datadir.File]. Its section "about" is JSON: the dumps that it was
// made from, and counts. The others are named "source." or "target." and then:
//
//	nodes             20 bytes an article: see node
//	titles            the articles' titles, end to end, in byte order
//	links             an [idlist] for each article
//	redirects.text    the titles of the redirects that end at an article,
//	redirects.blocks  as a [strset.Sorted]
//	redirects.to      their articles, with the top bit set for a section
//	variants.*        likewise the titles' keys, on a wiki of several scripts
//
// The source also has:
//
//	reds.text         the red titles,
//	reds.blocks       as a [strset.Sorted]
//	reds.anchors      for each, how many of its linkers are anchors
//	linkers           an [idlist] for each article, then for each red title
//	linkers.at        where each of those starts
//
// For each [Edition], "edition.LANGUAGE.text" and ".ends" are a [graph.Edition].
//
// Nothing in these depends on page ids, row order or schema, so their checksum
// identifies the two wikis' content.
//
// # Building
//
// Six stages read the dumps in order: the titles of each wiki (page, redirect,
// page_props), the pairs (langlinks), the titles in other editions (the target's
// langlinks again), and the links of each wiki (linktarget, pagelinks). They run
// side by side as far as they can. Links go through an [extsort.Sorter], where
// they are sorted, counted and sampled. Each stage leaves a file named after its
// inputs, which a later run takes up. The last step copies their sections into
// the index.
package index

import (
	"math"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index/internal/strset"
)

const (
	// FileName is the index's name in the data folder.
	FileName = "index"

	// format must change with the layout or the meaning of any section.
	format = "redlinkbot index 4"

	// TargetSample is the most links kept of a target article that is no anchor.
	TargetSample = graph.SampledLinks
	// SourceSample is the most links, and linkers, kept of a source article.
	SourceSample = 64
)

// About tells what an index was made from.
type About struct {
	Source, Target Dump
	Editions       []Edition `json:",omitempty"`
}

// A Dump is one wiki's files, and what they held.
type Dump struct {
	dump.Set
	Counts
}

// Counts sizes up a wiki. Links are those between articles, before sampling.
type Counts struct {
	Articles, Redirects, Anchors, Reds int
	Links                              int64
}

// A node has all that the matcher asks of an article, so that asking costs one
// cache miss.
type node struct {
	title, links     uint32 // offsets
	counterpart      graph.ID
	packed           uint32 // incoming links, two flags, the title's length
	out, fromAnchors uint16
}

const (
	lengthMask     = 1<<8 - 1
	disambiguation = 1 << 8
	connected      = 1 << 9
	inShift        = 10
	maxIn          = 1<<(32-inShift) - 1

	toSection = 1 << 31 // in the article id of a redirect
)

func saturate(n int) uint16 { return uint16(min(n, math.MaxUint16)) }

func putSorted(w *datadir.Writer, name string, s strset.Sorted) {
	datadir.Put(w, name+".text", s.Text)
	datadir.Put(w, name+".blocks", s.Blocks)
}

func getSorted(f *datadir.File, name string, n int) strset.Sorted {
	return strset.Sorted{Text: f.Bytes(name + ".text"), Blocks: datadir.Slice[uint32](f, name+".blocks"), Len: n}
}
