package web

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verdict"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/wanted"
)

// recordsLast is how long records are used if no file shows a change. A store on
// a database server has no file, and NFS may hide a change for a minute.
const recordsLast = time.Minute

// records are what the nights have left beside the index.
type records struct {
	version  string
	read     time.Time
	verdicts verdict.Set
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
	verdicts, err := verdict.Load(ctx, s.config)
	if err != nil {
		return fmt.Errorf("reading what editors rejected: %w", err)
	}
	next.verdicts = verdict.NewSet(verdicts)
	// Damaged lists must not hold the verdicts back. The next night makes them anew.
	if next.lists, err = wanted.Load(s.config.Data); err != nil {
		slog.WarnContext(ctx, "going on without the night's wanted lists", "cause", err)
	}
	s.records.Store(next)
	return nil
}
