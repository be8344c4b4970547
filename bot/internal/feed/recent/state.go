package recent

import (
	"cmp"
	"encoding/json"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/datadir"
)

const (
	fileName = "fresh.json"
	format   = "fresh 1"

	day = 24 * time.Hour
	// A title is tried, and an article of the scope read, again after so long.
	retryAfter = 30 * day
	keepFor    = 60 * day
	// maxTries is how many linking articles can each get a title tried anew.
	maxTries = 4

	maxUnread  = 50_000
	maxWaiting = 20_000
	maxFound   = 2_000
)

// state is what one night leaves for the next. Losing it costs only requests.
type state struct {
	Of string // the format and the wikis

	Since      time.Time // of the last change that was read
	LastChange int64
	Wanted     time.Time // when Wantedpages was read

	// Both queues are served from their ends, so that today's work comes first.
	Unread  []string
	Waiting []redTitle

	Scope map[string]time.Time // when each article was last queued
	Tried map[string]try
	Found map[string]found
}

// A redTitle waits to be matched. Article is where it was seen, if anywhere.
type redTitle struct{ Title, Article string }

type try struct {
	Time     time.Time
	Articles []uint32 // checksums of their titles
}

type found struct {
	Time   time.Time
	Answer answer.Answer
}

// load gives an empty state unless the folder has a good one for these wikis.
func load(dir, wikis string) *state {
	empty := func() *state {
		return &state{Of: format + " " + wikis, Tried: map[string]try{}, Found: map[string]found{}}
	}
	s := empty()
	text, err := os.ReadFile(filepath.Join(dir, fileName))
	if err != nil || json.Unmarshal(text, s) != nil || s.Of != empty().Of {
		return empty()
	}
	return s
}

func (s *state) save(dir string) error {
	text, err := json.Marshal(s)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return datadir.WriteFile(filepath.Join(dir, fileName), text)
}

// trim keeps the state bounded. What it drops, the next dump has.
func (s *state) trim(now time.Time) {
	s.Unread, s.Waiting = newest(s.Unread, maxUnread), newest(s.Waiting, maxWaiting)
	maps.DeleteFunc(s.Tried, func(_ string, t try) bool { return now.Sub(t.Time) > retryAfter })
	maps.DeleteFunc(s.Found, func(_ string, f found) bool { return now.Sub(f.Time) > keepFor })
	titles := slices.SortedFunc(maps.Keys(s.Found), func(a, b string) int {
		return cmp.Or(s.Found[b].Time.Compare(s.Found[a].Time), cmp.Compare(a, b))
	})
	for _, title := range titles[min(len(titles), maxFound):] {
		delete(s.Found, title)
	}
}

// newest keeps the last place of each item, and the last limit of those.
func newest[T comparable](queue []T, limit int) (kept []T) {
	seen := map[T]bool{}
	for _, item := range slices.Backward(queue) {
		if !seen[item] && len(kept) < limit {
			seen[item], kept = true, append(kept, item)
		}
	}
	slices.Reverse(kept)
	return kept
}

// due reports whether a link could tell something that the last try did not.
func (s *state) due(r redTitle) bool {
	t, tried := s.Tried[r.Title]
	return !tried || r.Article != "" && len(t.Articles) < maxTries && !slices.Contains(t.Articles, checksum(r.Article))
}

func (s *state) noteTry(r redTitle, now time.Time) {
	if s.due(r) {
		s.Tried[r.Title] = try{now, append(s.Tried[r.Title].Articles, checksum(r.Article))}
	}
}

func checksum(title string) uint32 { return crc32.ChecksumIEEE([]byte(title)) }
