package pagesync

import (
	"context"
	"maps"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
)

// formerPatience is how long a page that was moved away is still read.
const formerPatience = 3 * proposal.Patience

// survey finds the pages as they are now, and gives the newest revision of each
// that has a ledger.
func (s *sync) survey(ctx context.Context) (heads map[int64]int64, err error) {
	if err := s.adoptSchema1(ctx); err != nil {
		return nil, err
	}
	if !slices.Contains(s.identity.Stops, s.Style.Stop) {
		s.identity.Stops = append(s.identity.Stops, s.Style.Stop)
	}
	index, err := s.Source.Page(ctx, s.Style.Index, mwapi.PageQuery{})
	if err != nil {
		return nil, err
	}
	found, err := s.Source.Subpages(ctx, s.Style.Index)
	if err != nil {
		return nil, err
	}
	if !index.Missing {
		found = append(found, index)
	}
	s.pages, heads = map[string]mwapi.Page{}, map[int64]int64{}
	for _, page := range found {
		name := strings.TrimPrefix(strings.TrimPrefix(page.Title, s.Style.Index), "/")
		s.pages[name] = page
		// A page that was moved to another of the bot's names is a stranger there.
		if l := s.ledgers[page.ID]; l != nil && l.Name == name {
			l.Title, l.Left, l.LeftBehind, heads[page.ID] = page.Title, ledger{}.Left, false, page.LastRevID
		}
	}
	if err := s.findFormer(ctx, heads); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(s.pages)) {
		if page := s.pages[name]; s.ledgers[page.ID] == nil && (rowPages.MatchString(name) || readPages.MatchString(name)) {
			if err := s.adopt(ctx, name, page); err != nil {
				return nil, err
			}
			heads[page.ID] = page.LastRevID
		}
	}
	return heads, nil
}

// findFormer looks for the pages that are not where they were.
func (s *sync) findFormer(ctx context.Context, heads map[int64]int64) error {
	ids := slices.DeleteFunc(slices.Collect(maps.Keys(s.ledgers)), func(id int64) bool { return heads[id] != 0 })
	pages, err := s.Source.PagesByID(ctx, ids)
	if err != nil {
		return err
	}
	for _, page := range pages {
		l := s.ledgers[page.ID]
		heads[l.ID] = page.LastRevID
		if l.Left.IsZero() || l.Title != page.Title {
			l.Left, l.LeftBehind, l.Title = s.Now(), l.Title == page.Title, page.Title
			if err := s.save(ctx, proposal.Update{}, l); err != nil {
				return err
			}
		}
	}
	for _, id := range ids {
		switch l := s.ledgers[id]; {
		case heads[id] == 0:
			err = s.noteDeletion(ctx, l)
		case s.Now().Sub(l.Left) > formerPatience && !l.isList():
			delete(heads, id)
			err = s.forget(ctx, proposal.Update{}, l)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// noteDeletion holds a deleted page's approvals, since its last words are unknown.
func (s *sync) noteDeletion(ctx context.Context, l *ledger) error {
	r := review.Reader{Now: s.Now()}
	if l.Left.IsZero() || s.current(l.Name) == nil {
		r.Proposals = s.on(l.Name)
	}
	r.Gap(0)
	return s.forget(ctx, r.Update, l)
}

// adopt starts the ledger of a page, after the bot's last revision there.
func (s *sync) adopt(ctx context.Context, name string, page mwapi.Page) error {
	l := &ledger{ID: page.ID, Title: page.Title, Name: name}
	last, err := s.lastDrawing(ctx, page.Title)
	switch {
	case err != nil:
		return err
	case l.isList():
	case page.Redirect: // left by a move
		l.Revision, l.Visible = page.LastRevID, page.LastRevID
	case last.ID != 0:
		if err := s.checkDrawing(ctx, l, last); err != nil {
			return err
		}
		l.Revision, l.Visible, l.Drawn = last.ID, last.ID, last.ID
	}
	s.ledgers[l.ID] = l
	if !page.Redirect {
		return nil // it is saved once it has been read, and found to be ours
	}
	return s.save(ctx, proposal.Update{}, l)
}

// lastDrawing is the bot's newest revision of a page, or zero.
func (s *sync) lastDrawing(ctx context.Context, title string) (mwapi.Revision, error) {
	if s.Me == "" {
		return mwapi.Revision{}, nil
	}
	own, err := s.Source.History(ctx, title, mwapi.HistoryQuery{User: s.Me, Newest: 1, Text: true})
	return append(own, mwapi.Revision{})[0], err
}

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
	if stop := strings.TrimSuffix(page.Title, l.Name) + "Stop"; s.Config.Review.StopPage == "" && !slices.Contains(s.identity.Stops, stop) {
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
