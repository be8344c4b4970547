package sqldump

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"
)

const statementSize = 1 << 20

// A Table describes a dump to write.
type Table struct {
	Database, Name string
	Columns        []string // names, each followed by a space and its SQL type
	RowPerLine     bool     // the layout of mariadb-dump 10.11
}

// A Writer makes a dump for tests, the demo and benchmarks. A row is either one
// call of Row, or a call for each value and then End.
type Writer struct {
	table     Table
	file      *os.File
	out       *bufio.Writer
	zipped    *gzip.Writer
	text      io.Writer
	row       []byte
	statement []byte
	err       error
}

// Create starts a dump, gzipped if the path ends in ".gz".
func Create(path string, table Table) (*Writer, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	w := &Writer{table: table, file: file, out: bufio.NewWriter(file)}
	w.text = w.out
	if strings.HasSuffix(path, ".gz") {
		w.zipped = gzip.NewWriter(w.out)
		w.text = w.zipped
	}
	columns := make([]string, len(table.Columns))
	for i, column := range table.Columns {
		name, kind, _ := strings.Cut(column, " ")
		columns[i] = fmt.Sprintf("  `%s` %s", name, kind)
	}
	w.write(fmt.Appendf(nil, "-- MariaDB dump 10.19\n--\n-- Host: localhost    Database: %s\n\n"+
		"CREATE TABLE `%s` (\n%s\n) ENGINE=InnoDB DEFAULT CHARSET=binary;\n\n",
		table.Database, table.Name, strings.Join(columns, ",\n")))
	return w, nil
}

func (w *Writer) write(text []byte) {
	if w.err == nil {
		_, w.err = w.text.Write(text)
	}
}

// Row adds a row of ints, strings, float64s and nils.
func (w *Writer) Row(values ...any) {
	for _, value := range values {
		switch v := value.(type) {
		case nil:
			w.Null()
		case string:
			w.Text(v)
		default:
			w.row = fmt.Append(append(w.row, ','), v)
		}
	}
	w.End()
}

// Int adds an integer to the row.
func (w *Writer) Int(n int) *Writer {
	w.row = strconv.AppendInt(append(w.row, ','), int64(n), 10)
	return w
}

// Float adds a number to the row.
func (w *Writer) Float(x float64) *Writer {
	w.row = strconv.AppendFloat(append(w.row, ','), x, 'g', -1, 64)
	return w
}

// Null adds NULL to the row.
func (w *Writer) Null() *Writer {
	w.row = append(w.row, ",NULL"...)
	return w
}

var escaper = strings.NewReplacer("\x00", `\0`, "\n", `\n`, "\r", `\r`, "\x1a", `\Z`, `"`, `\"`, `'`, `\'`, `\`, `\\`)

// Text adds a string to the row.
func (w *Writer) Text(s string) *Writer {
	w.row = append(append(append(w.row, ",'"...), escaper.Replace(s)...), '\'')
	return w
}

// End closes the row.
func (w *Writer) End() {
	first, next := " ", ","
	if w.table.RowPerLine {
		first, next = "\n", ",\n"
	}
	if len(w.statement) == 0 {
		next = "INSERT INTO `" + w.table.Name + "` VALUES" + first
	}
	w.row[0] = '('
	w.statement = append(append(append(w.statement, next...), w.row...), ')')
	w.row = w.row[:0]
	if len(w.statement) >= statementSize {
		w.endStatement()
	}
}

func (w *Writer) endStatement() {
	if len(w.statement) > 0 {
		w.write(append(w.statement, ";\n"...))
		w.statement = w.statement[:0]
	}
}

// Err reports the first failure to write.
func (w *Writer) Err() error { return w.err }

// Close finishes the dump and reports any failure since Create.
func (w *Writer) Close() error {
	w.endStatement()
	w.write([]byte("\n-- Dump completed\n"))
	if w.zipped != nil && w.err == nil {
		w.err = w.zipped.Close()
	}
	if w.err == nil {
		w.err = w.out.Flush()
	}
	return errors.Join(w.err, w.file.Close())
}
