// Package mwapi is a small typed client for the MediaWiki Action API.
//
// A [Client] sends one request at a time, at a rate within Wikimedia's robot
// policy. It logs in when first used and again when the session is lost. Reads
// are batched, continued, and retried through lag, rate limits and outages
// until its patience ends with [ErrUnavailable].
//
// Writes are guarded: a new client refuses every title until [Client.Permit]
// names the review pages. An edit whose reply is lost is looked up in the
// page's history before it is sent again.
package mwapi

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const (
	defaultPatience     = 10 * time.Minute
	defaultEditInterval = 10 * time.Second
	defaultTimeout      = 2 * time.Minute
	// Wikimedia's gateway allows a new account 200 requests a minute.
	requestsPerSecond = 3
)

// Options set up a client. URL and UserAgent are required.
type Options struct {
	URL       string // of api.php
	UserAgent string // must hold the operator's contact
	Credentials
	// MaxLag is the replica lag, in seconds, from which the wiki should ask us
	// to wait. Zero does not ask.
	MaxLag int
	// Patience bounds the waiting for one request. The default is ten minutes.
	Patience time.Duration
	// Timeout bounds one attempt. The default is two minutes.
	Timeout time.Duration
	// EditInterval is the least time between edits. The default is ten
	// seconds, and none on loopback.
	EditInterval time.Duration
}

// A Client talks to one wiki. It is safe for concurrent use once its write
// guard is set up.
type Client struct {
	options   Options
	host      string
	loopback  bool
	firstWait time.Duration // after a failure
	http      *http.Client
	reads     *rate.Limiter
	edits     *rate.Limiter
	requests  atomic.Int64
	guard     guard

	wire      sync.Mutex // held during a request
	restUntil time.Time  // set by a slow request

	login   sync.Mutex
	session *session

	siteOnce sync.Mutex
	site     *Siteinfo
}

// New returns a client. It sends nothing yet.
func New(o Options) (*Client, error) {
	address, err := url.Parse(o.URL)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, fmt.Errorf("%q is not the http(s) address of a wiki's api.php", o.URL)
	}
	if o.UserAgent == "" {
		return nil, fmt.Errorf("%s: a User-Agent with the operator's contact is required", address.Host)
	}
	loopback := address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback()
	if o.Credentials.Present() && address.Scheme == "http" && !loopback {
		return nil, fmt.Errorf("%s: credentials are only sent over https", o.URL)
	}
	jar, err := cookiejar.New(nil)
	if err != nil {
		return nil, err
	}
	o.Patience = cmp.Or(o.Patience, defaultPatience)
	readRate, firstWait := rate.Inf, 20*time.Millisecond
	if !loopback {
		readRate, firstWait = requestsPerSecond, time.Second
		o.EditInterval = cmp.Or(o.EditInterval, defaultEditInterval)
	}
	return &Client{
		options:   o,
		host:      address.Host,
		loopback:  loopback,
		firstWait: firstWait,
		reads:     rate.NewLimiter(readRate, 1),
		edits:     rate.NewLimiter(rate.Every(o.EditInterval), 1),
		http: &http.Client{
			Jar:     jar,
			Timeout: cmp.Or(o.Timeout, defaultTimeout),
			// A redirect would drop a POST's body, or hand it to another host.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}, nil
}

// Requests counts the HTTP requests sent so far, retries included.
func (c *Client) Requests() int { return int(c.requests.Load()) }
