package trie

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// follow gives the node of a beginning, if the trie has it.
func follow(t Trie, text string) (Node, bool) {
	n := t.Root()
	for _, c := range []byte(text) {
		if !n.Has(uint32(c)) {
			return n, false
		}
		t.Touch(n)
		n = t.Child(n, uint32(c))
	}
	return n, true
}

func TestATrieHasJustTheBeginningsOfItsWords(t *testing.T) {
	text := rapid.StringMatching("[abz]{1,14}")
	rapid.Check(t, func(t *rapid.T) {
		counts := rapid.MapOf(text, rapid.IntRange(1, 100_000)).Draw(t, "counts")
		var words []Word
		for word, count := range counts {
			words = append(words, Pack([]byte(word)).Counted(count))
		}
		slices.Sort(words)
		trie := Build(words)
		for _, asked := range slices.AppendSeq(rapid.SliceOf(text).Draw(t, "others"), maps.Keys(counts)) {
			for size := 1; size <= min(len(asked), Depth); size++ {
				most, whole := 0, false
				for word, count := range counts {
					if strings.HasPrefix(word, asked[:size]) {
						most, whole = max(most, count), whole || min(len(word), Depth) == size
					}
				}
				n, found := follow(trie, asked[:size])
				if found != (most > 0) {
					t.Fatalf("%q: found is %v", asked[:size], found)
				}
				off := math.Abs(float64(n.LogCount()) - math.Log(float64(most)))
				if found && (n.Whole() != whole || off > 0.51/levelsPerLog) {
					t.Fatalf("%q: whole is %v, and the log of %d is %v", asked[:size], n.Whole(), most, n.LogCount())
				}
			}
		}
	})
}

func TestOnlyLettersPack(t *testing.T) {
	for _, text := range []string{"", "1984", "r2"} {
		if w := Pack([]byte(text)); w != 0 {
			t.Errorf("%q packs as %x", text, w)
		}
	}
}
