package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/index"
)

// addWikiFlags is for a command that can work from the wikis, an index, or both.
func addWikiFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.String("source", "ukwiki", "database name of the `WIKI` with the red links")
	flags.String("target", "enwiki", "database name of the `WIKI` to search")
	flags.String("source-api", "", "`URL` of the source's api.php, if it is no Wikipedia")
	flags.String("target-api", "", "`URL` of the target's api.php, if it is no Wikipedia")
	flags.String("contact", "", "your e-mail `ADDRESS` or user page; asking the wikis needs it")
	flags.String("data", "data", "the `DIR` that may hold an index and a model")
	flags.String("dictionary", "", "a `FILE` of translations, used where there is no model")
	flags.Bool("offline", false, "ask no wiki, and answer from the index alone")
}

// wikiSettings is settings for such a command, which is offline if it has no contact.
func wikiSettings(cmd *cobra.Command) (c *config.Config, offline bool, err error) {
	if c, err = settings(cmd); err != nil {
		return nil, false, err
	}
	if offline, err = cmd.Flags().GetBool("offline"); err != nil {
		return nil, false, err
	}
	if offline = offline || c.Contact == ""; offline {
		adoptIndexedWikis(cmd, c)
	}
	return c, offline, nil
}

// adoptIndexedWikis takes the wikis that nobody has named from the index.
func adoptIndexedWikis(cmd *cobra.Command, c *config.Config) {
	x, err := index.Open(c.Data)
	if err != nil {
		return // whoever needs the index reports that
	}
	defer x.Close()
	if c.File == "" && !cmd.Flags().Changed("source") {
		c.Source.Name = x.Source.Wiki
	}
	if c.File == "" && !cmd.Flags().Changed("target") {
		c.Target.Name = x.Target.Wiki
	}
}

// adviseContact adds the other way out to the error of a missing index.
func adviseContact(err error, c *config.Config) error {
	if errors.Is(err, index.ErrNoIndex) && c.Contact == "" {
		return fmt.Errorf("%w: %w, or give --contact to ask the wikis instead", config.ErrInvalid, err)
	}
	return err
}
