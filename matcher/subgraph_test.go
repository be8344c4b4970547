package matcher

import (
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// cases is a pair of wikis with one red link of each kind. Two linked articles,
// a region and its history, link to all of them.
func cases() graph.Pair {
	b := graph.NewBuilder("ukwiki", "enwiki")
	for pair := range strings.SplitSeq("Норланд=Norland;Історія Норланду=History of Norland;"+
		"Флот Норланду=Navy of Norland;Кам'яний міст=Stone Bridge;"+
		"Торвальд Ліндгрен=Torvald Lindgren;Сонячне місто=Belmonte Verrano;"+
		"Кубок Норланду 2010—2011=2010–11 Norland Cup;Кубок Європи=European Cup", ";") {
		uk, en, _ := strings.Cut(pair, "=")
		b.Source.Add(uk)
		b.Target.Add(en)
		b.Langlinks[uk] = en
	}
	b.Source.Add("Лісова пісня")
	for _, page := range []string{"Норланд", "Історія Норланду"} {
		b.Source.Add(page, "Емад Мотеаб", "Pyrgus serratulae", "Кам’яний міст", "Торвальд Ліндґрен",
			"Торвальт Ліндгрен", "Бельмонте Веррано",
			"Лісова пiсня", "Кубок Норланду 2019—2020", "Густав II Норландський", "Дорнхольм", "Маріaнна Больтон",
			"Щоденник кухаря", "Візаж (альбом)")
		b.Target.Add(b.Langlinks[page], "Emad Moteab", "Olive skipper", "Torvald Lindgren", "Belmonte Verrano",
			"2018–19 Norland Cup",
			"Gustav III of Norland", "Dornholm", "Marianna Bolton", "Vizazh (band)")
	}
	b.Source.Add("Норланд", "Вельмар")
	b.Source.Add("Флот Норланду", "Вельмар")
	b.Target.Add("Norland", "Velmar (village)")
	b.Target.Add("Navy of Norland", "Velmar (ship)")
	for _, links := range b.Target.Articles {
		for _, link := range links {
			b.Target.Add(link)
		}
	}
	b.Target.Redirects["Pyrgus serratulae"] = "Olive skipper"
	b.Target.Disambiguations["Dornholm"] = true
	return b.Pair()
}

func TestKindsAndFlags(t *testing.T) {
	const confident, likely, unlikely = "confident", "likely", "unlikely"
	for _, c := range []struct {
		title, match, local string
		flag                answer.Flag
		levels              []string
		reason              answer.Code
	}{
		{"Емад Мотеаб", "Emad Moteab", "", "", []string{confident}, answer.SoundsLike},
		{"Pyrgus serratulae", "Olive skipper", "", "", []string{confident}, answer.Alias},
		{"Кам’яний міст", "Stone Bridge", "Кам'яний міст", "", []string{confident}, answer.Respelling},
		{"Лісова пiсня", "", "Лісова пісня", "", []string{confident}, answer.Respelling}, // a Latin "i"
		{"Торвальт Ліндгрен", "Torvald Lindgren", "Торвальд Ліндгрен", "", []string{confident}, answer.Translated},
		{"Бельмонте Веррано", "Belmonte Verrano", "Сонячне місто", "", []string{confident, likely}, answer.Translated},
		// a Latin "a"
		{"Маріaнна Больтон", "Marianna Bolton", "", answer.MixedScript, []string{likely}, answer.SharedLinkers},
		{"Дорнхольм", "Dornholm", "", answer.Disambiguation, []string{likely, unlikely}, answer.SharedLinkers},
		{"Вельмар", "*", "", answer.Ambiguous, []string{likely, unlikely}, answer.SharedLinkers},
		{"Кубок Норланду 2019—2020", "*", "*", "", []string{unlikely}, ""},
		{"Густав II Норландський", "*", "*", "", []string{unlikely}, ""},
		{"Візаж (альбом)", "*", "*", "", []string{likely, unlikely}, ""},
		{"Щоденник кухаря", "*", "*", "", []string{unlikely}, ""},
	} {
		answers, err := NewSubgraph("ukwiki", "enwiki", nil).Match(t.Context(), cases(), []string{c.title, "Норланд"})
		if err != nil || len(answers) != 1 {
			t.Fatalf("%s: got %v, %v", c.title, answers, err)
		}
		a, level := answers[0], unlikely
		if a.Probability >= answer.Confident {
			level = confident
		} else if a.Probability >= 0.5 {
			level = likely
		}
		switch {
		case c.match != "*" && a.Match != c.match, c.local != "*" && a.Local != c.local,
			(a.Kind == answer.Local) != (a.Local != ""),
			!slices.Contains(c.levels, level), c.flag != "" && !slices.Contains(a.Flags, c.flag),
			c.reason != "" && !slices.ContainsFunc(a.Reasons, func(r answer.Reason) bool { return r.Code == c.reason }):
			a.Rivals = nil
			t.Errorf("got %+v, want %+v", a, c)
		}
	}
}
