package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/apimatch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

func init() { commands = append(commands, newSuggestCommand) }

type suggestFlags struct {
	requests int
	explain  bool
	language string
	least    *float64
}

func newSuggestCommand() *cobra.Command {
	var f suggestFlags
	cmd := &cobra.Command{
		Use:   "suggest ARTICLE",
		Short: "Match one live article's red links, through the API",
		Long: `Suggest prints the best match for each red link of an article, in the columns of
match and one more: the link template, where the match is likely. It needs no
dumps and no login, and edits nothing. It uses the model in --data if there is
one for the two wikis, and built-in weights otherwise.`,
		Example: `  redlinkbot suggest --contact you@example.org "Нільс Бор"
  redlinkbot suggest --config config.toml --explain "Нільс Бор"
  redlinkbot suggest --source plwiki --target dewiki --contact you@example.org Bawaria`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, strings.Join(args, " ")) },
	}
	flags := cmd.Flags()
	flags.String("source", "ukwiki", "database name of the article's wiki")
	flags.String("target", "enwiki", "database name of the wiki to search")
	flags.String("source-api", "", "`URL` of the source's api.php, if it is no Wikipedia")
	flags.String("target-api", "", "`URL` of the target's api.php, if it is no Wikipedia")
	flags.String("contact", "", "how to reach you, for the User-Agent (required)")
	flags.String("data", "data", "folder that may hold an index and a model")
	flags.String("dictionary", "", "a `FILE` of translations, used where there is no model")
	flags.IntVar(&f.requests, "requests", 1000, "stop after so many requests")
	flags.BoolVar(&f.explain, "explain", false, "print the evidence and the rivals instead of a table")
	flags.StringVar(&f.language, "language", "en", "language of the evidence")
	f.least = minProbabilityFlag(cmd)
	return cmd
}

func (f *suggestFlags) run(cmd *cobra.Command, article string) error {
	c, err := settings(cmd)
	if err != nil {
		return err
	}
	source, target, err := c.Clients()
	if err != nil {
		return err
	}
	m, err := matcher.Open(cmd.Context(), c.Data)
	if err == nil {
		defer m.Close()
	}
	finder, err := apimatch.New(c, source, target, m)
	if err != nil {
		return err
	}
	answers, red, err := finder.Article(mwapi.WithBudget(cmd.Context(), f.requests), article)
	if errors.Is(err, mwapi.ErrBudget) {
		err = fmt.Errorf("stopped after %d requests; raise --requests to match the rest", f.requests)
	} else if err != nil {
		return err
	}
	answers = slices.DeleteFunc(answers, func(a answer.Answer) bool { return a.Probability < *f.least })
	fmt.Fprintf(cmd.ErrOrStderr(), "%d red links, %d answers, %d requests, %s\n", red, len(answers),
		source.Requests()+target.Requests(), map[bool]string{true: "trained model", false: "built-in weights"}[finder.Trained()])
	return cmp.Or(f.print(cmd.OutOrStdout(), c, answers), err)
}

func (f *suggestFlags) print(out io.Writer, c *config.Config, answers []answer.Answer) error {
	language := graph.Language(c.Target.Name)
	if f.explain {
		for _, a := range answers {
			printExplained(out, message.New(f.language, language), a)
			fmt.Fprintln(out)
		}
		return nil
	}
	link, err := profile.New(wikitext.BuiltinSite(graph.Language(c.Source.Name)), c.Template)
	if err != nil {
		return err
	}
	w := newAnswerWriter(out, "template")
	for _, a := range answers {
		var call string
		if a.Kind == answer.Template && a.Probability >= 0.5 {
			call, _ = link.Write(profile.Call{Title: a.Title, Language: language, Foreign: a.Match}) // some wikis have no template
		}
		if err := w.write(slices.Values([]answer.Answer{a}), call); err != nil {
			return err
		}
	}
	return w.Flush()
}
