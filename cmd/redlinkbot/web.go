package main

import (
	"fmt"
	"net"
	"os"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
)

func init() { commands = append(commands, newWebCommand) }

const defaultListen = "127.0.0.1:8000"

func newWebCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "web",
		Short: "Serve the matches as a web page and a JSON API",
		Long: `Web is a read-only service on the data folder, with no login. Its page looks titles
up, puts templates into a pasted draft, and shows the most wanted articles and
the bot's state. /api/v1/openapi.json describes its API.

It takes up a new index and new decisions without a restart, and runs until it
gets SIGTERM or Ctrl-C.`,
		Example: `  redlinkbot web --data data
  redlinkbot web --config config.toml --listen :8000`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().String("data", "data", "the `DIR` of the index and the model")
	cmd.Flags().String("contact", "", "your e-mail `ADDRESS` or user page; lets it ask the wiki for a draft's original")
	listen := cmd.Flags().String("listen", "",
		"`ADDRESS` to listen on (default: port $PORT if set, or "+defaultListen+")")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		c, err := settings(cmd)
		if err != nil {
			return err
		}
		adoptIndexedWikis(cmd, c)
		return serveWeb(cmd, c, listenAddress(*listen))
	}
	return cmd
}

// listenAddress is loopback unless the flag says otherwise, or a platform has
// set the port that it forwards visitors to.
func listenAddress(flag string) string {
	switch port := os.Getenv("PORT"); {
	case flag != "":
		return flag
	case port != "":
		return ":" + port
	}
	return defaultListen
}

func serveWeb(cmd *cobra.Command, c *config.Config, address string) error {
	return bot.Web(cmd.Context(), c, address, func(at net.Addr) {
		fmt.Fprintf(cmd.OutOrStdout(), "Serving on http://%s/ until Ctrl-C.\n", at)
	})
}
