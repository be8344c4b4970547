package pagesync

import (
	"context"
	"maps"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
)

// revision says who made a revision, and with what standing.
func (s *sync) revision(
	ctx context.Context, l *ledger, listed, full mwapi.Revision, drawn, visible string,
) (review.Revision, error) {
	tagged := func(tag string) bool { return slices.Contains(listed.Tags, tag) }
	user := s.users[listed.User]
	rev := review.Revision{
		ID: listed.ID, Parent: listed.ParentID, Time: listed.Time, Text: full.Text(),
		Hidden: full.ID == 0 || full.TextHidden(),
		User:   listed.User, Refusal: s.refusal(listed.User), Releaser: inAny(user, s.Style.ReleaseGroups),
		Undo: tagged("mw-undo") || tagged("mw-rollback"), Repeat: tagged("mw-manual-revert"),
	}
	stamp := review.StampOf(rev.Text)
	switch {
	case l.isList() || stamp.Format == 0 || stamp.Store != "" && stamp == review.StampOf(drawn):
		// Each drawing has a new stamp, so this is a person, even under the bot's name.
	case rev.User == s.Me && s.Me != "":
		rev.Bot = true
		return rev, s.checkDrawing(ctx, l, full)
	case stamp == review.StampOf(visible): // it only kept the stamp that it found
	case slices.Contains(user.Groups, "bot") || rev.Parent == 0 && s.identity.Serial == 0:
		// Another account's drawing. Anyone could type a stamp, so few are believed.
		if err := s.checkDrawing(ctx, l, full); err != nil {
			return rev, err
		}
		rev.Bot = stamp.Store == s.identity.Name && stamp.Serial > review.StampOf(drawn).Serial
	}
	return rev, nil
}

// meet looks up the authors that this call has not yet met.
func (s *sync) meet(ctx context.Context, revisions []mwapi.Revision) error {
	var names []string
	for _, rev := range revisions {
		if _, met := s.users[rev.User]; !met && rev.User != s.Me && !rev.Anonymous {
			names = append(names, rev.User)
		}
	}
	users, err := s.Source.Users(ctx, names)
	maps.Copy(s.users, users)
	return err
}

// refusal says why the words of an author who has been met do not count.
func (s *sync) refusal(name string) proposal.Cause {
	switch user := s.users[name]; {
	case name == "":
		return proposal.Hidden
	case user.Blocked():
		return proposal.Blocked
	case !inAny(user, s.Style.Groups) || slices.Contains(user.Groups, "temp"):
		return proposal.Untrusted
	}
	return ""
}

func inAny(user mwapi.User, groups []string) bool {
	return slices.ContainsFunc(user.Groups, func(group string) bool { return slices.Contains(groups, group) })
}
