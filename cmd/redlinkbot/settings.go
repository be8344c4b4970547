package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
)

const envConfig = "REDLINKBOT_CONFIG"

// overridable maps the flags that stand for settings to those settings. A
// command declares the ones it needs, as plain flags.
func overridable(c *config.Config) map[string]*string {
	return map[string]*string{
		"data": &c.Data, "dumps": &c.Dumps.Dir, "dictionary": &c.Dictionary, "contact": &c.Contact,
		"source": &c.Source.Name, "source-api": &c.Source.API,
		"target": &c.Target.Name, "target-api": &c.Target.API,
	}
}

// namedConfig is the file that the user has named, or "".
func namedConfig(cmd *cobra.Command) string {
	return cmp.Or(cmd.Flag("config").Value.String(), os.Getenv(envConfig))
}

// fillFlagsFromConfig gives flags that were left out the values of a named
// config file, so an offline command need only read its flags.
func fillFlagsFromConfig(cmd *cobra.Command) error {
	if namedConfig(cmd) == "" {
		return nil
	}
	c, err := config.Load(namedConfig(cmd))
	if err != nil {
		return err
	}
	for name, setting := range overridable(c) {
		if flag := cmd.Flags().Lookup(name); flag != nil && !flag.Changed && *setting != "" {
			if err := cmd.Flags().Set(name, *setting); err != nil {
				return err
			}
		}
	}
	return nil
}

// settings returns the config under the command's flags. The file is the named
// one, or else config.toml in the tool's home on Toolforge and in the working
// folder elsewhere. Without either, the settings are the defaults.
func settings(cmd *cobra.Command) (*config.Config, error) {
	c, err := config.Load(cmp.Or(namedConfig(cmd), filepath.Join(os.Getenv("TOOL_DATA_DIR"), "config.toml")))
	if namedConfig(cmd) == "" && errors.Is(err, fs.ErrNotExist) {
		c, err = config.Default(), nil
	}
	if err != nil {
		return nil, err
	}
	for name, setting := range overridable(c) {
		if flag := cmd.Flags().Lookup(name); flag != nil && flag.Changed {
			*setting = flag.Value.String()
		}
	}
	c.Dumps.Download = c.Dumps.Download && c.Dumps.Dir == ""
	return c, nil
}

// botSettings is settings for a command that cannot work without a file.
func botSettings(cmd *cobra.Command) (*config.Config, error) {
	c, err := settings(cmd)
	if err != nil {
		return nil, err
	}
	if c.File == "" {
		return nil, fmt.Errorf("%w: there is no config.toml; "+
			"copy config.toml.example to it, or name a file with --config", config.ErrInvalid)
	}
	return c, c.Check()
}
