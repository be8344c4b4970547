package mwapi

import (
	"context"
	"time"
)

const revisionProps = "ids|user|timestamp|comment|sha1|tags"

// A Revision is one version of a page.
type Revision struct {
	ID         int64     `json:"revid"`
	ParentID   int64     `json:"parentid"`
	User       string    `json:"user"`
	Anonymous  bool      `json:"anon"`
	UserHidden bool      `json:"userhidden"`
	Time       time.Time `json:"timestamp"`
	Comment    string    `json:"comment"`
	SHA1       string    `json:"sha1"`
	Tags       []string  `json:"tags"`
	Slots      struct {
		Main struct {
			Content    string
			TextHidden bool
		}
	} `json:"slots"`
}

// Text is the wikitext, if it was asked for and is not hidden.
func (r Revision) Text() string { return r.Slots.Main.Content }

// TextHidden reports whether an administrator has hidden the text.
func (r Revision) TextHidden() bool { return r.Slots.Main.TextHidden }

// A HistoryQuery selects revisions of one page.
type HistoryQuery struct {
	After  int64 // only those with a greater id; that revision may be deleted
	Text   bool
	User   string // only this user's
	Newest int    // only so many of the newest; 0 for all
}

// History lists revisions, oldest first. A missing page has none.
func (c *Client) History(ctx context.Context, title string, q HistoryQuery) ([]Revision, error) {
	var newestFirst []Revision
	params := Params{
		"titles": Join([]string{title}), "prop": "revisions", "rvprop": revisionProps, "rvlimit": perRequest(q.Newest),
	}
	if q.After > 0 && q.Newest == 0 {
		params["rvlimit"] = "500" // the revisions since a known one are seldom more
	}
	if q.User != "" {
		params["rvuser"] = q.User
	}
	err := Query(ctx, c, params, func(reply pagesReply) bool {
		for _, page := range reply.Pages {
			for _, revision := range page.Revisions {
				if revision.ID <= q.After {
					return false
				}
				newestFirst = append(newestFirst, revision)
			}
		}
		return q.Newest == 0 || len(newestFirst) < q.Newest
	})
	if err != nil {
		return nil, err
	}
	newestFirst = first(newestFirst, q.Newest)
	revisions, ids := make([]Revision, len(newestFirst)), make([]int64, len(newestFirst))
	for i, revision := range newestFirst {
		revisions[len(revisions)-1-i], ids[i] = revision, revision.ID
	}
	if !q.Text {
		return revisions, nil
	}
	texts, err := c.Revisions(ctx, ids)
	for i := range revisions {
		withText, ok := texts[revisions[i].ID]
		revisions[i].Slots = withText.Slots
		if !ok { // deleted just now
			revisions[i].Slots.Main.TextHidden = true
		}
	}
	return revisions, err
}

// Revisions fetches revisions with their text. Deleted ones are left out.
func (c *Client) Revisions(ctx context.Context, ids []int64) (map[int64]Revision, error) {
	found := map[int64]Revision{}
	err := c.Batches(ctx, decimal(ids), func(batch []string) error {
		params := Params{
			"revids": Join(batch), "prop": "revisions", "rvprop": revisionProps + "|content", "rvslots": "main",
		}
		return Query(ctx, c, params, func(reply pagesReply) bool {
			for _, page := range reply.Pages {
				for _, revision := range page.Revisions {
					found[revision.ID] = revision
				}
			}
			return true
		})
	})
	return found, err
}
