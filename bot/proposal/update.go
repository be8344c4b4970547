package proposal

import (
	"maps"
	"time"
)

// An Update is what one stage of a night has found. The store saves it whole or
// not at all.
type Update struct {
	Proposals []*Proposal // one with no ID is given the next
	Decisions []Decision
	Edits     []Edit
	Skips     map[Key]time.Time // titles to try no sooner than then
	Settings  map[string]any    // each is kept as JSON; nil removes it
}

// Add joins another update to this one.
func (u *Update) Add(more Update) {
	u.Proposals = append(u.Proposals, more.Proposals...)
	u.Decisions = append(u.Decisions, more.Decisions...)
	u.Edits = append(u.Edits, more.Edits...)
	u.Skips, u.Settings = merged(u.Skips, more.Skips), merged(u.Settings, more.Settings)
}

func merged[K comparable, V any](into, from map[K]V) map[K]V {
	if into == nil {
		return maps.Clone(from)
	}
	maps.Copy(into, from)
	return into
}
