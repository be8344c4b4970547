package pagesync

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

// recoveredRest is how long a closed title rests, counted from its archive's date.
const recoveredRest = 30 * 24 * time.Hour

// Recovered counts what [Recover] has found.
type Recovered struct {
	Pages, Edits int
	Tally        proposal.Tally
}

// A recovery is the record as it is gathered from the wiki.
type recovery struct {
	*sync
	current, earlier []*proposal.Proposal // the rows of the bot's last drawings, and of those before
	revisions        map[int64]mwapi.Revision
	items            []store.Item
}

// Recover rebuilds the store from the pages' histories. The bot's last drawing of
// each page gives its rows, and the next reading takes up from there. What the
// store holds is kept, unless the pages say otherwise.
func Recover(ctx context.Context, j *job.Job) (Recovered, error) {
	s, err := load(ctx, j)
	if err != nil {
		return Recovered{}, err
	}
	s.ledgers, s.identity = map[int64]*ledger{}, identity{Name: rand.Text()[:10], Serial: 1, Stops: s.identity.Stops}
	r := &recovery{sync: s, revisions: map[int64]mwapi.Revision{}}
	pages, err := s.Source.Subpages(ctx, s.Style.Index)
	if err != nil {
		return Recovered{}, err
	}
	index, err := s.Source.Page(ctx, s.Style.Index, mwapi.PageQuery{})
	if err != nil {
		return Recovered{}, err
	}
	task := progress.Start(ctx, "reading the pages' histories", int64(len(pages)+1))
	defer task.Done()
	for _, page := range append(pages, index) {
		name := s.nameOf(page.Title)
		l := &ledger{ID: page.ID, Title: page.Title, Name: name}
		if page.Redirect && rowPages.MatchString(name) { // it was moved, and its rows with it
			if page, err = s.Source.Page(ctx, page.Title, mwapi.PageQuery{Follow: true}); err != nil {
				return Recovered{}, err
			}
			l.ID, l.Title, l.Left = page.ID, page.Title, s.Now()
		}
		if name == review.LeaveAlonePage { // its authors' rights at the time are no longer known
			l.Honoured, s.ledgers[l.ID] = page.LastRevID, l
		}
		if !page.Missing && isRead(name) && s.ledgers[l.ID] == nil {
			if err := r.readHistory(ctx, l); err != nil {
				return Recovered{}, err
			}
		}
		task.Add(1)
	}
	return r.rebuild(ctx)
}

func (r *recovery) readHistory(ctx context.Context, l *ledger) error {
	history, err := r.Source.History(ctx, l.Title, mwapi.HistoryQuery{})
	if err != nil || l.isList() {
		return err
	}
	var own []int64
	for _, rev := range slices.Backward(history) {
		r.revisions[rev.ID] = rev
		if rev.User == r.Me {
			own = append(own, rev.ID)
		}
	}
	task := progress.Start(ctx, "reading "+l.Title, int64(len(own)))
	defer task.Done()
	for chunk := range slices.Chunk(own, revisionsAtOnce) {
		if l.Drawn != 0 && !rowPages.MatchString(l.Name) && archiveNumber(l.Name) == 0 {
			break
		}
		texts, err := r.Source.Revisions(ctx, chunk)
		if err != nil {
			return err
		}
		for _, id := range chunk {
			if err := r.readDrawing(l, texts[id]); err != nil {
				return err
			}
		}
		task.Add(int64(len(chunk)))
	}
	return r.meet(ctx, history)
}

// readDrawing takes the bot's revisions of a page, newest first.
func (r *recovery) readDrawing(l *ledger, rev mwapi.Revision) error {
	stamp, archive := review.StampOf(rev.Text()), archiveNumber(l.Name)
	if stamp.Format == 0 {
		return nil
	}
	if l.Drawn == 0 && (stamp.TooNew() || stamp.Wikis != "" && stamp.Wikis != r.wikis()) {
		return r.checkStamp(l.Title, stamp)
	}
	rows := r.Style.Recover(rev.Text(), archive != 0)
	for _, p := range rows {
		p.Created = cmp.Or(p.Updated, rev.Time)
		p.Updated = p.Created
		p.Sample = p.Batch != 0 && p.Kind != proposal.Batch && (archive != 0 || strings.HasPrefix(l.Name, "Sample"))
		p.Archive = archive
		if archive == 0 {
			p.Page = l.Name
		}
	}
	if l.Drawn != 0 {
		// A release that knew no better may have drawn over rejections.
		for _, p := range rows {
			same := func(other *proposal.Proposal) bool { return other.Key() == p.Key() }
			if p.Refused() && !slices.ContainsFunc(r.earlier, same) {
				p.Page, p.Archive = "", 0
				r.earlier = append(r.earlier, p)
			}
		}
		return nil
	}
	l.Revision, l.Visible, l.Drawn, l.Remarks = rev.ID, rev.ID, rev.ID, r.Style.RecoverRemarks(rev.Text(), archive != 0)
	r.ledgers[l.ID], r.current = l, append(r.current, rows...)
	for line := range strings.Lines(rev.Text()) {
		if title, batch := review.ListedTitle(line), batchOf(l.Name); title != "" && batch != 0 {
			r.items = append(r.items, store.Item{Batch: batch, Place: len(r.items), State: store.Left,
				Answer: answer.Answer{Title: title}})
		}
	}
	return nil
}

