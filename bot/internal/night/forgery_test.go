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
	}{
		{"a newcomer types an admin's signature", func() {
			w.mark(wikitest.Newbie, "Ар=так --[[Користувач:Admin|Admin]] 10:00, 1 січня 2027 (UTC)")
		}},
		{"an address approves", func() { w.mark(wikitest.Anonymous, "Ар=+") }},
		{"a group that is not listed", func() { w.mark(wikitest.Trusted, "Ар=так") }},
		{"a patroller decides another row", func() {
			w.mark(wikitest.Newbie, "Ар=так")
			w.mark(wikitest.Patroller, "Бар=ні")
		}},
		{"a patroller reverts to the forged mark", func() {
			w.mark(wikitest.Newbie, "Ар=так")
			forged := w.UK.Text(page1)
			restore(wikitest.Anonymous, "")
			restore(wikitest.Patroller, forged)
		}},
		{"a patroller undoes the bot's removal of it", func() {
			w.mark(wikitest.Newbie, "Ар=так")
			forged := w.UK.Text(page1)
			w.run()
			restore(wikitest.Patroller, forged)
		}},
		{"a patroller moves the row", func() {
			w.mark(wikitest.Newbie, "Ар=так")
			head, rest, _ := strings.Cut(w.UK.Text(page1), "=== [[:Ар]]")
			row, tail, _ := strings.Cut(rest, "\n\n")
			restore(wikitest.Patroller, head+tail+"\n\n=== [[:Ар]]"+row)
		}},
		{"a patroller tidies the mark", func() {
			w.mark(wikitest.Newbie, "Ар=так звісно")
			w.mark(wikitest.Patroller, "Ар=Так, звісно ж.")
		}},
		{"a patroller notes who left the mark unsigned", func() {
			w.mark(wikitest.Newbie, "Ар=так")
			w.mark(wikitest.Patroller, "Ар=так {{непідписано|Newbie}}")
		}},
		{"the row is changed before the approval", func() {
			w.change(wikitest.Newbie, page1, "[[:en:Ar]]", "[[:en:Other]]")
			w.mark(wikitest.Patroller, "Ар=так")
		}},
		{"the title is changed after the approval", func() {
			w.mark(wikitest.Patroller, "Ар=так")
			w.change(wikitest.Newbie, page1, "[[:en:Ar]]", "[[:en:Other]]")
		}},
		{"the template is changed a night after the approval", func() {
			w.mark(wikitest.Patroller, "Ар=так")
			w.run()
			w.change(wikitest.Newbie, page1, "|en|Ar}}", "|en|Other}}")
		}},
		{"an article is added after the approval", func() {
			w.mark(wikitest.Patroller, "Ар=так")
			w.change(wikitest.Newbie, page1, "[[:Про Ар]]</div>", "[[:Про Ар]] · [[:Про Бар]]</div>")
		}},
		{"the author is hidden", func() {
			id := w.mark(wikitest.Patroller, "Ар=так")
			w.UK.SQL("UPDATE revision SET rev_deleted = 4 WHERE rev_id = ?", id)
		}},
		{"the forged revision is hidden", func() {
			id := w.mark(wikitest.Newbie, "Ар=так")
			w.change(wikitest.Patroller, page1, "__NOTOC__", "__NOTOC__ ")
			w.UK.SQL("UPDATE revision SET rev_deleted = 1 WHERE rev_id = ?", id)
		}},
		{"the patroller is blocked twice", func() {
			w.mark(wikitest.Patroller, "Ар=так")
			w.UK.Configure(`$wgHooks['GetUserBlock'][] = static function ( $user, $ip, &$block ) {
				$block = $block ? MediaWiki\Block\CompositeBlock::createFromBlocks( $block, clone $block ) : null;
			};`)
			w.UK.Do(wikitest.Admin, mwapi.Params{"action": "block", "user": wikitest.Patroller, "expiry": "infinite"}, nil)
		}},
	} {
		c.forge()
		w.run()
		p := w.proposal("Ар")
		if p.Status == proposal.Approved || p.Note == nil && p.Hold == nil {
			t.Fatalf("%s: %s, with the note %+v", c.name, p.Status, p.Note)
		}
		w.holds(page1, "{{нп|Ар||en|Ar}}", fmt.Sprintf("<!--%d-->'''Рішення:'''\n", p.ID))
		if p.Status == proposal.Held {
			w.mark(wikitest.Admin, "Ар=скасувати")
			w.run()
		}
	}
	// A block from some other page says nothing against an editor.
	w.UK.Do(wikitest.Admin, mwapi.Params{"action": "block", "user": wikitest.Colleague, "partial": "1", "allowusertalk": "1", "pagerestrictions": "Про Бар"}, nil)
	w.mark(wikitest.Colleague, "Ар=так")
	w.run()
	w.want("Ар=approved", "Бар=rejected", "Вар=open")
}

func TestVandalismLosesNoDecision(t *testing.T) {
	w := newWorld(t)
	w.redLinks(nil, nil, "Ар=Ar", "Бар=Bar", "Вар=Var")
	w.run()
	w.mark(wikitest.Patroller, "Ар=так", "Бар=ні")
	w.UK.Edit(wikitest.Anonymous, page1, "")
	w.run()
	w.want("Ар=approved", "Бар=rejected", "Вар=open")
	drawn := w.UK.Text(page1)
	for _, damage := range []func(){
		func() { w.mark(wikitest.Newbie, "Ар=", "Бар=") },
		func() { w.UK.Edit(wikitest.Newbie, page1, "") },
		func() {
			w.reply(wikitest.Anonymous, "Ар=\n<nowiki>"+strings.Repeat("<s><!---->", 100_000)+"</nowiki>")
			w.UK.Edit(wikitest.Admin, page1, drawn)
		},
	} {
		damage()
		w.run()
		w.want("Ар=approved", "Бар=rejected")
		if text := w.UK.Text(page1); text[strings.Index(text, "\n"):] != drawn[strings.Index(drawn, "\n"):] {
			t.Errorf("the page is not restored:\n%s", w.UK.Text(page1))
		}
	}
	w.mark(wikitest.Patroller, "Вар=так")
	w.run()
	w.want("Ар=approved", "Бар=rejected", "Вар=approved")
}
