package web

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/status"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verdict"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/wanted"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

// recordsLast is how long records are used if no file shows a change. A store on
// a database server has no file, and NFS may hide a change for a minute.
const recordsLast = time.Minute

// records are what the nights have left beside the index.
type records struct {
	version  string
	read     time.Time
	verdicts verdict.Set
	state    *status.Status // nil before there is a store
	lists    []wanted.List
}

func (s *Service) refreshRecords(ctx context.Context) error {
	old := s.records.Load()
	next := &records{read: time.Now()}
	for _, path := range []string{s.config.StorePath(), filepath.Join(s.config.Data, wanted.FileName)} {
		if info, err := os.Stat(path); err == nil {
			next.version += fmt.Sprintln(path, info.Size(), info.ModTime().UnixNano())
		}
	}
	if old != nil && old.version == next.version && time.Since(old.read) < recordsLast {
		return nil
	}
	err := next.readStore(ctx, s.config)
	// A store that has gone may be on its way elsewhere, and its rejections still hold.
	if errors.Is(err, store.ErrMissing) && (old == nil || old.state == nil) {
		err = nil
	}
	if err != nil {
		return fmt.Errorf("reading what editors rejected: %w", err)
	}
	// Damaged lists must not hold the verdicts back. The next night makes them anew.
	if next.lists, err = wanted.Load(s.config.Data); err != nil {
		slog.WarnContext(ctx, "going on without the night's wanted lists", "cause", err)
	}
	s.records.Store(next)
	return nil
}

func (r *records) readStore(ctx context.Context, c *config.Config) error {
	s, err := store.OpenExisting(ctx, c)
	if err != nil {
		return err
	}
	defer s.Close()
	verdicts, err := verdict.Read(ctx, s)
	if err != nil {
		return err
	}
	r.verdicts = verdict.NewSet(verdicts)
	r.state, err = status.Read(ctx, s, r.read)
	return err
}
