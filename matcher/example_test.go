package matcher_test

import (
	"context"
	"fmt"
	"log"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// A few pages of two wikis are enough to match a red link, with no training.
func Example() {
	pages := graph.NewBuilder("ukwiki", "enwiki")
	pages.Source.Add("Go (мова програмування)", "Роб Пайк") // a red link
	pages.Target.Add("Go (programming language)", "Rob Pike", "Ken Thompson")
	pages.Target.Add("Rob Pike")
	pages.Target.Add("Ken Thompson")
	pages.Langlinks["Go (мова програмування)"] = "Go (programming language)"

	m := matcher.NewSubgraph("ukwiki", "enwiki", nil)
	answers, err := m.Match(context.Background(), pages.Pair(), []string{"Роб Пайк"})
	if err != nil {
		log.Fatal(err)
	}
	for _, a := range answers {
		fmt.Println(a.Title, "→", a.Match, a.Kind)
	}
	// Output: Роб Пайк → Rob Pike template
}

// A whole wiki is matched in a data folder that package index has filled.
func ExampleMatcher_Match() {
	ctx := context.Background()
	m, err := matcher.Open(ctx, "data")
	if err != nil {
		log.Fatal(err)
	}
	defer m.Close()
	if _, err := m.Train(ctx, matcher.TrainOptions{}); err != nil {
		log.Fatal(err)
	}
	answers, err := m.Match(ctx)
	if err != nil {
		log.Fatal(err)
	}
	for a := range answers.Best(0.95) {
		fmt.Println(a.Title, a.Match, a.Probability)
	}
}
