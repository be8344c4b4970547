package wikidata

import (
	"context"
	"encoding/json"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
)

// everyLanguage marks a name that holds in each language that has none of its own.
const everyLanguage = "mul"

type term struct{ Value string }

type item struct {
	ID        string
	Labels    object[term]
	Aliases   object[[]term]
	Sitelinks object[struct{ Title string }]
}

// An object is a JSON object, which PHP may write as [] when it is empty.
type object[T any] map[string]T

func (o *object[T]) UnmarshalJSON(text []byte) error {
	if string(text) == "[]" {
		return nil
	}
	return json.Unmarshal(text, (*map[string]T)(o))
}

func (it item) names(language string) (names []string) {
	for _, code := range []string{language, everyLanguage} {
		names = append(names, it.Labels[code].Value)
		for _, alias := range it.Aliases[code] {
			names = append(names, alias.Value)
		}
	}
	return names
}

// items fetches items by "ids", or by the "titles" of their target articles.
func (c *Checker) items(ctx context.Context, by string, values []string) (map[string]item, error) {
	found := map[string]item{}
	err := c.client.Batches(ctx, values, func(batch []string) error {
		params := mwapi.Params{
			"action": "wbgetentities", by: mwapi.Join(batch), "props": "labels|aliases|sitelinks",
			"languages": c.language + "|" + everyLanguage, "sitefilter": c.source + "|" + c.target,
		}
		if by == "titles" {
			params["sites"] = c.target
		}
		var reply struct{ Entities object[item] }
		err := c.get(ctx, params, &reply)
		for id, it := range reply.Entities {
			if it.ID != "" { // an unknown title has none
				found[id] = it
			}
		}
		return err
	})
	return found, err
}

// labelled lists the items whose label is a title. The search also gives
// aliases and longer names.
func (c *Checker) labelled(ctx context.Context, title string) (ids []string, _ error) {
	var reply struct {
		Search []struct {
			ID    string
			Match struct{ Type, Text string }
		}
	}
	err := c.get(ctx, mwapi.Params{
		"action": "wbsearchentities", "search": title, "language": c.language, "strictlanguage": "1",
		"type": "item", "limit": maxNamesakes,
	}, &reply)
	for _, hit := range reply.Search {
		if hit.Match.Type == "label" && sameName(hit.Match.Text, title) {
			ids = append(ids, hit.ID)
		}
	}
	return ids, err
}

func (c *Checker) get(ctx context.Context, params mwapi.Params, reply any) error {
	ctx, cancel := context.WithTimeout(ctx, c.allowance)
	defer cancel()
	start := time.Now()
	err := c.client.Get(ctx, params, reply)
	c.allowance -= time.Since(start)
	return err
}
