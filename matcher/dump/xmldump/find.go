package xmldump

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
)

// ErrNotFound is returned by [Find] where a wiki has no XML dump.
var ErrNotFound = errors.New("no XML dump of its pages")

// folders lists where the files may lie: flat, in a wiki's own folder, or in a
// Wikimedia tree of either kind.
var folders = []string{
	".", "[0-9]*", "latest", "WIKI", "WIKI/*",
	"WIKI/*/xml/bzip2", "mediawiki_content_current/WIKI/*/xml/bzip2",
	"other/mediawiki_content_current/WIKI/*/xml/bzip2",
}

// fileName matches what follows the wiki's name in, for example:
//
//	ukwiki-20261201-pages-articles.xml.bz2
//	ukwiki-latest-pages-articles-multistream2.xml-p501p900.bz2
//	ukwiki-2026-12-01-p501p900.xml.bz2
var fileName = regexp.MustCompile(`^(?:-(\d{8}|\d{4}-\d\d-\d\d|latest))?` +
	`(?:-(pages-articles-multistream|pages-articles|pages-meta-current)(\d*))?` +
	`(?:-p(\d+)(?:p\d+)?)?\.xml(?:-p(\d+)p\d+)?(?:\.bz2)?$`)

// A form is one way in which the pages of one date were written out.
type form struct {
	folder, date, variant string
	split                 bool
}

// A part is the number in a file's name and the first page id that it holds.
type part [2]int

func (p part) compare(q part) int { return slices.Compare(p[:], q[:]) }

// Find chooses one form of a wiki's pages under dir: a finished one, with an
// index if there is any, since a large dump is of no use without. Among those it
// takes the newest, then a whole file, then a small one.
func Find(dir, wiki string) (Dump, error) {
	forms := map[form]map[part]string{}
	for _, folder := range folders {
		pattern := strings.ReplaceAll(strings.TrimPrefix(folder+"/WIKI*.xml*", "./"), "WIKI", wiki)
		names, _ := fs.Glob(os.DirFS(dir), pattern) // a name that is no pattern finds nothing
		for _, name := range names {
			path := filepath.Join(dir, name)
			m := fileName.FindStringSubmatch(strings.TrimPrefix(filepath.Base(name), wiki))
			if _, err := os.Stat(path); m == nil || err != nil { // "latest" holds dead links
				continue
			}
			date := strings.TrimPrefix(strings.ReplaceAll(m[1], "-", ""), "latest")
			f := form{filepath.Dir(path), date, m[2], m[3]+m[4]+m[5] != ""}
			var p part
			p[0], _ = strconv.Atoi(m[3])
			p[1], _ = strconv.Atoi(m[4] + m[5])
			if forms[f] == nil {
				forms[f] = map[part]string{}
			}
			// A plain file sorts first, and is faster unless the packed one has an index.
			if forms[f][p] == "" || indexOf(path) != "" {
				forms[f][p] = path
			}
		}
	}
	var best Dump
	var bestRank []string
	for f, parts := range forms {
		d := Dump{Wiki: wiki}
		for _, p := range slices.SortedFunc(maps.Keys(parts), part.compare) {
			d.Files = append(d.Files, parts[p])
		}
		yes := strconv.FormatBool // "true" sorts after "false"
		rank := []string{
			yes(finished(d.Files[0])), yes(d.Indexed()), f.date, yes(!f.split),
			yes(strings.HasPrefix(f.variant, "pages-articles")), yes(!strings.HasSuffix(d.Files[0], ".bz2")),
			d.Files[0],
		}
		if slices.Compare(rank, bestRank) > 0 {
			best, bestRank = d, rank
		}
	}
	if bestRank == nil {
		return Dump{}, fmt.Errorf("%s in %s: %w (such as %[1]s-20261201-pages-articles.xml.bz2)", wiki, dir,
			ErrNotFound)
	}
	return best, nil
}

// finished reports false if the folder shows that a file's job is still running.
func finished(path string) bool {
	folder, name := filepath.Split(path)
	if filepath.Base(folder) == "bzip2" {
		_, err := os.Stat(filepath.Join(folder, "SHA256SUMS"))
		return err == nil
	}
	data, _ := os.ReadFile(filepath.Join(folder, dump.StatusFile))
	status, _ := dump.ParseStatus(data) // without one, no job is listed
	for _, job := range status.Jobs {
		if _, listed := job.Files[name]; listed {
			return job.Done()
		}
	}
	return true
}
