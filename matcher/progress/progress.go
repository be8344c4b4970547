// Package progress lets long work say how far it is, without knowing who
// listens. The listener travels in the context; with none, reports vanish.
package progress

import (
	"context"
	"io"
)

// A Task is one stage of work. Add is safe for concurrent use, and should be
// called per batch, not per row.
type Task interface {
	Add(n int64)
	Done()
}

// A Listener opens a task. The total is in bytes or items, and 0 if unknown.
type Listener func(label string, total int64) Task

type key struct{}

// With returns a context whose tasks go to the listener, or nowhere if it is nil.
func With(ctx context.Context, listen Listener) context.Context {
	return context.WithValue(ctx, key{}, listen)
}

// Start opens a task.
func Start(ctx context.Context, label string, total int64) Task {
	if listen, ok := ctx.Value(key{}).(Listener); ok && listen != nil {
		return listen(label, total)
	}
	return silent{}
}

// Writer adds the number of bytes written to a task, and drops them.
func Writer(task Task) io.Writer { return meter{task} }

type meter struct{ Task }

func (m meter) Write(p []byte) (int, error) {
	m.Add(int64(len(p)))
	return len(p), nil
}

type silent struct{}

func (silent) Add(int64) {}
func (silent) Done()     {}
