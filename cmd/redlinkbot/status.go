package main

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot"
)

func init() { commands = append(commands, newStatusCommand) }

func newStatusCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Tell how the last night went, the backlog and the rates",
		Long: `Status prints whether the last night worked and why not, the rows that wait, the
decisions and edits of the last 30 days, the acceptance and revert rates, and the
bot's newest 50 edits as a list for a request for bot approval. It reads only the
store, so it needs no login and works while a run is under way.`,
		Example: `  redlinkbot status --config config.toml
  redlinkbot status --config config.toml --json`,
		Args: cobra.NoArgs,
	}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object")
	cmd.Flags().String("data", "", "the `DIR` of the store")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		c, err := settings(cmd)
		if err != nil {
			return err
		}
		status, err := bot.ReadStatus(cmd.Context(), c)
		if err != nil {
			return err
		}
		if !*asJSON {
			return status.Write(cmd.OutOrStdout())
		}
		encoder := json.NewEncoder(cmd.OutOrStdout())
		encoder.SetIndent("", "  ")
		return encoder.Encode(status)
	}
	return cmd
}
