package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// Get reads the value kept under a name. With none, value stays as it is.
func (s *Store) Get(ctx context.Context, name string, value any) error {
	return s.each(ctx, func(row *sql.Rows) error { return scanJSON(row, value) },
		"SELECT value FROM settings WHERE name = ?", name)
}

// GetAll reads the values whose names start with a prefix, by their whole names.
func GetAll[T any](ctx context.Context, s *Store, prefix string) (map[string]*T, error) {
	values := map[string]*T{}
	return values, s.each(ctx, func(row *sql.Rows) error {
		var name string
		var data []byte
		if err := row.Scan(&name, &data); err != nil {
			return err
		}
		values[name] = new(T)
		return json.Unmarshal(data, values[name])
	}, "SELECT name, value FROM settings WHERE name LIKE ?", prefix+"%")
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

// All returns every proposal.
func (s *Store) All(ctx context.Context) ([]*proposal.Proposal, error) {
	return s.proposals(ctx, "1 = 1")
}

// ByID returns those of some proposals that exist.
func (s *Store) ByID(ctx context.Context, ids ...int64) (found []*proposal.Proposal, _ error) {
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		one, err := s.proposals(ctx, "id = ?", id)
		if err != nil {
			return nil, err
		}
		found = append(found, one...)
	}
	return found, nil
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

// ArchiveSizes counts the rows of each archive.
func (s *Store) ArchiveSizes(ctx context.Context) (map[int]int, error) {
	sizes := map[int]int{}
	return sizes, s.each(ctx, func(row *sql.Rows) error {
		var number, rows int
		err := row.Scan(&number, &rows)
		sizes[number] = rows
		return err
	}, "SELECT archive, COUNT(*) FROM proposals WHERE archive > 0 GROUP BY archive")
}

// Known returns the titles that must not be proposed at this time: those that
// are on a review page, were rejected, are resting, or wait in a batch.
func (s *Store) Known(ctx context.Context, now time.Time) (map[proposal.Key]bool, error) {
	known := map[proposal.Key]bool{}
	return known, s.each(ctx, func(row *sql.Rows) error {
		var kind, title string
		err := row.Scan(&kind, &title)
		known[proposal.KeyOf(answer.Kind(kind), title)] = true
		return err
	}, `SELECT kind, COALESCE(NULLIF(subject, ''), title) FROM proposals WHERE settled = 0 OR retry = 0 OR retry > ?
		UNION ALL SELECT kind, title FROM skips WHERE retry > ?
		UNION ALL SELECT kind, title FROM items WHERE state = ?`, now.Unix(), now.Unix(), Waiting)
}

// Tally counts by status the proposals that are decided one by one, and the approved ones that an editor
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
	}, `SELECT status, COUNT(*), COUNT(NULLIF(correction, '')) FROM proposals
		WHERE batch = 0 OR sample = 1 GROUP BY status`)
	return tally, corrected, err
}

// Verdicts returns what editors have taught about matches in the target wiki.
// A correction teaches two things. A local link names no foreign article, and a
// batch's approval says nothing of one title, so they teach nothing.
func (s *Store) Verdicts(ctx context.Context) ([]answer.Verdict, error) {
	return s.verdicts(ctx, answer.Template, answer.Connect)
}

// LocalVerdicts is Verdicts for links to this wiki's own articles.
func (s *Store) LocalVerdicts(ctx context.Context) ([]answer.Verdict, error) {
	return s.verdicts(ctx, answer.Local, answer.Local)
}

func (s *Store) verdicts(ctx context.Context, kind, other answer.Kind) (verdicts []answer.Verdict, err error) {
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
	}, `SELECT title, target, correction, status FROM proposals
		WHERE kind IN (?, ?) AND (status IN (?, ?) AND (batch = 0 OR sample = 1) OR status IN (?, ?)) ORDER BY id`,
		kind, other, proposal.Approved, proposal.Done, proposal.Rejected, proposal.Reverted)
	return verdicts, err
}
