package xmldump

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"context"
	"fmt"
	"html"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// Indexed reports whether [Dump.Fetch] can do without a full pass.
func (d Dump) Indexed() bool {
	return len(d.Files) > 0 && !slices.ContainsFunc(d.Files, func(path string) bool { return indexOf(path) == "" })
}

// indexOf gives the path of the index beside a multistream file, if it is there.
func indexOf(path string) string {
	folder, name := filepath.Split(path)
	if !strings.Contains(name, "-multistream") || !strings.HasSuffix(name, ".bz2") {
		return ""
	}
	index := folder + strings.NewReplacer("-multistream", "-multistream-index", ".xml", ".txt").Replace(name)
	for _, candidate := range []string{strings.TrimSuffix(index, ".bz2"), index} {
		if _, err := os.Stat(candidate); err == nil {
			return candidate
		}
	}
	return ""
}

// Fetch is like [Dump.Pages] for the articles with these titles. With no index
// it reads the dump until it has seen them all.
func (d Dump) Fetch(ctx context.Context, titles []string, visit func(Page) error) error {
	wanted := make(map[string]bool, len(titles))
	for _, title := range titles {
		wanted[title] = true
	}
	if len(wanted) == 0 {
		return nil
	}
	deliver := func(page Page) error {
		if !wanted[page.Title] {
			return nil
		}
		delete(wanted, page.Title)
		if err := visit(page); err != nil || len(wanted) > 0 {
			return err
		}
		return ErrStop
	}
	if !d.Indexed() {
		return d.Pages(ctx, deliver)
	}
	for _, path := range d.Files {
		streams, err := findStreams(ctx, indexOf(path), wanted)
		if err != nil {
			return err
		}
		if err := readStreams(ctx, path, streams, deliver); err != nil {
			return unlessStop(fmt.Errorf("%s: %w", path, err))
		}
	}
	return nil
}

// A stream is a range of bytes that decodes on its own.
type stream struct{ start, end int64 }

// findStreams gives the streams that hold wanted titles, in order.
func findStreams(ctx context.Context, index string, wanted map[string]bool) (streams []stream, err error) {
	task := progress.Start(ctx, "searching "+filepath.Base(index), totalSize([]string{index}))
	defer task.Done()
	err = withFile(ctx, index, task, func(r io.Reader) error {
		lines := bufio.NewScanner(r)
		lines.Buffer(make([]byte, 1<<20), 0)
		found, open := 0, false
		for line := 1; (open || found < len(wanted)) && lines.Scan() && lines.Err() == nil; line++ {
			number, rest, _ := bytes.Cut(lines.Bytes(), []byte(":"))
			_, title, ok := bytes.Cut(rest, []byte(":"))
			offset, err := strconv.ParseInt(string(number), 10, 64)
			if err != nil || !ok || offset < 0 {
				return fmt.Errorf("line %d is not offset:id:title", line)
			}
			if last := len(streams) - 1; open && offset != streams[last].start {
				streams[last].end, open = offset, false
			}
			if wanted[string(title)] || bytes.IndexByte(title, '&') >= 0 && wanted[html.UnescapeString(string(title))] {
				found++
				if !open {
					streams, open = append(streams, stream{offset, math.MaxInt64}), true
				}
			}
		}
		return lines.Err()
	})
	return streams, err
}

// readStreams decodes a batch of streams at a time on all cores.
func readStreams(ctx context.Context, path string, streams []stream, visit func(Page) error) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	task := progress.Start(ctx, "fetching articles from "+filepath.Base(path), int64(len(streams)))
	defer task.Done()
	cores := runtime.GOMAXPROCS(0)
	for batch := range slices.Chunk(streams, 8*cores) {
		pages := make([][]Page, len(batch))
		var group errgroup.Group
		group.SetLimit(cores)
		for i, s := range batch {
			group.Go(func() error {
				section := watchedReader{ctx: ctx, r: io.NewSectionReader(f, s.start, s.end-s.start)}
				err := newReader(bzip2.NewReader(section)).pages(func(page Page) error {
					pages[i] = append(pages[i], page)
					return nil
				})
				if err != nil {
					return fmt.Errorf("at byte %d, where its index points: %w", s.start, err)
				}
				return nil
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		for _, page := range slices.Concat(pages...) {
			if err := visit(page); err != nil {
				return err
			}
		}
		task.Add(int64(len(batch)))
	}
	return nil
}
