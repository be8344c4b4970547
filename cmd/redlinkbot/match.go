package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"iter"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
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
  linking      how many articles link to the title

A title that a spreadsheet would run as a formula gets an apostrophe in front.
With --json each line is an object with the same fields, and titles as they are.`,
		Example: `  redlinkbot match --data data > matches.tsv
  redlinkbot match --data data --min-probability 0.95 --json`,
		Args: cobra.NoArgs,
	}
	least := minProbabilityFlag(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print a JSON object on each line")
	connect := cmd.Flags().Bool("connect", false,
		"flag a match that an unconnected local article seems to be a version of")
	var o matcher.ConnectOptions
	cmd.Flags().StringVar(&o.Dumps, "dumps", "",
		"with --connect: the `DIR` that may hold XML dumps, for the articles' text")
	return onFolder(cmd, func(m *matcher.Matcher, _ []string) error {
		answers, err := m.Match(cmd.Context())
		if err != nil {
			return err
		}
		if *connect {
			connections, err := m.Connect(cmd.Context(), o)
			if err != nil {
				return err
			}
			answers = answers.Given(connections)
		}
		if *asJSON {
			return writeAnswersAsJSON(cmd.OutOrStdout(), answers.All(*least))
		}
		return writeAnswers(cmd.OutOrStdout(), answers.All(*least))
	})
}

func writeAnswersAsJSON(out io.Writer, answers iter.Seq[answer.Answer]) error {
	type line struct {
		Title       string        `json:"title"`
		Match       string        `json:"match"`
		Probability float64       `json:"probability"`
		Kind        answer.Kind   `json:"kind"`
		Local       string        `json:"local"`
		Flags       []answer.Flag `json:"flags"`
		Linking     int           `json:"linking"`
	}
	w := bufio.NewWriter(out)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for a := range answers {
		flags := append([]answer.Flag{}, a.Flags...) // never null
		err := encoder.Encode(line{a.Title, a.Match, printedProbability(a.Probability), a.Kind, a.Local, flags,
			a.Linking})
		if err != nil {
			return err
		}
	}
	return w.Flush()
}

func minProbabilityFlag(cmd *cobra.Command) *float64 {
	least := cmd.Flags().Float64("min-probability", 0, "print only answers of probability `P` or more")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if !(*least >= 0 && *least <= 1) {
			return errors.New("--min-probability must be between 0 and 1")
		}
		return nil
	}
	return least
}
