package senses

import (
	"context"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher"
)

// Texts serves the text of a shortlist of articles from a wiki's API.
func Texts(client *mwapi.Client) matcher.Texts { return texts{client} }

type texts struct{ client *mwapi.Client }

func (texts) Whole() bool { return false }

func (t texts) Fetch(ctx context.Context, titles []string, visit func(title, text string)) error {
	const batchSize = 50 // one reply holds only so much text
	for batch := range slices.Chunk(titles, batchSize) {
		pages, err := t.client.Pages(ctx, batch, mwapi.PageQuery{Text: true})
		if err != nil {
			return err
		}
		for _, title := range batch {
			if p := pages[title]; !p.Missing && !p.Redirect {
				visit(title, p.Latest().Text())
			}
		}
	}
	return nil
}
