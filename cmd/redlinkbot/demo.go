package main

import (
	"cmp"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/demo"
)

func init() { commands = append(commands, newDemoCommand) }

func newDemoCommand() *cobra.Command {
	var dir, language, listen string
	var web bool
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Do the whole job on a built-in sample",
		Long: `Demo writes SQL dumps of a small Ukrainian and English sample, indexes them,
trains, matches the red links, and writes the review page as review.wiki and
review.html. It needs no config and no network.

The dumps and the index stay in the folder sample, for trying other commands. With
--web or --listen, it then runs the web service on them.`,
		Example: `  redlinkbot demo --out demo
  redlinkbot demo --web --language en
  redlinkbot explain --data demo/sample/data "Роб Пайк"`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if language != "uk" && language != "en" {
				return fmt.Errorf("--language is uk or en, not %q", language)
			}
			r, err := demo.Run(cmd.Context(), dir, language)
			if err != nil {
				return err
			}
			out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, p := range r.Proposals {
				fmt.Fprintf(out, "%s\t%s\t%.3f\t%s\n", p.Title, p.Match, min(p.Probability, 0.999), p.Kind)
			}
			fmt.Fprintf(out, "\n%d proposals for %d articles with %d red titles.\n",
				len(r.Proposals), r.Articles, r.RedTitles)
			fmt.Fprintf(out, "Open %s in a browser. The same page as wikitext is %s.\n", r.HTML, r.Wikitext)
			if !web && listen == "" {
				fmt.Fprintln(out, "Add --web to try the web service on this sample.")
				return out.Flush()
			}
			fmt.Fprintf(out, "On the web page, look up a title from above, or paste the draft in %s.\n", r.Draft)
			if err := out.Flush(); err != nil {
				return err
			}
			return serveWeb(cmd, r.Config, cmp.Or(listen, defaultListen))
		},
	}
	cmd.Flags().StringVar(&dir, "out", "demo", "the `DIR` to write to")
	cmd.Flags().StringVar(&language, "language", "uk", "`LANGUAGE` of the page's messages: uk or en")
	cmd.Flags().BoolVar(&web, "web", false, "then run the web service on "+defaultListen)
	cmd.Flags().StringVar(&listen, "listen", "", "then run the web service on this `ADDRESS`")
	return cmd
}
