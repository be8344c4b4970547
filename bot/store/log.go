package store

import (
	"cmp"
	"context"
	"database/sql"
	"math"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// An EditQuery selects edits. Its zero fields select all.
type EditQuery struct {
	User     string
	Since    time.Time
	Proposal int64
	Revision int64
	Batch    int
	Newest   int // only so many of the last
}

// Edits lists the revisions that carried proposals out, oldest first.
func (s *Store) Edits(ctx context.Context, q EditQuery) (edits []proposal.Edit, err error) {
	where, values := "e.made >= ?", []any{q.Since.Unix()}
	and := func(wanted bool, column string, value any) {
		if wanted {
			where, values = where+" AND "+column+" = ?", append(values, value)
		}
	}
	and(q.User != "", "e.editor", q.User)
	and(q.Proposal != 0, "e.proposal", q.Proposal)
	and(q.Revision != 0, "e.revision", q.Revision)
	and(q.Batch != 0, "p.batch", q.Batch)
	err = s.each(ctx, func(row *sql.Rows) error {
		var e proposal.Edit
		var made int64
		err := row.Scan(&e.Proposal, &e.Revision, &e.Article, &e.User, &made)
		e.Time = time.Unix(made, 0).UTC()
		edits = append(edits, e)
		return err
	}, `SELECT e.proposal, e.revision, e.article, e.editor, e.made FROM edits e JOIN proposals p ON p.id = e.proposal
		WHERE `+where+" ORDER BY e.revision DESC, e.proposal DESC LIMIT ?",
		append(values, cmp.Or(q.Newest, math.MaxInt32))...)
	slices.Reverse(edits)
	return edits, err
}

// Decisions lists the log from a time on, oldest first.
func (s *Store) Decisions(ctx context.Context, since time.Time) (log []proposal.Decision, err error) {
	err = s.each(ctx, func(row *sql.Rows) error {
		var d proposal.Decision
		var made int64
		err := row.Scan(&d.Proposal, &d.Verdict, &d.Correction, &d.Reason, &d.User, &d.Revision, &made)
		d.Time = time.Unix(made, 0).UTC()
		log = append(log, d)
		return err
	}, `SELECT proposal, verdict, correction, reason, editor, revision, made FROM decisions
		WHERE made >= ? ORDER BY id`, since.Unix())
	return log, err
}

// Placed lists, by red title, the articles that proposals have put a link template in.
func (s *Store) Placed(ctx context.Context) (map[string][]string, error) {
	placed := map[string][]string{}
	return placed, s.each(ctx, func(row *sql.Rows) error {
		var title, article string
		err := row.Scan(&title, &article)
		placed[title] = append(placed[title], article)
		return err
	}, `SELECT DISTINCT p.title, e.article FROM edits e JOIN proposals p ON p.id = e.proposal
		WHERE p.kind IN (?, ?) ORDER BY 1, 2`, answer.Template, proposal.Upkeep)
}

// Backlog counts the rows that wait for a decision or an edit.
func (s *Store) Backlog(ctx context.Context) (map[proposal.Queue]proposal.Tally, error) {
	backlog := map[proposal.Queue]proposal.Tally{}
	return backlog, s.each(ctx, func(row *sql.Rows) error {
		var kind answer.Kind
		var status proposal.Status
		var count int
		err := row.Scan(&kind, &status, &count)
		queue := proposal.KeyOf(kind, "").Queue
		if backlog[queue] == nil {
			backlog[queue] = proposal.Tally{}
		}
		backlog[queue][status] += count
		return err
	}, "SELECT kind, status, COUNT(*) FROM proposals WHERE settled = 0 AND status IN (?, ?, ?) GROUP BY kind, status",
		proposal.Open, proposal.Held, proposal.Approved)
}

// Reverts counts the edits that were reverted, and all edits. An edit counts once
// for each proposal that it served.
func (s *Store) Reverts(ctx context.Context) (reverted, edits int, _ error) {
	err := s.each(ctx, func(row *sql.Rows) error { return row.Scan(&reverted, &edits) },
		"SELECT (SELECT COUNT(*) FROM decisions WHERE verdict = ?), (SELECT COUNT(*) FROM edits)", proposal.Revert)
	return reverted, edits, err
}
