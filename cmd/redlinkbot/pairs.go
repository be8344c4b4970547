package main

import (
	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
)

func init() { commands = append(commands, newPairsCommand) }

func newPairsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pairs",
		Short: "Export red link–candidate pairs with their features, for research",
		Long: `Pairs prints tab-separated values: title, candidate, probability, and the features
of the trained method. A title has about twenty candidates under the default
method, and the three picks under the paper's.`,
		Example: "  redlinkbot pairs --data data --min-linking 20 > pairs.tsv",
		Args:    cobra.NoArgs,
	}
	linking := cmd.Flags().Int("min-linking", 1, "only titles with at least this many linking articles")
	return onFolder(cmd, func(m *matcher.Matcher, _ []string) error {
		features, err := m.Features(cmd.Context())
		if err != nil {
			return err
		}
		w := table.NewWriter(cmd.OutOrStdout(), append([]string{"title", "candidate", "probability"}, features...)...)
		err = m.Pairs(cmd.Context(), *linking, func(p matcher.Pair) error {
			w.Text(p.Title, p.Candidate)
			w.Float(float64(p.Probability), 'g', 4)
			for _, v := range p.Features {
				w.Float(float64(v), 'g', 4)
			}
			return w.Row()
		})
		if err != nil {
			return err
		}
		return w.Flush()
	})
}
