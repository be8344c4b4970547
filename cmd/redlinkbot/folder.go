package main

import (
	"cmp"
	"io"
	"iter"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
)

// onFolder gives a command the flag --data, and runs it on that folder.
func onFolder(cmd *cobra.Command, run func(m *matcher.Matcher, args []string) error) *cobra.Command {
	data := cmd.Flags().String("data", "data", "folder of the index and the model")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		m, err := matcher.Open(cmd.Context(), *data)
		if err != nil {
			return err
		}
		defer m.Close()
		// A quick command does not check the files first, so damage may show only so.
		defer func() {
			if crash := recover(); crash != nil {
				if err = m.Verify(cmd.Context()); err == nil {
					panic(crash)
				}
			}
		}()
		return run(m, args)
	}
	return cmd
}

// An answerWriter prints answers as a table.
type answerWriter struct{ *table.Writer }

// newAnswerWriter starts with the header, which may have more columns.
func newAnswerWriter(out io.Writer, more ...string) *answerWriter {
	header := []string{"title", "match", "probability", "kind", "local", "flags", "linking"}
	return &answerWriter{table.NewWriter(out, append(header, more...)...)}
}

// writeAnswers prints a whole table.
func writeAnswers(out io.Writer, answers iter.Seq[answer.Answer]) error {
	w := newAnswerWriter(out)
	return cmp.Or(w.write(answers), w.Flush())
}

func (w *answerWriter) write(answers iter.Seq[answer.Answer], more ...string) error {
	var flags []string
	for a := range answers {
		flags = flags[:0]
		for _, flag := range a.Flags {
			flags = append(flags, string(flag))
		}
		w.Text(a.Title, a.Match)
		w.Float(printedProbability(a.Probability), 'f', 4)
		w.Text(string(a.Kind), a.Local, strings.Join(flags, ","))
		w.Int(a.Linking)
		if err := w.Row(more...); err != nil {
			return err
		}
	}
	return nil
}

// printedProbability rounds down to four places, so that no answer becomes
// confident in print.
func printedProbability(p float64) float64 { return math.Floor(p*1e4+1e-3) / 1e4 }
