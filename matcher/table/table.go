// Package table reads the files that users bring, such as pairs of titles and
// lists, and writes the tables that the commands print.
//
// Columns are found by name, in any order and letter case, in a header that
// may stand below a few lines of other text. Cells are separated by tabs,
// commas or semicolons. The text is UTF-8, or UTF-16 with a byte order mark.
// Cells are trimmed; empty rows, repeated headers and comments after a "#"
// are skipped. A file needs no header if it has just the required columns.
//
// Titles may hold commas and quotation marks, and our own tab-separated files
// never quote. So between tabs, and in a list, quotation marks are taken for a
// spreadsheet's only if the whole file agrees with that reading.
package table

import (
	"fmt"
	"slices"

	"golang.org/x/text/unicode/norm"
)

// A Column is one that the caller wants.
type Column struct {
	Name     string
	Aliases  []string
	Optional bool // if the file lacks it, its cells are empty
}

// A Row holds the cells of the wanted columns, in the caller's order.
type Row struct {
	File  string
	Line  int
	Cells []string
}

// Errorf gives an error that names the row's file and line.
func (r Row) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", r.File, r.Line, fmt.Errorf(format, args...))
}

// ReadFile gives all rows of a file.
func ReadFile(path string, columns ...Column) ([]Row, error) {
	var rows []Row
	err := Each(path, columns, func(row Row) error {
		row.Cells = slices.Clone(row.Cells)
		rows = append(rows, row)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return rows, nil
}

// Each calls visit with every row of a file. The slice of cells is reused.
func Each(path string, columns []Column, visit func(Row) error) error {
	text, err := ReadText(path)
	if err != nil {
		return err
	}
	return parse(path, text, columns, visit)
}

func parse(file, text string, columns []Column, visit func(Row) error) error {
	row := Row{File: file, Cells: make([]string, len(columns))}
	l, err := findLayout(text, columns)
	if err != nil {
		row.Line = l.line
		return row.Errorf("%w", err)
	}
	for l.next() {
		row.Line = l.line
		if slices.Equal(l.cells, l.header) {
			continue
		}
		if len(l.cells) > l.width {
			return row.Errorf("%d cells where %d are expected: put a cell that holds %q in quotation marks",
				len(l.cells), l.width, l.separator)
		}
		for i, position := range l.positions {
			row.Cells[i] = ""
			if position >= 0 && position < len(l.cells) {
				row.Cells[i] = Unguard(composed(l.cells[position]))
			}
		}
		if err := visit(row); err != nil {
			return err
		}
	}
	if l.err != nil {
		row.Line = l.line
		return row.Errorf("%w", l.err)
	}
	return nil
}

// composed gives a cell in NFC, as wikis store titles and macOS may not. Plain
// Latin and Cyrillic letters, told by their first bytes, need no looking up.
func composed(cell string) string {
	for i := range len(cell) {
		if c := cell[i]; c >= 0xCC && c != 0xD0 && c != 0xD1 {
			return norm.NFC.String(cell)
		}
	}
	return cell
}
