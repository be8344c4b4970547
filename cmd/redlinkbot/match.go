package main

import (
	"errors"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
)

func init() { commands = append(commands, newMatchCommand) }

func newMatchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "match",
		Short: "Print the best match for every red title",
		Long: `Match prints tab-separated values with these columns:

  title        the red title
  match        the best article of the target wiki
  probability  that it is right; from 0.95 up it is confident
  kind         template, or local if the article exists here under another title
  local        that article
  flags        reasons for doubt; a flagged answer is never confident
  linking      how many articles link to the title`,
		Example: `  redlinkbot match --data data > matches.tsv
  redlinkbot match --data data --min-probability 0.95`,
		Args: cobra.NoArgs,
	}
	least := minProbabilityFlag(cmd)
	return onFolder(cmd, func(m *matcher.Matcher, _ []string) error {
		answers, err := m.Match(cmd.Context())
		if err != nil {
			return err
		}
		return writeAnswers(cmd.OutOrStdout(), answers.All(*least))
	})
}

func minProbabilityFlag(cmd *cobra.Command) *float64 {
	least := cmd.Flags().Float64("min-probability", 0, "print only answers at least this likely")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if !(*least >= 0 && *least <= 1) {
			return errors.New("--min-probability must be between 0 and 1")
		}
		return nil
	}
	return least
}
