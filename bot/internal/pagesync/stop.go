package pagesync

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
)

// stopHistory is how many revisions of a blanked stop page are searched for a stop.
const stopHistory = 50

// liftedPrefix starts the store's key for the last revision of a stop page that was
// found to stop nothing. Its author may lose their rights later.
const liftedPrefix = "lifted "

// A StopError means that an editor has stopped the bot.
type StopError struct{ Page, Why string }

func (e *StopError) Error() string { return fmt.Sprintf("stopped by the page %q: %s", e.Page, e.Why) }

// ExitCode sets a stop apart from a failure.
func (*StopError) ExitCode() int { return 3 }

// checkStops fails if a stop page holds any words or cannot be read. Anyone may
// stop the bot, but only they or a trusted editor may start it again.
func (s *sync) checkStops(ctx context.Context) error {
	if s.DryRun != nil && !s.ObeysStop {
		return nil
	}
	pages, err := s.Source.Pages(ctx, s.identity.Stops, mwapi.PageQuery{Text: true})
	if err != nil {
		return fmt.Errorf("reading the stop page: %w", err)
	}
	s.stops = pages
	for _, title := range slices.Sorted(maps.Keys(pages)) {
		if err := s.checkStop(ctx, title, pages[title]); err != nil {
			return err
		}
	}
	return nil
}

func (s *sync) checkStop(ctx context.Context, title string, page mwapi.Page) error {
	last := page.Latest()
	words := review.StopWords(last.Text())
	switch {
	case page.Invalid || !page.Missing && (last.ID == 0 || last.TextHidden()):
		return &StopError{title, "it cannot be read"}
	case page.Missing:
		return nil
	case page.Redirect && title != s.Style.Stop:
		return nil // it was moved along with the other pages
	case words != "":
		const advice = "a trusted editor starts the bot again by removing that"
		return &StopError{title, fmt.Sprintf("%s wrote %.200q; %s", last.User, words, advice)}
	}
	var lifted int64
	key := fmt.Sprint(liftedPrefix, page.ID)
	if err := s.Store.Get(ctx, key, &lifted); err != nil || lifted == last.ID {
		return err
	}
	stop, err := s.unliftedStop(ctx, title, last, lifted)
	if err != nil {
		return err
	} else if stop.Revision == 0 {
		return s.Store.Set(ctx, key, last.ID)
	}
	why := fmt.Sprintf("%s removed a stop by %s, but is not trusted; "+
		"it is shown there again, for a trusted editor to remove", last.User, stop.User)
	if s.DryRun == nil {
		// The one edit that a stopped bot makes: editors must be able to see why it is.
		s.Source.Permit(title)
		_, err = s.Source.Edit(ctx, mwapi.Edit{
			Title: title, Text: s.Style.RestoredStop(stop, last.User), BaseRevID: last.ID,
			Summary: s.Style.Messages.Text("summary-stop"),
		})
	}
	return errors.Join(&StopError{title, why}, err)
}

// unliftedStop finds a stop that was removed by someone with no right to, or gives zero.
func (s *sync) unliftedStop(
	ctx context.Context, title string, last mwapi.Revision, lifted int64,
) (proposal.Remark, error) {
	if may, err := s.mayRestart(ctx, last); may || err != nil {
		return proposal.Remark{}, err
	}
	history, err := s.Source.History(ctx, title, mwapi.HistoryQuery{Newest: stopHistory, Text: true})
	if err != nil {
		return proposal.Remark{}, fmt.Errorf("reading the stop page: %w", err)
	}
	remover := ""
	for _, rev := range slices.Backward(history) {
		words := review.StopWords(rev.Text())
		if rev.ID <= lifted {
			return proposal.Remark{}, nil
		} else if words == "" && !rev.TextHidden() {
			if may, err := s.mayRestart(ctx, rev); may || err != nil {
				return proposal.Remark{}, err
			}
			remover = rev.User
		} else if rev.User != remover || rev.TextHidden() {
			return proposal.Remark{User: rev.User, Revision: rev.ID, Text: words}, nil
		}
	}
	if len(history) > 0 && history[0].ParentID != 0 { // a stop may lie further back
		return proposal.Remark{Revision: history[0].ID, Text: "…"}, nil
	}
	return proposal.Remark{}, nil
}

func (s *sync) mayRestart(ctx context.Context, rev mwapi.Revision) (bool, error) {
	err := s.meet(ctx, []mwapi.Revision{rev})
	return err == nil && (rev.User == s.Me || s.refusal(rev.User) == ""), err
}

// explainStop makes an empty stop page explain itself.
func (s *sync) explainStop(ctx context.Context) error {
	last := s.stops[s.Style.Stop].Latest()
	s.Style.StopSize = len(last.Text())
	if last.Text() != "" || s.DryRun != nil {
		return nil
	}
	s.Source.Permit(s.Style.Stop)
	_, err := s.edit(ctx, s.Style.Stop, s.Style.StopPage(), last.ID, s.Style.Messages.Text("summary-explain"))
	if Refused(err) || errors.Is(err, mwapi.ErrGuard) {
		return nil // a page of the operator's choice may be closed to the bot
	}
	return err
}
