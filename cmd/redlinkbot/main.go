// Redlinkbot finds the articles of another wiki that red links stand for, and
// proposes them to editors. Run it with --help for the commands.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// commands is filled by the file of each command.
var commands []func() *cobra.Command

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	root := &cobra.Command{Use: "redlinkbot", SilenceUsage: true, SilenceErrors: true}
	for _, command := range commands {
		root.AddCommand(command())
	}
	if err := root.ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "redlinkbot:", err)
		os.Exit(1)
	}
}
