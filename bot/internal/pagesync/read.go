package pagesync

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// revisionsAtOnce keeps a busy page's texts from filling the memory.
const revisionsAtOnce = 40

// A Reading is what the pages said when they were read.
type Reading struct {
	Decided    int // decisions that were new
	Exclusions review.Exclusions
	Pairs      []answer.Answer // that trusted editors have listed

	heads map[string]int64 // by title, of the pages whose next edit could bar one of ours
}

// Read puts in force the decisions made since the pages were last read. It fails
// with a [StopError] or a [MismatchError] if the bot may not go on.
func Read(ctx context.Context, j *job.Job) (Reading, error) {
	s, err := load(ctx, j)
	if err == nil {
		err = s.read(ctx)
	}
	if err != nil {
		return Reading{}, err
	}
	return s.reading(), nil
}

// Poll brings a reading up to date, and describes some more pages. While nothing
// has changed, it takes one request.
func Poll(ctx context.Context, j *job.Job, last Reading, titles ...string) (Reading, map[string]mwapi.Page, error) {
	const most = 5 // times that the pages may change during the reading itself
	for range most {
		pages, err := j.Source.Pages(ctx, slices.AppendSeq(slices.Clone(titles), maps.Keys(last.heads)),
			mwapi.PageQuery{})
		changed := false
		for title, head := range last.heads {
			changed = changed || pages[title].LastRevID != head
		}
		if err != nil || !changed {
			return last, pages, err
		}
		if last, err = Read(ctx, j); err != nil {
			return last, nil, err
		}
	}
	return last, nil, mwapi.ErrConflict
}

func (s *sync) reading() Reading {
	r := Reading{Decided: s.decided, heads: map[string]int64{s.title(review.LeaveAlonePage): 0}}
	for title, page := range s.stops {
		r.heads[title] = page.LastRevID
	}
	var exclusions []review.Entry
	for _, id := range slices.Sorted(maps.Keys(s.ledgers)) {
		l := s.ledgers[id]
		if archiveNumber(l.Name) == 0 && !s.oldList(l) {
			r.heads[l.Title] = l.Revision
		}
		entries := l.Entries
		if l.Name == review.LeaveAlonePage {
			exclusions, entries = append(exclusions, entries...), nil
		}
		for _, k := range l.Remarks { // a row written by hand is a pair too
			if k.Trusted && k.User != "" && handWritten.MatchString(k.Text) {
				entries = append(slices.Clip(entries), review.Entry{Text: k.Text, User: k.User, Trusted: true})
			}
		}
		for _, e := range entries {
			if pair, ok := s.Style.Pair(e); ok && e.Trusted {
				r.Pairs = append(r.Pairs, pair)
			}
		}
	}
	r.Exclusions = s.Style.Exclusions(exclusions)
	return r
}

var (
	handWritten = regexp.MustCompile(`\]\]\s*(?:→|->)\s*\[\[`)
	batchList   = regexp.MustCompile(`^Batch (\d+)/`)
)

// batchOf is the batch that a page lists, or 0.
func batchOf(name string) int {
	number, _ := strconv.Atoi(append(batchList.FindStringSubmatch(name), "", "")[1])
	return number
}

// oldList reports whether a page lists a batch that has ended.
func (s *sync) oldList(l *ledger) bool {
	number := batchOf(l.Name)
	return number != 0 && !slices.ContainsFunc(s.live, func(p *proposal.Proposal) bool {
		return p.Kind == proposal.Batch && p.Batch == number && p.Pending()
	})
}

func (s *sync) read(ctx context.Context) error {
	heads, err := s.survey(ctx)
	if err != nil {
		return err
	}
	if err := s.checkStops(ctx); err != nil {
		return err
	}
	// Former pages come first, since their words are the older.
	order := func(a, b *ledger) int { return cmp.Or(b.Left.Compare(a.Left), cmp.Compare(a.ID, b.ID)) }
	for _, l := range slices.SortedFunc(maps.Values(s.ledgers), order) {
		if heads[l.ID] != l.Revision {
			if err := s.readPage(ctx, l, heads[l.ID]); err != nil {
				return err
			}
		}
	}
	return nil
}

