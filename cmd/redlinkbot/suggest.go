package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

func init() { commands = append(commands, newSuggestCommand) }

type suggestFlags struct {
	requests         int
	explain, rewrite bool
	language, from   string
	least            *float64
}

func newSuggestCommand() *cobra.Command {
	var f suggestFlags
	cmd := &cobra.Command{
		Use:   "suggest PAGE|FILE|-",
		Short: "Match the red links of one page, draft or file",
		Long: `Suggest prints the best match for each red link of a text, in the columns of
match and one more: the link template, where the match is likely. The text is a
page of any namespace, a file of wikitext, or stdin for "-". With --rewrite it
prints the text with the confident matches in place, and lists on stderr the red
links that it left, and why.

It needs no dumps and no login, and edits nothing. It uses the model in --data if
there is one for the two wikis, and built-in weights otherwise. With no contact,
or with --offline, it matches a file from that model alone.`,
		Example: `  redlinkbot suggest --contact you@example.org "Нільс Бор"
  redlinkbot suggest --config config.toml --explain "Користувач:Ім'я/Чернетка"
  redlinkbot suggest --contact you@example.org --from "Niels Bohr" --rewrite draft.wiki > new.wiki
  redlinkbot suggest --source plwiki --target dewiki --contact you@example.org Bawaria`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, strings.Join(args, " ")) },
	}
	addWikiFlags(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.from, "from", "", "`TITLE` of the article that the text translates")
	flags.BoolVar(&f.rewrite, "rewrite", false, "print the text with the templates in place instead of a table")
	flags.BoolVar(&f.explain, "explain", false, "print the evidence and the rivals instead of a table")
	flags.IntVar(&f.requests, "requests", 1000, "stop after `N` requests")
	flags.StringVar(&f.language, "language", "en", "`LANGUAGE` of the evidence: en or uk")
	f.least = minProbabilityFlag(cmd)
	flags.Lookup("min-probability").Usage += fmt.Sprintf(" (with --rewrite, %v by default)", answer.Confident)
	cmd.MarkFlagsMutuallyExclusive("rewrite", "explain")
	return cmd
}

func (f *suggestFlags) run(cmd *cobra.Command, name string) error {
	c, offline, err := wikiSettings(cmd)
	if err != nil {
		return err
	}
	d, err := readDraft(cmd, name)
	if err != nil {
		return err
	}
	if d.Page != "" && c.Contact == "" {
		return fmt.Errorf("there is no file %q, so it is taken for a page: %w", name, c.Check())
	}
	d.Original, d.Offline = f.from, offline
	s, err := bot.Suggest(mwapi.WithBudget(cmd.Context(), f.requests), c, d)
	if errors.Is(err, mwapi.ErrBudget) {
		err = fmt.Errorf("stopped after %d requests; raise --requests to match the rest", f.requests)
	} else if err != nil {
		return adviseContact(err, c)
	}
	answers := slices.DeleteFunc(slices.Clone(s.Answers), func(a answer.Answer) bool {
		return a.Match == "" && a.Local == "" || a.Probability < *f.least
	})
	model := "built-in weights"
	if s.Trained {
		model = "trained model"
	}
	report := bufio.NewWriter(cmd.ErrOrStderr())
	defer report.Flush()
	fmt.Fprintf(report, "%d red links, %d answers, %d requests, %s\n", len(s.Answers), len(answers), s.Requests, model)
	if s.Unfinished > 0 && err == nil {
		fmt.Fprintf(report, "%d doubtful links were not searched for; raise --requests for that\n", s.Unfinished)
	}
	out, words := cmd.OutOrStdout(), message.New(f.language, graph.Language(c.Target.Name))
	switch {
	case f.rewrite && err != nil:
		return err // half a rewrite would pass for a whole one
	case f.rewrite:
		if !cmd.Flags().Changed("min-probability") {
			*f.least = answer.Confident
		}
		return printDraft(out, report, s, *f.least, words)
	case f.explain:
		for _, a := range answers {
			printExplained(out, words, a)
			fmt.Fprintln(out)
		}
		return err
	}
	w := newAnswerWriter(out, "template")
	for _, a := range answers {
		if err := w.write(slices.Values([]answer.Answer{a}), s.Template(a)); err != nil {
			return err
		}
	}
	return cmp.Or(w.Flush(), err)
}

// readDraft takes a name for a page's unless it is "-" or a file's.
func readDraft(cmd *cobra.Command, name string) (d bot.Draft, err error) {
	if name == "-" {
		d.Text, err = readPage(cmd.InOrStdin())
		return d, err
	}
	if info, err := os.Stat(name); err != nil || info.IsDir() {
		return bot.Draft{Page: cmp.Or(name, " ")}, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return d, err
	}
	defer file.Close()
	if d.Text, err = readPage(file); err != nil {
		return d, fmt.Errorf("%s: %w", name, err)
	}
	return d, nil
}

func printDraft(out, report io.Writer, s *bot.Suggestions, least float64, words *message.Catalog) error {
	text, changed, left := s.Rewrite(least, words)
	for _, link := range left {
		if link.Line > 0 {
			fmt.Fprintf(report, "line %d: ", link.Line)
		}
		fmt.Fprintf(report, "left [[%s]]: %s\n", link.Title, link.Reason)
	}
	fmt.Fprintf(report, "Links: %d changed, %d left\n", changed, len(left))
	_, err := io.WriteString(out, text)
	return err
}
