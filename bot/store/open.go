package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
)

// Open opens the store that the settings name.
func Open(ctx context.Context, c *config.Config) (*Store, error) {
	s, err := connect(ctx, c)
	return migrated(ctx, s, err)
}

// connect is Open without making or upgrading the tables.
func connect(ctx context.Context, c *config.Config) (*Store, error) {
	if c.Store.Host == "" {
		return connectSQLite(ctx, c.StorePath())
	}
	// An empty database in the file's place would ask editors everything again.
	if exists(c.StorePath()) {
		return nil, fmt.Errorf("%w: store.host is set, but %s exists; "+
			`run "redlinkbot store move --to mariadb", or remove that file`, config.ErrInvalid, c.StorePath())
	}
	return openServer(ctx, c)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

func openServer(ctx context.Context, c *config.Config) (*Store, error) {
	user, password := config.DatabaseLogin()
	if c.Store.Host == "" || user == "" {
		return nil, fmt.Errorf("%w: MariaDB needs store.host and store.database, "+
			"and REDLINKBOT_DB_USER and REDLINKBOT_DB_PASSWORD in the environment", config.ErrInvalid)
	}
	return connectMariaDB(ctx, c.Store.Host, c.Store.Database, user, password)
}

// OpenLocked is Open for the one process that may write.
func OpenLocked(ctx context.Context, c *config.Config) (*Store, error) {
	s, err := connect(ctx, c)
	if err != nil {
		return nil, err
	}
	if err := s.Lock(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return migrated(ctx, s, nil)
}

// OpenCopy gives a copy in memory of the store that the settings name, for a
// dry run. It creates no file, and upgrades only the copy.
func OpenCopy(ctx context.Context, c *config.Config) (*Store, error) {
	copied, err := OpenMemory(ctx)
	if err != nil || c.Store.Host == "" && !exists(c.StorePath()) {
		return copied, err
	}
	s, err := connect(ctx, c)
	if err == nil {
		defer s.Close()
		if c.Store.Host == "" {
			err = copied.loadFile(ctx, c.StorePath())
		} else {
			_, err = s.CopyTo(ctx, copied)
		}
	}
	if err != nil {
		return nil, errors.Join(err, copied.Close())
	}
	return copied, nil
}

// Move copies the settings' SQLite file into their empty MariaDB database, or
// the reverse, and deletes nothing. A file that has been moved from is renamed.
func Move(ctx context.Context, c *config.Config, toMariaDB bool) (rows int, err error) {
	if toMariaDB && !exists(c.StorePath()) {
		return 0, fmt.Errorf("there is no store at %s", c.StorePath())
	}
	server, err := openServer(ctx, c)
	if err != nil {
		return 0, err
	}
	defer server.Close()
	file, err := connectSQLite(ctx, c.StorePath())
	if err != nil {
		return 0, err
	}
	defer file.Close()
	if err := errors.Join(server.Lock(ctx), file.Lock(ctx)); err != nil {
		return 0, err
	}
	if err := errors.Join(server.migrate(ctx), file.migrate(ctx)); err != nil {
		return 0, err
	}
	if !toMariaDB {
		return server.CopyTo(ctx, file)
	}
	if rows, err = file.CopyTo(ctx, server); err != nil {
		return 0, err
	}
	return rows, os.Rename(c.StorePath(), c.StorePath()+time.Now().UTC().Format(".moved-20060102-150405"))
}

// ErrMissing means that no run has made the store yet.
var ErrMissing = errors.New("there is no store")

// OpenExisting is Open for a reader. It creates, upgrades and locks nothing.
func OpenExisting(ctx context.Context, c *config.Config) (*Store, error) {
	if c.Store.Host == "" && !exists(c.StorePath()) {
		return nil, fmt.Errorf("%w at %s yet: the first run makes it", ErrMissing, c.StorePath())
	}
	s, err := connect(ctx, c)
	if err != nil || s.version == version {
		return s, err
	}
	s.Close()
	return OpenCopy(ctx, c)
}
