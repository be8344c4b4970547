package pagesync

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
)

// A StopError means that an editor has stopped the bot.
type StopError struct{ Page, Why string }

func (e *StopError) Error() string { return fmt.Sprintf("stopped by the page %q: %s", e.Page, e.Why) }

// ExitCode sets a stop apart from a failure.
func (*StopError) ExitCode() int { return 3 }

// blank allows a comment, so that the page can explain itself.
var blank = regexp.MustCompile(`^(?:\s|<!--(?:[^-]|-[^-]|--+[^->])*--+>)*$`)

// CheckStop fails if the stop page holds any text or cannot be read. Anyone may
// stop the bot, but only they or a trusted editor may start it again.
func (d *Desk) CheckStop(ctx context.Context) error {
	page, err := d.Source.Page(ctx, d.Style.Stop, mwapi.PageQuery{Text: true})
	last := page.Latest()
	switch {
	case err != nil:
		return fmt.Errorf("reading the stop page: %w", err)
	case page.Invalid || !page.Missing && (last.ID == 0 || last.TextHidden()):
		return &StopError{d.Style.Stop, "it cannot be read"}
	case page.Missing:
		return nil
	case !blank.MatchString(last.Text()):
		return &StopError{d.Style.Stop, fmt.Sprintf("%s wrote %.200q; blank it to start the bot again", last.User, last.Text())}
	}
	if may, err := d.mayRestart(ctx, last); may || err != nil {
		return err
	}
	history, err := d.Source.History(ctx, d.Style.Stop, mwapi.HistoryQuery{Newest: 20, Text: true})
	if err != nil {
		return fmt.Errorf("reading the stop page: %w", err)
	}
	for _, rev := range slices.Backward(history) {
		if rev.TextHidden() || !blank.MatchString(rev.Text()) {
			if rev.User != last.User {
				return &StopError{d.Style.Stop, fmt.Sprintf("%s blanked it, but is not trusted; a trusted editor must save it with only a <!-- comment -->", last.User)}
			}
		} else if may, err := d.mayRestart(ctx, rev); may || err != nil {
			return err
		}
	}
	if len(history) > 0 && history[0].ParentID != 0 {
		return &StopError{d.Style.Stop, "a trusted editor must save it with only a <!-- comment -->"}
	}
	return nil
}

func (d *Desk) mayRestart(ctx context.Context, rev mwapi.Revision) (bool, error) {
	err := d.meet(ctx, []mwapi.Revision{rev})
	return err == nil && (rev.User == d.Me || d.refusal(rev.User) == ""), err
}
