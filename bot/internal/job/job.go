// Package job gathers what every stage of a command works with. A Job does not
// change once it is made; what a stage finds, it returns or saves in the store.
package job

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/store"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

// A Job is the settings, the wikis and the store of one command.
type Job struct {
	Config         *config.Config
	Source, Target *mwapi.Client
	Store          *store.Store
	// DryRun, if set, gets what would have been saved on the wiki. The store is
	// still changed, so it must be a copy.
	DryRun io.Writer
	// ObeysStop makes even a dry run fail if the bot is stopped.
	ObeysStop bool
	// Now is the wiki's clock unless it is set. This machine's may be wrong.
	Now func() time.Time

	// New fills in the rest.
	Style  *review.Style
	Me     string   // the bot's account
	Months []string // their names on the wiki
}

// The store's settings that say whose it is.
const (
	wikisKey   = "wikis"
	accountKey = "account"
	wordsKey   = "words"
)

// New completes a job with what the wiki and the store say.
func New(ctx context.Context, j Job) (*Job, error) {
	if err := j.checkWikis(ctx); err != nil {
		return nil, err
	}
	me, err := j.Source.Me(ctx)
	if err != nil {
		return nil, err
	}
	// A dry run needs no login, but must still know the bot's own revisions.
	j.Me = me.Name
	if j.Me == "" {
		if err := j.Store.Get(ctx, accountKey, &j.Me); err != nil {
			return nil, err
		}
	}
	if j.Now == nil {
		then, err := j.Source.Clock(ctx)
		if err != nil {
			return nil, err
		}
		started := time.Now()
		j.Now = func() time.Time { return then.Add(time.Since(started)).Truncate(time.Second) }
	}
	if j.Style, err = NewStyle(ctx, j.Config, j.Source, j.Me); err != nil {
		return nil, err
	}
	return &j, cmp.Or(
		j.readNames(ctx),
		j.Store.Get(ctx, wordsKey, &j.Style.Earlier),
		j.Store.Set(ctx, accountKey, j.Me),
	)
}

// NoteWords remembers the words that the pages are now written with.
func (j *Job) NoteWords(ctx context.Context) error {
	return j.Store.Set(ctx, wordsKey, review.WordsOf(j.Style.Messages))
}

// checkWikis keeps decisions about one pair of wikis from being applied to another.
func (j *Job) checkWikis(ctx context.Context) error {
	pair := j.Config.Source.Name + " → " + j.Config.Target.Name
	stored := pair
	if err := j.Store.Get(ctx, wikisKey, &stored); err != nil {
		return err
	}
	if stored != pair {
		return fmt.Errorf("%w: the store holds the decisions of %s; give %s a store and a review.page of its own",
			config.ErrInvalid, stored, pair)
	}
	return j.Store.Set(ctx, wikisKey, pair)
}

// readNames asks what the wiki calls the months and the groups that decide.
func (j *Job) readNames(ctx context.Context) error {
	var months, keys []string
	for month := time.January; month <= time.December; month++ {
		name := strings.ToLower(month.String())
		months = append(months, strings.Replace(name, "may", "may_long", 1), name+"-gen")
	}
	groups := slices.Concat(j.Style.Groups, j.Style.ReleaseGroups)
	for _, group := range groups {
		keys = append(keys, "group-"+group)
	}
	names, err := j.Source.Messages(ctx, append(keys, months...))
	for _, key := range months {
		j.Months = append(j.Months, names[key])
	}
	j.Style.GroupNames = map[string]string{}
	for _, group := range groups {
		j.Style.GroupNames[group] = names["group-"+group]
	}
	return err
}

// Requests counts those sent to the two wikis so far.
func (j *Job) Requests() int { return j.Source.Requests() + j.Target.Requests() }

// NewStyle joins the settings with what the wiki says of itself. It gives the
// titles of the index and of the stop page, among the rest.
func NewStyle(ctx context.Context, c *config.Config, source *mwapi.Client, account string) (*review.Style, error) {
	info, err := source.Siteinfo(ctx)
	if err != nil {
		return nil, err
	}
	s := &review.Style{
		Target: wikitext.WikiLanguage(c.Target.Name), SourceWiki: c.Source.Name, TargetWiki: c.Target.Name,
		Groups: c.Review.TrustedGroups, ReleaseGroups: c.Batch.ReleaseGroups, Applies: c.Apply.Enabled,
	}
	if s.Profile, err = c.Profile(ctx, source); err != nil {
		return nil, err
	}
	if s.Messages, err = c.Messages(); err != nil {
		return nil, err
	}
	index, err := s.Profile.Site().Title(cmp.Or(c.Review.Page, "User:"+cmp.Or(account, "Redlinkbot")+"/Redlinkbot"))
	if err != nil || index.Namespace <= 0 || index.Interwiki != "" || index.Name == "" || index.Fragment != "" {
		return nil, fmt.Errorf("%w: review.page must be a page of this wiki outside the articles, "+
			"such as User:Name/Red links", config.ErrInvalid)
	}
	s.Index = info.Namespaces[index.Namespace].Name + ":" + strings.TrimRight(index.Name, "/")
	s.Stop = cmp.Or(c.Review.StopPage, s.Index+"/Stop")
	return s, nil
}
