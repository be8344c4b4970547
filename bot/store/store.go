// Package store is the bot's memory: every proposal, decision and edit.
//
// The same statements run on an SQLite file and on MariaDB. SQLite keeps a
// rollback journal, since a write-ahead log is not safe on NFS. Each change is
// one transaction, so a killed process leaves the store as it was before or
// after. One process at a time may write; see Lock.
//
// The tables:
//
//	proposals  one row each: the columns that queries need, and the whole as JSON
//	decisions  a log that is only added to
//	edits      the revisions that mended articles
//	skips      titles that failed the live check, and when to try them again
//	items      the frozen lists of batches
//	settings   small named values, and how far each page's history has been read
//	version    the schema's number
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-sql-driver/mysql"
	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // registers the driver
)

// ErrBusy means that another process holds the store's lock.
var ErrBusy = errors.New("another run is using the store")

// A Store is an open database. It is not for concurrent use.
type Store struct {
	db      *sql.DB
	name    string // for errors; never holds a password
	types   *strings.Replacer
	version int // of the schema, as it was found
	lock    func(context.Context) (bool, error)
	release func() error
}

// connectSQLite opens a file, and creates it if need be.
func connectSQLite(ctx context.Context, path string) (*Store, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("store: %w", err)
	}
	db, err := sql.Open("sqlite", sqliteAddress(path))
	if err != nil {
		return nil, fmt.Errorf("store %s: %w", path, err)
	}
	file := flock.New(path + ".lock")
	s := &Store{db: db, name: path, release: file.Close}
	s.lock = func(context.Context) (bool, error) { return file.TryLock() }
	return s.prepare(ctx, sqliteTypes)
}

func sqliteAddress(path string) string {
	return "file:" + url.PathEscape(path) + "?_pragma=journal_mode(delete)&_pragma=busy_timeout(10000)"
}

// OpenMemory opens an empty store that is gone when it is closed.
func OpenMemory(ctx context.Context) (*Store, error) {
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // each connection would be a database of its own
	s := &Store{db: db, name: "in memory", lock: func(context.Context) (bool, error) { return true, nil }}
	s.types = sqliteTypes
	return migrated(ctx, s, nil)
}

// connectMariaDB opens an existing database. The host may have a port.
func connectMariaDB(ctx context.Context, host, database, user, password string) (*Store, error) {
	config := mysql.NewConfig()
	config.Net, config.Addr, config.DBName, config.User, config.Passwd = "tcp", host, database, user, password
	config.Timeout, config.ReadTimeout, config.WriteTimeout = 30*time.Second, 5*time.Minute, 5*time.Minute
	config.InterpolateParams = true // one round trip per statement
	connector, err := mysql.NewConnector(config)
	if err != nil {
		return nil, fmt.Errorf("store: %w", err)
	}
	s := &Store{db: sql.OpenDB(connector), name: config.Addr + "/" + config.DBName}
	s.lock = s.lockMariaDB
	return s.prepare(ctx, mariaDBTypes)
}

// lockMariaDB holds a named lock on a connection of its own, which must
// outlive the hours that indexing can keep it idle.
func (s *Store) lockMariaDB(ctx context.Context) (locked bool, err error) {
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return false, err
	}
	s.release = conn.Close
	if _, err := conn.ExecContext(ctx, "SET SESSION wait_timeout = 86400"); err != nil {
		return false, err
	}
	// The server needs a moment to notice that the last holder has gone.
	err = conn.QueryRowContext(ctx, "SELECT GET_LOCK(CONCAT('redlinkbot ', MD5(DATABASE())), 1)").Scan(&locked)
	return locked, err
}

func (s *Store) prepare(ctx context.Context, types *strings.Replacer) (*Store, error) {
	s.types = types
	if err := s.readVersion(ctx); err != nil {
		s.Close()
		return nil, s.wrap(err)
	}
	return s, nil
}

// migrated brings a store that has just been connected to today's schema.
func migrated(ctx context.Context, s *Store, err error) (*Store, error) {
	if err != nil {
		return nil, err
	}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Lock makes this process the only writer until Close, or returns ErrBusy.
// The lock dies with its process, so a killed run never blocks the next.
func (s *Store) Lock(ctx context.Context) error {
	locked, err := s.lock(ctx)
	if err == nil && !locked {
		err = ErrBusy
	}
	return s.wrap(err)
}

// Close releases the lock and the database.
func (s *Store) Close() error {
	var err error
	if s.release != nil {
		err = s.release()
	}
	return s.wrap(errors.Join(err, s.db.Close()))
}

func (s *Store) wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("store %s: %w", s.name, err)
}

func (s *Store) transact(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// each calls row for every result of a query.
func (s *Store) each(ctx context.Context, row func(*sql.Rows) error, query string, args ...any) error {
	rows, err := s.db.QueryContext(ctx, query, args...)
	if err != nil {
		return s.wrap(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := row(rows); err != nil {
			return s.wrap(err)
		}
	}
	return s.wrap(rows.Err())
}
