package verdict

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// Load reads the verdicts in the config's store, if there is one yet.
func Load(ctx context.Context, c *config.Config) ([]answer.Verdict, error) {
	if _, err := os.Stat(c.StorePath()); c.Store.Host == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	s, err := store.OpenExisting(ctx, c)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	return s.Verdicts(ctx)
}
