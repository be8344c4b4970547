package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// A Change is saved whole or not at all.
type Change struct {
	Proposals []*proposal.Proposal // one with no ID is given the next
	Decisions []proposal.Decision
	Edits     []proposal.Edit
	Skips     map[proposal.Key]time.Time // until when
	Settings  map[string]any             // each is kept as JSON
}

// Save makes a change.
func (s *Store) Save(ctx context.Context, change Change) error {
	return s.wrap(s.transact(ctx, func(tx *sql.Tx) error {
		w := writer{ctx: ctx, tx: tx}
		for _, p := range change.Proposals {
			w.proposal(p)
		}
		for _, d := range change.Decisions {
			w.put("decisions", w.next("decisions"), d.Proposal, string(d.Verdict), d.Correction, d.Reason, d.User, d.Revision, d.Time.Unix())
		}
		for _, e := range change.Edits {
			w.put("edits", e.Proposal, e.Revision, e.Article, e.User, e.Time.Unix())
		}
		for key, until := range change.Skips {
			w.put("skips", kindOf(key), key.Title, until.Unix())
		}
		for name, value := range change.Settings {
			w.put("settings", name, w.json(value))
		}
		return w.err
	}))
}

// Set keeps a small value under a name, as JSON.
func (s *Store) Set(ctx context.Context, name string, value any) error {
	return s.Save(ctx, Change{Settings: map[string]any{name: value}})
}

// Prune forgets the skips that have run out.
func (s *Store) Prune(ctx context.Context, now time.Time) error {
	_, err := s.db.ExecContext(ctx, "DELETE FROM skips WHERE retry <= ?", now.Unix())
	return s.wrap(err)
}

// A writer does nothing after its first error.
type writer struct {
	ctx context.Context
	tx  *sql.Tx
	err error
}

func (w *writer) put(table string, values ...any) {
	if w.err == nil {
		_, w.err = w.tx.ExecContext(w.ctx, "REPLACE INTO "+table+" VALUES (?"+strings.Repeat(", ?", len(values)-1)+")", values...)
	}
}

func (w *writer) next(table string) (id int64) {
	if w.err == nil {
		w.err = w.tx.QueryRowContext(w.ctx, "SELECT COALESCE(MAX(id), 0) + 1 FROM "+table).Scan(&id)
	}
	return id
}

func (w *writer) json(value any) string {
	var data []byte
	if w.err == nil {
		data, w.err = json.Marshal(value)
	}
	return string(data)
}

func (w *writer) proposal(p *proposal.Proposal) {
	if p.ID == 0 {
		p.ID = w.next("proposals")
	}
	var correction string
	var retry int64
	if p.Target() != p.Match {
		correction = p.Target()
	}
	if !p.Retry.IsZero() {
		retry = p.Retry.Unix()
	}
	w.put("proposals", p.ID, string(p.Kind), p.Title, p.Match, correction, string(p.Status), p.Archive, p.Settled, retry, w.json(p))
}
