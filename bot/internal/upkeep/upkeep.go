// Package upkeep finds interlanguage-link templates that are no longer true. It
// writes nothing to a wiki: its findings become proposals of the review loop.
//
// The unit of work is the subject: a local title, a language and a foreign
// title, with the articles whose calls name them. A file in the data folder
// lists all subjects, and which of them are due for a check. A night has four
// steps:
//
//  1. On the whole wiki, the XML dump gives the first list, and each new SQL
//     dump makes the subjects due that it shows to be suspect.
//  2. The recent changes of both wikis make the subjects due whose pages
//     changed, and name the articles to read again.
//  3. Due subjects are checked live. So are the few hundred that have gone
//     longest unchecked, for what no list of changes shows.
//  4. A finding's articles are read, and it keeps those that still need it.
//
// Dumps and changes only choose what to look at. Every finding comes from the
// wikis as they are now.
package upkeep

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/progress"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

const (
	day = 24 * time.Hour
	// maxChecks and maxReads bound a night's subjects and articles. The rest wait.
	maxChecks = 10_000
	maxReads  = 20_000
	// auditSize is how many subjects are checked each night without being due.
	auditSize = 500
	// batchSize is how many subjects are looked up together.
	batchSize = 250
)

// Options say where to look and what for.
type Options struct {
	Source, Target *mwapi.Client
	Profile        *profile.Profile
	Language       string    // of the target wiki
	Now            time.Time // by the wiki's clock

	// The rest is for [Find] alone.

	Data, Dumps string // folders; either may be empty
	WholeWiki   bool   // cover every template and bare link, and not only Placed
	Placed      []Placed
	DryRun      bool // leave the data folder as it is
	// Best, if set, gives the matcher's answer. It is asked about every title
	// after a new dump, so it must be a lookup.
	Best func(title string) (answer.Answer, bool)
	// Known, if set, tells that a finding is not wanted again.
	Known func(Finding) bool
	Limit int // how many findings are wanted; 0 for all
}

// Placed says where this bot's proposals put templates for a local title.
type Placed struct {
	Title    string
	Articles []string
}

// A night is one run of Find.
type night struct {
	Options
	*state
	// The titles and the foreign titles whose subjects must be checked.
	changedLocal, changedForeign map[string]bool
}

// Find gives new findings, those about tonight's changes first. A finding is
// given again each night until it is Known. With an error, Find gives what it
// has, and the next call goes on from there.
func Find(ctx context.Context, o Options) ([]Finding, error) {
	if !o.WholeWiki && len(o.Placed) == 0 {
		return nil, nil
	}
	n := newNight(o)
	var dumpErr error
	if o.WholeWiki {
		dumpErr = n.readDumps(ctx)
	}
	err := n.readChanges(ctx)
	var findings []Finding
	if err == nil {
		findings, err = n.checkDue(ctx)
	}
	n.markChanged()
	if o.DryRun || o.Data == "" {
		return findings, errors.Join(dumpErr, err)
	}
	return findings, errors.Join(dumpErr, err, n.save(o.Data))
}

func newNight(o Options) *night {
	if o.Known == nil {
		o.Known = func(Finding) bool { return false }
	}
	return &night{Options: o, state: load(o), changedLocal: map[string]bool{}, changedForeign: map[string]bool{}}
}

// queue lists tonight's subjects in the order in which they are checked.
func (n *night) queue() []*record {
	var due, others []*record
	for _, r := range n.Records {
		switch {
		case len(r.Articles) == 0:
		case r.Due > notDue:
			due = append(due, r)
		default:
			others = append(others, r)
		}
	}
	slices.SortStableFunc(due, func(a, b *record) int {
		return cmp.Or(int(b.Due-a.Due), len(b.Articles)-len(a.Articles))
	})
	slices.SortStableFunc(others, func(a, b *record) int { return cmp.Compare(a.Checked, b.Checked) })
	return slices.Concat(due[:min(len(due), maxChecks)], others[:min(len(others), auditSize)])
}

func (n *night) checkDue(ctx context.Context) (findings []Finding, _ error) {
	n.markChanged()
	queue, calls := n.queue(), n.indexCalls()
	task := progress.Start(ctx, "checking link templates", int64(len(queue)))
	defer task.Done()
	for batch := range slices.Chunk(queue, batchSize) {
		room := len(batch)
		if n.Limit > 0 {
			room = n.Limit - len(findings)
		}
		if room == 0 {
			break
		}
		found, err := n.checkBatch(ctx, batch, calls, room)
		findings = append(findings, found...)
		if err != nil {
			return findings, err
		}
		task.Add(int64(len(batch)))
	}
	return findings, nil
}

