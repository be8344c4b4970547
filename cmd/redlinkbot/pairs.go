package main

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/quality"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
)

func init() { commands = append(commands, newPairsCommand) }

type pairsFlags struct {
	linking      int
	labels       string
	onlyLabelled bool
}

func newPairsCommand() *cobra.Command {
	var f pairsFlags
	cmd := &cobra.Command{
		Use:   "pairs",
		Short: "Export red link–candidate pairs with their features, for research",
		Long: `Pairs prints tab-separated values: title, candidate, probability, and the features
of the trained method. A title has a row for each of its candidates under the
default method, and for the three picks under the paper's.

With --labels a last column, label, is 1 for a right candidate, 0 for a wrong
one, and empty for a title that has no label.`,
		Example: `  redlinkbot pairs --data data --min-linking 20 > pairs.tsv
  redlinkbot pairs --data data --labels labels.tsv --only-labelled > training.tsv`,
		Args: cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error {
			if f.onlyLabelled && f.labels == "" {
				return errors.New("--only-labelled needs --labels")
			}
			return nil
		},
	}
	cmd.Flags().IntVar(&f.linking, "min-linking", 1, "only titles with at least `N` linking articles")
	cmd.Flags().StringVar(&f.labels, "labels", "", labelsUsage)
	cmd.Flags().BoolVar(&f.onlyLabelled, "only-labelled", false, "only titles that have a label")
	return onFolder(cmd, func(m *matcher.Matcher, _ []string) error { return f.run(cmd, m) })
}

func (f *pairsFlags) run(cmd *cobra.Command, m *matcher.Matcher) error {
	features, err := m.Features(cmd.Context())
	if err != nil {
		return err
	}
	header := append([]string{"title", "candidate", "probability"}, features...)
	right := map[string][]string{}
	if f.labels != "" {
		labels, err := quality.ReadLabels(f.labels, m.Index.Pair)
		if err != nil {
			return err
		}
		for _, label := range labels {
			right[label.Title] = label.Right
		}
		header = append(header, "label")
	}
	wanted := func(title string, linking int) bool {
		_, labelled := right[title]
		return linking >= f.linking && (labelled || !f.onlyLabelled)
	}
	w := table.NewWriter(cmd.OutOrStdout(), header...)
	err = m.Pairs(cmd.Context(), wanted, func(p matcher.Pair) error {
		w.Text(p.Title, p.Candidate)
		w.Float(float64(p.Probability), 'g', 4)
		for _, v := range p.Features {
			w.Float(float64(v), 'g', 4)
		}
		switch titles, labelled := right[p.Title]; {
		case slices.Contains(titles, p.Candidate):
			w.Int(1)
		case labelled:
			w.Int(0)
		case f.labels != "":
			w.Text("")
		}
		return w.Row()
	})
	return cmp.Or(err, w.Flush())
}
