package feed

import (
	"context"
	"iter"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/batch"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/verify/wikidata"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/answer"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// askedAtOnce is how many answers one request to Wikidata takes.
const askedAtOnce = 50

// Strong yields the answers of a batch's class, each with only the articles that
// themselves fit the match.
func (f *Feed) Strong(
	ctx context.Context, class batch.Class, wanted func(answer.Answer) bool,
) iter.Seq2[answer.Answer, error] {
	checker := wikidata.New(f.Config)
	// What can be told from the index is asked first, since explaining is slow.
	likely := func(a answer.Answer) bool {
		switch class {
		case batch.Spelling:
			return a.Kind == answer.Local && wanted(a)
		case batch.Version:
			return a.Kind == answer.Template && wanted(a) && len(f.confirming(a)) > 0
		}
		return a.Kind == answer.Template && wanted(a)
	}
	return func(yield func(answer.Answer, error) bool) {
		if class == batch.Wikidata && checker == nil {
			return
		}
		var group []answer.Answer
		flush := func() bool {
			asked := group
			group = nil
			for i, agrees := range checker.Agreeing(ctx, asked) {
				if agrees && !yield(asked[i], nil) {
					return false
				}
			}
			return true
		}
		for a, err := range f.explained(ctx, f.matches, likely) {
			if err != nil {
				yield(a, err)
				return
			}
			a.Linkers = f.fitting(a, class)
			switch {
			case len(a.Linkers) == 0:
			case class == batch.Wikidata:
				group = append(group, a)
				if len(group) == askedAtOnce && !flush() {
					return
				}
			case !yield(a, nil):
				return
			}
		}
		flush()
	}
}

func (f *Feed) fitting(a answer.Answer, class batch.Class) []string {
	respelling := func(r answer.Reason) bool { return r.Code == answer.Respelling }
	if class == batch.Spelling && !slices.ContainsFunc(a.Reasons, respelling) {
		return nil
	}
	var confirming []string
	if class == batch.Version {
		confirming = f.confirming(a)
	}
	return slices.DeleteFunc(a.Linkers, func(title string) bool {
		return slices.Contains(a.Misfits, title) || class == batch.Version && !slices.Contains(confirming, title)
	})
}

// confirming lists the linking articles whose own version in the target wiki links to the match.
func (f *Feed) confirming(a answer.Answer) (titles []string) {
	pair := f.matcher.Index.Pair
	match := pair.Target.Lookup(a.Match)
	var links []graph.ID
	for _, id := range pair.Source.Linkers(pair.Source.Lookup(a.Title), nil) {
		if version := pair.Source.Counterpart(id); version != graph.None {
			links = pair.Target.Links(version, links[:0])
			if _, linked := slices.BinarySearch(links, match); linked {
				titles = append(titles, pair.Source.Title(id))
			}
		}
	}
	return titles
}
