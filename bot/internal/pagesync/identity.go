package pagesync

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
)

const identityKey = "identity"

// An identity is what a store stamps its revisions with.
type identity struct {
	Name   string `json:"name"`
	Serial int64  `json:"serial"` // how many saves it has begun
	// Stops are the stop pages of earlier settings, which are still obeyed.
	Stops []string `json:"stops,omitempty"`
}

func (s *sync) loadIdentity(ctx context.Context) error {
	err := s.Store.Get(ctx, identityKey, &s.identity)
	if s.identity.Name == "" {
		s.identity.Name = rand.Text()[:10]
	}
	return err
}

func (s *sync) wikis() string { return s.Style.SourceWiki + ":" + s.Style.TargetWiki }

// nextStamp is stored before it is used, so that no page is ever ahead of its own store.
func (s *sync) nextStamp(ctx context.Context) (review.Stamp, error) {
	s.identity.Serial++
	stamp := review.Stamp{Wikis: s.wikis(), Store: s.identity.Name, Serial: s.identity.Serial}
	return stamp, s.Store.Set(ctx, identityKey, s.identity)
}

// A MismatchError means that the pages hold a record that the store lacks.
type MismatchError struct{ Page, Why, Advice string }

func (e *MismatchError) Error() string {
	return fmt.Sprintf("%q %s, so nothing was changed; %s", e.Page, e.Why, e.Advice)
}

// Is makes it a fault of the configuration.
func (*MismatchError) Is(target error) bool { return target == config.ErrInvalid }

const recoverAdvice = `if another config or data folder keeps these pages, use its store ` +
	`or give this one a review.page of its own; ` +
	`if the store was lost or restored from a backup, run "redlinkbot store recover"`

// checkStamp fails unless this store could have drawn a revision.
func (s *sync) checkStamp(title string, stamp review.Stamp) error {
	switch {
	case stamp.TooNew():
		return &MismatchError{title, "was written by a later release", "upgrade redlinkbot"}
	case stamp.Store == "":
		return nil
	case stamp.Wikis != s.wikis():
		return &MismatchError{
			title, "holds proposals for " + stamp.Wikis, "give " + s.wikis() + " a review.page of its own",
		}
	case stamp.Store != s.identity.Name && s.identity.Serial == 0:
		return &MismatchError{title, "holds proposals, but this store has never written there", recoverAdvice}
	case stamp.Store != s.identity.Name:
		return &MismatchError{title, "was written from another store", recoverAdvice}
	case stamp.Serial > s.identity.Serial:
		return &MismatchError{title, "is newer than the store", recoverAdvice}
	}
	return nil
}

// checkDrawing is checkStamp for the bot's own revision. One of format 1 has no
// stamp, so the store must know each of its rows.
func (s *sync) checkDrawing(ctx context.Context, l *ledger, rev mwapi.Revision) error {
	stamp := review.StampOf(rev.Text())
	if stamp.Format != 1 {
		return s.checkStamp(l.Title, stamp)
	}
	for _, drawn := range s.Style.Recover(rev.Text(), archiveNumber(l.Name) != 0) {
		stored, err := s.Store.About(ctx, drawn.Title)
		if err != nil {
			return err
		}
		// An archive of that format has no numbers.
		same := func(p *proposal.Proposal) bool { return p.ID == drawn.ID || drawn.ID == 0 && p.Archive != 0 }
		if !slices.ContainsFunc(stored, same) {
			why := fmt.Sprintf("has a row for %q that the store does not know", drawn.Title)
			return &MismatchError{l.Title, why, recoverAdvice}
		}
	}
	return nil
}
