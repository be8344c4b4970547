package table

import (
	"errors"
	"strings"
)

// records splits text into rows of cells. It differs from encoding/csv in that
// quoting can be off, and in that a cell which only begins with a quotation,
// such as `"Heroes" (album)`, is text. A copy reads on independently.
type records struct {
	rest      string
	separator byte
	quoting   bool
	passed    int // lines before rest

	line   int      // where the current row starts
	cells  []string // without empty ones at the end
	fields int      // counting those too
	err    error
}

var errOpenQuote = errors.New("a quotation mark is never closed")

// isComment spares the rows of a wiki's numbered list, "# [[Title]]".
func isComment(text string) bool {
	return text[0] == '#' && !strings.HasPrefix(strings.TrimLeft(text, "# "), "[[") || strings.HasPrefix(text, "```")
}

// next moves to the next row that has content.
func (r *records) next() bool {
	for r.rest != "" && r.err == nil {
		r.line, r.cells = r.passed+1, r.cells[:0]
		if isComment(r.rest) {
			_, r.rest, _ = strings.Cut(r.rest, "\n")
			r.passed++
			continue
		}
		for more := true; more; {
			var cell string
			cell, more = r.cell()
			r.cells = append(r.cells, strings.TrimSpace(cell))
		}
		r.passed++
		r.fields = len(r.cells)
		for len(r.cells) > 0 && r.cells[len(r.cells)-1] == "" {
			r.cells = r.cells[:len(r.cells)-1]
		}
		if len(r.cells) > 0 && r.err == nil {
			return true
		}
	}
	return false
}

// cell consumes one cell, and reports whether the row has another.
func (r *records) cell() (cell string, more bool) {
	quoted := false
	if r.quoting {
		cell, quoted = r.quotedCell()
	}
	end := 0
	for end < len(r.rest) && r.rest[end] != r.separator && r.rest[end] != '\n' {
		end++
	}
	if !quoted {
		cell = r.rest[:end]
	}
	more = end < len(r.rest) && r.rest[end] != '\n'
	r.rest = r.rest[min(end+1, len(r.rest)):]
	return cell, more
}

func (r *records) quotedCell() (cell string, ok bool) {
	text, ok := strings.CutPrefix(strings.TrimLeft(r.rest, " "), `"`)
	if !ok {
		return "", false
	}
	end := closingQuote(text)
	if end < 0 {
		r.err = errOpenQuote
		return "", false
	}
	after := strings.TrimLeft(text[end+1:], " ")
	if after != "" && after[0] != r.separator && after[0] != '\n' {
		return "", false
	}
	r.rest = after
	r.passed += strings.Count(text[:end], "\n")
	return strings.ReplaceAll(text[:end], `""`, `"`), true
}

// closingQuote finds the first quotation mark that is not doubled.
func closingQuote(text string) int {
	for i := 0; ; i += 2 {
		n := strings.IndexByte(text[i:], '"')
		if n < 0 {
			return -1
		}
		if i += n; !strings.HasPrefix(text[i:], `""`) {
			return i
		}
	}
}

// looksQuoted reports whether a spreadsheet wrote the quotation marks in rows
// whose separator calls for none. It did if it quoted every cell, or just the
// cells that hold a quotation mark or one of the characters in causes.
func looksQuoted(r records, causes string) bool {
	if !strings.Contains(r.rest, `"`) {
		return false
	}
	r.cells, r.quoting = nil, false
	var quoted, plain int
	var needed, tolerated string // of the causes
	needless := false
	for r.next() {
		for _, cell := range r.cells {
			inner, opens := strings.CutPrefix(cell, `"`)
			switch {
			case opens && inner != "" && closingQuote(inner) == len(inner)-1:
				quoted++
				if !strings.Contains(inner, `""`) {
					needless = needless || !strings.ContainsAny(inner, causes)
					needed = note(needed, causes, inner)
				}
			case opens && r.separator == '\t' && closingQuote(inner) < 0 && endsCell(r.rest):
				return true // a cell of several lines
			case strings.Contains(cell, `"`):
				return false
			case cell != "":
				plain++
				tolerated = note(tolerated, causes, cell)
			}
		}
	}
	return plain == 0 && quoted > 1 || !needless && (needed == "" || strings.Trim(needed, tolerated) != "")
}

// endsCell reports whether the next cell ends with a closing quotation mark.
func endsCell(text string) bool {
	end := closingQuote(text)
	return end >= 0 && !strings.Contains(text[:end], "\t") && (end+1 == len(text) || text[end+1] == '\t' || text[end+1] == '\n')
}

// note adds to seen the causes that occur in a cell.
func note(seen, causes, cell string) string {
	for _, c := range causes {
		if !strings.ContainsRune(seen, c) && strings.ContainsRune(cell, c) {
			seen += string(c)
		}
	}
	return seen
}
