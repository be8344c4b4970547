package letter

import (
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/trie"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/han"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

func TestNamesThatAreNotMandarinAreRead(t *testing.T) {
	for _, c := range []struct{ source, right, wrong string }{
		{"目黑區", "meguro", "minato"},
		{"八千代市", "yachiyo", "chiba"},
		{"藤本淳吾", "fujimoto", "morimoto"},
		{"楊千嬅", "yeung", "leung"},
		{"朴軫永", "park", "clark"},
	} {
		l := lattice(Learn("zh", nil), c.source)
		if right, wrong := l.Align([]byte(c.right)).Gain, l.Align([]byte(c.wrong)).Gain; right < 2 || right < wrong+3 {
			t.Errorf("%s: %s gains %.1f and %s %.1f", c.source, c.right, right, c.wrong, wrong)
		}
	}
}

func TestACharacterThatMightBeReadAnyhowStaysUnmatched(t *testing.T) {
	l := lattice(Learn("zh", nil), "松本")
	var covered []int
	l.Cover(l.Align([]byte("takamoto")), func(word int, _ float32) { covered = append(covered, word) })
	if !slices.Equal(covered, []int{1}) {
		t.Errorf("takamoto covers the characters %v", covered)
	}
}

func TestAReadingThatIsNotListedIsLearned(t *testing.T) {
	var pairs []Pair
	for pair := range strings.FieldsSeq("松谷:Matsuya 杉谷:Sugiya 藤谷:Fujiya 熊谷:Kumaya 岩谷:Iwaya 森谷:Moriya") {
		source, target, _ := strings.Cut(pair, ":")
		pairs = append(pairs, Pair{source, target})
	}
	best := Reading{Log: -never}
	for _, r := range Learn("ja", pairs).readings('谷') {
		if r.Language == uint32(han.Japanese) && r.Log > best.Log {
			best = r
		}
	}
	if best.Letters != syllablesOf("ya") {
		t.Errorf("the likeliest Japanese reading is %+v", best)
	}
}

// A vocabulary has each of its words, which are in order, once.
type vocabulary []string

func (v vocabulary) Beginnings() trie.Trie {
	var words []trie.Word
	for _, word := range v {
		words = append(words, trie.Pack([]byte(word)))
	}
	return trie.Build(words)
}

func (v vocabulary) Count(key uint32) int {
	return min(slices.IndexFunc(v, func(word string) bool { return title.Key([]byte(word)) == key })+1, 1)
}

func (v vocabulary) Size() int { return len(v) }

func TestSuchNamesAreGuessed(t *testing.T) {
	words := vocabulary{"meguro", "minato", "setagaya"}
	guesses := lattice(Learn("zh", nil), "目黑區").Guess(words, Wide, func(int) bool { return true }, nil)
	if len(guesses) != 1 || guesses[0].Key != title.Key([]byte("meguro")) || guesses[0].Last != 1 {
		t.Errorf("got %+v", guesses)
	}
}
