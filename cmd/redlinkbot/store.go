package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

func init() { commands = append(commands, newExportCommand, newStoreCommand) }

func newExportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Print every decision that editors have made",
		Long: `Export prints the decisions as tab-separated values, oldest first: the title and
its match, the verdict, any correction and reason, the editor, the time and the
revision, and the proposal's kind, present status and number of edits.

A cell that a spreadsheet would take for a formula starts with an apostrophe.`,
		Example: `  redlinkbot export --config config.toml > decisions.tsv`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, err := settings(cmd)
			if err != nil {
				return err
			}
			s, err := store.OpenExisting(cmd.Context(), c)
			if err != nil {
				return err
			}
			defer s.Close()
			return s.Export(cmd.Context(), cmd.OutOrStdout())
		},
	}
	cmd.Flags().String("data", "", "the `DIR` of the store")
	return cmd
}

func newStoreCommand() *cobra.Command {
	move := &cobra.Command{
		Use:   "move --to mariadb|sqlite",
		Short: "Move the store between its SQLite file and MariaDB",
		Long: `Move copies every proposal, decision and edit into the other database, which
must be empty. Set store.host and store.database first. After a move to SQLite,
take them out again. Nothing is deleted.`,
		Example: `  redlinkbot store move --config config.toml --to mariadb`,
		Args:    cobra.NoArgs,
	}
	to := move.Flags().String("to", "", "the `DATABASE` to move to: mariadb or sqlite")
	move.PreRunE = func(*cobra.Command, []string) error {
		if *to != "mariadb" && *to != "sqlite" {
			return errors.New("--to must be mariadb or sqlite")
		}
		return nil
	}
	move.RunE = func(cmd *cobra.Command, _ []string) error {
		c, err := settings(cmd)
		if err != nil {
			return err
		}
		rows, err := store.Move(cmd.Context(), c, *to == "mariadb")
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "moved %d rows to %s\n", rows, *to)
		}
		return err
	}
	cmd := &cobra.Command{Use: "store", Short: "Look after the store of proposals and decisions", Example: move.Example}
	cmd.AddCommand(move, newRecoverCommand())
	return cmd
}

func newRecoverCommand() *cobra.Command {
	return onJob(&cobra.Command{
		Use:   "recover",
		Short: "Rebuild the store from the review pages' history",
		Long: `Recover is for a store that was lost, or restored from a backup. It reads the rows,
decisions and archives back from the wiki, and the bot's own edits from its
contributions. What the store holds beyond those is kept. It edits no page.

Afterwards this store keeps the pages, and any other that kept them is refused.
A batch that was under way ends.`,
		Example: `  redlinkbot store recover --config config.toml --dry-run
  redlinkbot store recover --config config.toml`,
	}, "count what would be recovered, and change nothing", runRecover)
}

func runRecover(cmd *cobra.Command, c *config.Config, dryRun bool) error {
	found, err := bot.Recover(cmd.Context(), c, jobOptions(cmd, dryRun))
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "pages read %d, edits by the bot %d", found.Pages, found.Edits)
	for _, status := range slices.Sorted(maps.Keys(found.Tally)) {
		fmt.Fprintf(cmd.OutOrStdout(), ", %s %d", status, found.Tally[status])
	}
	fmt.Fprintln(cmd.OutOrStdout())
	return nil
}
