package lexicon

import (
	"bytes"
	"cmp"
	"iter"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// A Suffix turns a target word into another form of it, as "y" to "ian" does
// "Italy". The letters are padded with zeros.
type Suffix struct{ From, To [longestSuffix]byte }

const (
	longestSuffix = 3
	shortestStem  = 4
	maxSuffixes   = 14
	rarestSuffix  = 3 // words that must show it
)

// suffixOf reports whether two words differ only in their suffixes.
func suffixOf(from, to []byte) (s Suffix, ok bool) {
	stem := 0
	for stem < min(len(from), len(to)) && from[stem] == to[stem] {
		stem++
	}
	copy(s.From[:], from[stem:])
	copy(s.To[:], to[stem:])
	return s, stem >= shortestStem && max(len(from), len(to))-stem <= longestSuffix
}

// SameStem reports whether two words in a-z are one, or may be forms of one.
func SameStem(a, b []byte) bool {
	_, ok := suffixOf(a, b)
	return ok || bytes.Equal(a, b)
}

// learnSuffixes compares the translations that one source word has.
func (x *Lexicon) learnSuffixes(words []uint32) {
	counts := map[Suffix]int{}
	for _, key := range words {
		translations := x.Of(x.Source.Get(key))
		for _, a := range translations[:min(len(translations), 3)] {
			for _, b := range translations {
				from, _ := x.Spelling(a.Target)
				to, _ := x.Spelling(b.Target)
				if s, ok := suffixOf(from, to); ok && a != b && min(a.Count, b.Count) > 0.5 && from[0] > '9' {
					counts[s]++
				}
			}
		}
	}
	maps.DeleteFunc(counts, func(_ Suffix, count int) bool { return count < rarestSuffix })
	x.Suffixes = slices.SortedFunc(maps.Keys(counts), func(a, b Suffix) int {
		return cmp.Or(counts[b]-counts[a], bytes.Compare(a.From[:], b.From[:]), bytes.Compare(a.To[:], b.To[:]))
	})
	x.Suffixes = x.Suffixes[:min(len(x.Suffixes), maxSuffixes)]
}

// Forms yields the keys of what may be other forms of a target word in a-z.
func (x *Lexicon) Forms(word []byte) iter.Seq[uint32] {
	letters := func(padded []byte) []byte { return bytes.TrimRight(padded, "\x00") }
	return func(yield func(uint32) bool) {
		for i := range x.Suffixes {
			s := &x.Suffixes[i]
			stem, ok := bytes.CutSuffix(word, letters(s.From[:]))
			if !ok || len(stem) < shortestStem || stem[0] <= '9' {
				continue
			}
			var h title.Hash
			for _, part := range [...][]byte{stem, letters(s.To[:])} {
				for _, c := range part {
					h = h.Add(rune(c))
				}
			}
			if !yield(h.Key()) {
				return
			}
		}
	}
}
