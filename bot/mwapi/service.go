package mwapi

import "context"

// TemplateUsers lists the articles that use each of some templates.
func (c *Client) TemplateUsers(ctx context.Context, templates []string) (map[string][]Link, error) {
	found := map[string][]Link{}
	params := Params{"prop": "transcludedin", "tinamespace": "0", "tiprop": "title", "tilimit": "max"}
	return found, c.eachListing(ctx, templates, params, func(p listing) {
		found[p.Title] = append(found[p.Title], p.TranscludedIn...)
	})
}

// LanglinkCounts counts the interlanguage links of pages, by normalised title.
func (c *Client) LanglinkCounts(ctx context.Context, titles []string) (map[string]int, error) {
	counts := map[string]int{}
	params := Params{"prop": "langlinks", "lllimit": "max"}
	return counts, c.eachListing(ctx, titles, params, func(p listing) { counts[p.Title] += len(p.Langlinks) })
}

// A listing is a part of one page's lists.
type listing struct {
	Title                    string
	TranscludedIn, Langlinks []Link
}

func (c *Client) eachListing(ctx context.Context, titles []string, params Params, visit func(listing)) error {
	return c.Batches(ctx, titles, func(batch []string) error {
		params["titles"] = Join(batch)
		return Query(ctx, c, params, func(reply struct{ Pages []listing }) bool {
			for _, page := range reply.Pages {
				visit(page)
			}
			return true
		})
	})
}
