package store

import (
	"context"
	"database/sql"
	"io"
	"strconv"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/table"
)

// Export writes every decision as TSV with a header, oldest first.
func (s *Store) Export(ctx context.Context, to io.Writer) error {
	w := table.NewWriter(to,
		"title", "match", "verdict", "correction", "reason", "editor", "time", "revision", "kind", "status", "edits")
	err := s.each(ctx, func(row *sql.Rows) error {
		var title, match, verdict, correction, reason, editor, kind, status string
		var made, revision, edits int64
		err := row.Scan(&title, &match, &verdict, &correction, &reason, &editor,
			&made, &revision, &kind, &status, &edits)
		if err != nil {
			return err
		}
		w.Text(title, match, verdict, correction, strings.Join(strings.Fields(reason), " "), editor)
		w.Text(time.Unix(made, 0).UTC().Format(time.RFC3339), strconv.FormatInt(revision, 10), kind, status)
		return w.Row(strconv.FormatInt(edits, 10))
	}, `SELECT p.title, p.target, d.verdict, d.correction, d.reason, d.editor, d.made, d.revision, p.kind, p.status,
			(SELECT COUNT(*) FROM edits e WHERE e.proposal = p.id)
		FROM decisions d JOIN proposals p ON p.id = d.proposal ORDER BY d.id`)
	if err != nil {
		return err
	}
	return w.Flush()
}
