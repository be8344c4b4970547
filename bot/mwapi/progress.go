package mwapi

import (
	"context"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// longFetch is the number of requests from which one call shows its progress:
// ten seconds' worth at Wikimedia's pace.
const longFetch = 10 * requestsPerSecond

// A fetchTask is the progress of a call that may take one request or thousands.
// It appears only once the call has proved long.
type fetchTask struct {
	isLong func() bool
	start  func() progress.Task
	task   progress.Task // nil until then
	unsaid int64
}

func (c *Client) startFetch(ctx context.Context, label string, total int) *fetchTask {
	before := c.Requests()
	return &fetchTask{
		isLong: func() bool { return c.Requests()-before >= longFetch },
		start:  func() progress.Task { return progress.Start(ctx, label+" "+c.host, int64(total)) },
	}
}

func (f *fetchTask) add(n int) {
	f.unsaid += int64(n)
	if f.task == nil && f.isLong() {
		f.task = f.start()
	}
	if f.task != nil {
		f.task.Add(f.unsaid)
		f.unsaid = 0
	}
}

func (f *fetchTask) done() {
	if f.task != nil {
		f.task.Done()
	}
}
