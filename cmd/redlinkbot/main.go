// Redlinkbot finds the articles of another wiki that red links stand for, and
// proposes them to editors. Run it with --help for the commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/pprof"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/cmd/redlinkbot/internal/console"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// commands is filled by the file of each command.
var commands []func() *cobra.Command

// The exit codes, as docs/configuration.md lists them. An error may also bring
// its own, with a method ExitCode.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitUnavailable = 75
	exitLogin       = 77
	exitConfig      = 78
	exitInterrupted = 130
)

// gracePeriod is how long work may take to wind down after a signal. Toolforge
// kills a job 15 seconds after SIGTERM.
const gracePeriod = 8 * time.Second

func main() {
	limitHeapGrowth()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop() // a second signal ends the program at once
		time.Sleep(gracePeriod)
		// Every file and edit is safe against a kill, so nothing is lost here.
		fmt.Fprintln(os.Stderr, "redlinkbot: interrupted")
		os.Exit(exitInterrupted)
	})
	os.Exit(execute(ctx))
}

func execute(ctx context.Context) int {
	defer pprof.StopCPUProfile()
	root := newRootCommand()
	started := false
	for _, command := range commands {
		root.AddCommand(noteStart(command(), &started))
	}
	groupCommands(root)
	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "redlinkbot: interrupted")
		return exitInterrupted
	}
	fmt.Fprintln(os.Stderr, "redlinkbot:", err)
	code := exitCode(err)
	if !started && code == exitFailure {
		fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
		return exitUsage
	}
	return code
}

// groupCommands lists the commands in the help by task, in the order of their use.
func groupCommands(root *cobra.Command) {
	cobra.EnableCommandSorting = false
	for _, group := range []struct{ title, names string }{
		{"Try it:", "demo suggest"},
		{"Match from dumps, offline:", "index train match explain connect rewrite"},
		{"Run the bot:", "doctor run serve status gadget upkeep wanted web"},
		{"Edits and decisions:", "apply undo reopen export store"},
		{"Measure:", "evaluate stats pairs bench"},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for name := range strings.FieldsSeq(group.names) {
			cmd, _, _ := root.Find([]string{name})
			cmd.GroupID = group.title
			root.RemoveCommand(cmd)
			root.AddCommand(cmd)
		}
	}
}

// noteStart makes a command record that its flags and arguments were accepted.
func noteStart(cmd *cobra.Command, started *bool) *cobra.Command {
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return run(cmd, args)
		}
	}
	for _, sub := range cmd.Commands() {
		noteStart(sub, started)
	}
	return cmd
}

func exitCode(err error) int {
	var coded interface{ ExitCode() int }
	switch {
	case errors.As(err, &coded):
		return coded.ExitCode()
	case errors.Is(err, config.ErrInvalid):
		return exitConfig
	case errors.Is(err, mwapi.ErrLogin):
		return exitLogin
	case errors.Is(err, mwapi.ErrUnavailable):
		return exitUnavailable
	}
	return exitFailure
}

func newRootCommand() *cobra.Command {
	var output console.Options
	var profile string
	root := &cobra.Command{
		Use:   "redlinkbot",
		Short: "Find the articles of another wiki that red links stand for",
		Long: `Redlinkbot matches a wiki's red links with the articles of another wiki, and
posts the confident matches on a review page as ready interlanguage-link
templates. Editors decide there; by default the bot edits no article.

Results go to stdout, and progress and logs to stderr.`,
		Example: `  # See the whole job on a built-in sample
  redlinkbot demo --out demo

  # Match every red link, offline
  redlinkbot index --dumps dumps --source ukwiki --target enwiki --data data
  redlinkbot train --data data
  redlinkbot match --data data > matches.tsv

  # Set up the nightly bot from config.toml.example
  redlinkbot doctor --config config.toml
  redlinkbot run --config config.toml --dry-run`,
		Version:       config.Version(),
		SilenceUsage:  true,
		SilenceErrors: true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			cmd.SetContext(progress.With(cmd.Context(), console.Start(os.Stderr, output)))
			if err := startProfile(profile); err != nil {
				return err
			}
			return fillFlagsFromConfig(cmd)
		},
	}
	flags := root.PersistentFlags()
	flags.String("config", "", "the settings `FILE`, which flags override (or $"+envConfig+")")
	flags.BoolVarP(&output.Verbose, "verbose", "v", false, "also log each request and short task")
	flags.BoolVar(&output.Quiet, "quiet", false, "log only warnings and errors")
	flags.BoolVar(&output.JSON, "log-json", false, "write logs as JSON lines")
	flags.StringVar(&profile, "cpuprofile", "", "write a CPU profile to `FILE`")
	flags.Lookup("cpuprofile").Hidden = true
	return root
}

func startProfile(path string) error {
	if path == "" {
		return nil
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return pprof.StartCPUProfile(file)
}
