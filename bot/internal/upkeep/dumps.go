package upkeep

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/sqldump"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump/xmldump"
)

// readDumps lists the wiki's calls, if that is still to do, and screens them against a new SQL dump.
func (n *night) readDumps(ctx context.Context) error {
	source, err := n.Source.Siteinfo(ctx)
	if err != nil {
		return err
	}
	target, err := n.Target.Siteinfo(ctx)
	if err != nil {
		return err
	}
	return n.readDumpsOf(ctx, source.General.WikiID, target.General.WikiID)
}

func (n *night) readDumpsOf(ctx context.Context, source, target string) error {
	var dumpErr error
	if xml, err := xmldump.Find(n.Dumps, source); err == nil && n.Dumps != "" {
		dumpErr = n.listFromDump(ctx, xml)
	}
	if n.Listed == "" && ctx.Err() == nil {
		dumpErr = errors.Join(dumpErr, n.listFromWiki(ctx))
	}
	local, localErr := dump.Find(n.Dumps, source, dump.Langlinks)
	foreign, foreignErr := dump.Find(n.Dumps, target)
	if n.Dumps == "" || localErr != nil || foreignErr != nil { // then every subject is checked live in turn
		return dumpErr
	}
	return errors.Join(dumpErr, n.screen(ctx, local, foreign))
}

var datePattern = regexp.MustCompile(`-(\d{4})-?(\d\d)-?(\d\d)-`)

// dumpDate gives a time before which a dump's file has every change.
func dumpDate(path string) time.Time {
	if real, err := filepath.EvalSymlinks(path); err == nil { // "latest" is a link
		path = real
	}
	if m := datePattern.FindStringSubmatch(filepath.Base(path)); m != nil {
		if date, err := time.Parse("20060102", m[1]+m[2]+m[3]); err == nil {
			return date
		}
	}
	const dumping = 7 * day // how long before its file is written a dump may have begun
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime().Add(-dumping)
}

// rewind makes sure that the changes from a moment on are read.
func (c *cursor) rewind(to time.Time) {
	if to.Before(c.Time) {
		*c = cursor{Time: to}
	}
}

// listFromDump reads every article. Once is enough, since the recent changes keep the list true.
func (n *night) listFromDump(ctx context.Context, xml xmldump.Dump) error {
	date := dumpDate(xml.Files[0])
	name := xml.Wiki + " " + date.String()
	if n.Listed != "" && (!n.Gap || n.Listed == name) {
		return nil
	}
	listed := newState(n.Options)
	err := xml.Pages(ctx, func(page xmldump.Page) error {
		for _, r := range listed.setSubjects(page.Title, n.subjects(page.Title, page.Text)) {
			r.Due = unlikely // until an SQL dump says more
		}
		return nil
	})
	if err != nil {
		return err
	}
	listed.Listed, listed.Gap = name, n.Now.Sub(date) > changesKept
	listed.SourceChanges.rewind(date)
	listed.TargetLogs.rewind(date)
	n.state = listed
	return nil
}

// listFromWiki is for want of an XML dump. It takes a request for every 50 articles, over some nights.
func (n *night) listFromWiki(ctx context.Context) error {
	if n.Profile.ReportOnly() {
		return nil
	}
	articles, err := n.Source.Transcluders(ctx, n.Profile.Template())
	if err != nil {
		return err
	}
	for _, article := range articles {
		n.Unread[article] = true
	}
	n.Listed, n.Gap = "the wiki", true // a dump would add bare links and sibling templates
	return nil
}

// signs are what the dumps show of a subject that makes it worth a live check.
type signs uint8

const (
	localExists signs = 1 << iota
	foreignMissing
	foreignRedirect
	foreignDisambiguation
	foreignTranslated
	contested // other templates, or the matcher, give another foreign title
	wrappable // a bare link has a local title
)

