// Package progress lets long work say how far it is, without knowing who
// listens. The listener travels in the context; with none, reports vanish.
package progress

import "context"

// A Task is one stage of work. Add is safe for concurrent use, and should be
// called per batch, not per row.
type Task interface {
	Add(n int64)
	Done()
}

// A Listener opens a task. The total is in bytes or items, and 0 if unknown.
type Listener func(label string, total int64) Task

type key struct{}

// With returns a context whose tasks go to the listener.
func With(ctx context.Context, listen Listener) context.Context {
	return context.WithValue(ctx, key{}, listen)
}

// Start opens a task.
func Start(ctx context.Context, label string, total int64) Task {
	if listen, ok := ctx.Value(key{}).(Listener); ok {
		return listen(label, total)
	}
	return silent{}
}

type silent struct{}

func (silent) Add(int64) {}
func (silent) Done()     {}
