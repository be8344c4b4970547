// Package synth makes up the SQL dumps of a Ukrainian and an English Wikipedia
// of any size, with known answers, for timing the matcher.
//
// The world is a row of things, in topics of a few hundred. Each has a name in
// both languages, and may have an article in either wiki. Articles link mostly
// within their topic, and a Ukrainian one keeps most links of its English
// version. Every fact is a hash of a thing's number, so nothing is stored and
// the tables can be written in the real dumps' order, in constant memory.
//
// At scale 1 the tables have about as many rows as Wikipedia's in 2026. The
// titles' words are as skewed as real ones, but their spelling is more regular:
// the answers show that a fast run is still right, and say little of the quality
// on a real wiki.
package synth

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// What [Write] makes.
const (
	Source     = "ukwiki"
	Target     = "enwiki"
	LabelsFile = "labels.tsv" // title and match; an empty match means there is none

	date      = "20260101"
	maxLabels = 20_000
)

// The range of scales. Above it, page ids would leave MediaWiki's 32 bits.
const (
	MinScale = 0.0001
	MaxScale = 10
)

// Write makes a dump tree and the labels in dir. The same scale and seed give
// the same files.
func Write(ctx context.Context, dir string, scale float64, seed uint64) error {
	if !(scale >= MinScale && scale <= MaxScale) {
		return fmt.Errorf("the scale must be from %v to %v, not %v", MinScale, MaxScale, scale)
	}
	millions := func(n float64) int { return int(math.Round(n * 1e6 * scale)) }
	w := &world{things: millions(10), seed: seed}
	w.nameBits = bits.Len(uint(millions(128)))
	english := newWiki(w, english, millions(11), millions(47), millions(28))
	ukrainian := newWiki(w, ukrainian, millions(0.6), millions(3), millions(1))

	task := progress.Start(ctx, "making up dumps", int64(english.steps()+ukrainian.steps()))
	defer task.Done()
	group, ctx := errgroup.WithContext(ctx)
	for _, wiki := range []*wiki{english, ukrainian} {
		for table, fill := range wiki.tables() {
			group.Go(func() error {
				return writeTable(&tableWriter{ctx: ctx, task: task}, dir, wiki.language, table, fill)
			})
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, LabelsFile), w.labels(), 0o644)
}

// A tableWriter writes one table.
type tableWriter struct {
	*sqldump.Writer
	ctx  context.Context
	task progress.Task
}

// each visits the numbers below n, until the work is cancelled or has failed.
func (p *tableWriter) each(n int, visit func(i int)) {
	const batch = 1 << 12
	for first := 0; first < n && p.ctx.Err() == nil && p.Err() == nil; first += batch {
		for i := first; i < min(first+batch, n); i++ {
			visit(i)
		}
		p.task.Add(int64(min(batch, n-first)))
	}
}

func writeTable(p *tableWriter, dir string, l language, name string, fill func(*tableWriter)) (err error) {
	wiki := [...]string{english: Target, ukrainian: Source}[l]
	dir = filepath.Join(dir, wiki, date)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	table := sqldump.MediaWiki(wiki, name)
	table.RowPerLine = true
	if name == dump.Page {
		table.Columns = append(table.Columns, unreadPageColumns...)
	}
	if p.Writer, err = sqldump.Create(filepath.Join(dir, dump.FileName(wiki, date, name)), table); err != nil {
		return err
	}
	fill(p)
	if p.ctx.Err() != nil {
		// Closed as it is, half a table would pass for a whole one.
		return errors.Join(p.ctx.Err(), p.Close(), os.Remove(filepath.Join(dir, dump.FileName(wiki, date, name))))
	}
	return p.Close()
}

// labels samples the things that are red links in Ukrainian.
func (w *world) labels() []byte {
	text := []byte("title\tmatch\n")
	for thing := 0; thing < w.things; thing += w.things/(3*maxLabels) + 1 {
		if w.exists(ukrainian, thing) || len(w.linkers(ukrainian, thing, nil)) == 0 {
			continue
		}
		text = append(w.appendName(text, ukrainian, thing, ' '), '\t')
		if w.exists(english, thing) {
			text = w.appendName(text, english, thing, ' ')
		}
		text = append(text, '\n')
	}
	return text
}
