package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

func init() { commands = append(commands, newExplainCommand) }

func newExplainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain TITLE",
		Short: "Show one red link's candidates and the evidence for each",
		Long: `Explain prints the articles that link to a red title, and then its best
candidates, each with its probability and the evidence. It also takes a title that
nothing links to, or an article that has no link to the target wiki.`,
		Example: `  redlinkbot explain --data data "Емад Мотеаб"`,
		Args:    cobra.MinimumNArgs(1),
	}
	language := cmd.Flags().String("language", "en", "`LANGUAGE` of the evidence: en or uk")
	compete := cmd.Flags().Bool("compete", false, "let all red titles compete for articles first, as match does")
	var o matcher.ConnectOptions
	cmd.Flags().StringVar(&o.Dumps, "dumps", "", "for an unconnected article: the `DIR` that connect is given")
	return onFolderQuickly(cmd, func(m *matcher.Matcher, args []string) error {
		a, err := explain(cmd.Context(), m, m.Normalise(strings.Join(args, " ")), *compete, o)
		if err == nil {
			printExplained(cmd.OutOrStdout(), message.New(*language, graph.Language(m.Index.Target.Wiki)), a)
		}
		return err
	})
}

// explain takes a red title or an unconnected article.
func explain(ctx context.Context, m *matcher.Matcher, title string, compete bool,
	o matcher.ConnectOptions) (answer.Answer, error) {
	source := m.Index.Pair.Source
	id := source.Lookup(title)
	switch article := int(id) < source.Articles(); {
	case article && !source.Connected(id):
		connections, err := m.Connect(ctx, o)
		if err != nil {
			return answer.Answer{}, err
		}
		return connections.Explain(ctx, title)
	case !article && compete:
		matches, err := m.Match(ctx)
		if err != nil {
			return answer.Answer{}, err
		}
		return matches.Explain(ctx, title)
	}
	return m.Explain(ctx, title)
}

func printExplained(out io.Writer, words *message.Catalog, a answer.Answer) {
	const shownLinkers = 8
	linkers := strings.Join(a.Linkers[:min(len(a.Linkers), shownLinkers)], "; ")
	if a.Linking > shownLinkers {
		linkers += fmt.Sprintf(" and %d more", a.Linking-shownLinkers)
	}
	fmt.Fprintf(out, "%s\nLinked from: %s\n", a.Title, cmp.Or(linkers, "no article of the indexed dump"))
	if a.Misfits != nil {
		fmt.Fprintln(out, "These seem to mean something else:", strings.Join(a.Misfits, "; "))
	}
	if a.Match == "" && a.Local == "" {
		fmt.Fprintln(out, "\nNo candidate.")
		return
	}
	candidate := func(probability float64, match string, reasons []answer.Reason) {
		fmt.Fprintf(out, "\n%.3f  %s\n", probability, match)
		for _, r := range reasons {
			fmt.Fprintln(out, "       -", words.Reason(r))
		}
	}
	candidate(a.Probability, cmp.Or(a.Match, a.Local), a.Reasons)
	for _, flag := range a.Flags {
		fmt.Fprintln(out, "       !", words.Flag(flag))
	}
	if a.Probability >= 0.5 {
		fmt.Fprintln(out, "       →", strings.TrimSuffix(words.Kind(a.Kind)+": "+a.Local, ": "))
	}
	for _, rival := range a.Rivals {
		candidate(rival.Probability, rival.Match, rival.Reasons)
	}
}
