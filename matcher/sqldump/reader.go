// Package sqldump reads and writes the one-table files that mysqldump and
// mariadb-dump make of a MediaWiki database, gzipped or plain.
//
// Columns are taken by name from CREATE TABLE, since their order differs
// between years and wikis. An INSERT may hold its rows on one line or on many.
// Inflating runs on another core, and parsing allocates nothing per row.
//
// A dump must prove that it is whole, or a cut between two statements would
// pass for a smaller wiki. One that opens with the dump tool's comment must
// close with "-- Dump completed". One made without comments may instead close
// its rows with ENABLE KEYS or UNLOCK TABLES.
//
//	r, err := sqldump.Open(ctx, path, "langlinks")
//	...
//	defer r.Close()
//	from, title := r.Int("ll_from"), r.Text("ll_title")
//	for r.Next() {
//		use(from.Int(), title.Text())
//	}
//	return r.Err()
package sqldump

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"redlinkbot/matcher/progress"
)

// maxRow bounds a row or a line outside INSERT. MediaWiki's are under 1 MiB.
const maxRow = 16 << 20

// ErrCutShort means that the end of the dump is missing.
var ErrCutShort = errors.New("the file is cut short; download it again")

// A Reader streams the rows of one table.
type Reader struct {
	// Database is the name in the opening comment, if there is one.
	Database string
	// Completed is the day in the closing comment, once that has been read.
	Completed time.Time

	name, table string
	columns     []string
	values      []Value
	closers     []func()

	in     *input
	lent   []byte // the chunk to hand back
	text   []byte // unread from pos to end, then slack
	pos    int
	end    int
	offset int64 // of text[0] in the SQL
	inErr  error // what follows text

	inInsert, commented, whole bool
	err                        error // io.EOF after the last row
}

// Open reads a dump of the given table up to its first row. Progress goes to
// the context's listener, and its cancellation ends the rows with an error.
func Open(ctx context.Context, path, table string) (*Reader, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err != nil {
		file.Close()
		return nil, err
	}
	task := progress.Start(ctx, filepath.Base(path), info.Size())
	return newReader(ctx, meter{file, task}, path, table, func() { file.Close() }, task.Done)
}

func newReader(ctx context.Context, from io.Reader, name, table string, closers ...func()) (*Reader, error) {
	r := &Reader{name: name, table: table, in: newInput(ctx, from), text: make([]byte, slack), closers: closers}
	if r.seekInsert(); r.Err() != nil {
		r.Close()
		return nil, r.err
	}
	return r, nil
}

// Close stops reading.
func (r *Reader) Close() {
	r.in.cancel()
	for _, release := range r.closers {
		release()
	}
	r.closers = nil
}

// Err tells why Next returned false: nil at the end of a whole dump.
func (r *Reader) Err() error {
	if r.err == io.EOF {
		return nil
	}
	return r.err
}

// Has reports whether the table has a column.
func (r *Reader) Has(column string) bool { return slices.Contains(r.columns, column) }

// Int gives the place where each row's value of an integer column appears.
// If the table lacks the column, there are no rows and Err says so.
func (r *Reader) Int(column string) *Value { return r.bind(column, wantInt) }

// Text is like Int for a column of strings.
func (r *Reader) Text(column string) *Value { return r.bind(column, wantText) }

func (r *Reader) bind(column string, want want) *Value {
	i := slices.Index(r.columns, column)
	if i < 0 {
		if r.Err() == nil {
			r.err, r.inInsert = fmt.Errorf("%s: table `%s` has no column `%s`", r.name, r.table, column), false
		}
		return &Value{}
	}
	r.values[i].want = want
	return &r.values[i]
}

// Fail ends the rows with an error of the caller's, adding the place to it.
func (r *Reader) Fail(err error) {
	if r.Err() == nil {
		r.err, r.inInsert = fmt.Errorf("%s: at byte %d of the SQL: %w", r.name, r.offset+int64(r.pos), err), false
	}
}

// refill puts more text after what is unread, or reports that there is none.
func (r *Reader) refill() bool {
	rest := r.text[r.pos:r.end]
	if len(rest) > maxRow {
		r.Fail(fmt.Errorf("a row or line is longer than %d MiB", maxRow>>20))
		return false
	}
	if r.inErr != nil {
		return false
	}
	c := r.in.next()
	if r.inErr = c.err; c.n == 0 {
		return false
	}
	clear(c.buffer[headroom+c.n:][:slack])
	if len(rest) <= headroom {
		r.text = c.buffer[headroom-len(rest) : headroom+c.n+slack]
		copy(r.text, rest)
	} else {
		r.text = slices.Concat(rest, c.buffer[headroom:headroom+c.n+slack])
	}
	r.offset += int64(r.pos)
	r.pos, r.end = 0, len(r.text)-slack
	if r.lent != nil {
		r.in.free <- r.lent
	}
	r.lent = c.buffer
	return true
}

