package matcher

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/rank"
)

func draftAnswers(t *testing.T, d Draft, titles ...string) map[string]answer.Answer {
	found := map[string]answer.Answer{}
	for _, a := range must(NewSubgraph("ukwiki", "enwiki", nil).MatchDraft(t.Context(), cases(), d, titles)) {
		found[a.Title] = a
	}
	return found
}

func TestTheOriginalOfADraftDecidesBetweenNamesakes(t *testing.T) {
	for original, want := range map[string]string{"Norland": "Velmar (village)", "Navy of Norland": "Velmar (ship)"} {
		a := draftAnswers(t, Draft{Original: original}, "Велмар")["Велмар"]
		if a.Match != want || a.Probability < answer.Likely || a.Reasons[0].Code != answer.OriginalLinks {
			t.Errorf("from %s: got %+v, want %s", original, a, want)
		}
	}
}

// namesakes is a pair of wikis in which Velmar is a ship and a village.
func namesakes() graph.Pair {
	b := graph.NewBuilder("ukwiki", "enwiki")
	for uk, en := range map[string]string{"корабель": "ship", "село": "village"} {
		for ukName, enName := range map[string]string{"Норланд": "Norland", "Дорнхольм": "Dornholm", "Болтон": "Bolton"} {
			local, foreign := ukName+" ("+uk+")", enName+" ("+en+")"
			b.Source.Add(local)
			b.Target.Add(foreign)
			b.Langlinks[local] = foreign
		}
		b.Target.Add("Velmar (" + en + ")")
	}
	b.Target.Add("Velmar (village council)")
	return b.Pair()
}

func TestTheWordsAroundALinkDecideBetweenNamesakes(t *testing.T) {
	for around, want := range map[string]string{"відплив корабель": "Velmar (ship)", "— село в горах": "Velmar (village)"} {
		d := Draft{Around: map[string]string{"Велмар": around}}
		a := must(NewSubgraph("ukwiki", "enwiki", nil).MatchDraft(t.Context(), namesakes(), d, []string{"Велмар"}))[0]
		if a.Match != want || a.Reasons[0].Code != answer.NamedNearby || a.Rivals[0].Probability > a.Probability/4 {
			t.Errorf("beside %q: got %+v, want %s", around, a, want)
		}
	}
}

func TestTheWordsAroundALinkMayMeanANamesake(t *testing.T) {
	w := must(NewSubgraph("ukwiki", "enwiki", nil).world(t.Context(), namesakes()))
	m := &Matcher{world: *w}
	m.useModel(&model{Method: Trees, Model: rank.Model{Language: w.Language, Index: *rank.Starter()}})
	for around, want := range map[string]bool{
		"відплив корабель": true, "село в горах": false, "корабель приплив у село": false, "щось інше": false, "": false,
	} {
		if m.MeansNamesake("Велмар", "Velmar (village)", around) != want {
			t.Errorf("beside %q: want %v", around, want)
		}
	}
	if !m.MeansNamesake("Велмар", "Velmar (village council)", "село в горах") {
		t.Error("half of a qualifier was taken for the whole")
	}
}

func TestATitleOfADraftYieldsToOneThatFitsBetter(t *testing.T) {
	const right, near = "Емад Мотеаб", "Емад Мутабер"
	d := Draft{OriginalLinks: []string{"Emad Moteab", "Dornholm"}}
	alone, together := draftAnswers(t, d, near), draftAnswers(t, d, near, right)
	if together[right].Probability < answer.Confident || together[near].Probability >= alone[near].Probability/2 {
		t.Errorf("alone %.3f; together %.3f and %.3f",
			alone[near].Probability, together[near].Probability, together[right].Probability)
	}
}

func TestALinkingArticleThatMeansSomethingElseIsAMisfit(t *testing.T) {
	b := graph.NewBuilder("ukwiki", "enwiki")
	for uk, en := range map[string]string{"Норланд": "Norland", "Округи": "Districts", "Села": "Villages",
		"Флот": "Navy"} {
		b.Source.Add(uk, "Вельмар")
		b.Target.Add(en, "Velmar (village)")
		b.Langlinks[uk] = en
	}
	b.Target.Articles["Navy"] = []string{"Velmar (ship)"}
	b.Target.Add("Velmar (village)")
	b.Target.Add("Velmar (ship)")
	a := must(NewSubgraph("ukwiki", "enwiki", nil).Match(t.Context(), b.Pair(), []string{"Вельмар"}))[0]
	if a.Match != "Velmar (village)" || !slices.Equal(a.Misfits, []string{"Флот"}) {
		t.Errorf("got %+v", a)
	}
}

func TestACrashWhileRankingReachesTheCaller(t *testing.T) {
	defer func() {
		if cause, ok := recover().(runtime.Error); !ok || !strings.Contains(cause.Error(), "draft_test.go") {
			t.Errorf("got %v, want a runtime error that names its place", cause)
		}
	}()
	rankers := must(NewSubgraph("ukwiki", "enwiki", nil).rankers(t.Context(), cases()))
	done := make([]bool, 3)
	t.Error(rankEach(t.Context(), "", rankers, len(done)+1, func(_ ranker, i int) { done[i] = true }))
}
