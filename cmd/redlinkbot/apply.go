package main

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
)

func init() { commands = append(commands, newApplyCommand) }

func newApplyCommand() *cobra.Command {
	var options bot.ApplyOptions
	cmd := onJob(&cobra.Command{
		Use:   "apply",
		Short: "Make the approved edits in articles (off by default)",
		Long: `Apply edits the articles of approved proposals, one edit for each article. It is
for a bot that the wiki has approved for this, and needs enabled = true under
[apply]. A dry run needs neither. It also takes back its own edits where editors
have withdrawn or corrected their approval, and works through a released batch.

Before each save it checks again the approval, the stop page, {{bots}} and
{{nobots}}, in-use templates, protection, both titles, the limit of expensive
calls, and that the wiki's preview shows the same text and no new error.`,
		Example: `  redlinkbot apply --config config.toml --dry-run
  redlinkbot apply --config config.toml --limit 50`,
	}, dryDiffs, func(cmd *cobra.Command, c *config.Config, dryRun bool) error {
		return runApply(cmd, c, dryRun, options)
	})
	cmd.Flags().IntVar(&options.Limit, "limit", 0, "stop after `N` edits, as for a trial")
	cmd.Flags().StringVar(&options.Only, "only", "", "edit only for this red `TITLE`, or only this article")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if cmd.Flags().Changed("limit") && options.Limit < 1 {
			return errors.New("--limit must be at least 1")
		}
		if cmd.Flags().Changed("only") && strings.TrimSpace(options.Only) == "" {
			return errors.New("--only needs a title")
		}
		return nil
	}
	return cmd
}

const dryDiffs = "print the diffs, and change neither the wiki nor the store"

func runApply(cmd *cobra.Command, c *config.Config, dryRun bool, options bot.ApplyOptions) error {
	return printOutcomes(cmd, "apply", dryRun, func(report func(bot.Outcome)) error {
		options.Report = report
		return bot.Apply(cmd.Context(), c, jobOptions(cmd, dryRun), options)
	})
}

// printOutcomes prints what some work does to each article, and logs the totals.
func printOutcomes(cmd *cobra.Command, name string, dryRun bool, work func(report func(bot.Outcome)) error) error {
	var edited, skipped int
	out := cmd.OutOrStdout()
	err := work(func(o bot.Outcome) {
		if o.Skipped != "" {
			skipped++
			fmt.Fprintf(out, "skipped %s: %s\n", o.Article, o.Skipped)
			return
		}
		edited++
		switch {
		case dryRun:
		case o.Created:
			fmt.Fprintf(out, "created the redirect %s: revision %d\n", o.Article, o.Revision)
		case o.Undone:
			fmt.Fprintf(out, "undone %s: revision %d\n", o.Article, o.Revision)
		default:
			fmt.Fprintf(out, "edited %s: revision %d, links changed %d\n", o.Article, o.Revision, o.Links)
		}
	})
	if err == nil || edited+skipped > 0 {
		slog.Info(name+" ended", "complete", err == nil, "dry_run", dryRun, "articles", edited, "skipped", skipped)
	}
	return err
}
