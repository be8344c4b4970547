package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
)

const version = 2

type tableSchema struct {
	name    string
	since   int // the schema that it came with
	columns string
}

// The columns of each table. KEY is a short text and LONG one of any length,
// both compared byte by byte, as MediaWiki compares titles.
var tables = []tableSchema{
	{"proposals", 1, `id BIGINT PRIMARY KEY, kind {KEY}, title {KEY}, target {KEY}, correction {KEY},
		status {KEY}, archive BIGINT NOT NULL, settled BIGINT NOT NULL, retry BIGINT NOT NULL, data {LONG}`},
	{"decisions", 1, `id BIGINT PRIMARY KEY, proposal BIGINT NOT NULL, verdict {KEY}, correction {KEY},
		reason {LONG}, editor {KEY}, revision BIGINT NOT NULL, made BIGINT NOT NULL`},
	{"edits", 1, `proposal BIGINT NOT NULL, revision BIGINT NOT NULL, article {KEY}, editor {KEY},
		made BIGINT NOT NULL, PRIMARY KEY (proposal, revision)`},
	{"skips", 1, `kind {KEY}, title {KEY}, retry BIGINT NOT NULL, PRIMARY KEY (kind, title)`},
	{"items", 2, `batch BIGINT NOT NULL, place BIGINT NOT NULL, kind {KEY}, title {KEY}, state {KEY}, data {LONG},
		PRIMARY KEY (batch, place)`},
	{"settings", 1, `name {KEY}, value {LONG}, PRIMARY KEY (name)`},
}

// addedColumns came to the table of proposals with schema 2.
var addedColumns = []string{
	"subject {KEY} DEFAULT ''", "batch BIGINT NOT NULL DEFAULT 0", "sample BIGINT NOT NULL DEFAULT 0",
}

var indexes = []struct{ table, column string }{
	{"proposals", "settled"}, {"proposals", "title"}, {"proposals", "archive"}, {"proposals", "batch"},
	{"proposals", "kind"}, {"decisions", "proposal"}, {"edits", "made"}, {"edits", "revision"},
}

var (
	sqliteTypes  = strings.NewReplacer("{KEY}", "TEXT NOT NULL", "{LONG}", "TEXT NOT NULL")
	mariaDBTypes = strings.NewReplacer("{KEY}", "VARBINARY(512) NOT NULL", "{LONG}", "LONGBLOB NOT NULL")
)

// readVersion notes the schema's number, which is 0 for an empty database.
func (s *Store) readVersion(ctx context.Context) error {
	if err := s.db.PingContext(ctx); err != nil {
		return err
	}
	err := s.db.QueryRowContext(ctx, "SELECT COALESCE(MAX(number), 0) FROM version").Scan(&s.version)
	if err != nil && !missingTable.MatchString(err.Error()) {
		return err
	}
	if s.version > version {
		return fmt.Errorf("its schema is version %d, and this release knows only %d: upgrade redlinkbot",
			s.version, version)
	}
	return nil
}

var missingTable = regexp.MustCompile(`no such table|^Error 1146 `)

// migrate makes or upgrades the tables. Each step can be repeated, and the
// version is written last, so one that was cut short is taken up again.
func (s *Store) migrate(ctx context.Context) error {
	if s.version == version {
		return nil
	}
	if err := s.write(ctx, func(w *writer) { makeTables(w, s.types) }); err != nil {
		return err
	}
	s.version = version
	return s.upgradeRows(ctx)
}

// upgradeRows stores the proposals of schema 1 in today's form.
func (s *Store) upgradeRows(ctx context.Context) error {
	var old []*proposal.Proposal
	err := s.each(ctx, func(row *sql.Rows) error {
		var data []byte
		if err := row.Scan(&data); err != nil {
			return err
		}
		p, err := fromSchema1(data)
		old = append(old, p)
		return err
	}, "SELECT data FROM proposals")
	if err != nil {
		return err
	}
	return s.write(ctx, func(w *writer) {
		w.update(proposal.Update{Proposals: old})
		w.put("version", version)
	})
}

func makeTables(w *writer, types *strings.Replacer) {
	w.exec("CREATE TABLE IF NOT EXISTS version (number BIGINT PRIMARY KEY)")
	for _, table := range tables {
		w.exec("CREATE TABLE IF NOT EXISTS " + table.name + " (" + types.Replace(table.columns) + ")")
	}
	for _, column := range addedColumns {
		name, _, _ := strings.Cut(column, " ")
		if _, err := w.tx.ExecContext(w.ctx, "UPDATE proposals SET "+name+" = "+name+" WHERE id < 0"); err != nil {
			w.exec("ALTER TABLE proposals ADD COLUMN " + types.Replace(column))
		}
	}
	for _, index := range indexes {
		w.exec("CREATE INDEX IF NOT EXISTS by_" + index.column + " ON " + index.table + " (" + index.column + ")")
	}
}

// fromSchema1 reads a proposal as the first release stored it.
func fromSchema1(data []byte) (*proposal.Proposal, error) {
	p := new(proposal.Proposal)
	var old struct{ Decision struct{ Except []string } }
	if err := json.Unmarshal(data, p); err != nil {
		return nil, err
	}
	if err := json.Unmarshal(data, &old); err != nil {
		return nil, err
	}
	for _, title := range old.Decision.Except {
		if a := p.Article(title); a != nil {
			a.Spared = proposal.StruckOut
		}
	}
	for i, a := range p.Articles {
		p.Articles[i].Final = a.Edited
	}
	switch p.Status {
	case proposal.Rejected:
		p.Object(p.Decision.User)
	case proposal.Reverted:
		if a := p.Article(p.Decision.Reason); a != nil {
			a.Spared = proposal.TakenBack
		}
	}
	if n := p.Note; n != nil && n.Cause == "unclear" {
		n.Cause = proposal.Discussion
		p.Remarks = p.Remarks.With(proposal.Remark{User: n.User, Revision: n.Revision, Text: n.Text, Trusted: true})
	} else if n != nil && n.Cause == "voided" {
		n.Cause = proposal.Changed
	}
	return p, nil
}
