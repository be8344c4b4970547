package rank

import (
	"context"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/features"
)

// probePairs are titles in Ukrainian, English and Russian. Those after the gap
// are red links in the probe.
const probePairs = `Норланд|Norland|Норландия
Історія Норланду|History of Norland|История Норландии
Історія Вельмару|History of Velmar|История Вельмара
Вельмар (місто)|Velmar, Norland|Вельмар
Кубок Норланду 2011|2011 Norland Cup|
Торвальд Ліндгрен|Torvald Lindgren|Линдгрен, Торвальд
Міст|Bridge|Мост

Торвальт Ліндгрен|Torvald Lindgren (painter)|
Кубок Вельмару 2012|2012 Velmar Cup|Кубок Вельмара 2012
Історія Дорнхольму (1900)|History of Dornholm|История Дорнхольма
Кам'яний міст|Stone Bridge|Каменный мост (Вельмар)
Дорнхольмміст, Норланд|Dornholm|Дорнхольм
Anna Bolton|Anna Bolton|Болтон, Анна`

// probe makes a tiny pair of wikis in which every feature has something to measure.
func probe() (graph.Pair, []Pair) {
	b := graph.NewBuilder("ukwiki", "enwiki")
	var uk, en []string
	linked := true
	for line := range strings.SplitSeq(probePairs, "\n") {
		titles := strings.Split(line, "|")
		if line == "" {
			linked = false
			continue
		}
		uk, en = append(uk, titles[0]), append(en, titles[1])
		b.AddEdition("ru", titles[1], titles[2])
		if linked {
			b.Langlinks[titles[0]] = titles[1]
		}
	}
	for i := range uk {
		b.Target.Add(en[i], en[(i+2)%len(en)], en[(i+3)%len(en)], en[(i+6)%len(en)], en[0])
		if b.Langlinks[uk[i]] != "" {
			b.Source.Add(uk[i], uk[(i+1)%len(uk)], uk[(i+3)%len(uk)], uk[i+6], uk[0])
		}
	}
	b.Target.Redirects["Anna Bolton (ship)"] = "Dornholm"
	b.Target.Disambiguations["Dornholm"] = true
	p := b.Pair()
	var pairs []Pair
	for _, title := range uk[:len(b.Langlinks)] {
		pairs = append(pairs, NewPair(p.Target, title, p.Target.Lookup(b.Langlinks[title])))
	}
	return p, pairs
}

// fingerprint sums each feature over the probe's queries. The starter weights
// record it, so that a test can tell when a formula has changed under them.
func fingerprint(ctx context.Context) ([]float32, error) {
	var c TrainingSet
	c.World.Pair, c.Pairs = probe()
	w := &c.World
	if err := w.Index(ctx); err != nil {
		return nil, err
	}
	_, whole, err := c.learnInFolds(ctx)
	if err != nil {
		return nil, err
	}
	w.Language, w.Backlinks = whole, graph.Transpose(w.Target, w.Target.Articles(), nil, nil)
	sums := make([]float32, features.Width)
	var g features.Gatherer
	for id := range graph.ID(w.Source.Articles() + w.Source.Reds()) {
		q := features.Query{Title: w.Source.Title(id), Linkers: w.Source.Linkers(id, nil), Self: id, Hidden: graph.None}
		if int(id) < w.Source.Articles() {
			q.Links, q.Hidden = w.Source.Links(id, nil), w.Source.Counterpart(id)
		}
		_, rows := g.Gather(w, &q)
		for i, value := range rows {
			sums[i%features.Width] += value
		}
	}
	return sums, nil
}
