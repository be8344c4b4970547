package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
)

func init() { commands = append(commands, newWantedCommand) }

type wantedFlags struct {
	scope           config.Scope
	project, format string
	limit           int
}

func newWantedCommand() *cobra.Command {
	var f wantedFlags
	cmd := &cobra.Command{
		Use:   "wanted",
		Short: "List the missing articles that are most linked to, for translators",
		Long: `Wanted lists the missing articles that the wiki, or a part of it, links to most
and that the target wiki has. Red links and link templates count alike, and a
navbox counts once. What editors have rejected is left out.

With a contact it counts on the wiki, and describes each article. With none, or
with --offline, it estimates from the index alone.`,
		Example: `  redlinkbot wanted --data data
  redlinkbot wanted --config config.toml --category "Фізики" --depth 2 --format wiki
  redlinkbot wanted --contact you@example.org --articles articles.txt`,
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return f.check() },
		RunE:    func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	addWikiFlags(cmd)
	flags := cmd.Flags()
	flags.StringArrayVar(&f.scope.Categories, "category", nil,
		"count links from the articles in `CATEGORY` (repeatable)")
	flags.IntVar(&f.scope.Depth, "depth", 0, "include `N` levels of subcategories")
	flags.StringVar(&f.scope.Articles, "articles", "", "count links from the articles listed in `FILE`")
	flags.StringVar(&f.project, "project", "", "count links from the config's project of this `NAME`")
	flags.IntVar(&f.limit, "limit", 0, "print at most `N` rows (default: the config's wanted.rows, or 200)")
	flags.StringVar(&f.format, "format", "tsv", "the `FORMAT`: tsv, or wiki for a sortable table")
	for _, other := range []string{"category", "depth", "articles"} {
		cmd.MarkFlagsMutuallyExclusive("project", other)
	}
	return cmd
}

func (f *wantedFlags) check() error {
	switch {
	case f.format != "tsv" && f.format != "wiki":
		return fmt.Errorf("--format is tsv or wiki, not %q", f.format)
	case f.scope.Depth < 0 || f.scope.Depth > config.MaxDepth:
		return fmt.Errorf("--depth must be from 0 to %d", config.MaxDepth)
	case f.limit < 0:
		return errors.New("--limit cannot be negative")
	}
	return nil
}

func (f *wantedFlags) run(cmd *cobra.Command) error {
	c, offline, err := wikiSettings(cmd)
	if err != nil {
		return err
	}
	if f.project != "" {
		i := slices.IndexFunc(c.Wanted.Projects, func(p config.Project) bool { return p.Name == f.project })
		if i < 0 {
			return fmt.Errorf("%w: wanted.projects has no %q", config.ErrInvalid, f.project)
		}
		f.scope = c.Wanted.Projects[i].Scope
	}
	rows := cmp.Or(f.limit, c.Wanted.Rows, config.Default().Wanted.Rows)
	list, err := bot.Wanted(cmd.Context(), c, f.scope, rows, offline)
	if err != nil {
		return adviseContact(err, c)
	}
	if f.format == "wiki" {
		_, err = io.WriteString(cmd.OutOrStdout(), list.Wikitext)
		return err
	}
	return writeWanted(cmd.OutOrStdout(), list.Rows)
}

func writeWanted(out io.Writer, rows []bot.WantedRow) error {
	known := func(n int) string {
		if n == 0 {
			return ""
		}
		return strconv.Itoa(n)
	}
	w := table.NewWriter(out,
		"title", "match", "probability", "links", "status", "description", "size", "languages", "translate")
	for _, row := range rows {
		status := "unconfirmed"
		if row.Confirmed {
			status = "confirmed"
		}
		w.Text(row.Title, row.Match)
		w.Float(printedProbability(row.Probability), 'f', 4)
		w.Int(row.Links)
		if err := w.Row(status, row.Description, known(row.Size), known(row.Languages), row.Translate); err != nil {
			return err
		}
	}
	return w.Flush()
}
