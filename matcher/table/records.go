package table

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// records splits text into rows of cells. A copy reads on independently.
type records struct {
	rest      string
	separator rune
	quoting   bool // quotation marks are a spreadsheet's, and not part of a title
	passed    int  // lines before rest

	line   int      // where the current row starts
	cells  []string // without empty ones at the end
	fields int      // counting those too
	err    error
}

var errQuote = errors.New("a quotation mark is never closed, or stands inside a quoted cell without being doubled")

// isComment spares the rows of a wiki's numbered list, "# [[Title]]".
func isComment(line string) bool {
	return strings.HasPrefix(line, "#") && !strings.HasPrefix(strings.TrimLeft(line, "# "), "[[") ||
		strings.HasPrefix(line, "```")
}

// next moves to the next row that has content.
func (r *records) next() bool {
	for r.rest != "" && r.err == nil {
		r.line, r.cells = r.passed+1, r.cells[:0]
		line, rest, _ := strings.Cut(r.rest, "\n")
		if !isComment(line) {
			r.cells = slices.AppendSeq(r.cells, strings.SplitSeq(line, string(r.separator)))
		}
		if r.quoting && slices.ContainsFunc(r.cells, opensQuote) {
			r.readQuoted()
		} else {
			r.rest, r.passed = rest, r.passed+1
		}
		r.fields = len(r.cells)
		for i, cell := range r.cells {
			r.cells[i] = strings.TrimSpace(cell)
		}
		for len(r.cells) > 0 && r.cells[len(r.cells)-1] == "" {
			r.cells = r.cells[:len(r.cells)-1]
		}
		if len(r.cells) > 0 && r.err == nil {
			return true
		}
	}
	return false
}

// opensQuote tells a quoted cell, or its start, from a title that only begins
// with a quotation, such as `"Heroes" (album)`.
func opensQuote(cell string) bool {
	cell = strings.TrimSpace(cell)
	return strings.HasPrefix(cell, `"`) && (strings.HasSuffix(cell, `"`) || strings.Count(cell, `"`)%2 == 1)
}

// readQuoted reads one row as CSV. It may take several lines.
func (r *records) readQuoted() {
	reader := csv.NewReader(strings.NewReader(r.rest))
	reader.Comma, reader.TrimLeadingSpace = r.separator, r.separator != '\t'
	cells, err := reader.Read()
	if err != nil {
		r.err = errQuote
		return
	}
	row := r.rest[:reader.InputOffset()]
	r.cells, r.rest, r.passed = cells, r.rest[len(row):], r.passed+strings.Count(row, "\n")
}

// findQuoting decides whose the quotation marks are in a list or between tabs,
// where our own files have none but the titles'. They are a spreadsheet's if it
// would have written every cell so: it quotes all of them, or else those with a
// quotation mark or a line break. Excel also quotes commas and semicolons, and
// between tabs those alone leave the matter open.
func (r *records) findQuoting() error {
	if !strings.Contains(r.rest, `"`) {
		return nil
	}
	const excelQuotes = ",;"
	var quoted, plain int
	var proven, needless bool
	var doubtful records
	var quotedFor, leftPlain [len(excelQuotes)]bool
	note := func(seen *[len(excelQuotes)]bool, cell string) {
		for i, c := range excelQuotes {
			seen[i] = seen[i] || strings.ContainsRune(cell, c)
		}
	}
	literal := *r
	literal.cells = nil
	for before := literal; literal.next(); before = literal {
		for _, cell := range literal.cells {
			inner, whole := unquoted(cell)
			switch {
			case whole && strings.Contains(inner, `"`):
				quoted, proven = quoted+1, true
			case whole:
				quoted++
				needless = needless || !strings.ContainsAny(inner, excelQuotes)
				note(&quotedFor, inner)
				if doubtful.cells == nil {
					doubtful = records{line: literal.line, cells: []string{cell}}
				}
			case r.separator == '\t' && opensQuote(cell) && spansLines(before):
				r.quoting = true
				return nil
			case strings.Contains(cell, `"`):
				return nil
			case cell != "":
				plain++
				note(&leftPlain, cell)
			}
		}
	}
	asExcel := quotedFor == [len(excelQuotes)]bool{}
	for i := range quotedFor {
		asExcel = asExcel || quotedFor[i] && !leftPlain[i]
	}
	switch {
	case plain == 0 && quoted > 1:
		r.quoting = true
	case needless || !asExcel || quoted == 0:
	case proven || r.separator == noSeparator:
		r.quoting = true
	default:
		r.line = doubtful.line
		return fmt.Errorf("the cell %s is ambiguous: between tabs its quotation marks may be a spreadsheet's "+
			"or the title's; save the file as CSV, or write \"\"%[1]s\"\" to keep them", doubtful.cells[0])
	}
	return nil
}

// unquoted gives the inside of a cell that is quoted as CSV does it.
func unquoted(cell string) (inner string, whole bool) {
	if len(cell) < 2 || cell[0] != '"' || cell[len(cell)-1] != '"' {
		return "", false
	}
	inner = cell[1 : len(cell)-1]
	return inner, !strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`)
}

// spansLines reports whether the next row, read as CSV, has a cell of several
// lines. One with a tab in it is rather two titles with a quotation mark each.
func spansLines(r records) bool {
	r.cells, r.quoting = nil, true
	return r.next() && slices.ContainsFunc(r.cells, func(cell string) bool {
		return strings.Contains(cell, "\n") && !strings.Contains(cell, "\t")
	})
}
