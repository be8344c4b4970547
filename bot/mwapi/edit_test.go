package mwapi_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

const reviewPage = "User:LinkBot/R"

func TestGuard(t *testing.T) {
	wiki, _, client := behindProxy(t)
	article, template := wiki.Edit(wikitest.Admin, "Зорі: епізод 1", "а"), wiki.Edit(wikitest.Admin, "Шаблон:Т", "а")
	try := func(want error, base int64, titles ...string) {
		t.Helper()
		for _, title := range titles {
			_, err := client.Edit(t.Context(), mwapi.Edit{Title: title, Text: "б", BaseRevID: base})
			if !errors.Is(err, want) {
				t.Errorf("%q: %v, want %v", title, err, want)
			}
		}
	}
	try(nil, 0, "Користувач:LinkBot/R", "user:LinkBot/R/1")
	try(mwapi.ErrGuard, 0, "User:LinkBot", "User:LinkBot/R2", "User talk:LinkBot/R", "LinkBot/R", "")
	try(mwapi.ErrGuard, article, "Зорі: епізод 1")
	client.PermitArticles()
	try(nil, article, "Зорі: епізод 1")
	try(mwapi.ErrGuard, 0, "Нова стаття")
	try(mwapi.ErrGuard, template, "Template:Т", "Шаб\u200eлон:Т", "uk:Шаблон:Т", "Шаблон&#58;Т")
	if got := wiki.Contributions(wikitest.Bot); len(got) != 3 {
		t.Errorf("edited %q", got)
	}
}

func TestEditsNeverOverwrite(t *testing.T) {
	wiki, proxy, client := behindProxy(t)
	edit := func(text string, base int64) (mwapi.Saved, error) {
		return client.Edit(t.Context(), mwapi.Edit{Title: reviewPage, Text: text, BaseRevID: base})
	}
	first := must(edit("а\n\nб\n\nв", 0)).RevID
	if !must(edit("а\n\nб\n\nв", first)).NoChange {
		t.Error("the same text is a change")
	}
	must(edit("А\n\nб\n\nв", first))
	for _, base := range []int64{0, first} {
		if _, err := edit("я\n\nб\n\nв", base); !errors.Is(err, mwapi.ErrConflict) {
			t.Errorf("from revision %d: %v", base, err)
		}
	}
	if saved := must(edit("а\n\nб\n\nВ", first)); !saved.Merged || wiki.Text(reviewPage) != "А\n\nб\n\nВ" {
		t.Errorf("%+v left %q", saved, wiki.Text(reviewPage))
	}
	for _, r := range proxy.Requests() {
		if r.Form.Has("basetimestamp") {
			t.Error("basetimestamp was sent")
		}
	}
}

func TestAnEditIsMadeOnce(t *testing.T) {
	wiki, proxy, client := behindProxy(t)
	var base int64
	for i, fault := range []wikitest.Fault{
		wikitest.LoseReply(), wikitest.LoseReply(), wikitest.Cut(),
		wikitest.Status(503, ""), wikitest.Status(429, "0.1"),
		wikitest.Before(func(wikitest.Request) { wiki.ExpireSessions() }),
	} {
		proxy.Set(fault.Times(1, "edit"))
		text := fmt.Sprint(i)
		if i > 0 {
			text += " ~~~~" // which the wiki changes on saving
		}
		edit := mwapi.Edit{Title: reviewPage, Text: text, Summary: fmt.Sprint(i), BaseRevID: base}
		saved, err := client.Edit(t.Context(), edit)
		edits := len(wiki.Contributions(wikitest.Bot))
		if err != nil || saved.RevID <= base || saved.Merged || edits != i+1 {
			t.Fatalf("fault %d: %+v, %v, and %d edits", i, saved, err, edits)
		}
		base = saved.RevID
	}
}

func TestRefusals(t *testing.T) {
	wiki, _, client := behindProxy(t)
	base := wiki.Edit(wikitest.Admin, reviewPage, "а")
	edit := func() error {
		_, err := client.Edit(t.Context(), mwapi.Edit{Title: reviewPage, Text: "б", BaseRevID: base})
		return err
	}
	stopped := errors.New("stopped")
	checked := mwapi.Edit{Title: "User:LinkBot/R/1", Text: "x", Check: func(context.Context) error { return stopped }}
	if _, err := client.Edit(t.Context(), checked); !errors.Is(err, stopped) {
		t.Errorf("Check: %v", err)
	}
	wiki.ReadOnly("maintenance")
	if err := edit(); !errors.Is(err, mwapi.ErrUnavailable) {
		t.Errorf("read-only: %v", err)
	}
	wiki.ReadOnly("")
	wiki.AbuseFilter(`user_name == "LinkBot"`)
	if err := edit(); mwapi.Code(err) != "abusefilter-disallowed" {
		t.Errorf("filter: %v", err)
	}
	wiki.AbuseFilter("")
	wiki.Do(wikitest.Admin, mwapi.Params{"action": "protect", "title": reviewPage, "protections": "edit=sysop"}, nil)
	if err := edit(); mwapi.Code(err) != "protectedpage" || wiki.Text(reviewPage) != "а" {
		t.Errorf("protected: %v", err)
	}
}
