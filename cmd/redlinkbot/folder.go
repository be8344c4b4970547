package main

import (
	"bufio"
	"cmp"
	"io"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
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

// An answerWriter prints answers as TSV. Titles hold no tab, and are never quoted.
type answerWriter struct{ *bufio.Writer }

// newAnswerWriter starts with the header, which may have more columns.
func newAnswerWriter(out io.Writer, more ...string) *answerWriter {
	w := &answerWriter{bufio.NewWriterSize(out, 1<<16)}
	w.WriteString(strings.Join(append([]string{"title\tmatch\tprobability\tkind\tlocal\tflags\tlinking"}, more...), "\t") + "\n")
	return w
}

// writeAnswers prints a whole table.
func writeAnswers(out io.Writer, answers iter.Seq[answer.Answer]) error {
	w := newAnswerWriter(out)
	return cmp.Or(w.write(answers), w.Flush())
}

func (w *answerWriter) write(answers iter.Seq[answer.Answer], more ...string) error {
	for a := range answers {
		line := append(append(w.AvailableBuffer(), a.Title...), '\t')
		line = append(append(line, a.Match...), '\t')
		// Rounded down, so that no answer becomes confident in print.
		line = strconv.AppendFloat(line, math.Floor(a.Probability*1e4+1e-3)/1e4, 'f', 4, 64)
		line = append(append(line, '\t'), a.Kind...)
		line = append(append(append(line, '\t'), a.Local...), '\t')
		for i, flag := range a.Flags {
			if i > 0 {
				line = append(line, ',')
			}
			line = append(line, flag...)
		}
		line = strconv.AppendInt(append(line, '\t'), int64(a.Linking), 10)
		for _, cell := range more {
			line = append(append(line, '\t'), cell...)
		}
		if _, err := w.Write(append(line, '\n')); err != nil {
			return err
		}
	}
	return nil
}
