package language

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language/title"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/search"
)

func learned() *Model {
	var pairs []Pair
	for _, name := range strings.Fields("Лілль:Lille Нант:Nantes Тулон:Toulon Мелен:Melun Грас:Grasse " +
		"Бастія:Bastia Седан:Sedan Лаваль:Laval") {
		uk, en, _ := strings.Cut(name, ":")
		pairs = append(pairs, Pair{Source: uk + " (округ)", Target: "Arrondissement of " + en},
			Pair{Source: uk, Target: en},
			Pair{Source: "Футбольний клуб " + uk, Target: en + " Football Club"},
			Pair{Source: "Облога " + uk, Target: "Siege of " + en})
	}
	return Learn("uk", pairs)
}

func TestTheRightTitleFitsBest(t *testing.T) {
	m := learned()
	for source, targets := range map[string][]string{
		"Верден (округ)": {"Arrondissement of Verdun", "Verdun", "Siege of Verdun",
			"Arrondissement of Vendome"},
		"Облога Вердена":            {"Siege of Verdun", "Verdun", "Arrondissement of Verdun"},
		"Коваленко Петро Іванович":  {"Petro Kovalenko", "Ivan Kovalenko"},
		"Тулон Верден":              {"Toulon Verdun", "Toulon, Toulon Verdun"},
		"Георг II":                  {"George II", "George III"},
		"Клуб Верден 2019—2020":     {"2019–20 Verdun Club", "2018–19 Verdun Club"},
		"Футбольного клубу Вердена": {"Verdun Football Club", "Verdun"},
	} {
		var r Reading
		r.Read(m, source)
		right := r.Compare(targets[0])
		for _, wrong := range targets[1:] {
			if c := r.Compare(wrong); c.Fit() >= right.Fit() {
				t.Errorf("%s: %q fits by %.1f, and %q only by %.1f", source, wrong, c.Fit(), targets[0], right.Fit())
			}
		}
	}
}

func TestAPatronymicMayGoUnmatched(t *testing.T) {
	var r Reading
	for source, optional := range map[string]bool{"Коваленко Петро Іванович": true, "Коваленко Петро Іванченко": false,
		"Петро Іванович": false} {
		r.Read(learned(), source)
		if coverage := r.Compare("Petro Kovalenko").Source.Coverage; coverage > 0.8 != optional {
			t.Errorf("%s is covered by %.2f", source, coverage)
		}
	}
}

func TestNumbersDiffer(t *testing.T) {
	m := learned()
	for _, c := range []struct {
		source, target string
		differ         bool
	}{
		{"Георг II", "George III", true},
		{"Георг ІІ", "George II", false},
		{"Citroën C2", "Citroën C3", true},
		{"Кубок 2019/20", "2019–20 Cup", false},
		{"Кубок 2019—2020", "2018–19 Cup", true},
		{"Верден (1999)", "Verdun", false},
		{"路易十六", "Louis XVI", false},
	} {
		var r Reading
		r.Read(m, c.source)
		if got := r.Compare(c.target); got.NumbersDiffer() != c.differ {
			t.Errorf("%s and %s: differ is %v", c.source, c.target, !c.differ)
		}
	}
}

func TestReasons(t *testing.T) {
	var r Reading
	r.Read(learned(), "Облога Верден")
	want := []answer.Reason{{Code: answer.Translates, Source: "Облога", Target: "Siege"},
		{Code: answer.SoundsLike, Source: "Верден", Target: "Verdun"}}
	if got := r.Reasons("Siege of Verdun"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := r.Reasons("Verdun"); !slices.Contains(got, answer.Reason{Code: answer.Unmatched, Source: "Облога"}) {
		t.Errorf("got %v, want Облога unmatched", got)
	}
}

func FuzzCompare(f *testing.F) {
	f.Add("Облога Верден (1916)", "Siege of Verdun")
	f.Add("", "")
	f.Add("ーь々 (", "\xff ь 々")
	f.Add(strings.Repeat("東京", 60), strings.Repeat("a", 300))
	m := learned()
	f.Fuzz(func(t *testing.T, source, target string) {
		var r Reading
		r.Read(m, source)
		if c := r.Compare(target); strings.Contains(fmt.Sprint(c), "NaN") {
			t.Errorf("not a number in %+v", c)
		}
		r.Reasons(target)
		r.Spellings()
	})
}

func TestTitlesThatOnlyShareTheirWordsAreNotTheSame(t *testing.T) {
	var r Reading
	r.Read(learned(), "AC/DC")
	for text, want := range map[string]answer.Code{"AC/DC": answer.SameTitle, "AC DC": answer.SameWords} {
		if got := r.Reasons(text); len(got) != 1 || got[0].Code != want {
			t.Errorf("%s: got %v, want %s", text, got, want)
		}
	}
}

func pairsOf(text string) (pairs []Pair) {
	for pair := range strings.SplitSeq(text, ";") {
		source, target, _ := strings.Cut(pair, "=")
		pairs = append(pairs, Pair{Source: source, Target: target})
	}
	return pairs
}

func TestTitlesMadeOfKnownTitles(t *testing.T) {
	for _, c := range []struct{ name, language, pairs, source, right, wrong string }{
		{"a pattern", "ja", "米国=United States;英国=Britain;独逸=Germany;英国の経済=Economy of Britain;独逸の経済=Economy of Germany",
			"米国の経済", "Economy of the United States", "Economy of Britain"},
		{"a compound", "af", "Stuwal=Dam;Groot Stuwal=Great Dam;Kloof=Ravine", "Kougastuwal", "Kouga Dam", "Kouga"},
	} {
		var r Reading
		r.Read(Learn(c.language, pairsOf(c.pairs)), c.source)
		if right, wrong := r.Compare(c.right), r.Compare(c.wrong); right.Fit() <= wrong.Fit() ||
			right.Source.Coverage < 0.6 {
			t.Errorf("%s: %+v is no better than %+v", c.name, right, wrong)
		}
	}
}

func TestALinkingArticleTranslatesItsOwnName(t *testing.T) {
	var r Reading
	r.Read(learned(), "Облога Німеччини")
	r.Linker("Німеччина", "Germany")
	if c := r.Compare("Siege of Germany"); c.Source.Weakest < sureMatch {
		t.Errorf("got %+v", c)
	}
}

func TestAnotherEditionLendsItsTranslations(t *testing.T) {
	var r Reading
	r.Read(learned(), "Кальцій")
	onward := LearnOnward("ru", pairsOf("Кальций=Lime;Хлорид=Chloride"))
	r.Borrow(onward, []search.Term{{Key: title.Key([]byte("kaltsii")), Covers: 1, Chance: 0.9}})
	if c := r.Compare("Lime"); c.Coverage() < 0.4 {
		t.Errorf("got %+v", c)
	}
}
