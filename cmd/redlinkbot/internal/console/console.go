// Package console shows logs and progress: bars and short lines on a terminal,
// and structured log lines elsewhere. A task that ends quickly shows nothing.
package console

import (
	"fmt"
	"io"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

const (
	barInterval = 250 * time.Millisecond
	logInterval = 30 * time.Second
	shortTask   = 2 * time.Second
	clearLine   = "\r\x1b[K"
)

// Options say how much is shown, and in which form.
type Options struct{ Verbose, Quiet, JSON bool }

// Start directs the default logger to out, and returns the listener for tasks.
func Start(out *os.File, o Options) progress.Listener {
	terminal := term.IsTerminal(int(out.Fd())) && os.Getenv("TERM") != "dumb" && !o.JSON
	s := &screen{out: out, bars: terminal && !o.Quiet}
	slog.SetDefault(slog.New(o.handler(s, terminal)))
	return s.start
}

func (o Options) handler(out io.Writer, terminal bool) slog.Handler {
	options := &slog.HandlerOptions{Level: slog.LevelInfo}
	switch {
	case o.Verbose:
		options.Level = slog.LevelDebug
	case o.Quiet:
		options.Level = slog.LevelWarn
	}
	if terminal {
		options.ReplaceAttr = func(_ []string, a slog.Attr) slog.Attr {
			if a.Key == slog.TimeKey && a.Value.Kind() == slog.KindTime {
				return slog.String(a.Key, a.Value.Time().Format(time.TimeOnly))
			}
			return a
		}
	}
	if o.JSON {
		return slog.NewJSONHandler(out, options)
	}
	return slog.NewTextHandler(out, options)
}

// A screen shares its last line between log lines and the bar of one task.
type screen struct {
	out   io.Writer
	bars  bool
	mu    sync.Mutex
	shown *task
}

// Write puts a log line where the bar was. The bar returns at its next tick.
func (s *screen) Write(line []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.shown != nil {
		fmt.Fprint(s.out, clearLine)
	}
	return s.out.Write(line)
}

type task struct {
	screen  *screen
	label   string
	total   int64
	started time.Time
	count   atomic.Int64
	done    chan struct{}
	finish  sync.Once
	bar     *progressbar.ProgressBar
}

func (s *screen) start(label string, total int64) progress.Task {
	t := &task{screen: s, label: label, total: total, started: time.Now(), done: make(chan struct{})}
	interval, show := logInterval, t.log
	if s.bars {
		t.bar = newBar(label, total)
		interval, show = barInterval, t.draw
	}
	go func() {
		for {
			select {
			case <-t.done:
				return
			case <-time.After(interval):
				show()
			}
		}
	}()
	return t
}

// newBar returns a bar that is only rendered, so the screen alone writes.
func newBar(label string, total int64) *progressbar.ProgressBar {
	if total == 0 {
		total = -1 // a spinner
	}
	return progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(io.Discard), progressbar.OptionSetDescription(fmt.Sprintf("%.40s", label)),
		progressbar.OptionSetWidth(20), progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionSetElapsedTime(true))
}

func (t *task) Add(n int64) { t.count.Add(n) }

func (t *task) log() {
	attrs := []any{"task", t.label}
	if done := t.count.Load(); done > 0 || t.total > 0 {
		attrs = append(attrs, "done", done)
	}
	if t.total > 0 {
		attrs = append(attrs, "percent", min(100, 100*t.count.Load()/t.total))
	}
	slog.Info("working", attrs...)
}

func (t *task) draw() {
	s := t.screen
	s.mu.Lock()
	defer s.mu.Unlock()
	select {
	case <-t.done:
		return
	default:
	}
	// The newest task is the most particular one.
	if s.shown == nil || s.shown.started.Before(t.started) {
		s.shown = t
	}
	if s.shown == t {
		_ = t.bar.Set64(t.count.Load()) // fails only past the total, where the bar is full
		fmt.Fprint(s.out, clearLine, t.bar.String())
	}
}

func (t *task) Done() {
	t.finish.Do(func() {
		close(t.done)
		s := t.screen
		s.mu.Lock()
		if s.shown == t {
			fmt.Fprint(s.out, clearLine)
			s.shown = nil
		}
		s.mu.Unlock()
		log, took := slog.Info, time.Since(t.started)
		if took < shortTask {
			log = slog.Debug
		}
		log("finished", "task", t.label, "took", took.Round(100*time.Millisecond))
	})
}
