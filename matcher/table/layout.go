package table

import (
	"fmt"
	"slices"
	"strings"
)

const (
	separators = "\t;,"
	// noSeparator is a control character, which no title holds: a line is then one cell.
	noSeparator = '\x1f'

	maxRowsAboveHeader = 30
	// In a list, a lone "Title" further down is more likely an article.
	maxRowsAboveListHeader = 3
)

// A layout reads the rows below the header.
type layout struct {
	records
	header    []string
	positions []int // of each wanted column, or -1
	width     int
}

func findLayout(text string, columns []Column) (layout, error) {
	start := records{rest: text}
	if first, rest, _ := strings.Cut(text, "\n"); len(first) == len("sep=;") && strings.HasPrefix(first, "sep=") {
		start = records{rest: rest, passed: 1} // Excel's hint
	}
	l, err := findHeader(start, columns)
	if err == nil && l.header == nil {
		l, err = withoutHeader(start, columns)
	}
	if err == nil && !l.quoting {
		err = l.findQuoting()
	}
	return l, err
}

// findHeader takes the first row that names every required column. If there is
// none but a row names some, the error says what it lacks.
func findHeader(start records, columns []Column) (layout, error) {
	var partial layout
	var lacks error
	lines := start
	lines.separator = noSeparator
	for above := 0; above <= maxRowsAboveHeader; above++ {
		before := lines.rest
		if !lines.next() {
			break
		}
		line := strings.TrimSuffix(before[:len(before)-len(lines.rest)], "\n")
		line = line[strings.LastIndexByte(line, '\n')+1:]
		for _, separator := range string(noSeparator) + separators {
			row := records{rest: line, separator: separator, quoting: true}
			if !row.next() || row.fields == 1 && (separator != noSeparator || above > maxRowsAboveListHeader) {
				continue
			}
			l := layout{records: lines, header: row.cells, width: row.fields}
			l.cells, l.separator = nil, separator
			l.quoting = separator == ',' || separator == ';' || strings.HasPrefix(line, `"`)
			missing, err := l.locate(columns)
			if err != nil || len(missing) == 0 {
				return l, err
			}
			nearTop := above == 0 || row.fields > 1 && above <= maxRowsAboveListHeader
			if lacks == nil && nearTop && len(missing) < len(required(columns)) {
				partial, lacks = l, fmt.Errorf("the header has no column %s", quoteAll(missing))
			}
		}
	}
	return partial, lacks
}

// locate finds the columns in the header, and gives the required ones it lacks.
func (l *layout) locate(columns []Column) (missing []string, err error) {
	for _, column := range columns {
		position := -1
		for _, name := range slices.Concat([]string{column.Name}, column.Aliases) {
			same := func(cell string) bool { return headerKey(cell) == headerKey(name) }
			position = slices.IndexFunc(l.header, same)
			if position < 0 {
				continue
			}
			if slices.ContainsFunc(l.header[position+1:], same) {
				err = fmt.Errorf("the header has the column %q twice", name)
			}
			break
		}
		if position < 0 && !column.Optional {
			missing = append(missing, column.Name)
		}
		l.positions = append(l.positions, position)
	}
	if len(missing) > 0 {
		return missing, nil
	}
	return nil, err
}

func headerKey(name string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return strings.ContainsRune(" \u00a0_-:*\ufeff", r)
	}), " "))
}

// withoutHeader accepts a file that has just the required columns, if only one
// separator gives that.
func withoutHeader(start records, columns []Column) (layout, error) {
	l := layout{records: start}
	for _, column := range columns {
		if column.Optional {
			l.positions = append(l.positions, -1)
			continue
		}
		l.positions = append(l.positions, l.width)
		l.width++
	}
	candidates := ";,"
	switch {
	case strings.Contains(start.rest, "\t"): // no title holds one
		candidates = "\t"
	case l.width == 1 || strings.TrimSpace(start.rest) == "":
		candidates = string(noSeparator)
	}
	fitting, problemLine := 0, 1
	for _, separator := range candidates {
		r := start
		r.separator, r.quoting = separator, separator == ',' || separator == ';'
		if line := misfit(r, l.width); line > 0 {
			problemLine = max(problemLine, line)
			continue
		}
		l.records = r
		fitting++
	}
	if fitting != 1 {
		l.line = problemLine
		return l, fmt.Errorf("cannot tell the columns apart: "+
			"add a header with %s, separated by tabs, commas or semicolons",
			quoteAll(required(columns)))
	}
	return l, nil
}

// misfit gives the first line that does not have the width, or 0. Between tabs
// a row may be short, since editors trim the tab before an empty last cell.
func misfit(r records, width int) int {
	for r.next() {
		if len(r.cells) > width || r.quoting && r.fields < width {
			return r.line
		}
	}
	if r.err != nil {
		return r.line
	}
	return 0
}

func required(columns []Column) (names []string) {
	for _, column := range columns {
		if !column.Optional {
			names = append(names, column.Name)
		}
	}
	return names
}

func quoteAll(names []string) string { return `"` + strings.Join(names, `" and "`) + `"` }
