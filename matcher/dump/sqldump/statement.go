package sqldump

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"
)

// peekLine gives the unread part of the current line, up to maxLine bytes.
func (r *Reader) peekLine() []byte {
	for {
		rest := r.text[r.pos:min(r.pos+maxLine, r.end)]
		if n := bytes.IndexByte(rest, '\n'); n >= 0 {
			return rest[:n+1]
		}
		if len(rest) == maxLine || !r.refill() {
			return rest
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
	endOfRows   = regexp.MustCompile(`^(?:/\*!\d+ ALTER TABLE \S+ ENABLE KEYS \*/|UNLOCK TABLES);`)
	strayedRows = regexp.MustCompile(`^\s*(?:[(,]|(?i:INSERT|REPLACE) )`)
)

// seekInsert reads on to the first row of the next INSERT, or to the end.
func (r *Reader) seekInsert() {
	for r.err == nil {
		line := r.peekLine()
		if len(line) == 0 {
			r.finish()
			return
		}
		if head := insertHead.FindSubmatch(line); head != nil {
			r.startInsert(head)
			return
		}
		if r.columns == nil && r.offset > maxRow {
			r.failNoTable()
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
	cut := r.inErr != nil && r.pos+len(line) == r.end
	if r.columns != nil && !cut && (len(line) == maxLine || strayedRows.Match(line)) {
		r.Fail(errors.New("rows outside a well-formed INSERT"))
	} else if m := createHead.FindSubmatch(line); m != nil {
		r.checkTable(m[1])
		if r.columns != nil {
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
	}
}

// bound reports whether the caller holds pointers into the values.
func (r *Reader) bound() bool {
	return slices.ContainsFunc(r.values, func(v Value) bool { return v.want != wantNothing })
}

func (r *Reader) failNoTable() {
	r.err = fmt.Errorf("%s: not an SQL dump of table `%s`: it has no CREATE TABLE", r.name, r.table)
}

func (r *Reader) finish() {
	switch {
	case r.inErr == io.EOF && r.columns == nil && !r.commented:
		r.failNoTable()
	case r.inErr != io.EOF || !r.whole || r.columns == nil:
		r.failAtEnd()
	default:
		r.err = io.EOF
	}
}
