package pagesync

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
)

const (
	// heartbeat is the age from which the index notes a run that changed nothing.
	heartbeat = 20 * time.Hour
	runKey    = "last run"
	// RefusedPairsKey holds, as notices for the index, the editors' pairs that got no row.
	RefusedPairsKey = "refused pairs"
	// FailedPublishing is the stage of a run at which the wiki refused a page.
	FailedPublishing = "publishing"
)

func (s *sync) publishIndex(ctx context.Context, report Report, refused bool) error {
	var o review.Overview
	for _, name := range s.rowPageNames() {
		tally := proposal.TallyOf(s.on(name))
		if !strings.HasPrefix(name, "Sample ") || len(tally) > 0 {
			o.Pages = append(o.Pages, review.Listing{Link: review.Link{Title: s.title(name), Label: s.label(name)},
				Tally: tally})
		}
	}
	sizes, err := s.Store.ArchiveSizes(ctx)
	if err != nil {
		return err
	}
	for _, number := range slices.Sorted(maps.Keys(sizes)) {
		o.Archives = append(o.Archives, s.title(fmt.Sprint(archivePrefix, number)))
	}
	if err := s.Store.Get(ctx, RefusedPairsKey, &o.Notices); err != nil {
		return err
	}
	lists, notices := s.lists()
	o.Lists, o.Notices = lists, append(o.Notices, notices...)
	if o.Tally, o.Corrected, err = s.Store.Tally(ctx); err != nil {
		return err
	}
	if o.Gadget, err = s.gadget(ctx); err != nil {
		return err
	}
	if o.LastRun, err = s.lastRun(ctx, report, refused); err != nil {
		return err
	}
	_, err = s.draw(ctx, "", func(l *ledger) (string, string, error) {
		o.Remarks = l.Remarks
		return s.Style.IndexPage(o), s.Style.Messages.Text("summary-index"), nil
	})
	return err
}

// label names a page of rows in the wiki's language.
func (s *sync) label(name string) string {
	kind, number, named := strings.Cut(name, " ")
	key := "index-" + strings.ToLower(kind)
	switch {
	case kind == "Wikidata":
		key = "index-connect-true"
	case !named && name != BatchesPage:
		key, number = "index-connect-false", name
	}
	return s.Style.Messages.Text(key, number)
}

func (s *sync) lists() (links []review.Link, notices []review.Notice) {
	for _, name := range slices.Sorted(maps.Keys(s.pages)) {
		if project, ok := strings.CutPrefix(name, "Wanted"); ok && s.current(name) != nil {
			label := s.Style.Messages.Text("wanted-title") + strings.Replace(project, "/", ": ", 1)
			links = append(links, review.Link{Title: s.title(name), Label: label})
		}
	}
	for _, name := range []string{review.PairsPage, review.LeaveAlonePage} {
		links = append(links, review.Link{Title: s.title(name), Label: s.Style.Messages.Text(review.ListLabel(name))})
		if l := s.current(name); l != nil {
			notices = append(notices, s.Style.Notices(name, l.Entries)...)
		}
	}
	return links, notices
}

// GadgetTitle is where the gadget is looked for. Only a script under the bot's
// own user page is safe to advertise: anyone could create one elsewhere.
func GadgetTitle(style *review.Style, account string) string {
	const userNamespace = 2
	index, _ := style.Profile.Site().Title(style.Index)
	if index.Namespace == userNamespace && strings.HasPrefix(index.Name+"/", account+"/") {
		return Title(style, GadgetPage)
	}
	return "User:" + account + "/Redlinkbot/" + GadgetPage
}

func (s *sync) gadget(ctx context.Context) (_ string, err error) {
	page := s.pages[GadgetPage]
	if title := GadgetTitle(s.Style, s.Me); title != s.title(GadgetPage) {
		page, err = s.Source.Page(ctx, title, mwapi.PageQuery{})
	}
	if page.ID == 0 || page.ContentModel != "javascript" || page.Redirect {
		return "", err
	}
	return page.Title, err
}

// lastRun is this run if it has done anything, or if the last one noted is
// nearly a day old. So a repeated run makes no edit, yet editors see each day
// that the bot is alive.
func (s *sync) lastRun(ctx context.Context, report Report, refused bool) (last review.Run, err error) {
	if err := s.Store.Get(ctx, runKey, &last); err != nil {
		return last, err
	}
	run := report.Run
	run.Time, run.Decided, run.Closed = s.Now(), run.Decided+s.decided, run.Closed+s.closed
	if !report.Night {
		run.Failed = slices.DeleteFunc(slices.Clone(last.Failed), func(stage string) bool {
			return stage == FailedPublishing
		})
	}
	if refused {
		run.Failed = append(slices.Clone(run.Failed), FailedPublishing)
	}
	quiet := s.saves+run.Proposed+run.Decided+run.Closed == 0 && slices.Equal(run.Failed, last.Failed)
	if age := s.Now().Sub(last.Time); quiet && age >= 0 && age < heartbeat {
		return last, nil
	}
	return run, s.Store.Set(ctx, runKey, run)
}
