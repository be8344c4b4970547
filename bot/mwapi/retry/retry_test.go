package retry

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"testing/synctest"
	"time"
)

type busy time.Duration

func (busy) Error() string         { return "busy" }
func (b busy) Wait() time.Duration { return time.Duration(b) }

func TestDo(t *testing.T) {
	final := errors.New("final")
	for name, c := range map[string]struct {
		failure        error
		times, tries   int
		want           error
		least, longest time.Duration
	}{
		"a final error":          {final, 9, 1, final, 0, 0},
		"a few failures":         {busy(0), 3, 4, nil, 3 * time.Second, 11 * time.Second},
		"an outage":              {busy(0), 99, maxFailures, busy(0), 15 * time.Second, 47 * time.Second},
		"many asked-for waits":   {busy(5 * time.Second), 20, 21, nil, 100 * time.Second, 100 * time.Second},
		"a wait beyond patience": {busy(time.Hour), 1, 1, busy(time.Hour), 0, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			start, tries := time.Now(), 0
			err := Policy{First: time.Second, Patience: 10 * time.Minute}.Do(t.Context(), func() error {
				tries++
				if tries > c.times {
					return nil
				}
				return c.failure
			})
			if took := time.Since(start); err != c.want || tries != c.tries || took < c.least || took > c.longest {
				t.Errorf("%s: %v after %d tries and %v", name, err, tries, took)
			}
		})
	}
}

func TestAWaitEndsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		err := Policy{First: time.Second, Patience: time.Hour}.Do(ctx, func() error { return busy(time.Minute) })
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Error(err)
		}
	})
}

func TestAfter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for value, want := range map[string]time.Duration{
			"5": 5 * time.Second, "0.25": 250 * time.Millisecond, "0": shortestWait, "99999999999999": longestWait,
			"": time.Minute, "soon": time.Minute, "-1": time.Minute, "NaN": time.Minute,
			time.Now().UTC().Add(time.Hour).Format(http.TimeFormat):  time.Hour,
			time.Now().UTC().Add(-time.Hour).Format(http.TimeFormat): shortestWait,
		} {
			if got := After(http.Header{"Retry-After": {value}}, time.Minute); got != want {
				t.Errorf("%q gives %v, want %v", value, got, want)
			}
		}
	})
}
