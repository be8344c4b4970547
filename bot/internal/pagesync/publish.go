package pagesync

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
)

const (
	attempts = 5 // to save a page that editors keep changing
	// remarkLife is how long words typed outside any row stay on their page.
	remarkLife = 30 * 24 * time.Hour
)

// A Report is what a command has to tell, besides the store's rows.
type Report struct {
	// Run counts what it has done. Its Time is set here.
	Run review.Run
	// Night means that Run.Failed is the whole truth. Otherwise the last night's
	// failures stay on the index.
	Night bool
	Pages []Page
	// Only, if set, limits a dry run's output to the pages whose names start so.
	Only string
}

// A Page is one of the bot's pages that has no rows.
type Page struct{ Name, Text, Summary string }

// Published is what [Publish] has done, even if it then failed.
type Published struct{ Decided, Closed, Saves int }

// Publish brings every page up to date. One that the wiki refuses does not keep
// the others back.
func Publish(ctx context.Context, j *job.Job, report Report) (Published, error) {
	s, err := load(ctx, j)
	if err != nil {
		return Published{}, err
	}
	err = s.publish(ctx, report)
	return Published{s.decided, s.closed, s.saves}, err
}

func (s *sync) publish(ctx context.Context, report Report) error {
	s.only = report.Only
	if err := s.read(ctx); err != nil {
		return err
	}
	if s.DryRun == nil {
		s.Source.Permit(s.Style.Index)
	}
	if err := errors.Join(s.place(ctx), s.explainStop(ctx)); err != nil {
		return err
	}
	steps := []func(context.Context) error{s.startLists}
	for _, name := range s.rowPageNames() {
		steps = append(steps, func(ctx context.Context) error { return s.publishRows(ctx, name) })
	}
	for _, page := range report.Pages {
		steps = append(steps, func(ctx context.Context) error {
			_, err := s.draw(ctx, page.Name, func(l *ledger) (string, string, error) {
				return s.Style.Report(page.Text, l.Remarks...), page.Summary, nil
			})
			return err
		})
	}
	steps = append(steps, s.publishArchives, s.leavePointers)
	task := progress.Start(ctx, "publishing the review pages", int64(len(steps)))
	defer task.Done()
	var refusals []error
	for _, step := range steps {
		if err := step(ctx); Refused(err) {
			refusals = append(refusals, err)
		} else if err != nil {
			return errors.Join(append(refusals, err)...)
		}
		task.Add(1)
	}
	refused := errors.Join(refusals...)
	return errors.Join(refused, s.publishIndex(ctx, report, refused != nil), s.NoteWords(ctx))
}

// Refused reports whether an error in saving concerns that page alone.
func Refused(err error) bool {
	refusal, ok := errors.AsType[*mwapi.Error](err)
	return ok && refusal.Code != "blocked" && !errors.Is(err, mwapi.ErrUnavailable) && !errors.Is(err, mwapi.ErrLogin)
}

func (s *sync) publishRows(ctx context.Context, name string) error {
	var shown []*proposal.Proposal
	held, err := s.draw(ctx, name, func(l *ledger) (string, string, error) {
		shown = slices.DeleteFunc(s.on(name), func(p *proposal.Proposal) bool { return !p.Shown(s.Now()) })
		tally := proposal.TallyOf(shown)
		summary := s.Style.Messages.Text("summary-page", tally[proposal.Open], tally[proposal.Approved])
		return s.Style.Page(shown, l.Remarks...), summary, nil
	})
	if err != nil || !held {
		return err
	}
	closed := slices.DeleteFunc(s.on(name), func(p *proposal.Proposal) bool { return slices.Contains(shown, p) })
	if err := s.retire(ctx, closed); err != nil {
		return err
	}
	if name == BatchesPage || strings.HasPrefix(name, "Wikidata ") {
		return nil
	}
	return s.put(ctx, name+"/edits", s.Style.EditsPage(shown))
}

type writer func(*ledger) (text, summary string, err error)

