// Package download fetches a wiki's SQL dumps from Wikimedia or a mirror, into
// the tree that [dump] reads: DIR/WIKI/DATE/WIKI-DATE-TABLE.sql.gz.
//
// All tables come from one date: the newest whose dumpstatus.json says that
// they are done. A file grows under another name, resumes where it was cut, and
// gets its own name only when its SHA-1 is right. Each date's folder has a
// ledger of the files made there, and no other file is ever removed.
package download

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
)

// maxDates is how many dates back to look for a complete dump.
const maxDates = 6

// A Client downloads one file at a time.
type Client struct {
	HTTP      *http.Client // a Timeout only makes large files resume more often
	BaseURL   string       // the folder that holds a folder for each wiki
	UserAgent string
	Dir       string

	// RetryAfter is the first wait after a failure; it then grows. Stall is how
	// long a server may stay silent. Zero means 5 seconds and 2 minutes.
	RetryAfter, Stall time.Duration
}

// A remote is a file that the server says is finished.
type remote struct {
	name, sha1 string
	size       int64
}

// Fetch completes the newest dump of a wiki, and gives its date. When all is
// there already, that takes two small requests.
func (c *Client) Fetch(ctx context.Context, wiki string) (date string, err error) {
	if err := dump.CheckName(wiki); err != nil {
		return "", err
	}
	date, files, err := c.newest(ctx, wiki)
	if err != nil {
		return "", err
	}
	ctx, unlock, err := datadir.Acquire(ctx, filepath.Join(c.Dir, wiki))
	if err != nil {
		return "", err
	}
	defer unlock()
	folder := folder(filepath.Join(c.Dir, wiki, date))
	for _, file := range files {
		if err := c.fetchFile(ctx, wiki+"/"+date+"/"+file.name, file, folder); err != nil {
			return "", fmt.Errorf("downloading %s: %w", file.name, err)
		}
	}
	return date, nil
}

var (
	dateLink = regexp.MustCompile(`href=["']?(?:[^"' >]*/)?(\d{8})/?["' >]`)
	sha1Text = regexp.MustCompile(`^[0-9a-f]{40}$`)
)

func (c *Client) newest(ctx context.Context, wiki string) (date string, files []remote, err error) {
	listing, err := c.getSmall(ctx, wiki+"/")
	if err != nil {
		return "", nil, fmt.Errorf("listing the dumps of %s: %w", wiki, err)
	}
	var dates []string
	for _, m := range dateLink.FindAllSubmatch(listing, -1) {
		dates = append(dates, string(m[1]))
	}
	slices.Sort(dates)
	dates = slices.Compact(dates)
	slices.Reverse(dates)
	for _, date := range dates[:min(len(dates), maxDates)] {
		path := wiki + "/" + date + "/" + dump.StatusFile
		text, err := c.getSmall(ctx, path)
		if errors.Is(err, errNotFound) {
			continue
		}
		if err != nil {
			return "", nil, err
		}
		status, err := dump.ParseStatus(text)
		if err != nil {
			return "", nil, fmt.Errorf("%s: %w", c.url(path), err)
		}
		if files, ok := finished(status, wiki, date); ok {
			return date, files, nil
		}
	}
	return "", nil, fmt.Errorf("%w of %s at %s", dump.ErrNone, wiki, c.url(wiki+"/"))
}

// finished lists the tables with page last, so that a dump does not look
// complete on disk before its optional tables are there.
func finished(status dump.Status, wiki, date string) (files []remote, ok bool) {
	for _, table := range slices.Backward(dump.Tables) {
		job, _ := status.Job(table)
		name := dump.FileName(wiki, date, table)
		file := job.Files[name]
		if !job.Done() || file.Size <= 0 || !sha1Text.MatchString(file.SHA1) {
			return nil, false
		}
		files = append(files, remote{name, file.SHA1, file.Size})
	}
	return files, true
}

// Prune removes what Fetch has downloaded of a wiki, whole or in part, for
// dates that are not kept and are older than one that is.
func (c *Client) Prune(ctx context.Context, wiki string, keep ...string) error {
	dir := filepath.Join(c.Dir, wiki)
	entries, err := os.ReadDir(dir)
	if errors.Is(err, os.ErrNotExist) || len(keep) == 0 {
		return nil
	}
	if err != nil {
		return err
	}
	_, unlock, err := datadir.Acquire(ctx, dir)
	if err != nil {
		return err
	}
	defer unlock()
	for _, entry := range entries {
		date := entry.Name()
		if entry.IsDir() && date < slices.Max(keep) && !slices.Contains(keep, date) {
			err = errors.Join(err, folder(filepath.Join(dir, date)).prune())
		}
	}
	return err
}
