package web

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/draft"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
)

// Limits on asking the target wiki. Past them, the index answers.
const (
	originalTimeout  = 5 * time.Second
	originalRequests = 10 // of 500 links each
	originalsAtOnce  = 4
	maxTitleBytes    = 255 // as in MediaWiki
)

// originals fetches the links of drafts' originals from the config's target
// wiki, since the index has only a few links of an untranslated article.
type originals struct {
	target  *mwapi.Client
	waiting *semaphore.Weighted
}

func newOriginals(c *config.Config) (*originals, error) {
	if c.Contact == "" {
		return nil, nil
	}
	// With no patience there is no retry, whose warning could name the title.
	impatient := *c
	impatient.API.Patience.Duration = time.Nanosecond
	target, err := impatient.Client(c.Target.URL(), mwapi.Credentials{})
	return &originals{target, semaphore.NewWeighted(originalsAtOnce)}, err
}

func (o *originals) fetch(ctx context.Context, title string) (_ mwapi.Page, ok bool) {
	if o == nil || len(title) > maxTitleBytes || !o.waiting.TryAcquire(1) {
		return mwapi.Page{}, false
	}
	defer o.waiting.Release(1)
	ctx, cancel := context.WithTimeout(mwapi.WithBudget(ctx, originalRequests), originalTimeout)
	defer cancel()
	page, err := o.target.Page(ctx, title, mwapi.PageQuery{Follow: true, Links: true})
	return page, err == nil
}

// original gives the title of a draft's original, and its links if the wiki told them.
func (v *view) original(ctx context.Context, typed string) (title string, links []string, err error) {
	page, ok := v.originals.fetch(ctx, draft.TypedTitle(typed, v.language))
	if ok && !page.Missing && page.Namespace == 0 {
		return page.Title, mwapi.Titles(page.Links), nil
	}
	if title, err = draft.Original(v.matcher.Index.Pair.Target, typed); err != nil {
		return "", nil, &refusal{http.StatusBadRequest, "no-original", err.Error()}
	}
	return title, nil, nil
}
