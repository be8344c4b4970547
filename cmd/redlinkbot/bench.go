package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/cmd/redlinkbot/internal/bench"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/synth"
)

func init() { commands = append(commands, newBenchCommand) }

type benchFlags struct {
	bench.Options
	scale float64
	seed  uint64
	under string
	keep  bool
}

func newBenchCommand() *cobra.Command {
	var f benchFlags
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time index, train, match and explain on made-up or real dumps",
		Long: `Bench runs gzip -dc over the dumps, then index, train, match and explain, each as
its own process. It prints their wall time, also as a multiple of gzip's (T), CPU
time and peak resident memory, the size on disk, and F1 where there are labels.

Without --dumps it makes up a Ukrainian and an English wiki with known answers.
Scale 1 is as large as the real ones, and needs about 25 GB of free disk.`,
		Example: `  redlinkbot bench
  redlinkbot bench --scale 1 --work /var/tmp
  redlinkbot bench --dumps dumps --source ruwiki --target enwiki --labels labels.tsv`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.Float64Var(&f.scale, "scale", 0.01, "size of the made-up wikis, as a share of the real ones")
	flags.Uint64Var(&f.seed, "seed", 1, "another seed makes up other wikis")
	flags.StringVar(&f.Dumps, "dumps", "", "time the dumps in this `DIR` instead")
	flags.StringVar(&f.Source, "source", synth.Source, "with --dumps: the `WIKI` with the red links")
	flags.StringVar(&f.Target, "target", synth.Target, "with --dumps: the `WIKI` to search")
	flags.StringVar(&f.Labels, "labels", "", "with --dumps: a `FILE` with the columns title and match")
	flags.StringVar(&f.under, "work", "", "the `DIR` to work under (default: the temporary folder)")
	flags.BoolVar(&f.All, "all", false, "also time match from its stored answers, stats, evaluate, pairs, connect and connect --word")
	flags.BoolVar(&f.keep, "keep", false, "keep the made-up dumps, the index and the answers")
	return cmd
}

func (f benchFlags) run(cmd *cobra.Command) (err error) {
	// A config file may name dumps, so a scale that was asked for outranks them.
	madeUp := f.Dumps == "" || cmd.Flags().Changed("scale")
	if madeUp && f.Labels != "" {
		return errors.New("--labels goes with --dumps; made-up dumps bring their own")
	}
	if f.Program, err = os.Executable(); err != nil {
		return err
	}
	if f.Work, err = os.MkdirTemp(f.under, "redlinkbot-bench-"); err != nil {
		return err
	}
	if f.keep {
		fmt.Fprintln(cmd.ErrOrStderr(), "the files are kept in", f.Work)
	} else {
		defer os.RemoveAll(f.Work)
	}
	if madeUp {
		f.Dumps, f.Source, f.Target = filepath.Join(f.Work, "dumps"), synth.Source, synth.Target
		f.Labels = filepath.Join(f.Dumps, synth.LabelsFile)
		if err := synth.Write(cmd.Context(), f.Dumps, f.scale, f.seed); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Made-up dumps at scale %v, seed %d\n\n", f.scale, f.seed)
	}
	report, err := bench.Run(cmd.Context(), f.Options)
	if err != nil {
		return err
	}
	return report.Write(cmd.OutOrStdout())
}
