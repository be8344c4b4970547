package wikitest

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"sync"
)

// A Proxy stands on loopback before a wiki, to make faults and note requests.
type Proxy struct {
	API string

	wiki  *Wiki
	mu    sync.Mutex
	fault Fault
	seen  []Request
}

// A Request is one that the proxy received.
type Request struct {
	Form   url.Values
	Header http.Header
}

// Action is the request's API action.
func (r Request) Action() string { return r.Form.Get("action") }

// A Fault answers a request in the wiki's place. It may pass the request on
// with forward, which writes the wiki's reply.
type Fault func(w http.ResponseWriter, r Request, forward func(http.ResponseWriter))

// Proxy starts one that makes no faults yet.
func (w *Wiki) Proxy() *Proxy {
	p := &Proxy{wiki: w}
	server := httptest.NewServer(http.HandlerFunc(p.serve))
	w.t.Cleanup(server.Close)
	p.API = server.URL + "/api.php"
	return p
}

// Set makes the fault, which may be nil, answer all later requests.
func (p *Proxy) Set(f Fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fault = f
}

// Requests lists those received since the last call.
func (p *Proxy) Requests() []Request {
	p.mu.Lock()
	defer p.mu.Unlock()
	seen := slices.Clone(p.seen)
	p.seen = nil
	return seen
}

// serve takes one request at a time, as the wiki does.
func (p *Proxy) serve(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // the client is gone
	}
	form, _ := url.ParseQuery(r.URL.RawQuery + "&" + string(body)) // the wiki is the judge of that
	request := Request{form, r.Header}
	forward := func(w http.ResponseWriter) {
		// Not in the request's context: the wiki goes on when a client dies.
		out, err := http.NewRequest(r.Method, p.wiki.URL+r.URL.RequestURI(), bytes.NewReader(body))
		if err != nil {
			panic(err)
		}
		out.Header = r.Header
		response, err := http.DefaultTransport.RoundTrip(out)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		defer response.Body.Close()
		maps.Copy(w.Header(), response.Header)
		w.WriteHeader(response.StatusCode)
		io.Copy(w, response.Body)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.seen = append(p.seen, request)
	if p.fault == nil {
		forward(w)
		return
	}
	p.fault(w, request, forward)
}

// Times limits a fault to the next n requests with an action, or with any for "".
func (f Fault) Times(n int, action string) Fault {
	return func(w http.ResponseWriter, r Request, forward func(http.ResponseWriter)) {
		if n == 0 || action != "" && r.Action() != action {
			forward(w)
			return
		}
		n--
		f(w, r, forward)
	}
}

// Status answers in plain text, as Wikimedia's gateway does.
func Status(code int, retryAfter string) Fault {
	return func(w http.ResponseWriter, _ Request, _ func(http.ResponseWriter)) {
		if retryAfter != "" {
			w.Header().Set("Retry-After", retryAfter)
		}
		http.Error(w, http.StatusText(code), code)
	}
}

// Before does something, and then passes the request on.
func Before(do func(Request)) Fault {
	return func(w http.ResponseWriter, r Request, forward func(http.ResponseWriter)) {
		do(r)
		forward(w)
	}
}

// Cut drops the connection before the wiki has the request.
func Cut() Fault {
	return func(http.ResponseWriter, Request, func(http.ResponseWriter)) { panic(http.ErrAbortHandler) }
}

// LoseReply drops the connection after the wiki has acted.
func LoseReply() Fault {
	return func(_ http.ResponseWriter, _ Request, forward func(http.ResponseWriter)) {
		forward(httptest.NewRecorder())
		panic(http.ErrAbortHandler)
	}
}
