package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
)

func init() { commands = append(commands, newUndoCommand, newReopenCommand) }

func newUndoCommand() *cobra.Command {
	var edits bot.Selection
	cmd := onJob(&cobra.Command{
		Use:   "undo --since TIME | --proposal TITLE | --batch NUMBER",
		Short: "Take the bot's edits in articles back",
		Long: `Undo takes back just the bot's own changes, and keeps everyone's later edits. It
puts their rows on hold, or halts their batch. That is no rejection: an editor may
confirm them again. It works even if apply is off, and obeys the stop page.`,
		Example: `  redlinkbot undo --config config.toml --since 24h --dry-run
  redlinkbot undo --config config.toml --proposal "Вельмар"
  redlinkbot undo --config config.toml --batch 3`,
	}, dryDiffs, func(cmd *cobra.Command, c *config.Config, dryRun bool) error {
		return printOutcomes(cmd, "undo", dryRun, func(report func(bot.Outcome)) error {
			return bot.Undo(cmd.Context(), c, jobOptions(cmd, dryRun), edits, report)
		})
	})
	since := cmd.Flags().String("since", "", "the edits of the last `TIME`, such as 90m, 24h or 7d")
	cmd.Flags().StringVar(&edits.Proposal, "proposal", "",
		"the edits for this red `TITLE`, or for the row with this number")
	cmd.Flags().IntVar(&edits.Batch, "batch", 0, "the edits for the batch with this `NUMBER`")
	cmd.PreRunE = func(*cobra.Command, []string) (err error) {
		if *since != "" {
			edits.Since, err = parseAge(*since)
		}
		if err == nil && (edits == bot.Selection{} || edits.Batch < 0) {
			return errors.New("say which edits to take back, with --since, --proposal or --batch")
		}
		return err
	}
	return cmd
}

// parseAge reads a duration, which may also be in days.
func parseAge(text string) (time.Duration, error) {
	age, err := time.ParseDuration(text)
	if number, inDays := strings.CutSuffix(text, "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 16)
		age = time.Duration(days) * 24 * time.Hour
	}
	if err != nil || age <= 0 {
		return 0, fmt.Errorf("--since: %q is not a time such as 90m, 24h or 7d", text)
	}
	return age, nil
}

func newReopenCommand() *cobra.Command {
	cmd := onJob(&cobra.Command{
		Use:   "reopen TITLE",
		Short: "Take back the decision on a title",
		Long: `Reopen puts a title's proposal before the editors again, from the archive too. If
the bot has edited articles for it, the row goes on hold, and the next apply takes
those edits back unless an editor confirms it first.`,
		Example: `  redlinkbot reopen --config config.toml "Вельмар"`,
	}, "say what would become of it, and change nothing", runReopen)
	cmd.Args = cobra.MinimumNArgs(1)
	return cmd
}

func runReopen(cmd *cobra.Command, c *config.Config, dryRun bool) error {
	p, err := bot.Reopen(cmd.Context(), c, jobOptions(cmd, dryRun), strings.Join(cmd.Flags().Args(), " "))
	if err == nil {
		state := strings.TrimSpace(string(p.Status) + " " + string(p.Cause))
		fmt.Fprintln(cmd.OutOrStdout(), p.Title, "→", p.Target()+":", state)
	}
	return err
}
