package web

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

const (
	titlesPerRequest = 100
	// differentRequests is the most of one kind. After them, the first are sent again.
	differentRequests = 2000
)

// BenchmarkLoad runs "redlinkbot web" on the data folder that REDLINKBOT_DATA
// names, and has clients on loopback send one request after another. The program
// is built, unless REDLINKBOT_PROGRAM names one.
func BenchmarkLoad(b *testing.B) {
	data := os.Getenv("REDLINKBOT_DATA")
	if data == "" {
		b.Skip("REDLINKBOT_DATA names no folder")
	}
	x, err := index.Open(data)
	must(b, err)
	anywhere, inArticles := randomTitles(x.Pair.Source), articleTitles(x.Pair.Source)
	must(b, x.Close())
	s := startProgram(b, data)
	for _, load := range []struct {
		name    string
		queries []url.Values
		extra   string
		clients int
	}{
		{"titles", anywhere, "", 8}, {"article", inArticles, "", 8}, {"explain", anywhere, "&explain=1", 1},
	} {
		b.Run(load.name, func(b *testing.B) {
			var addresses []string
			titles := 0
			for _, query := range load.queries {
				addresses = append(addresses, s.address+"api/v1/match?"+query.Encode()+load.extra)
				titles += len(query["title"])
			}
			before := s.cpuTime(b)
			b.ResetTimer()
			waits := ask(b, addresses, load.clients)
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "requests/s")
			b.ReportMetric(1000*waits[b.N/2].Seconds(), "median-ms")
			b.ReportMetric(1000*waits[b.N*99/100].Seconds(), "p99-ms")
			b.ReportMetric(1000*(s.cpuTime(b)-before).Seconds()/float64(b.N), "cpu-ms/op")
			b.ReportMetric(s.anonymousMiB(b), "anon-MiB")
			b.ReportMetric(float64(titles)/float64(len(addresses)), "titles/op")
			b.ReportMetric(float64(len(addresses)), "different")
		})
	}
}

// ask sends b.N requests, and gives the times to their replies' ends, in order of length.
func ask(b *testing.B, addresses []string, clients int) []time.Duration {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}}
	defer client.CloseIdleConnections()
	waits := make([]time.Duration, b.N)
	var next atomic.Int64
	var group sync.WaitGroup
	for range clients {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < b.N && !b.Failed(); i = int(next.Add(1)) - 1 {
				start := time.Now()
				reply, err := client.Get(addresses[i%len(addresses)])
				if err != nil {
					b.Error(err)
					return
				}
				_, err = io.Copy(io.Discard, reply.Body)
				reply.Body.Close()
				if err != nil || reply.StatusCode != http.StatusOK {
					b.Error(reply.Status, err)
				}
				waits[i] = time.Since(start)
			}
		})
	}
	group.Wait()
	slices.Sort(waits)
	return waits
}

// randomTitles draws each request's titles from all the red ones.
func randomTitles(source graph.Source) []url.Values {
	random := rand.New(rand.NewPCG(1, 2))
	queries := make([]url.Values, differentRequests)
	for i := range queries {
		queries[i] = url.Values{}
		for range titlesPerRequest {
			id := graph.ID(source.Articles() + random.IntN(source.Reds()))
			queries[i].Add("title", strings.Clone(source.Title(id)))
		}
	}
	return queries
}

// articleTitles gives a request for each article that has enough red links. On
// a wiki that lacks such articles, it takes those that have the most.
func articleTitles(source graph.Source) (queries []url.Values) {
	const leastArticles = 50
	eachLink := func(visit func(article, red graph.ID)) {
		var linkers []graph.ID
		for i := range source.Reds() {
			red := graph.ID(source.Articles() + i)
			linkers = source.Linkers(red, linkers[:0])
			for _, article := range linkers {
				visit(article, red)
			}
		}
	}
	counts := make([]int, source.Articles())
	eachLink(func(article, _ graph.ID) { counts[article]++ })
	enough := max(1, min(titlesPerRequest, slices.Sorted(slices.Values(counts))[max(len(counts)-leastArticles, 0)]))
	byArticle := make([]url.Values, len(counts))
	for article, count := range counts {
		if count >= enough && len(queries) < differentRequests {
			byArticle[article] = url.Values{"article": {strings.Clone(source.Title(graph.ID(article)))}}
			queries = append(queries, byArticle[article])
		}
	}
	eachLink(func(article, red graph.ID) {
		if query := byArticle[article]; query != nil && len(query["title"]) < titlesPerRequest {
			query.Add("title", strings.Clone(source.Title(red)))
		}
	})
	return queries
}

// A program is the running service.
type program struct {
	address string
	pid     int
}

// startProgram lifts the limit on the rate. With no contact, the service asks no wiki.
func startProgram(b *testing.B, data string) program {
	dir := b.TempDir()
	config, built := filepath.Join(dir, "config.toml"), filepath.Join(dir, "redlinkbot")
	path := cmp.Or(os.Getenv("REDLINKBOT_PROGRAM"), built)
	if path == built {
		if out, err := exec.Command("go", "build", "-o", built, "../../../cmd/redlinkbot").CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
	}
	x, err := index.Open(data)
	must(b, err)
	settings := fmt.Sprintf("source.wiki = %q\ntarget.wiki = %q\nweb.requests_per_second = 1000000\n",
		x.Source.Wiki, x.Target.Wiki)
	must(b, x.Close())
	must(b, os.WriteFile(config, []byte(settings), 0o600))
	cmd := exec.Command(path, "web", "--config", config, "--data", data, "--listen", "127.0.0.1:0")
	cmd.Stderr, cmd.SysProcAttr = os.Stderr, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	out, err := cmd.StdoutPipe()
	must(b, err)
	started := time.Now()
	must(b, cmd.Start())
	b.Cleanup(func() {
		must(b, cmd.Process.Signal(os.Interrupt))
		must(b, cmd.Wait())
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	must(b, err)
	p := program{regexp.MustCompile(`http://\S+`).FindString(line), cmd.Process.Pid}
	fmt.Printf("The service started in %.1f s, of which %.1f s of CPU.\n",
		time.Since(started).Seconds(), p.cpuTime(b).Seconds())
	return p
}

func (p program) read(b *testing.B, file string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.pid, file))
	must(b, err)
	return string(text)
}

func (p program) cpuTime(b *testing.B) (used time.Duration) {
	const tick, user, system = 10 * time.Millisecond, 11, 12 // the fields after the program's name
	_, fields, _ := strings.Cut(p.read(b, "stat"), ") ")
	for _, field := range strings.Fields(fields)[user : system+1] {
		ticks, err := strconv.Atoi(field)
		must(b, err)
		used += time.Duration(ticks) * tick
	}
	return used
}

// anonymousMiB is the resident memory beside the mapped files.
func (p program) anonymousMiB(b *testing.B) float64 {
	_, rest, _ := strings.Cut(p.read(b, "status"), "RssAnon:")
	var kB float64
	_, err := fmt.Sscan(rest, &kB)
	must(b, err)
	return kB / 1024
}
