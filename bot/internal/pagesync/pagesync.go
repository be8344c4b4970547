// Package pagesync keeps the review pages on the wiki in step with the store.
//
// The store is the truth, and the pages are drawn from it. Every step is safe
// against a kill, because each is saved before the next begins, and each can be
// repeated:
//
//  1. A page's new revisions, the decisions in them and how far it has been read
//     are saved in one transaction.
//  2. A page is saved on top of the last revision read, and not at all if it
//     already holds the text. The bot learns of its own edit as of any other, by
//     reading the history, so a lost reply changes nothing.
//  3. A closed proposal keeps its page until a revision without its row has been
//     read, so a mark made at the last moment is still found.
//  4. A proposal is settled only after its archive has been saved.
package pagesync

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/proposal"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/profile"
)

// Options are what a desk works with.
type Options struct {
	Config         *config.Config
	Source, Target *mwapi.Client
	Store          *store.Store
	Now            func() time.Time // nil means time.Now
	Log            *slog.Logger     // nil means the default
	// DryRun, if set, gets what would have been saved on the wiki. The store is
	// still changed, so give it a copy.
	DryRun io.Writer
}

// A Desk is the review pages of one wiki, for the length of one run.
type Desk struct {
	Options
	Style *review.Style
	Me    string
	// Live are the proposals that are not settled.
	Live []*proposal.Proposal
	// Counts is what this run has done so far.
	Counts review.Run
	Saves  int // of review pages

	ledgers map[string]*review.Ledger // by the page's name under the index
	heads   map[string]int64          // the newest revision; 0 if the page is missing
	users   map[string]mwapi.User
}

const pagesKey = "pages"

func ledgerKey(name string) string { return "ledger " + name }

// Open loads the store, and permits the source client to write the review pages
// for as long as the stop page allows.
func Open(ctx context.Context, o Options) (*Desk, error) {
	if o.Now == nil {
		o.Now = time.Now
	}
	o.Log = cmp.Or(o.Log, slog.Default())
	d := &Desk{Options: o, ledgers: map[string]*review.Ledger{}, heads: map[string]int64{}, users: map[string]mwapi.User{}}
	me, err := o.Source.Me(ctx)
	if err != nil {
		return nil, err
	}
	d.Me = me.Name
	if d.Style, err = NewStyle(ctx, o.Config, o.Source); err != nil {
		return nil, err
	}
	if o.DryRun == nil {
		o.Source.Permit(d.Style.Index)
		o.Source.BeforeWrite = d.CheckStop
		if err := d.CheckStop(ctx); err != nil {
			return nil, err
		}
	}
	return d, d.load(ctx)
}

func (d *Desk) load(ctx context.Context) (err error) {
	// Decisions about one pair of wikis must never be applied to another.
	pair := d.Config.Source.Name + " → " + d.Config.Target.Name
	stored := pair
	if err := d.Store.Get(ctx, "wikis", &stored); err != nil {
		return err
	}
	if stored != pair {
		return fmt.Errorf("%w: the store holds the decisions of %s; give %s a store and a review.page of its own", config.ErrInvalid, stored, pair)
	}
	var names []string
	if err := cmp.Or(d.Store.Set(ctx, "wikis", pair), d.Store.Get(ctx, pagesKey, &names)); err != nil {
		return err
	}
	for _, name := range names {
		d.ledgers[name] = &review.Ledger{}
		if err := d.Store.Get(ctx, ledgerKey(name), d.ledgers[name]); err != nil {
			return err
		}
	}
	d.Live, err = d.Store.Live(ctx)
	return err
}

// NewStyle joins the settings with what the wiki says of itself. It gives the
// titles of the index and of the stop page, among the rest.
func NewStyle(ctx context.Context, c *config.Config, source *mwapi.Client) (*review.Style, error) {
	info, err := source.Siteinfo(ctx)
	if err != nil {
		return nil, err
	}
	me, err := source.Me(ctx)
	if err != nil {
		return nil, err
	}
	site, err := newSite(graph.Language(c.Source.Name), info)
	if err != nil {
		return nil, err
	}
	s := &review.Style{
		Target: graph.Language(c.Target.Name), SourceWiki: c.Source.Name, TargetWiki: c.Target.Name,
		Groups: c.Review.TrustedGroups, Applies: c.Apply.Enabled,
	}
	if s.Profile, err = profile.New(site, c.Template); err != nil {
		return nil, fmt.Errorf("%w: template: %w", config.ErrInvalid, err)
	}
	if s.Messages, err = message.Load(cmp.Or(c.Review.Language, info.General.Lang), s.Target, c.Review.Messages); err != nil {
		return nil, fmt.Errorf("%w: review.messages: %w", config.ErrInvalid, err)
	}
	index, err := site.Title(cmp.Or(c.Review.Page, "User:"+cmp.Or(me.Name, "Redlinkbot")+"/Redlinkbot"))
	if err != nil || index.Namespace <= 0 || index.Interwiki != "" || index.Name == "" || index.Fragment != "" {
		return nil, fmt.Errorf("%w: review.page must be a page of this wiki outside the articles, such as User:Name/Red links", config.ErrInvalid)
	}
	s.Index = info.Namespaces[index.Namespace].Name + ":" + strings.TrimRight(index.Name, "/")
	s.Stop = cmp.Or(c.Review.StopPage, s.Index+"/Stop")
	return s, nil
}

func newSite(language string, info *mwapi.Siteinfo) (*wikitext.Site, error) {
	site := wikitext.SiteInfo{
		Language: language, Namespaces: info.NamespaceNames(),
		LinkTrail: info.General.LinkTrail, CaseSensitive: info.General.Case == "case-sensitive",
	}
	for _, interwiki := range info.InterwikiMap {
		site.Interwiki = append(site.Interwiki, interwiki.Prefix)
	}
	return wikitext.NewSite(site)
}

func (d *Desk) title(name string) string { return d.Style.Index + "/" + name }

// names lists the review pages: those for red links, then the others.
func (d *Desk) names() []string {
	return slices.SortedFunc(maps.Keys(d.ledgers), func(a, b string) int {
		return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	})
}

// on lists the proposals that are assigned to a page.
func (d *Desk) on(name string) []*proposal.Proposal {
	return slices.DeleteFunc(slices.Clone(d.Live), func(p *proposal.Proposal) bool { return p.Page != name })
}
