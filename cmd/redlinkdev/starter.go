package main

import (
	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
)

func init() { commands = append(commands, newStarterCommand) }

func newStarterCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "starter DATA...",
		Short:   "Print new built-in starter weights, trained on some data folders",
		Example: "  redlinkdev starter data-uk data-zh > starter.bin",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, folders []string) error {
			var wikis []*matcher.Matcher
			for _, data := range folders {
				m, err := matcher.Open(cmd.Context(), data)
				if err != nil {
					return err
				}
				defer m.Close()
				wikis = append(wikis, m)
			}
			return matcher.TrainStarter(cmd.Context(), cmd.OutOrStdout(), wikis)
		},
	}
}
