package verdict

import (
	"context"
	"errors"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// Load reads the verdicts in the config's store, if there is one yet.
func Load(ctx context.Context, c *config.Config) ([]answer.Verdict, error) {
	s, err := store.OpenExisting(ctx, c)
	if errors.Is(err, store.ErrMissing) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer s.Close()
	return Read(ctx, s)
}

// Read gives the verdicts on the target's articles, and the rejections of local ones.
func Read(ctx context.Context, s *store.Store) ([]answer.Verdict, error) {
	verdicts, err := s.Verdicts(ctx)
	if err != nil {
		return nil, err
	}
	local, err := s.LocalVerdicts(ctx)
	return append(verdicts, slices.DeleteFunc(local, func(v answer.Verdict) bool { return v.Right })...), err
}
