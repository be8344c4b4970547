package download

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
)

const (
	maxTries     = 6
	maxSmallFile = 32 << 20 // enwiki's dumpstatus.json is under 1 MiB
)

var (
	errNotFound = errors.New("404 Not Found")
	errStalled  = errors.New("the server has gone silent")
)

func (c *Client) url(path string) string { return strings.TrimSuffix(c.BaseURL, "/") + "/" + path }

func (c *Client) retry(ctx context.Context, try func() error) error {
	waits := backoff.NewExponentialBackOff()
	waits.InitialInterval, waits.Multiplier = cmp.Or(c.RetryAfter, 5*time.Second), 2
	_, err := backoff.Retry(ctx, func() (struct{}, error) { return struct{}{}, try() },
		backoff.WithBackOff(waits), backoff.WithMaxTries(maxTries))
	return err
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
	patience := cmp.Or(c.Stall, 2*time.Minute)
	watchdog := time.AfterFunc(patience, func() { cancel(errStalled) })
	defer watchdog.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.url(path), nil)
	if err != nil {
		return backoff.Permanent(err)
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
		return err
	}
	defer response.Body.Close()
	if err := refusal(response); err != nil {
		return err
	}
	response.Body = io.NopCloser(io.TeeReader(response.Body, writerFunc(func(b []byte) (int, error) {
		watchdog.Reset(patience)
		return len(b), nil
	})))
	return read(response)
}

// refusal turns a status into an error that says whether and when to try again.
func refusal(r *http.Response) error {
	url := r.Request.URL.Redacted()
	err := fmt.Errorf("%s: %s", url, r.Status)
	switch code := r.StatusCode; {
	case code == http.StatusOK || code == http.StatusPartialContent:
		return nil
	case code == http.StatusNotFound:
		return backoff.Permanent(fmt.Errorf("%s: %w", url, errNotFound))
	case code != http.StatusTooManyRequests && code != http.StatusRequestTimeout && code < 500:
		return backoff.Permanent(err)
	}
	if seconds, bad := strconv.ParseFloat(r.Header.Get("Retry-After"), 64); bad == nil && seconds > 0 {
		return fmt.Errorf("%w: %w", err, &backoff.RetryAfterError{Duration: time.Duration(min(seconds, 86400) * float64(time.Second))})
	}
	return err
}
