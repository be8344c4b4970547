package mwapi

import (
	"context"
	"strconv"
)

// Linkers lists the pages of some namespaces that link to each of the titles,
// redirects aside. The titles must be normalised, and need not exist.
func (c *Client) Linkers(ctx context.Context, titles []string, namespaces ...int) (map[string][]Link, error) {
	numbers := make([]string, len(namespaces))
	for i, namespace := range namespaces {
		numbers[i] = strconv.Itoa(namespace)
	}
	found := map[string][]Link{}
	err := c.Batches(ctx, titles, func(batch []string) error {
		params := Params{
			"titles": Join(batch), "prop": "linkshere", "lhnamespace": Join(numbers), "lhshow": "!redirect",
			"lhprop": "title", "lhlimit": "max",
		}
		return Query(ctx, c, params, func(reply pagesReply) bool {
			for _, page := range reply.Pages {
				found[page.Title] = append(found[page.Title], page.Linkers...)
			}
			return true
		})
	})
	return found, err
}