// complete gives a row what only the history knows.
func (r *recovery) complete(p *proposal.Proposal) {
	if d := p.Decision; d != nil {
		rev := r.revisions[d.Revision]
		d.User, d.Time = cmp.Or(d.User, rev.User), cmp.Or(rev.Time, p.Updated)
	}
	if p.Status == proposal.Rejected && p.Decision == nil {
		p.Decision = &proposal.Decision{Verdict: proposal.Reject, Time: p.Updated}
	}
	if p.Status == proposal.Rejected {
		p.Object(p.Decision.User)
	}
	r.completeRemarks(p.Remarks)
	if !p.Pending() && !p.Refused() && len(p.Objectors) == 0 {
		p.Retry = p.Updated.Add(recoveredRest)
	}
}

func (r *recovery) completeRemarks(remarks proposal.Remarks) {
	for i, k := range remarks {
		remarks[i].Time, remarks[i].Trusted = cmp.Or(r.revisions[k.Revision].Time, r.Now()), r.refusal(k.User) == ""
	}
}

func (r *recovery) rebuild(ctx context.Context) (Recovered, error) {
	stored, err := r.Store.All(ctx)
	if err != nil {
		return Recovered{}, err
	}
	rows, err := r.rows(ctx)
	if err != nil {
		return Recovered{}, err
	}
	u, removed := merge(rows, stored, r.Now())
	if u.Edits, err = r.edits(ctx, u.Proposals); err != nil {
		return Recovered{}, err
	}
	u.Settings = map[string]any{identityKey: r.identity, "pages": nil}
	for _, l := range r.ledgers {
		r.completeRemarks(l.Remarks)
		u.Settings[l.key()] = l
	}
	err = r.Store.Rebuild(ctx, removed, []string{ledgerPrefix, "ledger ", "data "}, u)
	if err == nil {
		err = r.Store.SaveItems(ctx, proposal.Update{}, r.items)
	}
	return Recovered{len(r.ledgers), len(u.Edits), proposal.TallyOf(u.Proposals)}, err
}

// rows puts the pages' rows before the archives', and adds the rejections that
// only earlier drawings show.
func (r *recovery) rows(ctx context.Context) ([]*proposal.Proposal, error) {
	rows := slices.SortedStableFunc(slices.Values(r.current), func(a, b *proposal.Proposal) int {
		return a.Archive - b.Archive
	})
	// An archive of format 1 does not tell a pair of articles from a red link.
	var unsure []string
	for _, p := range slices.Concat(rows, r.earlier) {
		if p.ID == 0 && p.Status == proposal.Rejected {
			unsure = append(unsure, p.Title)
		}
	}
	pages, err := r.Source.Pages(ctx, unsure, mwapi.PageQuery{})
	for _, p := range slices.Concat(rows, r.earlier) {
		if p.ID == 0 && p.Kind == answer.Template && pages[p.Title].ID != 0 {
			p.Kind = answer.Connect
		}
		r.complete(p)
	}
	known := map[proposal.Key]bool{}
	for _, p := range rows {
		known[p.Key()] = true
	}
	for _, p := range r.earlier {
		if !known[p.Key()] {
			p.Updated, known[p.Key()] = r.Now(), true // so that it is shown, and then archived
			rows = append(rows, p)
		}
	}
	return rows, err
}

// edits finds the bot's own edits by their summaries, so that none is made twice
// and each can be undone.
func (r *recovery) edits(ctx context.Context, proposals []*proposal.Proposal) (edits []proposal.Edit, _ error) {
	contributions, err := r.Source.ArticleEdits(ctx, r.Me)
	byTitle := map[string][]*proposal.Proposal{}
	for _, p := range proposals {
		byTitle[p.Title] = append(byTitle[p.Title], p)
	}
	for _, c := range contributions {
		_, links, _ := strings.Cut(c.Comment, "]]: ")
		for link := range strings.SplitSeq(links, "; ") {
			title, rest, _ := strings.Cut(link, " → ")
			i := slices.IndexFunc(byTitle[title], func(p *proposal.Proposal) bool {
				approved := p.Decision != nil && strings.Contains(rest, diffOf(p.Decision.Revision))
				return approved || p.Article(c.Title) != nil && p.Article(c.Title).Edited
			})
			if i < 0 {
				continue
			}
			p := byTitle[title][i]
			if p.Article(c.Title) == nil {
				p.Articles = append(p.Articles, proposal.Article{Title: c.Title})
			}
			a := p.Article(c.Title)
			a.Revision, a.Edited, a.Final = c.Revision, true, true
			edits = append(edits, proposal.Edit{Proposal: p.ID, Article: c.Title, Revision: c.Revision, User: r.Me,
				Time: c.Time})
		}
	}
	return edits, err
}

func diffOf(revision int64) string { return fmt.Sprintf("Special:Diff/%d|", revision) }
