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
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

const (
	maxRow  = 16 << 20 // MediaWiki's are under 1 MiB
	maxLine = 1 << 12  // outside INSERT; a longer one must be rows that lost their head
)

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
	return newReader(ctx, io.TeeReader(file, progress.Writer(task)), path, table, func() { file.Close() }, task.Done)
}

func newReader(ctx context.Context, from io.Reader, name, table string, closers ...func()) (*Reader, error) {
	ctx, cancel := context.WithCancel(ctx)
	r := &Reader{name: name, table: table, text: make([]byte, slack), closers: append(closers, cancel)}
	r.in = unpacked(ctx, from)
	r.seekInsert()
	if r.Err() != nil {
		r.Close()
		return nil, r.err
	}
	return r, nil
}

// Close stops reading.
func (r *Reader) Close() {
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
		r.Fail(fmt.Errorf("a row is longer than %d MiB", maxRow>>20))
		return false
	}
	if r.inErr != nil {
		return false
	}
	c := r.in.next()
	r.inErr = c.err
	if c.n == 0 {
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
