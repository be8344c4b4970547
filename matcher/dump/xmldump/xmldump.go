// Package xmldump reads the articles of a wiki's XML page dump: one file or
// many parts, plain or bzip2.
//
// A full pass is bound by bzip2, whose blocks are decoded on all cores. A
// multistream dump is a chain of bzip2 streams of 100 pages each, and its index
// has a line "offset:id:title" for each page, so [Dump.Fetch] can decode only
// the streams that it needs.
//
// The reader knows the XML that MediaWiki writes, where "<" in content is
// always escaped, and so finds elements by plain search.
package xmldump

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/cosnicolaou/pbzip2"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// A Page is the latest text of an article. Redirects and pages of other
// namespaces are passed over.
type Page struct {
	Title string
	Text  string
}

// ErrStop, returned by a visitor, ends the reading without an error.
var ErrStop = errors.New("stop reading")

// A Dump is the files that together hold each page of a wiki once.
type Dump struct {
	Wiki  string // the database name
	Files []string
}

// Site gives the wiki's rules, with the namespaces that the dump lists.
func (d Dump) Site(ctx context.Context) (*wikitext.Site, error) {
	var info wikitext.SiteInfo
	for _, path := range d.Files[:min(1, len(d.Files))] {
		err := withFile(ctx, path, nil, func(r io.Reader) (err error) {
			info, err = newReader(r).header(d.Wiki)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	info.Language = graph.Language(d.Wiki)
	return wikitext.NewSite(info)
}

// Pages calls visit with each article, in the order of the dump, from one
// goroutine. A file that is cut short or belongs to another wiki is an error.
func (d Dump) Pages(ctx context.Context, visit func(Page) error) error {
	task := progress.Start(ctx, "reading the articles of "+d.Wiki, totalSize(d.Files))
	defer task.Done()
	for _, path := range d.Files {
		err := withFile(ctx, path, task, func(r io.Reader) error {
			xml := newReader(r)
			if _, err := xml.header(d.Wiki); err != nil {
				return err
			}
			if err := xml.pages(visit); err != nil {
				return err
			}
			return xml.checkEnd()
		})
		if err != nil {
			return unlessStop(err)
		}
	}
	return nil
}

func unlessStop(err error) error {
	if errors.Is(err, ErrStop) {
		return nil
	}
	return err
}

func totalSize(paths []string) (size int64) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			size += info.Size()
		}
	}
	return size
}

// withFile hands read the decoded content of a file, and names it in errors.
func withFile(ctx context.Context, path string, task progress.Task, read func(io.Reader) error) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	var r io.Reader = watchedReader{ctx, f, task}
	if strings.HasSuffix(path, ".bz2") {
		decoding, stop := context.WithCancel(ctx)
		decoder := pbzip2.NewReader(decoding, r)
		defer func() {
			stop()
			decoder.Read(nil) // only a read after the cancellation ends its goroutines
		}()
		r = decoder
	}
	if err := read(r); err != nil {
		return fmt.Errorf("%s: %w", path, cmp.Or(ctx.Err(), err))
	}
	return nil
}

// A watchedReader reports progress and obeys cancellation.
type watchedReader struct {
	ctx  context.Context
	r    io.Reader
	task progress.Task // may be nil
}

func (w watchedReader) Read(p []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := w.r.Read(p)
	if w.task != nil {
		w.task.Add(int64(n))
	}
	return n, err
}
