// Package dump finds the SQL tables of one wiki, all of one date.
//
// Files are named as Wikimedia names them: ukwiki-20260901-page.sql.gz, with
// "latest" or nothing for the date, and with or without ".gz". They may lie in
// the given folder or in its subfolders WIKI, WIKI/DATE, DATE or WIKI-DATE. A
// "latest" link counts under the date of the file that it leads to.
package dump

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// The tables that are read.
const (
	Page       = "page"
	Redirect   = "redirect"
	PageProps  = "page_props"
	Linktarget = "linktarget"
	Pagelinks  = "pagelinks"
	Langlinks  = "langlinks"
)

// Tables lists them all.
var Tables = []string{Page, Redirect, PageProps, Linktarget, Pagelinks, Langlinks}

// Latest stands for the date of files whose names have none.
const Latest = "latest"

const (
	maxDepth  = 2 // of folders: WIKI/DATE
	mostNamed = 4 // dumps or wikis, in an error
)

// ErrNone means that the folder holds no complete dump of the wiki.
var ErrNone = errors.New("no complete dump")

// A Set is one dump of one wiki.
type Set struct {
	Wiki  string
	Date  string // YYYYMMDD, or Latest
	Dir   string
	Files map[string]File // by table
	// Skipped says why each newer dump was passed over.
	Skipped []string `json:"-"`
}

// A File is a table's dump, as it was when it was found.
type File struct {
	Path     string
	Size     int64
	Modified int64 // Unix time in nanoseconds
}

var (
	wikiName   = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)
	dateFolder = regexp.MustCompile(`^(\d{8}|latest)$`)
	fileName   = regexp.MustCompile(`^(\w+)-(?:(\d{8}|latest)-)?(` + strings.Join(Tables, "|") + `)\.sql(\.gz)?$`)
)

// CheckName refuses what cannot be a Wikipedia's database name.
func CheckName(wiki string) error {
	if !wikiName.MatchString(wiki) {
		return fmt.Errorf("%q is not a wiki's database name, such as ukwiki or zh_yuewiki", wiki)
	}
	return wikitext.CheckWiki(wiki)
}

// Find gives the newest complete dump of a wiki under root. A complete dump
// has page, redirect, page_props, pagelinks, the tables named in also, and
// linktarget unless pagelinks is old enough to hold titles itself.
func Find(root, wiki string, also ...string) (*Set, error) {
	if err := CheckName(wiki); err != nil {
		return nil, err
	}
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	s := search{wiki: wiki, sets: map[[2]string]*Set{}, others: map[string]bool{}}
	if err := s.scan(root, 0); err != nil {
		return nil, err
	}
	var skipped []string
	for _, set := range slices.SortedFunc(maps.Values(s.sets), newestFirst) {
		if err := set.complete(also); err != nil {
			skipped = append(skipped, err.Error())
			continue
		}
		set.Skipped = skipped
		return set, nil
	}
	if len(skipped) > 0 {
		return nil, fmt.Errorf("%w of %s: %s", ErrNone, wiki,
			strings.Join(skipped[:min(len(skipped), mostNamed)], "; "))
	}
	err = fmt.Errorf("%w of %s in %s: no file is named like %s-YYYYMMDD-page.sql.gz", ErrNone, wiki, root, wiki)
	if others := slices.Sorted(maps.Keys(s.others)); len(others) > 0 {
		err = fmt.Errorf("%w (there are dumps of %s)", err, strings.Join(others[:min(len(others), mostNamed)], ", "))
	}
	return nil, err
}

// newestFirst dates "latest" files by when the oldest of them was written.
func newestFirst(a, b *Set) int {
	day := func(s *Set) string {
		if s.Date != Latest {
			return s.Date
		}
		files := slices.Collect(maps.Values(s.Files))
		oldest := slices.MinFunc(files, func(a, b File) int { return cmp.Compare(a.Modified, b.Modified) })
		return time.Unix(0, oldest.Modified).UTC().Format("20060102")
	}
	return cmp.Or(cmp.Compare(day(b), day(a)), cmp.Compare(a.Date, b.Date), cmp.Compare(a.Dir, b.Dir))
}