// failAtEnd explains why the text ended too soon.
func (r *Reader) failAtEnd() {
	if r.inErr == io.EOF || errors.Is(r.inErr, io.ErrUnexpectedEOF) {
		r.Fail(ErrCutShort)
	} else {
		r.Fail(r.inErr)
	}
}

// peekLine gives the unread part of the current line, or at least enough of it
// to hold the head of an INSERT.
func (r *Reader) peekLine() []byte {
	for {
		rest := r.text[r.pos:r.end]
		if n := bytes.IndexByte(rest, '\n'); n >= 0 {
			return rest[:n+1]
		}
		if len(rest) >= headroom && insertHead.Match(rest[:headroom]) || !r.refill() {
			return r.text[r.pos:r.end]
		}
	}
}

var (
	insertHead  = regexp.MustCompile("^\\s*(?:INSERT(?: +IGNORE)?|REPLACE) +INTO `([^`]+)` (?:\\(([^)]*)\\) )?VALUES")
	createHead  = regexp.MustCompile("^CREATE TABLE (?:IF NOT EXISTS )?`([^`]+)`")
	columnLine  = regexp.MustCompile("^\\s+`([^`]+)` ")
	opening     = regexp.MustCompile(`^-- (?:MySQL|MariaDB) dump`)
	hostLine    = regexp.MustCompile(`^-- Host: .*Database: (\S+)`)
	closing     = regexp.MustCompile(`^-- Dump completed(?: on (\d{4}-\d\d-\d\d))?`)
	endOfRows   = regexp.MustCompile(`ENABLE KEYS \*/;|^UNLOCK TABLES;`)
	strayedRows = regexp.MustCompile(`^\s*(?:[(,]|(?i:INSERT|REPLACE) )`)
)

// seekInsert reads on to the first row of the next INSERT, or to the end.
func (r *Reader) seekInsert() {
	for r.err == nil {
		line := r.peekLine()
		if r.err != nil {
			return
		}
		if len(line) == 0 || r.inErr != nil && r.inErr != io.EOF && r.pos+len(line) == r.end {
			r.finish()
			return
		}
		if head := insertHead.FindSubmatch(line[:min(len(line), headroom)]); head != nil {
			r.startInsert(head)
			return
		}
		r.note(line)
		r.pos += len(line)
	}
}

func (r *Reader) startInsert(head [][]byte) {
	r.checkTable(head[1])
	if r.columns == nil {
		r.Fail(errors.New("no CREATE TABLE comes before the rows, so the columns are unknown"))
	} else if head[2] != nil && string(head[2]) != "`"+strings.Join(r.columns, "`, `")+"`" {
		r.Fail(errors.New("an INSERT lists other columns than CREATE TABLE"))
	}
	r.pos += len(head[0])
	r.inInsert, r.whole = r.err == nil, false
}

func (r *Reader) checkTable(name []byte) {
	if string(name) != r.table {
		r.Fail(fmt.Errorf("it holds table `%s`, not `%s`", name, r.table))
	}
}

// note takes what matters from a line outside the INSERT statements.
func (r *Reader) note(line []byte) {
	if m := createHead.FindSubmatch(line); m != nil {
		if r.checkTable(m[1]); r.columns != nil {
			r.Fail(errors.New("a second CREATE TABLE"))
		}
	} else if m := columnLine.FindSubmatch(line); m != nil && r.bound() {
		r.Fail(errors.New("a column is declared after the rows"))
	} else if m != nil {
		r.columns, r.values = append(r.columns, string(m[1])), append(r.values, Value{})
	} else if m := hostLine.FindSubmatch(line); m != nil {
		r.Database = string(m[1])
	} else if m := closing.FindSubmatch(line); m != nil {
		r.Completed, _ = time.Parse(time.DateOnly, string(m[1])) // the date is optional
		r.whole = true
	} else if opening.Match(line) {
		r.commented = true
	} else if endOfRows.Match(line) {
		r.whole = r.whole || !r.commented
	} else if strayedRows.Match(line) && (r.inErr == nil || r.pos+len(line) < r.end) {
		r.Fail(errors.New("rows outside a well-formed INSERT"))
	}
}

// bound reports whether the caller holds pointers into the values.
func (r *Reader) bound() bool {
	return slices.ContainsFunc(r.values, func(v Value) bool { return v.want != wantNothing })
}

func (r *Reader) finish() {
	switch {
	case r.inErr == io.EOF && r.columns == nil && !r.commented:
		r.err = fmt.Errorf("%s: not an SQL dump of table `%s`: it has no CREATE TABLE", r.name, r.table)
	case r.inErr != io.EOF || !r.whole || r.columns == nil:
		r.failAtEnd()
	default:
		r.err = io.EOF
	}
}
