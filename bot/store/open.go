package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"redlinkbot/bot/config"
)

// Open opens the store that the settings name.
func Open(ctx context.Context, c *config.Config) (*Store, error) {
	if c.Store.Host == "" {
		return OpenSQLite(ctx, c.StorePath())
	}
	user, password := config.DatabaseLogin()
	if user == "" {
		return nil, fmt.Errorf("%w: store.host needs REDLINKBOT_DB_USER and REDLINKBOT_DB_PASSWORD in the environment", config.ErrInvalid)
	}
	return OpenMariaDB(ctx, c.Store.Host, c.Store.Database, user, password)
}

// OpenLocked is Open for the one process that may write.
func OpenLocked(ctx context.Context, c *config.Config) (*Store, error) {
	s, err := Open(ctx, c)
	if err != nil {
		return nil, err
	}
	if err := s.Lock(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// OpenCopy gives a copy in memory of the store that the settings name, for a
// dry run. It creates no file.
func OpenCopy(ctx context.Context, c *config.Config) (*Store, error) {
	copied, err := OpenMemory(ctx)
	if _, missing := os.Stat(c.StorePath()); err != nil || c.Store.Host == "" && errors.Is(missing, fs.ErrNotExist) {
		return copied, err
	}
	s, err := Open(ctx, c)
	if err == nil {
		defer s.Close()
		_, err = s.CopyTo(ctx, copied)
	}
	if err != nil {
		return nil, errors.Join(err, copied.Close())
	}
	return copied, nil
}
