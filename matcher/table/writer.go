package table

import (
	"bufio"
	"io"
	"strconv"
	"strings"
)

// A Writer prints a tab-separated table. It never quotes, and it guards every
// text cell: see [Guard]. It remembers its first error, so checking that of
// [Writer.Flush] is enough.
type Writer struct {
	out   *bufio.Writer
	row   []byte
	cells int
}

// NewWriter starts a table with its header.
func NewWriter(out io.Writer, header ...string) *Writer {
	w := &Writer{out: bufio.NewWriterSize(out, 1<<16)}
	w.Row(header...)
	return w
}

// Row adds text cells and ends the row.
func (w *Writer) Row(cells ...string) error {
	w.Text(cells...)
	_, err := w.out.Write(append(w.row, '\n'))
	w.row, w.cells = w.row[:0], 0
	return err
}

// Text adds cells to the row. A tab or line end in one becomes a space.
func (w *Writer) Text(cells ...string) {
	for _, cell := range cells {
		start := len(w.nextCell())
		w.row = append(w.row, Guard(cell)...)
		for i, c := range w.row[start:] {
			if c == '\t' || c == '\n' || c == '\r' {
				w.row[start+i] = ' '
			}
		}
	}
}

// Int adds a number to the row.
func (w *Writer) Int(n int) { w.row = strconv.AppendInt(w.nextCell(), int64(n), 10) }

// Float adds a number to the row, as [strconv.FormatFloat] writes it.
func (w *Writer) Float(v float64, format byte, precision int) {
	w.row = strconv.AppendFloat(w.nextCell(), v, format, precision, 64)
}

func (w *Writer) nextCell() []byte {
	if w.cells > 0 {
		w.row = append(w.row, '\t')
	}
	w.cells++
	return w.row
}

// Flush writes out the rows that have been ended.
func (w *Writer) Flush() error { return w.out.Flush() }

// Guard puts an apostrophe before a cell that a spreadsheet would run as a
// formula, since anyone can write a red link that begins with "=". This
// package's readers take it off again.
func Guard(cell string) string {
	if isFormula(cell) {
		return "'" + cell
	}
	return cell
}

// Unguard undoes [Guard].
func Unguard(cell string) string {
	if rest, ok := strings.CutPrefix(cell, "'"); ok && isFormula(rest) {
		return rest
	}
	return cell
}

// isFormula looks past what a spreadsheet strips, and past apostrophes, so that
// a title which begins with one is not taken for a guarded cell.
func isFormula(cell string) bool {
	for i := range len(cell) {
		switch cell[i] {
		case '=', '+', '-', '@':
			return true
		case '\'', '"', ' ', '\t', '\r', '\n':
		default:
			return false
		}
	}
	return false
}
