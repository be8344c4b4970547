package main

import (
	"cmp"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/gadget"
)

func init() { commands = append(commands, newGadgetCommand) }

func newGadgetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gadget",
		Short: "Print the user script that gives editors buttons and keys",
		Long: `Gadget prints a user script for the review pages and, if web.url is set, for
articles and drafts. To install it:

  1. Log in to the wiki as the bot, and save the script as
     User:MyBot/Redlinkbot/gadget.js. If the index page is another page under
     User:MyBot, save it as that page's subpage gadget.js instead.
  2. After the next run, the index page shows editors the one line to add to
     their common.js.

An editor may also paste the whole script into their own common.js.
Save it again after an upgrade, or a change to the settings or messages.`,
		Example: `  redlinkbot gadget --config config.toml --bot MyBot > gadget.js`,
		Args:    cobra.NoArgs,
	}
	bot := cmd.Flags().String("bot", "",
		"the bot's `ACCOUNT` (default: that of $REDLINKBOT_USERNAME, or the owner of the review pages)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		c, err := settings(cmd)
		if err != nil {
			return err
		}
		login, _ := config.Credentials() // a name is enough, without its password
		account, _, _ := strings.Cut(login.Username, "@")
		script, err := gadget.Script(c, cmp.Or(*bot, account))
		if err != nil {
			return err
		}
		_, err = io.WriteString(cmd.OutOrStdout(), script)
		return err
	}
	return cmd
}
