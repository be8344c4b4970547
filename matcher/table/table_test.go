package table

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

var (
	pairs = []Column{{Name: "title"}, {Name: "match", Aliases: []string{"English title"}},
		{Name: "kind", Optional: true}}
	list = pairs[:1]
)

func TestReadFile(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("title\tmatch\r\nЇ\tb\r\n")
	for _, c := range []struct {
		name, text string
		columns    []Column
		want       string
	}{
		{"clean", "title\tmatch\na\tb\nc\t\n", pairs, "2:a|b| 3:c||"},
		{"other order and case", "Kind; MATCH ;x;Title\nk;b;;a", pairs, "2:a|b|k"},
		{"decomposed", "title,match\nи\u0306,b", pairs, "2:й|b|"},
		{"alias", "title,english_title\na,b", pairs, "2:a|b|"},
		{"title above", "\ufeffMy list, 2026;;\r\n;;\r\ntitle;match;\r\n\r\na, b;c;\r\n", pairs, "5:a, b|c|"},
		{"UTF-16", utf16, pairs, "2:Ї|b|"},
		{"joined files", "title,match\ra,b\rtitle,match\r# note\rc,d", pairs, "2:a|b| 5:c|d|"},
		{"CSV quoting", "title,match,note\n\"a, b\", \"\"\"c\"\"\",\"x\ny\"\n\"Heroes\" (album),d", pairs,
			`2:a, b|"c"| 4:"Heroes" (album)|d|`},
		{"our quotation marks", "title\tmatch\n\"Heroes\"\t\"Hi, you\"\n\"a\tb\n", pairs,
			`2:"Heroes"|"Hi, you"| 3:"a|b|`},
		{"our quoted title", "title\tmatch\r\na, b\t\"Hi, you\"\r\n", pairs, `2:a, b|"Hi, you"|`},
		{"typed quotation marks", "title,match\nHotel \"Kyiv\",12\" single\n", pairs, `2:Hotel "Kyiv"|12" single|`},
		{"guarded", "title\tmatch\n'=a\t'Allo\n", pairs, "2:=a|'Allo|"},
		{"Excel's tabs", "title\tmatch\r\n\"\"\"Heroes\"\"\"\t\"a, b\"\r\nc\td\r\n", pairs, `2:"Heroes"|a, b| 3:c|d|`},
		{"note of two lines", "title\tmatch\tnote\na\tb\t\"x\ny\"\nc\td\n```", pairs, "2:a|b| 4:c|d|"},
		{"all quoted", "\"title\"\t\"match\"\n\"a\"\tb\n", pairs, "2:a|b|"},
		{"no header", "a, b\tc\nd\n", pairs, "1:a, b|c| 2:d||"},
		{"no header, semicolons", "sep=;\na, b;c\nd;e\n", pairs, "2:a, b|c| 3:d|e|"},
		{"empty", "\n", pairs, ""},
		{"list", "Paris, Texas\n\n\"Heroes\"\nb; c\n", list, `1:Paris, Texas 3:"Heroes" 4:b; c`},
		{"numbered list", "# note\n# [[a]]\n##[[b]]\n", list, "2:# [[a]] 3:##[[b]]"},
		{"list from a spreadsheet", "Title\n\"Paris, Texas\"\nb\n", list, "2:Paris, Texas 3:b"},
		{"list with other columns", "n,title\n1,a\n", list, "2:a"},
		{"list with the article Title", "a\nb\nc\nd\nTitle\n", list, "1:a 2:b 3:c 4:d 5:Title"},

		{"whose quotation marks", "title\tmatch\na\t\"Hi, you\"\n", pairs, `f:2: the cell "Hi, you" is ambiguous`},
		{"the same with CRLF", "title\tmatch\r\na\t\"Hi, you\"\r\n", pairs, `f:2: the cell "Hi, you" is ambiguous`},
		{"missing column", "title\tscore\na\t1", pairs, `f:1: the header has no column "match"`},
		{"column twice", "title,match,Match\n", pairs, `f:1: the header has the column "match" twice`},
		{"unquoted comma", "title,match\n\na, b,c\n", pairs, "f:3: 3 cells where 2 are expected"},
		{"open quote", "title,match\na,b\n\"c,d\n", pairs, "f:3: a quotation mark is never closed"},
		{"either separator", "a, b;c\n", pairs, "f:1: cannot tell the columns apart"},
		{"more columns, no header", "a\tb\nc\td\t0.1\n", pairs, "f:2: cannot tell the columns apart"},
		{"Windows-1251", "title,match\n\xc2\xe5,b\n", pairs, "f:2: this is not UTF-8"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			if err := os.WriteFile("f", []byte(c.text), 0o666); err != nil {
				t.Fatal(err)
			}
			rows, err := ReadFile("f", c.columns...)
			var got []string
			for _, row := range rows {
				got = append(got, fmt.Sprintf("%d:%s", row.Line, strings.Join(row.Cells, "|")))
			}
			if err != nil && (c.want == "" || !strings.HasPrefix(err.Error(), c.want)) || err == nil &&
				strings.Join(got, " ") != c.want {
				t.Errorf("got %q, %v; want %s", got, err, c.want)
			}
		})
	}
	if _, err := ReadFile(filepath.Join(t.TempDir(), "absent"), pairs...); !os.IsNotExist(err) {
		t.Errorf("a missing file gave %v", err)
	}
}

func TestWriterGuardsFormulasAndTheReaderUndoesIt(t *testing.T) {
	titles := []string{"=1+1", "+44", "-ism", "@home", "'=a", `"=b"`, "'Allo", "a=b"}
	var text strings.Builder
	w := NewWriter(&text, "title", "n")
	for _, title := range titles {
		w.Text(title)
		w.Int(-1)
		w.Row()
	}
	w.Row("a\tb\nc")
	w.Flush()
	want := "title\tn\n'=1+1\t-1\n'+44\t-1\n'-ism\t-1\n'@home\t-1\n''=a\t-1\n'\"=b\"\t-1\n'Allo\t-1\na=b\t-1\na b c\n"
	if text.String() != want {
		t.Errorf("wrote %q", text.String())
	}
	var got []string
	err := parse("f", text.String(), list, func(row Row) error {
		got = append(got, row.Cells[0])
		return nil
	})
	if err != nil || !slices.Equal(got, append(titles, "a b c")) {
		t.Errorf("read %q, %v", got, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("x\ntitle;match\n\"a\"\"\";b\r\n")
	f.Add("\"a\"\t\"b\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, columns := range [][]Column{pairs, list} {
			line := 0
			err := parse("f", text, columns, func(row Row) error {
				if row.Line <= line {
					t.Errorf("line %d follows line %d", row.Line, line)
				}
				line = row.Line
				return nil
			})
			if err != nil && !strings.HasPrefix(err.Error(), "f:") {
				t.Errorf("the error %q names no place", err)
			}
		}
	})
}