// checkBatch gives at most limit findings. Their subjects stay due, as do those
// for which there was no room.
func (n *night) checkBatch(ctx context.Context, batch []*record, calls callIndex, limit int) ([]Finding, error) {
	questions := make([]question, len(batch))
	for i, r := range batch {
		questions[i] = n.question(r, calls)
	}
	findings, err := check(ctx, n.Options, questions)
	for i, r := range batch {
		r.Move = questions[i].move // even after an error, so that the log is not read again
	}
	if err != nil {
		return nil, err
	}
	var fresh []Finding
	for i, f := range findings {
		r := batch[i]
		r.Checked = n.Now.Unix()
		r.Displaced = r.Displaced && f.Cause != ""
		switch {
		case f.Cause != "" && !n.Known(f):
			r.Due = max(r.Due, suspected)
			fresh = append(fresh, f)
		case f.Cause == Unconnected: // Wikidata may connect it any day, and no change here will show that
			r.Due = unlikely
		default:
			r.Due = notDue
		}
	}
	slices.SortStableFunc(fresh, func(a, b Finding) int {
		return slices.Index(causes, a.Cause) - slices.Index(causes, b.Cause)
	})
	var confirmed []Finding
	for len(fresh) > 0 && len(confirmed) < limit {
		take := min(len(fresh), limit-len(confirmed))
		more, err := n.confirm(ctx, fresh[:take])
		if err != nil {
			return nil, err
		}
		confirmed, fresh = append(confirmed, more...), fresh[take:]
	}
	for i := range confirmed {
		if err := confirmed[i].setWait(ctx, n.Options); err != nil {
			return confirmed[:i], err
		}
	}
	return confirmed, nil
}

// question gathers what is known of a subject without asking the wikis.
func (n *night) question(r *record, calls callIndex) question {
	q := question{Subject: r.Subject, move: r.Move, displaced: r.Displaced, translation: r.Translation}
	switch {
	case r.Language != n.Language:
	case r.Bare:
		q.localTitle = cmp.Or(r.Title, calls.onlyTitle(r.Foreign))
	default:
		q.rivals = calls.rivals(r)
		q.guesses = n.guesses(r.Title)
	}
	return q
}

// guesses gives the matcher's likely answers for a title, best first.
func (n *night) guesses(title string) (guesses []guess) {
	if n.Best == nil {
		return nil
	}
	a, ok := n.Best(title)
	if !ok {
		return nil
	}
	if len(a.Flags) == 0 {
		guesses = append(guesses, guess{a.Match, a.Probability})
	}
	for _, rival := range a.Rivals {
		guesses = append(guesses, guess{rival.Match, rival.Probability})
	}
	return slices.DeleteFunc(guesses, func(g guess) bool { return g.title == "" || g.probability < minReplacement })
}

// confirm reads the findings' articles, and keeps the findings that some still need.
func (n *night) confirm(ctx context.Context, findings []Finding) ([]Finding, error) {
	var titles []string
	for _, f := range findings {
		titles = append(titles, n.records[f.Subject].Articles...)
	}
	place := make(map[rewrite.Subject]*Finding, len(findings))
	for i := range findings {
		place[findings[i].Subject] = &findings[i]
	}
	err := n.readArticles(ctx, titles, func(article, text string, subjects []rewrite.Subject) {
		var repairs []rewrite.Repair
		for _, s := range subjects {
			switch f := place[s]; {
			case f == nil || slices.Contains(f.Articles, article):
			case f.Repair == nil:
				f.Articles = append(f.Articles, article)
			case f.Evidence.Local != article: // a redirect would lead back to the article
				repairs = append(repairs, *f.Repair)
			}
		}
		_, states := rewrite.Rewriter{Profile: n.Profile, Page: article, InTemplates: true}.Repair(text, repairs)
		for i, repair := range repairs {
			if f := place[repair.Subject]; states[i] == rewrite.Needed {
				f.Articles = append(f.Articles, article)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool {
		if len(f.Articles) == 0 {
			n.records[f.Subject].Due = notDue
		}
		return len(f.Articles) == 0
	}), nil
}
