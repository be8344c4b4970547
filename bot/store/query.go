package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// Get reads the value kept under a name. With none, value stays as it is.
func (s *Store) Get(ctx context.Context, name string, value any) error {
	return s.each(ctx, func(row *sql.Rows) error { return scanJSON(row, value) },
		"SELECT value FROM settings WHERE name = ?", name)
}

func scanJSON(row *sql.Rows, value any) error {
	var data []byte
	if err := row.Scan(&data); err != nil {
		return err
	}
	return json.Unmarshal(data, value)
}

// Live returns the proposals that are not settled, oldest first.
func (s *Store) Live(ctx context.Context) ([]*proposal.Proposal, error) {
	return s.proposals(ctx, "settled = 0")
}

// Archive returns the proposals of one archive page.
func (s *Store) Archive(ctx context.Context, number int) ([]*proposal.Proposal, error) {
	return s.proposals(ctx, "archive = ?", number)
}

// About returns every proposal ever made for a title.
func (s *Store) About(ctx context.Context, title string) ([]*proposal.Proposal, error) {
	return s.proposals(ctx, "title = ?", title)
}

func (s *Store) proposals(ctx context.Context, where string, args ...any) (found []*proposal.Proposal, err error) {
	err = s.each(ctx, func(row *sql.Rows) error {
		found = append(found, new(proposal.Proposal))
		return scanJSON(row, found[len(found)-1])
	}, "SELECT data FROM proposals WHERE "+where+" ORDER BY id", args...)
	return found, err
}

// LastArchive returns the newest archive's number, or 0, and its length.
func (s *Store) LastArchive(ctx context.Context) (number, rows int, err error) {
	err = s.each(ctx, func(row *sql.Rows) error { return row.Scan(&number, &rows) },
		"SELECT archive, COUNT(*) FROM proposals WHERE archive > 0 GROUP BY archive ORDER BY archive DESC LIMIT 1")
	return number, rows, err
}

func kindOf(key proposal.Key) string {
	if key.Connect {
		return string(answer.Connect)
	}
	return string(answer.Template)
}

// Known returns the titles that must not be proposed at this time: those that
// are on a review page, were rejected or reverted, or are resting.
func (s *Store) Known(ctx context.Context, now time.Time) (map[proposal.Key]bool, error) {
	known := map[proposal.Key]bool{}
	return known, s.each(ctx, func(row *sql.Rows) error {
		var kind, title string
		err := row.Scan(&kind, &title)
		known[proposal.KeyOf(answer.Kind(kind), title)] = true
		return err
	}, `SELECT kind, title FROM proposals WHERE archive = 0 OR retry = 0 OR retry > ?
		UNION ALL SELECT kind, title FROM skips WHERE retry > ?`, now.Unix(), now.Unix())
}

// Tally counts all proposals by status, and the approved ones that an editor
// had to correct.
func (s *Store) Tally(ctx context.Context) (tally proposal.Tally, corrected int, err error) {
	tally = proposal.Tally{}
	err = s.each(ctx, func(row *sql.Rows) error {
		var status proposal.Status
		var count, corrections int
		err := row.Scan(&status, &count, &corrections)
		tally[status] = count
		if status == proposal.Approved || status == proposal.Done {
			corrected += corrections
		}
		return err
	}, "SELECT status, COUNT(*), COUNT(NULLIF(correction, '')) FROM proposals GROUP BY status")
	return tally, corrected, err
}

// Verdicts returns what editors have taught about matches in the target wiki.
// A correction teaches two things. A mended link names no foreign article, and
// teaches nothing.
func (s *Store) Verdicts(ctx context.Context) (verdicts []answer.Verdict, err error) {
	err = s.each(ctx, func(row *sql.Rows) error {
		var title, match, correction string
		var status proposal.Status
		err := row.Scan(&title, &match, &correction, &status)
		approved := status == proposal.Approved || status == proposal.Done
		verdicts = append(verdicts, answer.Verdict{Title: title, Match: match, Right: approved && correction == ""})
		if correction != "" {
			verdicts = append(verdicts, answer.Verdict{Title: title, Match: correction, Right: approved})
		}
		return err
	}, "SELECT title, target, correction, status FROM proposals WHERE kind <> ? AND status IN (?, ?, ?, ?) ORDER BY id",
		answer.Local, proposal.Approved, proposal.Done, proposal.Rejected, proposal.Reverted)
	return verdicts, err
}
