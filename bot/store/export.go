package store

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"io"
	"strconv"
	"strings"
	"time"
)

// Export writes every decision as TSV with a header, oldest first.
func (s *Store) Export(ctx context.Context, to io.Writer) error {
	w := bufio.NewWriter(to)
	w.WriteString("title\tmatch\tverdict\tcorrection\treason\teditor\ttime\trevision\tkind\tstatus\tedits\n")
	err := s.each(ctx, func(row *sql.Rows) error {
		var title, match, verdict, correction, reason, editor, kind, status string
		var made, revision, edits int64
		if err := row.Scan(&title, &match, &verdict, &correction, &reason, &editor, &made, &revision, &kind, &status, &edits); err != nil {
			return err
		}
		_, err := w.WriteString(strings.Join([]string{
			cell(title), cell(match), verdict, cell(correction), cell(reason), cell(editor),
			time.Unix(made, 0).UTC().Format(time.RFC3339), strconv.FormatInt(revision, 10), kind, status, strconv.FormatInt(edits, 10),
		}, "\t") + "\n")
		return err
	}, `SELECT p.title, p.target, d.verdict, d.correction, d.reason, d.editor, d.made, d.revision, p.kind, p.status,
			(SELECT COUNT(*) FROM edits e WHERE e.proposal = p.id)
		FROM decisions d JOIN proposals p ON p.id = d.proposal ORDER BY d.id`)
	if err != nil {
		return err
	}
	return w.Flush()
}

// cell keeps text from the wiki as text in a spreadsheet: an apostrophe goes
// before whatever would start a formula or a quoted field. It goes before an
// apostrophe too, so that a reader may always drop the first one.
func cell(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	if strings.IndexAny(text, `=+-@"'`) == 0 {
		return "'" + text
	}
	return text
}

// CopyTo copies everything into an empty store, in one transaction.
func (s *Store) CopyTo(ctx context.Context, to *Store) (rows int, err error) {
	err = to.transact(ctx, func(tx *sql.Tx) error {
		w := writer{ctx: ctx, tx: tx}
		for _, table := range tables {
			var present int
			if err := tx.QueryRowContext(ctx, "SELECT COUNT(*) FROM "+table.name).Scan(&present); err != nil {
				return err
			}
			if present > 0 {
				return errors.New("it is not empty, and stores are never merged")
			}
			err := s.each(ctx, func(row *sql.Rows) error {
				values, err := scanAll(row)
				if err != nil {
					return err
				}
				rows++
				w.put(table.name, values...)
				return w.err
			}, "SELECT * FROM "+table.name)
			if err != nil {
				return err
			}
		}
		return nil
	})
	return rows, to.wrap(err)
}

// scanAll reads a row as strings. Both databases turn those back into numbers
// where the column asks for one, whereas SQLite would keep bytes as a blob.
func scanAll(row *sql.Rows) ([]any, error) {
	columns, err := row.Columns()
	if err != nil {
		return nil, err
	}
	values := make([]any, len(columns))
	for i := range values {
		values[i] = new(string)
	}
	return values, row.Scan(values...)
}
