package rewrite

import (
	"cmp"
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// Revert takes the changes between two revisions back out of a later text, and
// keeps all later edits, even on the same line. A change that is undone already
// stays so. It fails if someone has since changed or removed what was written.
func Revert(before, after, current string) (string, bool) {
	if current == after {
		return before, true
	}
	old, ours, now := tokens(before), tokens(after), tokens(current)
	offsets := make([]int, len(now)+1)
	for i, token := range now {
		offsets[i+1] = offsets[i] + len(token)
	}
	later := diffTokens(ours, now)
	shift := 0 // from a token's place in ours to its place in now
	var edits []Edit
	for _, change := range diffTokens(ours, old) {
		for len(later) > 0 && later[0].End <= change.Start && !collide(later[0], change) {
			shift, later = later[0].ReplEnd-later[0].End, later[1:]
		}
		edit := Edit{
			Old: strings.Join(ours[change.Start:change.End], ""),
			New: strings.Join(old[change.ReplStart:change.ReplEnd], ""),
		}
		switch {
		case len(later) == 0 || !collide(later[0], change):
			edit.Offset = offsets[change.Start+shift]
		case later[0].Start == change.Start && later[0].End == change.End &&
			current[offsets[later[0].ReplStart]:offsets[later[0].ReplEnd]] == edit.New:
			continue
		case hasMoved(edit.Old, ours, now):
			edit.Offset = offsets[slices.Index(now, edit.Old)]
		default:
			return "", false
		}
		edits = append(edits, edit)
	}
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Or(a.Offset-b.Offset, len(a.Old)-len(b.Old)) })
	return Apply(current, edits), true
}

// hasMoved reports whether a link or template stands once in each text, so that
// it is the same one wherever its paragraph went.
func hasMoved(token string, from, to []string) bool {
	once := func(list []string) bool {
		i := slices.Index(list, token)
		return i >= 0 && !slices.Contains(list[i+1:], token)
	}
	return (strings.HasPrefix(token, "{{") || strings.HasPrefix(token, "[[")) && once(from) && once(to)
}

// collide reports whether two changes to one text overlap, or insert at one place.
func collide(a, b lcs.Diff) bool {
	return a.Start < b.End && b.Start < a.End || a.Start == b.Start && a.End == b.End
}

// An innermost link or template is one token, so that it is never half undone.
var tokenPattern = regexp.MustCompile(`(?s)\{\{[^{}\[\]]*\}\}|\[\[[^{}\[\]]*\]\]|[\pL\pM\pN]+|.`)

func tokens(text string) []string { return tokenPattern.FindAllString(text, -1) }

// diffTokens is a patience diff. Package lcs alone gives up after a hundred
// differences, so it only compares what lies between tokens that are unique.
func diffTokens(a, b []string) (diffs []lcs.Diff) {
	const maxDepth = 8 // of searches for unique tokens, each of which takes linear time
	var compare func(r lcs.Diff, depth int)
	compare = func(r lcs.Diff, depth int) {
		for r.Start < r.End && r.ReplStart < r.ReplEnd && a[r.Start] == b[r.ReplStart] {
			r.Start, r.ReplStart = r.Start+1, r.ReplStart+1
		}
		for r.Start < r.End && r.ReplStart < r.ReplEnd && a[r.End-1] == b[r.ReplEnd-1] {
			r.End, r.ReplEnd = r.End-1, r.ReplEnd-1
		}
		x, y := a[r.Start:r.End], b[r.ReplStart:r.ReplEnd]
		if len(x)+len(y) == 0 {
			return
		}
		anchors := uniqueInOrder(x, y)
		if len(anchors) == 0 || depth == maxDepth {
			for _, d := range lcs.DiffLines(x, y) {
				diffs = append(diffs, lcs.Diff{
					Start: r.Start + d.Start, End: r.Start + d.End,
					ReplStart: r.ReplStart + d.ReplStart, ReplEnd: r.ReplStart + d.ReplEnd,
				})
			}
			return
		}
		gap := r
		for _, anchor := range append(anchors, pair{len(x), len(y)}) {
			gap.End, gap.ReplEnd = r.Start+anchor.a, r.ReplStart+anchor.b
			compare(gap, depth+1)
			gap.Start, gap.ReplStart = gap.End+1, gap.ReplEnd+1
		}
	}
	compare(lcs.Diff{End: len(a), ReplEnd: len(b)}, 0)
	return diffs
}

// A pair is the places of one token in two lists.
type pair struct{ a, b int }

// uniqueInOrder gives the longest run of words and links that stand once in each
// list, and in the same order.
func uniqueInOrder(a, b []string) []pair {
	const repeated = -1
	places := func(list []string) map[string]int {
		found := map[string]int{}
		for i, token := range list {
			if _, seen := found[token]; seen {
				i = repeated
			}
			found[token] = i
		}
		return found
	}
	inA, inB := places(a), places(b)
	type step struct {
		pair
		previous *step
	}
	var ends []*step // of the best run of each length
	for i, token := range a {
		j, shared := inB[token]
		if !shared || j == repeated || inA[token] == repeated || len(token) == 1 {
			continue
		}
		s := &step{pair: pair{i, j}}
		n := sort.Search(len(ends), func(k int) bool { return ends[k].b > j })
		if n > 0 {
			s.previous = ends[n-1]
		}
		if n == len(ends) {
			ends = append(ends, nil)
		}
		ends[n] = s
	}
	run := make([]pair, len(ends))
	for i := len(ends) - 1; i >= 0; i-- {
		if run[i] = ends[i].pair; i > 0 {
			ends[i-1] = ends[i].previous
		}
	}
	return run
}
