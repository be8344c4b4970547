package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/feed/recent"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/job"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/pagesync"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify/wikidata"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// login goes on without one if it fails, so that the other checks still run.
func (e *exam) login(ctx context.Context) error {
	if err := config.RequireCredentials(); err != nil {
		return err
	}
	me, err := e.source.Me(ctx)
	if errors.Is(err, mwapi.ErrLogin) {
		e.say(Problem, "%v; the user name is Account@name, as Special:BotPasswords shows it", err)
		e.source, err = e.config.Client(e.config.Source.URL(), mwapi.Credentials{})
		return err
	} else if err != nil {
		return err
	}
	e.say(OK, "logged in as %s", me.Name)
	return nil
}

func (e *exam) sourceWiki(ctx context.Context) (err error) {
	if err := e.wiki(ctx, e.source, e.config.Source, "source"); err != nil {
		return err
	}
	me, err := e.source.Me(ctx)
	if err != nil {
		return err
	}
	e.style, err = job.NewStyle(ctx, e.config, e.source, me.Name)
	return err
}

func (e *exam) targetWiki(ctx context.Context) error {
	return e.wiki(ctx, e.target, e.config.Target, "target")
}

func (e *exam) wiki(ctx context.Context, client *mwapi.Client, w config.Wiki, section string) error {
	site, err := client.Siteinfo(ctx)
	if err != nil {
		return fmt.Errorf("%w; check %s.wiki and %[2]s.api", err, section)
	}
	if g := site.General; g.WikiID != w.Name {
		e.say(Warning, "%s calls itself %s, but %s.wiki is %s; dumps and interlanguage links go by that name",
			w.URL(), g.WikiID, section, w.Name)
	} else {
		e.say(OK, "%s runs %s", w.Name, g.Generator)
	}
	return nil
}

func (e *exam) rights(ctx context.Context) error {
	me, err := e.source.Me(ctx)
	if err != nil || me.Name == "" {
		e.say(Warning, "not checked without a login")
		return err
	}
	has := func(right string) bool { return slices.Contains(me.Rights, right) }
	switch {
	case me.Blocked():
		e.say(Problem, "%s is blocked: %q", me.Name, me.BlockReason)
	case !has("edit") || !has("createpage"):
		e.say(Problem, `grant "Edit existing pages" and "Create, edit, and move pages" `+
			`to the bot password or the token`)
	case !has("bot") || !has("apihighlimits"):
		e.say(Warning, `with no bot flag, or no grant "High-volume (bot) access", `+
			`edits show in recent changes and reading takes more requests`)
	default:
		e.say(OK, "%s may edit, and has the bot flag", me.Name)
	}
	return nil
}

// template renders a call, and looks for each value in its place.
func (e *exam) template(ctx context.Context) error {
	p := e.style.Profile
	if p.ReportOnly() {
		e.say(Warning, "this wiki has no link template that the bot knows, so matches are only listed; "+
			"template.call can name one")
		return nil
	}
	page, err := e.source.Page(ctx, "Template:"+p.Template(), mwapi.PageQuery{Follow: true})
	if err != nil {
		return err
	}
	if page.Missing {
		return fmt.Errorf("the wiki has no page %s; create it, or set template.call to the wiki's own", page.Title)
	}
	// The second call needs named parameters.
	for _, text := range []string{"Rlbtext", "Rlbtext=1"} {
		sample := profile.Call{Title: "Rlbtitle", Text: text, Language: e.style.Target, Foreign: "Rlbforeign"}
		call, err := p.Write(sample)
		if err != nil {
			return err
		}
		preview, err := e.source.Preview(ctx, "Redlinkbot", call)
		if err != nil {
			return err
		}
		if lacks := lacking(preview.HTML, text); lacks != "" {
			return fmt.Errorf("%s does not show %s; make template.call and template.named_call agree with %s",
				call, lacks, page.Title)
		}
	}
	e.say(OK, "%s shows the text, the red link and the other wiki's article", page.Title)
	return nil
}

