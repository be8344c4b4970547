package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/cmd/redlinkbot/internal/pairsfile"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

func init() { commands = append(commands, newRewriteCommand) }

func newRewriteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rewrite",
		Short: "Turn the red links of a page into interlanguage-link templates",
		Long: `Rewrite reads one page of wikitext from stdin and writes it to stdout, with each
link to a title in the pairs file turned into the wiki's template. No other byte
changes, and the reader sees the same words. Links that cannot be changed safely
are listed on stderr with the reason.

The file has the columns title and match. It may be the output of match as it
is: rows that are unlikely or flagged are passed over, and a row of the kind
local points the link at the article that exists.`,
		Example: `  redlinkbot rewrite --source ukwiki --target enwiki --pairs matches.tsv < page.wiki > new.wiki`,
		Args:    cobra.NoArgs,
	}
	flags := cmd.Flags()
	source := flags.String("source", "ukwiki", "database name of the page's `WIKI`")
	target := flags.String("target", "enwiki", "database name of the `WIKI` of the matches")
	pairs := flags.String("pairs", "", "`FILE` with the columns title and match")
	least := flags.Float64("min-probability", answer.Confident,
		"use only rows of probability `P` or more, where the file says")
	once := flags.Bool("once", false, "give a title only one template in each section")
	budget := flags.Int("budget", 0,
		fmt.Sprintf("give at most `N` titles a template (default: until the page has %d)", rewrite.ExpensiveLimit))
	cmd.MarkFlagRequired("pairs")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !(*least >= 0 && *least <= 1) {
			return errors.New("--min-probability must be between 0 and 1")
		}
		for _, wiki := range []string{*source, *target} {
			if err := cmp.Or(dump.CheckName(wiki), wikitext.CheckWiki(wiki)); err != nil {
				return err
			}
		}
		if *source == *target {
			return errors.New("--source and --target are the same wiki")
		}
		template, err := offlineProfile(cmd, *source)
		if err != nil {
			return err
		}
		r := rewrite.Rewriter{Profile: template, Language: wikitext.WikiLanguage(*target), Budget: *budget, Once: *once}
		if flags.Changed("budget") && *budget == 0 {
			r.Budget = -1
		}
		page := sync.OnceValues(func() (string, error) { return readPage(cmd.InOrStdin()) })
		go page() // while the pairs are read
		list, err := pairsfile.Read(*pairs, template.Site(), r.Language, *least)
		if err != nil {
			return err
		}
		text, err := page()
		if err != nil {
			return err
		}
		r.Fixes = list.Fixes
		result := r.Rewrite(text)
		if _, err := io.WriteString(cmd.OutOrStdout(), rewrite.Apply(text, result.Edits)); err != nil {
			return err
		}
		if quiet, _ := flags.GetBool("quiet"); quiet {
			return nil
		}
		return printRewritten(cmd.ErrOrStderr(), text, list, result)
	}
	return cmd
}

// offlineProfile is the built-in profile, under that of a named config file for the same wiki.
func offlineProfile(cmd *cobra.Command, wiki string) (*profile.Profile, error) {
	var spec profile.Spec
	if namedConfig(cmd) != "" {
		c, err := config.Load(namedConfig(cmd))
		if err != nil {
			return nil, err
		}
		if c.Source.Name == wiki {
			spec = c.Template
		}
	}
	return profile.New(wikitext.BuiltinSite(wikitext.WikiLanguage(wiki)), spec)
}

// maxPageInput is far above the 2 MiB that a wiki stores.
const maxPageInput = 256 << 20

// readPage takes only UTF-8, and keeps every byte of it, line ends included.
func readPage(in io.Reader) (string, error) {
	var text strings.Builder
	if file, ok := in.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() <= maxPageInput {
			text.Grow(int(info.Size()))
		}
	}
	n, err := io.Copy(&text, io.LimitReader(in, maxPageInput+1))
	switch {
	case err != nil:
		return "", err
	case n > maxPageInput:
		return "", errors.New("stdin holds more than 256 MiB: give one page at a time")
	}
	number := 0
	for line := range strings.Lines(text.String()) {
		number++
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return "", fmt.Errorf("line %d of the page is not UTF-8 text: save the page as UTF-8", number)
		}
	}
	return text.String(), nil
}

func printRewritten(out io.Writer, text string, list pairsfile.List, result rewrite.Result) error {
	const listed = 1000 // links; the rest are only counted
	w := bufio.NewWriter(out)
	line, at := 1, 0
	for _, skip := range result.Skips[:min(listed, len(result.Skips))] {
		line, at = line+strings.Count(text[at:skip.Offset], "\n"), skip.Offset
		fmt.Fprintf(w, "line %d: left [[%s]]: %s\n", line, skip.Title, skip.Reason.Explain())
	}
	counts := map[rewrite.Reason]int{}
	for _, skip := range result.Skips {
		counts[skip.Reason]++
	}
	fmt.Fprintf(w, "Links: %d changed, %d left", len(result.Edits), len(result.Skips))
	for _, reason := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(w, "; %s %d", reason, counts[reason])
	}
	fmt.Fprintf(w, "\nPairs: %d usable, %d unlikely, %d flagged, %d without a red title or a match\n",
		len(list.Fixes), list.Unlikely, list.Flagged, list.Unusable)
	return w.Flush()
}
