package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

// Save makes an update, whole or not at all.
func (s *Store) Save(ctx context.Context, u proposal.Update) error {
	return s.write(ctx, func(w *writer) { w.update(u) })
}

func (s *Store) write(ctx context.Context, fill func(*writer)) error {
	return s.wrap(s.transact(ctx, func(tx *sql.Tx) error {
		w := &writer{ctx: ctx, tx: tx}
		fill(w)
		return w.err
	}))
}

func (w *writer) update(u proposal.Update) {
	for _, p := range u.Proposals {
		w.proposal(p)
	}
	for _, d := range u.Decisions {
		w.decision(d)
	}
	for _, e := range u.Edits {
		w.put("edits", e.Proposal, e.Revision, e.Article, e.User, e.Time.Unix())
	}
	for key, until := range u.Skips {
		w.put("skips", string(key.Queue), key.Title, until.Unix())
	}
	for name, value := range u.Settings {
		if value == nil {
			w.exec("DELETE FROM settings WHERE name = ?", name)
		} else {
			w.put("settings", name, w.json(value))
		}
	}
}

func (w *writer) decision(d proposal.Decision) {
	w.put("decisions", w.next("decisions"),
		d.Proposal, string(d.Verdict), d.Correction, d.Reason, d.User, d.Revision, d.Time.Unix())
}

// Rebuild makes an update after removing some proposals, with their decisions and
// edits, and the settings whose names start with some prefixes.
func (s *Store) Rebuild(ctx context.Context, remove []int64, prefixes []string, u proposal.Update) error {
	return s.write(ctx, func(w *writer) {
		for _, id := range remove {
			w.exec("DELETE FROM proposals WHERE id = ?", id)
			w.exec("DELETE FROM decisions WHERE proposal = ?", id)
			w.exec("DELETE FROM edits WHERE proposal = ?", id)
		}
		for _, prefix := range prefixes {
			w.exec("DELETE FROM settings WHERE name LIKE ?", prefix+"%")
		}
		w.update(u)
	})
}

// Set keeps a small value under a name, as JSON.
func (s *Store) Set(ctx context.Context, name string, value any) error {
	return s.Save(ctx, proposal.Update{Settings: map[string]any{name: value}})
}

// Prune forgets the skips that have run out.
func (s *Store) Prune(ctx context.Context, now time.Time) error {
	_, err := s.db.ExecContext(ctx, "DELETE FROM skips WHERE retry <= ?", now.Unix())
	return s.wrap(err)
}

// A writer does nothing after its first error.
type writer struct {
	ctx      context.Context
	tx       *sql.Tx
	prepared map[string]*sql.Stmt // they end with the transaction
	err      error
}

func (w *writer) exec(statement string, values ...any) {
	if w.err == nil {
		_, w.err = w.tx.ExecContext(w.ctx, statement, values...)
	}
}

func (w *writer) put(table string, values ...any) {
	statement := w.prepare("REPLACE INTO " + table + " VALUES (?" + strings.Repeat(", ?", len(values)-1) + ")")
	if w.err == nil {
		_, w.err = statement.ExecContext(w.ctx, values...)
	}
}

func (w *writer) next(table string) (id int64) {
	statement := w.prepare("SELECT COALESCE(MAX(id), 0) + 1 FROM " + table)
	if w.err == nil {
		w.err = statement.QueryRowContext(w.ctx).Scan(&id)
	}
	return id
}

// prepare parses a statement once for all the rows that it serves.
func (w *writer) prepare(query string) *sql.Stmt {
	if w.prepared == nil {
		w.prepared = map[string]*sql.Stmt{}
	}
	if w.prepared[query] == nil && w.err == nil {
		w.prepared[query], w.err = w.tx.PrepareContext(w.ctx, query)
	}
	return w.prepared[query]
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
	w.put("proposals", p.ID, string(p.Kind), p.Title, p.Match, correction, string(p.Status),
		p.Archive, p.Settled, retry, w.json(p), p.Subject, p.Batch, p.Sample)
}
