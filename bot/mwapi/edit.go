package mwapi

import (
	"context"
	"crypto/md5"
	"crypto/sha1"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// An Edit replaces a page's text.
type Edit struct {
	Title, Text, Summary string
	// BaseRevID is the revision that Text was worked out from, or 0 to create
	// the page. If the page has changed since, the wiki merges or refuses.
	BaseRevID  int64
	Bot, Minor bool
	// Redirect lets an edit create a page among the articles, if its text starts as a redirect's does.
	Redirect bool
	// Check, if set, is asked just before every attempt to save, so that an edit
	// that had to wait still obeys what was said meanwhile.
	Check func(context.Context) error
}

// Saved is the outcome of an edit.
type Saved struct {
	RevID    int64 // the new revision, or 0 with NoChange
	ParentID int64
	PageID   int64 // 0 if the reply was lost
	NoChange bool
	Merged   bool // another edit came between, and the wiki kept both
}

// guard is what a client may write.
type guard struct {
	prefixes []string
	articles bool
}

// Permit lets the client write a page and its subpages.
func (c *Client) Permit(page string) { c.guard.prefixes = append(c.guard.prefixes, page) }

// PermitArticles lets the client edit articles and create redirects.
func (c *Client) PermitArticles() { c.guard.articles = true }

// permitted fails with ErrGuard unless the client may make an edit.
func (c *Client) permitted(ctx context.Context, e Edit) error {
	site, err := c.Siteinfo(ctx)
	if err != nil {
		return err
	}
	namespace, name := site.Split(html.UnescapeString(e.Title))
	for _, prefix := range c.guard.prefixes {
		permitted, root := site.Split(html.UnescapeString(prefix))
		under := root != "" && (name == root || strings.HasPrefix(name, root+"/"))
		if namespace != 0 && namespace == permitted && under {
			return nil
		}
	}
	redirect := e.Redirect && strings.HasPrefix(e.Text, "#")
	if namespace != 0 || !c.guard.articles || e.BaseRevID == 0 && !redirect {
		return ErrGuard
	}
	if !strings.Contains(name, ":") {
		return nil
	}
	// Only the wiki knows every way to spell a namespace.
	page, err := c.Page(ctx, e.Title, PageQuery{})
	if err == nil && (page.Namespace != 0 || page.Invalid) {
		return ErrGuard
	}
	return err
}

// Edit saves a page, at most once. It fails with [ErrGuard], [ErrConflict],
// [ErrUnavailable] (then the edit may have been saved), or the wiki's [Error].
func (c *Client) Edit(ctx context.Context, e Edit) (Saved, error) {
	saved, err := c.edit(ctx, e)
	if err != nil {
		return Saved{}, fmt.Errorf("saving %q: %w", e.Title, err)
	}
	saved.Merged = !saved.NoChange && saved.ParentID != e.BaseRevID
	return saved, nil
}

func (c *Client) edit(ctx context.Context, e Edit) (saved Saved, err error) {
	if !c.options.Credentials.Present() {
		return saved, fmt.Errorf("%w: no credentials are set", ErrLogin)
	}
	if err := c.permitted(ctx, e); err != nil {
		return saved, err
	}
	if err := sleep(ctx, c.edits.Reserve().Delay()); err != nil {
		return saved, err
	}
	e.Text, e.Summary = norm.NFC.String(e.Text), norm.NFC.String(e.Summary)
	uncertain := false
	err = c.persist(ctx, func(s *session) (err error) {
		if uncertain {
			if saved, err = c.findSaved(ctx, s.user.Name, e); err != nil || saved.RevID != 0 {
				return err
			}
		}
		if e.Check != nil {
			if err := e.Check(ctx); err != nil {
				return err
			}
		}
		// Those reads may have logged in anew.
		if s, err = c.currentSession(ctx); err != nil {
			return err
		}
		saved, err = c.sendEdit(ctx, s, e)
		if failure, ok := errors.AsType[*setback](err); ok && failure.uncertain {
			uncertain = true
		}
		return err
	})
	return saved, err
}

func (c *Client) sendEdit(ctx context.Context, s *session, e Edit) (Saved, error) {
	params := Params{
		"action": "edit", "title": e.Title, "text": e.Text, "summary": e.Summary,
		"md5": fmt.Sprintf("%x", md5.Sum([]byte(e.Text))), "watchlist": "nochange", "token": s.csrf,
	}
	if e.BaseRevID == 0 {
		params["createonly"] = "1"
	} else {
		// With basetimestamp, the wiki would let us overwrite our own later edit.
		params["baserevid"], params["nocreate"] = strconv.FormatInt(e.BaseRevID, 10), "1"
	}
	if e.Bot {
		params["bot"] = "1"
	}
	if e.Minor {
		params["minor"] = "1"
	}
	var reply struct{ Edit json.RawMessage }
	if err := c.send(ctx, s, params, &reply); err != nil {
		return Saved{}, err
	}
	var outcome struct {
		Result                     string
		PageID, OldRevID, NewRevID int64
		NoChange                   bool
	}
	if json.Unmarshal(reply.Edit, &outcome) != nil || outcome.Result != "Success" {
		// A CAPTCHA, or a filter on an older wiki.
		return Saved{}, &Error{Code: "editfailed", Info: excerpt(reply.Edit)}
	}
	return Saved{
		RevID: outcome.NewRevID, ParentID: outcome.OldRevID, PageID: outcome.PageID, NoChange: outcome.NoChange,
	}, nil
}

// findSaved looks in the history for an edit whose reply was lost. The wiki may
// have merged the text or expanded it, so the summary identifies it too.
func (c *Client) findSaved(ctx context.Context, me string, e Edit) (Saved, error) {
	revisions, err := c.History(ctx, e.Title, HistoryQuery{After: e.BaseRevID, Newest: 50})
	sum := fmt.Sprintf("%x", sha1.Sum([]byte(strings.TrimRight(e.Text, " \t\r\n"))))
	for _, r := range revisions {
		if r.User == me && (r.SHA1 == sum || e.BaseRevID != 0 && r.Comment == e.Summary) {
			return Saved{RevID: r.ID, ParentID: r.ParentID}, nil
		}
	}
	return Saved{}, err
}
