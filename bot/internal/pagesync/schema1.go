package pagesync

import (
	"context"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

// A schema1Ledger is a page as the first release kept it, by its name.
type schema1Ledger struct {
	Revision int64
	Text     string
	Trails   map[int64]struct{ Editors []string }
}

// adoptSchema1 turns those into ledgers. Only the wiki knows their pages' ids.
func (s *sync) adoptSchema1(ctx context.Context) error {
	const prefix = "ledger "
	all, err := store.GetAll[schema1Ledger](ctx, s.Store, prefix)
	if err != nil {
		return err
	}
	for key, old := range all {
		u := proposal.Update{Settings: map[string]any{key: nil, "pages": nil, identityKey: &s.identity}}
		l := &ledger{Name: strings.TrimPrefix(key, prefix)}
		page, err := s.Source.PageOf(ctx, old.Revision)
		if err != nil {
			return err
		}
		if page.Missing {
			r := review.Reader{Proposals: s.on(l.Name), Now: s.Now()}
			r.Gap(0)
			u.Add(r.Update)
			err = s.Store.Save(ctx, u)
		} else if err = s.fromSchema1(ctx, l, old, page); err == nil {
			err = s.save(ctx, u, l)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *sync) fromSchema1(ctx context.Context, l *ledger, old *schema1Ledger, page mwapi.Page) error {
	l.ID, l.Title, l.Revision, l.Altered = page.ID, page.Title, old.Revision, map[int64][]string{}
	if old.Text != "" {
		l.Visible = old.Revision
	}
	for id, trail := range old.Trails {
		if len(trail.Editors) > 0 {
			l.Altered[id] = trail.Editors
		}
	}
	stop := strings.TrimSuffix(page.Title, l.Name) + "Stop"
	if s.Config.Review.StopPage == "" && !slices.Contains(s.identity.Stops, stop) {
		s.identity.Stops = append(s.identity.Stops, stop)
	}
	own, err := s.Source.History(ctx, page.Title, mwapi.HistoryQuery{User: s.Me})
	for _, rev := range own {
		if rev.ID <= old.Revision {
			l.Drawn = rev.ID
		}
	}
	s.ledgers[l.ID] = l
	return err
}
