package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
)

// CopyTo copies everything into an empty store, in one transaction.
func (s *Store) CopyTo(ctx context.Context, to *Store) (rows int, err error) {
	err = to.transact(ctx, func(tx *sql.Tx) error {
		w := writer{ctx: ctx, tx: tx}
		for _, table := range tables {
			if s.version < table.since {
				continue
			}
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
				columns, _ := row.Columns() // scanAll has asked for them
				w.put(table.name+" ("+strings.Join(columns, ", ")+")", values...)
				return w.err
			}, "SELECT * FROM "+table.name)
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && s.version < version {
		return rows, to.upgradeRows(ctx)
	}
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
