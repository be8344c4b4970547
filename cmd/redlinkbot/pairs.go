package main

import (
	"bufio"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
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
		w := bufio.NewWriterSize(cmd.OutOrStdout(), 1<<16)
		w.WriteString("title\tcandidate\tprobability\t" + strings.Join(features, "\t") + "\n")
		var line []byte
		number := func(v float32) { line = strconv.AppendFloat(append(line, '\t'), float64(v), 'g', 4, 32) }
		err = m.Pairs(cmd.Context(), *linking, func(p matcher.Pair) error {
			line = append(append(append(line[:0], p.Title...), '\t'), p.Candidate...)
			number(p.Probability)
			for _, v := range p.Features {
				number(v)
			}
			_, err := w.Write(append(line, '\n'))
			return err
		})
		if err != nil {
			return err
		}
		return w.Flush()
	})
}
