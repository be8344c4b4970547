package draft

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/review/message"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/wikitext/rewrite"
)

// Explainer returns a function that words why a link was left.
func Explainer(words *message.Catalog, answers []answer.Answer) func(rewrite.Skip) string {
	byTitle := make(map[string]*answer.Answer, len(answers))
	for i := range answers {
		byTitle[answers[i].Title] = &answers[i]
	}
	worded := words.Section("left-")
	return func(skip rewrite.Skip) string {
		key := "left-" + string(skip.Reason)
		switch a := byTitle[skip.Title]; {
		case skip.Reason == Unlikely:
			return words.Text(key, cmp.Or(a.Local, a.Match), Percent(a.Probability))
		case worded[string(skip.Reason)] != "":
			return words.Text(key)
		}
		return skip.Reason.Explain()
	}
}

// Percent rounds a probability down, and stops at 99: only an editor can be certain.
func Percent(probability float64) int { return min(int(100*probability+1e-4), 99) }

// Unwrap gives the title in what somebody typed or pasted: the title itself, a
// link such as "[[Title|text]]", or a page's address, which is never fetched.
func Unwrap(typed string) string {
	typed = strings.TrimSpace(typed)
	if link, ok := strings.CutPrefix(typed, "[["); ok {
		return link[:strings.IndexAny(link+"]", "|]")]
	}
	if !strings.Contains(typed, "://") {
		return typed
	}
	address, err := url.Parse(typed)
	if err != nil {
		return typed
	}
	_, title, _ := strings.Cut(address.Path, "/wiki/")
	return cmp.Or(address.Query().Get("title"), title, typed)
}

// TypedTitle is Unwrap for an article of another wiki, whose prefix may come first.
func TypedTitle(typed, language string) string {
	typed = strings.TrimPrefix(strings.TrimPrefix(Unwrap(typed), ":"), language+":")
	if title, ok := wikitext.BuiltinSite(language).Article(typed); ok {
		return title
	}
	return typed
}

// Original finds, in an index, the article that somebody named as a draft's original.
func Original(target graph.Wiki, typed string) (string, error) {
	id := target.Lookup(TypedTitle(typed, graph.Language(target.Name())))
	if id == graph.None {
		return "", fmt.Errorf("the index of %s has no article %q", target.Name(), typed)
	}
	return strings.Clone(target.Title(id)), nil
}
