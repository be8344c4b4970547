package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

// An ItemState is what has become of one title of a batch.
type ItemState string

const (
	Waiting ItemState = "waiting"
	Sampled ItemState = "sampled"
	Taken   ItemState = "taken"   // it has become an approved proposal
	Skipped ItemState = "skipped" // it failed the live check when the sample was drawn
	Dropped ItemState = "dropped" // it failed it later
	Struck  ItemState = "struck"  // by an editor
	Left    ItemState = "left"    // the batch ended before its turn
)

// An Item is one title of a batch. Its answer's Linkers are the articles that
// the batch covers.
type Item struct {
	Batch, Place int
	State        ItemState
	answer.Answer
}

// SaveItems makes an update along with some items.
func (s *Store) SaveItems(ctx context.Context, u proposal.Update, items []Item) error {
	return s.write(ctx, func(w *writer) {
		w.update(u)
		for _, item := range items {
			w.put("items", item.Batch, item.Place,
				string(item.Kind), item.Title, string(item.State), w.json(item.Answer))
		}
	})
}

// Items returns a batch's list, in order.
func (s *Store) Items(ctx context.Context, batch int) ([]Item, error) {
	return s.items(ctx, batch, "ORDER BY place")
}

// NextItems returns the first of a batch's titles that are waiting.
func (s *Store) NextItems(ctx context.Context, batch, most int) ([]Item, error) {
	return s.items(ctx, batch, "AND state = ? ORDER BY place LIMIT ?", Waiting, most)
}

func (s *Store) items(ctx context.Context, batch int, rest string, args ...any) (items []Item, err error) {
	err = s.each(ctx, func(row *sql.Rows) error {
		item := Item{Batch: batch}
		var data []byte
		if err := row.Scan(&item.Place, &item.State, &data); err != nil {
			return err
		}
		err := json.Unmarshal(data, &item.Answer)
		items = append(items, item)
		return err
	}, "SELECT place, state, data FROM items WHERE batch = ? "+rest, append([]any{batch}, args...)...)
	return items, err
}

// EndBatch makes an update, and keeps only the titles of a batch that got no proposal.
func (s *Store) EndBatch(ctx context.Context, u proposal.Update, batch int) error {
	return s.write(ctx, func(w *writer) {
		w.update(u)
		w.exec("DELETE FROM items WHERE batch = ? AND state IN (?, ?)", batch, Taken, Sampled)
		w.exec("UPDATE items SET state = ?, data = '{}' WHERE batch = ?", Left, batch)
	})
}

// Batched returns the titles that have been in a batch, or have had a proposal,
// either for upkeep or for the rest. None of them may enter another such batch,
// which would be a second draw.
func (s *Store) Batched(ctx context.Context, upkeep bool) (map[string]bool, error) {
	titles := map[string]bool{}
	return titles, s.each(ctx, func(row *sql.Rows) error {
		var kind answer.Kind
		var title string
		err := row.Scan(&kind, &title)
		if kind == "" || upkeep == (kind == proposal.Upkeep) { // a recovered list does not tell its kind
			titles[title] = true
		}
		return err
	}, "SELECT kind, title FROM items UNION ALL SELECT kind, title FROM proposals")
}

// BatchRows returns the batches' own rows, oldest first.
func (s *Store) BatchRows(ctx context.Context) ([]*proposal.Proposal, error) {
	return s.proposals(ctx, "kind = ?", proposal.Batch)
}

// Sample returns the rows of a batch's sample.
func (s *Store) Sample(ctx context.Context, batch int) ([]*proposal.Proposal, error) {
	return s.proposals(ctx, "batch = ? AND sample = 1", batch)
}

// Unapplied returns the titles of a batch that its release has approved, and that wait for edits.
func (s *Store) Unapplied(ctx context.Context, batch int) ([]*proposal.Proposal, error) {
	return s.proposals(ctx, "batch = ? AND sample = 0 AND kind <> ? AND status = ?",
		batch, proposal.Batch, proposal.Approved)
}

// BatchWork is what has become of a batch's titles outside its sample.
type BatchWork struct {
	Edited   int // titles
	Reverted int // titles that were reverted or rejected
}

// BatchWork counts from a time on.
func (s *Store) BatchWork(ctx context.Context, batch int, since time.Time) (w BatchWork, _ error) {
	const titles = "SELECT COUNT(DISTINCT p.id) FROM proposals p JOIN "
	const of = " x ON x.proposal = p.id WHERE p.batch = ? AND p.sample = 0 AND p.kind <> 'batch' AND x.made >= ?"
	err := s.each(ctx, func(row *sql.Rows) error { return row.Scan(&w.Edited, &w.Reverted) },
		"SELECT ("+titles+"edits"+of+"), ("+titles+"decisions"+of+" AND x.verdict IN (?, ?))",
		batch, since.Unix(), batch, since.Unix(), proposal.Revert, proposal.Reject)
	return w, err
}

// BatchEdits counts the edits made for all batches, outside their samples, from a time on.
func (s *Store) BatchEdits(ctx context.Context, since time.Time) (edits int, _ error) {
	err := s.each(ctx, func(row *sql.Rows) error { return row.Scan(&edits) },
		// The plus sign keeps SQLite from reading all edits in the order of revisions.
		`SELECT COUNT(DISTINCT +e.revision) FROM edits e JOIN proposals p ON p.id = e.proposal
		WHERE e.made > ? AND p.batch > 0 AND p.sample = 0`, since.Unix())
	return edits, err
}
