package xmldump

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dsnet/compress/bzip2"
)

const (
	head = `<mediawiki><siteinfo><dbname>eowiki</dbname><namespaces><namespace key="0"/><namespace key="6">Dosiero</namespace></namespaces></siteinfo>` + "\n"
	tail = "</mediawiki>\n"
	body = `<page><title>AT&amp;T</title><ns>0</ns><revision><text>old</text></revision><revision><text bytes="9">&lt;page&gt; &amp;lt;</text></revision></page>
<page><title>Dosiero:A</title><ns>6</ns><revision><text>file</text></revision></page>
<page><title>R</title><ns>0</ns><redirect title="A" /><revision><text>#REDIRECT [[A]]</text></revision></page>
<page><title>Empty</title><ns>0</ns><revision><text bytes="0" /> <sha1/></revision></page>
`
)

func compress(text string) []byte {
	var b bytes.Buffer
	w, _ := bzip2.NewWriter(&b, &bzip2.WriterConfig{Level: 1})
	w.Write([]byte(text))
	w.Close()
	return b.Bytes()
}

func write(t testing.TB, path string, data []byte) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data, 0o666)); err != nil {
		t.Fatal(err)
	}
	return path
}

func collect(pages *[]Page) func(Page) error {
	return func(page Page) error {
		*pages = append(*pages, page)
		return nil
	}
}

func TestPages(t *testing.T) {
	dir := t.TempDir()
	d := Dump{"eowiki", []string{write(t, dir+"/1.xml.bz2", compress(head+body+tail)),
		write(t, dir+"/2.xml", []byte(head+body+tail))}}
	var got []Page
	want := slices.Repeat([]Page{{"AT&T", "<page> &lt;"}, {"Empty", ""}}, 2)
	if err := d.Pages(t.Context(), collect(&got)); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	site, err := d.Site(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if title, _ := site.Title("dosiero:A"); title.Namespace != 6 {
		t.Errorf("the dump's namespaces are unknown: %+v", title)
	}
	d.Wiki = "ukwiki"
	if err := d.Pages(t.Context(), collect(&got)); err == nil ||
		!strings.Contains(err.Error(), "1.xml.bz2: this is a dump of eowiki") {
		t.Errorf("another wiki gave %v", err)
	}
}

func TestCutShortAnywhere(t *testing.T) {
	for name, data := range map[string][]byte{
		"cut.xml":     []byte(strings.TrimSpace(head + body + tail)),
		"cut.xml.bz2": slices.Concat(compress(head), compress(body), compress(tail)),
	} {
		for size := len(data) - 1; size >= 0; size -= 7 {
			d := Dump{"eowiki", []string{write(t, filepath.Join(t.TempDir(), name), data[:size])}}
			if err := d.Pages(t.Context(), collect(new([]Page))); err == nil || !strings.Contains(err.Error(), name) {
				t.Fatalf("%d of %d bytes of %s gave %v", size, len(data), name, err)
			}
		}
	}
}

// multistream writes 300 streams of three pages, with their index.
func multistream(t testing.TB) (path string, data []byte) {
	dir, index := t.TempDir(), ""
	data = compress(head)
	for i := 0; i < 900; i += 3 {
		pages := ""
		for id := i; id < i+3; id++ {
			title := html.EscapeString(fmt.Sprintf("A&B: %d", id))
			index += fmt.Sprintf("%d:%d:%s\n", len(data), id, title)
			pages += fmt.Sprintf("  <page><title>%s</title><ns>0</ns><revision><text>%d</text></revision></page>\n",
				title, id)
		}
		data = append(data, compress(pages)...)
	}
	data = append(data, compress(tail)...)
	write(t, dir+"/eowiki-20261201-pages-articles-multistream-index.txt.bz2", compress(index))
	return write(t, dir+"/eowiki-20261201-pages-articles-multistream.xml.bz2", data), data
}

func TestFetch(t *testing.T) {
	path, data := multistream(t)
	unindexed := write(t, t.TempDir()+"/whole.xml.bz2", data)
	clear(data[len(data)/3 : len(data)/2]) // the index leads past this
	write(t, path, data)
	for _, path := range []string{path, unindexed} {
		var got []Page
		err := Dump{"eowiki", []string{path}}.Fetch(t.Context(), []string{"A&B: 899", "Absent", "A&B: 4", "A&B: 5"},
			collect(&got))
		if want := []Page{{"A&B: 4", "4"}, {"A&B: 5", "5"}, {"A&B: 899", "899"}}; err != nil ||
			!slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", path, got, err)
		}
	}
	write(t, path, data[:len(data)/3])
	if err := (Dump{"eowiki", []string{path}}).Fetch(t.Context(), []string{"A&B: 899"},
		collect(new([]Page))); err == nil {
		t.Error("a file shorter than its index was accepted")
	}
}

