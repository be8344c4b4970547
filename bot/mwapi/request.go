package mwapi

import (
	"bytes"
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

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi/retry"
)

const (
	maxReply    = 64 << 20 // Wikimedia cuts a result at 12 MiB
	maxURLQuery = 4000     // bytes; a longer request is posted
	maxLogins   = 2        // anew, for one request
	// The waits where the wiki refuses a request and does not say for how long.
	lagWait, rateLimitWait = 5 * time.Second, time.Minute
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
	policy := retry.Policy{First: c.firstWait, Patience: c.options.Patience}
	policy.Notify = func(cause error, wait time.Duration) {
		slog.WarnContext(ctx, "waiting for the wiki", "wiki", c.host,
			"wait", wait.Round(time.Millisecond), "cause", cause)
	}
	err := policy.Do(ctx, func() error { return c.loggedIn(ctx, attempt) })
	if err == nil || ctx.Err() != nil {
		return err
	}
	if failure, ok := errors.AsType[*setback](err); ok {
		// It is no setback any more, so a request that this one serves does not try again.
		return fmt.Errorf("%s: %w: %w", c.host, ErrUnavailable, failure.error)
	}
	return fmt.Errorf("%s: %w", c.host, err)
}

// loggedIn makes an attempt, and makes it again in a new session if the old
// one has been lost.
func (c *Client) loggedIn(ctx context.Context, attempt func(*session) error) error {
	for logins := 0; ; logins++ {
		s, err := c.currentSession(ctx)
		if err == nil {
			err = attempt(s)
		}
		if !sessionLost(err) {
			return err
		}
		if logins == maxLogins {
			return fmt.Errorf("%w: the session is lost at once: %v", ErrLogin, err)
		}
		slog.InfoContext(ctx, "logging in again", "wiki", c.host, "cause", Code(err))
		c.dropSession(s)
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
	slog.DebugContext(ctx, "request", "wiki", c.host, "action", params["action"],
		"status", response.StatusCode, "bytes", len(body))
	if err := statusError(response, body); err != nil {
		return err
	}
	refusal, err := decode(body, reply)
	if _, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return &setback{error: fmt.Errorf("the reply is not the API's JSON: %s", excerpt(body)), uncertain: true}
	}
	switch {
	case refusal == nil:
		return err
	case refusal.Code == "maxlag":
		return &setback{error: refusal, wait: retry.After(response.Header, lagWait)}
	case refusal.Code == "ratelimited":
		return &setback{error: refusal, wait: retry.After(response.Header, rateLimitWait)}
	case refusal.Code == "readonly":
		return &setback{error: refusal}
	case strings.HasPrefix(refusal.Code, "internal_api_error"):
		return &setback{error: refusal, uncertain: true}
	default:
		return refusal
	}
}

// decode fills the reply, unless the wiki has refused. A body of megabytes is
// parsed only once, since a page's text cannot hold "error" with bare quotes.
func decode(body []byte, reply any) (refusal *Error, _ error) {
	var envelope struct{ Error *Error }
	if bytes.Contains(body, []byte(`"error"`)) {
		if err := json.Unmarshal(body, &envelope); err != nil || envelope.Error != nil {
			return envelope.Error, err
		}
	}
	return nil, json.Unmarshal(body, reply)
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
	if err := sleep(ctx, time.Until(c.restUntil)); err != nil {
		return nil, nil, err
	}
	if err := sleep(ctx, c.reads.Reserve().Delay()); err != nil {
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
		return &setback{error: err, wait: retry.After(response.Header, rateLimitWait)}
	case retry.Status(status):
		return &setback{error: err, wait: retry.After(response.Header, 0), uncertain: true}
	case status == http.StatusUnauthorized:
		return fmt.Errorf("%w: %w", ErrLogin, err)
	case status/100 == 3:
		moved, _, _ := strings.Cut(response.Header.Get("Location"), "?")
		return fmt.Errorf("the API has moved to %s: put that address in the config", moved)
	}
	return err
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
