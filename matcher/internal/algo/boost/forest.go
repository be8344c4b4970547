// Package boost ranks the candidates of a query with gradient-boosted trees.
//
// The loss is a softmax over a query's candidates and one more outcome, "none
// of them", whose score is always zero. A score is thus the log odds of a
// candidate against no match, and probabilities add up to one.
//
// The trees are oblivious: all nodes of a level ask the same question, so a
// leaf is found without branching, and small samples overfit less.
package boost

import (
	"math"
	"slices"

	"gitlab.wikimedia.org/toolforge-repos/redlinkbot/matcher/internal/algo/approx"
)

const depth = 6

// A Tree is plain data.
type Tree struct {
	Features   [depth]uint8
	Thresholds [depth]float32
	Leaves     [1 << depth]float32
}

// A Forest is the sum of its trees.
type Forest []Tree

// Score gives a row's log odds against no match.
func (f Forest) Score(row []float32) float32 {
	var sum float32
	for i := range f {
		t := &f[i]
		leaf := above(row[t.Features[0]], t.Thresholds[0]) | above(row[t.Features[1]], t.Thresholds[1])<<1 |
			above(row[t.Features[2]], t.Thresholds[2])<<2 | above(row[t.Features[3]], t.Thresholds[3])<<3 |
			above(row[t.Features[4]], t.Thresholds[4])<<4 | above(row[t.Features[5]], t.Thresholds[5])<<5
		sum += t.Leaves[leaf&(1<<depth-1)]
	}
	return sum
}

// FirstTrees is how many trees score every candidate. Most are then plainly
// wrong: outOfReach behind the best.
const FirstTrees = 30

const (
	outOfReach = 4
	// leftBehind stands for what the later trees would take from such a candidate.
	leftBehind = -3.5
	// beyondDoubt is a score, for or against, that the trees with small steps would not overturn.
	beyondDoubt = 6
)

// reach is the score that a candidate must pass to get the later trees.
func reach(scores []float32) float32 {
	best := float32(-math.MaxFloat32)
	for _, s := range scores {
		best = max(best, s)
	}
	return best - outOfReach
}

// Scores appends the log odds of each row of a query.
func (f Forest) Scores(rows []float32, width int, to []float32) []float32 {
	first, coarse, start := min(FirstTrees, len(f)), min(coarseTrees, len(f)), len(to)
	for row := range slices.Chunk(rows, width) {
		to = append(to, f[:first].Score(row))
	}
	scores := to[start:]
	least := reach(scores)
	for i := range scores {
		if scores[i] > least {
			row := rows[i*width:][:width]
			scores[i] += f[first:coarse].Score(row)
			if max(scores[i], -scores[i]) < beyondDoubt {
				scores[i] += f[coarse:].Score(row)
			}
		} else if len(f) > first {
			scores[i] += leftBehind
		}
	}
	return to
}

func above(value, threshold float32) int {
	if value > threshold {
		return 1
	}
	return 0
}

// Softmax turns the scores of a query's candidates into probabilities, in
// place, and returns that of no match.
func Softmax(scores []float32) (none float32) {
	var highest float32
	for _, s := range scores {
		highest = max(highest, s)
	}
	none = approx.Exp(-highest)
	total := none
	for i, s := range scores {
		scores[i] = approx.Exp(s - highest)
		total += scores[i]
	}
	for i := range scores {
		scores[i] /= total
	}
	return none / total
}
