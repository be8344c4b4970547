package mwapi

import (
	"context"
	"fmt"
	"slices"
)

// A Secret is a string that prints, logs and encodes as asterisks.
type Secret string

func (Secret) String() string                 { return "***" }
func (s Secret) GoString() string             { return s.String() }
func (s Secret) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Credentials are a bot password, an OAuth 2 owner-only token, or nothing, for
// a client that only reads.
type Credentials struct {
	Username string // "Account@name of the bot password"
	Password Secret
	Token    Secret // wins over the password
}

// Present reports whether there is anything to log in with.
func (c Credentials) Present() bool { return c.Token != "" || c.Password != "" }

type session struct {
	user User // nameless without credentials
	csrf string
}

// Me logs in if need be, and describes the account. Its name is empty for a
// client without credentials.
func (c *Client) Me(ctx context.Context) (me User, err error) {
	err = c.persist(ctx, func(s *session) error {
		me = s.user
		return nil
	})
	return me, err
}

// How many values a request may name, without the right apihighlimits and with it.
const usualBatch, highBatch = 50, 500

// BatchSize is how many titles or ids the wiki takes in one request.
func (c *Client) BatchSize(ctx context.Context) (int, error) {
	me, err := c.Me(ctx)
	if slices.Contains(me.Rights, "apihighlimits") {
		return highBatch, err
	}
	return usualBatch, err
}

func (c *Client) currentSession(ctx context.Context) (*session, error) {
	c.login.Lock()
	defer c.login.Unlock()
	if c.session != nil {
		return c.session, nil
	}
	s, err := c.newSession(ctx)
	c.session = s
	return s, err
}

func (c *Client) dropSession(lost *session) {
	c.login.Lock()
	defer c.login.Unlock()
	if c.session == lost {
		c.session = nil
	}
}

func (c *Client) newSession(ctx context.Context) (*session, error) {
	if !c.options.Credentials.Present() {
		return &session{}, nil
	}
	// The cookies may still be good, and a wiki refuses to log in over them.
	if c.options.Token != "" || c.Requests() > 0 {
		s, err := c.identify(ctx)
		if c.options.Token != "" || !sessionLost(err) {
			return s, err
		}
	}
	if err := c.sendPassword(ctx); err != nil {
		return nil, err
	}
	return c.identify(ctx)
}

// identify asks who the wiki takes us for.
func (c *Client) identify(ctx context.Context) (*session, error) {
	var reply struct {
		Query struct {
			UserInfo User
			Tokens   struct{ CSRFToken string }
		}
	}
	params := Params{
		"action": "query", "meta": "userinfo|tokens", "uiprop": "groups|rights|blockinfo", "assert": "user",
	}
	if err := c.send(ctx, nil, params, &reply); err != nil {
		return nil, err
	}
	return &session{reply.Query.UserInfo, reply.Query.Tokens.CSRFToken}, nil
}

func (c *Client) sendPassword(ctx context.Context) error {
	var reply struct {
		Query struct{ Tokens struct{ LoginToken string } }
		Login struct{ Result, Reason string }
	}
	if err := c.send(ctx, nil, Params{"action": "query", "meta": "tokens", "type": "login"}, &reply); err != nil {
		return err
	}
	err := c.send(ctx, nil, Params{
		"action": "login", "lgname": c.options.Username,
		"lgpassword": string(c.options.Password), "lgtoken": reply.Query.Tokens.LoginToken,
	}, &reply)
	if err == nil && reply.Login.Result != "Success" {
		return fmt.Errorf("%w as %s: %s: %s", ErrLogin, c.options.Username, reply.Login.Result, reply.Login.Reason)
	}
	return err
}

func sessionLost(err error) bool {
	switch Code(err) {
	case "assertuserfailed", "assertbotfailed", "assertnameduserfailed", "badtoken", "notloggedin":
		return true
	}
	return false
}
