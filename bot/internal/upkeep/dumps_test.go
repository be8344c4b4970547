package upkeep

import (
	"bufio"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dsnet/compress/bzip2"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

var templates = flag.Int("templates", 20_000, "how many templates BenchmarkDumps makes up")

// writeDumps makes up a pair of wikis. An article has four templates among
// sixteen links, and the target has ten pages for each template. Of every hundred
// templates, the first lacks its foreign article, and the second has a local one.
func writeDumps(t testing.TB, dir, date string, count int) {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	local := func(i int) string { return fmt.Sprint(wikitest.Named(i).UK, " ", i) }
	foreign := func(i int) string { return fmt.Sprint(wikitest.Named(i).EN, " ", i) }
	file, err := os.Create(filepath.Join(dir, "ukwiki-"+date+"-pages-articles.xml.bz2"))
	must(err)
	packed, err := bzip2.NewWriter(file, nil)
	must(err)
	xml := bufio.NewWriter(packed)
	xml.WriteString(`<mediawiki xml:lang="uk"><siteinfo><dbname>ukwiki</dbname></siteinfo>`)
	for first := 0; first < count; first += 4 {
		fmt.Fprintf(xml, "<page><title>Стаття %d</title><ns>0</ns><id>%d</id><revision><text>", first, first+1)
		for i := first; i < first+4; i++ {
			fmt.Fprintf(xml, "Поблизу лежить {{нп|%s||en|%s}}, яке вперше згадано %d року.",
				local(i), foreign(i), i%2000)
			for j := range 4 {
				fmt.Fprintf(xml, " Звідти дорога веде до [[%s]].", local(count+i*7+j))
			}
		}
		xml.WriteString("</text></revision></page>\n")
	}
	xml.WriteString("</mediawiki>\n")
	must(xml.Flush())
	must(packed.Close())
	must(file.Close())

	for _, wiki := range []string{"ukwiki", "enwiki"} {
		for _, table := range dump.Tables {
			path := filepath.Join(dir, dump.FileName(wiki, date, table))
			w, err := sqldump.Create(path, sqldump.MediaWiki(wiki, table))
			must(err)
			for i := 0; table == dump.Page && i < 10*count; i++ {
				switch {
				case wiki == "enwiki" && i%100 != 0:
					w.Row(i+1, 0, strings.ReplaceAll(foreign(i), " ", "_"), 0)
				case wiki == "ukwiki" && (i%100 == 1 || i >= 7*count):
					w.Row(i+1, 0, strings.ReplaceAll(local(i), " ", "_"), 0)
				}
			}
			must(w.Close())
		}
	}
}

// screenDumps runs the part of a night that needs no wiki, and gives how many subjects are due.
func screenDumps(t testing.TB, o Options) (due int) {
	n := newNight(o)
	if err := n.readDumpsOf(t.Context(), "ukwiki", "enwiki"); err != nil {
		t.Fatal(err)
	}
	for _, r := range n.queue() {
		if r.Due > notDue {
			due++
		}
		r.Due = notDue
	}
	if err := n.save(o.Data); err != nil {
		t.Fatal(err)
	}
	return due
}

func dumpOptions(t testing.TB) Options {
	return Options{
		Profile: profile.Builtin("uk"), Language: "en", WholeWiki: true, Data: t.TempDir(), Dumps: t.TempDir(),
		Now: time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC),
	}
}

func TestNewDumpRepeatsNothing(t *testing.T) {
	o := dumpOptions(t)
	writeDumps(t, o.Dumps, "20261201", 400)
	if due := screenDumps(t, o); due != 8 {
		t.Errorf("%d subjects are due after the first dump", due)
	}
	writeDumps(t, o.Dumps, "20261220", 400)
	if due := screenDumps(t, o); due != 0 {
		t.Errorf("%d subjects are due after a dump that shows the same", due)
	}
}

func BenchmarkDumps(b *testing.B) {
	o := dumpOptions(b)
	writeDumps(b, o.Dumps, "20261201", *templates)
	b.Run("first night", func(b *testing.B) {
		for b.Loop() {
			o.Data = b.TempDir()
			b.ReportMetric(float64(screenDumps(b, o)), "due")
		}
	})
}
