package sqldump

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

const (
	comment = "/*M!999999\\- enable the sandbox mode */ \n-- MariaDB dump 10.19\n-- Host: db1    Database: ukwiki\n"
	create  = "CREATE TABLE `t` (\n  `n` int,\n  `other` blob,\n  `s` blob,\n  PRIMARY KEY (`n`)\n) ENGINE=InnoDB;\n"
	head    = comment + create + "INSERT INTO `t` VALUES"
	tail    = "\n/*!40000 ALTER TABLE `t` ENABLE KEYS */;\n-- Dump completed on 2026-01-02  4:03:03\n"
)

// readAll gives each row as its n and its s.
func readAll(ctx context.Context, from io.Reader) (rows []string, err error) {
	r, err := newReader(ctx, from, "x.sql", "t")
	if err != nil {
		return nil, err
	}
	defer r.Close()
	s, n := r.Text("s"), r.Int("n")
	for r.Next() {
		rows = append(rows, fmt.Sprint(n.Int(), " ", s.Text()))
	}
	return rows, r.Err()
}

const oddRows = ` (1,0.5,'a),(b'),` + "\n" + `(-2,1e20,'\0\n\r\Z\"\'\\'),(123456789012,'\\','it''s'),(NULL,-1.5e-7,NULL);` +
	"\nINSERT IGNORE INTO `t` (`n`, `other`, `s`) VALUES\n(12345678,_binary 'x',_binary '\xff\t'),\n(0,NULL,'');"

var oddValues = []string{"1 a),(b", "-2 \x00\n\r\x1a\"'\\", "123456789012 it's", "0 ", "12345678 \xff\t", "0 "}

