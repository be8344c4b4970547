package mwapi

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"
)

// Query runs action=query and hands the "query" object of each reply to each,
// continuing until the result ends or each returns false.
func Query[T any](ctx context.Context, c *Client, params Params, each func(T) bool) error {
	task := c.startFetch(ctx, "reading a list of", 0)
	defer task.done()
	var resume Params
	for {
		request := Params{"action": "query"}
		maps.Copy(request, params)
		maps.Copy(request, resume)
		var reply struct {
			Query    T
			Continue map[string]json.RawMessage
		}
		if err := c.Get(ctx, request, &reply); err != nil {
			return err
		}
		task.add(1)
		if !each(reply.Query) || len(reply.Continue) == 0 {
			return nil
		}
		next := Params{}
		for key, raw := range reply.Continue {
			var value string
			if json.Unmarshal(raw, &value) != nil {
				value = string(raw) // an offset
			}
			next[key] = value
		}
		if maps.Equal(next, resume) {
			return fmt.Errorf("%s: the query does not advance past %v", c.host, next)
		}
		resume = next
	}
}

// List gathers the items of the list module params["list"]: the first limit of
// them, or all if limit is 0. With an error, it returns those it has.
func List[T any](ctx context.Context, c *Client, params Params, limit int) ([]T, error) {
	var items []T
	var malformed error
	err := Query(ctx, c, params, func(query map[string]json.RawMessage) bool {
		var more []T
		if raw, ok := query[params["list"]]; ok {
			malformed = json.Unmarshal(raw, &more)
		}
		items = append(items, more...)
		return malformed == nil && (limit == 0 || len(items) < limit)
	})
	if malformed != nil {
		err = fmt.Errorf("%s: list=%s: %w", c.host, params["list"], malformed)
	}
	return first(items, limit), err
}

// Batches calls each with as many distinct, non-empty values as fit a request.
func (c *Client) Batches(ctx context.Context, values []string, each func([]string) error) error {
	values = slices.Compact(slices.Sorted(slices.Values(values)))
	values = slices.DeleteFunc(values, func(v string) bool { return v == "" })
	if len(values) == 0 {
		return nil
	}
	size, err := c.BatchSize(ctx)
	if err != nil {
		return err
	}
	task := c.startFetch(ctx, "fetching from", len(values))
	defer task.done()
	for batch := range slices.Chunk(values, size) {
		if err := each(batch); err != nil {
			return err
		}
		task.add(len(batch))
	}
	return nil
}

func first[T any](items []T, limit int) []T {
	if limit > 0 && len(items) > limit {
		return items[:limit]
	}
	return items
}

// maxListed is the most items that any account gets from one request.
const maxListed = 500

// perRequest is the "limit" parameter that fetches limit items, or all for 0.
func perRequest(limit int) string {
	if limit == 0 || limit > maxListed {
		return "max"
	}
	return fmt.Sprint(limit)
}

func timestamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
