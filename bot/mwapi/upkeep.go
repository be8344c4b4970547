package mwapi

import (
	"context"
	"slices"
	"time"
)

// A ChangeQuery selects recent changes to articles.
type ChangeQuery struct {
	Types    string // such as "edit|new|log"
	AllMoves bool   // also moves in other namespaces, since a draft may become an article
}

// EachChange hands over the changes from a moment on, oldest first. Unlike
// [Client.RecentChanges], it keeps none of them.
func (c *Client) EachChange(ctx context.Context, since time.Time, q ChangeQuery, each func(Change)) error {
	params := Params{
		"list": "recentchanges", "rcnamespace": "0", "rctype": q.Types, "rcdir": "newer",
		"rcstart": timestamp(since), "rcprop": "ids|title|timestamp|loginfo", "rclimit": "max",
	}
	if q.AllMoves {
		delete(params, "rcnamespace")
	}
	return Query(ctx, c, params, func(reply struct {
		RecentChanges []struct {
			Change
			NS int
		}
	}) bool {
		for _, change := range reply.RecentChanges {
			if change.NS == 0 || change.LogType == "move" {
				each(change.Change)
			}
		}
		return true
	})
}

// A Departure is a move or a deletion of the page that had a title.
type Departure struct {
	ID     int64     `json:"logid"`
	Time   time.Time `json:"timestamp"`
	Type   string
	Action string
	Params LogParams // with no Target for a deletion
}

// Departures lists those among a title's newest log entries, newest first.
func (c *Client) Departures(ctx context.Context, title string) ([]Departure, error) {
	const newest = 100
	params := Params{"list": "logevents", "letitle": title, "lelimit": perRequest(newest)}
	events, err := List[Departure](ctx, c, params, newest)
	return slices.DeleteFunc(events, func(d Departure) bool { return d.Type != "move" && d.Action != "delete" }), err
}

// WrittenSince gives the time at which an article was created, or last made out
// of a redirect, if that was after a moment. Otherwise it gives the zero time.
func (c *Client) WrittenSince(ctx context.Context, title string, moment time.Time) (written time.Time, _ error) {
	params := Params{
		"titles": Join([]string{title}), "prop": "revisions", "rvprop": "ids|timestamp|tags",
		"rvend": timestamp(moment), "rvlimit": "max",
	}
	err := Query(ctx, c, params, func(reply pagesReply) bool {
		for _, page := range reply.Pages {
			for _, revision := range page.Revisions {
				if revision.ParentID == 0 || slices.Contains(revision.Tags, "mw-removed-redirect") {
					written = revision.Time
					return false
				}
			}
		}
		return true
	})
	return written, err
}

// Transcluders lists the articles that use a template, under any of its names.
func (c *Client) Transcluders(ctx context.Context, template string) ([]string, error) {
	page, err := c.Page(ctx, "Template:"+template, PageQuery{Follow: true})
	if err != nil {
		return nil, err
	}
	params := Params{"list": "embeddedin", "eititle": page.Title, "einamespace": "0", "eilimit": "max"}
	links, err := List[Link](ctx, c, params, 0)
	return Titles(links), err
}