// draw saves a page on top of the last revision read, and reports whether the
// page now holds its text. write is called again after each conflict.
func (s *sync) draw(ctx context.Context, name string, write writer) (bool, error) {
	for range attempts {
		l := s.current(name)
		if l == nil {
			l = &ledger{Name: name, Title: s.title(name)}
		} else if l.Name != name {
			return false, &mwapi.Error{Code: "moved",
				Info: fmt.Sprintf("%q is another of the bot's pages, moved; move it back", l.Title)}
		}
		l.Remarks = slices.DeleteFunc(l.Remarks, func(k proposal.Remark) bool {
			return s.Now().Sub(k.Time) > remarkLife
		})
		text, summary, err := write(l)
		if err != nil {
			return false, err
		}
		text = norm.NFC.String(text)
		if s.DryRun != nil {
			return false, s.print(name, text)
		}
		if l.Holds(text) {
			return true, nil
		}
		stamp, err := s.nextStamp(ctx)
		if err != nil {
			return false, err
		}
		text = stamp.On(text)
		saved, err := s.edit(ctx, l.Title, text, l.Revision, summary)
		if err == nil && !saved.Merged && saved.PageID != 0 {
			return true, s.noteDrawing(ctx, l, saved, text)
		}
		if err != nil && !errors.Is(err, mwapi.ErrConflict) {
			return false, err
		}
		if err := s.read(ctx); err != nil {
			return false, err
		}
	}
	slog.WarnContext(ctx, "editors keep changing a page; the next run will redraw it", "page", s.title(name))
	return false, nil
}

// noteDrawing reads the bot's own revision without asking the wiki for it.
func (s *sync) noteDrawing(ctx context.Context, l *ledger, saved mwapi.Saved, text string) error {
	l.ID, l.Visible = saved.PageID, l.Revision
	s.ledgers[l.ID], s.pages[l.Name] = l, mwapi.Page{ID: l.ID, Title: l.Title, LastRevID: saved.RevID}
	r, failed := s.reader(ctx, l)
	r.Resume("", "")
	r.Read(review.Revision{ID: saved.RevID, Parent: l.Revision, Text: text, Bot: true})
	return errors.Join(failed(), s.save(ctx, r.Update, l))
}

func (s *sync) print(name, text string) error {
	if !strings.HasPrefix(name, s.only) {
		return nil
	}
	_, err := fmt.Fprintf(s.DryRun, "<!-- %s -->\n%s\n\n", s.title(name), text)
	return err
}

func (s *sync) edit(ctx context.Context, title, text string, base int64, summary string) (mwapi.Saved, error) {
	saved, err := s.Source.Edit(ctx, mwapi.Edit{Title: title, Text: text, Summary: summary, BaseRevID: base, Bot: true,
		Check: s.checkStops})
	if saved.RevID != 0 {
		s.saves++
		slog.InfoContext(ctx, "saved", "page", title, "revision", saved.RevID)
	}
	return saved, err
}

// put saves a page of data, whose history is not read, unless it has the text already.
func (s *sync) put(ctx context.Context, name, text string) error {
	text = norm.NFC.String(text)
	key, last := "data "+name, review.Ledger{}
	if err := s.Store.Get(ctx, key, &last); err != nil || last.Holds(text) && last.Revision == s.pages[name].LastRevID {
		return err
	}
	head := s.pages[name].LastRevID
	saved, err := s.edit(ctx, s.title(name), text, head, s.Style.Messages.Text("summary-edits"))
	if errors.Is(err, mwapi.ErrConflict) || saved.Merged {
		return nil // the gadget reads only the bot's revisions, and the next run tries again
	} else if err != nil {
		return err
	}
	return s.Store.Set(ctx, key, review.LedgerAt(max(saved.RevID, head), text))
}

// startLists creates the lists that editors keep, each with its explanation.
func (s *sync) startLists(ctx context.Context) error {
	for _, name := range []string{review.PairsPage, review.LeaveAlonePage} {
		if s.pages[name].ID != 0 || s.DryRun != nil {
			continue
		}
		_, err := s.edit(ctx, s.title(name), s.Style.ListPage(name), 0, s.Style.Messages.Text("summary-explain"))
		if err != nil && !errors.Is(err, mwapi.ErrConflict) {
			return err
		}
	}
	return nil
}

// leavePointers empties the pages that a change of review.page has left behind,
// so that nobody decides there. Their lists stay, and are still read.
func (s *sync) leavePointers(ctx context.Context) error {
	for _, id := range slices.Sorted(maps.Keys(s.ledgers)) {
		l, now := s.ledgers[id], s.current(s.ledgers[id].Name)
		if !l.LeftBehind || s.DryRun != nil || now == nil || l.isList() || len(l.Remarks) > 0 {
			continue
		}
		s.Source.Permit(l.Title)
		saved, err := s.edit(ctx, l.Title, s.Style.Pointer(now.Title), l.Revision,
			s.Style.Messages.Text("summary-moved"))
		if err == nil && !saved.Merged {
			err = s.forget(ctx, proposal.Update{}, l)
		}
		if err != nil && !errors.Is(err, mwapi.ErrConflict) {
			return err
		}
	}
	return nil
}