// lacking names what the HTML of a sample call should show and does not, or gives "".
func lacking(rendered, text string) string {
	root, err := html.Parse(strings.NewReader(rendered))
	if err != nil {
		return "HTML that can be read"
	}
	var shown strings.Builder
	var addresses []string
	for n := range root.Descendants() {
		if n.Type == html.TextNode {
			shown.WriteString(n.Data)
		}
		for _, attribute := range n.Attr {
			if attribute.Key == "href" {
				addresses = append(addresses, attribute.Val)
			}
		}
	}
	links := func(title string, red bool) bool {
		return slices.ContainsFunc(addresses, func(address string) bool {
			return strings.Contains(address, title) && strings.Contains(address, "action=edit") == red
		})
	}
	switch {
	case !strings.Contains(shown.String(), text):
		return "its text"
	case !links("Rlbtitle", true):
		return "a red link to Rlbtitle"
	case !links("Rlbforeign", false):
		return "a link to the other wiki's Rlbforeign"
	}
	return ""
}

func (e *exam) reviewPages(ctx context.Context) error {
	before := e.problems
	for _, check := range []func(context.Context) error{e.trustedGroups, e.editable, e.readPages} {
		if err := check(ctx); err != nil {
			e.say(Problem, "%v", err)
		}
	}
	if e.problems == before {
		e.say(OK, "the pages are at %s; anyone can stop the bot at %s", e.style.Index, e.style.Stop)
	}
	return nil
}

func (e *exam) trustedGroups(ctx context.Context) error {
	site, err := e.source.Siteinfo(ctx)
	if err != nil {
		return err
	}
	var groups []string
	for _, group := range site.UserGroups {
		groups = append(groups, group.Name)
	}
	trusted := e.config.Review.TrustedGroups
	exists := func(group string) bool { return slices.Contains(groups, group) }
	unknown := slices.DeleteFunc(slices.Clone(trusted), exists)
	if len(unknown) == 0 {
		return nil
	}
	level := Warning
	if len(unknown) == len(trusted) {
		level = Problem // nobody's decision would count
	}
	e.say(level, "review.trusted_groups names %q, but the wiki's groups are %s", unknown, strings.Join(groups, ", "))
	return nil
}

// editable tries the index, the first review page, and the others that exist.
func (e *exam) editable(ctx context.Context) error {
	me, err := e.source.Me(ctx)
	if err != nil || me.Name == "" {
		return err
	}
	site, err := e.source.Siteinfo(ctx)
	if err != nil {
		return err
	}
	namespace, root := site.Split(e.style.Index)
	existing, err := mwapi.List[mwapi.Link](ctx, e.source, mwapi.Params{
		"list": "allpages", "apnamespace": fmt.Sprint(namespace), "apprefix": root + "/",
		"apprtype": "edit", "aplimit": "max",
	}, 0)
	if err != nil {
		return err
	}
	titles := slices.Compact(append([]string{e.style.Index, e.style.Index + "/1"}, mwapi.Titles(existing)...))
	pages, err := e.source.Pages(ctx, titles, mwapi.PageQuery{Protection: true})
	for _, title := range titles {
		mayBeProtected := title == e.style.Stop || strings.HasSuffix(title, pagesync.GadgetPage)
		if err == nil && !pages[title].Actions.Edit && !mayBeProtected {
			e.say(Problem, "%s cannot edit %s; lift its protection, or set review.page", me.Name, title)
		}
	}
	return err
}

// readPages reads the pages into a copy of the store, and so meets a stop or a
// store that does not belong to them just as a run would.
func (e *exam) readPages(ctx context.Context) error {
	copied, err := store.OpenCopy(ctx, e.config)
	if err != nil {
		return nil // the check of the store says why
	}
	defer copied.Close()
	j, err := job.New(ctx, job.Job{
		Config: e.config, Source: e.source, Target: e.target, Store: copied, DryRun: io.Discard, ObeysStop: true,
	})
	if err == nil {
		_, err = pagesync.Read(ctx, j)
	}
	return err
}

func (e *exam) scope(ctx context.Context) error {
	articles, err := recent.Scope(ctx, e.config, e.source)
	switch {
	case err != nil:
		return err
	case e.config.Fresh.Scoped():
		e.say(OK, "%d articles", len(articles))
	default:
		e.say(OK, "all of %s", e.config.Source.Name)
	}
	return nil
}

func (e *exam) wikidata(ctx context.Context) error {
	if checker := wikidata.New(e.config); checker == nil {
		e.say(OK, "not used")
	} else if err := checker.Ping(ctx); err != nil {
		e.say(Warning, "runs go on without it: %v", err)
	} else {
		e.say(OK, "%s answers", e.config.WikidataURL())
	}
	return nil
}
