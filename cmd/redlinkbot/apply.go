package main

import (
	"fmt"
	"log/slog"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
)

func init() { commands = append(commands, newApplyCommand) }

func newApplyCommand() *cobra.Command {
	return onJob(&cobra.Command{
		Use:   "apply",
		Short: "Make the approved edits in articles (off by default)",
		Long: `Apply edits the articles of approved proposals, one edit for each article. It is
for a bot that the wiki has approved for this, and needs enabled = true under
[apply]. A dry run needs neither.

Before each save it checks again the approval, the stop page, {{bots}} and
{{nobots}}, in-use templates, protection, both titles, the limit of expensive
calls, and that the wiki's preview shows the same text and no new error.`,
		Example: `  redlinkbot apply --config config.toml --dry-run
  redlinkbot apply --config config.toml`,
	}, "print the diffs, and change neither the wiki nor the store", runApply)
}

func runApply(cmd *cobra.Command, c *config.Config, dryRun bool) error {
	var edited, skipped int
	err := bot.Apply(cmd.Context(), c, jobOptions(cmd, dryRun), func(o bot.Outcome) {
		if o.Skipped != "" {
			skipped++
			fmt.Fprintf(cmd.OutOrStdout(), "skipped %s: %s\n", o.Article, o.Skipped)
		} else if edited++; !dryRun {
			fmt.Fprintf(cmd.OutOrStdout(), "edited %s: revision %d, links changed %d\n", o.Article, o.Revision, o.Links)
		}
	})
	if err == nil || edited+skipped > 0 {
		slog.Info("apply ended", "complete", err == nil, "dry_run", dryRun, "articles", edited, "skipped", skipped)
	}
	return err
}
