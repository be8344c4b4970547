// Package gadget holds the user script that editors run in their browsers. On
// the review pages it adds buttons and keys, and applies approved rows. In
// articles and drafts it offers the web service's matches.
//
// The script writes the same verdicts as an editor would type, and parses no
// article: its edits come from the bot's page of edits, or from the service.
//
// Its source is in the folder script, one CommonJS module for each job, starting
// at main.js. [Script] joins them into the one page that a wiki needs.
package gadget

import (
	"embed"
	"encoding/json"
	"io/fs"
	"path"
	"slices"
	"strings"
	"text/template"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

var (
	//go:embed script/*.js
	sources embed.FS
	//go:embed script/styles.css
	css string
	//go:embed bundle.tmpl
	bundleText string

	bundle = template.Must(template.New("bundle").Parse(bundleText))
)

// settings are what the script knows of a wiki; script/settings.d.ts explains each.
type settings struct {
	Bot       string            `json:"bot"`
	Source    string            `json:"source"`
	Target    string            `json:"target"`
	TargetAPI string            `json:"targetApi"`
	Service   string            `json:"service"`
	Groups    []string          `json:"groups"`
	Words     map[string]string `json:"words"`
	Synonyms  map[string]string `json:"synonyms"`
	Prefixes  string            `json:"prefixes"`
	Messages  map[string]string `json:"messages"`
	CSS       string            `json:"css"`
}

// Script writes the gadget for a wiki's settings. It believes only the pages
// that the account bot has written; with no name, those of the user under whose
// page the review pages are.
func Script(c *config.Config, bot string) (string, error) {
	s, err := settingsFor(c, bot)
	if err != nil {
		return "", err
	}
	// This escapes "<", so no message can end the script's nowiki.
	data, err := json.MarshalIndent(s, "", "\t")
	if err != nil {
		return "", err
	}
	modules := map[string]string{"settings.js": "module.exports = " + string(data) + ";\n"}
	names, _ := fs.Glob(sources, "script/*.js")
	for _, name := range names {
		source, _ := sources.ReadFile(name)
		modules[path.Base(name)] = string(source)
	}
	var script strings.Builder
	err = bundle.Execute(&script, modules)
	return script.String(), err
}

func settingsFor(c *config.Config, bot string) (settings, error) {
	source, target := wikitext.WikiLanguage(c.Source.Name), wikitext.WikiLanguage(c.Target.Name)
	messages, err := c.Messages()
	if err != nil {
		return settings{}, err
	}
	prefixes := slices.Concat(wikitext.BuiltinSite(source).Prefixes(), wikitext.BuiltinSite(target).Prefixes())
	slices.Sort(prefixes)
	s := settings{
		Bot: bot, Source: source, Target: target, TargetAPI: c.Target.URL(), Service: c.Web.URL,
		Groups: c.Review.TrustedGroups, Words: map[string]string{}, Synonyms: map[string]string{},
		Prefixes: strings.Join(slices.Compact(prefixes), "|"),
		Messages: messages.Section("gadget-"), CSS: strings.Join(strings.Fields(css), " "),
	}
	style := review.Style{Messages: messages, Target: target}
	for _, name := range []string{"approve", "reject", "undo", "respell", "redirect"} {
		words := style.Words(proposal.Verdict(name))
		s.Words[name], s.Synonyms[name] = words[0], strings.ToLower(strings.Join(words, "|"))
	}
	s.Synonyms["firm"] = strings.ToLower(strings.Join(style.FirmWords(), "|"))
	return s, nil
}
