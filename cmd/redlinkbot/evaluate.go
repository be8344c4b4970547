package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
)

func init() { commands = append(commands, newEvaluateCommand) }

const labelsUsage = "a `FILE` of right answers, with the columns title, match and perhaps also"

func newEvaluateCommand() *cobra.Command {
	var o matcher.EvaluateOptions
	var page string
	cmd := &cobra.Command{
		Use:   "evaluate",
		Short: "Measure the model on hidden langlinks, or on your labels",
		Long: `Evaluate prints precision and recall, by linking articles and by script, and the
importance of the features. It also writes an HTML report with the curves and
the worst errors. In a file of labels, an empty match means that there is none,
and the column also gives other titles that count as right, separated by "|".

For connect it adds, where there is text, the linker's result at ten thresholds.`,
		Example: `  redlinkbot evaluate --data data
  redlinkbot evaluate --data data --labels labels.tsv --report report.html
  redlinkbot evaluate --data data --connect --dumps dumps`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().StringVar(&o.Labels, "labels", "", labelsUsage)
	cmd.Flags().BoolVar(&o.Connect, "connect", false, "evaluate connect instead of match; implied by --dumps")
	cmd.Flags().StringVar(&o.Dumps, "dumps", "", "the `DIR` that may hold XML dumps, for connect's text linker")
	cmd.Flags().StringVar(&page, "report", "", "the HTML `FILE` to write (default evaluation.html in the data folder)")
	return onFolder(cmd, func(m *matcher.Matcher, _ []string) error {
		o.Connect = o.Connect || o.Dumps != "" && namedConfig(cmd) == ""
		report, err := m.Evaluate(cmd.Context(), o)
		if err != nil {
			return err
		}
		if err := report.WriteText(cmd.OutOrStdout()); err != nil {
			return err
		}
		var html bytes.Buffer
		if err := report.WriteHTML(&html); err != nil {
			return err
		}
		page = cmp.Or(page, filepath.Join(cmd.Flag("data").Value.String(), "evaluation.html"))
		if err := os.WriteFile(page, html.Bytes(), 0o644); err != nil {
			return err
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), "Report:", page)
		return err
	})
}
