package features

import (
	"maps"
	"slices"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/knowledge"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
)

// norland is a pair of wikis in which one linked article has two red links.
func norland(t *testing.T) *World {
	b := graph.NewBuilder("ukwiki", "enwiki")
	b.Source.Add("Норланд", "Торвальд Ліндгрен", "Часовий пояс")
	b.Target.Add("Norland", "Torvald Lindgren", "Velmar")
	b.Langlinks["Норланд"] = "Norland"
	for _, name := range []string{"Torvald Lindgren", "Torvald Lindgren (painter)", "Velmar", "Time zone"} {
		b.Target.Add(name)
	}
	b.AddEdition("ru", "Time zone", "Часовой пояс")
	w := &World{Pair: b.Pair(), Language: language.Learn("uk", nil)}
	w.Language.Bridges = []language.Bridge{
		{Language: "be"}, // which the pages lack
		{Language: "ru", From: language.LearnClose("uk", nil), Onward: language.LearnOnward("ru", nil)},
	}
	if err := w.Index(t.Context()); err != nil {
		t.Fatal(err)
	}
	return w
}

func red(w *World, title string) *Query {
	return &Query{Title: title, Linkers: w.Source.Linkers(w.Source.Lookup(title), nil), Self: graph.None,
		Hidden: graph.None}
}

func find(candidates []Candidate, title string) int {
	return slices.IndexFunc(candidates, func(c Candidate) bool { return c.Title == title })
}

func TestLinksTellNamesakesApart(t *testing.T) {
	w := norland(t)
	q := red(w, "Торвальд Ліндгрен")
	q.Advice = []Advice{{Article: w.Target.Lookup("Velmar")}}
	candidates, rows := new(Gatherer).Gather(w, q)
	value := func(title, feature string) float32 {
		return rows[find(candidates, title)*Width+slices.IndexFunc(Features, func(f Feature) bool {
			return f.Name == feature
		})]
	}
	for _, c := range []struct {
		title, feature string
		want           float32
	}{
		{"Torvald Lindgren", "shared linkers", 1},
		{"Torvald Lindgren", "incoming Jaccard", 1},
		{"Torvald Lindgren", "target qualifier", -1},
		{"Torvald Lindgren (painter)", "shared linkers: margin", -1},
		{"Torvald Lindgren (painter)", "fit elsewhere", noTitle},
		{"Velmar", "open links of linkers", 2},
	} {
		if got := value(c.title, c.feature); got != c.want {
			t.Errorf("%s of %s is %v, want %v", c.feature, c.title, got, c.want)
		}
	}
	if right, wrong := value("Torvald Lindgren", "coverage"), value("Velmar", "coverage"); right < 0.6 || wrong > 0.1 {
		t.Errorf("the coverages are %.2f and %.2f", right, wrong)
	}
}

func TestAnAbsentAnswerLeavesNoTrace(t *testing.T) {
	w := norland(t)
	var g Gatherer
	q := red(w, "Торвальд Ліндгрен")
	q.Hidden = w.Target.Lookup("Torvald Lindgren")
	g.Gather(w, q)
	q.Absent = true
	candidates, again := g.Again(q)
	if find(candidates, "Torvald Lindgren") >= 0 || g.facts.open != 1 {
		t.Errorf("got %+v, with %v open links", candidates, g.facts.open)
	}
	if _, afresh := new(Gatherer).Gather(w, q); !slices.Equal(again, afresh) {
		t.Error("Again and Gather give different rows")
	}
}

func TestAnotherEditionBringsACandidateAndAReason(t *testing.T) {
	w := norland(t)
	var g Gatherer
	q := red(w, "Часовий пояс")
	candidates, _ := g.Gather(w, q)
	at := find(candidates, "Time zone")
	want := answer.Reason{Code: answer.OtherEdition, Language: "ru", Target: "Часовой пояс"}
	if at < 0 || !slices.Contains(g.Reasons(q, &candidates[at]), want) {
		t.Fatalf("got %+v", candidates)
	}
	q.Hidden, q.OneEdition = candidates[at].Article, true
	if candidates, _ := g.Gather(w, q); find(candidates, "Time zone") >= 0 {
		t.Error("a hidden title of another edition was found")
	}
}

func TestAnEvidentCandidateEndsTheSearchButNotItsNamesakes(t *testing.T) {
	b := graph.NewBuilder("dewiki", "enwiki")
	b.Source.Add("Norland", "Torvald Lindgren")
	b.Target.Add("Norland", "Torvald Lindgren")
	b.Langlinks["Norland"] = "Norland"
	for _, name := range []string{"Torvald Lindgren", "Torvald Lindgren (painter)", "Torvald Lindgren Prize"} {
		b.Target.Add(name)
	}
	w := &World{Pair: b.Pair(), Language: language.Learn("de", nil)}
	if err := w.Index(t.Context()); err != nil {
		t.Fatal(err)
	}
	linked := w.Target.Lookup("Torvald Lindgren")
	for _, c := range []struct {
		name     string
		change   func(*Query)
		searched bool
	}{
		{"linked", func(*Query) {}, false},
		{"not linked", func(q *Query) { q.Linkers = nil }, true},
		{"rejected", func(q *Query) { q.Advice = []Advice{{linked, knowledge.Rejected}} }, true},
		{"absent", func(q *Query) { q.Hidden, q.Absent = linked, true }, true},
	} {
		q := red(w, "Torvald Lindgren")
		c.change(q)
		candidates, _ := new(Gatherer).Gather(w, q)
		if find(candidates, "Torvald Lindgren (painter)") < 0 {
			t.Errorf("%s: the namesake is no candidate", c.name)
		}
		if searched := find(candidates, "Torvald Lindgren Prize") >= 0; searched != c.searched {
			t.Errorf("%s: searched is %v", c.name, searched)
		}
	}
}

func TestBacklinksLeadToTheArticlesThatAreLeft(t *testing.T) {
	b := graph.NewBuilder("ukwiki", "enwiki")
	b.Source.Add("Норланд")
	b.Source.Add("Перше", "Норланд")
	b.Source.Add("Друге", "Норланд")
	b.Target.Add("Norland")
	b.Langlinks["Норланд"] = "Norland"
	for _, name := range []string{"Left", "Taken"} {
		b.Target.Add(name, "Norland")
	}
	w := &World{Pair: b.Pair(), Language: language.Learn("uk", nil)}
	if err := w.Index(t.Context()); err != nil {
		t.Fatal(err)
	}
	w.Guesses, w.Taken = slices.Repeat([]graph.ID{graph.None}, w.Source.Articles()), make(graph.Set, len(w.Translated))
	w.Guesses[w.Source.Lookup("Перше")] = w.Target.Lookup("Taken")
	w.Taken.Add(w.Target.Lookup("Taken"))
	w.Transpose(w.Translated)
	for title, want := range map[string]map[string]float32{
		"Перше": {"Left": 0.5, "Taken": 0.5},
		"Друге": {"Left": 1},
	} {
		id := w.Source.Lookup(title)
		q := &Query{Title: title, Links: w.Source.Links(id, nil), Self: id, Hidden: graph.None}
		candidates, _ := new(Gatherer).Gather(w, q)
		shares := map[string]float32{}
		for _, c := range candidates {
			if c.share > 0 {
				shares[c.Title] = c.share
			}
		}
		if !maps.Equal(shares, want) {
			t.Errorf("%s: got %v, want %v", title, shares, want)
		}
	}
}
