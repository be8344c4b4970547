package upkeep

import (
	"context"
	"maps"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

const (
	// overlap allows for changes that are listed later than their time.
	overlap = 5 * time.Minute
	// maxEditBacklog bounds how far back the target's edits are read, since a large
	// wiki has hundreds of requests' worth a day. Its logs are read in full.
	maxEditBacklog = 2 * day
	// connectWithin is how long a new local article is watched for its interlanguage link.
	connectWithin = 14 * day
	// textBatch is how many articles' texts are held at once.
	textBatch = 50
)

// A cursor is the last change that was read from a list.
type cursor struct {
	Time time.Time
	ID   int64
}

func (c *cursor) read(ctx context.Context, wiki *mwapi.Client, q mwapi.ChangeQuery, note func(mwapi.Change)) error {
	known := c.ID
	return wiki.EachChange(ctx, c.Time.Add(-overlap), q, func(change mwapi.Change) {
		if change.ID > known {
			note(change)
		}
		c.Time, c.ID = change.Time, max(c.ID, change.ID)
	})
}

// readChanges brings the list of subjects up to date, and notes whose pages have changed.
func (n *night) readChanges(ctx context.Context) error {
	n.cover()
	if err := n.readLists(ctx); err != nil {
		return err
	}
	n.Followed = n.Now
	n.markChanged()
	unread := slices.Sorted(maps.Keys(n.Unread))
	if err := n.readArticles(ctx, unread[:min(len(unread), maxReads)], nil); err != nil {
		return err
	}
	return n.watchYoung(ctx)
}

// cover takes in the calls that were placed since the last night.
func (n *night) cover() {
	for _, p := range n.Placed {
		for _, article := range p.Articles {
			if !slices.Contains(n.Covered[article], p.Title) {
				n.Covered[article], n.Unread[article] = append(n.Covered[article], p.Title), true
			}
		}
	}
}

// coverMoved follows an article with placed calls to its new title.
func (n *night) coverMoved(from, to string) {
	if titles := n.Covered[from]; titles != nil {
		n.Covered[to] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(n.Covered[to], titles))))
	}
}

func (n *night) readLists(ctx context.Context) error {
	task := progress.Start(ctx, "reading the recent changes of both wikis", 0)
	defer task.Done()
	counted := func(note func(mwapi.Change)) func(mwapi.Change) {
		return func(c mwapi.Change) {
			note(c)
			task.Add(1)
		}
	}
	everything := mwapi.ChangeQuery{Types: "edit|new|log", AllMoves: true}
	if err := n.SourceChanges.read(ctx, n.Source, everything, counted(n.noteLocal)); err != nil {
		return err
	}
	moved := map[string]bool{}
	err := n.TargetLogs.read(ctx, n.Target, mwapi.ChangeQuery{Types: "log"}, counted(func(c mwapi.Change) {
		if c.LogType == "move" || c.LogType == "delete" {
			n.changedForeign[c.Title], n.changedForeign[c.LogParams.Target] = true, true
			moved[c.Title] = moved[c.Title] || c.LogType == "move"
		}
	}))
	for _, r := range n.Records {
		if displaced, logged := moved[article(r.Foreign)]; logged && r.Language == n.Language {
			r.Move, r.Displaced = nil, r.Displaced || displaced
		}
	}
	if err != nil || len(n.Records) <= auditSize { // the audit checks so few anyway
		return err
	}
	if oldest := n.Now.Add(-maxEditBacklog); n.TargetEdits.Time.Before(oldest) {
		n.TargetEdits.Time = oldest
	}
	noteEdit := func(c mwapi.Change) { n.changedForeign[c.Title] = true }
	return n.TargetEdits.read(ctx, n.Target, mwapi.ChangeQuery{Types: "edit|new"}, counted(noteEdit))
}

func (n *night) noteLocal(c mwapi.Change) {
	if c.Type == "log" && c.LogType != "move" && c.LogType != "delete" {
		return
	}
	titles, arrived := []string{c.Title}, c.Title
	if to := c.LogParams.Target; to != "" {
		n.coverMoved(c.Title, to)
		titles, arrived = append(titles, to), to
	}
	for _, title := range titles {
		n.changedLocal[title] = true
		if n.WholeWiki || n.Covered[title] != nil {
			n.Unread[title] = true
		}
	}
	if c.Type == "new" || c.LogType == "move" || c.LogAction == "restore" {
		n.Young[arrived] = n.Now
	}
}

// markChanged makes the subjects due whose pages have changed.
func (n *night) markChanged() {
	if len(n.changedLocal)+len(n.changedForeign) == 0 {
		return
	}
	for _, r := range n.Records {
		if r.Title != "" && n.changedLocal[r.Title] ||
			r.Language == n.Language && n.changedForeign[article(r.Foreign)] {
			r.Due = changed
		}
	}
	clear(n.changedLocal)
	clear(n.changedForeign)
}

// watchYoung finds the subjects that new local articles cover under other titles.
// Wikidata connects an article hours or days after it is written.
func (n *night) watchYoung(ctx context.Context) error {
	maps.DeleteFunc(n.Young, func(_ string, since time.Time) bool { return n.Now.Sub(since) > connectWithin })
	pages, err := n.Source.Pages(ctx, slices.Collect(maps.Keys(n.Young)), mwapi.PageQuery{Langlink: n.Language})
	translations := map[string]string{}
	for title, page := range pages {
		if page.Langlink() != "" {
			n.changedLocal[title], translations[page.Langlink()] = true, title
		}
		if page.Langlink() != "" || !isArticle(page) {
			delete(n.Young, title)
		}
	}
	for _, r := range n.Records {
		if title := translations[r.Foreign]; title != "" && r.Language == n.Language {
			r.Translation, r.Due = title, changed
		}
	}
	return err
}

type visitor func(article, text string, subjects []rewrite.Subject)

// readArticles notes the subjects that articles hold now, and hands each article to visit, if that is set.
func (n *night) readArticles(ctx context.Context, titles []string, visit visitor) error {
	titles = slices.Compact(slices.Sorted(slices.Values(titles)))
	task := progress.Start(ctx, "reading articles with link templates", int64(len(titles)))
	defer task.Done()
	for batch := range slices.Chunk(titles, textBatch) {
		pages, err := n.Source.Pages(ctx, batch, mwapi.PageQuery{Follow: true, Text: true})
		if err != nil {
			return err
		}
		for _, title := range batch {
			page := pages[title]
			delete(n.Unread, title)
			if page.Title != title {
				n.coverMoved(title, page.Title)
				n.setSubjects(title, nil)
			}
			if page.Namespace != 0 {
				n.setSubjects(page.Title, nil)
				continue
			}
			subjects := n.subjects(page.Title, page.Latest().Text())
			for _, r := range n.setSubjects(page.Title, subjects) {
				// Other templates may now disagree, or give a bare link its local title.
				n.changedLocal[r.Title], n.changedForeign[r.Foreign] = true, true
				r.Due = changed
			}
			if visit != nil {
				visit(page.Title, page.Latest().Text(), subjects)
			}
		}
		task.Add(int64(len(batch)))
	}
	return nil
}

// subjects lists those of an article that upkeep covers.
func (n *night) subjects(article, text string) []rewrite.Subject {
	return slices.DeleteFunc(rewrite.Subjects(n.Profile, text), func(s rewrite.Subject) bool {
		if n.WholeWiki {
			return s.Bare && (s.Language != n.Language || n.Profile.ReportOnly())
		}
		return s.Bare || !slices.Contains(n.Covered[article], s.Title)
	})
}
