package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
)

func init() { commands = append(commands, newTrainCommand) }

func newTrainCommand() *cobra.Command {
	var o matcher.TrainOptions
	cmd := &cobra.Command{
		Use:   "train",
		Short: "Learn the language pair and the ranker from the index",
		Long: `Train hides some of the wiki's own interlanguage links and learns to find them
again, so nobody has to label anything. If the source's XML dump lies beside its
SQL dumps, it also learns from the link templates that editors have written.`,
		Example: `  redlinkbot train --data data
  redlinkbot train --data data --dictionary names.tsv
  redlinkbot train --data data --method paper`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().StringVar((*string)(&o.Method), "method", string(matcher.Trees),
		"the `METHOD`: trees, or paper for the published baseline")
	cmd.Flags().StringVar(&o.Dictionary, "dictionary", "", "a `FILE` of translations, with the columns title and match")
	cmd.Flags().StringVar(&o.Dumps, "dumps", "",
		"the `DIR` of the source's XML dump (default: that of the indexed dumps)")
	cmd.Flags().StringVar((*string)(&o.Without), "without", "",
		"leave a `FAMILY` of evidence out, to measure its worth")
	return onFolder(cmd, func(m *matcher.Matcher, _ []string) error {
		if namedConfig(cmd) != "" {
			c, err := settings(cmd)
			if err != nil {
				return err
			}
			o.Template = c.Template
		}
		t, err := m.Train(cmd.Context(), o)
		if err != nil {
			return err
		}
		out := cmd.OutOrStdout()
		fmt.Fprintf(out, "Learned from %d pairs of titles, %d examples and %d known matches.\n", t.Pairs, t.Examples,
			t.Facts)
		if s := t.HeldOut; s.Titles > 0 {
			fmt.Fprintf(out, "On %d held-out titles: F1 %.3f; at probability ≥ 0.95, precision %.3f and recall %.3f.\n",
				s.Titles, s.Likely.F1(), s.Confident.Precision, s.Confident.Recall)
		}
		return nil
	})
}
