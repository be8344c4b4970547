package recent

import (
	"context"
	"time"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/config"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/scope"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/mwapi"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
)

func (n *Night) scoped() bool { return n.Config.Fresh.Scoped() }

func (n *Night) inScope(article string) bool {
	_, ok := n.Scope[article]
	return ok || !n.scoped()
}

// listScope queues the articles that are new to the scope, or long unread.
// After an error the last night's scope stands.
func (n *Night) listScope(ctx context.Context) error {
	articles, err := Scope(ctx, n.Config, n.Source)
	if err != nil {
		return err
	}
	queued := make(map[string]time.Time, len(articles))
	var due []string
	for _, title := range articles {
		queued[title] = n.Scope[title]
		if n.Now.Sub(queued[title]) > retryAfter && len(due)+len(n.Unread) < maxUnread {
			queued[title], due = n.Now, append(due, title)
		}
	}
	n.Scope, n.Unread = queued, append(due, n.Unread...)
	return nil
}

// Scope lists the articles in the config's list and categories.
func Scope(ctx context.Context, c *config.Config, source *mwapi.Client) ([]string, error) {
	s := config.Scope{Categories: c.Fresh.Categories, Depth: c.Fresh.Depth, Articles: c.Fresh.Articles}
	return scope.Articles(ctx, source, wikitext.BuiltinSite(graph.Language(c.Source.Name)), s, "fresh.")
}
