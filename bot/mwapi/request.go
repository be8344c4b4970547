package mwapi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const (
	maxReply    = 64 << 20 // Wikimedia cuts a result at 12 MiB
	maxURLQuery = 4000
	maxFailures = 6 // of one request, not counting waits that the wiki asks for
	// The robot policy asks for a rest after a request that was slow to serve.
	slowRequest, restAfterSlow = time.Second, 5 * time.Second
)

// Params are a request's parameters. The client never changes them.
type Params map[string]string

// Join makes one parameter of several values, which may themselves hold "|".
func Join(values []string) string {
	if joined := strings.Join(values, "|"); strings.Count(joined, "|") < max(len(values), 1) {
		return joined
	}
	return "\x1f" + strings.Join(values, "\x1f")
}

// Get sends a request that changes nothing, and decodes the whole reply.
func (c *Client) Get(ctx context.Context, params Params, reply any) error {
	return c.persist(ctx, func(s *session) error { return c.send(ctx, s, params, reply) })
}

// persist makes attempts, logged in, until one succeeds or fails for good.
func (c *Client) persist(ctx context.Context, attempt func(*session) error) error {
	deadline := time.Now().Add(c.options.Patience)
	pause := time.Second
	if c.loopback {
		pause = 20 * time.Millisecond
	}
	for failures, logins := 0, 0; ; {
		s, err := c.currentSession(ctx)
		if err == nil {
			err = attempt(s)
		}
		if err == nil {
			return nil
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if sessionLost(err) {
			if logins++; logins > 2 {
				return fmt.Errorf("%s: %w: the session is lost at once: %v", c.host, ErrLogin, err)
			}
			slog.InfoContext(ctx, "logging in again", "wiki", c.host, "cause", Code(err))
			c.dropSession(s)
			continue
		}
		failure, temporary := errors.AsType[*setback](err)
		if !temporary {
			return fmt.Errorf("%s: %w", c.host, err)
		}
		wait := failure.wait
		if wait == 0 {
			wait = pause << failures
			failures++
		}
		if failures == maxFailures || wait > time.Until(deadline) {
			return fmt.Errorf("%s: %w: %w", c.host, ErrUnavailable, failure.error)
		}
		slog.WarnContext(ctx, "waiting for the wiki", "wiki", c.host, "wait", wait, "cause", err)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// send makes one request, as the session's user if there is one.
func (c *Client) send(ctx context.Context, s *session, params Params, reply any) error {
	request, err := c.newRequest(ctx, s, params)
	if err != nil {
		return err
	}
	response, body, err := c.exchange(ctx, request)
	if err != nil {
		return err
	}
	slog.DebugContext(ctx, "request", "wiki", c.host, "action", params["action"], "status", response.StatusCode, "bytes", len(body))
	if err := statusError(response, body); err != nil {
		return err
	}
	var envelope struct{ Error *Error }
	if err := json.Unmarshal(body, &envelope); err != nil {
		return &setback{error: fmt.Errorf("the reply is not the API's JSON: %s", excerpt(body)), uncertain: true}
	}
	switch refusal := envelope.Error; {
	case refusal == nil:
		return json.Unmarshal(body, reply)
	case refusal.Code == "maxlag":
		return &setback{error: refusal, wait: retryAfter(response, 5*time.Second)}
	case refusal.Code == "ratelimited":
		return &setback{error: refusal, wait: retryAfter(response, time.Minute)}
	case refusal.Code == "readonly":
		return &setback{error: refusal}
	case strings.HasPrefix(refusal.Code, "internal_api_error"):
		return &setback{error: refusal, uncertain: true}
	default:
		return refusal
	}
}

func (c *Client) newRequest(ctx context.Context, s *session, params Params) (*http.Request, error) {
	values := url.Values{"format": {"json"}, "formatversion": {"2"}}
	if c.options.MaxLag > 0 {
		values.Set("maxlag", strconv.Itoa(c.options.MaxLag))
	}
	if s != nil && s.user.Name != "" {
		values.Set("assert", "user")
		values.Set("assertuser", s.user.Name)
	}
	for key, value := range params {
		values.Set(key, value)
	}
	values.Del("token")
	form := values.Encode()
	token, writes := params["token"]
	if writes {
		// The token goes last, so that a request cut short cannot act.
		form += "&token=" + url.QueryEscape(token)
	}
	writes = writes || params["action"] == "login"

	method, address, body := http.MethodGet, c.options.URL+"?"+form, ""
	if writes || len(form) > maxURLQuery {
		method, address, body = http.MethodPost, c.options.URL, form
	}
	request, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", c.options.UserAgent)
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		if !writes {
			request.Header.Set("Promise-Non-Write-API-Action", "true")
		}
	}
	if c.options.Token != "" {
		request.Header.Set("Authorization", "Bearer "+string(c.options.Token))
	}
	return request, nil
}

// exchange waits for the request's turn, sends it and reads the reply.
func (c *Client) exchange(ctx context.Context, request *http.Request) (*http.Response, []byte, error) {
	if err := spend(ctx); err != nil {
		return nil, nil, err
	}
	c.wire.Lock()
	defer c.wire.Unlock()
	if err := sleep(ctx, max(time.Until(c.restUntil), c.reads.Reserve().Delay())); err != nil {
		return nil, nil, err
	}
	c.requests.Add(1)
	start := time.Now()
	response, err := c.http.Do(request)
	if err != nil {
		// Unwrapped, the error does not repeat the whole query.
		return nil, nil, &setback{error: errors.Unwrap(err), uncertain: true}
	}
	defer response.Body.Close()
	if !c.loopback && time.Since(start) > slowRequest {
		c.restUntil = time.Now().Add(restAfterSlow)
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReply+1))
	if err != nil {
		return nil, nil, &setback{error: fmt.Errorf("the reply was cut short: %w", err), uncertain: true}
	}
	if len(body) > maxReply {
		return nil, nil, fmt.Errorf("the reply is over %d MiB", maxReply>>20)
	}
	return response, body, nil
}

func statusError(response *http.Response, body []byte) error {
	status := response.StatusCode
	if status == http.StatusOK {
		return nil
	}
	err := fmt.Errorf("HTTP %s: %s", response.Status, excerpt(body))
	switch {
	case status == http.StatusTooManyRequests:
		return &setback{error: err, wait: retryAfter(response, time.Minute)}
	case status >= 500 || status == http.StatusRequestTimeout:
		return &setback{error: err, wait: retryAfter(response, 0), uncertain: true}
	case status == http.StatusUnauthorized:
		return fmt.Errorf("%w: %w", ErrLogin, err)
	case status/100 == 3:
		moved, _, _ := strings.Cut(response.Header.Get("Location"), "?")
		return fmt.Errorf("the API has moved to %s: put that address in the config", moved)
	}
	return err
}

// retryAfter reads the header, which is a date or seconds, perhaps fractional.
func retryAfter(response *http.Response, fallback time.Duration) time.Duration {
	const least = 50 * time.Millisecond
	header := response.Header.Get("Retry-After")
	if wait, err := time.ParseDuration(header + "s"); err == nil {
		return max(wait, least)
	}
	if date, err := http.ParseTime(header); err == nil {
		return max(time.Until(date), least)
	}
	return fallback
}

func excerpt(body []byte) string {
	return fmt.Sprintf("%.120q", strings.TrimSpace(string(body)))
}

func sleep(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