// reader makes one for a page. failed gives the error of any look-up.
func (s *sync) reader(ctx context.Context, l *ledger) (r *review.Reader, failed func() error) {
	r = &review.Reader{
		Style: s.Style, Ledger: &l.Ledger, Former: !l.Left.IsZero(), Proposals: s.on(l.Name), Now: s.Now(),
	}
	loaded := map[int64]*proposal.Proposal{}
	for _, p := range s.live {
		loaded[p.ID] = p
	}
	var failure error
	shared := func(proposals []*proposal.Proposal, err error) []*proposal.Proposal {
		for i, p := range proposals {
			loaded[p.ID] = cmp.Or(loaded[p.ID], p)
			proposals[i] = loaded[p.ID]
		}
		failure = cmp.Or(failure, err)
		return proposals
	}
	if number := archiveNumber(l.Name); number != 0 {
		r.Archive, r.Proposals = true, shared(s.Store.Archive(ctx, number))
	}
	r.Lookup = func(title string) *proposal.Proposal {
		if all := shared(s.Store.About(ctx, title)); len(all) > 0 {
			return all[len(all)-1]
		}
		return nil
	}
	return r, func() error { return failure }
}

func (s *sync) readPage(ctx context.Context, l *ledger, head int64) error {
	r, failed := s.reader(ctx, l)
	gap := head < l.Revision // its newest revisions were deleted
	if gap {
		r.Gap(0)
		l.Revision, l.Visible, l.Text = head, head, ""
	}
	history, err := s.Source.History(ctx, l.Title, mwapi.HistoryQuery{After: l.Revision})
	if err != nil {
		return err
	}
	if err := s.meet(ctx, history); err != nil {
		return err
	}
	task := progress.Start(ctx, "reading "+l.Title, int64(len(history)))
	defer task.Done()
	var drawn, visible string
	ids, resumed := []int64{l.Drawn, l.Visible}, false
	for chunk := range slices.Chunk(history, revisionsAtOnce) {
		for _, rev := range chunk {
			ids = append(ids, rev.ID)
		}
		texts, err := s.Source.Revisions(ctx, slices.DeleteFunc(ids, func(id int64) bool { return id == 0 }))
		if err != nil {
			return err
		}
		if !resumed {
			drawn, visible, resumed = texts[l.Drawn].Text(), texts[l.Visible].Text(), true
			if text, found := texts[l.Visible]; l.Visible != 0 && (!found || text.TextHidden()) {
				l.Visible, visible, gap = 0, drawn, true
			}
			r.Resume(drawn, visible)
		}
		for _, listed := range chunk {
			rev, err := s.revision(ctx, l, listed, texts[listed.ID], drawn, visible)
			if err != nil {
				return err
			}
			if l.isList() {
				s.Style.ReadList(&l.Ledger, rev, visible)
			} else {
				r.Read(rev)
			}
			if rev.Bot {
				drawn = rev.Text
			}
			if gap = gap || rev.Hidden || listed.UserHidden; !rev.Hidden {
				visible = rev.Text
			}
		}
		ids = nil
		task.Add(int64(len(chunk)))
	}
	r.Finish()
	if gap {
		if err := s.dropHidden(ctx, r, visible); err != nil {
			return err
		}
	}
	if err := failed(); err != nil {
		return err
	}
	return s.keep(ctx, l, r)
}

// keep stores what a reader has found.
func (s *sync) keep(ctx context.Context, l *ledger, r *review.Reader) error {
	if number := batchOf(l.Name); number != 0 && (len(r.Struck) > 0 || r.Spoke != nil) {
		if err := s.strike(ctx, number, r); err != nil {
			return err
		}
	}
	for _, d := range r.Update.Decisions {
		slog.DebugContext(ctx, "decision", "proposal", d.Proposal, "verdict", d.Verdict, "editor", d.User,
			"revision", d.Revision)
	}
	s.decided += len(r.Update.Decisions)
	for _, p := range r.Update.Proposals {
		if !p.Settled && !slices.Contains(s.live, p) {
			s.live = append(s.live, p)
		}
	}
	return s.save(ctx, r.Update, l)
}