func TestStopLeavesNothingRunning(t *testing.T) {
	path, _ := multistream(t)
	before, visits := runtime.NumGoroutine(), 0
	for range 20 {
		if err := (Dump{"eowiki", []string{path}}).Pages(t.Context(),
			func(Page) error { visits++; return ErrStop }); err != nil {
			t.Fatal(err)
		}
	}
	for wait := 0; runtime.NumGoroutine() > before && wait < 500; wait++ {
		time.Sleep(10 * time.Millisecond)
	}
	if now := runtime.NumGoroutine(); now > before || visits != 20 {
		t.Errorf("%d visits, and %d goroutines are left", visits, now-before)
	}
}

func TestFind(t *testing.T) {
	const current = "other/mediawiki_content_current/eowiki/"
	// A star marks the files to be chosen.
	for name, files := range map[string]string{
		"variants side by side": `eowiki-20261201-pages-articles.xml.bz2 eowiki-20261201-pages-meta-current.xml.bz2 eowiki-20261201-pages-articles1.xml-p1p9.bz2
			*eowiki-20261201-pages-articles-multistream.xml.bz2 eowiki-20261201-pages-articles-multistream-index.txt.bz2`,
		"unpacked twin": "*eowiki-latest-pages-articles.xml eowiki-latest-pages-articles.xml.bz2 eowiki-latest-pages-articles.xml.bz2-rss.xml",
		"parts":         "*eowiki-20261201-pages-articles2.xml-p9p10.bz2 *eowiki-20261201-pages-articles2.xml-p11p20.bz2 *eowiki-20261201-pages-articles10.xml-p21p30.bz2",
		"tree": `eowiki/20261001/eowiki-20261001-pages-articles.xml.bz2 *eowiki/20261101/eowiki-20261101-pages-articles.xml.bz2 eowiki/latest/eowiki-latest-pages-articles.xml.bz2
			eowiki/20261201/eowiki-20261201-pages-articles1.xml-p1p9.bz2 eowiki/20261201/dumpstatus.json`,
		"content export": "eowiki/20261001/eowiki-20261001-pages-articles.xml.bz2 " + current + "2026-12-01/xml/bzip2/eowiki-2026-12-01-p1p9.xml.bz2 " +
			current + "2026-11-01/xml/bzip2/SHA256SUMS *" + current + "2026-11-01/xml/bzip2/eowiki-2026-11-01-p2p9.xml.bz2 *" + current + "2026-11-01/xml/bzip2/eowiki-2026-11-01-p10p20.xml.bz2",
		"an index before a newer export": "*eowiki/20261001/eowiki-20261001-pages-articles-multistream.xml.bz2 " +
			"eowiki/20261001/eowiki-20261001-pages-articles-multistream-index.txt.bz2 " +
			current + "2026-11-01/xml/bzip2/SHA256SUMS " + current + "2026-11-01/xml/bzip2/eowiki-2026-11-01-p2p9.xml.bz2",
		"none": "eowikibooks-20261201-pages-articles.xml.bz2 eowiki-20261201-stub-articles.xml.gz eowiki-20261201-pages-meta-history.xml.bz2",
	} {
		dir := t.TempDir()
		var want []string
		for file := range strings.FieldsSeq(files) {
			file, chosen := strings.CutPrefix(file, "*")
			path := write(t, filepath.Join(dir, file), []byte(`{"jobs":{"articlesdump":{"status":"in-progress","files":{"eowiki-20261201-pages-articles1.xml-p1p9.bz2":{}}}}}`))
			if chosen {
				want = append(want, path)
			}
		}
		if got, err := Find(dir, "eowiki"); !slices.Equal(got.Files, want) ||
			errors.Is(err, ErrNotFound) != (want == nil) {
			t.Errorf("%s: got %q, %v", name, got.Files, err)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add(head + body + tail)
	f.Fuzz(func(t *testing.T, text string) {
		var pages []Page
		r := newReader(strings.NewReader(text))
		if _, err := r.header("eowiki"); err == nil && r.pages(collect(&pages)) == nil &&
			len(pages) > strings.Count(text, "</page>") {
			t.Errorf("%d pages came from nowhere", len(pages))
		}
	})
}
