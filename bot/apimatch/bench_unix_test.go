//go:build unix

package apimatch_test

import (
	"fmt"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/apimatch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// BenchmarkLongDraft does what "suggest" does with a list of made-up names and no
// model. The original links to them all, and three in four have an article.
func BenchmarkLongDraft(b *testing.B) {
	const budget = 1000 // the default of --requests
	for _, links := range []int{100, 10_000} {
		b.Run(fmt.Sprint(links), func(b *testing.B) {
			lab, want := wikitest.Start(b), map[string]string{}
			var uk, en strings.Builder
			for i := range links {
				name := wikitest.Named(i)
				want[name.UK] = name.EN
				fmt.Fprintf(&uk, "[[%s]] ", name.UK)
				fmt.Fprintf(&en, "[[%s]] ", name.EN)
			}
			lab.UK.Import(map[string]string{"Список": uk.String() + "[[en:List]]"})
			lab.EN.Import(map[string]string{"List": en.String()})
			// Importing so many articles would take minutes, and their texts are never read.
			lab.EN.SQL(`INSERT INTO page (page_namespace, page_title, page_random, page_touched, page_latest, page_len)
				SELECT 0, lt_title, 0.5, '20200101000000', 1, 10
				FROM linktarget WHERE lt_namespace = 0 AND lt_id % 4 > 0`)
			for b.Loop() {
				finder, requests := newFinder(b, lab)
				ctx, cpu := mwapi.WithBudget(b.Context(), budget), wikitest.CPUTime()
				page, err := finder.Page(ctx, "Список")
				if err != nil {
					b.Fatal(err)
				}
				found, err := finder.MatchDraft(ctx, apimatch.Draft{Page: page})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric((wikitest.CPUTime() - cpu).Seconds(), "cpu-s/op")
				confident := map[bool]float64{}
				for _, a := range found.Answers {
					if a.Probability >= answer.Confident {
						confident[a.Match == want[a.Title]]++
					}
				}
				b.ReportMetric(confident[true], "right")
				b.ReportMetric(confident[false], "wrong")
				b.ReportMetric(float64(found.Unfinished), "unsearched")
				b.ReportMetric(float64(requests()), "requests")
			}
		})
	}
}
