package pagesync

import (
	"context"
	"maps"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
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
		name := s.nameOf(page.Title)
		s.pages[name] = page
		// A page that was moved to another of the bot's names is a stranger there.
		if l := s.ledgers[page.ID]; l != nil && l.Name == name {
			l.Title, l.Left, l.LeftBehind = page.Title, time.Time{}, false
			heads[page.ID] = page.LastRevID
		}
	}
	if err := s.findFormer(ctx, heads); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(s.pages)) {
		if page := s.pages[name]; s.ledgers[page.ID] == nil && isRead(name) {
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
