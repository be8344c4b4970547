package upkeep

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// minAge is how old a local article must be before links depend on it, since
// new articles are often moved or deleted.
const minAge = 7 * day

// A question is a subject to check, with all that is known of it beforehand.
type question struct {
	rewrite.Subject
	guesses     []guess
	rivals      []rival
	translation string          // a local article that was seen to link to the foreign one, which may not link back
	localTitle  string          // for a bare link, if one is known
	repair      *rewrite.Repair // one that was proposed, and must still be possible
	displaced   bool            // the foreign page was moved, so its title may hold another now
	move        *Move           // what the log said last time; check brings it up to date
}

// A guess is an answer of the matcher.
type guess struct {
	title       string
	probability float64
}

// A rival is the foreign title of other templates for the same local title.
type rival struct {
	foreign  string
	articles []string
}

// A Move is what the log says of a foreign title that holds no article of its own.
type Move struct {
	Page    int64     `json:",omitempty"` // the id that the title led to when the log was read
	To      string    `json:",omitempty"` // where the page is after all its moves; empty if it never moved
	Time    time.Time `json:",omitzero"`
	Deleted bool      `json:",omitempty"` // something at the old title was deleted since
}

// pages holds the live pages that some questions need, each past any redirect.
type pages struct {
	Options
	local, foreign map[string]mwapi.Page
	// connected has the subjects, in languages other than the target's, that local articles link to.
	connected map[rewrite.Subject]bool
}

// check answers each question from the live wikis. No Cause means that all is well.
func check(ctx context.Context, o Options, questions []question) ([]Finding, error) {
	p := pages{o, map[string]mwapi.Page{}, map[string]mwapi.Page{}, map[rewrite.Subject]bool{}}
	steps := []func(context.Context, []question) error{p.fetchForeign, p.fetchMoves, p.fetchLocal, p.fetchConnected}
	for _, step := range steps {
		if err := step(ctx, questions); err != nil {
			return nil, err
		}
	}
	findings := make([]Finding, len(questions))
	for i, q := range questions {
		if q.repair == nil || p.possible(*q.repair) {
			findings[i] = p.judge(q)
		}
		findings[i].Subject = q.Subject
		if o.Profile.ReportOnly() {
			findings[i].Repair = nil
		}
	}
	return findings, nil
}

// article gives a foreign title without its section.
func article(foreign string) string {
	title, _, _ := strings.Cut(foreign, "#")
	return title
}

// fetch adds the pages that are not there yet.
func fetch(ctx context.Context, wiki *mwapi.Client, into map[string]mwapi.Page, titles []string, lang string) error {
	titles = slices.DeleteFunc(titles, func(title string) bool {
		_, ok := into[title]
		return ok
	})
	found, err := wiki.Pages(ctx, titles, mwapi.PageQuery{Follow: true, Langlink: lang})
	maps.Copy(into, found)
	return err
}

func (p pages) fetchForeign(ctx context.Context, questions []question) error {
	var titles []string
	for _, q := range questions {
		if q.Language != p.Language {
			continue
		}
		titles = append(titles, article(q.Foreign))
		for _, g := range q.guesses {
			titles = append(titles, g.title)
		}
		for _, r := range q.rivals {
			titles = append(titles, r.foreign)
		}
		if q.move != nil {
			titles = append(titles, q.move.To)
		}
		if q.repair != nil && q.repair.Action == rewrite.Retarget {
			titles = append(titles, article(q.repair.To))
		}
	}
	return fetch(ctx, p.Target, p.foreign, titles, p.Profile.Site().Language())
}

// fetchMoves reads the log, which takes a request for each title, where a
// foreign title has lost its article since the log was last read.
func (p pages) fetchMoves(ctx context.Context, questions []question) error {
	for i := range questions {
		q := &questions[i]
		page := p.foreign[article(q.Foreign)]
		switch {
		case q.Language != p.Language || q.Bare || page.Invalid || isArticle(page) && page.Via == "" && !q.displaced:
			q.move = nil
		case q.move == nil || q.move.Page != page.ID || q.move.To != "" && p.foreign[q.move.To].Missing:
			move, err := p.readMoves(ctx, article(q.Foreign))
			if err != nil {
				return err
			}
			move.Page = page.ID
			q.move = &move
		}
	}
	return p.fetchForeign(ctx, questions)
}

// readMoves follows the page that last left a title through its later moves.
func (p pages) readMoves(ctx context.Context, title string) (move Move, _ error) {
	const maxMoves = 4 // a swap of two titles takes three
	var after int64
	for range maxMoves {
		log, err := p.Target.Departures(ctx, title)
		if err != nil {
			return Move{}, err
		}
		if after > 0 { // of the later moves, the first is that of our page
			slices.Reverse(log)
		}
		i := slices.IndexFunc(log, func(d mwapi.Departure) bool { return d.Params.Target != "" && d.ID > after })
		if i < 0 {
			break
		}
		if after == 0 {
			move.Time, move.Deleted = log[i].Time, i > 0
		}
		after, title = log[i].ID, log[i].Params.Target
		move.To = title
	}
	return move, nil
}

func (p pages) fetchLocal(ctx context.Context, questions []question) error {
	var titles []string
	for _, q := range questions {
		titles = append(titles, q.Title, q.localTitle, q.translation)
		if q.repair != nil && q.repair.Action != rewrite.Retarget {
			titles = append(titles, q.repair.To)
		}
	}
	for _, page := range p.foreign {
		titles = append(titles, page.Langlink())
	}
	return fetch(ctx, p.Source, p.local, titles, p.Language)
}

func (p pages) fetchConnected(ctx context.Context, questions []question) error {
	titles := map[string][]string{}
	for _, q := range questions {
		if q.Language != p.Language && q.Language != rewrite.Wikidata && !p.local[q.Title].Missing {
			titles[q.Language] = append(titles[q.Language], q.Title)
		}
	}
	for language, list := range titles {
		found := map[string]mwapi.Page{}
		if err := fetch(ctx, p.Source, found, list, language); err != nil {
			return err
		}
		for title, page := range found {
			p.connected[rewrite.Subject{Title: title, Language: language, Foreign: page.Langlink()}] = true
		}
	}
	return nil
}

// setWait asks for the age of the local article, if the finding waits on that.
func (f *Finding) setWait(ctx context.Context, o Options) error {
	if f.Cause != Created && f.Cause != Unconnected {
		return nil
	}
	written, err := o.Source.WrittenSince(ctx, f.Evidence.Local, o.Now.Add(-minAge))
	f.Wait = time.Time{}
	if ready := written.Add(minAge); ready.After(o.Now) {
		f.Wait = ready
	}
	return err
}
