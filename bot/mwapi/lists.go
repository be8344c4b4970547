package mwapi

import (
	"context"
	"encoding/json"
	"strings"
	"time"
	"unicode"
)

// A User is an account. Missing and Invalid (an IP address) ones have no groups.
type User struct {
	Name             string
	Groups, Rights   []string
	Missing, Invalid bool

	// With several blocks these describe their sum, which has no id.
	BlockExpiry  string
	BlockPartial bool
	BlockReason  string
}

// Blocked reports whether the account is blocked from the whole wiki. A block
// from some pages says nothing about its standing elsewhere.
func (u User) Blocked() bool { return u.BlockExpiry != "" && !u.BlockPartial }

// Users describes accounts, by name.
func (c *Client) Users(ctx context.Context, names []string) (map[string]User, error) {
	found := map[string]User{}
	err := c.Batches(ctx, names, func(batch []string) error {
		users, err := List[User](ctx, c, Params{
			"list": "users", "ususers": Join(batch), "usprop": "groups|blockinfo",
		}, 0)
		for _, user := range users {
			found[user.Name] = user
		}
		return err
	})
	return found, err
}

// CategoryMembers lists a category's articles, talk pages and subcategories.
// A limit of 0 means all, here and in the other lists.
func (c *Client) CategoryMembers(ctx context.Context, category string, limit int) ([]Link, error) {
	return List[Link](ctx, c, Params{
		"list": "categorymembers", "cmtitle": category, "cmnamespace": "0|1|14", "cmlimit": perRequest(limit),
	}, limit)
}

// WantedPages lists the most linked missing pages, of every namespace.
func (c *Client) WantedPages(ctx context.Context, limit int) ([]Link, error) {
	var wanted []Link
	params := Params{"list": "querypage", "qppage": "Wantedpages", "qplimit": perRequest(limit)}
	err := Query(ctx, c, params, func(reply struct{ QueryPage struct{ Results []Link } }) bool {
		wanted = append(wanted, reply.QueryPage.Results...)
		return limit == 0 || len(wanted) < limit
	})
	return first(wanted, limit), err
}

// A Change is an edit, a new page or a logged action in the article namespace.
type Change struct {
	ID        int64     `json:"rcid"`
	Type      string    // "edit", "new" or "log"
	Title     string    // before a move
	Time      time.Time `json:"timestamp"`
	Bot       bool
	LogType   string // such as "delete" or "move"
	LogAction string
	LogParams LogParams
}

// LogParams are the details of a logged action.
type LogParams struct {
	Target string `json:"target_title"` // of a move
}

// UnmarshalJSON accepts the list that PHP writes for no details.
func (p *LogParams) UnmarshalJSON(text []byte) error {
	if text[0] == '[' {
		return nil
	}
	type plain LogParams
	return json.Unmarshal(text, (*plain)(p))
}

// RecentChanges lists the changes from a moment on, oldest first.
func (c *Client) RecentChanges(ctx context.Context, since time.Time, limit int) ([]Change, error) {
	return List[Change](ctx, c, Params{
		"list": "recentchanges", "rcnamespace": "0", "rctype": "edit|new|log", "rcdir": "newer",
		"rcstart": timestamp(since), "rcprop": "ids|title|timestamp|flags|loginfo", "rclimit": perRequest(limit),
	}, limit)
}

// Search lists up to limit articles for each of two readings of some words: as
// the start of a title, which Wikipedia allows to be misspelt, and as full text.
func (c *Client) Search(ctx context.Context, words string, limit int) (titles []string, _ error) {
	// Signs and upper-case words would be read as operators.
	isSign := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }
	plain := strings.ToLower(strings.Join(strings.FieldsFunc(words, isSign), " "))
	if plain == "" {
		return nil, nil
	}
	var reply struct {
		Query struct{ PrefixSearch, Search []Link }
	}
	err := c.Get(ctx, Params{
		"action": "query", "list": "prefixsearch|search", "pssearch": words, "pslimit": perRequest(limit),
		"srsearch": plain, "srlimit": perRequest(limit), "srprop": "", "srinfo": "",
	}, &reply)
	return Titles(append(reply.Query.PrefixSearch, reply.Query.Search...)), err
}