func TestRows(t *testing.T) {
	for name, c := range map[string]struct {
		sql  string
		want []string
	}{
		"odd values":   {head + oddRows + tail, oddValues},
		"CRLF":         {strings.ReplaceAll(head+oddRows+tail, "\n", "\r\n"), oddValues},
		"no rows":      {comment + create + tail, nil},
		"no locks":     {create + "/*!40000 ALTER TABLE `t` ENABLE KEYS */;\n", nil},
		"no comments":  {create + "INSERT INTO `t` VALUES (1,2,'x');\nUNLOCK TABLES;\n", []string{"1 x"}},
		"a long value": {head + "(1,'" + strings.Repeat(`\'`, chunkSize) + "','x');" + tail, []string{"1 x"}},
	} {
		if got, err := readAll(t.Context(), strings.NewReader(c.sql)); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestAChunkMayEndAnywhere(t *testing.T) {
	sql := head + oddRows + tail
	for cut := range len(sql) {
		filler := strings.Repeat(strings.Repeat("-", 2047)+"\n", chunkSize/2048)[cut:]
		if got, err := readAll(t.Context(), strings.NewReader(filler+sql)); err != nil ||
			!slices.Equal(got, oddValues) {
			t.Fatalf("after %q: %q, %v", sql[:cut], got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for sql, want := range map[string]string{
		"":                         "x.sql: not an SQL dump",
		"<html>\n(404)\n</html>\n": "x.sql: not an SQL dump",
		comment + create + "\x00" + strings.Repeat("(1,2,''),", 999) + tail:    "rows outside",
		"INSERT INTO `t` VALUES (1);\n":                                        "no CREATE TABLE",
		head + "(1,2);" + tail:                                                 "x.sql: at byte 217 of the SQL: malformed row near column `other`",
		head + "(1,2,'x',4);" + tail:                                           "near column `s`",
		head + "('1',2,'x');" + tail:                                           "near column `n`",
		head + "(1.5,2,'x');" + tail:                                           "near column `n`",
		head + "(1,2,0x41);" + tail:                                            "near column `s`",
		head + "(1,2,'x')(" + tail:                                             "malformed row",
		head + "(1,2,'x');,(2,2,'');" + tail:                                   "rows outside",
		head + "(1,2,'x');" + tail + head:                                      "a second CREATE TABLE",
		head + "(1,2,'" + strings.Repeat("x", maxRow+2*chunkSize):              "longer than 16 MiB",
		strings.Replace(head, "`s`", "`z`", 1) + "(1,2,'x');" + tail:           "table `t` has no column `s`",
		strings.Replace(create, "`s`", "`z`", 1) + tail:                        "table `t` has no column `s`",
		strings.ReplaceAll(head, "`t`", "`page`") + "(1,2,'x');" + tail:        "holds table `page`, not `t`",
		comment + create + "INSERT INTO `t` (`s`, `n`) VALUES ('x',1);" + tail: "other columns",
	} {
		if _, err := readAll(t.Context(), strings.NewReader(sql)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.300q: got %v, want %s", sql, err, want)
		}
	}
}

func written(t testing.TB, name string, rowPerLine bool, fill func(*Writer)) []byte {
	path := filepath.Join(t.TempDir(), name)
	w, err := Create(path, Table{Database: "ukwiki", Name: "t", Columns: []string{"n int", "other blob", "s blob"},
		RowPerLine: rowPerLine})
	if err != nil {
		t.Fatal(err)
	}
	fill(w)
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	dump, _ := os.ReadFile(path)
	return dump
}

func TestEveryCutIsRefused(t *testing.T) {
	plain := head + oddRows + tail
	for cut := len(comment); cut < strings.Index(plain, " on 2026"); cut++ {
		if _, err := readAll(t.Context(), strings.NewReader(plain[:cut])); !errors.Is(err, ErrCutShort) {
			t.Fatalf("%q: %v", plain[:cut], err)
		}
	}
	zipped := written(t, "t.gz", true, func(w *Writer) { w.Row(1, nil, "x") })
	for cut := 2; cut < len(zipped); cut++ {
		if _, err := readAll(t.Context(), bytes.NewReader(zipped[:cut])); !errors.Is(err, ErrCutShort) {
			t.Fatalf("%d of %d bytes: %v", cut, len(zipped), err)
		}
	}
	zipped[len(zipped)-6]++
	if _, err := readAll(t.Context(), bytes.NewReader(zipped)); err == nil ||
		!strings.Contains(err.Error(), "checksum") {
		t.Errorf("a wrong checksum gives %v", err)
	}
}

func TestAFailedReadAndCancellation(t *testing.T) {
	broken := errors.New("stale file handle")
	if _, err := readAll(t.Context(),
		io.MultiReader(strings.NewReader(head+oddRows), iotest.ErrReader(broken))); !errors.Is(err, broken) {
		t.Errorf("a failed read gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	silent, w := io.Pipe()
	defer w.Close()
	go cancel()
	if _, err := readAll(ctx, silent); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gives %v", err)
	}
}

func manyRows(t testing.TB, name string, n int) []byte {
	return written(t, name, false, func(w *Writer) {
		for i := range n {
			w.Int(i * 7919).Null().Text("O'Neil_(дослідник)").End()
		}
	})
}

func countRows(t testing.TB, dump []byte) (rows int) {
	r, err := newReader(t.Context(), bytes.NewReader(dump), "x.sql", "t")
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	for n, s := r.Int("n"), r.Text("s"); r.Next(); rows++ {
		if n.Int() != int64(rows)*7919 || s.Title() != "O'Neil (дослідник)" {
			t.Fatalf("row %d is %d, %q", rows, n.Int(), s.Text())
		}
	}
	return rows
}

func TestNoAllocationPerRow(t *testing.T) {
	const rows = 100_000
	dump := manyRows(t, "t.gz", rows)
	if n := testing.AllocsPerRun(1, func() { countRows(t, dump) }); n > rows/100 || countRows(t, dump) != rows {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkParse(b *testing.B) {
	dump := manyRows(b, "t", 1_000_000)
	b.SetBytes(int64(len(dump)))
	for b.Loop() {
		countRows(b, dump)
	}
}

func FuzzReader(f *testing.F) {
	f.Add(oddRows)
	f.Add(" (1,_binary")
	f.Fuzz(func(t *testing.T, rows string) {
		for _, sql := range []string{head + rows, head + rows + tail, rows} {
			if _, err := readAll(t.Context(), strings.NewReader(sql)); err != nil &&
				!strings.HasPrefix(err.Error(), "x.sql: ") {
				t.Errorf("the error does not name the file: %v", err)
			}
		}
	})
}

func FuzzRoundTrip(f *testing.F) {
	f.Add(-5, "a'),('\\\x00\x1a\n", true)
	f.Fuzz(func(t *testing.T, n int, s string, rowPerLine bool) {
		dump := written(t, "t", rowPerLine, func(w *Writer) { w.Row(n, s, s); w.Row(n, 0.5, s) })
		want := fmt.Sprint(n, " ", s)
		if got, err := readAll(t.Context(), bytes.NewReader(dump)); err != nil ||
			!slices.Equal(got, []string{want, want}) {
			t.Errorf("%q, %v", got, err)
		}
	})
}
