package download

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi/retry"
)

const (
	defaultFirstWait = 5 * time.Second
	defaultStall     = 2 * time.Minute
	patience         = 15 * time.Minute // with a server that sends nothing
	maxSmallFile     = 32 << 20         // enwiki's dumpstatus.json is under 1 MiB
)

var (
	errNotFound = errors.New("404 Not Found")
	errStalled  = errors.New("the server has gone silent")
)

func (c *Client) url(path string) string { return strings.TrimSuffix(c.BaseURL, "/") + "/" + path }

// A setback is a failure of the server or the network, which waiting may cure.
type setback struct {
	error
	wait time.Duration // asked for by the server, or 0
}

func (s setback) Unwrap() error       { return s.error }
func (s setback) Wait() time.Duration { return s.wait }

// A localError is a failure to write here, which is not tried again.
type localError struct{ error }

func (e localError) Unwrap() error { return e.error }

func (c *Client) retry(ctx context.Context, attempt func() error) error {
	return retry.Policy{First: cmp.Or(c.RetryAfter, defaultFirstWait), Patience: patience}.Do(ctx, attempt)
}

func (c *Client) getSmall(ctx context.Context, path string) (body []byte, err error) {
	err = c.retry(ctx, func() error {
		return c.get(ctx, path, 0, func(r *http.Response) (err error) {
			body, err = io.ReadAll(io.LimitReader(r.Body, maxSmallFile))
			return err
		})
	})
	return body, err
}

// get makes one request, for the bytes from offset on.
func (c *Client) get(ctx context.Context, path string, offset int64, read func(*http.Response) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stall := cmp.Or(c.Stall, defaultStall)
	watchdog := time.AfterFunc(stall, func() { cancel(errStalled) })
	defer watchdog.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.url(path), nil)
	if err != nil {
		return err
	}
	request.Header.Set("User-Agent", c.UserAgent)
	if strings.HasSuffix(path, ".gz") { // or the transport might unpack it
		request.Header.Set("Accept-Encoding", "identity")
	}
	if offset > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", offset))
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return setback{error: err}
	}
	defer response.Body.Close()
	if err := refusal(response); err != nil {
		return err
	}
	response.Body = io.NopCloser(io.TeeReader(response.Body, writerFunc(func(b []byte) (int, error) {
		watchdog.Reset(stall)
		return len(b), nil
	})))
	err = read(response)
	if _, local := errors.AsType[localError](err); err == nil || local {
		return err
	}
	return setback{error: err}
}

// refusal turns a status into an error that says whether and when to try again.
func refusal(r *http.Response) error {
	url := r.Request.URL.Redacted()
	err := fmt.Errorf("%s: %s", url, r.Status)
	switch code := r.StatusCode; {
	case code == http.StatusOK || code == http.StatusPartialContent:
		return nil
	case code == http.StatusNotFound:
		return fmt.Errorf("%s: %w", url, errNotFound)
	case retry.Status(code):
		return setback{err, retry.After(r.Header, 0)}
	}
	return err
}
