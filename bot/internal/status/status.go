// Package status tells how the bot stands, from its store alone: whether the last
// night worked, the backlog, and what editors and the bot have done. Its JSON is
// what "redlinkbot status --json" prints.
package status

import (
	"context"
	"maps"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

const (
	nightKey = "last night"
	// shownDays are counted one by one.
	shownDays = 30
	// shownDiffs is the usual size of a bot's trial.
	shownDiffs = 50
)

// A Night is the record of one run.
type Night struct {
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended,omitzero"` // zero while it runs, and if it was killed
	Worked  bool      `json:"worked"`
	Stopped bool      `json:"stopped,omitempty"` // by an editor
	Failed  []string  `json:"failed,omitempty"`  // the stages that it went on after
	// Error may name the operator's files, so it is not for the public.
	Error    string `json:"error,omitempty"`
	Proposed int    `json:"proposed"`
	Decided  int    `json:"decided"`
}

// Record stores a night's record, at its start and at its end.
func Record(ctx context.Context, s *store.Store, n Night) error { return s.Set(ctx, nightKey, n) }

// A Status is the whole report.
type Status struct {
	LastNight *Night                            `json:"last_night"` // nil before the first
	Backlog   map[proposal.Queue]proposal.Tally `json:"backlog"`    // the rows that wait
	Totals    proposal.Tally                    `json:"totals"`     // of all rows, since the start
	// Acceptance is the rows approved as proposed, of all that were decided.
	Acceptance Rate `json:"acceptance"`
	// Reverts is the edited articles in which the edit was reverted, of all.
	Reverts Rate    `json:"reverts"`
	Days    []Day   `json:"days"` // oldest first
	Batches []Batch `json:"batches,omitempty"`
	Diffs   []Diff  `json:"diffs"` // the bot's newest edits in articles
}

// A Rate is a count out of another.
type Rate struct {
	Count int     `json:"count"`
	Of    int     `json:"of"`
	Rate  float64 `json:"rate"` // 0 if Of is
}

func rate(count, of int) Rate { return Rate{count, of, float64(count) / float64(max(of, 1))} }

// A Day counts what happened on one, in UTC.
type Day struct {
	Date     string `json:"date"`
	Approved int    `json:"approved"`
	Rejected int    `json:"rejected"`
	Held     int    `json:"held"`
	Reverted int    `json:"reverted"`
	Edits    int    `json:"edits"`     // in articles, by anyone
	BotEdits int    `json:"bot_edits"` // of those
	// Backlog is the rows that waited after that day's last run, or nil if there was none.
	Backlog *int `json:"backlog"`
}

// A Batch is how one stands.
type Batch struct {
	Number int             `json:"number"`
	Status proposal.Status `json:"status"`
	Cause  proposal.Cause  `json:"cause,omitempty"`
	*proposal.Plan
}

// A Diff is one of the bot's edits.
type Diff struct {
	Revision int64     `json:"revision"`
	Article  string    `json:"article"`
	Time     time.Time `json:"time"`
}

// Read gathers the status as of some time.
func Read(ctx context.Context, s *store.Store, now time.Time) (*Status, error) {
	st := &Status{Diffs: []Diff{}}
	var account string
	backlogs := map[string]int{}
	for key, value := range map[string]any{nightKey: &st.LastNight, "account": &account, backlogsKey: &backlogs} {
		if err := s.Get(ctx, key, value); err != nil {
			return nil, err
		}
	}
	var corrected int
	var err error
	if st.Totals, corrected, err = s.Tally(ctx); err != nil {
		return nil, err
	}
	st.Acceptance = rate(st.Totals.Acceptance(corrected))
	if st.Backlog, err = s.Backlog(ctx); err != nil {
		return nil, err
	}
	reverted, edited, err := s.Reverts(ctx)
	if err != nil {
		return nil, err
	}
	st.Reverts = rate(reverted, edited)
	rows, err := s.BatchRows(ctx)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		st.Batches = append(st.Batches, Batch{row.Batch, row.Status, row.Cause, row.Plan})
	}
	if err := st.countDays(ctx, s, now, account, backlogs); err != nil {
		return nil, err
	}
	edits, err := s.Edits(ctx, store.EditQuery{User: account, Newest: shownDiffs})
	for _, e := range slices.CompactFunc(edits, sameRevision) {
		if e.User == account {
			st.Diffs = append(st.Diffs, Diff{e.Revision, e.Article, e.Time})
		}
	}
	return st, err
}

func sameRevision(a, b proposal.Edit) bool { return a.Revision == b.Revision }

func date(t time.Time) string { return t.UTC().Format(time.DateOnly) }

func (st *Status) countDays(
	ctx context.Context, s *store.Store, now time.Time, account string, backlogs map[string]int,
) error {
	const day = 24 * time.Hour
	first := now.UTC().Truncate(day).Add(-(shownDays - 1) * day)
	st.Days = make([]Day, shownDays)
	for i := range st.Days {
		st.Days[i].Date = date(first.Add(time.Duration(i) * day))
		if backlog, known := backlogs[st.Days[i].Date]; known {
			st.Days[i].Backlog = &backlog
		}
	}
	on := func(t time.Time) *Day { return &st.Days[min(int(t.Sub(first)/day), shownDays-1)] }
	decisions, err := s.Decisions(ctx, first)
	if err != nil {
		return err
	}
	for _, d := range decisions {
		switch day := on(d.Time); d.Verdict {
		case proposal.Approve:
			day.Approved++
		case proposal.Reject:
			day.Rejected++
		case proposal.Hold:
			day.Held++
		case proposal.Revert:
			day.Reverted++
		}
	}
	edits, err := s.Edits(ctx, store.EditQuery{Since: first})
	for _, e := range slices.CompactFunc(edits, sameRevision) {
		on(e.Time).Edits++
		if e.User == account {
			on(e.Time).BotEdits++
		}
	}
	return err
}

const backlogsKey = "backlogs"

// NoteBacklog keeps today's count of the rows that wait, and forgets the oldest.
func NoteBacklog(ctx context.Context, s *store.Store, now time.Time) error {
	backlogs := map[string]int{}
	if err := s.Get(ctx, backlogsKey, &backlogs); err != nil {
		return err
	}
	queues, err := s.Backlog(ctx)
	if err != nil {
		return err
	}
	backlogs[date(now)] = 0
	for _, tally := range queues {
		for _, rows := range tally {
			backlogs[date(now)] += rows
		}
	}
	oldest := date(now.AddDate(0, 0, -shownDays))
	maps.DeleteFunc(backlogs, func(day string, _ int) bool { return day < oldest })
	return s.Set(ctx, backlogsKey, backlogs)
}
