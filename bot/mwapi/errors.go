package mwapi

import (
	"errors"
	"fmt"
	"time"
)

var (
	// ErrUnavailable means that the wiki is lagging, read-only, overloaded or
	// out of reach. A later run may succeed.
	ErrUnavailable = errors.New("the wiki is unavailable")
	// ErrLogin means that the wiki does not accept the credentials.
	ErrLogin = errors.New("cannot log in")
	// ErrGuard means that a title lies outside what the client may write.
	ErrGuard = errors.New("refusing to write outside the review pages")
	// ErrConflict means that a page was edited, created or deleted after it
	// was read. Read it again and work the edit out anew.
	ErrConflict = errors.New("the page changed meanwhile")
	// ErrBudget means that the context's request budget is spent.
	ErrBudget = errors.New("the request budget is spent")
)

// An Error is a refusal by the API. Match on Code: Info may be translated.
type Error struct {
	Code string `json:"code"`
	Info string `json:"info"`
	// ReadOnlyReason explains the code "readonly".
	ReadOnlyReason string `json:"readonlyreason"`
}

func (e *Error) Error() string {
	if e.ReadOnlyReason != "" {
		return fmt.Sprintf("%s: %s (%s)", e.Code, e.Info, e.ReadOnlyReason)
	}
	return e.Code + ": " + e.Info
}

// Is sorts the API's codes under this package's errors.
func (e *Error) Is(target error) bool {
	switch e.Code {
	case "editconflict", "articleexists", "pagedeleted", "missingtitle":
		return target == ErrConflict
	case "readonly":
		return target == ErrUnavailable
	case "mwoauth-invalid-authorization", "mwoauth-invalid-authorization-invalid-user":
		return target == ErrLogin
	}
	return false
}

// Code returns the API's code for an error, or "" if it is no refusal.
func Code(err error) string {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}

// A setback is a failure that waiting may cure.
type setback struct {
	error
	wait      time.Duration // asked for by the wiki, or 0
	uncertain bool          // the request may have taken effect
}

func (s *setback) Unwrap() error { return s.error }

func (s *setback) Wait() time.Duration { return s.wait }
