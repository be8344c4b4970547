package bot

import (
	"context"
	"errors"
	"net"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/web"
)

// Web serves the config's data folder at an address until the context ends. It
// calls ready with the address once requests are answered.
func Web(ctx context.Context, c *config.Config, address string, ready func(net.Addr)) error {
	service, err := web.Open(ctx, c, web.Options{})
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err == nil {
		ready(listener.Addr())
		err = service.Serve(ctx, listener)
	}
	return errors.Join(err, service.Close())
}
