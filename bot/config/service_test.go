package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestProjectsAndServiceAddress(t *testing.T) {
	file := filepath.Join(t.TempDir(), "config.toml")
	load := func(text string) (*Config, error) {
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return Load(file)
	}
	c, err := load("web.url = 'https://example.org/'\n[[wanted.projects]]\nname = 'Річки'\narticles = 'rivers.txt'")
	if err != nil {
		t.Fatal(err)
	}
	if got := c.Wanted.Projects[0].Articles; got != filepath.Join(filepath.Dir(file), "rivers.txt") {
		t.Errorf("the list is looked for at %s", got)
	}
	if c.Web.URL != "https://example.org" {
		t.Errorf("the address is %s", c.Web.URL)
	}
	for projects, want := range map[string]string{
		"{name = 'A'}":                                                   "needs categories or articles",
		"{categories = ['C']}":                                           "needs a name",
		"{name = '../Stop', categories = ['C']}":                         "needs a name",
		"{name = 'A', categories = ['C'], depth = 11}":                   "needs a depth",
		"{name = 'A', category = 'C'}":                                   "category is not a known key",
		"{name = 'A b', articles = 'a'}, {name = 'A_b', articles = 'b'}": "is named twice",
	} {
		if _, err := load("wanted.projects = [" + projects + "]"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", projects, err, want)
		}
	}
}
