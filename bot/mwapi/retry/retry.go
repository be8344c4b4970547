// Package retry is the one loop by which the bot repeats a request, to a wiki
// or to the dump site. It waits as long as the server asks, and otherwise about
// twice as long after each failure.
package retry

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"
)

const (
	// maxFailures ends the attempts. Waits that the server asks for do not count.
	maxFailures = 6
	// The bounds of a wait that the server asks for.
	shortestWait, longestWait = 50 * time.Millisecond, 24 * time.Hour
)

// A Temporary error is one that waiting may cure. All others are final.
type Temporary interface {
	error
	// Wait is how long the server asked us to wait, or 0.
	Wait() time.Duration
}

// A Policy says how long to keep trying.
type Policy struct {
	First    time.Duration // the wait after the first failure
	Patience time.Duration // no wait may end later than this after the start
	// Notify, if set, is told of each wait.
	Notify func(cause error, wait time.Duration)
}

// Do calls attempt until it succeeds, fails for good, or the policy gives up.
// It returns the last attempt's error, or the context's.
func (p Policy) Do(ctx context.Context, attempt func() error) error {
	var last error
	failures := 0
	try := func() (none struct{}, _ error) {
		last = attempt()
		temporary, ok := errors.AsType[Temporary](last)
		if ok && temporary.Wait() > 0 {
			return none, &backoff.RetryAfterError{Duration: temporary.Wait()}
		}
		failures++
		if !ok || failures == maxFailures {
			return none, backoff.Permanent(last)
		}
		return none, last
	}
	notify := func(_ error, wait time.Duration) {
		if p.Notify != nil {
			p.Notify(last, wait)
		}
	}
	waits := backoff.NewExponentialBackOff()
	waits.InitialInterval, waits.Multiplier, waits.MaxInterval = p.First, 2, p.Patience
	_, err := backoff.Retry(ctx, try,
		backoff.WithBackOff(waits), backoff.WithMaxElapsedTime(p.Patience), backoff.WithNotify(notify))
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	return last
}

// After reads a reply's Retry-After, which is a date or a number of seconds,
// perhaps with a fraction. Without one it gives the fallback.
func After(header http.Header, fallback time.Duration) time.Duration {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds >= 0 {
		return max(time.Duration(min(seconds, longestWait.Seconds())*float64(time.Second)), shortestWait)
	}
	if date, err := http.ParseTime(value); err == nil {
		return min(max(time.Until(date), shortestWait), longestWait)
	}
	return fallback
}

// Status reports whether an HTTP status is worth another attempt.
func Status(code int) bool {
	return code == http.StatusTooManyRequests || code == http.StatusRequestTimeout || code >= 500
}
