// Package parallel spreads a loop over the processors.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// Each calls a worker for every i below n. Every goroutine gets a worker of
// its own from start, which may thus keep scratch memory. It reports progress
// under the label, if there is one, and stops early only when ctx ends.
func Each(ctx context.Context, label string, n int, start func() func(i int)) error {
	done := func(int64) {}
	if label != "" {
		task := progress.Start(ctx, label, int64(n))
		defer task.Done()
		done = task.Add
	}
	workers := min(runtime.GOMAXPROCS(0), n)
	batch := min(max(n/(32*max(workers, 1)), 1), 512)
	var next atomic.Int64
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			work := start()
			for ctx.Err() == nil {
				from := int(next.Add(int64(batch))) - batch
				if from >= n {
					return
				}
				to := min(from+batch, n)
				for i := from; i < to; i++ {
					work(i)
				}
				done(int64(to - from))
			}
		})
	}
	group.Wait()
	return ctx.Err()
}

// Do is Each for a list of jobs. The longest should come first.
func Do(ctx context.Context, label string, jobs []func()) error {
	return Each(ctx, label, len(jobs), func() func(int) { return func(i int) { jobs[i]() } })
}
