package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"unicode/utf8"
)

// A refusal is an error that the caller is told.
type refusal struct {
	status  int
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (r *refusal) Error() string { return r.Message }

func badRequest(format string, args ...any) error {
	return &refusal{http.StatusBadRequest, "bad-request", fmt.Sprintf(format, args...)}
}

func tooLarge(format string, args ...any) error {
	return &refusal{http.StatusRequestEntityTooLarge, "too-large", fmt.Sprintf(format, args...)}
}

var (
	errBusy        = &refusal{http.StatusTooManyRequests, "busy", "too many requests; try again in a second"}
	errUnavailable = &refusal{http.StatusServiceUnavailable, "unavailable", "the service cannot answer this now"}
)

// healthPath is outside the rate limit, or a busy service would be taken for dead.
const healthPath = "/healthz"

func (s *Service) newRoutes() (*http.ServeMux, error) {
	routes := http.NewServeMux()
	routes.Handle("GET /api/v1/match", endpoint(s, matchQuery, (*view).match))
	routes.Handle("POST /api/v1/match", endpoint(s, jsonBody[matchRequest], (*view).match))
	routes.Handle("POST /api/v1/rewrite", endpoint(s, jsonBody[rewriteRequest], (*view).rewrite))
	routes.Handle("GET /api/v1/wanted", endpoint(s, query, (*view).wanted))
	routes.Handle("GET /api/v1/status", endpoint(s, query, (*view).status))
	routes.Handle("GET "+healthPath, endpoint(s, query, (*view).health))
	return routes, s.addPage(routes)
}

// originsOf gives the origin of a wiki, and that of its mobile site.
func originsOf(api string) []string {
	u, err := url.Parse(api)
	if err != nil {
		return nil
	}
	origins := []string{u.Scheme + "://" + u.Host}
	if language, ok := strings.CutSuffix(u.Host, ".wikipedia.org"); ok {
		origins = append(origins, u.Scheme+"://"+language+".m.wikipedia.org")
	}
	return origins
}

func (s *Service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cache-Control", "no-cache")
	h.Set("Vary", "Origin")
	if origin := r.Header.Get("Origin"); slices.Contains(s.origins, origin) {
		h.Set("Access-Control-Allow-Origin", origin)
	}
	switch {
	case r.URL.Path != healthPath && !s.requests.Allow():
		refuse(w, errBusy)
	case r.Method == http.MethodOptions:
		h.Set("Access-Control-Allow-Methods", "GET, POST")
		h.Set("Access-Control-Allow-Headers", "Content-Type, Api-User-Agent")
		h.Set("Access-Control-Max-Age", "86400")
		w.WriteHeader(http.StatusNoContent)
	default:
		s.routes.ServeHTTP(w, r)
	}
}

// A view is what one request sees.
type view struct {
	*Service
	*snapshot
	*records
}

// endpoint joins the reading of a request to its answer. The snapshot is held
// only in between, so that a slow caller cannot keep old files in use.
func endpoint[In, Out any](
	s *Service, read func(*http.Request) (In, error), answer func(*view, context.Context, In) (Out, error),
) http.HandlerFunc {
	look := func(ctx context.Context, in In) (_ Out, err error) {
		v := &view{s, s.use(), s.records.Load()}
		defer v.users.Done()
		// A mapped file that NFS has lost fails one request, and not the process.
		defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
		defer func() {
			if crash := recover(); crash != nil {
				fault, _ := crash.(runtime.Error) // any other value might hold the caller's text
				slog.ErrorContext(ctx, "a request failed", "cause", fault, "stack", string(debug.Stack()))
				err = errUnavailable
			}
		}()
		return answer(v, ctx, in)
	}
	return func(w http.ResponseWriter, r *http.Request) {
		body := &meteredBody{ReadCloser: r.Body, all: s.bodies}
		defer func() { s.bodies.Release(body.read) }()
		r.Body = body
		in, err := read(r)
		if err != nil {
			refuse(w, err)
			return
		}
		out, err := look(r.Context(), in)
		if err != nil {
			refuse(w, err)
			return
		}
		reply(w, http.StatusOK, out)
	}
}

func query(r *http.Request) (url.Values, error) {
	values, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return nil, badRequest("the query is not URL-encoded: %v", err)
	}
	return values, nil
}

func jsonBody[In any](r *http.Request) (in In, _ error) {
	if r.ContentLength > maxBody {
		return in, errBodyTooLarge
	}
	body, err := io.ReadAll(r.Body)
	if err == errBodyTooLarge || err == errBusy {
		return in, err
	} else if err != nil {
		return in, badRequest("the request was cut short")
	}
	// The decoder would put U+FFFD in place of the bad bytes, and so spoil a draft.
	if !utf8.Valid(body) {
		return in, badRequest("the request is not UTF-8")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&in); err != nil {
		return in, badRequest("the request is not the JSON that /api/v1/openapi.json describes: %v", err)
	}
	return in, nil
}

func refuse(w http.ResponseWriter, err error) {
	r, told := errors.AsType[*refusal](err)
	if !told {
		r = errUnavailable
	}
	if r == errBusy {
		w.Header().Set("Retry-After", "1")
	}
	reply(w, r.status, map[string]*refusal{"error": r})
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only if the caller has gone
}
