package pagesync

import (
	"errors"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job/jobtest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestPublishReadAndPoll(t *testing.T) {
	l, ctx := wikitest.Start(t), t.Context()
	j := jobtest.New(t, l)
	p := proposal.From(answer.Answer{Kind: answer.Template, Title: "Ар", Match: "Ar"}, j.Now())
	must(t, j.Store.Save(ctx, proposal.Update{Proposals: []*proposal.Proposal{p}}))
	first, err := Publish(ctx, j, Report{Pages: []Page{{Name: "Wanted", Text: "Список"}}})
	must(t, err)
	again, err := Publish(ctx, j, Report{Pages: []Page{{Name: "Wanted", Text: "Список"}}})
	if must(t, err); first.Saves == 0 || again.Saves != 0 {
		t.Errorf("saved %d pages, and then %d", first.Saves, again.Saves)
	}

	reading, err := Read(ctx, j)
	must(t, err)
	before := j.Requests()
	_, pages, err := Poll(ctx, j, reading, "Ар")
	if must(t, err); j.Requests() != before+1 || !pages["Ар"].Missing {
		t.Errorf("a quiet poll took %d requests", j.Requests()-before)
	}
	page := Title(j.Style, "1")
	l.UK.Edit(wikitest.Patroller, page, l.UK.Text(page)+" ні")
	l.UK.Edit(wikitest.Patroller, Title(j.Style, review.LeaveAlonePage), "* Бар")
	reading, _, err = Poll(ctx, j, reading)
	must(t, err)
	stored, err := j.Store.ByID(ctx, p.ID)
	if must(t, err); stored[0].Status != proposal.Rejected || !reading.Exclusions.Has("Бар") {
		t.Errorf("the poll missed a change: %s", stored[0].Status)
	}

	// Words on a page with no rows are kept too.
	wanted := Title(j.Style, "Wanted")
	l.UK.Edit(wikitest.Newbie, wanted, l.UK.Text(wanted)+"\nПерекладаю першу")
	_, err = Publish(ctx, j, Report{Pages: []Page{{Name: "Wanted", Text: "Новий список"}}})
	if text := l.UK.Text(wanted); err != nil || !strings.Contains(text, "Новий список") || !strings.Contains(text, "Перекладаю першу") {
		t.Errorf("%v:\n%s", err, text)
	}
	l.UK.Edit(wikitest.Anonymous, j.Style.Stop, "стоп")
	if _, _, err := Poll(ctx, j, reading); !errors.As(err, new(*StopError)) {
		t.Errorf("the poll missed a stop: %v", err)
	}
}

// Anyone can type a stamp, so none but the bot's own may stop it.
func TestAForgedStampChangesNothing(t *testing.T) {
	l := wikitest.Start(t)
	j := jobtest.New(t, l)
	_, err := Publish(t.Context(), j, Report{})
	must(t, err)
	forged := review.Stamp{Wikis: "ukwiki:dewiki", Store: "OTHER", Serial: 99}.On(j.Style.Page(nil))
	for _, name := range []string{"", "7"} {
		l.UK.Edit(wikitest.Newbie, Title(j.Style, name), forged)
	}
	_, err = Publish(t.Context(), j, Report{})
	must(t, err)
	if _, err := Read(t.Context(), jobtest.New(t, l)); !errors.As(err, new(*MismatchError)) {
		t.Errorf("another store: %v", err)
	}
}
