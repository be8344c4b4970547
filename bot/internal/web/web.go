// Package web is a read-only service on a data folder: a JSON API, which
// static/openapi.json describes, and a page for people that is built on it.
//
// Requests are answered from a snapshot of the index and from the editors'
// latest verdicts. Both are replaced in the background when the folder or the
// store changes, and an old snapshot is closed when its last request ends.
//
// The stored answers serve the titles that the index knows. Anything else is
// ranked, which costs far more, so only as many requests rank at once as there
// are processors, and a short queue waits. Past any limit, a request is refused
// at once. Nothing about a request is ever logged.
package web

import (
	"context"
	"errors"
	"io"
	"log"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// Limits of time and of the size of headers.
const (
	headerTimeout   = 10 * time.Second
	readTimeout     = 30 * time.Second
	writeTimeout    = time.Minute
	idleTimeout     = time.Minute
	shutdownTimeout = 5 * time.Second
	// maxHeaderBytes has room for a query of maxTitles usual titles.
	maxHeaderBytes = 256 << 10
)

// Options are all optional.
type Options struct {
	// Poll is how often the data folder and the store are looked at. The default is a second.
	Poll time.Duration
}

// A Service is an [http.Handler].
type Service struct {
	config    *config.Config
	profile   *profile.Profile
	words     *message.Catalog
	language  string     // of the target wiki
	originals *originals // nil if the target wiki is not to be asked
	origins   []string   // that may call the API from a browser
	routes    *http.ServeMux

	requests *rate.Limiter
	bodies   *semaphore.Weighted // bytes of the requests being answered
	queue    *semaphore.Weighted // requests that rank, or wait to
	rankers  *semaphore.Weighted

	mu       sync.Mutex
	snapshot *snapshot
	records  atomic.Pointer[records]

	stop       context.CancelFunc
	background sync.WaitGroup
}

// Open reads the config's data folder, which must have an index and a model.
func Open(ctx context.Context, c *config.Config, o Options) (_ *Service, err error) {
	s := &Service{
		config: c, language: wikitext.WikiLanguage(c.Target.Name), origins: originsOf(c.Source.URL()),
		requests: rate.NewLimiter(rate.Limit(c.Web.RequestsPerSecond), c.Web.RequestsPerSecond),
		bodies:   semaphore.NewWeighted(maxBodies),
		queue:    semaphore.NewWeighted(maxQueue),
		rankers:  semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0))),
	}
	if s.profile, err = c.BuiltinProfile(); err != nil {
		return nil, err
	}
	if s.words, err = c.Messages(); err != nil {
		return nil, err
	}
	if s.originals, err = newOriginals(c); err != nil {
		return nil, err
	}
	if s.routes, err = s.newRoutes(); err != nil {
		return nil, err
	}
	if err := s.refreshRecords(ctx); err != nil {
		return nil, err
	}
	if s.snapshot, err = openSnapshot(ctx, c); err != nil {
		return nil, err
	}
	ctx, s.stop = context.WithCancel(ctx)
	s.poll(ctx, o.Poll, "the editors' decisions and the wanted lists", s.refreshRecords)
	s.poll(ctx, o.Poll, "the index", s.refreshSnapshot)
	return s, nil
}

// Close releases the data folder, once no request uses it.
func (s *Service) Close() error {
	s.stop()
	s.background.Wait()
	return s.swap(nil).close()
}

// Serve answers requests until the context ends, and then lets those in hand finish.
func (s *Service) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s, MaxHeaderBytes: maxHeaderBytes,
		ReadHeaderTimeout: headerTimeout, ReadTimeout: readTimeout,
		WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
		ErrorLog: log.New(io.Discard, "", 0), // its messages name visitors' addresses
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// poll calls refresh until the context ends. After a failure it waits longer,
// and the service goes on with what it has.
func (s *Service) poll(ctx context.Context, every time.Duration, what string, refresh func(context.Context) error) {
	const afterFailure = 30 // intervals
	if every == 0 {
		every = time.Second
	}
	s.background.Go(func() {
		for wait := every; ; {
			select {
			case <-ctx.Done():
				return
			case <-time.After(wait):
			}
			wait = every
			if err := refresh(ctx); err != nil && ctx.Err() == nil {
				slog.WarnContext(ctx, "going on with what was last read", "of", what, "cause", err)
				wait *= afterFailure
			}
		}
	})
}
