package bot

import (
	"context"
	"log/slog"
	"time"

	"github.com/robfig/cron/v3"
)

// Serve runs the job until the context ends, and at once if now is set. The
// times that pass during a run are skipped, so runs never overlap or pile up.
// A run that fails is logged, and the next takes up its work.
func Serve(ctx context.Context, times cron.Schedule, now bool, job func(context.Context) error) {
	for ; now || wait(ctx, times.Next(time.Now())); now = false {
		if err := job(ctx); ctx.Err() != nil {
			return
		} else if err != nil {
			slog.ErrorContext(ctx, "the run failed", "cause", err)
		}
	}
}

// wait looks at the clock each minute, since a timer stands still while the
// machine sleeps.
func wait(ctx context.Context, until time.Time) bool {
	slog.InfoContext(ctx, "waiting for the next run", "at", until.Format(time.RFC3339))
	for until = until.Round(0); time.Now().Before(until); {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(min(time.Until(until), time.Minute)):
		}
	}
	return true
}
