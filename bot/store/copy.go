package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"modernc.org/sqlite"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// CopyTo copies everything into an empty store, in one transaction.
func (s *Store) CopyTo(ctx context.Context, to *Store) (rows int, err error) {
	task := progress.Start(ctx, "copying the store's rows", 0)
	defer task.Done()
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
				task.Add(1)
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

// loadFile replaces a store in memory with an SQLite file. It copies pages, which
// is far quicker than copying rows, and so keeps no writer waiting.
func (s *Store) loadFile(ctx context.Context, path string) error {
	type restorer interface {
		NewRestore(address string) (*sqlite.Backup, error)
	}
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return s.wrap(err)
	}
	err = conn.Raw(func(driver any) error {
		restore, err := driver.(restorer).NewRestore(sqliteAddress(path))
		if err != nil {
			return err
		}
		const allPages = -1
		_, err = restore.Step(allPages)
		return errors.Join(err, restore.Finish())
	})
	if err := errors.Join(err, conn.Close(), s.readVersion(ctx)); err != nil {
		return fmt.Errorf("store %s: %w", path, err)
	}
	return s.migrate(ctx)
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
