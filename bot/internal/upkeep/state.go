package upkeep

import (
	"encoding/gob"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/renameio/v2"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

const (
	fileName = "upkeep.gob"
	format   = "upkeep 1"
	// changesKept is how far back Wikimedia's wikis list recent changes.
	changesKept = 30 * day
	// firstLookBack is how far back the first night looks for new local articles.
	firstLookBack = 2 * day
)

// state is what one night leaves for the next. Losing it costs only time.
type state struct {
	Of      string // the format, the wikis and what is covered
	Records []*record

	// Listed names where the whole wiki's calls came from; it is empty until they have.
	Listed string
	// Gap means that the XML dump was older than the recent changes, so a newer one is worth reading.
	Gap bool
	// Screened names the SQL dumps that were last read.
	Screened string

	SourceChanges, TargetLogs, TargetEdits cursor
	Followed                               time.Time // when the changes were last read to their end

	Covered map[string][]string  // by article, the titles of the calls that this bot placed
	Unread  map[string]bool      // articles to read
	Young   map[string]time.Time // new local articles that have no interlanguage link yet

	records   map[rewrite.Subject]*record
	byArticle map[string][]*record
}

// An urgency says how soon a subject should be checked.
type urgency int8

const (
	notDue    urgency = iota
	unlikely          // there is a slight reason, such as a redirect in the dump
	suspected         // the dump shows a fault, or a finding has not been taken up yet
	changed           // one of its pages has changed
)

// A record is a subject and what is remembered of it.
type record struct {
	rewrite.Subject
	Articles  []string
	Due       urgency
	Checked   int64 // in Unix time
	Signs     signs // what the last SQL dumps showed
	Move      *Move
	Displaced bool
	// Translation is a new local article that links to the foreign one.
	Translation string
}

func newState(o Options) *state {
	start := cursor{Time: o.Now}
	return &state{
		Of:            fmt.Sprintln(format, o.Profile.Site().Language(), o.Language, o.Profile.Template(), o.WholeWiki),
		SourceChanges: cursor{Time: o.Now.Add(-firstLookBack)}, TargetLogs: start, TargetEdits: start, Followed: o.Now,
		Covered: map[string][]string{}, Unread: map[string]bool{}, Young: map[string]time.Time{},
		records: map[rewrite.Subject]*record{}, byArticle: map[string][]*record{},
	}
}

// load gives an empty state unless the folder has a good one, from which no changes have been missed.
func load(o Options) *state {
	file, err := os.Open(filepath.Join(o.Data, fileName))
	if err != nil {
		return newState(o)
	}
	defer file.Close()
	s := newState(o)
	want := s.Of
	if gob.NewDecoder(file).Decode(s) != nil || s.Of != want || o.Now.Sub(s.Followed) > changesKept {
		return newState(o)
	}
	for _, r := range s.Records {
		s.records[r.Subject] = r
		for _, article := range r.Articles {
			s.byArticle[article] = append(s.byArticle[article], r)
		}
	}
	return s
}

func (s *state) save(dir string) error {
	s.Records = slices.DeleteFunc(s.Records, func(r *record) bool { return len(r.Articles) == 0 })
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	path := filepath.Join(dir, fileName)
	file, err := renameio.NewPendingFile(path, renameio.WithTempDir(dir), renameio.WithPermissions(0o644))
	if err != nil {
		return err
	}
	defer file.Cleanup()
	if err := gob.NewEncoder(file).Encode(s); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return file.CloseAtomicallyReplace()
}

// setSubjects notes what an article holds now, and gives the records that it did not have before.
func (s *state) setSubjects(article string, subjects []rewrite.Subject) (added []*record) {
	gone := map[*record]bool{}
	for _, r := range s.byArticle[article] {
		gone[r] = true
	}
	delete(s.byArticle, article)
	if len(subjects) > 0 {
		article = strings.Clone(article)
	}
	for _, subject := range subjects {
		r := s.record(subject)
		if !gone[r] {
			r.Articles, added = append(r.Articles, article), append(added, r)
		}
		delete(gone, r)
		s.byArticle[article] = append(s.byArticle[article], r)
	}
	for r := range gone {
		r.Articles = slices.DeleteFunc(r.Articles, func(title string) bool { return title == article })
	}
	return added
}

func (s *state) record(subject rewrite.Subject) *record {
	r := s.records[subject]
	if r == nil {
		// The strings are parts of an article's text, which they would keep in memory.
		subject.Title, subject.Language = strings.Clone(subject.Title), strings.Clone(subject.Language)
		subject.Foreign = strings.Clone(subject.Foreign)
		r = &record{Subject: subject}
		s.records[subject], s.Records = r, append(s.Records, r)
	}
	return r
}

// A callIndex finds the templates to whole articles of the target wiki by either title.
type callIndex struct{ byTitle, byForeign map[string][]*record }

func (n *night) indexCalls() callIndex {
	index := callIndex{make(map[string][]*record, len(n.Records)), make(map[string][]*record, len(n.Records))}
	for _, r := range n.Records {
		if !r.Bare && r.Language == n.Language && len(r.Articles) > 0 && article(r.Foreign) == r.Foreign {
			index.byTitle[r.Title] = append(index.byTitle[r.Title], r)
			index.byForeign[r.Foreign] = append(index.byForeign[r.Foreign], r)
		}
	}
	return index
}

// onlyTitle gives the local title for a foreign one, if all templates agree on it.
func (index callIndex) onlyTitle(foreign string) string {
	if calls := index.byForeign[foreign]; len(calls) == 1 {
		return calls[0].Title
	}
	return ""
}

// rivals lists the other foreign titles for a local one that are in more use,
// so that of two that disagree only the rarer is reported.
func (index callIndex) rivals(r *record) (rivals []rival) {
	const most, examples = 3, 3
	for _, other := range index.byTitle[r.Title] {
		lead := len(other.Articles) - len(r.Articles)
		if len(rivals) < most && (lead > 0 || lead == 0 && other.Foreign < r.Foreign) {
			some := slices.Clone(other.Articles[:min(len(other.Articles), examples)])
			rivals = append(rivals, rival{other.Foreign, some})
		}
	}
	return rivals
}
