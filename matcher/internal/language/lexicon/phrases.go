package lexicon

import (
	"iter"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/flatmap"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

// maxPhrase is the most words in a phrase.
const maxPhrase = 8

// Phrases yields the last word and the key of each run of words that begins at
// the first and stays in its part of the title.
func Phrases(words []title.Word, first int) iter.Seq2[int, uint32] {
	return func(yield func(int, uint32) bool) {
		h := phrase
		for last := first; last < min(len(words), first+maxPhrase) && words[last].Part == words[first].Part; last++ {
			h = h.Add(rune(words[last].Key))
			if !yield(last, h.Key()) {
				return
			}
		}
	}
}

// phraseKey is 0 for words that can be no phrase.
func phraseKey(words []title.Word) uint32 {
	for last, key := range Phrases(words, 0) {
		if last == len(words)-1 {
			return key
		}
	}
	return 0
}

// addPhrases learns whole titles, and the patterns that other titles make of
// them. Once ウガンダ is "Uganda", the pair ウガンダの経済 and "Economy of Uganda"
// teaches that の経済 is "Economy of".
func (t *tally) addPhrases(pairs []pair) {
	var titles flatmap.Table[uint32, int32] // the pair that has a phrase for its whole title
	for i, p := range pairs {
		source, target := t.heads(p)
		t.addPhrase(source, target)
		if key := phraseKey(source); key != 0 && len(source) == len(t.sourceTitle.Words) {
			*titles.At(key) = int32(i)
		}
	}
	var slot title.Title
	var rest []title.Word
	// pattern reports whether the value is a known title whose translation the target holds.
	pattern := func(value, frame, target []title.Word) bool {
		at := titles.Get(phraseKey(value))
		if at == nil {
			return false
		}
		slot.Parse(pairs[*at].target)
		rest = append(rest[:0], target...)
		for _, w := range slot.Words[:slot.Length()] {
			i := slices.IndexFunc(rest, func(other title.Word) bool { return SameStem(w.Roman, other.Roman) })
			if i < 0 {
				return false
			}
			rest = slices.Delete(rest, i, i+1)
		}
		t.addPhrase(frame, rest)
		return true
	}
	for _, p := range pairs {
		source, target := t.heads(p)
		// The longest value at either end leaves a frame of two words or more.
		for size := len(source) - 2; size > 0; size-- {
			if pattern(source[:size], source[size:], target) ||
				pattern(source[len(source)-size:], source[:len(source)-size], target) {
				break
			}
		}
	}
}

// heads gives the words of a pair outside their qualifiers.
func (t *tally) heads(p pair) (source, target []title.Word) {
	t.sourceTitle.Parse(p.source)
	t.targetTitle.Parse(p.target)
	return t.sourceTitle.Words[:p.headRows], t.targetTitle.Words[:p.headColumns]
}

func (t *tally) addPhrase(source, target []title.Word) {
	key := phraseKey(source)
	if len(source) < 2 || key == 0 {
		return
	}
	t.source.At(key).Count++
	for j := range target {
		if !slices.ContainsFunc(target[:j], func(w title.Word) bool { return w.Sound == target[j].Sound }) {
			*t.links.At(uint64(key)<<32 | uint64(target[j].Sound))++
		}
	}
}
