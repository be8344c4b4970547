package web

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/wanted"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
)

// A snapshot is one state of the data folder's mapped files.
type snapshot struct {
	version string
	matcher *matcher.Matcher
	answers *matcher.Answers // nil if they have not been stored
	// estimated is the whole wiki's wanted list, for a folder where no night has left one.
	estimated []wanted.Row
	users     sync.WaitGroup
}

func openSnapshot(ctx context.Context, c *config.Config) (_ *snapshot, err error) {
	s := &snapshot{version: datadir.Version(c.Data), estimated: []wanted.Row{}}
	if s.matcher, err = matcher.OpenReadOnly(ctx, c.Data); err != nil {
		return nil, err
	}
	if err := s.read(ctx, c); err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

func (s *snapshot) read(ctx context.Context, c *config.Config) error {
	if err := c.CheckIndex(s.matcher.Index.Source.Wiki, s.matcher.Index.Target.Wiki); err != nil {
		return err
	}
	answers, err := s.matcher.Match(ctx)
	if errors.Is(err, matcher.ErrNotMade) {
		slog.WarnContext(ctx, `ranking every title on request, which is slow; "redlinkbot match" stores the answers`)
		return nil
	} else if err != nil {
		return err
	}
	s.answers = answers
	lister, err := wanted.NewLister(ctx, wanted.Options{Config: c, Matcher: s.matcher})
	if err != nil || c.Wanted.Rows == 0 {
		return err
	}
	s.estimated, err = lister.List(ctx, config.Scope{}, "", c.Wanted.Rows)
	return err
}

func (s *snapshot) close() error {
	s.users.Wait()
	return s.matcher.Close()
}

// use gives the current snapshot, which stays open until its users are done.
func (s *Service) use() *snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.snapshot.users.Add(1)
	return s.snapshot
}

func (s *Service) swap(next *snapshot) (old *snapshot) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old, s.snapshot = s.snapshot, next
	return old
}

// refreshSnapshot is the only writer of the snapshot while the service runs.
func (s *Service) refreshSnapshot(ctx context.Context) error {
	if datadir.Version(s.config.Data) == s.snapshot.version || datadir.Busy(s.config.Data) {
		return nil
	}
	next, err := openSnapshot(ctx, s.config)
	if err != nil {
		return err
	}
	slog.InfoContext(ctx, "serving new data", "dump", next.matcher.Index.Source.Date)
	return s.swap(next).close()
}
