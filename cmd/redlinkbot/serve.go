package main

import (
	"context"
	"errors"
	"runtime/debug"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
)

func init() { commands = append(commands, newServeCommand) }

func newServeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Do each night's run on the config's cron schedule",
		Long: `Serve is for a machine with no cron of its own. At the times of [schedule] it
does what run does, and then what apply does if that is switched on, until it gets
SIGTERM or Ctrl-C. Runs never overlap, and one that fails is logged and made up by
the next. Each run reads the config anew, except for the schedule.`,
		Example: `  redlinkbot serve --config config.toml
  redlinkbot serve --now --log-json`,
		Args: cobra.NoArgs,
	}
	now := cmd.Flags().Bool("now", false, "also run at once")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		c, err := botSettings(cmd)
		if err != nil {
			return err
		}
		if err := config.RequireCredentials(); err != nil {
			return err
		}
		times, err := c.Schedule.Parse()
		if err != nil {
			return err
		}
		bot.Serve(cmd.Context(), times, *now, func(ctx context.Context) error {
			defer debug.FreeOSMemory()
			c, err := botSettings(cmd)
			if err != nil {
				return err
			}
			err = runNight(cmd, c, false)
			if c.Apply.Enabled && ctx.Err() == nil {
				err = errors.Join(err, runApply(cmd, c, false, bot.ApplyOptions{}))
			}
			return err
		})
		return nil
	}
	return cmd
}