// screen makes the subjects due whose signs differ from those in the last dump.
func (n *night) screen(ctx context.Context, local, foreign *dump.Set) error {
	name := fmt.Sprint(local.Files[dump.Page], foreign.Files[dump.Page])
	if n.Screened == name || len(n.Records) == 0 {
		return nil
	}
	// The keys are titles as the tables have them.
	key := func(title string) string { return strings.ReplaceAll(article(title), " ", "_") }
	here, there := titleSigns{}, titleSigns{}
	for _, r := range n.Records {
		here[key(r.Title)] = new(signs)
		if r.Language == n.Language {
			there[key(r.Foreign)] = new(foreignMissing)
		}
	}
	if err := readTables(ctx, local, foreign, n.Language, here, there); err != nil {
		return err
	}
	calls := n.indexCalls()
	for _, r := range n.Records {
		found := *here[key(r.Title)]
		if r.Language == n.Language {
			found = n.signsOf(r, found|*there[key(r.Foreign)], calls)
		}
		switch {
		case found == r.Signs && n.Screened != "":
		case found&^foreignRedirect != 0:
			r.Due = max(r.Due, suspected)
		case found != 0:
			r.Due = max(r.Due, unlikely)
		case r.Due == unlikely:
			r.Due = notDue
		}
		r.Signs = found
	}
	if n.Screened == "" {
		n.SourceChanges.rewind(dumpDate(local.Files[dump.Page].Path))
		n.TargetLogs.rewind(dumpDate(foreign.Files[dump.Page].Path))
		n.TargetEdits.rewind(dumpDate(foreign.Files[dump.Page].Path))
	}
	n.Screened = name
	return nil
}

// signsOf adds what other templates and the matcher say to the signs of a subject's pages.
func (n *night) signsOf(r *record, found signs, calls callIndex) signs {
	q := n.question(r, calls)
	doubts := func(g guess) bool { return g.probability >= answer.Confident && g.title != r.Foreign }
	switch {
	case r.Bare && found&^foreignTranslated != 0:
		return 0 // the link beside it is blue, or its article is not there
	case r.Bare && q.localTitle != "":
		return found | wrappable
	case len(q.rivals) > 0 || slices.ContainsFunc(q.guesses, doubts):
		return found | contested
	}
	return found
}

type titleSigns map[string]*signs

func readTables(ctx context.Context, local, foreign *dump.Set, language string, here, there titleSigns) error {
	err := readPages(ctx, local, here, func(s *signs, _ int64, _ bool) { *s = localExists })
	if err != nil {
		return err
	}
	byID := map[int64]*signs{}
	err = readPages(ctx, foreign, there, func(s *signs, id int64, redirect bool) {
		*s, byID[id] = 0, s
		if redirect {
			*s = foreignRedirect
		}
	})
	if err != nil {
		return err
	}
	err = readTable(ctx, foreign, dump.PageProps, func(r *sqldump.Reader) {
		for page, name := r.Int("pp_page"), r.Text("pp_propname"); r.Next(); {
			if name.Text() == "disambiguation" && byID[page.Int()] != nil {
				*byID[page.Int()] |= foreignDisambiguation
			}
		}
	})
	if err != nil {
		return err
	}
	return readTable(ctx, local, dump.Langlinks, func(r *sqldump.Reader) {
		for lang, title := r.Text("ll_lang"), r.Text("ll_title"); r.Next(); {
			if lang.Text() != language {
				continue
			}
			if s := there[strings.ReplaceAll(title.Text(), " ", "_")]; s != nil {
				*s |= foreignTranslated
			}
		}
	})
}

// readPages visits the articles and redirects that have one of the titles.
func readPages(ctx context.Context, set *dump.Set, titles titleSigns, visit func(s *signs, id int64, redirect bool)) error {
	return readTable(ctx, set, dump.Page, func(r *sqldump.Reader) {
		id, namespace := r.Int("page_id"), r.Int("page_namespace")
		title, redirect := r.Text("page_title"), r.Int("page_is_redirect")
		for r.Next() {
			if namespace.Int() != 0 {
				continue
			}
			if s := titles[title.Text()]; s != nil {
				visit(s, id.Int(), redirect.Int() != 0)
			}
		}
	})
}

func readTable(ctx context.Context, set *dump.Set, table string, read func(*sqldump.Reader)) error {
	r, err := set.Open(ctx, table)
	if err != nil {
		return err
	}
	defer r.Close()
	read(r)
	return r.Err()
}
