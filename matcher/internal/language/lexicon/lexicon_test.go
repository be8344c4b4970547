package lexicon

import (
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

func learn(pairs string) *Lexicon {
	var c Corpus
	var source, target title.Title
	for pair := range strings.SplitSeq(pairs, ";") {
		s, t, _ := strings.Cut(pair, "=")
		source.Parse(s)
		target.Parse(t)
		c.Add(&source, &target, make([]float32, len(source.Words)*len(target.Words)))
	}
	return c.Learn()
}

func words(text string) []title.Word {
	var t title.Title
	t.Parse(text)
	return t.Words
}

func translations(x *Lexicon, key uint32) (spelt []string) {
	if term := x.Source.Get(key); term != nil {
		for _, t := range x.Of(term) {
			roman, _ := x.Spelling(t.Target)
			spelt = append(spelt, string(roman))
		}
	}
	return spelt
}

func TestWordsAreAlignedByWhatOtherPairsTeach(t *testing.T) {
	x := learn("червона книга=red book;червона річка=red river;синя річка=blue river;синя книга=blue book;" +
		"річка=the river;книга=book")
	for source, want := range map[string]string{"червона": "red", "річка": "river", "синя": "blue", "книга": "book"} {
		if got := translations(x, words(source)[0].Key); got[0] != want {
			t.Errorf("%s is %v, want %s first", source, got, want)
		}
	}
	looseness := func(word string) float32 { return x.Target.Get(words(word)[0].Sound).Looseness(0.3) }
	if looseness("the") <= looseness("river") {
		t.Errorf(`"the" is loose by %.2f, and "river" by %.2f`, looseness("the"), looseness("river"))
	}
}

func TestAPatternIsWhatAKnownTitleLeaves(t *testing.T) {
	x := learn("ケニア=Kenya;チリ=Chile;ケニアの経済=Economy of Kenya;チリの経済=Economy of Chile;ペルーの歴史=History of Peru")
	got := translations(x, phraseKey(words("の経済")))
	slices.Sort(got)
	if !slices.Equal(got, []string{"economy", "of"}) {
		t.Errorf("の経済 is %v", got)
	}
	if got := translations(x, phraseKey(words("の歴史"))); got != nil {
		t.Errorf("の歴史 is %v, though ペルー is not known", got)
	}
}

func TestSuffixesGiveOtherForms(t *testing.T) {
	x := learn("кенія=kenya;кенія=kenyan;куба=cuba;куба=cuban;самоа=samoa;самоа=samoan")
	if forms := slices.Collect(x.Forms([]byte("uganda"))); !slices.Contains(forms, words("ugandan")[0].Sound) {
		t.Errorf("the suffixes are %q", x.Suffixes)
	}
}