type search struct {
	wiki   string
	sets   map[[2]string]*Set // by folder and date
	others map[string]bool
}

func (s *search) scan(dir string, depth int) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		if m := fileName.FindStringSubmatch(name); m != nil && m[1] != s.wiki {
			s.others[m[1]] = true
		} else if m != nil {
			s.add(path, cmp.Or(m[2], Latest), m[3])
		} else if depth < maxDepth && (name == s.wiki || dateFolder.MatchString(strings.TrimPrefix(name, s.wiki+"-"))) {
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				if err := s.scan(path, depth+1); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (s *search) add(path, date, table string) {
	info, err := os.Stat(path)
	if err != nil {
		return // a dangling link is a missing table
	}
	if real, err := filepath.EvalSymlinks(path); err == nil && date == Latest {
		if m := fileName.FindStringSubmatch(filepath.Base(real)); m != nil && m[1] == s.wiki && m[2] != "" {
			path, date = real, m[2]
		}
	}
	key := [2]string{filepath.Dir(path), date}
	if s.sets[key] == nil {
		s.sets[key] = &Set{Wiki: s.wiki, Date: date, Dir: key[0], Files: map[string]File{}}
	}
	// Of a table in both forms, the gzipped one comes later and wins: it has a checksum.
	s.sets[key].Files[table] = File{path, info.Size(), info.ModTime().UnixNano()}
}

// complete drops the tables that are still being written, and tells what is
// then missing.
func (s *Set) complete(also []string) error {
	status, err := readStatus(filepath.Join(s.Dir, StatusFile))
	if err != nil {
		return err
	}
	for _, table := range Tables {
		err := s.ready(table, status)
		if err == nil {
			continue
		}
		optional := table == Langlinks || table == Linktarget && s.linksHoldTitles()
		if !optional || slices.Contains(also, table) {
			return err
		}
		delete(s.Files, table)
	}
	return nil
}

func (s *Set) ready(table string, status Status) error {
	file, ok := s.Files[table]
	if !ok {
		return s.Missing(table)
	}
	job, listed := status.Job(table)
	entry, named := job.Files[filepath.Base(file.Path)]
	// A folder of several dumps has the report of one of them at most.
	if !named && len(job.Files) > 0 {
		return nil
	}
	if listed && !job.Done() {
		return fmt.Errorf("%s is not finished: %s says %q", file.Path, StatusFile, job.Status)
	}
	if entry.Size > 0 && entry.Size != file.Size {
		return fmt.Errorf("%s has %d bytes, but %s says %d", file.Path, file.Size, StatusFile, entry.Size)
	}
	return nil
}

// Missing is the error for a table that the set lacks.
func (s *Set) Missing(table string) error {
	return fmt.Errorf("%s is missing", filepath.Join(s.Dir, FileName(s.Wiki, s.Date, table)))
}

// FileName is Wikimedia's name for a table's dump.
func FileName(wiki, date, table string) string { return wiki + "-" + date + "-" + table + ".sql.gz" }

func (s *Set) linksHoldTitles() bool {
	r, err := sqldump.Open(context.Background(), s.Files[Pagelinks].Path, Pagelinks)
	if err != nil {
		return true // what is wrong with pagelinks is told when it is read
	}
	defer r.Close()
	return r.Has("pl_title")
}

// Has reports whether the set has a table.
func (s *Set) Has(table string) bool { return s.Files[table].Path != "" }

var wikimediaDatabase = regexp.MustCompile(`^[a-z_]*[a-z](wiki|wiktionary|wiki[a-z]+)$`)

// Open starts reading a table. It refuses a file that was dumped from another
// of Wikimedia's wikis than its name says.
func (s *Set) Open(ctx context.Context, table string) (*sqldump.Reader, error) {
	if !s.Has(table) {
		return nil, s.Missing(table)
	}
	r, err := sqldump.Open(ctx, s.Files[table].Path, table)
	if err == nil && r.Database != s.Wiki && wikimediaDatabase.MatchString(r.Database) {
		r.Close()
		return nil, fmt.Errorf("%s: it is a dump of %s, not of %s", s.Files[table].Path, r.Database, s.Wiki)
	}
	return r, err
}
