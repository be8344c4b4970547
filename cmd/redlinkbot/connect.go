package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/apimatch/senses"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

func init() { commands = append(commands, newConnectCommand) }

type connectFlags struct {
	matcher.ConnectOptions
	data             []string
	word, dictionary string
	live             bool
	least            *float64
}

func newConnectCommand() *cobra.Command {
	var f connectFlags
	cmd := &cobra.Command{
		Use:   "connect",
		Short: "Find missing interlanguage links between existing articles",
		Long: `Connect prints the best match for every article that has no link to the target
wiki, in the columns of match and one more, wiki. No two articles get the same
page. With --dumps it also compares their text, if XML dumps are there.

With --word it does only the senses of one ambiguous word or disambiguation page,
from the index or, with --live, through the API. For several target wikis, repeat
--data, or give --target a list.`,
		Example: `  redlinkbot connect --data data --dumps dumps > connections.tsv
  redlinkbot connect --word Muis --data nl-fr --data nl-it
  redlinkbot connect --word Muis --live --source nlwiki --target frwiki,itwiki,eswiki --contact User:Example`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.data, "data", []string{"data"}, "the `DIR` of the index")
	flags.StringVar(&f.Dumps, "dumps", "", "the `DIR` that may hold XML dumps, for the articles' text")
	flags.StringVar(&f.word, "word", "", "an ambiguous `WORD` or a disambiguation page")
	flags.StringVar(&f.dictionary, "dictionary", "",
		"a `FILE` of translations for --word, with the columns title and match")
	flags.BoolVar(&f.live, "live", false, "fetch the word's pages through the API")
	flags.String("source", "", "with --live: database name of the word's `WIKI`")
	flags.String("target", "", "with --live: database names of the `WIKIS` to search, with commas")
	flags.String("source-api", "", "with --live: `URL` of the source's api.php")
	flags.String("target-api", "", "with --live: `URL`s of the targets' api.php, with commas")
	flags.String("contact", "", "with --live: your e-mail `ADDRESS` or user page")
	f.least = minProbabilityFlag(cmd)
	return cmd
}

func (f *connectFlags) run(cmd *cobra.Command) error {
	if f.live && f.word == "" {
		return errors.New("--live needs --word: a whole wiki is done from its dumps")
	}
	out := newAnswerWriter(cmd.OutOrStdout(), "wiki")
	if f.live {
		if err := f.runLive(cmd, out); err != nil {
			return err
		}
		return out.Flush()
	}
	for _, data := range f.data {
		if err := f.runFolder(cmd, data, out); err != nil {
			return err
		}
	}
	return out.Flush()
}

func (f *connectFlags) runFolder(cmd *cobra.Command, data string, out *answerWriter) error {
	m, err := matcher.Open(cmd.Context(), data)
	if err != nil {
		return err
	}
	defer m.Close()
	if f.word != "" {
		word, err := m.ConnectWord(cmd.Context(), m.Normalise(f.word), f.dictionary, f.ConnectOptions)
		if err != nil {
			return err
		}
		return f.printWord(cmd, out, m.Index.Target.Wiki, word)
	}
	answers, err := m.Connect(cmd.Context(), f.ConnectOptions)
	if err != nil {
		return err
	}
	return out.write(answers.All(*f.least), m.Index.Target.Wiki)
}

func (f *connectFlags) runLive(cmd *cobra.Command, out *answerWriter) error {
	c, err := settings(cmd)
	if err != nil {
		return err
	}
	names, apis := strings.Split(c.Target.Name, ","), strings.Split(c.Target.API, ",")
	if c.Target.API == "" {
		apis = make([]string, len(names))
	} else if len(apis) != len(names) {
		return fmt.Errorf("%w: there are %d target wikis and %d addresses for them", config.ErrInvalid, len(names),
			len(apis))
	}
	// Any model helps with the translations, but none is needed.
	var trained []*matcher.Matcher
	for _, data := range f.data {
		m, err := matcher.Open(cmd.Context(), data)
		if errors.Is(err, index.ErrNoIndex) && !cmd.Flags().Changed("data") {
			continue
		} else if err != nil {
			return err
		}
		defer m.Close()
		trained = append(trained, m)
	}
	for i := range names {
		c.Target = config.Wiki{Name: strings.TrimSpace(names[i]), API: strings.TrimSpace(apis[i])}
		source, target, err := c.Clients()
		if err != nil {
			return err
		}
		live := matcher.NewSubgraph(c.Source.Name, c.Target.Name, nil)
		suits := func(m *matcher.Matcher) bool { return m.Index.Target.Wiki == c.Target.Name }
		if at := slices.IndexFunc(trained, suits); at >= 0 {
			live = matcher.NewSubgraph(c.Source.Name, c.Target.Name, trained[at])
		}
		if err := live.UseDictionary(f.dictionary, c.Source.Name, c.Target.Name); err != nil {
			return err
		}
		word, err := senses.Connect(cmd.Context(), live, senses.Wiki{Name: c.Source.Name, Client: source},
			senses.Wiki{Name: c.Target.Name, Client: target}, f.word)
		if err == nil {
			err = f.printWord(cmd, out, c.Target.Name, word)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *connectFlags) printWord(cmd *cobra.Command, out *answerWriter, wiki string, w matcher.Word) error {
	fmt.Fprintf(cmd.ErrOrStderr(), "%s: %d senses, %d of them linked already\n  translations: %s\n  candidates: %s\n",
		wiki, w.Senses, w.Linked, strings.Join(w.Translations, "; "), strings.Join(w.Candidates, "; "))
	return out.write(slices.Values(slices.DeleteFunc(w.Answers, func(a answer.Answer) bool {
		return a.Probability < *f.least
	})), wiki)
}
