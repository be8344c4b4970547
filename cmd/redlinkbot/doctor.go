package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/doctor"
)

func init() { commands = append(commands, newDoctorCommand) }

func newDoctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Check the setup, and say what to mend",
		Long: `Doctor checks the config, the login and its rights, the link template, the review
pages, the store, the dumps, disk and memory. It edits nothing. It exits with 0
if a run can work, even where it has warnings.`,
		Example: `  redlinkbot doctor --config config.toml`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, err := botSettings(cmd)
			if err != nil {
				return err
			}
			return doctor.Examine(cmd.Context(), c, func(f doctor.Finding) {
				fmt.Fprintf(cmd.OutOrStdout(), "%-7s %-12s %s\n", f.Level, f.Subject, f.Text)
			})
		},
	}
}
