package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
)

func init() { commands = append(commands, newRunCommand, newUpkeepCommand) }

func newRunCommand() *cobra.Command {
	cmd := onJob(&cobra.Command{
		Use:   "run",
		Short: "Do one night's work: read decisions, and post new proposals",
		Long: `Run reads the editors' marks on the review pages, closes what is done or out of
date, checks the best new matches against both wikis, and posts them. It writes
only the review pages, and nothing if nothing has changed.

It may be killed at any moment: the next run completes the work. It ends with
the code 3 if an editor has written on the stop page, and with 78 if the store
does not belong to the pages.`,
		Example: `  redlinkbot run --config config.toml --dry-run
  redlinkbot run --config config.toml`,
	}, "print the pages, and change neither the wiki nor the store", runNight)
	cmd.Flags().String("dumps", "", "the `DIR` of dumps")
	return cmd
}

func newUpkeepCommand() *cobra.Command {
	cmd := onJob(&cobra.Command{
		Use:   "upkeep",
		Short: "Propose repairs of link templates that have gone stale",
		Long: `Upkeep finds link templates whose article has been written here, or whose foreign
article was moved or deleted, and posts them on review pages of their own. It is
the part of run that does so, and edits no article.

It covers the templates that this bot's proposals placed, or with whole_wiki = true
under [upkeep], all of them.`,
		Example: `  redlinkbot upkeep --config config.toml --dry-run`,
	}, "print its pages, and change neither the wiki nor the store", runUpkeep)
	cmd.Flags().String("dumps", "", "the `DIR` of dumps")
	return cmd
}

// runNight does one night, and prints its summary.
func runNight(cmd *cobra.Command, c *config.Config, dryRun bool) error {
	summary, err := bot.Night(cmd.Context(), c, jobOptions(cmd, dryRun))
	return printSummary(cmd, dryRun, summary, err)
}

func runUpkeep(cmd *cobra.Command, c *config.Config, dryRun bool) error {
	summary, err := bot.Upkeep(cmd.Context(), c, jobOptions(cmd, dryRun))
	return printSummary(cmd, dryRun, summary, err)
}

func printSummary(cmd *cobra.Command, dryRun bool, summary bot.Summary, err error) error {
	if !dryRun && summary.Index != "" {
		fmt.Fprintln(cmd.OutOrStdout(), summary)
	}
	return err
}

type jobRunner func(cmd *cobra.Command, c *config.Config, dryRun bool) error

// onJob gives a command the flags of one that works on the wiki.
func onJob(cmd *cobra.Command, dryRunUsage string, run jobRunner) *cobra.Command {
	dryRun := cmd.Flags().Bool("dry-run", false, dryRunUsage)
	cmd.Flags().String("data", "", "the `DIR` of the index, the model and the store")
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		c, err := botSettings(cmd)
		if err != nil {
			return err
		}
		return run(cmd, c, *dryRun)
	}
	return cmd
}

func jobOptions(cmd *cobra.Command, dryRun bool) (o bot.Options) {
	if dryRun {
		o.DryRun = cmd.OutOrStdout()
	}
	return o
}
