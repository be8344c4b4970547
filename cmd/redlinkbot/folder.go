package main

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
)

// A folderCommand is the work of a command on an open data folder.
type folderCommand func(m *matcher.Matcher, args []string) error

// onFolder gives a command the flag --data, and runs it on that folder.
func onFolder(cmd *cobra.Command, run folderCommand) *cobra.Command {
	data := cmd.Flags().String("data", "data", "the `DIR` of the index and the model")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		m, err := matcher.Open(cmd.Context(), *data)
		if err != nil {
			return err
		}
		defer m.Close()
		return run(m, args)
	}
	return cmd
}

// onFolderQuickly is onFolder for a lookup that reads little of the files. It
// checks just that, afterwards, and holds the output back until then. If anything
// is amiss it starts again the slow way, which also mends the files.
func onFolderQuickly(cmd *cobra.Command, run folderCommand) *cobra.Command {
	slowly := onFolder(cmd, run).RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var held bytes.Buffer
		out := cmd.OutOrStdout()
		cmd.SetOut(&held)
		sound, err := runUnchecked(cmd, args, run)
		cmd.SetOut(out)
		if !sound {
			return slowly(cmd, args)
		}
		_, writeErr := held.WriteTo(out)
		return cmp.Or(err, writeErr)
	}
	return cmd
}

func runUnchecked(cmd *cobra.Command, args []string, run folderCommand) (sound bool, err error) {
	// Damage may show as a crash. One with another cause comes again the slow way.
	defer func() { _ = recover() }()
	m, err := matcher.OpenUnchecked(cmd.Context(), cmd.Flag("data").Value.String())
	if err != nil {
		return false, err
	}
	defer m.Close()
	err = run(m, args)
	return m.VerifyRead(cmd.Context()) == nil && !errors.Is(err, datadir.ErrDamaged), err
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
