package letter

import (
	"math/rand/v2"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
)

func lattice(m *Model, text string) *Lattice {
	var t title.Title
	var l Lattice
	t.Parse(text)
	l.Reset(m, &t)
	return &l
}

func TestUkrainianPriorIsTheOfficialRomanisation(t *testing.T) {
	m := Learn("uk", nil)
	for word, want := range map[string]string{
		"Знам'янка": "znamianka", "Яготин": "yahotyn", "Розгон": "rozghon", "Феодосія": "feodosiia",
		"Їжакевич": "yizhakevych", "Щербухи": "shcherbukhy", "Львів": "lviv", "Юрій": "yurii",
	} {
		if got := string(lattice(m, word).Likeliest(0, nil)); got != want {
			t.Errorf("%s is spelt %q, want %q", word, got, want)
		}
	}
}

func TestPriorReadsForeignNames(t *testing.T) {
	for _, c := range []struct{ language, source, right, wrong string }{
		{"uk", "Ньютон", "newton", "milton"},
		{"uk", "Шварцшильд", "schwarzschild", "rothschild"},
		{"uk", "Джон Кокс", "cox", "fox"},
		{"el", "Πλάτων", "platon", "newton"},
		{"ja", "ワシントン", "washington", "wellington"},
		{"zh", "巴拉克", "barak", "derek"},
		{"ko", "서울", "seoul", "sofia"},
	} {
		l := lattice(Learn(c.language, nil), c.source)
		if right, wrong := l.Align([]byte(c.right)).Gain, l.Align([]byte(c.wrong)).Gain; right < 2 || right < wrong+3 {
			t.Errorf("%s: %s gains %.1f and %s %.1f", c.source, c.right, right, c.wrong, wrong)
		}
	}
}

func TestDataOverrulesThePrior(t *testing.T) {
	// A made-up convention in which г is always "g", and ш always "x".
	letters := [][2]string{{"г", "g"}, {"ш", "x"}, {"м", "m"}, {"р", "r"}, {"л", "l"}, {"т", "t"}, {"н", "n"},
		{"д", "d"}, {"п", "p"}}
	vowels := [][2]string{{"а", "a"}, {"о", "o"}, {"у", "u"}}
	random := rand.New(rand.NewPCG(1, 1))
	var pairs []Pair
	for range 800 {
		var source, target strings.Builder
		for range 4 {
			for _, l := range [][2]string{letters[random.IntN(len(letters))], vowels[random.IntN(len(vowels))]} {
				source.WriteString(l[0])
				target.WriteString(l[1])
			}
		}
		pairs = append(pairs, Pair{source.String(), target.String()})
	}
	if got := string(lattice(Learn("uk", pairs), "Гашоргун").Likeliest(0, nil)); got != "gaxorgun" {
		t.Errorf("got %q, want gaxorgun", got)
	}
}

func TestContextsOfNeighbouringLettersDiffer(t *testing.T) {
	seen := map[uint32]bool{}
	for letter := 'а'; letter <= 'я'; letter++ {
		for level := range levels {
			key := (&place{before: edge, letter: letter, after: edge, character: 1}).context(level)
			if seen[key] {
				t.Fatalf("%c shares a key at level %d", letter, level)
			}
			seen[key] = true
		}
	}
}
