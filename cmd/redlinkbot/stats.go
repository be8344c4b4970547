package main

import (
	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

func init() { commands = append(commands, newStatsCommand) }

func newStatsCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use:     "stats",
		Short:   "Count the red links: how many, how often linked, in which scripts",
		Example: "  redlinkbot stats --data data",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			x, err := index.Load(cmd.Context(), data)
			if err != nil {
				return err
			}
			defer x.Close()
			return matcher.Take(x.Pair.Source).Write(cmd.OutOrStdout())
		},
	}
	cmd.Flags().StringVar(&data, "data", "data", "the `DIR` of the index")
	return cmd
}
