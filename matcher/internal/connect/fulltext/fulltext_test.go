package fulltext

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/language"
)

type texts map[string]string

func (texts) Whole() bool { return true }

func (x texts) Fetch(_ context.Context, _ []string, visit func(title, text string)) error {
	for _, title := range slices.Sorted(maps.Keys(x)) {
		visit(title, x[title])
	}
	return nil
}

// corpus has articles whose titles say nothing, and whose texts share three
// names with their versions'. All but the last are linked.
func corpus(t *testing.T, n int) (c *Corpus, last, version graph.ID) {
	b, source, target := graph.NewBuilder("afwiki", "enwiki"), texts{}, texts{}
	var af, en string
	for i := range n {
		af, en = fmt.Sprint("Bron ", i), fmt.Sprint("Target ", 100+i)
		names := fmt.Sprintf("Velmar%c Dornholm%c Lindgren%c Norland%c", 'a'+i, 'a'+i, 'a'+i, 'a'+i%3)
		source[af], target[en] = "'''Die naam''' is "+names, "It is "+names
		b.Source.Add(af)
		b.Target.Add(en)
		if i < n-1 {
			b.Langlinks[af] = en
		}
	}
	w := &features.World{Pair: b.Pair(), Language: language.Learn("af", nil)}
	c = NewCorpus(w)
	all := Selection{
		Keep:    func(graph.ID) bool { return true },
		Unaware: func(map[graph.ID]bool) *language.Model { return w.Language },
	}
	err := cmp.Or(w.Index(t.Context()), c.ReadSource(t.Context(), source, all), c.ReadTarget(t.Context(), target, nil))
	if err != nil {
		t.Fatal(err)
	}
	return c, w.Source.Lookup(af), w.Target.Lookup(en)
}

func TestTheLinkerPrefersTheTextWithTheSameNames(t *testing.T) {
	c, article, version := corpus(t, 24)
	similar := c.Similar(article, 3, func(graph.ID) bool { return true })
	odds := c.Train(TFIDF).Odds(article, append(similar, graph.None))
	if similar[0] != version || odds[0] <= 0 || odds[1] >= 0 || !math.IsNaN(float64(odds[3])) {
		t.Errorf("the odds of %v, and of a missing text, are %v", similar, odds)
	}
	if count, telling := c.Shared(article, version); count != 4 || !slices.Contains(telling, "Velmarx") {
		t.Errorf("%d words are shared, such as %v", count, telling)
	}
	if got := c.Name(article); got != "Die naam" {
		t.Errorf("the opening name is %q", got)
	}
}

func TestTooFewPairsGiveNoLinker(t *testing.T) {
	if c, _, _ := corpus(t, minPairs); c.Train(TFIDF) != nil {
		t.Error("it was trained")
	}
}
