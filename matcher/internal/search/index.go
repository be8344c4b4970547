// Package search finds a wiki's titles by their words.
//
// A document is an article or a redirect to a whole article; redirects are
// numbered after the articles. The index holds no text, only hashes. It has
// three parts:
//
//   - For each word, the ascending list of its postings. A posting is a document
//     with its count of words and how much linked it is. Each document also has
//     a [Mark] of its words, which spares most searches of those lists.
//   - Whole titles, by the set of their words. Looking a guess up costs the same
//     however common its words are.
//   - Every beginning of a word, with the count of the commonest word that
//     begins so. The letter model thus spells only words that exist, and follows
//     the common ones first.
package search

import (
	"iter"
	"math/bits"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/trie"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// An Index is plain data, safe for concurrent use.
type Index struct {
	Words    []Word // by key, with one more at the end
	WordBins Directory
	Postings []Posting
	// Marks holds the marks of each document's words together.
	Marks []Mark

	Titles    []Entry // by key, then posting
	TitleBins Directory
	// Minor holds the commonest short words, such as "of", which are no part of
	// a title's key.
	Minor []uint32

	Prefixes trie.Trie
}

// A Word's postings run from its Start to that of the next word.
type Word struct{ Key, Start uint32 }

// A Mark is two bits that stand for a word. A document that lacks one of them
// lacks the word, which is told without a search of the word's list.
type Mark uint16

func markOf(key uint32) Mark { return 1<<(key&15) | 1<<(key>>4&15) }

// An Entry is a key in its upper half, and a posting in its lower.
type Entry uint64

func entryOf(key uint32, p Posting) Entry { return Entry(key)<<32 | Entry(p) }
func (e Entry) key() uint32               { return uint32(e >> 32) }

// A Posting packs a document so that short titles sort first, and among those
// the most linked.
type Posting uint32

const (
	documentBits = 26
	// MaxDocuments is over three times the titles of the English Wikipedia.
	MaxDocuments = 1<<documentBits - 1
	longest      = 7 // words that a posting can count
	mostPopular  = 7
)

func postingOf(doc, words, incomingLinks int) Posting {
	// One step for each fourfold of links.
	popularity := min((bits.Len(uint(incomingLinks))+1)/2, mostPopular)
	return Posting((min(words, longest)<<3|(mostPopular-popularity))<<documentBits | doc)
}

func (p Posting) document() uint32 { return uint32(p) & MaxDocuments }
func (p Posting) words() int32     { return int32(p >> (documentBits + 3)) }
func (p Posting) popularity() int  { return mostPopular - int(p>>documentBits&mostPopular) }

// A Directory says where, in a list that is sorted by key, each even share of
// the keys starts.
type Directory []uint32

const keysPerBin = 6

func newDirectory(n int, key func(i int) uint32) Directory {
	d := make(Directory, n/keysPerBin+2)
	for i := range n {
		d[d.bin(key(i))+1]++
	}
	for i := 1; i < len(d); i++ {
		d[i] += d[i-1]
	}
	return d
}

func (d Directory) bin(key uint32) int { return int(uint64(key) * uint64(len(d)-1) >> 32) }

func (d Directory) stretch(key uint32) (start, end uint32) {
	bin := d.bin(key)
	return d[bin], d[bin+1]
}

// Document gives the title of a document and its article.
func Document(w graph.Wiki, doc uint32) (text string, article graph.ID) {
	if int(doc) < w.Articles() {
		return w.Title(doc), doc
	}
	redirect := w.Redirect(int(doc) - w.Articles())
	return redirect.Title, redirect.Article
}

// postings gives a word's stretch of the Postings.
func (x *Index) postings(key uint32) (start, size uint32) {
	for i, end := x.WordBins.stretch(key); i < end; i++ {
		if x.Words[i].Key == key {
			return x.Words[i].Start, x.Words[i+1].Start - x.Words[i].Start
		}
	}
	return 0, 0
}

// Count tells how many titles hold a word.
func (x *Index) Count(key uint32) int {
	_, size := x.postings(key)
	return int(size)
}

// Size counts the words of all titles.
func (x *Index) Size() int { return len(x.Postings) }

// Beginnings holds those of all words.
func (x *Index) Beginnings() trie.Trie { return x.Prefixes }

func repeated(words []title.Word, i int) bool {
	for earlier := range words[:i] {
		if words[earlier].Sound == words[i].Sound {
			return true
		}
	}
	return false
}

// sums adds up the distinct words of a title's head, and of all of it.
func sums(t *title.Title, minor []uint32) (head, all uint32) {
	for i := range t.Words {
		if w := &t.Words[i]; !repeated(t.Words, i) && !slices.Contains(minor, w.Sound) {
			all += w.Sound
			if w.Part == title.Head {
				head += w.Sound
			}
		}
	}
	return head, all
}

// Namesakes yields the most linked documents that have the same head as a title.
func (x *Index) Namesakes(t *title.Title) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		head, _ := sums(t, x.Minor)
		for _, e := range x.titled(head, perGuess) {
			if !yield(Posting(e).document()) {
				return
			}
		}
	}
}

// titleKey hashes the sum of a title's distinct words, so their order is free.
func titleKey(sum uint32) uint32 { return title.Hash(sum).Add(0).Key() }

// titled gives up to n titles that have just the words of a sum.
func (x *Index) titled(sum uint32, n int) []Entry {
	key := titleKey(sum)
	start, end := x.TitleBins.stretch(key)
	bin := x.Titles[start:end]
	first, _ := slices.BinarySearch(bin, entryOf(key, 0))
	last := first
	for last < min(len(bin), first+n) && bin[last].key() == key {
		last++
	}
	return bin[first:last]
}
