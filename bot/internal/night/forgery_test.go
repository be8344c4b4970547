package night_test

import (
	"fmt"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

func TestForgedApprovals(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, map[string]string{"Other": "Another."}, "Ар=Ar", "Бар=Bar", "Вар=Var")
	w.run()
	restore := func(user, text string) { w.UK.Edit(user, page1, text) }
	for _, c := range []struct {
		name  string
		forge func()
		cause proposal.Cause
	}{
		{"a newcomer types an admin's signature", func() {
			w.mark(wikitest.Newbie, "Ар=так --[[Користувач:Admin|Admin]] 10:00, 1 січня 2027 (UTC)")
		}, proposal.Untrusted},
		{"an address approves", func() { w.mark(wikitest.Anonymous, "Ар=+") }, proposal.Untrusted},
		{"a group that is not listed", func() { w.mark(wikitest.Trusted, "Ар=так") }, proposal.Untrusted},
		{"a patroller decides another row", func() {
			w.mark(wikitest.Newbie, "Ар=так")
			w.mark(wikitest.Patroller, "Бар=ні")
		}, proposal.Untrusted},
		{"a patroller reverts to the forged mark", func() {
			w.mark(wikitest.Newbie, "Ар=так")
			forged := w.UK.Text(page1)
			restore(wikitest.Anonymous, "")
			restore(wikitest.Patroller, forged)
		}, proposal.Untrusted},
		{"a patroller undoes the bot's removal of it", func() {
			w.mark(wikitest.Newbie, "Ар=так")
			forged := w.UK.Text(page1)
			w.run()
			restore(wikitest.Patroller, forged)
		}, proposal.Restored},
		{"a patroller moves the row", func() {
			w.mark(wikitest.Newbie, "Ар=так")
			head, rest, _ := strings.Cut(w.UK.Text(page1), "=== [[:Ар]]")
			row, tail, _ := strings.Cut(rest, "\n\n")
			restore(wikitest.Patroller, head+tail+"\n\n=== [[:Ар]]"+row)
		}, proposal.Untrusted},
		{"a patroller tidies the mark", func() {
			w.mark(wikitest.Newbie, "Ар=так звісно")
			w.mark(wikitest.Patroller, "Ар=Так, звісно ж.")
		}, proposal.Untrusted},
		{"a patroller notes who left the mark unsigned", func() {
			w.mark(wikitest.Newbie, "Ар=так")
			w.mark(wikitest.Patroller, "Ар=так {{непідписано|Newbie}}")
		}, proposal.Untrusted},
		{"the row is changed before the approval", func() {
			w.change(wikitest.Newbie, page1, "[[:en:Ar]]", "[[:en:Other]]")
			w.mark(wikitest.Patroller, "Ар=так")
		}, proposal.Altered},
		{"the title is changed after the approval", func() {
			w.mark(wikitest.Patroller, "Ар=так")
			w.change(wikitest.Newbie, page1, "[[:en:Ar]]", "[[:en:Other]]")
		}, proposal.Voided},
		{"the template is changed a night after the approval", func() {
			w.mark(wikitest.Patroller, "Ар=так")
			w.run()
			w.change(wikitest.Newbie, page1, "|en|Ar}}", "|en|Other}}")
		}, proposal.Voided},
		{"an article is added after the approval", func() {
			w.mark(wikitest.Patroller, "Ар=так")
			w.change(wikitest.Newbie, page1, "[[:Про Ар]]</div>", "[[:Про Ар]] · [[:Про Бар]]</div>")
		}, proposal.Voided},
		{"the author is hidden", func() {
			id := w.mark(wikitest.Patroller, "Ар=так")
			w.UK.SQL("UPDATE revision SET rev_deleted = 4 WHERE rev_id = ?", id)
		}, proposal.Hidden},
		{"the forged revision is hidden", func() {
			id := w.mark(wikitest.Newbie, "Ар=так")
			w.change(wikitest.Patroller, page1, "__NOTOC__", "__NOTOC__ ")
			w.UK.SQL("UPDATE revision SET rev_deleted = 1 WHERE rev_id = ?", id)
		}, proposal.Hidden},
		{"the patroller is blocked", func() {
			w.mark(wikitest.Patroller, "Ар=так")
			w.UK.Do(wikitest.Admin, mwapi.Params{"action": "block", "user": wikitest.Patroller, "expiry": "infinite"}, nil)
		}, proposal.Blocked},
	} {
		c.forge()
		w.run()
		if p := w.proposal("Ар"); p.Status != proposal.Open || p.Note == nil || p.Note.Cause != c.cause {
			t.Fatalf("%s: %s with the note %+v, want open and %s", c.name, p.Status, p.Note, c.cause)
		}
		w.holds(page1, "Не зараховано", "{{нп|Ар||en|Ar}}", fmt.Sprintf("<!--%d-->'''Рішення:'''\n", w.proposal("Ар").ID))
	}
	w.mark(wikitest.Admin, "Ар=так")
	w.run()
	w.want("Ар=approved", "Бар=rejected", "Вар=open")
}

func TestVandalismLosesNoDecision(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar", "Вар=Var")
	w.run()
	w.mark(wikitest.Patroller, "Ар=так", "Бар=ні")
	w.UK.Edit(wikitest.Anonymous, page1, "ха-ха")
	w.run()
	w.want("Ар=approved", "Бар=rejected", "Вар=open")
	drawn := w.UK.Text(page1)
	for _, damage := range []func(){
		func() { w.mark(wikitest.Newbie, "Ар=", "Бар=") },
		func() { w.UK.Edit(wikitest.Admin, page1, "") },
		func() { w.UK.Do(wikitest.Admin, mwapi.Params{"action": "delete", "title": page1}, nil) },
	} {
		damage()
		if w.run(); w.UK.Text(page1) != drawn {
			t.Errorf("the page is not restored:\n%s", w.UK.Text(page1))
		}
	}
	w.mark(wikitest.Patroller, "Вар=так")
	w.run()
	w.want("Ар=approved", "Бар=rejected", "Вар=approved")
}
