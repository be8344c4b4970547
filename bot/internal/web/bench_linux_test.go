package web

import (
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

// BenchmarkMatch asks, over loopback, for 100 red links of one article after
// another, in the data folder that REDLINKBOT_DATA names. It reports CPU time,
// the client's included, so that a busy machine gives the same figures.
func BenchmarkMatch(b *testing.B) {
	c := config.Default()
	c.Data, c.Web.RequestsPerSecond = os.Getenv("REDLINKBOT_DATA"), 1e6
	if c.Data == "" {
		b.Skip("REDLINKBOT_DATA names no folder")
	}
	x, err := index.Open(c.Data)
	must(b, err)
	defer x.Close()
	c.Source.Name, c.Target.Name = x.Source.Wiki, x.Target.Wiki
	s, err := Open(b.Context(), c, Options{})
	must(b, err)
	defer s.Close()
	server := httptest.NewServer(s)
	defer server.Close()

	red := redLinks(x.Pair.Source, 100)
	articles := slices.Sorted(maps.Keys(red))
	if len(articles) == 0 {
		b.Skip("no article has 100 red links")
	}
	for _, extra := range []string{"none", "article", "explain"} {
		b.Run(extra, func(b *testing.B) {
			var costs []time.Duration
			var total time.Duration
			for b.Loop() {
				article := articles[len(costs)%len(articles)]
				query := url.Values{"title": red[article]}
				query.Set(extra, map[string]string{"article": x.Pair.Source.Title(article), "explain": "1"}[extra])
				start := cpuTime(b)
				reply, err := http.Get(server.URL + "/api/v1/match?" + query.Encode())
				must(b, err)
				_, err = io.Copy(io.Discard, reply.Body)
				reply.Body.Close()
				if err != nil || reply.StatusCode != http.StatusOK {
					b.Fatal(reply.Status, err)
				}
				costs = append(costs, cpuTime(b)-start)
				total += costs[len(costs)-1]
			}
			slices.Sort(costs)
			b.ReportMetric(1000*total.Seconds()/float64(len(costs)), "cpu-ms/op")
			b.ReportMetric(1000*costs[len(costs)*99/100].Seconds(), "p99-cpu-ms")
			b.ReportMetric(float64(len(articles)), "articles")
		})
	}
}

// redLinks gives n red titles for each article that has so many.
func redLinks(source graph.Source, n int) map[graph.ID][]string {
	red := map[graph.ID][]string{}
	for i := range source.Reds() {
		id := graph.ID(source.Articles() + i)
		title := source.Title(id)
		for _, article := range source.Linkers(id, nil) {
			if len(red[article]) < n {
				red[article] = append(red[article], title)
			}
		}
	}
	maps.DeleteFunc(red, func(_ graph.ID, titles []string) bool { return len(titles) < n })
	return red
}

func cpuTime(b *testing.B) time.Duration {
	var now unix.Timespec
	must(b, unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &now))
	return time.Duration(now.Nano())
}
