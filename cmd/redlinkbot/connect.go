package main

import (
	"github.com/spf13/cobra"

	"redlinkbot/matcher"
)

func init() { commands = append(commands, newConnectCommand) }

func newConnectCommand() *cobra.Command {
	var o matcher.ConnectOptions
	cmd := &cobra.Command{
		Use:   "connect",
		Short: "Find missing interlanguage links between existing articles",
		Long: `Connect prints the best match for every article that has no link to the target
wiki, in the columns of match. No two articles are likely to get the same page.`,
		Example: `  redlinkbot connect --data data --dumps dumps > connections.tsv`,
		Args:    cobra.NoArgs,
	}
	cmd.Flags().StringVar(&o.Dumps, "dumps", "", "folder that may hold XML dumps, for the articles' text")
	least := minProbabilityFlag(cmd)
	return onFolder(cmd, func(m *matcher.Matcher, _ []string) error {
		answers, err := m.Connect(cmd.Context(), o)
		if err != nil {
			return err
		}
		return writeAnswers(cmd.OutOrStdout(), answers.All(*least))
	})
}
