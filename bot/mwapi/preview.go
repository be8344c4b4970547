package mwapi

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"
)

// A Preview is wikitext as the wiki would show it.
type Preview struct {
	HTML       string
	Categories []string // without the namespace, with spaces
	Warnings   []string
	// ExpensiveCalls counts the costly parser functions, of ExpensiveLimit.
	// Both are 0 if the wiki does not say.
	ExpensiveCalls, ExpensiveLimit int
}

// Preview renders text as the page title, without saving it.
func (c *Client) Preview(ctx context.Context, title, text string) (Preview, error) {
	var reply struct {
		Parse struct {
			Text            string
			Categories      []struct{ Category string }
			ParseWarnings   []string
			LimitReportData []map[string]json.RawMessage
		}
	}
	err := c.Get(ctx, Params{
		"action": "parse", "title": title, "text": text, "contentmodel": "wikitext",
		"prop": "text|categories|parsewarnings|limitreportdata", "disableeditsection": "1",
		// Wikimedia's default differs from wiki to wiki, and Parsoid may not count
		// expensive calls. An older MediaWiki ignores the parameter.
		"parser": "legacy",
	}, &reply)
	preview := Preview{HTML: reply.Parse.Text, Warnings: reply.Parse.ParseWarnings}
	for _, category := range reply.Parse.Categories {
		preview.Categories = append(preview.Categories, strings.ReplaceAll(category.Category, "_", " "))
	}
	for _, row := range reply.Parse.LimitReportData {
		if string(row["name"]) == `"limitreport-expensivefunctioncount"` {
			preview.ExpensiveCalls, _ = strconv.Atoi(string(row["0"]))
			preview.ExpensiveLimit, _ = strconv.Atoi(string(row["1"]))
		}
	}
	return preview, err
}
