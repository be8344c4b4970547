package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

func init() { commands = append(commands, newIndexCommand) }

func newIndexCommand() *cobra.Command {
	var o index.Options
	cmd := &cobra.Command{
		Use:   "index",
		Short: "Build the index from two wikis' SQL dumps",
		Long: `Index reads the tables page, redirect, page_props, linktarget, pagelinks and
langlinks of two wikis, gzipped or plain, from a flat folder or a Wikimedia dump
tree, where it takes the newest complete date. The target's langlinks are optional.

It does nothing if the index is of these dumps already. If it fails or is
stopped, the previous index stays usable and the next run goes on from the last
finished stage.`,
		Example: "  redlinkbot index --dumps /public/dumps/public --source ukwiki --target enwiki --data data",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if o.Dumps == "" {
				return errors.New("say where the dumps are, with --dumps DIR")
			}
			result, err := index.Build(cmd.Context(), o)
			if err != nil {
				return err
			}
			printIndexed(cmd.OutOrStdout(), cmd.ErrOrStderr(), result)
			return nil
		},
	}
	cmd.Flags().StringVar(&o.Dumps, "dumps", "", "the `DIR` of the dumps")
	cmd.Flags().StringVar(&o.Source, "source", "ukwiki", "database name of the `WIKI` with the red links")
	cmd.Flags().StringVar(&o.Target, "target", "enwiki", "database name of the `WIKI` to search")
	cmd.Flags().StringVar(&o.Data, "data", "data", "the `DIR` for the index")
	return cmd
}

func printIndexed(out, warnings io.Writer, r index.Result) {
	for _, d := range []index.Dump{r.Source, r.Target} {
		for _, reason := range d.Skipped {
			fmt.Fprintln(warnings, "passed over a newer dump:", reason)
		}
		fmt.Fprintf(out, "%s %s: %d articles, %d redirects, %d links\n", d.Wiki, d.Date, d.Articles, d.Redirects,
			d.Links)
	}
	fmt.Fprintf(out, "%d pairs of articles, %d red titles\n", r.Source.Anchors, r.Source.Reds)
	for _, e := range r.Editions {
		fmt.Fprintf(out, "%d titles in another edition: %s\n", e.Titles, e.Language)
	}
	if !r.Built {
		fmt.Fprintln(out, "The index is up to date.")
	}
}
