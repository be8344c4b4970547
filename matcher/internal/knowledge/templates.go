package knowledge

import (
	"context"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/xmldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// FromTemplates reads the interlanguage-link templates of a wiki's articles
// that lead to a whole article in the target language.
func FromTemplates(ctx context.Context, dump xmldump.Dump, template profile.Spec, language string) (Base, error) {
	site, err := dump.Site(ctx)
	if err != nil {
		return Base{}, err
	}
	p, err := profile.New(site, template)
	if err != nil || p.ReportOnly() {
		return Base{}, err
	}
	var facts []Fact
	err = dump.Pages(ctx, func(page xmldump.Page) error {
		for _, call := range p.Calls(site.Scan(page.Text)) {
			if call.Language == language && !strings.Contains(call.Foreign, "#") {
				facts = append(facts, Fact{strings.Clone(call.Title), strings.Clone(call.Foreign), Editors})
			}
		}
		return nil
	})
	return New(facts), err
}
