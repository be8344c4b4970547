// Redlinkdev holds the tools that Redlinkbot's maintainers use to make its
// built-in data.
package main

import (
	"context"
	"os"
	"os/signal"

	"github.com/spf13/cobra"
)

// commands is filled by the file of each command.
var commands []func() *cobra.Command

func main() {
	root := &cobra.Command{Use: "redlinkdev", Short: "Make Redlinkbot's built-in data", SilenceUsage: true}
	for _, command := range commands {
		root.AddCommand(command())
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := root.ExecuteContext(ctx)
	stop()
	if err != nil {
		os.Exit(1)
	}
}
