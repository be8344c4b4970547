package web

import (
	"context"
	"io"
	"time"

	"golang.org/x/sync/semaphore"
)

// The limits that docs/web.md states.
const (
	maxTitles = 1_000   // in one match
	maxText   = 2 << 20 // bytes: the largest page that a wiki stores
	maxRed    = 2_000   // titles that one rewrite matches
	maxLinks  = 50_000  // red links that one rewrite reports on
	maxBody   = 8 << 20 // JSON may spend six bytes on a letter of two
	maxBodies = 8 * maxBody
	maxQueue  = 32
	// maxWait is how long a request may stand in the queue.
	maxWait = 10 * time.Second
)

var errBodyTooLarge = tooLarge("a request may have %d MiB", maxBody>>20)

// A meteredBody counts its bytes, as they arrive, against its own limit and that
// of all requests together. So a caller who sends slowly takes up little.
type meteredBody struct {
	io.ReadCloser
	all  *semaphore.Weighted
	read int64
}

func (b *meteredBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	switch {
	case b.read+int64(n) > maxBody:
		return 0, errBodyTooLarge
	case !b.all.TryAcquire(int64(n)):
		return 0, errBusy
	}
	b.read += int64(n)
	return n, err
}

// takeTurn waits until the request may rank.
func (s *Service) takeTurn(ctx context.Context) (done func(), _ error) {
	if !s.queue.TryAcquire(1) {
		return nil, errBusy
	}
	ctx, cancel := context.WithTimeout(ctx, maxWait)
	defer cancel()
	if err := s.rankers.Acquire(ctx, 1); err != nil {
		s.queue.Release(1)
		return nil, errBusy
	}
	return func() {
		s.rankers.Release(1)
		s.queue.Release(1)
	}, nil
}
