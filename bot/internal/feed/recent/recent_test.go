package recent

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
)

// Package feed tests whole nights on real wikis.

func TestABatchThatNeverFitsBlocksNoOther(t *testing.T) {
	queue, done := []string{"old", "huge", "new"}, []string{}
	for range 3 {
		serve(t.Context(), "", &queue, 1, func(batch []string) error {
			if batch[0] == "huge" {
				return mwapi.ErrBudget
			}
			done = append(done, batch...)
			return nil
		})
	}
	if !slices.Equal(done, []string{"new", "old"}) || !slices.Equal(queue, []string{"huge"}) {
		t.Errorf("did %q, and left %q", done, queue)
	}
}

func TestTheStateIsBounded(t *testing.T) {
	s, now := load(t.TempDir(), "a b"), time.Now()
	for i := range 2 * maxUnread {
		title := fmt.Sprint(i)
		s.Unread, s.Waiting = append(s.Unread, title, "again"), append(s.Waiting, redTitle{Title: title})
		s.Found[fmt.Sprint(i%(2*maxFound))] = found{Time: now}
		s.noteTry(redTitle{"Popular", title}, now)
	}
	s.trim(now)
	if len(s.Unread) != maxUnread || s.Unread[maxUnread-1] != "again" || len(s.Waiting) != maxWaiting ||
		len(s.Found) != maxFound || len(s.Tried["Popular"].Articles) != maxTries {
		t.Error(len(s.Unread), len(s.Waiting), len(s.Found), len(s.Tried["Popular"].Articles))
	}
	if s.trim(now.Add(keepFor + day)); len(s.Found)+len(s.Tried) > 0 {
		t.Error("old answers and tries are kept")
	}
}
