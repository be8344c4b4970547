package doctor

import (
	"slices"
	"strings"
	"testing"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job/jobtest"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/wikitest"
)

func TestSeesAStoreThatDoesNotBelongToThePages(t *testing.T) {
	l := wikitest.Start(t)
	for _, variable := range wikitest.Env() {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	l.UK.Edit(wikitest.Admin, "Шаблон:Нп", wikitest.LinkTemplate)
	c := config.Default()
	c.Contact, c.Data, c.Source.API, c.Target.API = "operator@example.org", t.TempDir(), l.UK.API, l.EN.API
	problems := func() (found []Finding) {
		err := Examine(t.Context(), c, func(f Finding) { found = append(found, f) })
		found = slices.DeleteFunc(found, func(f Finding) bool { return f.Level != Problem })
		if (err != nil) != (len(found) > 0) {
			t.Errorf("the error %v, with the problems %v", err, found)
		}
		return found
	}
	found := problems()
	if len(found) > 0 {
		t.Fatalf("a new bot: %v", found)
	}
	if _, err := pagesync.Publish(t.Context(), jobtest.New(t, l), pagesync.Report{}); err != nil {
		t.Fatal(err)
	}
	found = problems()
	if len(found) != 1 || found[0].Subject != "review" || !strings.Contains(found[0].Text, "store recover") {
		t.Errorf("with another store's pages: %v", found)
	}
}

func TestLacking(t *testing.T) {
	const red, foreign = `<a href="?title=Rlbtitle&action=edit">Text</a>`, `<a href="/wiki/Rlbforeign">en</a>`
	for html, want := range map[string]string{
		red + foreign: "", foreign: "its text", "Text" + foreign: "red link", red: "other wiki",
		`<span data-mw='{"wt":"<b>Text</b>"}'></span>` + foreign: "its text", // Parsoid keeps the call in an attribute
	} {
		if got := lacking(html, "Text"); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s lacks %q", html, got)
		}
	}
}
