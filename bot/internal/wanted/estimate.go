package wanted

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/bot/internal/draft"
	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/graph"
)

// leastNavbox is how many articles must link to the same two red titles, with
// no other article doing so, before that is taken for a navbox and not for chance.
const leastNavbox = 8

// navboxes holds the sets of articles that seem to share a navbox, by their
// first article. A dump does not say which links come from a template,
// but the red titles of a navbox have exactly the same linkers.
type navboxes map[graph.ID][][]graph.ID

func findNavboxes(source graph.Source) navboxes {
	found, seen := navboxes{}, map[uint64]int{}
	var linkers []graph.ID
	var hash maphash.Hash
	for i := range source.Reds() {
		id := graph.ID(source.Articles() + i)
		if source.Degree(id).In < leastNavbox {
			continue
		}
		linkers = source.Linkers(id, linkers[:0])
		hash.Reset()
		for _, linker := range linkers {
			maphash.WriteComparable(&hash, linker)
		}
		seen[hash.Sum64()]++
		if seen[hash.Sum64()] == 2 {
			found[linkers[0]] = append(found[linkers[0]], slices.Clone(linkers))
		}
	}
	return found
}

// within lists the navboxes whose articles are all among some sorted linkers.
func (n navboxes) within(linkers []graph.ID) (sets [][]graph.ID) {
	for _, first := range linkers {
		for _, set := range n[first] {
			outside := func(id graph.ID) bool {
				_, found := slices.BinarySearch(linkers, id)
				return !found
			}
			if len(set) <= len(linkers) && !slices.ContainsFunc(set, outside) {
				sets = append(sets, set)
			}
		}
	}
	return sets
}

// countOnce counts articles, but those that share a navbox as one. A navbox
// adds nothing if larger ones have all its articles, as when it is part of one.
func countOnce[Article comparable](articles []Article, navboxes [][]Article) (count int) {
	if len(navboxes) == 0 {
		return len(articles)
	}
	left := make(map[Article]bool, len(articles))
	for _, a := range articles {
		left[a] = true
	}
	slices.SortStableFunc(navboxes, func(a, b []Article) int { return cmp.Compare(len(b), len(a)) })
	for _, users := range navboxes {
		before := len(left)
		for _, a := range users {
			delete(left, a)
		}
		if len(left) < before {
			count++
		}
	}
	return count + len(left)
}

// indexed finds articles in the index.
func (l *Lister) indexed(articles []string) map[graph.ID]bool {
	source, ids := l.Matcher.Index.Pair.Source, map[graph.ID]bool{}
	for _, title := range articles {
		if draft.Exists(source, title) {
			ids[source.Lookup(title)] = true
		}
	}
	return ids
}

// estimate ranks the index's red titles by their links from some articles, or
// from all if that is nil. It keeps so many with a match, and so many without.
func (l *Lister) estimate(articles []string, matched, unmatched int) (ranked []candidate) {
	source := l.Matcher.Index.Pair.Source
	if l.navboxes == nil {
		l.navboxes = findNavboxes(source)
	}
	type count struct {
		id    graph.ID
		links int32
	}
	var counts []count
	var linkers, inScope []graph.ID
	scope := l.indexed(articles)
	for i := range source.Reds() {
		id := graph.ID(source.Articles() + i)
		linkers, inScope = source.Linkers(id, linkers[:0]), inScope[:0]
		for _, linker := range linkers {
			if articles == nil || scope[linker] {
				inScope = append(inScope, linker)
			}
		}
		var shared [][]graph.ID
		if len(inScope) > 1 && len(linkers) >= leastNavbox {
			shared = l.navboxes.within(linkers)
		}
		if len(inScope) > 0 {
			counts = append(counts, count{id, int32(countOnce(inScope, shared))})
		}
	}
	slices.SortFunc(counts, func(a, b count) int {
		return cmp.Or(cmp.Compare(b.links, a.links), cmp.Compare(a.id, b.id))
	})
	for _, c := range counts {
		title, room := source.Title(c.id), &unmatched
		if listable(l.stored(title)) {
			room = &matched
		}
		if *room > 0 {
			*room--
			ranked = append(ranked, candidate{title: strings.Clone(title), links: int(c.links)})
		}
		if matched == 0 {
			break
		}
	}
	return ranked
}
