package mwapi

import (
	"context"
	"fmt"
	"strconv"
	"time"
)

// Clock returns the wiki's time.
func (c *Client) Clock(ctx context.Context) (time.Time, error) {
	var reply struct{ CurTimestamp time.Time }
	err := c.Get(ctx, Params{"action": "query", "curtimestamp": "1"}, &reply)
	if err == nil && reply.CurTimestamp.IsZero() {
		err = fmt.Errorf("%s does not tell its time", c.host)
	}
	return reply.CurTimestamp, err
}

// Messages gives those of the wiki's interface messages that exist, in its own language.
func (c *Client) Messages(ctx context.Context, keys []string) (map[string]string, error) {
	found := map[string]string{}
	err := c.Batches(ctx, keys, func(batch []string) error {
		type reply struct {
			AllMessages []struct{ Name, Content string }
		}
		params := Params{"meta": "allmessages", "ammessages": Join(batch), "uselang": "content"}
		return Query(ctx, c, params, func(r reply) bool {
			for _, message := range r.AllMessages {
				if message.Content != "" {
					found[message.Name] = message.Content
				}
			}
			return true
		})
	})
	return found, err
}

// Subpages lists the pages under a title, with their newest revisions' ids.
func (c *Client) Subpages(ctx context.Context, title string) (pages []Page, _ error) {
	site, err := c.Siteinfo(ctx)
	if err != nil {
		return nil, err
	}
	namespace, root := site.Split(title)
	params := Params{
		"generator": "allpages", "gapnamespace": strconv.Itoa(namespace), "gapprefix": root + "/",
		"gaplimit": "max", "prop": "info",
	}
	err = Query(ctx, c, params, func(reply struct{ Pages []Page }) bool {
		pages = append(pages, reply.Pages...)
		return true
	})
	return pages, err
}

// PagesByID finds pages wherever they have been moved. Deleted ones are left out.
func (c *Client) PagesByID(ctx context.Context, ids []int64) ([]Page, error) {
	return c.pagesBy(ctx, "pageids", ids)
}

// PageOf finds the page of a revision. It is Missing if the revision was deleted.
func (c *Client) PageOf(ctx context.Context, revision int64) (Page, error) {
	pages, err := c.pagesBy(ctx, "revids", []int64{revision})
	return append(pages, Page{Missing: true})[0], err
}

func (c *Client) pagesBy(ctx context.Context, parameter string, ids []int64) (pages []Page, _ error) {
	err := c.Batches(ctx, decimal(ids), func(batch []string) error {
		return Query(ctx, c, Params{parameter: Join(batch), "prop": "info"}, func(reply struct{ Pages []Page }) bool {
			for _, page := range reply.Pages {
				if !page.Missing {
					pages = append(pages, page)
				}
			}
			return true
		})
	})
	return pages, err
}

func decimal(ids []int64) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = strconv.FormatInt(id, 10)
	}
	return names
}

// Deleted tells which of some titles have deleted revisions.
func (c *Client) Deleted(ctx context.Context, titles []string) (map[string]bool, error) {
	type page struct {
		Title            string
		DeletedRevisions []struct{}
	}
	deleted := map[string]bool{}
	err := c.Batches(ctx, titles, func(batch []string) error {
		params := Params{"titles": Join(batch), "prop": "deletedrevisions", "drvprop": "ids", "drvlimit": "max"}
		return Query(ctx, c, params, func(reply struct{ Pages []page }) bool {
			for _, p := range reply.Pages {
				deleted[p.Title] = deleted[p.Title] || len(p.DeletedRevisions) > 0
			}
			return true
		})
	})
	return deleted, err
}

// A Contribution is one edit of a user's.
type Contribution struct {
	Title, Comment string
	Revision       int64     `json:"revid"`
	Time           time.Time `json:"timestamp"`
}

// ArticleEdits lists a user's edits in articles, oldest first.
func (c *Client) ArticleEdits(ctx context.Context, user string) ([]Contribution, error) {
	return List[Contribution](ctx, c, Params{
		"list": "usercontribs", "ucuser": user, "ucnamespace": "0", "ucdir": "newer", "uclimit": "max",
		"ucprop": "ids|title|timestamp|comment",
	}, 0)
}
