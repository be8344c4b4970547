package upkeep

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/dump"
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
