package mwapi

import (
	"context"
	"sync/atomic"
)

type budgetKey struct{}

type budget struct {
	left  atomic.Int64
	outer *budget
}

// WithBudget returns a context in which all clients together send at most n
// requests, and then fail with [ErrBudget]. An outer budget still applies.
func WithBudget(ctx context.Context, n int) context.Context {
	b := &budget{}
	b.outer, _ = ctx.Value(budgetKey{}).(*budget)
	b.left.Store(int64(n))
	return context.WithValue(ctx, budgetKey{}, b)
}

func spend(ctx context.Context) error {
	for b, _ := ctx.Value(budgetKey{}).(*budget); b != nil; b = b.outer {
		if b.left.Add(-1) < 0 {
			return ErrBudget
		}
	}
	return nil
}
